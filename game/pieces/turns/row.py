"""The players along the table's edge."""

from collections.abc import Callable, Sequence
from functools import partial

from game.language import _
from game.pieces.turns.animals import Animals
from game.pieces.turns.passing import SEATED, TOKEN_SIZE, Passing, in_paw
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import INK
from game.stage.geometry import Area, Point
from game.stage.input.widget import Widget

WAITING = 76


def draw_row(
    canvas: Canvas,
    animals: Animals,
    passing: Passing,
    places: Sequence[Point],
    token: str,
    cheer: Callable[[int], object],
) -> None:
    """The one whose turn it is is larger and holds the token. The others watch."""
    holder = passing.holder
    for seat, at in enumerate(places):
        area = Area.around(at, WAITING + 12)
        canvas.offer(Widget(f"cheer-{seat}", _("Cheer"), area, partial(cheer, seat), scenery=True))
        if seat != holder:
            towards = 0 if holder is None else 1 if places[holder][0] > at[0] else -1
            animals.draw(canvas, seat, at, WAITING, gaze=(towards, 0))
    if holder is None:
        return
    at = places[holder]
    if passing.under_way:
        canvas.patch(Area.around(at, WAITING), INK, WAITING / 2, alpha=0.25)
    else:
        canvas.glow(Area.around(at, SEATED - 10), SEATED / 2 - 5)
        animals.draw(canvas, holder, at, SEATED)
        canvas.picture(token, in_paw(at, SEATED), SEATED / TOKEN_SIZE)
