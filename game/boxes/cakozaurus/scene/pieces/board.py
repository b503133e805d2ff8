"""The cakes that lie in the displays."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from game.boxes.cakozaurus.components import CAKES, DISPLAYS, Cake
from game.boxes.cakozaurus.pictures import art, block, sign
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.pieces.marks import IN_THE_AIR, Standing, draw_count
from game.boxes.cakozaurus.state import Cubes
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import Point, offset
from game.stage.motion import Script, together
from physics import board as physics
from physics.cubes import Pose

STACK_STEP = 13


def paint_board(canvas: Canvas) -> None:
    canvas.picture(art("board"), layout.HUB)


def draw_signs(canvas: Canvas) -> None:
    for display in range(DISPLAYS):
        canvas.picture(sign(display), layout.sign_of(display))


class Board:
    def __init__(self, kinds: Sequence[Cake]) -> None:
        self.kinds = kinds
        self.displays: list[Cubes] = [()] * DISPLAYS
        """What the tickets count as being there."""
        self.cakes: dict[int, Sprite] = {}
        self.lifted: set[int] = set()
        self._poses: Mapping[int, Pose] = {}

    def lay(self, poses: Mapping[int, Pose]) -> None:
        self._poses, self.cakes, self.lifted = poses, {}, set()
        for cube, pose in poses.items():
            self.cakes[cube] = Sprite(self._picture(cube, pose), layout.cake_at(pose))

    def count_in(self, cube: int) -> None:
        """A cake that is being poured has reached its display."""
        self.displays[physics.display_at(*self._poses[cube][:2])] += (cube,)

    def home_of(self, cube: int) -> Point:
        return layout.cake_at(self._poses[cube])

    def glide_to(self, poses: Mapping[int, Pose]) -> Script:
        """Move the cakes that are on the board to where the physics has put them."""
        flights = []
        for cube, sprite in self.cakes.items():
            at = layout.cake_at(poses[cube])
            if (distance := math.dist(at, sprite.at)) > 1:
                self.lifted.add(cube)
                sprite.picture = self._picture(cube, poses[cube])
                seconds = min(0.36, 0.15 + distance / 1200)
                flights.append(sprite.fly(at, seconds, min(80, distance / 3), scale=1, angle=0))
        if flights:
            yield from together(*flights)
        self.lay({cube: poses[cube] for cube in self.cakes})

    def move(self, cube: int, source: int, target: int) -> Script:
        displays = list(self.displays)
        displays[source] = tuple(other for other in displays[source] if other != cube)
        displays[target] += (cube,)
        numbers = [CAKES.index(cake) for cake in self.kinds]
        yield from self.glide_to(physics.arrange(self._poses, displays, numbers))
        self.displays = displays

    def take(self, cubes: Iterable[int]) -> list[Sprite]:
        """Lift cakes off the board."""
        sprites = [self.cakes.pop(cube) for cube in cubes]
        self.displays = [tuple(c for c in display if c in self.cakes) for display in self.displays]
        return sprites

    def nearest(self, point: Point, reach: float) -> int | None:
        """Of a stack, the cake on top."""
        distances = {c: math.dist(s.at, point) for c, s in reversed(self.cakes.items())}
        near = [cube for cube, distance in distances.items() if distance < reach]
        return min(near, key=distances.__getitem__, default=None)

    def standing(self) -> Iterator[Standing]:
        lying = [sprite for cube, sprite in self.cakes.items() if cube not in self.lifted]
        counts = Counter(sprite.at for sprite in lying)
        for at, sprite in {sprite.at: sprite for sprite in lying}.items():
            ground = at[1] + layout.CAKE_MIDDLE
            yield 0, partial(_draw_shadow, at)
            yield ground, partial(_draw_stack, sprite, counts[at])
            if counts[at] > 1:
                badge = offset(at, math.copysign(30, at[0] - layout.HUB[0]), -26)
                yield (
                    max(ground, layout.HUB[1]) + 60,
                    partial(draw_count, count=counts[at], at=badge),
                )
        for cube in self.lifted & self.cakes.keys():
            yield IN_THE_AIR, self.cakes[cube].draw

    def _picture(self, cube: int, pose: Pose) -> str:
        return block(self.kinds[cube], math.degrees(pose[2]))


def _draw_shadow(at: Point, canvas: Canvas) -> None:
    canvas.picture(art("cake-shadow"), offset(at, 4, 20))


def _draw_stack(sprite: Sprite, count: int, canvas: Canvas) -> None:
    sprite.draw(canvas)
    if count > 1:
        canvas.picture(sprite.picture, offset(sprite.at, 0, -STACK_STEP))
