"""A question over the scene, with large answers."""

from collections.abc import Sequence
from typing import NamedTuple

from game.pieces.panel import draw_party_panel
from game.stage.buttons import Handler, button, repeat_button
from game.stage.drawing.canvas import Canvas, Picture
from game.stage.drawing.palette import MINT, PAPER
from game.stage.geometry import CENTRE, Area, row
from game.stage.motion import comfort, overshoot, progress


class Answer(NamedTuple):
    id: str
    label: str
    icon: Picture
    on_tap: Handler
    colour: str = MINT

    def draw(self, canvas: Canvas, area: Area) -> None:
        button(canvas, self.id, self.label, area, self.on_tap, icon=self.icon, colour=self.colour)


def rise(age: float) -> float:
    """How far below its place a panel is that appeared `age` seconds ago."""
    return 0 if comfort.reduced_motion else 70 * (1 - overshoot(progress(age, 0, 0.3)))


def draw_question(
    canvas: Canvas,
    text: str,
    picture: Picture,
    answers: Sequence[Answer],
    age: float,
    detail: str = "",
) -> Area:
    """`detail` is small print that is not read out. Gives the panel's place."""
    canvas.withdraw_widgets()
    size = (1560, 680) if detail else (1080, 500)
    panel = Area.around(CENTRE, *size).moved(0, rise(age))
    x = panel.centre[0]
    draw_party_panel(canvas, panel)
    canvas.slab(Area.around((x, panel.y + 10), 150), PAPER, 75)
    canvas.picture(picture, (x, panel.y + 6), 1.3)
    canvas.text(text, (x, panel.y + 200), 46, width=panel.width - 120, lines=3)
    if detail:
        note = Area(panel.x + 40, panel.y + 290, panel.width - 80, 180)
        canvas.slab(note, PAPER, 28, line=2, lip=0)
        canvas.text(detail, note.centre, 30, face="bold", width=note.width - 50, lines=4)
    for answer, left in zip(answers, row(x, len(answers), 500), strict=True):
        answer.draw(canvas, Area.around((left, panel.bottom - 104), 460, 116))
    canvas.narrate(text)
    repeat_button(canvas, (panel.x + 16, panel.y + 16))
    return panel
