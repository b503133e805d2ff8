"""The funnel, the glass tower and the spout under it, with the cakes on their way through."""

import math
from collections.abc import Iterator, Mapping, Sequence

from game.boxes.cakozaurus.components import Cake
from game.boxes.cakozaurus.pictures import art, block
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.pieces.jolts import towards
from game.boxes.cakozaurus.scene.pieces.marks import IN_THE_AIR, Standing
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import Point, offset
from physics.cubes import Pose
from physics.tower import EXIT, SCOOP_LIP, WALL

TUMBLING_SCALE = 0.95
ABOVE_FUNNEL = layout.in_tower(SCOOP_LIP)
RIGHTING = 0.68
"""The share of its tilt that a cake keeps each frame, once it is down."""


def in_bunch(at: Point, number: int) -> Point:
    """Where a cake is in a handful. The first is in the middle, and lowest."""
    layer, place = divmod(number, 5)
    side = (0, -1, 1, -2, 2)[place]
    return offset(at, 54 * side + 20 * (layer % 2), -10 * abs(side) - 80 * (1 - 0.6**layer))


class Dispenser:
    def __init__(self, kinds: Sequence[Cake]) -> None:
        self._kinds = kinds
        self.spout = 0.0
        self.waiting: dict[int, Sprite] = {}
        """An emptied display's cakes, held over the funnel. The first falls first."""
        self.falling: dict[int, Sprite] = {}
        self._tilts: dict[int, float] = {}

    def show(self, poses: Mapping[int, Pose]) -> None:
        self._tilts = {cube: RIGHTING * tilt for cube, tilt in self._tilts.items()}
        self.falling = {}
        for cube, pose in poses.items():
            self.waiting.pop(cube, None)
            if pose[1] > EXIT:
                self._tilts[cube] = math.remainder(math.degrees(pose[2]), 360)
            at, picture = layout.in_tower(pose), block(self._kinds[cube])
            self.falling[cube] = Sprite(picture, at, TUMBLING_SCALE, self.tilt_of(cube))

    def tilt_of(self, cube: int) -> float:
        tilt = self._tilts.get(cube, 0)
        return tilt if abs(tilt) > 0.5 else 0

    def over_the_rim(self) -> list[Sprite]:
        """The cakes that may still be in the scoop."""
        rim = layout.in_tower(WALL[0])[1]
        return [sprite for sprite in self.falling.values() if sprite.at[1] < rim]

    def update(self, seconds: float) -> None:
        for number, sprite in enumerate(self.waiting.values()):
            sprite.at = towards(sprite.at, in_bunch(ABOVE_FUNNEL, number), seconds, 30)

    def standing(self) -> Iterator[Standing]:
        yield 1, self._draw_spout
        yield layout.HUB[1] - 26, lambda canvas: canvas.picture(art("dispenser-back"), layout.TOWER)
        for sprite in self.falling.values():
            yield layout.HUB[1], sprite.draw
        yield (
            layout.HUB[1] + 40,
            lambda canvas: canvas.picture(art("dispenser-front"), layout.TOWER),
        )
        for sprite in reversed(self.waiting.values()):
            yield IN_THE_AIR, sprite.draw

    def _draw_spout(self, canvas: Canvas) -> None:
        along, across = math.cos(self.spout), math.sin(self.spout)
        length = math.hypot(along, layout.DEPTH * across)
        angle = math.degrees(math.atan2(layout.DEPTH * across, along))
        squash = length, layout.DEPTH / length
        canvas.picture(art("spout"), offset(layout.HUB, 0, -4), angle=angle, squash=squash)
