"""The cut-away tower, the scoop that feeds it, and the bag."""

from collections.abc import Mapping, Sequence

from pygame import Vector2

from game.boxes.cakozaurus.components import Cake
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.props import CAKE_SIZE, art, cake_picture
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Point, offset
from game.stage.motion import Script, Sprite, glide
from physics import dispenser as physics
from physics.cubes import Pose

CUBE_SCALE = physics.CUBE * layout.PIXELS_PER_MM / CAKE_SIZE
LIP, _ = layout.place((*physics.SCOOP_LIP, 0), layout.TOWER)
IN_BAG = offset(layout.BAG, -26, -108)
RESTING_ANGLE, RESTING_SCALE, POURING_ANGLE = 62, 0.66, 32
HEAP = ((34, -4), (70, -2), (104, -5), (52, -32), (88, -33), (20, -34), (70, -61), (36, -62))
"""Where cubes show in the scoop, from its lip."""


class Dispenser:
    def __init__(self, kinds: Sequence[Cake]) -> None:
        self._kinds = kinds
        self.bag = 0
        self.load: list[int] = []
        """The cubes in the scoop; the first leaves first."""
        self.tower: Mapping[int, Pose] = {}
        self.scoop = Sprite(art("scoop"), IN_BAG, RESTING_SCALE, RESTING_ANGLE)

    def raise_scoop(self) -> Script:
        if self.scoop.at != LIP:
            yield from self.scoop.fly(LIP, 0.45, 50, scale=1, angle=0)

    def tip_scoop(self) -> Script:
        return glide(self.scoop, 0.2, angle=POURING_ANGLE)

    def put_scoop_away(self) -> Script:
        return self.scoop.fly(IN_BAG, 0.45, -30, scale=RESTING_SCALE, angle=RESTING_ANGLE)

    def heap_spot(self, number: int) -> Point:
        arm = Vector2(HEAP[number % len(HEAP)]).rotate(-self.scoop.angle) * self.scoop.scale
        return offset(self.scoop.at, arm.x, arm.y)

    def draw(self, canvas: Canvas, bag_taken: float) -> None:
        """`bag_taken` is how far the bag has gone to whoever is scooping."""
        for cube, pose in self.tower.items():
            at, angle = layout.place(pose, layout.TOWER)
            canvas.picture(cake_picture(self._kinds[cube]), at, CUBE_SCALE, angle)
        canvas.picture(art("dispenser-front"), layout.TOWER)
        if bag_taken >= 1:
            return
        with canvas.shifted(bag_taken * (layout.PANEL.centre[0] - layout.BAG[0]), 0):
            if self.scoop.at == IN_BAG:
                self.scoop.draw(canvas)
            canvas.picture(art("bag"), layout.BAG)
            canvas.text(str(self.bag), offset(layout.BAG, 0, -63), 46)

    def draw_raised_scoop(self, canvas: Canvas) -> None:
        if self.scoop.at == IN_BAG:
            return
        angle, scale = round(self.scoop.angle / 3) * 3, CUBE_SCALE * self.scoop.scale
        for number, cube in enumerate(reversed(self.load[: len(HEAP)])):
            picture = cake_picture(self._kinds[cube])
            canvas.picture(picture, self.heap_spot(number), scale, angle + 9 * (number % 3 - 1))
        self.scoop.draw(canvas)
