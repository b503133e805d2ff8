"""Where things stand in the bakery, in stage pixels. It is seen from three quarters."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.stage.geometry import Area, Point, mix, offset
from physics import board
from physics.cubes import Pose

PIXELS_PER_MM = 3.2
"""For the board, the tower and the scoop."""
DEPTH = 0.58
"""How much shorter a distance looks that leads away from the eye."""
BACK, FRONT = 338, 958
"""The nearest that feet come to the wall and to the counter's edge."""

HUB = (880.0, 635.0)
BOARD_RADIUS = 505
CAKE_MIDDLE = 12
"""Above the spot that a cake lies on."""
TOWER = offset(HUB, 0, -CAKE_MIDDLE)
FUNNEL = Area.around(offset(TOWER, 0, -400), 400, 230)
BAG = (132.0, 950.0)
DIE = (1506.0, 682.0)
DOOR = (94.0, 312.0)
QUEUE: tuple[Point, ...] = ((408, 338), (326, 332), (246, 326), (168, 320))
MAT = (1750.0, 926.0)
MEDALS = Area(1566, 84, 334, 92)
GOALS = Area(1590, 184, 310, 90)
TICKET_SIZE = (208, 88)
_HELD_UP, _HELD_OUT = (0, -58), (168, -50)


class Place(NamedTuple):
    """What belongs to one display."""

    customer: Point
    holds_at: Point
    """From the customer's feet to the middle of the ticket."""
    refuge: Point
    """Where the customer gets out of his way."""
    monster: Point
    stays: bool
    """Whether he hides no cake, no order and none of the queue there."""
    ducks_for: int | None = None
    """The display at which he lands right behind this customer's head."""


PLACES = (
    Place((1205, 356), _HELD_UP, (1195, 356), (1456, 410), stays=True),
    Place((1478, 590), _HELD_UP, (1470, 590), (1760, 770), stays=True, ducks_for=0),
    Place((1440, 952), (-_HELD_OUT[0], _HELD_OUT[1]), (1770, 910), (1400, 938), stays=False),
    Place((320, 952), _HELD_OUT, (134, 958), (420, 938), stays=False),
    Place((284, 590), _HELD_UP, (134, 958), (240, 700), stays=False, ducks_for=5),
    Place((555, 356), _HELD_UP, (565, 356), (304, 410), stays=False),
)
TICKETS = tuple(offset(place.customer, *place.holds_at) for place in PLACES)


def on_board(radius: float, degrees: float) -> Point:
    """So many pixels from the hub, as measured from left to right."""
    angle = math.radians(degrees)
    return offset(HUB, radius * math.cos(angle), -DEPTH * radius * math.sin(angle))


def heading(display: int) -> float:
    return math.degrees(board.heading_of(display))


def middle_of(display: int) -> Point:
    return on_board(340, math.degrees(board.way_into(display, 0)))


def sign_of(display: int) -> Point:
    return offset(on_board(BOARD_RADIUS, heading(display)), 0, -6)


def ticket_area(display: int) -> Area:
    return Area.around(TICKETS[display], *TICKET_SIZE)


def customer_under(point: Point) -> int | None:
    """The display whose customer is there: any of the animal, or the ticket."""
    for display, place in enumerate(PLACES):
        animal = Area.around(offset(place.customer, 0, -112), 150, 236)
        if animal.contains(point) or ticket_area(display).contains(point):
            return display
    return None


def display_under(point: Point) -> int | None:
    """The sign on its rim counts as part of it."""
    radius, angle = _polar(point)
    if 70 < radius < BOARD_RADIUS + 44:
        return board.display_at(math.cos(angle), math.sin(angle))
    return None


def cake_at(pose: Pose) -> Point:
    """The middle of a cake that lies on the board."""
    return offset(TOWER, pose[0] * PIXELS_PER_MM, -pose[1] * PIXELS_PER_MM * DEPTH)


def in_tower(pose: Pose | Point) -> Point:
    return offset(TOWER, pose[0] * PIXELS_PER_MM, -pose[1] * PIXELS_PER_MM)


def spill_spot(number: int) -> Point:
    """Where a spilt cake lies on the counter."""
    down, across = divmod(number, 3)
    return 232 + 62 * across - 14 * down, 648 + 30 * down + 6 * across


def monster_scale(feet: Point) -> float:
    """He looks smaller the farther back he stands."""
    return mix(0.6, 0.84, (feet[1] - 420) / (FRONT - 420))


def way_round(start: Point, goal: Point) -> tuple[Callable[[float], Point], float]:
    """The shorter way round the board, as a place for each share of it; and its length."""
    (near, first), (far, last) = _polar(start), _polar(goal)
    turn = math.remainder(last - first, math.tau)

    def place(part: float) -> Point:
        x, y = on_board(mix(near, far, part), math.degrees(first + turn * part))
        return x, min(max(y, min(BACK, start[1], goal[1])), max(FRONT, start[1]))

    return place, sum(math.dist(place(n / 8), place((n + 1) / 8)) for n in range(8))


def _polar(point: Point) -> tuple[float, float]:
    x, y = point[0] - HUB[0], (HUB[1] - point[1]) / DEPTH
    return math.hypot(x, y), math.atan2(y, x)
