"""Drags, flicks, looks, long presses and double-clicks, on a table of plain widgets."""

from functools import partial

import pygame
import pytest
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP, MOUSEBUTTONDOWN, MOUSEBUTTONUP, MOUSEMOTION

from game.stage.geometry import Area
from game.stage.input.widget import Widget
from game.stage.scene import Scene

PIECE, CARD, GUARDED, DOOR, CAT, BARE = ((200 + 300 * n, 500) for n in range(6))


class Toys(Scene):
    first_focus = ("door",)

    def __init__(self, stage):
        super().__init__(stage)
        self.done, self.piece, self.speed = [], PIECE, None
        self.enlarged, self.withdrawn, self.door = False, False, "door"

    def draw(self, canvas):
        def offer(id, at, on_tap=None, **more):
            tap = on_tap or partial(self.done.append, id)
            canvas.offer(Widget(id, id, Area.around(at, 200), tap, **more))

        move, speed = partial(setattr, self, "piece"), partial(setattr, self, "speed")
        if not self.withdrawn:
            flick, back = lambda _at, velocity: speed(velocity), partial(move, PIECE)
            offer("piece", PIECE, on_drag=move, on_flick=flick, on_cancel=back)
        offer("card", CARD, on_look=partial(setattr, self, "enlarged"))
        offer("guarded", GUARDED, hold=2)
        offer(self.door, DOOR, self._open if self.door == "door" else None)
        offer("cat", CAT, scenery=True)
        offer("cobweb", CARD, scenery=True)

    def back(self):
        self.done.append("back")

    def _open(self):
        self.done.append("door")
        self.door = "trap"


@pytest.fixture
def toys(player):
    player.stage.show(toys := Toys(player.stage))
    player.wait()
    return toys


def button(player, device, down):
    """The one that confirms, or for a pointer, a press on the ringed widget's place."""
    at = player.place_of(player.aim)
    if device == "mouse":
        player.mouse(MOUSEBUTTONDOWN if down else MOUSEBUTTONUP, at)
    elif device == "finger":
        player.finger(FINGERDOWN if down else FINGERUP, at)
    elif device == "key":
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, mod=0))
    else:
        kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
        pygame.event.post(pygame.Event(kind, instance_id=0, button=pygame.CONTROLLER_BUTTON_A))


def aim(player, widget):
    while player.stage.focused != widget:
        player.key(pygame.K_TAB)
    player.aim = widget


def press(player, device, seconds=0.0):
    button(player, device, True)
    if seconds:
        player.wait(seconds)
    button(player, device, False)


devices = pytest.mark.parametrize("device", ["mouse", "finger", "key", "pad"])


@devices
@pytest.mark.parametrize("gap", [0, 0.1, 0.4])
def test_a_second_press_never_acts_on_what_the_first_brought_up(player, toys, device, gap):
    aim(player, "door")
    press(player, device)
    if gap:
        player.wait(gap)
    player.aim = "trap" if gap else "door"
    press(player, device), player.wait(0.6)
    assert toys.done == ["door"]
    player.aim = "trap"
    press(player, device), player.wait()
    assert toys.done == ["door", "trap"]


@devices
def test_quick_presses_on_what_stays_all_count(player, toys, device):
    aim(player, "card")
    for _ in range(5):
        press(player, device), player.wait()
    assert toys.done == ["card"] * 5


def test_a_quick_click_elsewhere_counts(player, toys):
    for at in (DOOR, CARD):
        player.mouse(MOUSEBUTTONDOWN, at), player.mouse(MOUSEBUTTONUP, at)
    player.wait()
    assert toys.done == ["door", "card"]


def test_a_widget_that_was_away_is_new_to_a_second_click(player, toys):
    player.tap("piece")
    toys.withdrawn = True
    player.wait(0.2)
    toys.withdrawn = False
    player.wait()
    player.mouse(MOUSEBUTTONDOWN, PIECE), player.mouse(MOUSEBUTTONUP, PIECE), player.wait()
    assert toys.done == ["piece"]


def test_a_bouncing_escape_goes_back_once(player, toys):
    for kind in (pygame.KEYDOWN, pygame.KEYUP) * 2:
        pygame.event.post(pygame.Event(kind, key=pygame.K_ESCAPE, mod=0))
    player.wait()
    assert toys.done == ["back"]


@devices
def test_a_guarded_widget_needs_one_long_press(player, toys, device):
    aim(player, "guarded")
    for seconds in (0, 0, 1.5, 1.5):
        press(player, device, seconds), player.wait()
    assert toys.done == []
    press(player, device, 5), player.wait()
    assert toys.done == ["guarded"]


def test_sliding_off_a_guarded_widget_calls_it_off(player, toys):
    player.mouse(MOUSEBUTTONDOWN, GUARDED), player.wait(1)
    player.mouse(MOUSEMOTION, BARE), player.wait(3)
    assert toys.done == []


INTERRUPTIONS = {
    "escape": lambda player: player.key(pygame.K_ESCAPE),
    "another window": lambda player: player.post(pygame.WINDOWFOCUSLOST),
    "a lost release": lambda player: player.tap(BARE),
    "another scene": lambda player: player.app.show_settings(),
    "withdrawing it": lambda player: setattr(player.scene, "withdrawn", True),
}


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_an_interrupted_drag_returns_its_piece(player, toys, interruption):
    player.mouse(MOUSEBUTTONDOWN, PIECE), player.mouse(MOUSEMOTION, BARE), player.wait()
    assert toys.piece == pytest.approx(BARE, abs=3)
    INTERRUPTIONS[interruption](player)
    player.wait()
    player.mouse(MOUSEMOTION, CAT), player.mouse(MOUSEBUTTONUP, CAT), player.wait()
    assert (toys.piece, toys.speed) == (PIECE, None)


@pytest.mark.parametrize(("rest", "speed"), [(0, (1800, -900)), (0.3, (0, 0))])
def test_a_flick_has_the_speed_of_the_hand_as_it_lets_go(player, toys, rest, speed):
    player.mouse(MOUSEBUTTONDOWN, PIECE), player.wait(1)
    for frame in range(1, 13):
        player.mouse(MOUSEMOTION, at := (PIECE[0] + 30 * frame, PIECE[1] - 15 * frame))
        if frame < 12:
            player.stage.frame(1 / 60)
    if rest:
        player.wait(rest)
    player.mouse(MOUSEBUTTONUP, at), player.stage.frame(1 / 60)
    assert toys.speed == pytest.approx(speed, abs=1)


def test_a_resting_mouse_looks_and_its_click_still_taps(player, toys):
    player.mouse(MOUSEMOTION, CARD), player.wait(0.2)
    assert not toys.enlarged
    player.wait(0.4)
    assert toys.enlarged
    player.tap("card"), player.mouse(MOUSEMOTION, BARE), player.wait(0.2)
    assert not toys.enlarged and toys.done == ["card"]


def test_a_holding_finger_looks_and_does_not_tap(player, toys):
    player.finger(FINGERDOWN, CARD), player.wait(0.8)
    assert toys.enlarged
    player.finger(FINGERUP, CARD), player.wait(0.2)
    assert not toys.enlarged and toys.done == []


def test_the_ring_looks_and_never_visits_scenery(player, toys):
    looks = {}
    for _ in range(7):
        player.key(pygame.K_TAB), player.wait()
        looks[player.stage.focused] = toys.enlarged
    assert looks == {"piece": False, "card": True, "guarded": False, "door": False}


def test_other_fingers_poke_scenery_and_never_take_or_block_a_drag(player, toys):
    player.finger(FINGERDOWN, CAT, 1), player.finger(FINGERDOWN, BARE, 2)
    player.finger(FINGERDOWN, PIECE, 3), player.finger(FINGERMOTION, (900, 900), 3)
    player.wait(2)
    for at in (CAT, BARE, DOOR):
        player.finger(FINGERDOWN, at, 4), player.finger(FINGERUP, at, 4)
    player.finger(FINGERUP, (900, 900), 3), player.wait()
    assert toys.done == ["cat", "cat"]
    assert toys.piece == pytest.approx((900, 900), abs=3) and toys.speed == (0, 0)


def test_a_camera_maps_places_and_speeds():
    heard = []
    widget = Widget("die", "", Area(10, 10, 20, 20), bool, on_flick=lambda *how: heard.append(how))
    seen = widget.seen_through(
        lambda at: (2 * at[0] + 100, 2 * at[1]), lambda at: ((at[0] - 100) / 2, at[1] / 2)
    )
    seen.on_flick(seen.area.centre, (600, -200))
    assert seen.area == (120, 20, 40, 40) and heard == [((20, 20), (300, -100))]
