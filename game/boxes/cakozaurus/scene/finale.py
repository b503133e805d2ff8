"""The award ceremony."""

from functools import partial

from game.boxes.cakozaurus.components import MEDALS, Awards, Medal
from game.boxes.cakozaurus.scene import words
from game.boxes.cakozaurus.scene.portrait import draw_portrait
from game.boxes.cakozaurus.scene.props import art
from game.language import N_, _, ngettext
from game.pieces.box import Finale
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, WHITE
from game.stage.geometry import Area, offset, row
from game.stage.motion import overshoot, progress
from game.table.rules import Result

TITLES: dict[Medal | None, str] = {
    None: N_("He ate the lot!"),
    "bronze": N_("Apprentice Bakers!"),
    "silver": N_("Master Bakers!"),
    "gold": N_("Super Bakers!"),
    "star": N_("Star Bakers!"),
}
PRAISE: dict[Medal | None, str] = {
    None: N_("No order left the shop today, but one guest loved your cakes. Have another go!"),
    "bronze": N_("Your first customers are licking their fingers."),
    "silver": N_("There is a queue outside your door."),
    "gold": N_("The whole street smells of your baking."),
    "star": N_("Nobody has ever baked better!"),
}
STAGE = Area(110, 196, 1700, 580)
MEDAL = (960.0, 410.0)
ORDERS, EATEN = Area(200, 276, 480, 470), Area(1240, 276, 480, 470)


def finale(result: Result, awards: Awards) -> Finale:
    medal, orders = result["award"], result["orders"]
    text = f"{_(words.ENDINGS[result['ending']])} {_(PRAISE[medal])}"
    if orders and (better := awards.next_after(orders)):
        count = awards.orders_for(better) - orders
        text += "\n" + ngettext(
            "Just {count} more order would win the next medal.",
            "Just {count} more orders would win the next medal.",
            count,
        ).format(count=count)
    sound = "common/fanfare" if medal else "common/aww"
    return Finale(_(TITLES[medal]), text, partial(_draw, result, awards), sound, bool(medal))


def _draw(result: Result, awards: Awards, canvas: Canvas, seconds: float) -> None:
    medal = result["award"]
    canvas.picture(art("ceremony"), STAGE.centre)
    with canvas.clipped(STAGE):
        canvas.picture("common/rays", MEDAL, alpha=progress(seconds, 0.85, 0.35))
    _draw_orders(canvas, result["orders"], seconds)
    _draw_eaten(canvas, result["eaten"], result["ending"] == "toppled")
    grown = round(overshoot(progress(seconds, 0.3, 0.6)) * 40) / 40
    canvas.picture(art(f"medal-{medal}" if medal else "crumbs"), MEDAL, grown)
    canvas.slab(Area.around((MEDAL[0], 700), 540, 124), CREAM, 40)
    for x, each in zip(row(MEDAL[0], len(MEDALS), 130), MEDALS, strict=True):
        needed = awards.orders_for(each)
        canvas.picture(
            art(f"medal-{each}"), (x, 690), 0.26, alpha=1 if result["orders"] >= needed else 0.55
        )
        if result["orders"] >= needed:
            canvas.picture("common/tick", (x + 34, 728))
        else:
            canvas.text(str(needed), (x + 34, 728), 34, WHITE, outline=4)


def _draw_orders(canvas: Canvas, orders: int, seconds: float) -> None:
    canvas.slab(ORDERS, CREAM, 40)
    caption = ngettext("{count} order", "{count} orders", orders).format(count=orders)
    canvas.text(caption, (ORDERS.centre[0], ORDERS.bottom - 58), 56, width=440)
    if not orders:
        canvas.picture(art("gift-open"), offset(ORDERS.centre, 0, -40))
    columns = 3 if orders <= 6 else 4 if orders <= 12 else 5 if orders <= 20 else 10
    pitch, rows = 430 / columns, -(-orders // columns)
    for number in range(orders):
        down, across = divmod(number, columns)
        x = row(ORDERS.centre[0], min(columns, orders - down * columns), pitch)[across]
        y = row(ORDERS.y + 196, rows, -min(pitch, 340 / rows))[down]
        popped = overshoot(progress(seconds, 0.2 + 1.2 * number / orders, 0.25))
        canvas.picture(art("gift"), (x, y), round(pitch / 176 * popped, 2))


def _draw_eaten(canvas: Canvas, eaten: int, toppled: bool) -> None:
    canvas.slab(EATEN, CREAM, 40)
    caption = ngettext("He ate {count} cake", "He ate {count} cakes", eaten).format(count=eaten)
    canvas.text(caption, (EATEN.centre[0], EATEN.bottom - 58), 56, width=440)
    face = "dizzy" if toppled else "happy"
    draw_portrait(canvas, (EATEN.centre[0], EATEN.y + 364), 0.52, face, eaten)
