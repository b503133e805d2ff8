"""The robbers' dice, in their basin below the labyrinth."""

from collections.abc import Callable, Sequence
from itertools import count

from game.pieces.dice import Die, Face
from game.pieces.effects import cosmetic
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import ORANGE, YELLOW
from game.stage.geometry import Area, Point, between, mix, polar, row
from game.stage.motion import Script, hump, staggered, together, tween

AREA = Area(798, 826, 324, 122)
_HAND: Point = (760, 910)
"""Where a throw starts."""
_MOON = (
    *(polar((0, 0), 0.56, degrees) for degrees in range(90, 361, 15)),
    *(polar((0.33, -0.33), 0.4, degrees) for degrees in range(285, 150, -15)),
)
_DOZE = Face(0, "#7f8fe8", _MOON)


def faces_for(steps: Sequence[int]) -> list[Face]:
    """On a moon the robbers doze; otherwise, the more steps, the hotter the colour."""
    return [Face(pips, ORANGE if pips > 1 else YELLOW) if pips else _DOZE for pips in steps]


def toss(die: Die, to: Point, seconds: float, size: float | None = None) -> Script:
    start, first_size = die.at, die.size

    def step(part: float) -> None:
        die.at, die.height = between(start, to, part), 200 * seconds * hump(part)
        die.size = mix(first_size, size or first_size, part)

    return tween(seconds, step)


class Pit:
    def __init__(self, steps: Sequence[int], dice: int) -> None:
        self.dice: list[Die] = []
        self._steps = steps
        self._pitch = 282 / dice

    def show(self, steps: Sequence[int]) -> None:
        faces, size = faces_for(self._steps), 0.7 * self._pitch
        self.dice = [
            Die(faces, at, size, self._steps.index(shown))
            for shown, at in zip(steps, self._places(len(steps)), strict=True)
        ]

    def pick_up(self) -> Script:
        spots = (polar(_HAND, 26, 30 + 130 * number) for number in count())
        return together(*(toss(die, at, 0.25) for die, at in zip(self.dice, spots, strict=False)))

    def roll(self, steps: Sequence[int], on_bounce: Callable[[float], object]) -> Script:
        rolls = []
        for die, shown, at in zip(self.dice, steps, self._places(len(steps)), strict=True):
            face = cosmetic.choice([n for n, pips in enumerate(self._steps) if pips == shown])
            rolls.append(die.roll(face, at, on_bounce))
        return staggered(reversed(rolls), 0.09)

    def close_ranks(self) -> Script:
        places = zip(self.dice, self._places(len(self.dice)), strict=True)
        return together(*(toss(die, at, 0.25) for die, at in places))

    def draw(self, canvas: Canvas) -> None:
        for die in self.dice:
            die.draw(canvas)

    def _places(self, dice: int) -> list[Point]:
        x, y = AREA.centre
        return [(left, y - 6) for left in row(x, dice, self._pitch)]
