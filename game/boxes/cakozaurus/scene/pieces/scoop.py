"""The bag, and the scoop with the cakes that jostle in it."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

from game.boxes.cakozaurus.components import Cake
from game.boxes.cakozaurus.pictures import art, block
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.pieces.dispenser import TUMBLING_SCALE
from game.boxes.cakozaurus.scene.pieces.jolts import Jolts, towards
from game.boxes.cakozaurus.scene.pieces.marks import IN_THE_AIR, Standing
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import Area, Point, between, mix, offset, polar
from game.stage.motion import Script, bounce, ease_out, hump, progress, tween
from physics.cubes import Impact, Pose
from physics.scoop import HEAP, Scoopful, Tipping

BAG_SCALE = 0.8
BAG_MOUTH = offset(layout.BAG, 0, -205)
SHALLOW, DEEP = BAG_MOUTH[1] - 48, BAG_MOUTH[1] + 76
"""Where the scoop's middle is, for one cake and for the most."""
DIPPED_SCALE, DIPPED_ANGLE = 0.62, -80
WAITING = offset(layout.in_tower(Tipping().pose_after(0)), -40, 0)
LIP = (134, 6)
"""From the scoop's middle: to the right, and up."""
TOPS = ((264, 42), (386, -10))
"""The back of the bowl and the end of the handle: how far behind the lip, and how far above it."""
SHOWN_TILT, CEILING = 0.68, 20


def dipped(depth: float) -> Point:
    """`depth` runs from 0 to 1."""
    return BAG_MOUTH[0] + 12, mix(SHALLOW, DEEP, depth)


class Scoop:
    def __init__(self, kinds: Sequence[Cake], knock: Callable[[Iterable[Impact]], object]) -> None:
        self._kinds, self._knock = kinds, knock
        self.in_bag = 0
        self.at, self.angle, self.scale = dipped(0.3), float(DIPPED_ANGLE), DIPPED_SCALE
        self.goal: Point | None = self.at
        """Where a hand wants it; None while it flies or the physics tips it."""
        self.tilt = 0.0
        """In degrees, once it is out of the bag."""
        self.load: dict[int, Pose] = {}
        self.spilt: dict[int, Sprite] = {}
        """Cakes that have fallen out."""
        self.on_spill: Callable[[int], object] = bool
        self._scoopful: Scoopful | None = None
        self._jolts = Jolts(self.at, layout.PIXELS_PER_MM)
        self._time, self._filled, self._stirred = 0.0, -1.0, -1.0

    @property
    def speed(self) -> float:
        return math.hypot(*self._jolts.velocity)

    @property
    def area(self) -> Area:
        if self.load:
            return Area.around(offset(self.at, -50, 10), 400, 170)
        return Area(BAG_MOUTH[0] - 112, SHALLOW - 160, 224, layout.BAG[1] - SHALLOW + 160)

    def fill(self, cubes: Sequence[int], safe: int | None = None) -> None:
        """All but the first `safe` cakes can be jolted out."""
        self._scoopful, self._filled = Scoopful(cubes, safe or len(cubes)), self._time
        self._jolts = Jolts(self.at, layout.PIXELS_PER_MM)
        self.load = self._scoopful.poses

    def stir_bag(self) -> None:
        self._stirred = self._time

    def let_out(self, cube: int) -> Sprite:
        """Gives the cake as it is in the scoop."""
        sprite = self._cake(cube, self.load.pop(cube))
        self.spilt[cube] = sprite
        return sprite

    def fly(self, to: Point, seconds: float, angle: float = 0, scale: float = 1) -> Script:
        """Ends early if a hand takes hold of it."""
        self.goal, start, (turned, size) = None, self.at, (self.angle, self.scale)
        arc = min(0.2 * abs(to[0] - start[0]), (start[1] + to[1]) / 2 - 90)

        def step(part: float) -> None:
            if self.goal is None:
                self.at = offset(between(start, to, part), 0, -max(0, arc) * hump(part))
                early = part**3 if scale < size else ease_out(min(1, 2 * part))
                self.angle, self.scale = mix(turned, angle, early), mix(size, scale, early)

        yield from tween(seconds, step)

    def steady(self, order: Sequence[int], to: Point, seconds: float) -> Script:
        """Bring scoop and cakes to where the physics of a pour starts them."""
        self._scoopful, self.goal, start = None, None, dict(self.load)
        at, angle, scale = self.at, self.angle, self.scale

        def step(part: float) -> None:
            self.at = between(at, to, part)
            self.angle, self.scale = angle * (1 - part), mix(scale, 1, part)
            self.load = {
                cube: (*between(start[cube][:2], spot, part), _upright(start[cube]) * (1 - part))
                for cube, spot in zip(order, HEAP, strict=False)
            }

        return tween(seconds, step)

    def tip(self, pose: Pose, cakes: Iterable[Sprite]) -> None:
        """Follow the physics, whose scoop would rise out of the window.

        So only the lip is where the physics has it. About the lip, the scoop is turned less and
        drawn smaller, and the cakes that are still above it go along.
        """
        middle, steep = layout.in_tower(pose), math.degrees(pose[2])
        lip = polar(polar(middle, LIP[0], steep), LIP[1], steep + 90)
        self.angle = SHOWN_TILT * steep
        tilt = math.radians(-self.angle)
        height = max(behind * math.sin(tilt) + above * math.cos(tilt) for behind, above in TOPS)
        self.scale = min(1, (lip[1] - CEILING) / height)

        def shown(at: Point) -> Point:
            heading = math.degrees(math.atan2(lip[1] - at[1], at[0] - lip[0]))
            return polar(lip, self.scale * math.dist(at, lip), heading + self.angle - steep)

        self.at = shown(middle)
        for cake in cakes:
            cake.at = between(cake.at, shown(cake.at), progress(lip[1] - cake.at[1], 0, 40))

    def put_away(self, depth: float = 0.3) -> Script:
        self._scoopful, self.load, self.tilt = None, {}, 0
        yield from self.fly(dipped(depth), 0.5, DIPPED_ANGLE, DIPPED_SCALE)
        self.goal = self.goal or self.at

    def update(self, seconds: float) -> None:
        self._time += seconds
        if self.goal:
            self.at = towards(self.at, self.goal, seconds)
            pose = (self.tilt, 100) if self.load else (DIPPED_ANGLE, 100 * DIPPED_SCALE)
            self.angle, percent = towards((self.angle, 100 * self.scale), pose, seconds, 11)
            self.scale = percent / 100
        for jolt in self._jolts.frames(self.at, seconds):
            if self._scoopful and (math.hypot(*jolt) > 1 or not self._resting):
                for cube in self.load.keys() & self._scoopful.advance(jolt):
                    self.on_spill(cube)
                self._knock(self._scoopful.impacts.take())
                self.load = {c: p for c, p in self._scoopful.poses.items() if c in self.load}

    def standing(self, sliding: Sequence[Sprite]) -> Iterator[Standing]:
        """`sliding` are cakes of a pour that have not left the scoop yet."""
        inside = math.dist(self.at, dipped(0.5)) < 150 and self.scale < 0.9
        yield layout.BAG[1] - 2, lambda canvas: self._draw_bag(canvas, "bag-back")
        yield layout.BAG[1] - 1 if inside else IN_THE_AIR, lambda c: self._draw(c, sliding)
        yield layout.BAG[1], self._draw_bag_front
        for number, sprite in enumerate(self.spilt.values()):
            landed = sprite.at == layout.spill_spot(number)
            yield sprite.at[1] if landed else IN_THE_AIR, sprite.draw

    @property
    def _resting(self) -> bool:
        return self._time - self._filled > 0.5 and bool(self._scoopful and self._scoopful.at_rest)

    def _cake(self, cube: int, pose: Pose) -> Sprite:
        reach = math.hypot(*pose[:2]) * layout.PIXELS_PER_MM * self.scale
        at = polar(self.at, reach, math.degrees(math.atan2(pose[1], pose[0])) + self.angle)
        scale = TUMBLING_SCALE * self.scale * ease_out(progress(self._time, self._filled, 0.2))
        return Sprite(block(self._kinds[cube]), at, scale, self.angle + math.degrees(pose[2]))

    def _draw(self, canvas: Canvas, sliding: Sequence[Sprite]) -> None:
        canvas.picture(art("scoop-back"), self.at, self.scale, self.angle)
        for sprite in (*sliding, *(self._cake(cube, pose) for cube, pose in self.load.items())):
            sprite.draw(canvas)
        canvas.picture(art("scoop-front"), self.at, self.scale, self.angle)

    def _draw_bag(self, canvas: Canvas, picture: str) -> None:
        bulge = 0.05 * bounce(progress(self._time, self._stirred, 0.22))
        canvas.picture(art(picture), layout.BAG, BAG_SCALE, squash=(1 + bulge, 1 - bulge))

    def _draw_bag_front(self, canvas: Canvas) -> None:
        self._draw_bag(canvas, "bag-front")
        canvas.text(str(self.in_bag), offset(layout.BAG, 0, -72), 52)


def _upright(pose: Pose) -> float:
    return math.remainder(pose[2], math.tau)
