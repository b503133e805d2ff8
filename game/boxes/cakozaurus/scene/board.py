"""The round board with its cubes, and the order tickets around it."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from game.boxes.cakozaurus.components import CAKES, DISPLAYS, Cake, Order
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.props import (
    CAKE_SIZE,
    art,
    cake_picture,
    draw_count,
    served,
    ticket,
)
from game.boxes.cakozaurus.state import Cubes
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.palette import INK
from game.stage.geometry import Area, Point, offset
from game.stage.motion import Script, Sprite, together
from physics import board as physics
from physics.cubes import Pose

CUBE_SCALE = physics.CUBE * layout.PIXELS_PER_MM / CAKE_SIZE


class Board:
    def __init__(self, kinds: Sequence[Cake]) -> None:
        self.kinds = kinds
        self.orders: list[Order | None] = [None] * DISPLAYS
        self.displays: list[Cubes] = [()] * DISPLAYS
        """What the tickets count as being there."""
        self.cubes: dict[int, Sprite] = {}
        self.spout = 0.0
        self._poses: Mapping[int, Pose] = {}

    def lay(self, poses: Mapping[int, Pose]) -> None:
        self._poses, self.cubes = poses, {}
        for cube, pose in poses.items():
            at, angle = layout.place(pose, layout.HUB)
            self.cubes[cube] = Sprite(cake_picture(self.kinds[cube]), at, CUBE_SCALE, angle)

    def glide_to(self, poses: Mapping[int, Pose]) -> Script:
        """Move the cubes that are on the board to where the physics has put them."""
        flights = []
        for cube, sprite in self.cubes.items():
            at, angle = layout.place(poses[cube], layout.HUB)
            if (distance := math.dist(at, sprite.at)) > 1:
                arc = min(70, distance / 3)
                flights.append(sprite.fly(at, 0.36, arc, angle=angle, scale=CUBE_SCALE))
        if flights:
            yield from together(*flights)
        self.lay(poses)

    def move(self, cube: int, source: int, target: int) -> Script:
        displays = list(self.displays)
        displays[source] = tuple(other for other in displays[source] if other != cube)
        displays[target] += (cube,)
        numbers = [CAKES.index(cake) for cake in self.kinds]
        self.cubes[cube] = self.cubes.pop(cube)  # last, so that it flies over the others
        yield from self.glide_to(physics.arrange(self._poses, displays, numbers))
        self.displays = displays

    def take(self, cubes: Iterable[int]) -> list[Sprite]:
        """Lift cubes off the board."""
        sprites = [self.cubes.pop(cube) for cube in cubes]
        self.displays = [tuple(c for c in display if c in self.cubes) for display in self.displays]
        return sprites

    def nearest(self, display: int, point: Point, reach: float) -> int | None:
        distances = {cube: math.dist(self.cubes[cube].at, point) for cube in self.displays[display]}
        return min(
            (c for c in distances if distances[c] < reach), key=distances.__getitem__, default=None
        )

    def ticket(self, display: int, order: Order) -> Composite:
        return ticket(display, order, served(order, self.displays[display], self.kinds))

    def draw_cubes(self, canvas: Canvas) -> None:
        stacks = Counter(sprite.at for sprite in self.cubes.values())
        tops = {sprite.at: sprite for sprite in self.cubes.values()}
        for at, sprite in tops.items():
            canvas.picture(art("cake-shadow"), offset(at, 2, 6), sprite.scale, round(sprite.angle))
        for at, sprite in tops.items():
            for depth in reversed(range(1, min(3, stacks[at]))):
                canvas.picture(sprite.picture, offset(at, 0, 6 * depth), sprite.scale)
            sprite.draw(canvas)
        for at, count in stacks.items():
            if count > 1:
                draw_count(canvas, count, offset(at, 20, -20))
        canvas.picture(art("spout"), layout.HUB, angle=round(math.degrees(self.spout) / 6) * 6)

    def draw_tickets(self, canvas: Canvas) -> None:
        for display, order in enumerate(self.orders):
            at = layout.TICKETS[display]
            if order:
                canvas.picture(self.ticket(display, order), at)
            else:
                canvas.patch(Area.around(at, *layout.TICKET_SIZE), INK, 16, alpha=0.1)
                canvas.picture(art(f"sign-{display}"), at, alpha=0.8)


def draw_display_glow(canvas: Canvas, display: int, alpha: float = 1) -> None:
    canvas.picture(art(f"display-glow-{display}"), layout.HUB, alpha=alpha)
