"""Asks the table whether to play on with open hands."""

from collections.abc import Callable

from game.boxes.cheese_factory.pictures import art
from game.language import _
from game.pieces.question import Answer, draw_question
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import LILAC, YELLOW
from game.stage.scene import Scene
from game.stage.stage import Stage


class OpeningHands(Scene):
    overlay = True
    first_focus = ("stay-secret",)

    def __init__(self, stage: Stage, open_hands: Callable[[], object]) -> None:
        super().__init__(stage)
        self._open_hands = open_hands

    def back(self) -> None:
        self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        text = _("Show every hand for the rest of this game? That cannot be taken back.")
        answers = (
            Answer("show-hands", _("Open hands"), art("eye-open"), self._open_hands, YELLOW),
            Answer("stay-secret", _("Secret hands"), art("eye-shut"), self.back, LILAC),
        )
        draw_question(canvas, text, art("option-open-hands"), answers, self.time)
