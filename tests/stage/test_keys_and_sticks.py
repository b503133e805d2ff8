"""The usual keys, and pads of any layout."""

import pygame
import pytest

from game.stage.geometry import Area
from game.stage.input.widget import Widget
from game.stage.scene import Scene
from tests.kiosk.cafe import Cafe
from tests.virtual_pads import VirtualPad


class Grid(Scene):
    first_focus = ("4,4",)

    def draw(self, canvas):
        for x in range(9):
            for y in range(9):
                canvas.offer(Widget(f"{x},{y}", "", Area(100 * x, 100 * y, 90, 90), bool))


@pytest.fixture
def grid(player):
    player.stage.show(Grid(player.stage))
    player.key(pygame.K_TAB)


@pytest.mark.parametrize(
    ("layout", "up", "right"),
    [
        (None, (1, -1), (0, 1)),
        ({"leftx": "a1", "lefty": "a0~"}, (0, 1), (1, 1)),
        ({"leftx": "a0", "lefty": "a1~"}, (1, 1), (0, 1)),
        ({"leftx": "a2", "lefty": "a3"}, (3, -1), (2, 1)),
    ],
)
def test_a_stick_goes_the_way_that_its_pads_layout_says(player, grid, layout, up, right):
    pad = VirtualPad(player, layout)
    pad.push(*up)
    assert player.stage.focused == "4,3"
    pad.push(*right)
    assert player.stage.focused == "5,3"


def test_a_held_stick_repeats_until_it_is_let_go_or_its_pad_is_pulled(player, grid):
    pad = VirtualPad(player)
    pad.push(0, -1, seconds=2)
    assert player.stage.focused == "0,4"
    player.post(pygame.CONTROLLERBUTTONDOWN, instance_id=pad.id, button=14)
    pad.pull(), player.wait(2)
    assert player.stage.focused == "1,4"


def test_a_key_held_as_the_window_is_left_stops_repeating(player, grid):
    player.post(pygame.KEYDOWN, key=pygame.K_LEFT, mod=0)
    player.post(pygame.WINDOWFOCUSLOST), player.wait(2)
    assert player.stage.focused == "3,4"


def test_the_desktops_own_chords_leave_the_ring_alone(player, grid):
    for key, mod in ((pygame.K_TAB, pygame.KMOD_LALT), (pygame.K_LEFT, pygame.KMOD_LGUI)):
        player.key(key, mod)
    assert player.stage.focused == "4,4"


def test_control_q_quits_but_altgr_q_is_a_letter(player):
    player.key(pygame.K_q, pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    assert player.stage.running
    player.key(pygame.K_q, pygame.KMOD_LCTRL)
    assert not player.stage.running


def test_a_pin_can_be_typed_on_the_top_row_and_the_keypad(stage, tmp_path):
    cafe = Cafe(stage, tmp_path, 'games = ["mummy"]', pin="2468")
    cafe.hold_corner()
    for key in (pygame.K_2, pygame.K_KP4, pygame.K_9, pygame.K_BACKSPACE, pygame.K_KP6, pygame.K_8):
        cafe.key(key, pygame.KMOD_NUM)
    cafe.key(pygame.K_KP_ENTER)
    assert "change-pin" in cafe.offered
    cafe.files.flush()


def test_a_pad_does_nothing_to_a_minimised_game(player, grid):
    pad = VirtualPad(player)
    player.post(pygame.WINDOWMINIMIZED), pad.press("DPAD_LEFT"), player.post(pygame.WINDOWRESTORED)
    pad.press("DPAD_UP")
    assert player.stage.focused == "4,3"
