"""The dispenser's funnel and tower seen from the side; the origin is the middle of the exit."""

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
    step_frame,
)

CUBE = 18.0
SCOOP_LIP: Point = (9.0, 282.0)
GRAVITY = 2800.0

# The right half; the left mirrors it. assets/art/cakozaurus/dispenser.svg is drawn on these lines.
WALL: tuple[Point, ...] = ((65, 254), (35, 210), (35, 200), (55, 180), (55, -30))
BAFFLE: tuple[Point, Point] = ((55, 103), (41, 85))
WALL_RADIUS = 2.5
PEGS: tuple[Point, ...] = ((0, 165), (-20, 125), (20, 125), (0, 80), (-20, 40), (20, 40))
PEG_RADIUS = 4.0

EXIT = -14.0  # a cube this low is hidden in the base
STUCK_AFTER = 3 * FRAME_RATE
_CAPACITY = 8  # more cubes than this can arch over the pegs, and would outrun the spout
_SLOW = 40.0
_JOG_AFTER = 6  # frames of being slow


class Fallen(NamedTuple):
    """A cube that has reached the base, with the motion it brought along."""

    cube: int
    x: float
    angle: float
    speed: float
    spin: float


class Tower:
    """Lets cubes out of the scoop one by one, since a dumped scoopful jams the funnel."""

    def __init__(self, cubes: Iterable[int], chance: random.Random) -> None:
        self.scoop = deque(cubes)
        self.base: deque[Fallen] = deque()
        self._chance = chance
        self._space = _build_space()
        self.impacts = Impacts(self._space, loudest=900)
        self._falling: dict[int, tuple[pymunk.Body, pymunk.Poly]] = {}
        self._poses: dict[int, Pose] = {}
        self._age: Counter[int] = Counter()
        self._slow_for: Counter[int] = Counter()

    @property
    def empty(self) -> bool:
        return not (self.scoop or self._falling or self.base)

    def poses(self) -> dict[int, Pose]:
        return self._poses | {fallen.cube: (0.0, EXIT, 0.0) for fallen in self.base}

    def advance(self) -> None:
        inside = len(self._falling) + len(self.base)
        if self.scoop and inside < _CAPACITY and self._lip_is_clear():
            self._release(self.scoop.popleft())
        if self._falling:
            step_frame(self._space)
            for cube in list(self._falling):
                self._follow(cube)

    def _lip_is_clear(self) -> bool:
        return all(math.dist(pose[:2], SCOOP_LIP) > 1.2 * CUBE for pose in self._poses.values())

    def _release(self, cube: int) -> None:
        uniform = self._chance.uniform
        pose = *SCOOP_LIP, uniform(0.2, 0.9)
        body, _ = self._falling[cube] = add_cube(self._space, pose, CUBE, 0.2, 0.6)
        body.velocity = uniform(-170, -10), uniform(-380, -280)
        body.angular_velocity = uniform(-4, 10)
        self._age[cube] = self._slow_for[cube] = 0

    def _follow(self, cube: int) -> None:
        body, _ = self._falling[cube]
        x, y, angle = self._poses[cube] = pose_of(body)
        speed = body.velocity.length
        self._age[cube] += 1
        self._slow_for[cube] = self._slow_for[cube] + 1 if speed < _SLOW else 0
        if abs(x) > WALL[0][0] or self._age[cube] > STUCK_AFTER:
            self._remove(cube)
            self.scoop.append(cube)  # C1: it is poured again
        elif y < EXIT:
            self.base.append(Fallen(cube, x, angle, speed, body.angular_velocity))
            self._remove(cube)
        elif self._slow_for[cube] > _JOG_AFTER:
            # What a tap on the glass does for a cube that balances on a peg or bridges a gap.
            body.velocity += self._chance.uniform(-200, 200), self._chance.uniform(80, 220)

    def _remove(self, cube: int) -> None:
        self._space.remove(*self._falling.pop(cube))
        del self._poses[cube]


def _build_space() -> pymunk.Space:
    space = pymunk.Space()
    space.gravity = 0, -GRAVITY
    for side in (-1, 1):
        for (x0, y0), (x1, y1) in (*pairwise(WALL), BAFFLE):
            ends = (side * x0, y0), (side * x1, y1)
            add_wall(space.static_body, ends, WALL_RADIUS, friction=0.2, elasticity=0.7)
    for place in PEGS:
        peg = pymunk.Circle(space.static_body, PEG_RADIUS, place)
        peg.friction, peg.elasticity, peg.collision_type = 0.2, 0.7, collision_type("peg")
        space.add(peg)
    return space
