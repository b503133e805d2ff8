"""A second thought, asked in pictures. It stands over the tower, and hides no cake or order."""

from collections.abc import Callable
from typing import NamedTuple

from game.boxes.cakozaurus.pictures import art
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.pieces.customer import Mood
from game.pieces.question import rise
from game.stage.buttons import plate
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, GREEN, PINK
from game.stage.geometry import Area, Point, offset
from game.stage.input.widget import Widget

PANEL = Area.around((layout.HUB[0], 176), 410, 312)
WISE = Area.around(offset(PANEL.centre, 0, -75), 382, 140)
RASH = WISE.moved(0, 146)


class Answer(NamedTuple):
    id: str
    label: str
    picture: str
    """Of what would be done, about 80 pixels across."""
    on_tap: Callable[[], object]


def draw_doubt(canvas: Canvas, customer: str, wise: Answer, rash: Answer, age: float) -> None:
    """Each answer shows what is done, and then the customer with or without the box."""
    canvas.withdraw_widgets()
    with canvas.shifted(0, -rise(age)):
        canvas.slab(PANEL, CREAM, 40)
        _draw_answer(canvas, wise, WISE, GREEN, customer, "joy")
        _draw_answer(canvas, rash, RASH, PINK, customer, "wince")


def _draw_answer(
    canvas: Canvas, answer: Answer, area: Area, colour: str, customer: str, mood: Mood
) -> None:
    face = plate(canvas, Widget(answer.id, answer.label, area, answer.on_tap), colour, 32)

    def spot(right: float, down: float = 0) -> Point:
        return face.x + right, face.y + 54 + down

    canvas.picture(answer.picture, spot(60), 1)
    canvas.picture("common/arrow", spot(134), 0.42)
    for part in (f"{customer}-head", f"face-{mood}"):
        canvas.picture(art(part), spot(218, 8), 0.6)
    canvas.picture(art("gift"), spot(316, 2), 0.44)
    if mood == "joy":
        canvas.picture("common/tick", spot(346, 24))
    else:
        canvas.picture(art("cross"), spot(316, 6), 0.72)
    canvas.text(answer.label, (face.centre[0], face.bottom - 24), 28, width=face.width - 40)
