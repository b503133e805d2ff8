"""The framed board that every menu and question stands on."""

from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, WOOD
from game.stage.geometry import Area

FRAME, GARLAND = 16, 240


def draw_panel(canvas: Canvas, area: Area, frame: str = WOOD) -> None:
    """The frame lies outside `area`."""
    canvas.framed(area.grown(FRAME), CREAM, 58, frame)
    for x in (area.x + 7, area.right - 7):
        for y in (area.y + 7, area.bottom - 12):
            canvas.picture("common/stud", (x, y))


def draw_party_panel(canvas: Canvas, area: Area) -> None:
    """With garlands from its top corners, which leave the middle to a title."""
    draw_panel(canvas, area)
    for swag in range(max(1, round((area.width - 760) / 2 / GARLAND))):
        reach = 30 + GARLAND * swag
        canvas.picture("common/garland", (area.x + reach, area.y))
        canvas.picture("common/garland", (area.right - reach - GARLAND, area.y))
