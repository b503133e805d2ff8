"""Tokens, coins, prices and the other small marks, which look the same wherever they stand."""

from collections.abc import Sequence
from functools import cache, partial

from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.pictures import art, picture_of, tint
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.palette import INK, PAPER, WHITE
from game.stage.geometry import Area, Point, offset

PICTURE_SIZE, TOKEN_SIZE = 280, 128
GO = "#5fe05a"
"""Frames what is ready to be played, and where it can go."""
HELPS = "#ffd21f"


def draw_icon(canvas: Canvas, card: Card, at: Point, size: float, alpha: float = 1) -> None:
    canvas.picture(picture_of(card), at, size / PICTURE_SIZE, alpha=alpha)


def icon(card: Card, size: float) -> Composite:
    paint = partial(draw_icon, card=card, at=(0, 0), size=size)
    return Composite(("icon", card, size), Area.around((0, 0), size), paint)


@cache
def token(*cards: Card) -> Composite:
    """A disc with one card's picture, or halves for a choice of two. `TOKEN_SIZE` across."""
    disc = Area.around((0, 0), TOKEN_SIZE)

    def paint(canvas: Canvas) -> None:
        sides = (0,) if len(cards) == 1 else (-1, 1)
        for side, card in zip(sides, cards, strict=True):
            with canvas.clipped(disc.grown(16).moved(80 * side, 0)):
                canvas.patch(disc.grown(-2), tint(card), TOKEN_SIZE)
        canvas.patch(disc, INK, TOKEN_SIZE, line=6)
        for side, card in zip(sides, cards, strict=True):
            draw_icon(canvas, card, (27 * side, 8 * side), 82 if side else 112)

    return Composite(("token", cards), disc.grown(6), paint)


def draw_token(canvas: Canvas, cards: Sequence[Card], at: Point, size: float) -> None:
    canvas.picture(token(*cards), at, size / TOKEN_SIZE)


def draw_coin(canvas: Canvas, points: int, at: Point, size: float) -> None:
    canvas.picture(art("points"), at, size / 80)
    canvas.text(str(points), offset(at, 0, -size / 24), size * 0.56)


def coin(points: int, size: float) -> Composite:
    paint = partial(draw_coin, points=points, at=(0, 0), size=size)
    return Composite(("coin", points, size), Area.around((0, 0), size + 6), paint)


def draw_count(canvas: Canvas, count: int, at: Point) -> None:
    """How many twins lie on one another."""
    if count > 1:
        canvas.text(f"×{count}", at, 30, WHITE, outline=4)


@cache
def price(cost: int, affordable: bool = True, size: float = 1) -> Composite:
    """So many actions. One that is out of reach is pale."""
    pill = Area.around((0, 0), 78 * size, 44 * size)

    def paint(canvas: Canvas) -> None:
        canvas.patch(pill.grown(2), PAPER, pill.height)
        canvas.patch(pill, INK if affordable else "#7b6c80", pill.height)
        canvas.picture(art("wrench"), (-15 * size, 0), 0.48 * size, alpha=1 if affordable else 0.4)
        canvas.text(str(cost), (18 * size, -size), 32 * size, WHITE)

    return Composite(("price", cost, affordable, size), pill.grown(4), paint)


def draw_ring(canvas: Canvas, area: Area, colour: str = GO, radius: float = 24) -> None:
    """To draw behind a thing. Its ink edge tells it from a shadow without its colour."""
    canvas.patch(area.grown(11), INK, radius + 8)
    canvas.patch(area.grown(8), colour, radius + 5)


def banner(text: str) -> Composite:
    def paint(canvas: Canvas) -> None:
        canvas.picture("common/ribbon", (0, 0))
        canvas.text(text, (0, -12), 68, WHITE, width=760, outline=5)

    return Composite(("banner", text), Area(-500, -85, 1000, 170), paint)
