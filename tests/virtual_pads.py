"""SDL's own virtual pads, which pygame does not offer: events come as from real ones."""

import ctypes
from pathlib import Path

import pygame

AXES, BUTTONS, GAME_CONTROLLER = 6, 15, 1
FULL = 32767


def _sdl():
    """The very copy that pygame has loaded."""
    package = Path(pygame.__file__).parent
    places = (package, package / ".dylibs", package.with_name("pygame_ce.libs"))
    names = ("libSDL2-2*", "SDL2.dll")
    sdl = ctypes.CDLL(str(next(f for place in places for n in names for f in place.glob(n))))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self, player, layout=None):
        """`layout` replaces entries of SDL's mapping, such as {"lefty": "a1~"}."""
        self._player, self._sdl = player, _sdl()
        player.wait_until(pygame.joystick.get_init)
        index = self._sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, 0)
        self._handle = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self.id = self._sdl.SDL_JoystickInstanceID(self._handle)
        if layout:
            guid = pygame.joystick.Joystick(index).get_guid()
            entries = ",".join(f"{name}:{source}" for name, source in {"a": "b0", **layout}.items())
            self._sdl.SDL_GameControllerAddMapping(f"{guid},Odd pad,{entries},".encode())
        player.wait(0.2)

    def pull(self):
        ids = map(self._sdl.SDL_JoystickGetDeviceInstanceID, range(pygame.joystick.get_count()))
        self._sdl.SDL_JoystickDetachVirtual(list(ids).index(self.id))
        self._player.wait()

    def press(self, name, seconds=0.1):
        """`name` as in pygame's constants: "A", "START", "DPAD_LEFT"."""
        self._player.take_aim()
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        for down, pause in ((1, seconds), (0, 0.1)):
            self._sdl.SDL_JoystickSetVirtualButton(self._handle, button, down)
            self._player.wait(pause)

    def push(self, axis, way, seconds=0.1):
        """One of the raw axes, to its end at -1 or 1, and back."""
        for value, pause in ((way * FULL, seconds), (0, 0.1)):
            self._sdl.SDL_JoystickSetVirtualAxis(self._handle, axis, ctypes.c_int16(value))
            self._player.wait(pause)

    def choose(self, widget_id):
        """Along the ring's order."""
        self._player.place_of(widget_id)
        for _ in range(len(self._player.offered) + 2):
            if self._player.stage.focused == widget_id:
                return self.press("A")
            self.press("RIGHTSHOULDER")
        raise AssertionError(f"this pad cannot bring the ring to {widget_id}")
