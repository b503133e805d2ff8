"""What can be touched."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from game.stage.geometry import Area, Point

T = TypeVar("T")
Mapping = Callable[[Point], Point]
Velocity = tuple[float, float]
"""Pixels a second, to the right and down."""


@dataclass(frozen=True, slots=True)
class Widget:
    """Offered anew with every frame. Later widgets lie on top, and come later in focus order.

    A press ends in exactly one of `on_tap`, `on_drop`, `on_flick` and `on_cancel`.
    """

    id: str
    label: str
    area: Area
    on_tap: Callable[[], object]
    # All that takes a place stands here, and in `seen_through`.
    shape: Callable[[Point], bool] | None = None
    """Replaces the area for hitting; it must hold the area's centre."""
    on_press: Callable[[Point], object] | None = None
    on_drag: Callable[[Point], object] | None = None
    on_drop: Callable[[Point], object] | None = None
    """Ends a drag."""
    on_flick: Callable[[Point, Velocity], object] | None = None
    """In place of `on_drop`, with the speed of the hand as it let go."""

    on_cancel: Callable[[], object] | None = None
    """The press slid off or was interrupted: put back whatever it had picked up."""
    on_look: Callable[[bool], object] | None = None
    """True once it is pointed at, held still or ringed, and False when that ends.

    A finger that has held it long enough to look does not tap it.
    """
    hold: float = 0
    """Seconds for which a pointer, key or pad button must stay down before `on_tap`."""
    subject: Hashable = None
    """What it acts on, if its label does not tell. A double-click's second half needs the same."""
    backdrop: bool = False
    """Catches stray taps: no hand pointer, and no place in the focus order."""
    scenery: bool = False
    """For fun alone. Any finger or waiting pad pokes it at any time, and `on_tap` comes with the
    press. It has no place in the focus order, and other widgets than backdrops win over it."""

    @property
    def control(self) -> bool:
        """Whether it is there to be chosen, and so can have the focus."""
        return not (self.backdrop or self.scenery)

    def contains(self, point: Point) -> bool:
        return self.shape(point) if self.shape else self.area.contains(point)

    def seen_through(self, to_stage: Mapping, to_world: Mapping) -> "Widget":
        """As a camera shows it: it lies where it is seen, and hears places of its own world."""
        area, flick = self.area, self.on_flick
        left, top = to_stage((area.x, area.y))
        right, bottom = to_stage((area.right, area.bottom))

        def mapped(hear: Callable[[Point], T] | None) -> Callable[[Point], T] | None:
            return (lambda at: hear(to_world(at))) if hear else None

        def flicked(at: Point, speed: Velocity) -> None:
            assert flick
            here, ahead = to_world(at), to_world((at[0] + speed[0], at[1] + speed[1]))
            flick(here, (ahead[0] - here[0], ahead[1] - here[1]))

        return replace(
            self,
            area=Area(left, top, right - left, bottom - top),
            shape=mapped(self.shape),
            on_press=mapped(self.on_press),
            on_drag=mapped(self.on_drag),
            on_drop=mapped(self.on_drop),
            on_flick=flicked if flick else None,
        )


def find(widgets: Sequence[Widget], id: str) -> Widget | None:
    return next((widget for widget in widgets if widget.id == id), None)


def under(widgets: Sequence[Widget], point: Point) -> Widget | None:
    """The topmost, but scenery never hides a control."""
    scenery = None
    for widget in reversed(widgets):
        if widget.contains(point):
            if not widget.scenery:
                return widget if widget.control else scenery or widget
            scenery = scenery or widget
    return scenery
