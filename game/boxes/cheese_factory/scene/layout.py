"""Where things are in the workshop."""

import math

from game.boxes.cheese_factory.state import Row
from game.stage.geometry import Area, Point, row

PLACE_PITCH = 272
BELT = Area(170, 76, 1120, 36)
"""Its y counts from the middle of the cards that stand on it."""
CABINET = Area(1462, 156, 448, 574)
CHEF = (136, 948)
SCORE = (72, 1020)
LAMPS = (372, 1018)
PEEK = Area(268, 806, 136, 130)
HAND = Area(420, 764, 950, 170)
SECRETS = (1512, 848)
END_TURN = Area(1652, 786, 256, 132)

SPOTLIGHT = (960, 350)
"""Where a card is held up for all to see."""
BLUFF_CARD = (560, 350)
VAT = (800, 560)


def belt_y(belt: Row) -> float:
    return 236 + 190 * belt


def deck(belt: Row) -> Point:
    return 100, belt_y(belt)


def place(belt: Row, number: int) -> Point:
    return 330 + PLACE_PITCH * number, belt_y(belt)


def discards(belt: Row) -> Point:
    return 1372, belt_y(belt)


def laid(number: int, count: int) -> Point:
    return row(1160, count, 220)[number], SPOTLIGHT[1]


def fan_pitch(count: int, area: Area = HAND) -> float:
    return min(150, (area.width - 140) / max(1, count - 1))


def fan(number: int, count: int, area: Area = HAND) -> tuple[Point, int]:
    """The place and the angle of a card in a hand."""
    pitch = fan_pitch(count, area)
    side = number - (count - 1) / 2
    lean = side / max(3, (count - 1) / 2)
    x, y = area.centre
    return (x + side * pitch, y - 6 + 14 * lean * lean), round(-6 * lean)


def secret(number: int, count: int) -> Point:
    return SECRETS[0], row(SECRETS[1], count, 72 / max(1, count - 1))[number]


def machine(number: int, count: int) -> Point:
    return _shelved(number, max(4, math.ceil(count / 3)), 108, 110)


def cheese(number: int, count: int) -> Point:
    return _shelved(number, max(5, math.ceil(count / 2)), 430, 88)


def _shelved(number: int, across: int, top: float, pitch: float) -> Point:
    shelf, column = divmod(number, across)
    return row(CABINET.centre[0], across, 416 / across)[column], CABINET.y + top + pitch * shelf


def sign(number: int, count: int) -> Area:
    """A rival's board along the top."""
    width = min(900, 1908 / count)
    return Area.around((row(960, count, width)[number], 74), width - 12, 136)


def on_sign(board: Area, number: int, count: int) -> tuple[Point, float]:
    """The place and the size of a rival's machine: on one line, or on two if there are many."""
    left, room = board.x + 320, board.width - 408
    lines = 1 if room / count >= 58 else 2
    across = max(math.ceil(count / lines), int(room // 58) if lines > 1 else 1)
    line, column = divmod(number, across)
    pitch = min(92, room / across)
    at = left + pitch * (column + 0.5), row(board.y + 65, lines, 58)[line]
    return at, min(pitch + 6, 90 if lines == 1 else 58)


def sign_hand(board: Area) -> Point:
    return board.x + 146, board.y + 92


def sign_cheeses(board: Area) -> Point:
    return board.x + 206, board.y + 90


def sign_score(board: Area) -> Point:
    return board.right - 48, board.y + 65
