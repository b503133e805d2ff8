"""What is on offer just now, and the rule that one gesture has one effect."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from game.stage.geometry import Point
from game.stage.input.listener import Host, Listener
from game.stage.input.widget import Widget, find, under

DOUBLE_SECONDS, DOUBLE_REACH = 0.5, 60
"""A press this soon after another has ended, and this near to it, is its second half.
The time is the longest double-click of Windows and macOS as they come."""
BLINK_SECONDS = 0.15
"""A widget that was away for longer is a new one, though it has its old id."""


@dataclass(eq=False)
class Press:
    """What was on offer when a pointer or a key went down."""

    at: Point | None
    """None for a key or a pad's button."""
    occasion: Hashable
    widgets: Sequence[Widget]
    target: Widget | None
    target_seen: float
    ended: float


class Offer:
    """The second half of a double-click, or a bounce, acts only on what the first half met."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.widgets: Sequence[Widget] = ()
        self.now = 0.0
        self._presses: list[Press] = []
        self._interruptions = 0

    @property
    def scene(self) -> Listener:
        return self._host.scenes[-1]

    def meet(self, widgets: Sequence[Widget]) -> None:
        self.widgets = widgets
        for press in self._presses:
            if press.target and find(widgets, press.target.id):
                press.target_seen = self.now
            elif press.target and self.now - press.target_seen > BLINK_SECONDS:
                press.widgets, press.target = (), None

    def pass_time(self, seconds: float) -> None:
        self.now += seconds
        self._presses = [p for p in self._presses if self.now - p.ended < DOUBLE_SECONDS]

    def interrupt(self) -> None:
        self._interruptions += 1

    def admit(self, target: Widget | None, at: Point | None = None) -> Press | None:
        """None if it is the second half of a press that did not meet `target`."""
        turn = self.scene.turn
        occasion = self._interruptions, turn and turn.decider
        for first in self._presses:
            if at and first.at and math.dist(at, first.at) < DOUBLE_REACH:
                met = under(first.widgets, at)
            elif at is None and first.at is None:
                met = first.target
            else:
                continue
            if first.occasion != occasion or _identity(met) != _identity(target):
                return None
        self._presses.append(press := Press(at, occasion, self.widgets, target, self.now, self.now))
        return press

    def prolong(self, press: Press, at: Point | None = None) -> None:
        """It is still down, or has ended just now."""
        press.at, press.ended = at, self.now
        if press not in self._presses:
            self._presses.append(press)

    def forget_keys(self) -> None:
        """The ring was moved on purpose, so the next key is no bounce."""
        self._presses = [press for press in self._presses if press.at]

    def tap(self, widget: Widget) -> None:
        if widget.control:
            self.scene.sound("common/tap", 0.6)
        widget.on_tap()


def _identity(widget: Widget | None) -> Hashable:
    if widget is None:
        return None
    return widget.id, widget.control, widget.label if widget.subject is None else widget.subject
