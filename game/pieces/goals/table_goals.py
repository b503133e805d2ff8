"""What a table does about its challenge, if it has one."""

from collections.abc import Sequence
from dataclasses import replace

from game.pieces.finale import Finale
from game.pieces.goals.card import GoalCard, StarCount
from game.pieces.goals.plaque import Plaque, draw_outcome
from game.pieces.goals.tiles import ART
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Area
from game.stage.motion import Script
from game.stage.stage import Stage
from game.table.challenge import Challenge
from game.table.goals import Standing

UNATTENDED_SECONDS = 5


class TableGoals:
    def __init__(
        self, stage: Stage, challenge: Challenge | None, standing: Sequence[Standing]
    ) -> None:
        self._stage, self._challenge, self._plaque = stage, challenge, Plaque(standing)
        self.art = (ART,) if challenge else ()

    def introduce(self, to_people: bool) -> Script:
        if self._challenge:
            self._show_card(None if to_people else UNATTENDED_SECONDS)
            yield

    def follow(self, standing: Sequence[Standing], now: float) -> None:
        if self._plaque.follow(standing, now):
            self._stage.sound.play("common/sparkle")

    def draw(self, canvas: Canvas, area: Area, now: float) -> None:
        if self._challenge:
            self._plaque.draw(canvas, area, now, self._show_card)

    def count_stars(self) -> Script:
        if self._challenge:
            self._stage.push(StarCount(self._stage, self._challenge, self._plaque.standing))
            yield

    def shown_beside(self, finale: Finale) -> Finale:
        def illustration(canvas: Canvas, age: float) -> None:
            finale.illustration(canvas, age)
            draw_outcome(canvas, self._plaque.standing, age)

        return replace(finale, illustration=illustration) if self._challenge else finale

    def _show_card(self, seconds: float | None = None) -> None:
        assert self._challenge
        self._stage.push(GoalCard(self._stage, self._challenge, self._plaque.standing, seconds))
