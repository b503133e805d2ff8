"""Which widget the pointer or the keyboard is on, and what a gesture does to it."""

import math
from collections.abc import Sequence

from game.stage.geometry import CENTRE, Point
from game.stage.input.intentions import Direction, Pointer
from game.stage.input.widget import Widget

DRAG_FROM = 16
"""A finger that moves less than this is tapping."""
ASIDE = ("pause", "undo", "hint", "repeat", "skip-lessons", "close", "quit")
"""The focus never goes to these by itself, or a hasty key would act on them."""
SLIP = 24
"""A tap may slide this far off its widget."""


class Focus:
    """Keeps ids, not widgets, so a gesture comes to nothing if its widget has gone meanwhile."""

    def __init__(self) -> None:
        self.pressed = ""
        self.focused = ""
        self._hover: Point | None = None
        self._start: Point = (0, 0)
        self._dragging = False
        self.by_keys = False
        """Whether keys or a gamepad were used last, so that the ring is wanted."""
        self._last_focus: Point = CENTRE

    def clear(self) -> None:
        self.pressed = self.focused = ""

    def hovered(self, widgets: Sequence[Widget]) -> str:
        widget = _under(widgets, self._hover) if self._hover else None
        return widget.id if widget and not widget.backdrop else ""

    def point(self, pointer: Pointer, widgets: Sequence[Widget]) -> Widget | None:
        """Follow the pointer; gives the widget that it has just tapped, if any."""
        at, held = pointer.at, find(widgets, self.pressed)
        self._hover = at if pointer.phase == "hover" else None
        if pointer.phase == "press":
            if held and self._dragging and held.on_drop:
                held.on_drop(held.area.centre)  # a resting finger gives way: put its piece back
            self.clear()
            self.by_keys = False
            self._start, self._dragging = at, False
            if widget := _under(widgets, at):
                self.pressed = widget.id
                if widget.on_press:
                    widget.on_press(at)
        elif pointer.phase == "drag" and held and held.on_drag:
            self._dragging |= math.dist(at, self._start) > DRAG_FROM
            if self._dragging:
                held.on_drag(at)
        elif pointer.phase == "cancel":
            self.pressed = ""
        elif pointer.phase == "release":
            self.pressed = ""
            if held and self._dragging:
                if held.on_drop:
                    held.on_drop(at)
            elif held and (held.contains(at) or math.dist(at, self._start) < SLIP):
                return held
        return None

    def settle(self, widgets: Sequence[Widget], first: Sequence[str]) -> None:
        """When the focused widget has gone, go to a likely one or else to the nearest."""
        if not self.by_keys:
            return
        current = find(widgets, self.focused)
        if current is None or current.backdrop:
            costs = {
                widget.id: first.index(widget.id) - len(first)
                if widget.id in first
                else math.dist(widget.area.centre, self._last_focus)
                for widget in widgets
                if not widget.backdrop and widget.id not in ASIDE
            }
            self.focused = min(costs, key=costs.__getitem__, default="")
        else:
            self._last_focus = current.area.centre

    def step(self, by: int, widgets: Sequence[Widget]) -> None:
        order = [widget.id for widget in widgets if not widget.backdrop]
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
            if not widget.backdrop and (ahead := dx * right + dy * down) > 8:
                costs[widget.id] = ahead + 2.5 * abs(dx * down + dy * right)
        self.focused = min(costs, key=costs.__getitem__, default=self.focused)


def find(widgets: Sequence[Widget], id: str) -> Widget | None:
    return next((widget for widget in widgets if widget.id == id), None)


def _under(widgets: Sequence[Widget], point: Point) -> Widget | None:
    return next((widget for widget in reversed(widgets) if widget.contains(point)), None)
