"""The pause screen."""

from collections.abc import Sequence

from game.language import _
from game.pieces.question import Answer
from game.screens.dialog import Overlay
from game.stage.buttons import button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN
from game.stage.geometry import CENTRE, Area
from game.stage.stage import Stage

PITCH = 138


class Pause(Overlay):
    first_focus = ("resume",)

    def __init__(self, stage: Stage, choices: Sequence[Answer]) -> None:
        super().__init__(stage)
        self._choices = choices

    def draw(self, canvas: Canvas) -> None:
        rows = (len(self._choices) + 1) // 2
        panel = self.panel(canvas, Area.around(CENTRE, 1360, 320 + PITCH * rows), _("Pause"))
        area = Area.around((CENTRE[0], panel.y + 180), 1244, 132)
        label = _("Keep playing")
        button(canvas, "resume", label, area, self.back, icon="common/icon-play", colour=GREEN)
        for number, choice in enumerate(self._choices):
            down, across = divmod(number, 2)
            choice.draw(
                canvas, Area(area.x + 634 * across, area.bottom + 30 + PITCH * down, 610, 116)
            )
