"""The dispenser's funnel and tower seen from the side. The origin is a cube on the board's hub."""

import math
import random
from collections import Counter, deque
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import pymunk

from physics.cubes import (
    FRAME_RATE,
    Impacts,
    Point,
    Pose,
    add_cube,
    add_wall,
    collision_type,
    pose_of,
    rein_in,
    step_frame,
)
from physics.scoop import CUBE as CUBE
from physics.scoop import HEAP, Tipping, add_bowl

SCOOP_LIP: Point = (0.0, 152.0)  # where cubes are let go that do not lie in the scoop
GRAVITY = 1500.0

# The right half; the left mirrors it. assets/art/cakozaurus/dispenser.svg is drawn on these lines.
WALL: tuple[Point, ...] = ((62, 131), (38, 104), (38, -10))
BAFFLE: tuple[Point, Point] = ((38, 80), (34, 72))
WALL_RADIUS = 1.5
PEGS: tuple[Point, ...] = ((0, 92), (-11, 63), (11, 36), (34, 54), (-34, 32))
PEG_RADIUS = 3.0

EXIT = 0.0  # a cube this low has reached the spout
STUCK_AFTER = 5 * FRAME_RATE
_GUARD: tuple[Point, Point] = (WALL[0], (105, 176))  # unseen: it stops an overshoot
_CAPACITY = 6  # more cubes than this would outrun the spout
_SLOW = 30.0
_JOG_AFTER = 4  # frames of being slow
_SHUFFLE = 5.0  # mm a frame that the next cube slides towards the spout's middle


class Fallen(NamedTuple):
    """A cube that has reached the base, with the motion it brought along."""

    cube: int
    x: float
    angle: float
    speed: float
    spin: float


class Tower:
    """With a `tipping`, a scoopful slides out of the scoop. Other cubes are let go one by one."""

    def __init__(
        self, cubes: Iterable[int], chance: random.Random, tipping: Tipping | None = None
    ) -> None:
        self.scoop = deque(cubes)
        """The cubes that are yet to be let go."""
        self.base: deque[Fallen] = deque()
        self._chance, self._tipping, self._frames = chance, tipping, 0
        self._space = _build_space()
        self.impacts = Impacts(self._space, loudest=600)
        self._falling: dict[int, tuple[pymunk.Body, pymunk.Poly]] = {}
        self._poses: dict[int, Pose] = {}
        self._age: Counter[int] = Counter()
        self._slow_for: Counter[int] = Counter()
        self._bowl = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        if tipping:
            self._fill_bowl(tipping)

    @property
    def empty(self) -> bool:
        return not (self.scoop or self._falling or self.base)

    @property
    def ready(self) -> bool:
        """Whether a cube sits on the middle of the spout."""
        return bool(self.base) and self._poses[self.base[0].cube][0] == 0

    @property
    def bowl(self) -> Pose | None:
        """The scoop's pose, until its last cube is in the funnel."""
        return pose_of(self._bowl) if self._bowl.space else None

    def poses(self) -> dict[int, Pose]:
        inside = [*self._falling, *(fallen.cube for fallen in self.base)]
        return {cube: self._poses[cube] for cube in inside}

    def advance(self) -> None:
        self._frames += 1
        inside = len(self._falling) + len(self.base)
        if self._tipping and self._bowl.space:
            self._tip(self._tipping)
        elif self.scoop and inside < _CAPACITY and self._lip_is_clear():
            self._release(self.scoop.popleft())
        if self.base:
            x, y, angle = self._poses[self.base[0].cube]
            x = math.copysign(max(0.0, abs(x) - _SHUFFLE), x)
            self._poses[self.base[0].cube] = x, y, angle
        if self._falling:
            step_frame(self._space)
            for cube in list(self._falling):
                self._follow(cube)

    def _fill_bowl(self, tipping: Tipping) -> None:
        self._bowl.position = tipping.pose_after(0)[:2]
        self._space.add(self._bowl)
        add_bowl(self._bowl, friction=0.1)
        for spot in HEAP[: len(self.scoop)]:
            # No two scoopfuls lie quite alike, and the pegs make much of the difference.
            x, y = self._bowl.local_to_world(spot)
            self._add(self.scoop.popleft(), (x, y, self._chance.uniform(-0.05, 0.05)))

    def _tip(self, tipping: Tipping) -> None:
        angle = tipping.pose_after(self._frames / FRAME_RATE)[2]
        self._bowl.angular_velocity = (angle - self._bowl.angle) * FRAME_RATE
        if all(body.position.y < WALL[0][1] - CUBE for body, _ in self._falling.values()):
            self._space.remove(*self._bowl.shapes, self._bowl)

    def _lip_is_clear(self) -> bool:
        return all(math.dist(self._poses[c][:2], SCOOP_LIP) > 1.2 * CUBE for c in self._falling)

    def _release(self, cube: int) -> None:
        uniform = self._chance.uniform
        body = self._add(cube, (*SCOOP_LIP, uniform(-0.3, 0.3)))
        body.velocity = uniform(-90, 90), uniform(-220, -160)
        body.angular_velocity = uniform(-7, 7)

    def _add(self, cube: int, pose: Pose) -> pymunk.Body:
        body, _ = self._falling[cube] = add_cube(self._space, pose, CUBE, 0.1, 0.55)
        self._poses[cube] = pose
        self._age[cube] = self._slow_for[cube] = 0
        return body

    def _follow(self, cube: int) -> None:
        body, _ = self._falling[cube]
        x, y, angle = self._poses[cube] = pose_of(body)
        speed = rein_in(body)
        self._age[cube] += 1
        held_up = speed < _SLOW and y < WALL[0][1]
        self._slow_for[cube] = self._slow_for[cube] + 1 if held_up else 0
        if abs(x) > _GUARD[1][0] or self._age[cube] > STUCK_AFTER:
            self._space.remove(*self._falling.pop(cube))
            self.scoop.append(cube)  # C1: it is poured again
        elif y < EXIT:
            self._space.remove(*self._falling.pop(cube))
            self._poses[cube] = x, EXIT, angle
            self.base.append(Fallen(cube, x, angle, speed, body.angular_velocity))
        elif self._slow_for[cube] > _JOG_AFTER:
            # What a tap on the glass does for a cube that balances on a peg or bridges a gap.
            body.velocity += self._chance.uniform(-150, 150), self._chance.uniform(40, 130)


def _build_space() -> pymunk.Space:
    space = pymunk.Space()
    space.gravity = 0, -GRAVITY
    for side in (-1, 1):
        for (x0, y0), (x1, y1) in (*pairwise(WALL), BAFFLE, _GUARD):
            ends = (side * x0, y0), (side * x1, y1)
            add_wall(space.static_body, ends, WALL_RADIUS, friction=0.2, elasticity=0.7)
    for place in PEGS:
        peg = pymunk.Circle(space.static_body, PEG_RADIUS, place)
        peg.friction, peg.elasticity, peg.collision_type = 0.2, 0.7, collision_type("peg")
        space.add(peg)
    return space
