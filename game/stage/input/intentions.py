"""Turns pygame's events into what the player means."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

import pygame
from pygame import Event

from game.stage.geometry import Point, Viewport

ECHO_SECONDS, ECHO_REACH = 0.5, 40
"""A press this soon after a tap and this near to it, from another source, is the same tap."""
RESTING_SECONDS, PALM_SECONDS, STILL_REACH = 0.5, 2.0, 30
"""A still touch gives way to a new one after the first; after the second, it is no tap."""
MOUSE_AS_FINGER = -1
"""SDL's touch id for fingers that it makes up from the mouse or a trackpad."""


class Command(Enum):
    QUIT = auto()
    FULLSCREEN = auto()
    BACK = auto()
    CONFIRM = auto()
    TAP = auto()
    """As CONFIRM, except while typing."""
    ERASE = auto()
    NEXT = auto()
    PREVIOUS = auto()
    REPAINT = auto()


class Direction(Enum):
    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP = (0, -1)
    DOWN = (0, 1)


Phase = Literal["press", "drag", "release", "cancel", "hover"]


@dataclass(frozen=True)
class Pointer:
    phase: Phase
    at: Point


@dataclass(frozen=True)
class Typed:
    text: str


Intention = Command | Direction | Pointer | Typed

_KEYS: dict[int, Intention] = {
    pygame.K_F11: Command.FULLSCREEN,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_RETURN: Command.CONFIRM,
    pygame.K_SPACE: Command.TAP,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_BACKSPACE: Command.ERASE,
    pygame.K_TAB: Command.NEXT,
    pygame.K_LEFT: Direction.LEFT,
    pygame.K_RIGHT: Direction.RIGHT,
    pygame.K_UP: Direction.UP,
    pygame.K_DOWN: Direction.DOWN,
}
_PHASES: dict[int, Phase] = {
    pygame.MOUSEBUTTONDOWN: "press",
    pygame.MOUSEMOTION: "drag",
    pygame.MOUSEBUTTONUP: "release",
    pygame.FINGERDOWN: "press",
    pygame.FINGERMOTION: "drag",
    pygame.FINGERUP: "release",
}
_FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)

Source = tuple[Literal["mouse", "touch-as-mouse", "finger"], int]


@dataclass
class _Contact:
    source: Source
    at: Point
    since: float
    """When it came to `at`."""
    moved: bool = False

    def rests(self, seconds: float, now: float) -> bool:
        return self.source[0] != "mouse" and now - self.since > seconds


class Interpreter:
    """Follows one pointer at a time.

    Touch screens report one tap as a finger, as a mouse marked `touch`, as a plain mouse, or
    as several of these. Whichever comes first is followed, and its echoes are dropped.
    """

    def __init__(self) -> None:
        self._held: _Contact | None = None
        self._last_tap: tuple[Source, Point, float] | None = None

    def read(self, event: Event, viewport: Viewport, now: float) -> Intention | None:
        if event.type in _PHASES:
            return self._pointer(event, viewport, now)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return Command.QUIT
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                return Command.REPAINT
            case pygame.WINDOWFOCUSLOST:
                self._held = None  # its release will go to another window
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.KEYDOWN if event.key == pygame.K_TAB and event.mod & pygame.KMOD_SHIFT:
                return Command.PREVIOUS
            case pygame.KEYDOWN:
                return _KEYS.get(event.key)
        return None

    def _pointer(self, event: Event, viewport: Viewport, now: float) -> Pointer | None:
        source: Source
        if event.type in _FINGER_EVENTS:
            if getattr(event, "touch_id", 0) == MOUSE_AS_FINGER:
                return None
            source = "finger", event.finger_id
            at = viewport.to_stage((event.x * viewport.size[0], event.y * viewport.size[1]))
        else:
            if getattr(event, "button", pygame.BUTTON_LEFT) != pygame.BUTTON_LEFT:
                return None
            source = "touch-as-mouse" if getattr(event, "touch", False) else "mouse", 0
            at = viewport.to_stage(event.pos)
        return self._follow(_PHASES[event.type], source, at, now)

    def _follow(self, phase: Phase, source: Source, at: Point, now: float) -> Pointer | None:
        held = self._held
        if phase == "press":
            busy = held and held.source != source and not held.rests(RESTING_SECONDS, now)
            if busy or self._is_echo(source, at, now):
                return None
            self._held = _Contact(source, at, now)
        elif held is None or held.source != source:
            hovering = phase == "drag" and source[0] == "mouse" and held is None
            return Pointer("hover", at) if hovering else None
        elif phase == "release":
            self._held, self._last_tap = None, (source, at, now)
            if held.rests(PALM_SECONDS, now) and not held.moved:
                phase = "cancel"
        elif math.dist(at, held.at) > STILL_REACH:
            self._held = _Contact(source, at, now, moved=True)
        return Pointer(phase, at)

    def _is_echo(self, source: Source, at: Point, now: float) -> bool:
        if self._last_tap is None:
            return False
        (kind, _), place, then = self._last_tap
        near = math.dist(at, place) < ECHO_REACH
        return kind != source[0] and near and now - then < ECHO_SECONDS
