"""Each way in which a system may report a tap must count as exactly one."""

import pygame
import pytest
from pygame import FINGERDOWN, FINGERUP, MOUSEBUTTONDOWN, MOUSEBUTTONUP

from game.stage.geometry import Area
from game.stage.scene import Scene
from game.stage.widget import Widget

LEFT, RIGHT, CORNER = (400, 500), (1400, 500), (1914, 1074)


class Pads(Scene):
    def __init__(self, stage):
        super().__init__(stage)
        self.taps, self.open = [], True

    def draw(self, canvas):
        canvas.veil(1)
        for id, at in (("left", LEFT), ("right", RIGHT), ("corner", CORNER)) if self.open else ():
            canvas.offer(Widget(id, id, Area.around(at, 100), lambda id=id: self.taps.append(id)))


@pytest.fixture
def pads(player):
    player.stage.show(pads := Pads(player.stage))
    player.wait()
    return pads


def test_a_finger_with_its_mouse_twin_is_one_tap(player, pads):
    player.mouse(MOUSEBUTTONDOWN, LEFT, touch=True), player.finger(FINGERDOWN, LEFT)
    player.mouse(MOUSEBUTTONUP, LEFT, touch=True), player.finger(FINGERUP, LEFT)
    player.wait()
    assert pads.taps == ["left"]


@pytest.mark.parametrize("marked", [True, False])
def test_a_click_that_echoes_a_tap_does_nothing(player, pads, marked):
    player.finger(FINGERDOWN, LEFT), player.finger(FINGERUP, LEFT)
    player.wait()
    player.mouse(MOUSEBUTTONDOWN, LEFT, touch=marked)
    player.mouse(MOUSEBUTTONUP, LEFT, touch=marked)
    player.wait()
    assert pads.taps == ["left"]


def test_two_quick_taps_are_two(player, pads):
    for finger_id in (1, 2):
        player.finger(FINGERDOWN, LEFT, finger_id), player.finger(FINGERUP, LEFT, finger_id)
    player.wait()
    assert pads.taps == ["left", "left"]


def test_sliding_off_a_widget_cancels_the_tap(player, pads):
    player.drag(LEFT, RIGHT)
    assert pads.taps == []


def test_a_press_made_before_a_widget_appeared_does_not_act_on_it(player, pads):
    pads.open = False
    player.wait()
    player.mouse(MOUSEBUTTONDOWN, LEFT)
    player.wait()
    pads.open = True
    player.wait()
    player.mouse(MOUSEBUTTONUP, LEFT)
    player.wait()
    assert pads.taps == []


def test_the_wheel_and_the_right_button_tap_nothing(player, pads):
    for button in (3, 4, 5):
        player.mouse(MOUSEBUTTONDOWN, LEFT, button=button)
        player.mouse(MOUSEBUTTONUP, LEFT, button=button)
    player.wait()
    assert pads.taps == []


@pytest.mark.parametrize("size", [(640, 480), (768, 480), (840, 360), (360, 640)])
def test_the_far_corner_responds_at_any_shape_of_window(player, pads, size):
    player.stage.window.resize(size)
    player.wait()
    player.tap(CORNER)
    assert player.stage.viewport.size == size and pads.taps == ["corner"]


def test_the_keyboard_reaches_every_widget(player, pads):
    for key in (pygame.K_TAB, pygame.K_RIGHT, pygame.K_RETURN, pygame.K_TAB, pygame.K_RETURN):
        player.key(key)
    assert pads.taps == ["right", "corner"]
