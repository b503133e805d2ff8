"""The robbers' dice, in their basin below the labyrinth."""

from collections.abc import Callable, Sequence

from game.pieces.dice import Die, Face
from game.pieces.effects import cosmetic
from game.stage.canvas import Canvas
from game.stage.geometry import Area, Point, between, mix, row
from game.stage.motion import Script, hump, staggered, together, tween
from game.stage.palette import ORANGE, PAPER, YELLOW

AREA = Area(798, 826, 324, 122)
_HAND: Point = (760, 910)
"""Where a throw starts."""


def faces_for(steps: Sequence[int]) -> list[Face]:
    """The more steps, the hotter the colour."""
    return [Face(pips, (PAPER, YELLOW, ORANGE)[min(pips, 2)]) for pips in steps]


def toss(die: Die, to: Point, seconds: float, size: float | None = None) -> Script:
    start, first_size = die.at, die.size

    def step(part: float) -> None:
        die.at, die.height = between(start, to, part), 200 * seconds * hump(part)
        die.size = mix(first_size, size or first_size, part)

    return tween(seconds, step)


class Pit:
    def __init__(self, steps: Sequence[int], count: int) -> None:
        self.dice: list[Die] = []
        self._steps = steps
        self._pitch = 282 / count

    def show(self, steps: Sequence[int]) -> None:
        faces, size = faces_for(self._steps), 0.74 * self._pitch
        self.dice = [
            Die(faces, at, size, self._steps.index(shown))
            for shown, at in zip(steps, self._places(len(steps)), strict=True)
        ]

    def pick_up(self) -> Script:
        return together(*(toss(die, _HAND, 0.25) for die in self.dice))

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

    def _places(self, count: int) -> list[Point]:
        x, y = AREA.centre
        return [(left, y - 6) for left in row(x, count, self._pitch)]
