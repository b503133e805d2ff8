"""Gamepads, which may be plugged in and pulled at any time."""

import logging

import pygame
from pygame import Event
from pygame._sdl2 import controller

from game.stage.input.intentions import Command, Direction, Key, Released

TILT, CENTRED = 0.6, 0.3
"""A stick counts beyond the first, and again only after it was back within the second."""
FULL_TILT = 32767

_CONTROLLER_BUTTONS: dict[int, Key] = {
    pygame.CONTROLLER_BUTTON_A: Command.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_X: Command.CHEER,
    pygame.CONTROLLER_BUTTON_Y: Command.CHEER,
    pygame.CONTROLLER_BUTTON_START: Command.MENU,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.NEXT,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Direction.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Direction.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Direction.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Direction.DOWN,
}
_JOYSTICK_BUTTONS: dict[int, Key] = {
    0: Command.CONFIRM,
    1: Command.BACK,
    2: Command.CHEER,
    3: Command.CHEER,
    4: Command.PREVIOUS,
    5: Command.NEXT,
    7: Command.MENU,  # Start is one or the other on most pads
    9: Command.MENU,
}
_HATS = {(d.value[0], -d.value[1]): d for d in Direction}
_AXES = ((Direction.LEFT, Direction.RIGHT), (Direction.UP, Direction.DOWN))
"""SDL's left stick is a controller's axes 0 and 1; on an unknown pad they are the best guess."""
_HAT = len(_AXES)

log = logging.getLogger(__name__)


class Gamepads:
    """Pads are known by instance id. Those that SDL has a layout for report everything twice,
    as a controller and as a joystick; only the first is heard."""

    def __init__(self) -> None:
        self.owners: dict[int, str] = {}
        """The avatars of those who have a pad of their own."""
        self._joysticks: dict[int, pygame.joystick.JoystickType] = {}
        self._controllers: dict[int, controller.Controller] = {}
        self._tilted: dict[tuple[int, int], Direction] = {}

    @property
    def present(self) -> list[int]:
        """In the order in which they were plugged in."""
        return list(self._joysticks)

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

    def give(self, pad: int, owner: str | None) -> None:
        """It rumbles, so that its holder knows which one is meant."""
        self._joysticks[pad].rumble(0.4, 0.6, 160)
        if owner is None:
            self.owners.pop(pad, None)
        else:
            self.owners[pad] = owner

    def change_owner(self, old: str, new: str) -> None:
        """A player has picked another animal."""
        self.owners.update({pad: new for pad, owner in self.owners.items() if owner == old})

    def read(self, event: Event) -> Key | Released | None:
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._open(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._forget(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                key = _CONTROLLER_BUTTONS.get(event.button)
                return Released(key) if key and event.type == pygame.CONTROLLERBUTTONUP else key
            case pygame.CONTROLLERAXISMOTION if event.axis < len(_AXES):
                return self._stick(event.instance_id, event.axis, event.value / FULL_TILT)
            case _ if getattr(event, "instance_id", None) in self._controllers:
                pass
            case pygame.JOYAXISMOTION if event.axis < len(_AXES):
                return self._stick(event.instance_id, event.axis, event.value)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                key = _JOYSTICK_BUTTONS.get(event.button)
                return Released(key) if key and event.type == pygame.JOYBUTTONUP else key
            case pygame.JOYHATMOTION:
                return self._tilt(event.instance_id, _HAT, _HATS.get(tuple(event.value)))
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

    def _forget(self, pad: int) -> None:
        for known in (self._controllers, self._joysticks, self.owners):
            known.pop(pad, None)
        self._tilted = {held: way for held, way in self._tilted.items() if held[0] != pad}

    def _stick(self, pad: int, axis: int, value: float) -> Direction | Released | None:
        if CENTRED <= abs(value) <= TILT:
            return None
        return self._tilt(pad, axis, _AXES[axis][value > 0] if abs(value) > TILT else None)

    def _tilt(self, pad: int, axis: int, way: Direction | None) -> Direction | Released | None:
        before = self._tilted.pop((pad, axis), None)
        if way is None:
            return Released(before) if before else None
        self._tilted[pad, axis] = way
        return way if way is not before else None
