"""The focus ring, which keys and pads move from widget to widget."""

import math
from collections.abc import Sequence

from game.stage.geometry import CENTRE, Point
from game.stage.input.intentions import Direction
from game.stage.input.widget import Widget, find

ASIDE = ("pause", "undo", "hint", "repeat", "skip-lessons", "close", "quit", "take-back")
"""The focus never goes to these by itself, or a hasty key would act on them."""


class Focus:
    def __init__(self) -> None:
        self.focused = ""
        self.by_keys = False
        """Whether keys or a gamepad were used last, so that the ring is wanted."""
        self._last_focus: Point = CENTRE

    def hide(self) -> None:
        self.by_keys, self.focused = False, ""

    def settle(self, widgets: Sequence[Widget], first: Sequence[str]) -> None:
        """When the focused widget has gone, go to a likely one or else to the nearest."""
        if not self.by_keys:
            return
        current = find(widgets, self.focused)
        if current is None or not current.control:
            costs = {
                widget.id: first.index(widget.id) - len(first)
                if widget.id in first
                else math.dist(widget.area.centre, self._last_focus)
                for widget in widgets
                if widget.control and widget.id not in ASIDE
            }
            self.focused = min(costs, key=costs.__getitem__, default="")
        else:
            self._last_focus = current.area.centre

    def step(self, by: int, widgets: Sequence[Widget]) -> None:
        order = [widget.id for widget in widgets if widget.control]
        if self.focused in order:
            self.focused = order[(order.index(self.focused) + by) % len(order)]
        elif order:
            self.focused = order[0 if by > 0 else -1]

    def move(self, direction: Direction, widgets: Sequence[Widget]) -> None:
        """To the nearest widget that way, preferring those straight ahead."""
        current = find(widgets, self.focused)
        if current is None:
            self.step(1, widgets)
            return
        (x, y), (right, down) = current.area.centre, direction.value
        costs = {}
        for widget in widgets:
            dx, dy = widget.area.centre[0] - x, widget.area.centre[1] - y
            if widget.control and (ahead := dx * right + dy * down) > 8:
                costs[widget.id] = ahead + 2.5 * abs(dx * down + dy * right)
        self.focused = min(costs, key=costs.__getitem__, default=self.focused)
