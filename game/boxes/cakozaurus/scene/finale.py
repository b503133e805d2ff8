"""The award ceremony."""

from collections.abc import Sequence
from functools import partial

from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.components import MEDALS, Awards
from game.boxes.cakozaurus.pictures import art
from game.boxes.cakozaurus.scene.pieces.customer import Customer
from game.boxes.cakozaurus.scene.pieces.portrait import portrait
from game.language import _
from game.pieces.finale import Extra, Finale
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.palette import CREAM, WHITE
from game.stage.geometry import Area, offset, row
from game.stage.motion import overshoot, progress
from game.table.rules import Result

STAGE = Area(110, 186, 1700, 580)
MEDAL = (960.0, 392.0)
ORDERS, EATEN = Area(200, 252, 480, 464), Area(1240, 252, 480, 464)


def finale(
    result: Result, awards: Awards, served: Sequence[str], extras: Sequence[Extra], dropped: bool
) -> Finale:
    medal = result["award"]
    text = words.verdict(result["ending"], result["orders"], awards, dropped)
    sound = "common/fanfare" if medal else "common/aww"
    draw = partial(_draw, result, awards, served)
    return Finale(_(words.TITLES[medal]), text, draw, sound, bool(medal), extras)


def _draw(
    result: Result, awards: Awards, served: Sequence[str], canvas: Canvas, seconds: float
) -> None:
    medal = result["award"]
    canvas.picture(art("ceremony"), STAGE.centre)
    with canvas.clipped(STAGE):
        canvas.picture("common/rays", MEDAL, alpha=progress(seconds, 0.85, 0.35))
    _draw_orders(canvas, result["orders"], served, seconds)
    _draw_eaten(canvas, result["eaten"], result["ending"] == "toppled")
    grown = overshoot(progress(seconds, 0.3, 0.6))
    canvas.picture(art(f"medal-{medal}" if medal else "crumbs"), MEDAL, 0.9 * grown)
    canvas.slab(Area.around((MEDAL[0], 656), 530, 120), CREAM, 40)
    for x, each in zip(row(MEDAL[0], len(MEDALS), 130), MEDALS, strict=True):
        needed = awards.orders_for(each)
        won = each == result["award"]  # a game brings one medal, as the trophy room shows
        canvas.picture(art(f"medal-{each}"), (x, 648), 0.26, alpha=1 if won else 0.55)
        if won:
            canvas.picture("common/tick", (x + 34, 684))
        else:
            canvas.text(str(needed), (x + 34, 684), 34, WHITE, outline=4)


def _delighted(name: str) -> Composite:
    def paint(canvas: Canvas) -> None:
        customer = Customer(name, (0, 0), holds=art("gift"), holds_scale=0.66, grip=46)
        customer.draw(canvas, 0, "joy", (0, 0))

    return Composite(("delighted", name), Area(-92, -242, 184, 264), paint)


def _draw_orders(canvas: Canvas, orders: int, served: Sequence[str], seconds: float) -> None:
    """Each customer who was served; only the box, where an old save does not say who it was."""
    canvas.slab(ORDERS, CREAM, 40)
    canvas.text(words.orders(orders), (ORDERS.centre[0], ORDERS.bottom - 52), 56, width=440)
    if not orders:
        canvas.picture(art("gift-open"), offset(ORDERS.centre, 0, -40))
        return
    columns = 3 if orders <= 6 else 4 if orders <= 12 else 5 if orders <= 20 else 10
    rows = -(-orders // columns)
    scale = min(1.2, 2.9 / min(orders, columns), 1.75 / (0.3 + 0.85 * rows))
    for number in range(orders):
        down, across = divmod(number, columns)
        x = row(ORDERS.centre[0], min(columns, orders - down * columns), 440 / columns)[across]
        y = row(ORDERS.y + 196 + 112 * scale, rows, 178 * scale)[down]
        popped = overshoot(progress(seconds, 0.2 + 1.2 * number / orders, 0.25))
        if number < len(served):
            canvas.picture(_delighted(served[number]), (x, y), scale * popped)
        else:
            canvas.picture(art("gift"), (x, y - 70 * scale), 0.8 * scale * popped)


def _draw_eaten(canvas: Canvas, eaten: int, toppled: bool) -> None:
    canvas.slab(EATEN, CREAM, 40)
    canvas.text(words.eaten(eaten), (EATEN.centre[0], EATEN.bottom - 52), 56, width=440)
    monster = portrait("dizzy" if toppled else "happy", eaten)
    canvas.picture(monster, (EATEN.centre[0], EATEN.y + 370), 0.53)
