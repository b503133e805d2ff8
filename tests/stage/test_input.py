"""Each way in which a system may report a tap must count as exactly one."""

import pygame
import pytest
from pygame import FINGERDOWN, FINGERUP, MOUSEBUTTONDOWN, MOUSEBUTTONUP

from game.stage.geometry import Area
from game.stage.input.widget import Widget
from game.stage.scene import Scene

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


def test_a_resting_palm_neither_taps_nor_blocks_a_finger(player, pads):
    player.finger(FINGERDOWN, LEFT, 1)
    player.wait(1)
    player.finger(FINGERDOWN, RIGHT, 2), player.finger(FINGERUP, RIGHT, 2)
    player.finger(FINGERUP, LEFT, 1)
    player.finger(FINGERDOWN, LEFT, 3)
    player.wait(3)
    player.finger(FINGERUP, LEFT, 3)
    player.wait()
    assert pads.taps == ["right"]


def test_of_many_fingers_at_once_only_the_first_is_followed(player, pads):
    for kind in (FINGERDOWN, FINGERUP):
        for finger_id, at in enumerate((LEFT, RIGHT, CORNER)):
            player.finger(kind, at, finger_id)
    player.wait()
    assert pads.taps == ["left"]


def test_the_keyboard_reaches_every_widget(player, pads):
    for key in (pygame.K_TAB, pygame.K_LEFT, pygame.K_RETURN, pygame.K_TAB, pygame.K_SPACE):
        player.key(key)
    assert pads.taps == ["left", "right"]


def test_pads_may_be_added_twice_pulled_unknown_and_plugged_in_again(player, pads):
    player.wait(1)
    player.post(pygame.CONTROLLERBUTTONDOWN, instance_id=1, button=pygame.CONTROLLER_BUTTON_A)
    for _ in range(2):
        player.post(pygame.JOYDEVICEADDED, device_index=0)
    player.post(pygame.JOYDEVICEREMOVED, instance_id=99)
    player.post(pygame.JOYAXISMOTION, instance_id=1, axis=0, value=-1.0)
    player.post(pygame.JOYDEVICEREMOVED, instance_id=1)
    player.post(pygame.JOYBUTTONDOWN, instance_id=2, button=0)
    player.post(pygame.JOYHATMOTION, instance_id=2, hat=0, value=(1, 0))
    player.post(pygame.JOYBUTTONDOWN, instance_id=2, button=0)
    assert pads.taps == ["left", "right"]


def test_a_trembling_push_of_the_stick_moves_the_focus_once(player, pads):
    player.key(pygame.K_TAB), player.key(pygame.K_LEFT)
    for value in (0.7, 0.5, 0.9, 0.0):
        player.post(pygame.JOYAXISMOTION, instance_id=1, axis=0, value=value)
    player.key(pygame.K_RETURN)
    assert pads.taps == ["right"]


def test_text_input_is_on_only_while_a_name_is_typed(player, monkeypatch):
    switches = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switches.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switches.append("off"))
    for widget in ("box-cakozaurus", "seat-0-name", "key-done", "start"):
        player.tap(widget)
    assert switches == ["on", "off"]
