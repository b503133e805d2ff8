"""Animations are generators that are sent the seconds gone by at each frame."""

import math
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from game.stage.geometry import mix

Script = Generator[None, float, None]
Ease = Callable[[float], float]
Frame = TypeVar("Frame")
BLINK = 0.14


@dataclass
class Comfort:
    reduced_motion: bool = False
    """Pieces still travel, so that moves can be followed; nothing bounces, pulses or swirls."""


comfort = Comfort()


def linear(part: float) -> float:
    return part


def smooth(part: float) -> float:
    return part * part * (3 - 2 * part)


def ease_in(part: float) -> float:
    return part * part


def ease_out(part: float) -> float:
    return 1 - (1 - part) ** 3


def overshoot(part: float) -> float:
    if comfort.reduced_motion:
        return ease_out(part)
    return 1 + 2.7 * (part - 1) ** 3 + 1.7 * (part - 1) ** 2


def hump(part: float) -> float:
    """Up to 1 and back."""
    return 4 * part * (1 - part)


def bounce(part: float) -> float:
    """A `hump` that is only for show."""
    return 0 if comfort.reduced_motion else hump(part)


def shake(radians: float) -> float:
    """To and fro, between -1 and 1."""
    return 0 if comfort.reduced_motion else math.sin(radians)


def flicker(seconds: float) -> int:
    """Counts the frames of a flame or a waving arm: too few to make three flashes a second."""
    return 0 if comfort.reduced_motion else int(seconds * 5)


def progress(seconds: float, start: float, length: float) -> float:
    """How far something that begins at `start` has got, from 0 to 1."""
    return min(1.0, max(0.0, (seconds - start) / length))


def pulse(seconds: float, period: float = 1.6) -> float:
    """Breathes between 0 and 1."""
    return 1 if comfort.reduced_motion else 0.5 - 0.5 * math.cos(math.tau * seconds / period)


def blinking(seconds: float, offset: float = 0) -> bool:
    return (seconds + offset) % 4.3 < BLINK


def instant() -> Script:
    yield from ()


def wait(seconds: float) -> Script:
    while seconds > 0:
        seconds -= yield


def tween(seconds: float, step: Callable[[float], object], ease: Ease = smooth) -> Script:
    """Call `step` with 0, then at each frame, and last with 1, all passed through `ease`."""
    gone = 0.0
    while gone < seconds:
        step(ease(gone / seconds))
        gone += yield
    step(ease(1))


def glide(thing: object, seconds: float, ease: Ease = smooth, **targets: float) -> Script:
    """Move numeric attributes of anything to new values."""
    starts = {name: getattr(thing, name) for name in targets}

    def step(part: float) -> None:
        for name, target in targets.items():
            setattr(thing, name, mix(starts[name], target, part))

    yield from tween(seconds, step, ease)


def after(seconds: float, script: Script) -> Script:
    yield from wait(seconds)
    yield from script


def together(*scripts: Script) -> Script:
    group = Scripts()
    for script in scripts:
        group.start(script)
    while group:
        group.advance((yield))


def staggered(scripts: Iterable[Script], gap: float) -> Script:
    return together(*(after(gap * number, script) for number, script in enumerate(scripts)))


def hurried(script: Script, pace: float) -> Script:
    """The same, so many times as fast."""
    try:
        next(script)
        while True:
            script.send(pace * (yield))
    except StopIteration:
        return


def paced(frames: Iterator[Frame], show: Callable[[Frame], object]) -> Script:
    """Play a resolver's frames at sixty a second, whatever the rate of drawing."""
    owed = 0.0
    for frame in frames:
        show(frame)
        # Half a frame of slack, so that jitter in the clock neither skips nor repeats a frame.
        while owed < 0.5 / 60:
            owed += yield
        owed -= 1 / 60


class Scripts:
    """Scripts that run side by side."""

    def __init__(self) -> None:
        self._running: list[Script] = []

    def __bool__(self) -> bool:
        return bool(self._running)

    def start(self, script: Script) -> None:
        try:
            next(script)
        except StopIteration:
            return
        self._running.append(script)

    def advance(self, seconds: float) -> None:
        for script in tuple(self._running):
            try:
                script.send(seconds)
            except StopIteration:
                self._running.remove(script)
