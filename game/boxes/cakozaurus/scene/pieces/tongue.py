"""His tongue, which unrolls to a display so that the cakes can slide up it."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.boxes.cakozaurus.pictures import art
from game.boxes.cakozaurus.scene.pieces.marks import IN_THE_AIR, Standing
from game.boxes.cakozaurus.scene.pieces.monster import MOUTH, Monster
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import Point, between, mix, offset
from game.stage.motion import Script, ease_in, ease_out, glide

ROOT = (-128, -452)
"""On his drawing."""
LINK = 34
"""The length of each picture of the chain."""


class Tongue:
    def __init__(self, monster: Monster) -> None:
        self._monster = monster
        self.reach = 0.0
        self.goal: Point = (0, 0)
        self.riders: dict[int, Sprite] = {}

    def unroll(self, goal: Point, seconds: float = 0.2) -> Script:
        self.goal = goal
        return glide(self, seconds, ease_out, reach=1)

    def roll_up(self, seconds: float = 0.16) -> Script:
        return glide(self, seconds, ease_in, reach=0)

    def ride(self, start: Point, part: float) -> Point:
        """A cake hops on to the tip, slides up, and drops into his mouth."""
        if part < 0.25:
            hop = part / 0.25
            return offset(between(start, self.goal, hop), 0, -26 * hop - 160 * hop * (1 - hop))
        if part < 0.85:
            return offset(self._point(1 - (part - 0.25) / 0.6), 0, -26)
        top = offset(self._point(0), 0, -26)
        return between(top, self._monster.point(MOUTH), (part - 0.85) / 0.15)

    def standing(self) -> Iterator[Standing]:
        if self.reach:
            yield IN_THE_AIR - 2, self._draw
        for sprite in self.riders.values():
            yield IN_THE_AIR - 1, sprite.draw

    def _point(self, part: float) -> Point:
        """It arches out of his mouth and lies down flat at its tip."""
        root, tip = self._monster.point(ROOT), self.goal
        span = tip[0] - root[0]
        bends = offset(root, 0.45 * span, -60), offset(tip, -0.5 * span, 10)
        points = [root, *bends, tip]
        while len(points) > 1:
            points = [between(a, b, part) for a, b in pairwise(points)]
        return points[0]

    def _draw(self, canvas: Canvas) -> None:
        links = max(6, math.ceil(1.25 * math.dist(self._point(0), self.goal) / LINK))
        points = [self._point(self.reach * n / links) for n in range(links + 1)]
        for layer in ("tongue-outline", "tongue-flesh"):
            for number, (a, b) in enumerate(pairwise(points)):
                angle = math.degrees(math.atan2(a[1] - b[1], b[0] - a[0]))
                width = mix(self._monster.scale, 1.1, (number / links) ** 2)
                canvas.picture(art(layer), between(a, b, 0.5), width, angle)
