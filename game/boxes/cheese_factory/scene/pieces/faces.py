"""What the cards look like. Each can be printed at any size, so that it is sharp when enlarged."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.boxes.cheese_factory import ids, words
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.payment import Source
from game.boxes.cheese_factory.pictures import art, back, row_of, tint
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.pieces import marks
from game.boxes.cheese_factory.state import Row
from game.language import _
from game.stage.drawing.canvas import Canvas, Composite, Picture
from game.stage.drawing.palette import INK, PAPER
from game.stage.geometry import Area, Point, row

BACK_SIZE = (156, 176)
INGREDIENT, CROWDED_INGREDIENT = 68, 64
_MARKS: dict[Source, Picture] = {
    Source.HAND: "common/tick",
    Source.MACHINE: art("cog"),
    Source.ORB: marks.icon(ids.ORB, 40),
    Source.MISSING: art("socket"),
}


@dataclass(frozen=True)
class _Press:
    """Prints a card at `zoom` times the numbers that it is given."""

    canvas: Canvas
    zoom: float

    def at(self, x: float, y: float) -> Point:
        return x * self.zoom, y * self.zoom

    def stock(self, size: Point, colour: str) -> None:
        area = Area.around((0, 0), *self.at(*size))
        self.canvas.slab(area, colour, 18 * self.zoom, line=4 * self.zoom, lip=5 * self.zoom)

    def patch(self, area: Area, colour: str) -> None:
        self.canvas.patch(Area(*(self.zoom * side for side in area)), colour, 13 * self.zoom)

    def picture(self, picture: Picture, x: float, y: float, scale: float = 1) -> None:
        self.canvas.picture(picture, self.at(x, y), scale * self.zoom)

    def portrait(self, card: Card, x: float, y: float, size: float) -> None:
        self.picture(art("sunburst"), x, y, 1.1 * size / marks.PICTURE_SIZE)
        marks.draw_icon(self.canvas, card, self.at(x, y), size * self.zoom)

    def token(self, card: Card, x: float, y: float, size: float) -> None:
        self.picture(marks.token(card), x, y, size / marks.TOKEN_SIZE)

    def text(self, text: str, x: float, y: float, size: float, room: Point, lines: int = 1) -> None:
        width, height = self.at(*room)
        at, size = self.at(x, y), size * self.zoom
        self.canvas.text(text, at, size, width=width, height=height, lines=lines, pitch=0.95)


def size_of(card: Card) -> Point:
    return layout.HELD if card in ids.CHEFS else layout.CARD_SIZES[row_of(card)]


def face(
    cards: Cards,
    card: Card,
    size: Point | None = None,
    zoom: float = 1,
    sources: Sequence[Source] = (),
) -> Composite:
    """As it lies in the market, unless given another `size`. `sources` ticks off a recipe."""
    shape = size or size_of(card)
    if card in cards.points:
        numbers: object = (
            cards.points[card],
            cards.needs.get(card),
            cards.box.bluff,
            cards.box.mucho,
        )
        key = "wide", words.name(card), numbers, tuple(sources)
        return _printed(key, shape, zoom, lambda press: _recipe(press, cards, card, shape, sources))
    if card in cards.price:
        numbers = cards.supplies.get(card), cards.use_costs.get(card)
        key = "wide", words.name(card), numbers, ()
        return _printed(key, shape, zoom, lambda press: _machine(press, cards, card, shape))
    return tall(card, shape, zoom)


def tall(card: Card, size: Point = layout.HELD, zoom: float = 1) -> Composite:
    """A Craft card, or a chef's power."""

    def paint(press: _Press) -> None:
        press.stock(size, tint(card))
        press.portrait(card, -20 if size[0] > 160 else 0, -22, 118)  # clear of the price
        press.text(words.name(card), 0, 59, 30, (size[0] - 14, 45), lines=2)

    return _printed(("tall", card, words.name(card)), size, zoom, paint)


def secret_back() -> Composite:
    """A recipe that lies face down in its Chamber."""

    def paint(press: _Press) -> None:
        press.stock(layout.SECRET, "#8d6ee0")
        press.picture(back(Row.RECIPE), 70, -3, 0.86)
        press.portrait(ids.CHAMBER, -70, -2, 130)

    return _printed(("secret",), layout.SECRET, 1, paint)


def ingredient_places(count: int, size: Point) -> list[Area]:
    """Around a recipe's middle. Five are staggered, since they may be no smaller."""
    y = size[1] / 2 - (78 if size[1] > 200 else 72)
    if count < 5:
        return [Area.around((x, y), INGREDIENT) for x in row(0, count, 70 if count > 3 else 82)]
    return [
        Area.around((x, y + 14 + (16 if number % 2 else -16)), CROWDED_INGREDIENT)
        for number, x in enumerate(row(0, count, 55))
    ]


def _printed(
    key: tuple[object, ...], size: Point, zoom: float, paint: Callable[[_Press], object]
) -> Composite:
    area = Area.around((0, 0), size[0] * zoom, size[1] * zoom).grown(16 * zoom)
    return Composite((*key, size, zoom), area, lambda canvas: paint(_Press(canvas, zoom)))


def _recipe(
    press: _Press, cards: Cards, recipe: Card, size: Point, sources: Sequence[Source]
) -> None:
    top, whole = -size[1] / 2, size[1] > 200
    press.stock(size, PAPER)
    press.patch(Area(-141, top + 7, 282, 134 if whole else 66), "#ebe1fd")
    if whole:
        press.portrait(recipe, -76, top + 74, 126)
        press.text(words.name(recipe), 64, top + 104, 30, (148, 60), lines=2)
    else:
        press.portrait(recipe, -106, top + 40, 66)
        press.text(words.name(recipe), 2, top + 40, 26, (150, 54), lines=2)
    coin = marks.coin(cards.points[recipe], (74 if whole else 62) * press.zoom)
    press.canvas.picture(coin, press.at(108 if whole else 112, top + (38 if whole else 40)))
    if recipe == ids.BLUFF:
        _backs(press, Row.CRAFT, cards.box.bluff.cards, _("“All milk!”"), size)
    elif recipe == ids.MUCHO:
        _backs(press, Row.MACHINE, cards.box.mucho.machines, _("Machines"), size)
    needs = cards.needs.get(recipe, ())
    for number, area in enumerate(ingredient_places(len(needs), size)):
        (x, y), staggered = area.centre, len(needs) > 4
        press.token(needs[number], x, y, area.width)
        if sources:
            side = -1 if staggered and number % 2 else 1
            press.picture(_MARKS[sources[number]], x, y + side * (47 if staggered else 51), 0.86)


def _backs(press: _Press, deck: Row, count: int, label: str, size: Point) -> None:
    y = size[1] / 2 - 72
    for x in row(0, count, min(66, 220 / count)):
        press.picture(back(deck), x, y, 0.38)
    press.text(label, 0, y + 50, 26, (260, 32))


def _machine(press: _Press, cards: Cards, machine: Card, size: Point) -> None:
    press.stock(size, tint(machine))
    press.text(words.name(machine), -38, -61, 28, (202, 44), lines=2)
    press.portrait(machine, -82, 20, 120)
    if supplies := cards.supplies.get(machine):
        press.patch(Area.around((6, 20), 30, 8), INK)
        press.patch(Area.around((6, 20), 8, 30), INK)
        press.picture(marks.token(*supplies), 82, 20, 104 / marks.TOKEN_SIZE)
    elif (cost := cards.use_costs.get(machine)) is None:
        press.text(_(words.SMALL_PRINT[machine]), 58, 20, 26, (156, 90), lines=3)
    else:
        press.text(_(words.SMALL_PRINT[machine]), 58, -8, 24, (156, 50), lines=2)
        press.text(_("Use:"), 20, 50, 24, (80, 30))
        press.canvas.picture(marks.price(cost, True, 0.9 * press.zoom), press.at(100, 50))
