"""Cakozaurus's shape, traced from his drawing in assets/art/cakozaurus/monster.svg.

Body coordinates are millimetres, with y up and the origin under his sole. He faces -x.
"""

import math
from collections.abc import Mapping
from itertools import pairwise

from pymunk import Vec2d

from physics.cubes import Point, Pose

PIXELS_PER_MM = 2.5
CUBE = 14.7  # in his belly, at the normal level


def _traced(*pixels: Point) -> tuple[Point, ...]:
    """Points of the drawing, whose y runs down, in body coordinates."""
    return tuple((x / PIXELS_PER_MM, -y / PIXELS_PER_MM) for x, y in pixels)


# The sole is an arc, so he rolls on it. Once his weight is past its front end, he falls.
# A jolt can roll him further, onto his toes. They curve about a point at the height of his weight,
# so that he hangs there for a while, and comes back unless he passes their tip.
ROCKER_RADIUS = 210.0
ROCKER_X = 10.0
TOE_LEAN = 0.085
HEEL_LEAN = -0.13
TOE_RADIUS = 126.0
TIPTOE_LEAN = 0.31

MOUTH = _traced((-64, -492))[0]
GULLET = _traced((-60, -900))[0]  # what cubes are squeezed towards, far beyond his lips
TAIL = _traced((165, -70))[0]

# fmt: off
# From the lower lip down the front of the belly. He lies on this side when he has fallen.
GUT_FRONT = _traced(
    (-136, -446), (-123, -402), (-120, -360), (-126, -314), (-135, -264), (-144, -214),
    (-145, -168), (-132, -126),
)
# On round the bottom of the belly, where the cubes lie.
GUT_BOWL = GUT_FRONT[-1:] + _traced(
    (-106, -94), (-70, -77), (-30, -75), (10, -88), (42, -116), (60, -156), (62, -200),
)
# Up the back of the gullet and the roof of the mouth, to the upper lip.
GUT_BACK = GUT_BOWL[-1:] + _traced(
    (51, -246), (28, -288), (6, -326), (-2, -362), (6, -404), (26, -452), (12, -506),
    (-20, -552), (-62, -584),
)
# The convex parts that can touch the floor, with the sole. Each lands with a thud of its own.
TOES_AND_TAIL = _traced((-90, -26), (212, -120), (196, -48), (168, -16))
PAUNCH = _traced(
    (-110, -50), (-150, -80), (-178, -120), (-192, -160), (-195, -200), (-186, -240), (148, -170),
)
HEAD = _traced((-148, -410), (-153, -432), (-72, -622), (-20, -655), (150, -500), (112, -380))
# fmt: on


def on_sole(lean: float) -> Point:
    """The point of the sole that touches the floor at this lean."""
    if lean > TOE_LEAN:
        x, y = on_sole(TOE_LEAN)
        forward, up = math.sin(lean) - math.sin(TOE_LEAN), math.cos(TOE_LEAN) - math.cos(lean)
        return x - TOE_RADIUS * forward, y + TOE_RADIUS * up
    return ROCKER_X - ROCKER_RADIUS * math.sin(lean), ROCKER_RADIUS * (1 - math.cos(lean))


SOLE = tuple(on_sole(HEEL_LEAN + (TIPTOE_LEAN - HEEL_LEAN) * k / 80) for k in range(81))


def escaped(body: Pose, cubes: Mapping[int, Pose]) -> list[int]:
    """The cubes that are not in his mouth, gullet or belly."""
    return [
        cube
        for cube, (x, y, _) in cubes.items()
        if not _in_gut(*Vec2d(x - body[0], y - body[1]).rotated(-body[2]))
    ]


def _in_gut(x: float, y: float) -> bool:
    crossings = sum(
        (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
        for (ax, ay), (bx, by) in pairwise(GUT_FRONT + GUT_BOWL + GUT_BACK + GUT_FRONT[:1])
    )
    return crossings % 2 == 1
