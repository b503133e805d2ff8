"""What the cards look like, and the small marks that go with them."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Final

from game.boxes.cheese_factory import ids, words
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.ids import CHEFS, Card
from game.boxes.cheese_factory.payment import Source
from game.boxes.cheese_factory.pictures import art as art
from game.boxes.cheese_factory.pictures import back as back
from game.boxes.cheese_factory.pictures import picture_of as picture_of
from game.boxes.cheese_factory.pictures import row_of as row_of
from game.boxes.cheese_factory.state import Row
from game.language import _
from game.stage.drawing.canvas import Canvas, Composite, Picture
from game.stage.drawing.palette import GREEN, INK, PAPER, SAND, WHITE, WOOD
from game.stage.geometry import Area, Point, offset, row

HIDDEN: Final = "?"
"""Stands for a card that lies face down."""
TALL, WIDE = (136, 154), (252, 154)
LARGE = 2.5
"""The size of an enlarged card, at which the tall frames are drawn."""
PICTURE_SIZE = 280
GO = "#5ff05a"
"""Frames what is ready to be played."""

_SPECIALS = {ids.ORB, ids.FIRE, ids.TOKEN, ids.FOAM, *CHEFS}
MARKS = {Source.HAND: "common/tick", Source.ORB: "common/tick", Source.MACHINE: art("cog")}


def draw_icon(canvas: Canvas, card: Card, at: Point, size: float, alpha: float = 1) -> None:
    scale = size / (340 if card in CHEFS else PICTURE_SIZE)
    canvas.picture(picture_of(card), at, scale, alpha=alpha)


def draw_coin(canvas: Canvas, points: int, at: Point, size: float) -> None:
    canvas.picture(art("points"), at, size / 80)
    canvas.text(str(points), offset(at, 0, -1), size * 0.56)


def draw_count(canvas: Canvas, count: int, at: Point) -> None:
    """How many twins lie on one another."""
    if count > 1:
        canvas.text(f"×{count}", at, 28, WHITE, outline=4)


def draw_price(canvas: Canvas, cost: int, top: Point, affordable: bool) -> None:
    """A tag that hangs from `top`, with one lamp for each action."""
    canvas.picture(_price_tag(cost, affordable), top)


@cache
def _price_tag(cost: int, affordable: bool) -> Composite:
    tag = Area(-21, 0, 42, 12 + 36 * cost)

    def paint(canvas: Canvas) -> None:
        canvas.slab(tag, GREEN if affordable else SAND, 21, line=3, lip=0)
        for y in row(tag.centre[1], cost, 36):
            canvas.picture(art("lamp-on" if affordable else "lamp-off"), (0, y), 0.54)

    return Composite(("price", cost, affordable), tag.grown(12), paint)


def tall(card: Card, size: float = 1, label: str = "", points: int = 0) -> Picture:
    """Any card as it is held. `label` takes the place of its name."""
    area = Area(-73 * size, -81 * size, 146 * size, 168 * size)
    if card == HIDDEN:
        hidden = partial(Canvas.picture, picture=back(Row.CRAFT), at=(0, 0), scale=size)
        return back(Row.CRAFT) if size == 1 else Composite(("back", size), area, hidden)
    label = label or words.name(card)
    frame = "special" if card in _SPECIALS else row_of(card).name.lower()

    def paint(canvas: Canvas) -> None:
        canvas.picture(art(f"frame-{frame}"), (0, 0), size / LARGE)
        draw_icon(canvas, card, (0, -25 * size), 92 * size)
        band = 0, 46 * size
        canvas.text(label, band, 22 * size, width=126 * size, height=44 * size, lines=2, pitch=0.92)
        if points:
            draw_coin(canvas, points, (48 * size, -56 * size), 46 * size)

    return Composite(("tall", card, size, label, points), area, paint)


def ring(width: float, height: float) -> Composite:
    """To draw behind what is ready to be played. Its studs tell it from a card's own frame."""
    area = Area.around((0, 0), width, height).grown(13)

    def paint(canvas: Canvas) -> None:
        canvas.glow(area.grown(-4), 22, colour=WHITE)
        canvas.slab(area, GO, 26, line=3, lip=0)
        canvas.patch(area.grown(-13), "#e4fbd9", 14)
        rim = area.grown(-7)
        studs = [(x, y) for x in row(0, int(width // 24), 24) for y in (rim.y, rim.bottom)]
        studs += [(x, y) for y in row(0, int(height // 24), 24) for x in (rim.x, rim.right)]
        for stud in studs:
            canvas.patch(Area.around(stud, 9), INK, 5)

    return Composite(("ring", width, height), area.grown(28), paint)


def face(cards: Cards, card: Card, sources: Sequence[Source] = ()) -> Picture:
    """As it lies in the market. `sources` ticks off a recipe's ingredients."""
    if row_of(card) is Row.CRAFT:
        return tall(card)

    def paint(canvas: Canvas) -> None:
        if card in cards.points:
            _paint_recipe(canvas, cards, card, sources)
        else:
            _paint_machine(canvas, cards, card)

    numbers = cards.points.get(card), cards.needs.get(card), cards.supplies.get(card)
    key = "wide", words.name(card), numbers, cards.box.bluff, cards.box.mucho, tuple(sources)
    return Composite(key, Area(-132, -84, 268, 172), paint)


def _paint_recipe(canvas: Canvas, cards: Cards, recipe: Card, sources: Sequence[Source]) -> None:
    canvas.picture(art("wide-recipe"), (0, 0))
    draw_icon(canvas, recipe, (-80, -29), 88)
    canvas.text(words.name(recipe), (20, -26), 24, width=118, lines=2, pitch=1)
    draw_coin(canvas, cards.points[recipe], (102, -54), 54)
    if recipe == ids.BLUFF:
        _paint_backs(canvas, Row.CRAFT, cards.box.bluff.cards, _("“All milk!”"))
    elif recipe == ids.MUCHO:
        _paint_backs(canvas, Row.MACHINE, cards.box.mucho.machines, _("Machines"))
    needs = cards.needs.get(recipe, ())
    places = row(0, len(needs), min(62, 236 / max(1, len(needs))))
    sources = sources or [Source.MISSING] * len(needs)
    for x, ingredient, source in zip(places, needs, sources, strict=True):
        if source in MARKS:
            canvas.patch(Area.around((x, 41), 46, 50), "#c9f2b8", 12)
        draw_icon(canvas, ingredient, (x, 40), 52)
        if source in MARKS:
            mark = icon(ids.ORB, 46) if source is Source.ORB else MARKS[source]
            canvas.picture(mark, (x + 14, 59), 0.74)


def _paint_backs(canvas: Canvas, deck: Row, count: int, label: str) -> None:
    for x in row(-58, count, 24):
        canvas.picture(back(deck), (x, 41), 0.3)
    canvas.text(label, (58, 41), 22, width=112)


def _paint_machine(canvas: Canvas, cards: Cards, machine: Card) -> None:
    canvas.picture(art("wide-machine"), (0, 0))
    canvas.text(words.name(machine), (0, -54), 24, width=232)
    draw_icon(canvas, machine, (-60, 15), 110)
    if supplies := cards.supplies.get(machine):
        alone = len(supplies) == 1
        canvas.text(_("Gives") if alone else _("Gives one"), (58, -14), 22, width=104)
        for x, ingredient in zip(row(58, len(supplies), 52), supplies, strict=True):
            draw_icon(canvas, ingredient, (x, 28), 60 if alone else 54)
    else:
        canvas.text(_(words.SMALL_PRINT[machine]), (58, 15), 22, width=104, lines=3, pitch=1)


def draw_supply(canvas: Canvas, supplies: Sequence[Card], at: Point, size: float) -> None:
    """What a machine gives, in a bubble."""
    canvas.picture(_supply_bubble(tuple(supplies), size), at)


@cache
def _supply_bubble(supplies: tuple[Card, ...], size: float) -> Composite:
    pitch = size * 0.62
    bubble = Area.around((0, 0), size + pitch * (len(supplies) - 1), size)

    def paint(canvas: Canvas) -> None:
        canvas.slab(bubble, PAPER, size, line=3, lip=0)
        for x, ingredient in zip(row(0, len(supplies), pitch), supplies, strict=True):
            draw_icon(canvas, ingredient, (x, 0), size * 0.84)

    return Composite(("supply", supplies, size), bubble.grown(12), paint)


def bubble(chef: Card) -> Composite:
    phrase = words.name(chef)

    def paint(canvas: Canvas) -> None:
        canvas.picture(art("shout-bubble"), (0, 0))
        canvas.text(phrase, (0, -6), 124, width=680)

    return Composite(("bubble", phrase), Area(-450, -210, 900, 420), paint)


def banner(text: str) -> Composite:
    def paint(canvas: Canvas) -> None:
        canvas.picture("common/ribbon", (0, 0))
        canvas.text(text, (0, -12), 68, WHITE, width=760, outline=5)

    return Composite(("banner", text), Area(-500, -85, 1000, 170), paint)


def coin(points: int) -> Composite:
    return Composite(
        ("coin", points),
        Area.around((0, 0), 130),
        lambda canvas: draw_coin(canvas, points, (0, 0), 124),
    )


def chef_at_counter(chef: Card, mood: str = "") -> Composite:
    """A bust ends flat, so it needs something to stand behind."""

    def paint(canvas: Canvas) -> None:
        canvas.picture(art(f"chef-{chef}{mood}"), (0, 0), 1.4)
        canvas.slab(Area.around((0, 250), 520, 56), WOOD, 22)

    return Composite(("chef", chef, mood), Area(-280, -240, 560, 540), paint)


def icon(card: Card, size: float) -> Composite:
    paint = partial(draw_icon, card=card, at=(0, 0), size=size)
    return Composite(("icon", card, size), Area.around((0, 0), size), paint)
