"""The market: three belts, each from a deck to a crate of used cards."""

from functools import partial

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.scene import faces, layout
from game.boxes.cheese_factory.scene.faces import HIDDEN, TALL, WIDE, art
from game.boxes.cheese_factory.scene.tableau import Tableau
from game.boxes.cheese_factory.scene.touch import Touch
from game.boxes.cheese_factory.state import ROWS, Row, Stack
from game.language import _
from game.pieces.cards import draw_pile
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.palette import CREAM, WHITE
from game.stage.geometry import Area, offset, row

SLAT = 34
"""The tread's pattern repeats this often, and a whole number of times from place to place."""
ROLLERS, ROLLER_PITCH = 17, 66
ROLLER_ROW = Area.around((0, 0), ROLLERS * ROLLER_PITCH, 32)
CRATED = 0.86
TOP_ANGLE, COVERED_ANGLE = -4, 5
NAMELESS = " "
"""In a crate, a name would be too small to read, and half hidden."""


def paint_room(canvas: Canvas) -> None:
    canvas.backdrop(art("workshop"))
    for belt in ROWS:
        draw_belt(canvas, layout.BELT.moved(0, layout.belt_y(belt)), 0)
        canvas.picture(art("hopper"), layout.deck(belt))


def draw_belt(canvas: Canvas, belt: Area, rolled: float) -> None:
    canvas.picture(art("belt"), belt[:2])
    _draw_moving_parts(canvas, belt, rolled)


def _draw_moving_parts(canvas: Canvas, belt: Area, rolled: float) -> None:
    with canvas.clipped(Area(belt.x + 22, belt.y + 2, belt.width - 36, 12)):
        canvas.picture(art("tread"), (belt.x + rolled % SLAT - SLAT, belt.y + 2))
    angle = -round(rolled / layout.PLACE_PITCH * 48) * 15 % 90
    rollers = Composite(("rollers", angle), ROLLER_ROW, partial(_paint_rollers, angle))
    canvas.picture(rollers, (belt.centre[0] + 10, belt.y + 24))


def _paint_rollers(angle: float, canvas: Canvas) -> None:
    for x in row(0, ROLLERS, ROLLER_PITCH):
        canvas.picture(art("roller"), (x, 0), angle=angle)


def draw_market(canvas: Canvas, tableau: Tableau, touch: Touch, rolled: float) -> None:
    """`rolled` is how far the belts have carried their cards to the right."""
    for belt in ROWS:
        if rolled:
            _draw_moving_parts(canvas, layout.BELT.moved(0, layout.belt_y(belt)), rolled)
        _draw_deck(canvas, tableau, touch, belt)
        for number, stack in enumerate(tableau.now.rows[belt].places):
            if stack:
                with canvas.shifted(rolled, 0):
                    _draw_stack(canvas, tableau, touch, stack, ev.Market(belt, number))
        _draw_crate(canvas, tableau, touch, belt)


def _draw_deck(canvas: Canvas, tableau: Tableau, touch: Touch, belt: Row) -> None:
    area, count = Area.around(layout.deck(belt), *TALL), len(tableau.now.rows[belt].deck)
    at = touch.offer(canvas, f"deck-{belt.name.lower()}", HIDDEN, ev.Deck(belt), area)
    draw_pile(canvas, faces.back(belt), offset(at, -2, -2), min(count, 3))
    if belt is Row.CRAFT:
        cost = tableau.cards.costs.draw_from_deck
        canvas.text(_("Draw"), offset(at, -2, 52), 32, WHITE, width=124, outline=4)
        faces.draw_price(canvas, cost, (area.x - 4, area.y + 38), cost <= touch.actions)


def _draw_stack(
    canvas: Canvas, tableau: Tableau, touch: Touch, stack: Stack, spot: ev.Market
) -> None:
    cards, card = tableau.cards, stack.card
    area = Area.around(tableau.where(card, spot), *(TALL if spot.row is Row.CRAFT else WIDE))
    at = touch.offer(canvas, f"market-{card}", card, spot, area)
    sources = [part.source for part in tableau.checklist(card)] if card in cards.needs else []
    picture = faces.face(cards, card, sources)
    ready = f"market-{card}" in touch.glowing
    for depth in reversed(range(1 if ready else min(stack.height, 3))):
        canvas.picture(picture, offset(at, -7 * depth, -3 * depth))
    faces.draw_count(canvas, stack.height, (area.x + 2, area.y + 16))
    craft_cost = cards.costs.craft_recipe if card in cards.points else cards.costs.take_from_market
    cost = cards.price.get(card, craft_cost)
    payable = ready or card not in cards.points
    faces.draw_price(
        canvas,
        cost,
        (area.x - (17 if spot.row is Row.CRAFT else 0), at[1] - 39),
        payable and cost <= touch.actions,
    )


def _draw_crate(canvas: Canvas, tableau: Tableau, touch: Touch, belt: Row) -> None:
    used, middle = tableau.now.rows[belt].discards, layout.discards(belt)
    area = Area.around(offset(middle, 0, 20), 150, 180)
    top = used[-1] if used else HIDDEN
    at = touch.offer(canvas, f"crate-{belt.name.lower()}", top, ev.Discards(belt), area)
    if len(used) > 1:
        canvas.picture(faces.tall(used[-2], label=NAMELESS), middle, CRATED, COVERED_ANGLE)
    if used:
        canvas.picture(faces.tall(top, label=NAMELESS), offset(at, 0, -20), CRATED, TOP_ANGLE)
    canvas.picture(art("crate"), offset(middle, 0, -12))
    label = Area.around(offset(middle, 0, 70), 118, 40)
    canvas.patch(label, CREAM, 8)
    canvas.text(_("Used"), label.centre, 28, width=110)
