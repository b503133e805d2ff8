"""A player's own animal, in a chef's hat."""

from typing import Literal

from game.boxes.cheese_factory import words
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.pictures import art
from game.pieces.players import AVATAR_SIZE, draw_computer_badge
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.geometry import Area, Point
from game.table.seating import Seat

Mood = Literal["", "-blink", "-hiding", "-shout"]


def chef(seat: Seat, mood: Mood = "") -> str:
    return art(f"chef-{seat.avatar}{mood}")


def draw_head(canvas: Canvas, seat: Seat, at: Point, size: float, mood: Mood = "") -> None:
    """An avatar `size` across, above which the hat stands out."""
    canvas.picture(art(f"head-{seat.avatar}{mood}"), at, size / AVATAR_SIZE)
    if seat.computer:
        draw_computer_badge(canvas, at, size)


def bubble(power: Card) -> Composite:
    phrase = words.name(power)

    def paint(canvas: Canvas) -> None:
        canvas.picture(art("shout-bubble"), (0, 0))
        canvas.text(phrase, (0, -6), 124, width=680)

    return Composite(("bubble", phrase), Area(-450, -210, 900, 420), paint)
