"""The long press in a top corner, or any corner of a flat table, which calls up the PIN pad."""

import math
from itertools import product

from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, RASPBERRY, SAND
from game.stage.geometry import Area, Point, Viewport, polar
from game.stage.input.intentions import Pointer, Source

SIDE, SECONDS, SHOWN_AFTER = 150, 3.0, 1.0
DOTS = 12


class Corner:
    def __init__(self) -> None:
        self._area: Area | None = None
        self._held_for = 0.0
        self._source: Source | None = None

    def follow(self, pointer: Pointer, viewport: Viewport, flat: bool = False) -> None:
        if self._area and pointer.source != self._source:
            return
        if pointer.phase == "press":
            self._source = pointer.source
            corners = (area for area in _corners(viewport, flat) if area.contains(pointer.at))
            self._area, self._held_for = next(corners, None), 0
        elif pointer.phase != "drag" or not (self._area and self._area.contains(pointer.at)):
            self.let_go()

    def let_go(self) -> None:
        self._area = None

    def completes(self, seconds: float) -> bool:
        self._held_for += seconds
        if done := self._area is not None and self._held_for >= SECONDS:
            self.let_go()
        return done

    def draw(self, canvas: Canvas) -> None:
        """Clear of the finger, and late enough that a passing touch shows nothing."""
        if self._area is None or self._held_for < SHOWN_AFTER:
            return
        x, y = self._area.centre
        middle, level = canvas.window.centre
        at: Point = x + math.copysign(210, middle - x), y + math.copysign(210, level - y)
        canvas.slab(Area.around(at, 170), CREAM, 85, lip=0)
        canvas.picture("kiosk/icon-lock", at)
        part = (self._held_for - SHOWN_AFTER) / (SECONDS - SHOWN_AFTER)
        for dot in range(DOTS):
            place = Area.around(polar(at, 62, 90 - 360 * dot / DOTS), 18)
            canvas.patch(place, RASPBERRY if dot < part * DOTS else SAND, 9)


def _corners(viewport: Viewport, flat: bool) -> list[Area]:
    """Reaching past the window's edge, where a touch screen may report its last row."""
    corners = product((0, viewport.size[0]), (0, viewport.size[1]) if flat else (0,))
    return [Area.around(viewport.to_stage(pixel), SIDE).grown(SIDE / 2) for pixel in corners]
