"""The pause screen."""

import math
from collections.abc import Sequence

from game.language import _
from game.pieces.question import Answer
from game.screens.answer_cards import draw_card, our_game
from game.screens.dialog import Overlay
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN
from game.stage.geometry import CENTRE, Area
from game.stage.stage import Stage
from game.table.seating import Seat

RESUME_WIDTH, CARD_WIDTH, CARD_HEIGHT, GAP = 460, 288, 280, 20
MOST_ACROSS = 4
ICON_SCALE = 1.7
"""For a choice that brings only an icon."""


class Pause(Overlay):
    first_focus = ("resume",)

    def __init__(self, stage: Stage, seats: Sequence[Seat], choices: Sequence[Answer]) -> None:
        super().__init__(stage)
        self._seats, self._choices = seats, choices

    def draw(self, canvas: Canvas) -> None:
        rows = max(2, math.ceil(len(self._choices) / MOST_ACROSS))
        columns = math.ceil(len(self._choices) / rows)
        pitch = min(CARD_HEIGHT + GAP, 820 / rows)
        width, height = RESUME_WIDTH + (CARD_WIDTH + GAP) * columns, pitch * rows - GAP
        area = Area.around((CENTRE[0], CENTRE[1] + 20), width + 80, height + 140)
        panel = self.panel(canvas, area, _("Pause"))
        place = Area(panel.x + 40, panel.y + 96, RESUME_WIDTH, height)
        resume = Answer("resume", _("Keep playing"), our_game(self._seats), self.back, GREEN)
        draw_card(canvas, resume, place)
        for number, choice in enumerate(self._choices):
            down, across = divmod(number, columns)
            x, y = place.right + GAP + (CARD_WIDTH + GAP) * across, place.y + pitch * down
            is_icon = isinstance(choice.icon, str) and "/icon-" in choice.icon
            scale = ICON_SCALE if is_icon else min(1, (pitch - 122) / 176)
            draw_card(canvas, choice, Area(x, y, CARD_WIDTH, pitch - GAP), scale)
