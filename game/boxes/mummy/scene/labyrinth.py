"""The corridor to the golden mask, and the robbers on their way along it."""

import math
from bisect import bisect_left
from itertools import accumulate, pairwise

from game.boxes.mummy.scene.robbers import Robbers
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Point, between, mix, offset, polar
from game.stage.motion import Script, Sprite, glide, tween

NEAR = 5
"""The last spaces before the mask look dangerous, and worry the friends."""
MASK: Point = (980, 726)
PAWN_SCALE = 0.4


def _bend(centre: Point, radius: float, direction: int) -> list[Point]:
    return [polar(centre, radius, 90 - direction * degrees) for degrees in range(0, 181, 15)]


_CORRIDOR: list[Point] = [
    (734, 372),
    *_bend((1160, 416), 44, 1),
    *_bend((762, 504), 44, -1),
    *_bend((1160, 592), 44, 1),
    *_bend((772, 690), 54, -1),
    (966, 744),
]
"""As drawn in tomb.svg."""
_DISTANCES = [0, *accumulate(math.dist(*pair) for pair in pairwise(_CORRIDOR))]


def _along(share: float) -> tuple[Point, int]:
    """A point of the corridor, and whether it leads right (1) or left (-1) there."""
    distance = share * _DISTANCES[-1]
    end = max(1, bisect_left(_DISTANCES, distance))
    part = (distance - _DISTANCES[end - 1]) / (_DISTANCES[end] - _DISTANCES[end - 1])
    start, goal = _CORRIDOR[end - 1 : end + 1]
    return offset(between(start, goal, part), 0, 5), 1 if goal[0] > start[0] else -1


class Labyrinth:
    def __init__(self, mask_space: int) -> None:
        self.robbers = Robbers(_CORRIDOR[0], PAWN_SCALE)
        self.mask = Sprite("mummy/mask", MASK, 0.54)
        self._mask_space = mask_space
        self._stones = [_along(space / mask_space)[0] for space in range(1, mask_space)]
        self._space = 0.0
        self.stand_at(0)

    @property
    def robbers_are_near(self) -> bool:
        return self._space >= self._mask_space - NEAR

    def stand_at(self, space: float) -> None:
        self._space = self.robbers.stride = space
        at, self.robbers.facing = _along(min(1, space / self._mask_space))
        self.robbers.at = offset(at, 0, 8)

    def walk_to(self, space: int, seconds: float) -> Script:
        start = self._space
        return tween(seconds, lambda part: self.stand_at(mix(start, space, part)))

    def leave(self) -> Script:
        """Run all the way back, and out of the door."""
        start = self._space

        def step(part: float) -> None:
            self.stand_at(start * (1 - part))
            self.robbers.facing *= -1

        yield from tween(0.8 + 0.05 * start, step)
        yield from glide(self.robbers, 0.25, scale=0)

    def _draw_stones(self, canvas: Canvas) -> None:
        for space, at in enumerate(self._stones, start=1):
            near = "-near" if space >= self._mask_space - NEAR else ""
            canvas.picture(f"mummy/stone{'-trodden' if space <= self._space else near}", at)

    def draw(self, canvas: Canvas, seconds: float) -> None:
        self._draw_stones(canvas)
        if not self.robbers.has_mask:
            self.mask.draw(canvas)
        lantern = offset(self.robbers.at, 0, -130 * self.robbers.scale)
        canvas.picture("mummy/glow", lantern, 1.9 * self.robbers.scale)
        self.robbers.draw(canvas, seconds)
