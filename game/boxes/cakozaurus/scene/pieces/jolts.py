"""What something that is carried feels of the hand."""

import math
from collections.abc import Iterator

from game.stage.geometry import Point, between
from physics.cubes import FRAME_RATE

FOLLOWING = 24
"""The rate at which a carried thing catches up with the hand: at once, but with some weight."""
MOST_FRAMES = 30
"""Of physics, in one update."""


def towards(at: Point, goal: Point, seconds: float, rate: float = FOLLOWING) -> Point:
    return goal if math.dist(at, goal) < 0.2 else between(goal, at, math.exp(-rate * seconds))


class Jolts:
    def __init__(self, at: Point, pixels_per_mm: float) -> None:
        self._at, self._pixels_per_mm = at, pixels_per_mm
        self.velocity: Point = (0, 0)
        """In pixels a second."""
        self._owed = 0.0

    def frames(self, at: Point, seconds: float) -> Iterator[Point]:
        """For each frame of physics that is due, the acceleration in millimetres with y up."""
        self._owed += seconds * FRAME_RATE
        due = int(self._owed + 0.5)
        if due < 1:
            return
        self._owed -= due
        (x, y), self._at = self._at, at
        speed = (at[0] - x) * FRAME_RATE / due, (at[1] - y) * FRAME_RATE / due
        for _ in range(min(due, MOST_FRAMES)):
            # Smoothed, since a mouse reports in fits and starts.
            before, self.velocity = self.velocity, between(self.velocity, speed, 0.4)
            unit = FRAME_RATE / self._pixels_per_mm
            yield (self.velocity[0] - before[0]) * unit, (before[1] - self.velocity[1]) * unit
