"""What can be touched."""

from collections.abc import Callable
from dataclasses import dataclass

from game.stage.geometry import Area, Point


@dataclass(frozen=True, slots=True)
class Widget:
    """Offered anew with every frame. Later widgets lie on top, and come later in focus order."""

    id: str
    label: str
    area: Area
    on_tap: Callable[[], object]
    shape: Callable[[Point], bool] | None = None
    """Replaces the area for hitting; it must hold the area's centre."""
    on_press: Callable[[Point], object] | None = None
    on_drag: Callable[[Point], object] | None = None
    on_drop: Callable[[Point], object] | None = None
    """Ends a drag, in place of `on_tap`."""
    backdrop: bool = False
    """Catches stray taps: no hand pointer, and no place in the focus order."""

    def contains(self, point: Point) -> bool:
        return self.shape(point) if self.shape else self.area.contains(point)
