"""A challenge's secret door in the labyrinth, and the tunnel behind it."""

import math
from dataclasses import dataclass

from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Point, between

FOOTPRINT_GAP = 26


@dataclass
class ShortCut:
    door: Point
    exit: Point
    shut: float
    """From 0 to 1, as the paper seals it."""

    def draw(self, canvas: Canvas) -> None:
        steps = max(2, round(math.dist(self.door, self.exit) / FOOTPRINT_GAP))
        (x, y), (to_x, to_y) = self.door, self.exit
        heading = math.degrees(math.atan2(y - to_y, to_x - x))
        for step in range(1, steps):
            at = between(self.door, self.exit, step / steps)
            canvas.picture("mummy/tunnel-arrow", at, 1, heading, 1 - self.shut)
        canvas.picture("mummy/tunnel-exit", self.exit)
        canvas.picture("mummy/secret-door", self.door)
        canvas.picture("mummy/secret-door-sealed", self.door, 2 - self.shut, alpha=self.shut)
