"""Panels that lie over another screen."""

from collections.abc import Sequence

from game.language import _
from game.pieces.panel import draw_party_panel
from game.pieces.question import Answer, draw_question, question_area, rise
from game.stage.buttons import round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import PAPER, WHITE
from game.stage.geometry import Area, Point
from game.stage.scene import Scene
from game.stage.stage import Stage


def draw_ribbon(canvas: Canvas, title: str, at: Point, scale: float = 0.8) -> None:
    canvas.picture("common/ribbon", at, scale)
    middle = at[0], at[1] - 14 * scale
    canvas.text(title, middle, 80 * scale, WHITE, width=round(760 * scale), outline=4)


class Overlay(Scene):
    overlay = True

    def back(self) -> None:
        self.stage.pop()

    def panel(self, canvas: Canvas, area: Area, title: str) -> Area:
        """A titled panel that rises into place; gives where it is just now."""
        area = area.moved(0, rise(self.time))
        draw_party_panel(canvas, area)
        draw_ribbon(canvas, title, (area.centre[0], area.y + 10))
        self.close_button(canvas, area)
        return area

    def close_button(self, canvas: Canvas, area: Area) -> None:
        corner = area.right - 16, area.y + 16
        round_button(
            canvas, "close", _("Close"), corner, self.back, icon="common/icon-close", colour=PAPER
        )


class Dialog(Overlay):
    """The last answer is the harmless one. `detail` is small print that is not read out."""

    def __init__(
        self, stage: Stage, text: str, picture: str, answers: Sequence[Answer], detail: str = ""
    ) -> None:
        super().__init__(stage)
        self._text, self._picture, self._answers, self._detail = text, picture, answers, detail
        self.first_focus = (answers[-1].id,)

    def draw(self, canvas: Canvas) -> None:
        draw_question(canvas, self._text, self._picture, self._answers, self.time)
        area = question_area(self.time)
        self.close_button(canvas, area)
        if self._detail:
            note = Area(area.x - 200, area.bottom + 24, area.width + 400, 170)
            canvas.slab(note, PAPER, 28, lip=0)
            canvas.text(self._detail, note.centre, 28, face="bold", width=note.width - 50, lines=4)
