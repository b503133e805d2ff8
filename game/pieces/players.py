"""How a seat is shown and named."""

from collections.abc import Sequence

from game.animals import ANIMALS as ANIMALS
from game.animals import name_of as name_of
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Area, Point, offset, row
from game.table.seating import Seat

AVATAR_SIZE = 200
ROW: Point = (270, 1018)
ROW_PITCH = 94
_CROWNS = {"fox": -44, "frog": -66, "cat": -45, "rabbit": -28, "penguin": -54, "koala": -45}
"""Where a hat sits, on the heads that differ from most."""


def draw_avatar(canvas: Canvas, seat: Seat, at: Point, size: float) -> None:
    canvas.picture(f"common/avatar-{seat.avatar}", at, size / AVATAR_SIZE)
    draw_hat(canvas, seat, at, size)
    if seat.computer:
        draw_computer_badge(canvas, at, size)


def draw_hat(canvas: Canvas, seat: Seat, head: Point, size: float) -> None:
    if seat.hat:
        unit = size / AVATAR_SIZE
        crown = offset(head, 0, _CROWNS.get(seat.avatar, -50) * unit)
        canvas.picture(f"common/hat-{seat.hat}", crown, unit)


def draw_computer_badge(canvas: Canvas, animal: Point, size: float) -> None:
    canvas.picture("common/computer-badge", offset(animal, size * 0.34, size * 0.32), size / 200)
    canvas.picture("common/icon-computer", offset(animal, size * 0.34, size * 0.32), size / 200)


def seat_in_row(seat: int, seats: int) -> Point:
    return list(row(ROW[0], seats, ROW_PITCH))[seat], ROW[1]


def draw_players(canvas: Canvas, seats: Sequence[Seat], active: int | None, at: Point) -> None:
    """A row of at most 380×110 around `at`. The one whose turn it is stands out in size, too."""
    for number, x in enumerate(row(at[0], len(seats), ROW_PITCH)):
        if number == active:
            canvas.glow(Area.around((x, at[1]), 92), 46)
        draw_avatar(canvas, seats[number], (x, at[1]), 102 if number == active else 74)
