"""What scenes ask of the canvas, as it comes out on the screen."""

import pygame
import pytest

from game.stage.audio.sound import Sound
from game.stage.drawing import text
from game.stage.drawing.cache import PixelCache
from game.stage.drawing.camera import Camera
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.display_list import Image, Item
from game.stage.drawing.pictures import Pictures
from game.stage.fade import SECONDS, Fade
from game.stage.geometry import Area, Viewport
from game.stage.input.widget import Widget
from game.stage.motion import Scripts, comfort
from game.stage.painters.software.blitter import Blitter

FULL = (1920, 1080)
SQUARE = Area.around((1200, 600), 100)


@pytest.fixture
def new_canvas(stage):
    pictures = Pictures(stage.art, Viewport(FULL))
    return lambda **settings: Canvas(pictures, **settings)


def photograph(items):
    return Blitter(FULL).photograph(items)


def red_part(canvas):
    mask = pygame.mask.from_threshold(photograph(canvas.items), "red", (9, 9, 9, 255))
    (rect,) = mask.get_bounding_rects()
    return pytest.approx(tuple(rect), abs=2)


def filmed(camera, canvas, **widget):
    with canvas.through(camera):
        canvas.still("room", lambda room: room.veil(1, "blue"))
        canvas.patch(SQUARE, "red", 0)
        canvas.offer(Widget("square", "", SQUARE, bool, **widget))
    return canvas


def after(seconds, *scripts):
    running = Scripts()
    for script in scripts:
        running.start(script)
    running.advance(seconds)


def test_the_camera_brings_a_place_to_the_middle_and_its_widget_with_it(new_canvas):
    camera, heard = Camera(), []
    after(1, camera.close_in(SQUARE.centre, 2))
    canvas = filmed(camera, new_canvas(), on_press=heard.append)
    (widget,) = canvas.widgets
    assert red_part(canvas) == widget.area == (860, 440, 200, 200)
    widget.on_press((960, 540))
    assert heard == [SQUARE.centre]
    after(1, camera.pull_back())
    assert red_part(filmed(camera, new_canvas())) == SQUARE


@pytest.mark.parametrize("corner", [(0, 0), (1920, 1080), (-500, 540)])
def test_the_camera_never_sees_past_the_room(new_canvas, corner):
    camera = Camera()
    after(1, camera.close_in(corner, 1.3))
    after(0.02, camera.shake(40))
    black = pygame.mask.from_threshold(
        photograph(filmed(camera, new_canvas()).items), "black", (9, 9, 9, 255)
    )
    assert black.count() == 0


@pytest.mark.parametrize("mark", [(700, 400), (1250, 730)])
def test_an_enlarged_room_keeps_its_details_in_place(mark):
    room = pygame.Surface((1920, 1080))
    room.fill("red", (*mark, 20, 20))
    seen = photograph([Item(Image(room, (0, 0)), -1000, -600, 2, 2)])
    red = pygame.mask.from_threshold(seen, "red", (128, 9, 9, 255))
    assert red.centroid() == pytest.approx((2 * mark[0] - 980, 2 * mark[1] - 580), abs=2)


def test_a_shake_moves_the_picture_and_leaves_it_where_it_was(new_canvas):
    camera, running = Camera(), Scripts()
    running.start(camera.shake(40))
    running.advance(0.02)
    assert red_part(filmed(camera, new_canvas())) != SQUARE
    running.advance(1)
    assert red_part(filmed(camera, new_canvas())) == SQUARE


def test_a_painter_that_cannot_glide_cuts_to_where_the_camera_is_going(new_canvas):
    camera = Camera()
    after(0.5, camera.close_in(SQUARE.centre, 2, seconds=1))
    assert filmed(camera, new_canvas()).widgets[0].area.width == 150
    assert red_part(filmed(camera, new_canvas(gliding=False))) == (860, 440, 200, 200)


def test_with_less_motion_the_camera_stands_still(new_canvas):
    camera, comfort.reduced_motion = Camera(), True
    after(0.02, camera.close_in(SQUARE.centre, 2, seconds=0.01), camera.shake(40))
    assert red_part(filmed(camera, new_canvas())) == SQUARE


def test_a_composite_is_described_once_and_moves_as_one_picture(new_canvas):
    described = []

    def paint(canvas):
        described.append(True)
        canvas.patch(Area(0, -20, 100, 40), "red", 0)

    for angle, place in ((0, (500, 480, 100, 40)), (90, (480, 400, 40, 100))):
        canvas = new_canvas()
        canvas.picture(Composite("bar", Area.around((0, 0), 220), paint), (500, 500), angle=angle)
        assert red_part(canvas) == place
    assert len(described) == 1


def test_a_fade_shows_both_pictures(new_canvas):
    fade, old, new = Fade(), new_canvas(), new_canvas()
    old.veil(1, "#c80000"), new.veil(1, "#0000c8")
    fade.begin(old.items, FULL)
    fade.advance(SECONDS / 4)
    mixed = photograph(new.items + fade.items()).get_at((9, 9))
    assert mixed[:3] == pytest.approx((150, 0, 50), abs=2)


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


def test_a_cache_forgets_what_was_used_longest_ago():
    cache, made = PixelCache(25_000), []
    for key in "abacab":
        cache.get(key, lambda key=key: made.append(key) or pygame.Surface((100, 100)))
    assert made == list("abcb")


def test_with_no_audio_device_sounds_are_silent_but_a_missing_file_still_shows(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sound = Sound()
    sound.play("common/tap")
    assert pygame.mixer.get_init() is None
    with pytest.raises(FileNotFoundError):
        sound.play("common/no-such-sound")
