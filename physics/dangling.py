"""Cakozaurus held by the scruff: he swings like a pendulum, and his meals slosh about."""

import math
from collections.abc import Mapping

import pymunk
from pymunk import Vec2d

from physics.cubes import FRAME_RATE, Impacts, Point, Pose, add_cube, pose_of, step_frame
from physics.monster import GRAVITY, LOUDEST, add_lining, cube_size
from physics.monster_shape import GUT_BACK, GUT_BOWL, GUT_FRONT

WIDEST = 0.42  # radians; no jolt swings him further
_PACE = math.tau / 1.15  # radians of phase a second
_CALMING = 1.35  # the rate at which a swing dies away
_LENGTH = 420.0  # how far a hand must travel, at once, to swing him by a radian
_HARDEST_JOLT = 1.4 * GRAVITY


class Dangling:
    """`cubes` are in his own coordinates. He stands still in the space, and gravity turns."""

    def __init__(self, ballast: float, cubes: Mapping[int, Pose]) -> None:
        self.angle = self._spin = 0.0
        self._space = pymunk.Space()
        for lining in (GUT_FRONT, GUT_BOWL, GUT_BACK, (GUT_BACK[-1], GUT_FRONT[0])):
            add_lining(self._space.static_body, lining, friction=0.0)
        size = cube_size(ballast)
        self._cubes = {c: add_cube(self._space, cubes[c], size, 0.1)[0] for c in sorted(cubes)}
        self.impacts = Impacts(self._space, LOUDEST / 2)

    @property
    def cubes(self) -> dict[int, Pose]:
        return {cube: pose_of(body) for cube, body in self._cubes.items()}

    @property
    def swing(self) -> float:
        """How far he swings, from 0 to 1; negative while his feet move left."""
        reach = math.hypot(self.angle, self._spin / _PACE) / WIDEST
        return math.copysign(min(1.0, reach), self._spin)

    def advance(self, acceleration: Point, mirrored: bool = False) -> None:
        """Move on by a frame, while the hand accelerates so. If `mirrored`, he faces right."""
        pull = -(_PACE**2) * self.angle - 2 * _CALMING * self._spin - acceleration[0] / _LENGTH
        self._spin += pull / FRAME_RATE
        self.angle += self._spin / FRAME_RATE
        if (excess := math.hypot(self.angle, self._spin / _PACE) / WIDEST) > 1:
            self.angle, self._spin = self.angle / excess, self._spin / excess
        jolt = Vec2d(*acceleration) / 2
        if jolt.length > _HARDEST_JOLT:
            jolt = jolt.scale_to_length(_HARDEST_JOLT)
        x, y = (Vec2d(0, -GRAVITY) - jolt).rotated(-2 * self.angle)
        self._space.gravity = -x if mirrored else x, y
        step_frame(self._space)
