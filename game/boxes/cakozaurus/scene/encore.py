"""His fall, once more."""

from collections.abc import Sequence

from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.scene.acts.suspense import Suspense
from game.boxes.cakozaurus.scene.pieces.table import Table
from game.language import _
from game.stage.buttons import round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import LILAC
from game.stage.motion import Script, wait
from game.stage.scene import Scene
from game.stage.stage import Stage
from physics.monster import MonsterFrame


class Encore(Scene):
    art = ("cakozaurus",)
    first_focus = ("back",)

    def __init__(self, stage: Stage, table: Table, frames: Sequence[MonsterFrame]) -> None:
        """`table` is as the game left it, and is left so again."""
        super().__init__(stage)
        self._table, self._end = table, frames[-1]
        table.monster.show(frames[0])
        self.scripts.start(self._play(frames))

    def back(self) -> None:
        if self.stage.scenes[-1] is self:
            self._table.calm_down()
            self._table.monster.show(self._end)
            self.stage.pop()

    def update(self, seconds: float) -> None:
        self._table.update(seconds)
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        with canvas.through(self._table.camera):
            self._table.draw(canvas)
        label, icon = _(words.BACK), "common/icon-back"
        round_button(canvas, "back", label, (1842, 1016), self.back, icon=icon, colour=LILAC)

    def _play(self, frames: Sequence[MonsterFrame]) -> Script:
        yield from wait(0.7)
        yield from Suspense(self._table, self.stage.sound.music.hold).play(frames)
        yield from wait(1.5)
        self.back()
