"""The order pile, and the way to the next medal."""

from game.boxes.cakozaurus.components import MEDALS, Awards
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.props import art, draw_count
from game.pieces.cards import draw_pile
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, INK, PAPER, SAND, WHITE
from game.stage.geometry import Area, offset

PILE_SCALE = 0.72
COUNTER = offset((layout.MEDALS.x, layout.MEDALS.centre[1]), 54, -4)
TRACK = Area(layout.MEDALS.x + 150, layout.MEDALS.centre[1] - 14, 290, 22)


def draw_order_pile(canvas: Canvas, count: int) -> None:
    if not count:
        width, height = (side * PILE_SCALE for side in layout.TICKET_SIZE)
        canvas.patch(Area.around(layout.PILE, width, height), INK, 12, alpha=0.1)
    draw_pile(canvas, art("ticket-back"), layout.PILE, count, PILE_SCALE)
    draw_count(canvas, count, offset(layout.PILE, 52, 50), 46)


def draw_medal_track(canvas: Canvas, completed: int, awards: Awards) -> None:
    def x_of(orders: int) -> float:
        return TRACK.x + TRACK.width * min(1, orders / awards.star)

    canvas.slab(layout.MEDALS, PAPER, 46, lip=6)
    canvas.picture(art("gift"), offset(COUNTER, -2, 0), 0.36)
    canvas.text(str(completed), offset(COUNTER, 56, 0), 48, width=52)
    canvas.slab(TRACK, SAND, 11, line=3, lip=0)
    if completed:
        canvas.slab(TRACK._replace(width=x_of(completed) - TRACK.x), GREEN, 11, line=3, lip=4)
    for medal in MEDALS:
        needed = awards.orders_for(medal)
        at, is_next = (x_of(needed), TRACK.centre[1] - 8), medal == awards.next_after(completed)
        if is_next:
            canvas.glow(Area.around(at, 50), 25)
        canvas.picture(art(f"medal-{medal}"), at, 0.22 if is_next else 0.18)
        if completed >= needed:
            canvas.picture("common/tick", offset(at, 0, 34), 0.85)
        else:
            canvas.text(str(needed), offset(at, 0, 36), 28, WHITE, outline=3)
