"""Gamepads, which may be plugged in and pulled at any time."""

import logging

import pygame
from pygame import Event
from pygame._sdl2 import controller

from game.stage.input.intentions import Command, Direction, Intention

TILT, CENTRED = 0.6, 0.3
"""A stick counts beyond the first, and again only after it was back within the second."""

_CONTROLLER_BUTTONS: dict[int, Intention] = {
    pygame.CONTROLLER_BUTTON_A: Command.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_START: Command.BACK,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.NEXT,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Direction.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Direction.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Direction.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Direction.DOWN,
}
_JOYSTICK_BUTTONS: dict[int, Intention] = {
    0: Command.CONFIRM,
    1: Command.BACK,
    4: Command.PREVIOUS,
    5: Command.NEXT,
}
_HATS = {(d.value[0], -d.value[1]): d for d in Direction}
_AXES = ((Direction.LEFT, Direction.RIGHT), (Direction.UP, Direction.DOWN))

log = logging.getLogger(__name__)


class Gamepads:
    """Pads are known by instance id. Those that SDL has a layout for report their buttons twice,
    as a controller and as a joystick; only the first is heard."""

    def __init__(self) -> None:
        self._joysticks: dict[int, pygame.joystick.JoystickType] = {}
        self._controllers: dict[int, controller.Controller] = {}
        self._tilted: set[tuple[int, int]] = set()

    def start(self) -> None:
        """Looking for pads takes a while, so it waits until the first picture is up."""
        try:
            pygame.joystick.init()
            controller.init()
        except pygame.error as error:
            log.info("no gamepads: %s", error)

    def close(self) -> None:
        self._controllers.clear()
        self._joysticks.clear()
        controller.quit()

    def read(self, event: Event) -> Intention | None:
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._open(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._controllers.pop(event.instance_id, None)
                self._joysticks.pop(event.instance_id, None)
                self._tilted = {held for held in self._tilted if held[0] != event.instance_id}
            case pygame.CONTROLLERBUTTONDOWN:
                return _CONTROLLER_BUTTONS.get(event.button)
            case pygame.JOYAXISMOTION if event.axis in (0, 1):
                return self._stick(event.instance_id, event.axis, event.value)
            case pygame.JOYBUTTONDOWN if event.instance_id not in self._controllers:
                return _JOYSTICK_BUTTONS.get(event.button)
            case pygame.JOYHATMOTION if event.instance_id not in self._controllers:
                return _HATS.get(tuple(event.value))
        return None

    def _open(self, index: int) -> None:
        try:
            joystick = pygame.joystick.Joystick(index)
            id = joystick.get_instance_id()
            if id not in self._joysticks and controller.is_controller(index):
                self._controllers[id] = controller.Controller(index)
            self._joysticks[id] = joystick
        except pygame.error as error:
            log.info("a gamepad went before it could be opened: %s", error)

    def _stick(self, pad: int, axis: int, value: float) -> Direction | None:
        if abs(value) < CENTRED:
            self._tilted.discard((pad, axis))
        elif abs(value) > TILT and (pad, axis) not in self._tilted:
            self._tilted.add((pad, axis))
            return _AXES[axis][value > 0]
        return None
