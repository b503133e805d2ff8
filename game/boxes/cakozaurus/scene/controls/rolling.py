"""Spend jokers on the orders that glow, and roll the die."""

import math
from collections.abc import Iterator
from functools import partial

from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.actions import Action, UseJokers
from game.boxes.cakozaurus.choices import DIE, order_id
from game.boxes.cakozaurus.pictures import block
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.controls import doubt
from game.boxes.cakozaurus.scene.controls.control import Control, Player, customer_widget
from game.boxes.cakozaurus.scene.lessons import lesson
from game.boxes.cakozaurus.scene.pieces.table import Table
from game.boxes.cakozaurus.state import Phase, View
from game.language import _
from game.pieces.lessons import Lesson
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Area, Point, offset
from game.stage.input.widget import Widget
from game.stage.motion import Script, wait
from game.table.choices import actions_of

NUDGE_AFTER = 2.5
DIE_AREA = Area.around(layout.DIE, 140)


class Rolling(Control):
    first_focus = ("use-joker", DIE)

    def __init__(self, table: Table, view: View, player: Player, nudges: bool) -> None:
        super().__init__(table, view, player)
        self._nudge_at = table.time + NUDGE_AFTER if nudges else math.inf
        self._doubted: float | None = None
        """Since when a roll has waited for an answer about the jokers."""

    @property
    def busy(self) -> bool:
        return self.table.tray.moving

    def prompt(self) -> str:
        if self._doubted is not None:
            return _(words.ASK_JOKERS_FIRST)
        if self._joker_orders():
            return _(words.ASK_JOKERS)
        return _(words.ASK_ROLL_AGAIN if self.view.phase is Phase.ROLL_AGAIN else words.ASK_ROLL)

    def hint(self) -> str:
        self.hand = self.nudge()
        return _(words.HINT_JOKER if self._joker_orders() else words.HINT_ROLL)

    def lessons(self) -> Iterator[Lesson]:
        if self._doubted is None:
            again = self.view.phase is Phase.ROLL_AGAIN
            id = "use-joker" if self._joker_orders() else "roll-again" if again else "roll"
            yield lesson(id, self.nudge())

    def nudge(self) -> Point:
        if self._doubted is not None:
            return doubt.WISE.centre
        orders = self._joker_orders()
        return offset(layout.TICKETS[orders[0]], 0, 30) if orders else offset(layout.DIE, 22, 16)

    def act_out(self, action: Action) -> Script:
        self.hand = layout.TICKETS[action.display] if isinstance(action, UseJokers) else layout.DIE
        return wait(0.5)

    def update(self, seconds: float) -> None:
        if self.busy or self._doubted is not None:
            self.hand = None
        elif self.player.choices() and self.table.time > self._nudge_at:
            self.hand = self.nudge()

    def draw_marks(self, canvas: Canvas) -> None:
        for display in self._joker_orders():
            canvas.glow(layout.ticket_area(display).grown(12), 30, self.glow)
        if self.table.die.at == layout.DIE:
            canvas.glow(DIE_AREA.grown(-14), 36, self.glow)

    def draw(self, canvas: Canvas) -> None:
        orders = self._joker_orders()
        if self._doubted is not None and orders:
            serve = partial(self.take, order_id(orders[0]))
            use = doubt.Answer("use-joker", _(words.USE_JOKERS), block("joker"), serve)
            roll = doubt.Answer(
                "roll-anyway", _(words.ROLL), "common/icon-dice", partial(self.take, DIE)
            )
            customer = self.table.crowd.waiting[orders[0]].name
            doubt.draw_doubt(canvas, customer, use, roll, self.table.time - self._doubted)
            return
        for display in orders:
            id = order_id(display)
            canvas.offer(customer_widget(id, _(words.USE_JOKERS), display, partial(self.take, id)))
        if orders:  # a die that has left the hand could not be called back
            canvas.offer(
                Widget(
                    DIE,
                    _(words.ROLL),
                    DIE_AREA,
                    self._ask,
                    on_drag=bool,
                    on_drop=lambda _at: self._ask(),
                    on_cancel=bool,
                )
            )
        else:
            canvas.offer(
                self.table.tray.widget(DIE, _(words.ROLL), DIE_AREA, partial(self.take, DIE))
            )

    def _ask(self) -> None:
        self._doubted = self.table.time
        self.player.hush()

    def _joker_orders(self) -> list[int]:
        wishes = actions_of(self.player.choices())
        return [wish.display for wish in wishes if isinstance(wish, UseJokers)]
