"""Panels that lie over another screen."""

from collections.abc import Sequence

from game.language import _
from game.pieces.panel import draw_party_panel
from game.pieces.question import Answer, draw_question, rise
from game.screens.answer_cards import draw_card, draw_erasing_card
from game.stage.buttons import repeat_button, round_button
from game.stage.drawing.canvas import Canvas, Picture
from game.stage.drawing.palette import PAPER, WHITE
from game.stage.geometry import CENTRE, Area, Point, row
from game.stage.scene import Scene
from game.stage.stage import Stage

SPRING_BACK_SECONDS = 0.3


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
        question = self._text, self._picture, self._answers
        self.close_button(canvas, draw_question(canvas, *question, self.time, self._detail))


class PictureQuestion(Overlay):
    """Each answer is a large picture. The last is the harmless one."""

    def __init__(
        self, stage: Stage, text: str, answers: Sequence[Answer], picture: Picture | None = None
    ) -> None:
        super().__init__(stage)
        self._text, self._answers, self._picture = text, answers, picture
        self.first_focus = (answers[-1].id,)

    def draw(self, canvas: Canvas) -> None:
        panel = Area.around(CENTRE, 1200, 740).moved(0, rise(self.time))
        x = panel.centre[0]
        draw_party_panel(canvas, panel)
        if self._picture:
            canvas.slab(Area.around((x, panel.y - 10), 170), PAPER, 85)
            canvas.picture(self._picture, (x, panel.y - 14), 1.3)
        at = x, panel.y + (160 if self._picture else 140)
        canvas.text(self._text, at, 46, width=panel.width - 120, height=150, lines=3)
        for answer, left in zip(self._answers, row(x, len(self._answers), 550), strict=True):
            self._draw_answer(canvas, answer, Area.around((left, panel.bottom - 270), 500, 440))
        canvas.narrate(self._text)
        repeat_button(canvas, (panel.x + 16, panel.y + 16))
        self.close_button(canvas, panel)

    def _draw_answer(self, canvas: Canvas, answer: Answer, area: Area) -> None:
        draw_card(canvas, answer, area)


class EraseQuestion(PictureQuestion):
    """`erase` needs a long press. Its icon is what goes into the bin, about 200 pixels wide."""

    anew = False
    """Whether a new game comes of it, which is then pictured too."""

    def __init__(
        self, stage: Stage, text: str, erase: Answer, keep: Answer, picture: Picture | None = None
    ) -> None:
        super().__init__(stage, text, (erase, keep), picture)
        self._erase, self._part = erase, 0.0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        held = self.stage.input.held_part
        self._part = held or max(0, self._part - seconds / SPRING_BACK_SECONDS)

    def _draw_answer(self, canvas: Canvas, answer: Answer, area: Area) -> None:
        if answer is self._erase:
            draw_erasing_card(canvas, answer, area, self._part, self._explain, self.anew)
        else:
            draw_card(canvas, answer, area)

    def _explain(self) -> None:
        self._text = _("For the bin, press and keep pressing.")


class NewGameQuestion(EraseQuestion):
    anew = True
