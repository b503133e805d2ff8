"""The scoop seen from the side, with its lip to the right. The origin is the middle of its rim."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import pymunk
from pymunk import ShapeFilter, Vec2d

from physics.cubes import Impacts, Point, Pose, add_cube, add_wall, pose_of, step_frame

CUBE = 17.0
# assets/art/cakozaurus/scoop.svg is drawn on this line.
BOWL: tuple[Point, ...] = ((-39, 10), (-39, -14), (-31, -26), (20, -26), (33, -16), (42, 2))
# fmt: off
HEAP: tuple[Point, ...] = (
    (-5, -15), (13, -15), (-23, -15), (-10, 2.5), (8, 2.5), (-28, 2.5), (26, 2.5),
    (-1, 20), (-19, 20), (17, 20), (-10, 37.5), (8, 37.5),
)
# fmt: on
"""Where a scoopful lies, in the order in which the scoop fills."""

_THICKNESS = 2.0  # half of it
_OVER_FUNNEL = (-16.0, 163.0)  # in the tower's coordinates
_LEEWAY = 20.0  # to either side of that
_STEEPEST = 1.3
_SECONDS_TO_TIP = (0.62, 0.26)  # at the least and the greatest pace

_WEIGHT = 2600.0
_FELT = 0.5  # the share of a hand's acceleration that gets past its wrist
_HARDEST_JOLT = 1.7 * _WEIGHT
_FINGERS: tuple[Point, ...] = (BOWL[0], (-39, 62), (42, 62), BOWL[-1])
_KEPT_IN = ShapeFilter(categories=0b01)
_FREE = ShapeFilter(categories=0b10)


class Tipping(NamedTuple):
    place: float = 0.0  # over the funnel, from -1 (left) to 1
    pace: float = 0.5  # from 0 (a trickle) to 1 (all at once)

    def pose_after(self, seconds: float) -> Pose:
        """The scoop's pose, in the tower's coordinates."""
        slow, fast = _SECONDS_TO_TIP
        part = min(1.0, seconds / (slow + (fast - slow) * self.pace))
        x, y = _OVER_FUNNEL
        return x + _LEEWAY * self.place, y, -_STEEPEST * part * (2 - part)


def add_bowl(body: pymunk.Body, friction: float) -> list[pymunk.Segment]:
    return [
        add_wall(body, ends, _THICKNESS, friction=friction, elasticity=0.2)
        for ends in pairwise(BOWL)
    ]


class Scoopful:
    """Cubes jostling in a scoop that is carried. All but the first `safe` can be jolted out.

    The scoop stands still and the hand's jolts tilt gravity, so no speed throws a cube through it.
    """

    def __init__(self, cubes: Sequence[int], safe: int) -> None:
        self._space = pymunk.Space()
        add_bowl(self._space.static_body, friction=1.0)
        for ends in pairwise(_FINGERS):
            finger = add_wall(self._space.static_body, ends, _THICKNESS, friction=0)
            finger.filter = ShapeFilter(mask=_KEPT_IN.categories)
        self._cubes = {}
        for number, (cube, spot) in enumerate(zip(cubes, HEAP, strict=False)):
            body, shape = add_cube(self._space, (*spot, 0), CUBE, friction=0.7)
            shape.filter = _KEPT_IN if number < safe else _FREE
            self._cubes[cube] = body, shape
        self._free = set(cubes[safe:])
        self.impacts = Impacts(self._space, loudest=500)

    @property
    def poses(self) -> dict[int, Pose]:
        return {cube: pose_of(body) for cube, (body, _) in self._cubes.items()}

    @property
    def at_rest(self) -> bool:
        return all(body.velocity.length < 2 for body, _ in self._cubes.values())

    def advance(self, acceleration: Point) -> list[int]:
        """Move on by a frame. Returns the cubes that have fallen out."""
        jolt = Vec2d(*acceleration) * _FELT
        if jolt.length > _HARDEST_JOLT:
            jolt = jolt.scale_to_length(_HARDEST_JOLT)
        self._space.gravity = Vec2d(0, -_WEIGHT) - jolt
        step_frame(self._space)
        out = [c for c, pose in self.poses.items() if c in self._free and _is_outside(pose)]
        for cube in out:
            self._space.remove(*self._cubes.pop(cube))
        return out


def _is_outside(pose: Pose) -> bool:
    return abs(pose[0]) > BOWL[-1][0] + CUBE / 2 or math.hypot(*pose[:2]) > 5 * CUBE
