"""Where things are: three belts, the bench below them, and the seats down the right side."""

import math
from typing import Literal, NamedTuple

from game.boxes.cheese_factory.state import Row
from game.stage.geometry import Area, Point, row

TARGET = 72
"""Nothing smaller is offered to a finger."""
CARD_SIZES = {Row.RECIPE: (296, 262), Row.MACHINE: (296, 176), Row.CRAFT: (190, 176)}
HELD, SECRET = (142, 178), (296, 184)
"""A card in the hand, and a recipe in a Chamber."""
PITCHES = {Row.RECIPE: 304, Row.MACHINE: 304, Row.CRAFT: 206}
_FIRST_PLACES = {Row.RECIPE: 236, Row.MACHINE: 236, Row.CRAFT: 290}
BELTS = {
    Row.RECIPE: Area(-400, 280, 1700, 24),
    Row.MACHINE: Area(-400, 496, 1700, 24),
    Row.CRAFT: Area(-400, 710, 1420, 24),
}

BELOW_RECIPES = Area(14, 312, 1352, 424)
"""Trays, questions and shows keep within this, so that the recipes stay in view."""
SPOTLIGHT: Point = (690, 520)
VAT: Point = (690, 570)
VAT_AREA = Area.around(VAT, 420, 290)
AT_STAKE: Point = (226, 520)
"""The card that a question to the table is about."""

GOALS = Area(1296, 14, 84, 252)
BENCH = Area(0, 754, 1376, 202)
CHEF = Area(16, 756, 176, 196)
BELL = Area(1238, 770, 128, 172)
_ON_BENCH = Area(196, 762, 1036, 188)
LOG, ALMANAC, OPEN_HANDS = (1226, 590), (1322, 590), (1322, 690)
MOUSE_HOLE: Point = (1230, 742)
ROUND: Point = (118, 1020)
WRENCHES = Area(236, 976, 284, 88)

_SEATS = Area(1388, 22, 508, 932)
_SEAT_GAP = 8
Spread = Literal["machines", "cheeses"] | None


class Zones(NamedTuple):
    """The parts of a seat's board."""

    machines: Area
    cheeses: Area
    hand: Area


def place(belt: Row, number: float) -> Area:
    width, height = CARD_SIZES[belt]
    x = _FIRST_PLACES[belt] + PITCHES[belt] * number
    return Area(x - width / 2, BELTS[belt].y + 2 - height, width, height)


def deck(belt: Row) -> Area:
    if belt is Row.CRAFT:
        return Area(22, BELTS[belt].y - 184, 156, 176)
    return Area(18, BELTS[belt].y - 82, 64, 72)


def crate(belt: Row) -> Area:
    if belt is Row.CRAFT:
        return Area(1032, 612, 140, 128)
    return Area(1300, BELTS[belt].bottom - 100, 76, 104)


def crate_target(belt: Row) -> Area:
    """The topmost one keeps below a challenge's goals."""
    area = crate(belt)
    return area._replace(y=area.bottom - 38, height=TARGET) if belt is Row.RECIPE else area


def whole_belt(belt: Row) -> Area:
    first, last = place(belt, 0), place(belt, 3)
    return Area(first.x, first.y, last.right - first.x, first.height)


def hand_area(secrets: int) -> Area:
    return _ON_BENCH._replace(width=_ON_BENCH.width - 300 * min(2, secrets))


def hand(count: int, secrets: int) -> list[Area]:
    """Whole cards while they fit, and then their tokens."""
    area = hand_area(secrets)
    if count * (HELD[0] + 4) > area.width:
        return pack(area, count, 128)
    x, y = area.centre
    pitch = min(HELD[0] + 14, area.width / max(1, count))
    return [Area.around((left, y), *HELD) for left in row(x, count, pitch)]


def secret(number: int, count: int) -> Area:
    pitch = 300 / max(1, count - 1)
    right = _ON_BENCH.right - pitch * (count - 1 - number)
    return Area(right - SECRET[0], _ON_BENCH.y + 2, *SECRET)


def laid(number: int, count: int) -> Area:
    """A card of a bluff."""
    x = row(AT_STAKE[0], count, min(126, 270 / max(1, count - 1)))[number]
    return Area.around((x, AT_STAKE[1] + 116), 120, 150)


def seat(number: int, seats: int) -> Area:
    pitch = (_SEATS.height + _SEAT_GAP) / seats
    return Area(_SEATS.x, round(_SEATS.y + pitch * number), _SEATS.width, round(pitch - _SEAT_GAP))


def portrait(board: Area) -> Point:
    return board.x + 50, board.y + 36


def score(board: Area) -> Point:
    return board.right - 46, board.y + 42


def race_track(board: Area) -> Area:
    return Area(board.x + 104, board.y + 52, board.width - 198, 20)


def eye(board: Area) -> Area:
    return Area(board.right - 84, board.bottom - 80, 76, TARGET)


def zones(board: Area, hand_share: float, spread: Spread) -> Zones:
    """What is `spread` out gets the whole board, and the rest squeezes in beside the name."""
    room = Area(board.x + 12, board.y + 82, board.width - 24, board.height - 92)
    if spread:
        room = Area(room.x, board.y + 78, room.width, board.height - 83)
        strip = race_track(board).grown(7)
        other, held = _split(strip, hand_share)
        return Zones(room, other, held) if spread == "machines" else Zones(other, room, held)
    if room.height < 200:
        lower = Area(room.x, room.y + TARGET + 4, room.width, room.height - TARGET - 2)
        return Zones(room._replace(height=TARGET), *_split(lower, hand_share))
    line = min(104, (room.height - TARGET - 12) / 2)
    return Zones(
        room._replace(height=room.height - 2 * line - 12),
        Area(room.x, room.bottom - 2 * line - 8, room.width, line),
        Area(room.x, room.bottom - line, room.width, line),
    )


def machines(zone: Area, count: int) -> list[Area]:
    return pack(zone, count, 96, align=0)


def mounts(zone: Area, count: int) -> list[Area]:
    """The rest of the line, where more machines could stand beside `count` of them."""
    first = machines(zone, 1)[0]
    pitch = first.width + 6
    return [first.moved(pitch * n, 0) for n in range(count, int((zone.width + 6) // pitch))]


def pack(
    area: Area, count: int, largest: float, overlap: float = 1, align: float = 0.5
) -> list[Area]:
    """Squares, in as many lines as makes them largest. `align` is 0 for left and 1 for right."""
    if not count:
        return []

    def size_in(lines: int) -> float:
        across = 1 + (math.ceil(count / lines) - 1) / overlap
        return min(largest, area.height / lines, area.width / across)

    lines = max((1, 2, 3), key=size_in)
    size, columns = size_in(lines), math.ceil(count / lines)
    pitch = min(size + 6, (area.width - size) / max(1, columns - 1))
    left = area.x + align * (area.width - size - pitch * (columns - 1))
    top = area.centre[1] - size * lines / 2
    return [
        Area(left + pitch * (n % columns), top + size * (n // columns), size, size)
        for n in range(count)
    ]


def _split(area: Area, right_share: float) -> tuple[Area, Area]:
    right = area.width * right_share
    left = area._replace(width=area.width - right - 8)
    return left, Area(area.right - right, area.y, right, area.height)
