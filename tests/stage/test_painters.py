"""The two painters give the same picture. Mesa's llvmpipe stands in for a graphics card."""

import logging
from unittest.mock import patch

import pygame
import pytest

from build.virtual_desktop import virtual_desktop, wait_for
from game.stage import programs, sdl
from game.stage.art.library import Art
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.pictures import Pictures
from game.stage.geometry import Area
from game.stage.painters import gpu, hardware
from game.stage.painters.software.blitter import Blitter
from game.stage.stage import Stage
from game.stage.window import Window
from tests.conftest import SIZE
from tests.screens.gallery import TOURS, states
from tests.screens.visitor import Visitor

pytestmark = pytest.mark.window

BLOCK, TOLERANCE, STRAY = 8, 48, 0.001
"""Filters differ in single pixels, so pictures are compared by the mean colours of blocks."""


@pytest.fixture(scope="module")
def desktop():
    with virtual_desktop((960, 540)) as desktop:
        yield desktop


@pytest.fixture
def on_desktop(desktop, monkeypatch):
    monkeypatch.setenv("DISPLAY", desktop.display)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")


@pytest.fixture
def stage(on_desktop, art_cache):
    stage = Stage(Window(SIZE, renderer="gpu", vsync=False), Art(art_cache))
    assert stage.window.painter.name == "gpu"
    yield stage
    stage.close()


def unlike(one, other):
    """The share of blocks whose colours are far apart."""
    size = one.width // BLOCK, one.height // BLOCK
    one, other = (pygame.transform.smoothscale(picture, size) for picture in (one, other))
    alike = pygame.mask.from_threshold(one, "black", (TOLERANCE,) * 3 + (255,), other)
    return 1 - alike.count() / (size[0] * size[1])


def shows(stage, frame):
    wanted = Blitter(stage.viewport.size).photograph(frame)
    if stage.window.turned:
        wanted = pygame.transform.rotate(wanted, 180)
    return unlike(stage.photograph(), wanted) <= STRAY


def painted(stage, draw):
    canvas = Canvas(Pictures(stage.art, stage.viewport))
    canvas.veil(1, "white")
    draw(canvas)
    stage.window.paint(canvas.items)
    return canvas.items


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_looks_the_same_with_both_painters(stage, tmp_path, tour):
    pictures, seen = Pictures(stage.art, stage.viewport), {}
    visitor = Visitor(stage, tmp_path, "en", lambda: Canvas(pictures))
    for name in states(tour, visitor):
        frame = visitor.look().items
        stage.window.paint(frame)
        seen[name] = shows(stage, frame)
    assert seen and not [name for name, same in seen.items() if not same]


def card(canvas):
    canvas.slab(Area(-150, -300, 400, 500), "#ffdf4f")
    canvas.picture("common/hand", (0, -200), 2)


CARD = Composite("card", Area(-180, -330, 460, 570), card)
LOOKS = [
    {"angle": 33},
    {"scale": 0.2, "angle": -70},
    {"mirror": True, "squash": (1.4, 0.6), "angle": 15},
    {"turn": 50, "angle": 20},
    {"turn": -60, "mirror": True},
    {"alpha": 0.4},
]


@pytest.mark.parametrize("turned", [False, True], ids=["upright", "turned"])
def test_every_transform_looks_the_same_with_both_painters(player, turned):
    def draw(canvas, look):
        canvas.picture(CARD, (500, 540), **look)
        with canvas.clipped(Area(1200, 300, 260, 300)):
            canvas.picture(CARD, (1400, 540), **look)
            canvas.veil()

    stage, player.stage.window.turned = player.stage, turned
    frames = []
    for look in LOOKS:
        frames.append(painted(stage, lambda canvas, look=look: draw(canvas, look)))
        assert shows(stage, frames[-1]), look
    assert not any(shows(stage, frame) for frame in frames[:-1])


def test_what_moves_lies_between_pixels_and_what_rests_is_sharp(stage):
    pictures = Pictures(stage.art, stage.viewport)

    def edge():
        canvas = Canvas(pictures)
        canvas.veil(1, "white")
        canvas.patch(Area(301, 300, 90, 90), "black", 0)
        changed, renderer = stage.window.paint(canvas.items), stage.window.painter._renderer
        return changed, renderer.to_surface().get_at((100, 110)).g

    assert edge() == (True, pytest.approx(255 / 3, abs=6))
    assert edge() == (True, 0)
    assert not edge()[0]


def test_a_lost_device_is_given_its_pictures_again(player):
    stage = player.stage
    player.wait(0.5)
    for loaded in stage.window.painter._loaded._entries.values():
        loaded.texture.update(pygame.Surface(loaded.size))
    assert not shows(stage, stage.shown)
    player.post(pygame.RENDER_DEVICE_RESET)
    assert shows(stage, stage.shown)


def test_the_software_painter_takes_over_when_the_other_fails(player, desktop, caplog):
    stage = player.stage
    with patch.object(gpu, "_flat", side_effect=pygame.error("the driver has gone")):
        player.tap("settings")
    player.wait(0.5)
    assert stage.window.painter.name == "software" and "the driver has gone" in caplog.text
    assert player.reads("Settings") and shows(stage, stage.shown)
    assert len(desktop.windows("Topple Table")) == 1


def test_a_resized_window_is_filled(player):
    stage = player.stage
    stage.window.resize((500, 400))
    wait_for("the new size", lambda: player.wait() or stage.viewport.size == (500, 400))
    assert stage.photograph().size == (500, 400) and shows(stage, stage.shown)


@pytest.mark.parametrize(
    ("device", "painter"),
    [("llvmpipe (LLVM 15.0.6, 256 bits)", "software"), ("Mesa Intel(R) UHD Graphics 620", "gpu")],
)
def test_only_a_real_graphics_card_is_taken_unasked(on_desktop, monkeypatch, device, painter):
    monkeypatch.setattr(hardware, "may_have_card", lambda: True)
    monkeypatch.setattr(hardware, "device_behind", lambda window: device)
    window = Window(SIZE)
    chosen = window.painter.name
    window.close(), pygame.quit()
    assert chosen == painter


def test_the_software_painter_needs_no_opengl_and_leaves_other_programs_theirs(on_desktop):
    """A program on Wayland that inherited the wish could not open a window."""
    window = Window(SIZE, renderer="software")
    driver = sdl.renderer_driver(window._window)
    window.close(), pygame.quit()
    assert driver == ""
    assert b"FRAMEBUFFER" not in programs.output_of(["env"])


def test_the_imitation_here_is_known_for_one(stage):
    assert "llvmpipe" in stage.window.painter.device
    assert not hardware.is_card(stage.window.painter.device)


def test_with_no_renderer_at_all_the_game_still_opens(caplog):
    window = Window(SIZE, renderer="gpu")
    chosen = window.painter.name
    window.close(), pygame.quit()
    assert chosen == "software"
    assert [record.levelno for record in caplog.records] == [logging.WARNING]
