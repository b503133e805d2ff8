"""Where things are in the tomb, as drawn in tomb.svg and labyrinth.svg."""

from functools import cache

from game.boxes.mummy.components import GRID_WIDTH, TRAYS, TrayColour
from game.boxes.mummy.state import Place
from game.stage.geometry import Area, Point, offset

LARGEST = 1.5
"""The scale that the friends, cards, rolls and labyrinth are drawn at in their sheets."""

NICHES = {colour: (350.0 + 490 * n, 284.0) for n, colour in enumerate(TRAYS)}
NICHE_SCALE = 0.93
"""Of a friend there, who needs room to hop."""
TRAY_PLACES = {colour: offset(at, 240, -128) for colour, at in NICHES.items()}
SHORT_REACH = 60
"""A roll that is let go this far below a friend or tray still gets there."""
BOX: Point = (132, 284)
BOX_MOUTH = offset(BOX, 0, -64)
TORCHES: tuple[Point, ...] = ((90, 122), (1830, 122))

SIDES: tuple[Point, Point] = ((338, 630), (1582, 630))
PITCH = 104

LABYRINTH = Area.around((960, 544), 566, 470)
MASK: Point = (1157, 620)
BASKET = Area(676, 800, 196, 156)
DICE = Area(884, 798, 360, 160)
RUG = Area(680, 796, 566, 170)
"""For one row of rolls. It grows upward."""


def cell(column: float, row: float) -> Point:
    """On the labyrinth's floor."""
    return 726 + 78 * column, 362 + 75 * row


_COLUMNS = 0, 2, 2, 4, 4, 6, 6, 3, 3, 1, 1, 0, 0, 2, 2, 3, 3, 5.3
_ROWS = 0, 0, 1, 1, 0, 0, 2, 2, 3, 3, 2, 2, 5, 5, 4, 4, 5, 5
WAY = tuple(map(cell, _COLUMNS, _ROWS))
"""From the door to the mask."""


@cache
def centre_of(place: Place) -> Point:
    down, across = divmod(place.index, GRID_WIDTH)
    middle = (GRID_WIDTH - 1) / 2
    return offset(SIDES[place.side], (across - middle) * PITCH, (down - middle) * PITCH - 2)


def corner_of(colour: TrayColour) -> Area:
    """A friend and the tray beside them."""
    return Area(NICHES[colour][0] - 122, 0, 490, 306)


def tray_at(point: Point) -> TrayColour | None:
    reached = point[0], max(0, point[1] - SHORT_REACH)
    return next((tray for tray in TRAYS if corner_of(tray).contains(reached)), None)
