import multiprocessing
import threading
import time
from importlib.resources import files
from itertools import pairwise
from pathlib import Path
from queue import SimpleQueue
from unittest.mock import patch

import pygame
import pytest

from game.stage import blits, stamps
from game.stage.art.cache import cache_file, read
from game.stage.art.library import Art
from game.stage.audio.sound import Sound
from game.stage.drawing import slabs, text
from game.stage.drawing.canvas import Canvas
from game.stage.fade import SECONDS, Fade
from game.stage.geometry import Area, Viewport
from game.stage.stamps import Stamp, StampCache
from game.stage.studio import Studio


@pytest.mark.parametrize("rough", [False, True])
@pytest.mark.parametrize("look", [{}, {"scale": 1.4}], ids=str)
def test_a_picture_that_was_foreseen_looks_the_same(player, look, rough, monkeypatch):
    stage, turners, rotated = player.stage, SimpleQueue(), stamps.rotated

    def watched(*parts):
        turners.put(threading.current_thread())
        return rotated(*parts)

    monkeypatch.setattr(stamps, "rotated", watched)

    def drawn(foreseen):
        canvas = Canvas(Studio(stage.art, stage.viewport))
        if foreseen:
            canvas.foresee("common/star", 33, rough, **look)
            assert turners.get(timeout=30) is not threading.current_thread()
        canvas.picture("common/star", (200, 200), angle=33, rough=rough, **look)
        assert turners.empty() == foreseen
        ((surface, *place),) = canvas.blits
        return pygame.image.tobytes(surface, "RGBA"), place

    assert drawn(foreseen=True) == drawn(foreseen=False)


def test_a_size_too_close_to_tell_from_a_pictures_own_is_the_picture_itself(player):
    """The other thread's copy must never be drawn, since it is locked whenever it is used."""
    canvas = Canvas(Studio(player.stage.art, player.stage.viewport))
    with patch.object(stamps, "_helper") as helper:
        canvas.foresee("common/star", scale=1.001)
    canvas.picture("common/star", (200, 200), 1.001)
    assert not helper.submit.called
    assert canvas.blits[0][0] is player.stage.art["common/star"].stamp.surface


def test_large_pictures_do_not_push_small_ones_out_of_the_cache(player):
    canvas = Canvas(Studio(player.stage.art, player.stage.viewport))
    canvas.picture("common/star", (200, 200), 0.5)
    for percent in range(200, 240):
        canvas.picture("common/rays", (200, 200), percent / 100)
    canvas.picture("common/star", (200, 200), 0.5)
    assert canvas.blits[0][0] is canvas.blits[-1][0]


def lowered_over_white(stage, part):
    canvas, window = Canvas(Studio(stage.art, Viewport((1920, 1080)))), pygame.Surface((1920, 1080))
    canvas.lower_veil(0.66, part)
    window.fill("white")
    blits.paint(window, canvas.blits)
    return [window.get_at((1919, y)).g for y in range(1080)]


def test_a_veil_comes_down_from_the_top_with_no_edge_to_be_seen(stage):
    raised, halfway, nearly, down = (lowered_over_white(stage, part) for part in (0, 0.5, 0.99, 1))
    assert set(raised) == {255} and len(set(down)) == 1 and nearly == down
    assert halfway[0] == down[0] < halfway[540] < halfway[-1] == 255
    assert all(0 <= lower - upper <= 2 for upper, lower in pairwise(halfway))


def test_a_fade_shows_both_pictures(stage):
    fade, canvas, window = Fade(), Canvas(Studio(stage.art, stage.viewport)), stage.window.surface
    window.fill((200, 0, 0))
    fade.begin(window)
    fade.advance(SECONDS / 4)
    fade.draw(canvas)
    window.fill((0, 0, 200))
    blits.paint(window, canvas.blits)
    assert window.get_at((9, 9))[:3] == pytest.approx((150, 0, 50), abs=2)


def test_memory_that_a_cache_has_reserved_gives_way_before_any_stamp():
    cache, stamp = StampCache(1_000_000), Stamp.centred(pygame.Surface((300, 300)))
    cache.get(0, lambda: stamp)
    cache.reserve()
    for key in range(1, 10):
        cache.get(key, lambda: stamp)
    assert all(key in cache for key in range(10))


def test_a_stamp_that_was_ordered_is_made_once_and_elsewhere():
    cache, makers, surface = StampCache(10_000), SimpleQueue(), pygame.Surface((20, 20))

    def make():
        makers.put(threading.current_thread())
        return Stamp.centred(surface)

    cache.order("key", make)
    assert makers.get(timeout=30) is not threading.current_thread()
    assert cache.get("key", make).surface is surface and makers.empty()


@pytest.mark.parametrize("height", [300, 333, 640, 901])
def test_a_tall_plate_drawn_in_bands_looks_as_one_made_whole(stage, height):
    canvas = Canvas(Studio(stage.art, Viewport((1920, 1080))))
    canvas.slab(Area(40, 40, 300, height), "#ffdf4f", 48)
    whole = slabs.slab((300, height), 48, "#ffdf4f", 5, 8)
    banded, plain = pygame.Surface((400, 1000)), pygame.Surface((400, 1000))
    blits.paint(banded, canvas.blits)
    plain.blit(whole.surface, (40 - whole.pivot[0], 40 - whole.pivot[1]))
    assert pygame.image.tobytes(banded, "RGB") == pygame.image.tobytes(plain, "RGB")


@pytest.mark.parametrize(
    "lines",
    [
        ["Make cheese from these recipes,", "and race to 20 points."],
        ["Find paper to wrap up all", "three friends in the tomb"],
    ],
)
def test_two_lines_break_at_a_pause_or_else_in_the_middle(stage, lines):
    place = text.Place(620, 100, 2, 1, 28)
    assert text.fit(" ".join(lines), "title", 30, place).lines == lines


def test_a_resting_shelf_is_not_redrawn(player):
    player.wait(1)
    assert not any(player.stage.frame(0.1) for _ in range(20))


def test_the_stamp_cache_forgets_what_was_used_longest_ago():
    cache, made = StampCache(25_000), []
    for key in "abacab":
        cache.get(
            key, lambda key=key: made.append(key) or Stamp(pygame.Surface((100, 100)), (0, 0))
        )
    assert made == list("abcb")


def test_art_is_drawn_anew_at_the_windows_own_pixels(player):
    player.stage.window.resize((768, 432))
    player.wait(1)
    while player.stage.art.busy:
        time.sleep(0.01)
        player.wait()
    backdrop = player.stage.art["shelf/cafe"]
    assert (backdrop.stamp.surface.size, backdrop.scale) == ((768, 432), 0.4)


@pytest.mark.parametrize("damage", [b"", b"nonsense", None])
def test_a_damaged_art_cache_counts_as_none(player, art_cache, tmp_path, damage):
    folder = Path(str(files("assets") / "art" / "common"))
    whole, copy = cache_file(art_cache, folder, player.stage.viewport), tmp_path / "copy.art"
    copy.write_bytes(whole.read_bytes()[:-99] + bytes(99) if damage is None else damage)
    assert read(whole) and read(copy) is None


def test_art_whose_worker_is_killed_is_drawn_by_another(stage, tmp_path):
    art, viewport = Art(tmp_path), Viewport((360, 360))
    art.provide({"common"}, viewport)
    (worker,) = multiprocessing.active_children()
    worker.kill()
    while not art.has({"common"}):
        art.provide({"common"}, viewport)
        time.sleep(0.01)
    assert art["common/star"].stamp.surface.width
    art.close()


def test_art_whose_worker_cannot_be_started_is_drawn_by_another(stage, tmp_path):
    art, viewport = Art(tmp_path), Viewport((360, 360))
    process = multiprocessing.get_context("spawn").Process
    refusals, start = [OSError("out of memory")], process.start

    def reluctant(worker):
        if refusals:
            raise refusals.pop()
        start(worker)

    with patch.object(process, "start", reluctant):
        while not art.has({"common"}):
            art.provide({"common"}, viewport)
            time.sleep(0.01)
    assert not refusals and art["common/star"].stamp.surface.width
    art.close()


def test_with_no_audio_device_sounds_are_silent_but_a_missing_file_still_shows(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sound = Sound()
    sound.play("common/tap")
    assert pygame.mixer.get_init() is None
    with pytest.raises(FileNotFoundError):
        sound.play("common/no-such-sound")


@pytest.mark.parametrize("size", [(640, 600), (1100, 360), (360, 640), (1280, 900)])
def test_a_room_stays_under_its_furniture_while_art_for_a_new_shape_is_made(player, size):
    def colours(viewport):
        canvas = Canvas(Studio(player.stage.art, viewport))
        canvas.backdrop("shelf/cafe")
        places = (30, 420), (960, 940), (1400, 160)  # a window, the panelling and the wall
        return [n for at in places for n in canvas.blits[0][0].get_at(viewport.to_window(at))]

    assert colours(Viewport(size)) == pytest.approx(colours(player.stage.viewport), abs=12)
