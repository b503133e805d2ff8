"""The rim of the table, in the colour of the player whose turn it is."""

from functools import partial

from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.palette import INK, WHITE
from game.stage.geometry import Area

WIDTH, OUTLINE = 12, 3
CORNER, OVERHANG = 44, 24
"""Rings that reach beyond the window fill its corners and leave the table's round."""


def draw_frame(canvas: Canvas, colour: str, risen: float = 1) -> None:
    """A new colour rises over the old from the players' edge, as `risen` goes from 0 to 1."""
    window = canvas.window
    if risen <= 0:
        return
    dry = window.height * (1 - risen)
    with canvas.clipped(Area(window.x, window.y + dry, window.width, window.height - dry + 1)):
        # Four strips, since one outline as large as the window would be costly to paint.
        for paint, width in ((INK, WIDTH + OUTLINE), (colour, WIDTH)):
            for strip in _strips(window, width):
                canvas.patch(strip, paint, 0)
        corner = Composite(("frame", colour), Area(0, 0, CORNER, CORNER), partial(_corner, colour))
        left, top, right, bottom = window.x, window.y, window.right, window.bottom
        for turn, at in enumerate(((left, top), (left, bottom), (right, bottom), (right, top))):
            canvas.picture(corner, at, angle=90 * turn)


def _strips(window: Area, width: float) -> list[Area]:
    x, y, wide, tall = window.grown(2)
    width += 2
    return [
        Area(x, y, wide, width),
        Area(x, y + tall - width, wide, width),
        Area(x, y, width, tall),
        Area(x + wide - width, y, width, tall),
    ]


def _corner(colour: str, canvas: Canvas) -> None:
    radius = CORNER + OVERHANG
    ring = Area.around((CORNER, CORNER), 2 * radius)
    canvas.patch(ring, INK, radius, line=OVERHANG + WIDTH + OUTLINE)
    canvas.patch(ring, colour, radius, line=OVERHANG + WIDTH)
    canvas.patch(Area.around((12, 12), 9), WHITE, 5, alpha=0.8)
