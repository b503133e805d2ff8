"""The three belts, each with its deck, its cards and its crate of used ones."""

from collections.abc import Callable, Iterable
from functools import partial

from game.boxes.cheese_factory import choices, payment, words
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.payment import Source
from game.boxes.cheese_factory.pictures import art, back
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.pieces import faces, marks
from game.boxes.cheese_factory.scene.pieces.handling import Handling
from game.boxes.cheese_factory.scene.tableau import HIDDEN, Tableau
from game.boxes.cheese_factory.scene.things import Thing
from game.boxes.cheese_factory.state import ROWS, Row
from game.language import _
from game.pieces.cards import draw_pile
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.palette import INK, PAPER, WHITE, YELLOW
from game.stage.geometry import Area, offset
from game.stage.input.widget import Widget

ROLLER_PITCH = 52


class Market:
    def __init__(
        self, tableau: Tableau, touch: Handling, open_crate: Callable[[Row], object]
    ) -> None:
        self._tableau, self._touch, self._open_crate = tableau, touch, open_crate

    def draw(self, canvas: Canvas, things: Iterable[Thing], rolled: float) -> None:
        """`rolled` is how far the belts have carried their cards, in places."""
        for belt in ROWS:
            draw_belt(canvas, layout.BELTS[belt], rolled * layout.PITCHES[belt])
            self._draw_deck(canvas, belt)
        for thing in things:
            if isinstance(thing.spot, ev.Market):
                area = thing.area.moved(rolled * layout.PITCHES[thing.spot.row], 0)
                self._draw_stack(canvas, thing._replace(area=area), thing.spot.row)
        for belt in ROWS:
            self._draw_crate(canvas, belt)

    def _draw_stack(self, canvas: Canvas, thing: Thing, belt: Row) -> None:
        cards, card = self._tableau.cards, thing.card
        for depth in reversed(range(1, min(3, thing.copies))):
            canvas.slab(thing.area.moved(4 * depth, 7 * depth), PAPER, 18, line=4, lip=0)
        if belt is Row.RECIPE:
            area = draw_recipe(canvas, self._tableau, self._touch, thing)
        else:
            area = self._touch.draw(canvas, thing, words.name(card), faces.face(cards, card))
            cost = cards.price.get(card, cards.costs.take_from_market)
            corner = (
                (area.right - 44, area.y + 26)
                if card in cards.price
                else (area.right - 26, area.y + 18)
            )
            self._draw_price(canvas, cost, corner)
        if thing.copies > 1:
            tag = Area(area.x + 8, layout.BELTS[belt].y - 10, 62, 38)
            canvas.slab(tag, YELLOW, 14, line=3, lip=0)
            canvas.text(f"×{thing.copies}", tag.centre, 30)

    def _draw_deck(self, canvas: Canvas, belt: Row) -> None:
        area, count = layout.deck(belt), len(self._tableau.now.rows[belt].deck)
        scale = area.width / faces.BACK_SIZE[0]
        if not count:
            canvas.patch(area, INK, 16 * scale, line=4, alpha=0.25)
        draw_pile(canvas, back(belt), area.centre, count, scale)
        if belt is Row.CRAFT:
            thing = Thing(choices.DECK, HIDDEN, ev.Deck(belt), area)
            if self._touch.offer(canvas, thing, _("Draw a card")) == canvas.hovered and count:
                canvas.picture(back(belt), offset(area.centre, -2, -8))
            cost = self._tableau.cards.costs.draw_from_deck
            self._draw_price(canvas, cost, (area.right - 26, area.y + 26))
        canvas.text(str(count), (area.centre[0], area.bottom - 14), 30, WHITE, outline=4)

    def _draw_price(self, canvas: Canvas, cost: int, at: tuple[float, float]) -> None:
        turn = self._tableau.now.turn
        affordable = turn.actions >= cost or turn.seat != self._tableau.host or not turn.number
        canvas.picture(marks.price(cost, affordable), at)

    def _draw_crate(self, canvas: Canvas, belt: Row) -> None:
        area, used = layout.crate(belt), self._tableau.now.rows[belt].discards
        id, scale = f"crate-{belt.name.lower()}", area.width / 156
        canvas.offer(
            Widget(id, _("Used cards"), layout.crate_target(belt), partial(self._open_crate, belt))
        )
        x, rim = area.centre[0], area.bottom - 80 * scale
        if used:
            peeking = 0.2 * area.width + 8 * (canvas.hovered == id)
            marks.draw_token(canvas, used[-1:], (x, rim - peeking), 0.4 * area.width + 34)
        canvas.picture(art("crate"), (x, area.bottom - 114 * scale), scale)
        if used:
            canvas.text(str(len(used)), (x, rim + 44 * scale), 30, WHITE, outline=4)


def draw_recipe(canvas: Canvas, tableau: Tableau, touch: Handling, thing: Thing) -> Area:
    """In the market or in a Chamber, ticked off, with what the card in question gives lit."""
    recipe, size = thing.card, thing.area[2:]
    picture = faces.face(tableau.cards, recipe, size, sources=sources(tableau, touch, thing))
    area = touch.draw(canvas, thing, words.name(recipe), picture)
    if helped := touch.helped(recipe):
        needs = tableau.cards.needs[recipe]
        for ingredient, place in zip(needs, faces.ingredient_places(len(needs), size), strict=True):
            if ingredient in helped:
                _light_up(canvas, ingredient, place.moved(*area.centre))
    return area


def sources(tableau: Tableau, touch: Handling, recipe: Thing) -> list[Source]:
    if way := touch.payment(recipe):
        machines = tableau.now.players[tableau.host].machines
        parts = payment.parts(tableau.cards, machines, way.cards, recipe.card, False)
    else:
        parts = tableau.checklist(recipe.card)
    return [part.source for part in parts]


def draw_belt(canvas: Canvas, area: Area, travelled: float = 0) -> None:
    count = int(area.width // ROLLER_PITCH)

    def paint(canvas: Canvas, angle: float = 0) -> None:
        canvas.patch(area.moved(0, 7), INK, 12, alpha=0.16)
        canvas.patch(area, "#55648f", 12)
        canvas.patch(Area(area.x + 3, area.y + 3, area.width - 6, area.height - 6), "#7a8db8", 9)
        for number in range(count):
            at = area.right - 14 - ROLLER_PITCH * number, area.centre[1]
            canvas.picture(art("roller"), at, angle=angle)

    if travelled:
        paint(canvas, -4 * travelled)
    else:
        canvas.picture(Composite(("belt", area), area.grown(10), paint), (0, 0))


def _light_up(canvas: Canvas, ingredient: Card, area: Area) -> None:
    canvas.slab(area.grown(10), marks.HELPS, area.width, line=3, lip=0)
    marks.draw_token(canvas, [ingredient], area.centre, area.width + 6)
