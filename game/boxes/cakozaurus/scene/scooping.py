"""Dip the scoop into the bag, blind, and pour."""

import math
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.boxes.cakozaurus.actions import Action, Scoop
from game.boxes.cakozaurus.bot import modest_scoop
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.control import Control
from game.boxes.cakozaurus.scene.props import CAKE_SIZE, art, draw_count
from game.language import _, ngettext
from game.pieces.lessons import Lesson
from game.stage.buttons import button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, GREEN, SAND, SOFT_INK
from game.stage.geometry import Area, Point, mix, offset, row
from game.stage.input.widget import Widget
from game.stage.motion import Script, wait

if TYPE_CHECKING:
    from game.boxes.cakozaurus.scene.bakery import Bakery

COLUMNS, PITCH = 4, 76
MIDDLE = layout.PANEL.centre[0]
BAG = (MIDDLE, 796.0)
SHALLOW, DEEP = 560, 700
"""How far down the scoop's lip is, for one cake and for the most."""
SCOOP_ANGLE = 72
POUR = Area.around((MIDDLE, layout.PANEL.bottom - 78), 298, 116)


class Scooping(Control):
    first_focus = ("pour",)

    def __init__(self, scene: "Bakery", cakes: int) -> None:
        super().__init__(scene)
        self._limit = self.view.scoop_limit
        self.cakes = min(cakes, self._limit)
        self._lip = SHALLOW - 60.0
        self._grab = (0.0, self.cakes)

    def prompt(self) -> str:
        return _("Dip the scoop as deep as you like, and pour")

    def hint(self) -> str:
        safe = self.scene.safe_scoop
        self._dip(modest_scoop(self.view, safe or 4))
        self.hand = POUR.centre
        if self.cakes == self.view.bag - 1:
            return _("Leave one cake in the bag: an empty bag ends the game.")
        if safe:
            return _("Scoop this many: any more might spill into his mouth.")
        return _("A good scoop fills more orders, but it feeds him faster too.")

    def lessons(self) -> Iterator[Lesson]:
        text = _("Tap here to pour a scoop of cakes into the tower.")
        yield Lesson("pour", text, POUR.centre)
        text = _("Push the scoop deeper for more cakes, as many as you dare.")
        yield Lesson("dip", text, (MIDDLE, 480), passing=True)

    def nudge(self) -> Point:
        return POUR.centre

    def act_out(self, action: Action) -> Script:
        assert isinstance(action, Scoop)
        yield from wait(0.4)
        self._dip(action.cakes)
        yield from wait(0.6)
        self._hand_over_scoop()

    def update(self, seconds: float) -> None:
        wanted = mix(SHALLOW, DEEP, (self.cakes - 1) / max(1, self._limit - 1))
        self._lip = mix(wanted, self._lip, math.exp(-14 * seconds))

    def draw_panel(self, canvas: Canvas) -> None:
        rows = math.ceil(self._limit / COLUMNS)
        top = layout.PANEL.y + PITCH * (3 - rows)
        canvas.slab(layout.PANEL._replace(y=top, height=layout.PANEL.bottom - top), CREAM, 36)
        for cakes in range(1, self._limit + 1):
            down, across = divmod(cakes - 1, COLUMNS)
            self._draw_slot(
                canvas, cakes, (row(MIDDLE, COLUMNS, PITCH)[across], top + 58 + down * PITCH)
            )
        canvas.picture(art("big-bag-back"), BAG)
        if self.show.dispenser.load == []:
            canvas.picture(art("scoop"), self._scoop_at(), angle=SCOOP_ANGLE)
        canvas.picture(art("big-bag-front"), BAG)
        draw_count(canvas, self.view.bag, offset(BAG, 96, -44), 56)
        canvas.offer(
            Widget(
                "dip",
                _("Dip deeper"),
                Area(layout.PANEL.x + 15, 356, 300, 440),
                lambda: self._dip(self.cakes % self._limit + 1),
                on_press=self._take_hold,
                on_drag=self._drag,
            )
        )
        canvas.glow(POUR, 42, self.glow)
        label = _("Pour {count}").format(count=self.cakes)
        button(canvas, "pour", label, POUR, self._pour, icon=art("icon-pour"), colour=GREEN)

    def _scoop_at(self) -> Point:
        return MIDDLE - 70, round(self._lip)

    def _draw_slot(self, canvas: Canvas, cakes: int, at: Point) -> None:
        label = ngettext("{count} cake", "{count} cakes", cakes).format(count=cakes)
        canvas.offer(
            Widget(f"scoop-{cakes}", label, Area.around(at, PITCH), partial(self._dip, cakes))
        )
        if cakes <= self.cakes:
            canvas.picture(art("cake-hidden"), at, 66 / CAKE_SIZE)
        else:
            canvas.patch(Area.around(at, 64), SAND, 16)
            canvas.text(str(cakes), at, 34, SOFT_INK)
        if self.scene.safe_scoop and cakes > self.scene.safe_scoop:
            canvas.picture("common/icon-warning", offset(at, 22, 22), 0.42)

    def _dip(self, cakes: int) -> None:
        if cakes != self.cakes:
            self.cakes = cakes
            self.scene.sound(art("dip"))

    def _take_hold(self, at: Point) -> None:
        self._grab = at[1], self.cakes

    def _drag(self, at: Point) -> None:
        y, cakes = self._grab
        self._dip(min(self._limit, max(1, cakes + round((at[1] - y) / 32))))

    def _pour(self) -> None:
        if self.scene.choose(Scoop(self.cakes)):
            self._hand_over_scoop()

    def _hand_over_scoop(self) -> None:
        """The scoop that flies to the funnel starts where this one was."""
        scoop = self.show.dispenser.scoop
        scoop.at, scoop.angle, scoop.scale = self._scoop_at(), SCOOP_ANGLE, 1
