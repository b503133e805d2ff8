"""Small things that several pieces draw, and the order in which all are drawn."""

from collections.abc import Callable

from game.boxes.cakozaurus.pictures import art
from game.boxes.cakozaurus.scene import layout
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import WHITE
from game.stage.geometry import Area, Point

Standing = tuple[float, Callable[[Canvas], object]]
"""How far down the stage something touches the counter, and what draws it."""
Sound = Callable[[str, float], object]
IN_THE_AIR = 2000.0
"""In front of all that stands."""


def draw_count(canvas: Canvas, count: int, at: Point, size: float = 38) -> None:
    plate = Area.around(at, size * (1 if count < 10 else 1.25), size)
    canvas.slab(plate, WHITE, size, line=3, lip=0)
    canvas.text(str(count), at, size * 0.78)


def draw_display_glow(canvas: Canvas, display: int, alpha: float = 1) -> None:
    canvas.picture(art(f"display-glow-{display}"), layout.HUB, alpha=alpha)
