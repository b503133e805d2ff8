"""Spend jokers on the orders that glow, and roll the die."""

from collections.abc import Iterator
from functools import partial

from game.boxes.cakozaurus.actions import Action, Roll, UseJokers
from game.boxes.cakozaurus.components import DISPLAYS
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.control import Control
from game.boxes.cakozaurus.state import Phase
from game.language import _
from game.pieces.lessons import Lesson
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Area, Point, offset
from game.stage.input.widget import Widget
from game.stage.motion import Script, wait

NUDGE_AFTER = 2.5


class Rolling(Control):
    first_focus = ("die",)

    def prompt(self) -> str:
        if self._joker_orders():
            return _("Tap a glowing order to use jokers, or roll")
        if self.view.phase is Phase.ROLL_AGAIN:
            return _("He ate a chilli! Roll the die again")
        return _("Roll the die for Cakozaurus")

    def hint(self) -> str:
        self.hand = self.nudge()
        if self._joker_orders():
            return _("Use the joker now, before he can eat these cakes.")
        return _("Nothing else is left to do: tap the die.")

    def lessons(self) -> Iterator[Lesson]:
        if self._joker_orders():
            text = _("Tap this ticket to finish the order with a joker.")
            yield Lesson("use-joker", text, self.nudge())
        elif self.view.phase is Phase.ROLL_AGAIN:
            text = _("A chilli makes him hungrier, so you must roll again.")
            yield Lesson("roll-again", text, self.nudge())
        else:
            text = _("Tap the die: he will eat every cake in the display that it shows.")
            yield Lesson("roll", text, self.nudge())

    def nudge(self) -> Point:
        orders = self._joker_orders()
        return offset(layout.TICKETS[orders[0]], 0, 30) if orders else offset(layout.DIE, 26, -6)

    def act_out(self, action: Action) -> Script:
        self.hand = layout.TICKETS[action.display] if isinstance(action, UseJokers) else layout.DIE
        return wait(0.6)

    def update(self, seconds: float) -> None:
        waited = self.scene.time - self.scene.asked_at
        if self.scene.asking and waited > NUDGE_AFTER and not self.scene.teaching:
            self.hand = self.nudge()

    def draw_marks(self, canvas: Canvas) -> None:
        for display in self._joker_orders():
            canvas.glow(
                Area.around(layout.TICKETS[display], *layout.TICKET_SIZE).grown(6), 20, self.glow
            )
        if self.show.die.at == layout.DIE:
            canvas.glow(Area.around(layout.DIE, 112), 36, self.glow)

    def draw(self, canvas: Canvas) -> None:
        for display in range(DISPLAYS):
            if self.view.orders[display] and self.view.phase is Phase.ROLL:
                area = Area.around(layout.TICKETS[display], *layout.TICKET_SIZE)
                use = partial(self.scene.choose, UseJokers(display))
                canvas.offer(Widget(f"order-{display}", _("Use jokers"), area, use))
        roll = partial(self.scene.choose, Roll())
        area = Area.around(offset(layout.DIE, 4, 0), 160)
        canvas.offer(Widget("die", _("Roll"), area, roll, on_drag=bool, on_drop=lambda _at: roll()))

    def _joker_orders(self) -> list[int]:
        return [wish.display for wish in self.scene.legal if isinstance(wish, UseJokers)]
