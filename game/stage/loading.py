"""The moving picture shown while art is being made. It needs no art itself."""

from game.language import _
from game.stage.canvas import Canvas
from game.stage.geometry import CENTRE, Area, row
from game.stage.motion import hump
from game.stage.palette import CREAM, GREEN, LILAC, PINK, SKY, YELLOW

COLOURS = (YELLOW, PINK, SKY, GREEN, LILAC)


def draw_loading(canvas: Canvas, seconds: float) -> None:
    canvas.veil(1, CREAM)
    middle, floor = CENTRE
    for number, x in enumerate(row(middle, len(COLOURS), 120)):
        hop = max(0.0, hump((seconds * 1.6 - number * 0.16) % 1.8))
        canvas.slab(Area.around((x, floor - 110 * hop), 92), COLOURS[number], 22, lip=12)
    canvas.text(_("Setting the table…"), (middle, floor + 130), 56)
