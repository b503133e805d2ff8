"""Where things stand in the bakery, in stage pixels."""

import math

from game.stage.geometry import Area, Point, polar
from physics import board
from physics.cubes import Pose

PIXELS_PER_MM = 2.2
"""For the board and the tower."""

HUB = (900.0, 500.0)
BOARD_RADIUS = 356
TOWER = (180.0, 830.0)
MONSTER = (1690.0, 900.0)
BAG = (402.0, 912.0)
PILE = (1425.0, 160.0)
DIE = (1408.0, 845.0)
PLAYERS = (1715.0, 140.0)
MEDALS = Area(24, 970, 496, 92)
PANEL = Area(14, 96, 330, 852)

TICKET_SIZE = (196, 124)
TICKETS: tuple[Point, ...] = (
    (1226, 150),
    (1358, 548),
    (1226, 850),
    (574, 850),
    (444, 452),
    (574, 150),
)
FIGURE_HEADINGS = (75, 16, -75, -105, -164, 105)
"""Where he stands at each display: beside its ticket."""


def heading(display: int) -> float:
    return math.degrees(board.heading_of(display))


def middle_of(display: int) -> Point:
    return polar(HUB, 225, heading(display))


def display_under(point: Point) -> int | None:
    """A display's ticket counts as part of it."""
    for display, ticket in enumerate(TICKETS):
        if Area.around(ticket, *TICKET_SIZE).contains(point):
            return display
    if 40 < math.dist(point, HUB) < BOARD_RADIUS + 20:
        return board.display_at(point[0] - HUB[0], HUB[1] - point[1])
    return None


def place(pose: Pose, origin: Point, pixels_per_mm: float = PIXELS_PER_MM) -> tuple[Point, float]:
    """A pose of the physics as a point and an angle, in steps that keep rotations few."""
    x, y, angle = pose
    degrees = (round(math.degrees(angle) / 3) * 3 + 180) % 360 - 180
    return (origin[0] + x * pixels_per_mm, origin[1] - y * pixels_per_mm), degrees
