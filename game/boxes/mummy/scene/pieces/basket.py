"""The basket that holds what is at stake, and the rug that it is tipped out on."""

import math
from functools import partial

from game.boxes.mummy.components import Paper
from game.boxes.mummy.scene.layout import RUG
from game.boxes.mummy.scene.pieces.robbers import RobberFigure
from game.boxes.mummy.state import Place
from game.stage.drawing.canvas import Canvas, Composite, Picture
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import Area, Point, between, offset, row

HEAPED_SCALE = 0.8
_HEAP = ((0, -4), (-48, 0), (48, 0), (-24, -38), (26, -40), (-50, -62), (50, -64), (0, -76))
_PITCH = 106
_LONGEST_TUG = 56


def _paint_double(picture: str, canvas: Canvas) -> None:
    canvas.picture(picture, (-16, -15), 0.76, 9)
    canvas.picture(picture, (13, 13), 0.76, -7)


def rolls_of(card: Paper) -> Picture:
    """What a card is worth, as one thing to pick up."""
    roll = f"mummy/roll-{card.colour}"
    if card.rolls == 1:
        return roll
    return Composite(("two rolls", roll), Area.around((0, 0), 140), partial(_paint_double, roll))


class Basket:
    def __init__(self, at: Point) -> None:
        self.at = at
        self.rolls: dict[Place, Sprite] = {}
        self.cards: list[Paper] = []
        self.greed = 0.0
        """From 0 to 1: how far a robber has crept out."""

    def spot(self, number: int) -> Point:
        layer, index = divmod(number, len(_HEAP))
        right, down = _HEAP[index]
        return offset(self.at, right + 7 * layer * (-1) ** index, down - 30 - 9 * layer)

    def heap(self, place: Place, card: Paper) -> Sprite:
        number = len(self.rolls)
        self.cards.append(card)
        tilt = 12 * math.sin(2.4 * number + 1)
        self.rolls[place] = Sprite(rolls_of(card), self.spot(number), HEAPED_SCALE, tilt)
        return self.rolls[place]

    def tug(self, towards: Point) -> None:
        """The rolls strain after a hand that drags."""
        part = _LONGEST_TUG / max(_LONGEST_TUG, math.dist(self.at, towards))
        right, up = between((0, 0), offset(towards, -self.at[0], -self.at[1]), part)
        for number, roll in enumerate(self.rolls.values()):
            roll.at = offset(self.spot(number), right / 2, min(0, up))

    def let_go(self) -> None:
        self.tug(self.at)

    def tip_out(self) -> dict[Place, Sprite]:
        rolls, self.rolls, self.cards = self.rolls, {}, []
        return rolls

    def draw(self, canvas: Canvas, sunk: float = 0, ticked: bool = False) -> None:
        with canvas.shifted(0, sunk):
            canvas.picture("mummy/basket-back", self.at)
            for roll in sorted(self.rolls.values(), key=lambda roll: roll.at[1]):
                roll.draw(canvas)
            canvas.picture("mummy/basket-front", self.at)
            if ticked:
                canvas.picture("mummy/basket-tick", offset(self.at, 0, 34))

    def draw_thief(self, canvas: Canvas, seconds: float) -> None:
        """He rises from behind the dice's tray. He knows only how full the basket is."""
        if self.greed:
            x, y = offset(self.at, 150, -78)
            feet = x + 26, y + 40 + 120 * (1 - self.greed) ** 2
            with canvas.clipped(Area(x - 200, y - 140, 340, 144)):
                RobberFigure("stout", feet, 0.5, facing=-1).draw(canvas, seconds)
                canvas.picture("mummy/paw", offset(feet, -16, -62))


def draw_rug(canvas: Canvas, area: Area) -> None:
    """As wide as `RUG`, and of any height."""
    x, middle = area.centre
    for y in row(middle, int(area.height / 81), 81):
        canvas.picture("mummy/tassels", (area.right - 2, y))
        canvas.picture("mummy/tassels", (area.x + 2, y), mirror=True)
    canvas.slab(area, "#ffe9bd", 14, lip=5)
    for y in row(middle - 3, int((area.height - 50) / _PITCH), _PITCH):
        canvas.picture("mummy/rug-weave", (x, y))
    for y in (area.y + 14, area.bottom - 19):
        canvas.picture("mummy/rug-border", (x, y))


class Rug:
    """It covers the dice, which must wait until it is empty."""

    def __init__(self, count: int) -> None:
        self.rolls: dict[Place, Sprite] = {}
        self.unrolled = 0.0
        self._columns = 4 if count <= 4 else 5 if count <= 20 else 6
        self._count, self._rows = count, math.ceil(count / self._columns)
        self.pitch = _PITCH * 5 / self._columns
        self.scale = min(1.05, self.pitch / 112)
        """Of the rolls on it."""
        higher = self.pitch * (self._rows - 1)
        self.area = Area(RUG.x, RUG.y - higher, RUG.width, RUG.height + higher)

    def spot(self, number: int) -> Point:
        longest = math.ceil(self._count / self._rows)
        line, column = divmod(number, longest)
        across = min(longest, self._count - line * longest)
        x, y = self.area.centre
        return row(x, across, self.pitch)[column], row(y - 3, self._rows, self.pitch)[line]

    def draw(self, canvas: Canvas) -> None:
        area = self.area
        whole = area.grown(24)
        with canvas.clipped(whole._replace(width=whole.width * self.unrolled)):
            draw_rug(canvas, area)
        if 0 < self.unrolled < 1:
            x = whole.x + whole.width * self.unrolled
            canvas.slab(Area(x - 16, area.y - 4, 32, area.height + 8), "#f0566f", 16)
