"""Turns pygame's events into what the player means."""

import math
import sys
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

import pygame
from pygame import Event

from game.stage.geometry import Point, Viewport

ECHO_SECONDS, ECHO_REACH = 0.5, 40
"""A press this soon after a tap and this near to it, from another source, is the same tap."""
MOUSE_AS_FINGER = -1
"""SDL's touch id for fingers that it makes up from the mouse or a trackpad."""


class Command(Enum):
    QUIT = auto()
    FULLSCREEN = auto()
    BACK = auto()
    MENU = auto()
    """As BACK, but a pad that waits for its turn pauses with it."""
    CHEER = auto()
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


Phase = Literal["press", "drag", "release", "hover"]
Source = tuple[Literal["mouse", "touch-as-mouse", "finger"], int]


@dataclass(frozen=True)
class Pointer:
    phase: Phase
    at: Point
    source: Source = ("mouse", 0)


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Digit:
    digit: str


Key = Command | Direction | Digit
Intention = Key | Pointer | Typed


@dataclass(frozen=True)
class Released:
    key: Key


_KEYPAD_DIGITS = {getattr(pygame, f"K_KP{digit}"): Digit(digit) for digit in "0123456789"}
_KEYS: dict[int, Key] = {
    **{ord(digit): Digit(digit) for digit in "0123456789"},
    pygame.K_KP4: Direction.LEFT,
    pygame.K_KP6: Direction.RIGHT,
    pygame.K_KP8: Direction.UP,
    pygame.K_KP2: Direction.DOWN,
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


class Interpreter:
    """Follows the mouse and every finger.

    Touch screens report one tap as a finger, as a mouse marked `touch`, as a plain mouse, or
    as several of these. Whichever comes first is followed, and its echoes are dropped.
    """

    def __init__(self) -> None:
        self._down: dict[Source, Point] = {}
        self._keys: dict[int, Key] = {}
        self._last_tap: tuple[Source, Point, float] | None = None

    def read(self, event: Event, viewport: Viewport, now: float) -> Intention | Released | None:
        if event.type in _PHASES:
            return self._pointer(event, viewport, now)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return Command.QUIT
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                return Command.REPAINT
            case pygame.WINDOWFOCUSLOST:
                self._down.clear()  # their releases will go to another window
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.KEYDOWN if key := _key(event.key, event.mod):
                self._keys[event.key] = key  # the modifiers may go up first
                return key
            case pygame.KEYUP if event.key in self._keys:
                return Released(self._keys.pop(event.key))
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
        if phase == "press":
            if self._is_echo(source, at, now):
                return None
        elif source not in self._down:
            hovering = phase == "drag" and source[0] == "mouse" and not self._down
            return Pointer("hover", at) if hovering else None
        self._down[source] = at
        if phase == "release":
            del self._down[source]
            self._last_tap = source, at, now
        return Pointer(phase, at, source)

    def _is_echo(self, source: Source, at: Point, now: float) -> bool:
        others = list(self._down.items())
        if self._last_tap and now - self._last_tap[2] < ECHO_SECONDS:
            others.append(self._last_tap[:2])
        return any(
            kind != source[0] and math.dist(at, place) < ECHO_REACH for (kind, _), place in others
        )


def _key(code: int, modifiers: int) -> Key | None:
    key = _KEYS.get(code)
    if modifiers & pygame.KMOD_ALT:  # the rest are the desktop's, as Alt+Tab is
        return Command.FULLSCREEN if key is Command.CONFIRM else None
    if modifiers & pygame.KMOD_GUI:
        return Command.FULLSCREEN if code == pygame.K_f and modifiers & pygame.KMOD_CTRL else None
    if modifiers & pygame.KMOD_CTRL and code == pygame.K_q:
        return Command.QUIT
    if modifiers & pygame.KMOD_SHIFT and key is Command.NEXT:
        return Command.PREVIOUS
    if modifiers & pygame.KMOD_NUM or sys.platform == "darwin":  # a Mac has no Num Lock
        return _KEYPAD_DIGITS.get(code, key)
    return key
