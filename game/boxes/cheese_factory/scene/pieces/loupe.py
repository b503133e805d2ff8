"""A card that is pointed at, enlarged and with its rule. It leaves the other recipes in view."""

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import ids, words
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.pieces import faces, marks
from game.boxes.cheese_factory.scene.pieces.handling import Handling
from game.boxes.cheese_factory.scene.pieces.market import sources
from game.boxes.cheese_factory.scene.tableau import HIDDEN, Tableau
from game.boxes.cheese_factory.scene.things import Thing
from game.boxes.cheese_factory.state import Row
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import PAPER
from game.stage.geometry import Area, between, mix
from game.stage.motion import ease_out, progress

ZOOM, NOTE = 1.35, (560, 212)
_MARKET = Area(10, 8, 1362, 944)


class Loupe:
    def __init__(self, tableau: Tableau, touch: Handling) -> None:
        self._tableau, self._touch = tableau, touch
        self._shown, self._age = "", 0.0

    @property
    def busy(self) -> bool:
        return bool(self._shown) and self._age < 1

    def update(self, seconds: float) -> None:
        thing = self._touch.enlarged
        id = thing.id if thing else ""
        self._shown, self._age = id, self._age + seconds if id == self._shown else 0

    def draw(self, canvas: Canvas) -> None:
        if (thing := self._touch.enlarged) is None or thing.card == HIDDEN:
            return
        cards, card = self._tableau.cards, self._card_of(thing)
        size = layout.HELD if isinstance(thing.spot, ev.Hand) else faces.size_of(card)
        area = self._place(thing, size[0] * ZOOM, size[1] * ZOOM)
        grown = ease_out(progress(self._age, 0, 0.15))
        to_make = card in cards.needs and isinstance(thing.spot, ev.Market | ev.Chamber)
        ticks = sources(self._tableau, self._touch, thing) if to_make else ()
        # A recipe in the market says it all, and a note would hide the cards that light up for it.
        if card not in cards.ingredients and not (to_make and isinstance(thing.spot, ev.Market)):
            self._draw_note(canvas, card, area, grown)
        if grown == 1 and (ring := self._touch.ring(thing)) and isinstance(thing.spot, ev.Market):
            marks.draw_ring(canvas, area, ring)
        at, scale = between(thing.area.centre, area.centre, grown), mix(1 / ZOOM, 1, grown)
        canvas.picture(faces.face(cards, card, size, ZOOM, ticks), at, scale)
        if grown == 1 and isinstance(thing.spot, ev.Market) and thing.spot.row is not Row.RECIPE:
            cost = cards.price.get(card, cards.costs.take_from_market)
            inset = 60 if card in cards.price else 36
            canvas.picture(
                marks.price(cost, True, ZOOM), (area.right - inset, area.y + 0.58 * inset)
            )
        elif grown == 1 and card == ids.FIRE and isinstance(thing.spot, ev.Hand):
            price = marks.price(cards.costs.cheese_fire, True, ZOOM)
            canvas.picture(price, (area.right - 36, area.y + 21))

    def _card_of(self, thing: Thing) -> ids.Card:
        """A Chamber is enlarged as its recipe, if that may be seen."""
        if thing.card == ids.CHAMBER and isinstance(thing.spot, ev.Factory):
            recipe = self._tableau.secrets(thing.spot.seat)[thing.spot.chamber]
            return recipe if recipe and recipe != HIDDEN else thing.card
        return thing.card

    def _place(self, thing: Thing, width: float, height: float) -> Area:
        area = Area.around(thing.area.centre, width, height)
        if thing.step == "chef":
            area = area._replace(y=layout.CHEF.y - height - 20)
        among_recipes = isinstance(thing.spot, ev.Market) and thing.spot.row is Row.RECIPE
        top = _MARKET.y if among_recipes else layout.BELOW_RECIPES.y - 8
        x = max(_MARKET.x, min(area.x, _MARKET.right - width))
        return Area(x, max(top, min(area.y, _MARKET.bottom - height)), width, height)

    def _draw_note(self, canvas: Canvas, card: ids.Card, beside: Area, alpha: float) -> None:
        cards, (width, height) = self._tableau.cards, NOTE
        if card in cards.needs or card in cards.supplies:
            height = 116
        to_the_right = beside.right + width + 20 < _MARKET.right
        x = beside.right + 10 if to_the_right else beside.x - width - 10
        y = max(layout.BELOW_RECIPES.y, min(beside.centre[1] - height / 2, layout.BENCH.y - height))
        note = Area(x, y, width, height)
        canvas.slab(note, PAPER, 22, line=4, lip=4, alpha=alpha)
        rule = words.rule(cards, card, len(self._tableau.now.players))
        width, height = width - 36, height - 22
        canvas.text(
            rule,
            note.centre,
            30,
            face="bold",
            width=width,
            height=height,
            lines=7,
            pitch=1.05,
            alpha=alpha,
        )
