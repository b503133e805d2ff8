"""Other ways to pay, on plates beside the vat. A tap on one makes the cheese with it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import words
from game.boxes.cheese_factory.pictures import art
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.pieces import marks
from game.stage.buttons import plate
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import PAPER
from game.stage.geometry import Area
from game.stage.input.widget import Widget

_PLATES = [
    Area.around((layout.VAT[0] + side * across, y), 212, 124)
    for across in (334, 558)
    for y in (526, 390, 662)
    for side in (-1, 1)
]


def way_id(way: act.Craft) -> str:
    return "-".join(("pay", *way.cards, *way.machines, *map(str, way.spent_chambers)))


def draw_ways(
    canvas: Canvas, ways: Sequence[act.Craft], make: Callable[[act.Craft], object]
) -> None:
    """As many as there are plates for."""
    for way, area in zip(ways, _PLATES, strict=False):
        paid = way.cards + way.machines
        widget = Widget(way_id(way), words.payment(paid), area, partial(make, way))
        x, y = plate(canvas, widget, PAPER).centre
        if not paid:
            canvas.picture(art("cog"), (x, y), 2)
        places = layout.pack(Area.around((x, y), 196, 108), len(paid), 80)
        for card, place in zip(paid, places, strict=True):
            marks.draw_token(canvas, [card], place.centre, place.width)
