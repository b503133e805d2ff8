"""Leaving the program, and restarting or shutting down the computer."""

from functools import partial

from game.kiosk.computer import Power
from game.kiosk.screens.staff.page import Page, StaffDialog, tell
from game.language import N_, _
from game.pieces.question import Answer
from game.stage.buttons import Handler, plate
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, PAPER, PINK
from game.stage.geometry import Area, row
from game.stage.input.widget import Widget


class SwitchOffPage(Page):
    title = N_("Switch off")
    advice = N_("Each of these ends the visit. Its game can be brought back.")

    def draw_page(self, canvas: Canvas, area: Area) -> None:
        ways: list[tuple[str, str, str, Handler]] = [
            ("exit", _("Exit"), _("End this visit and close Topple Table?"), self.access.exit)
        ]
        if self.access.computer.has_power_switch:
            ways += [
                (
                    "restart",
                    _("Restart"),
                    _("Restart the computer?"),
                    partial(self._switch, "restart"),
                ),
                (
                    "shut-down",
                    _("Shut down"),
                    _("Shut down the computer?"),
                    partial(self._switch, "shut-down"),
                ),
            ]
        for (id, label, question, act), x in zip(
            ways, row(area.centre[0], len(ways), 560), strict=True
        ):
            ask = partial(
                self._ask, Answer(f"really-{id}", label, "common/icon-quit", act, PINK), question
            )
            face = plate(
                canvas, Widget(id, label, Area.around((x, area.centre[1]), 510, 540), ask), PAPER
            )
            canvas.picture(f"kiosk/power-{id}", (x, face.y + 220))
            canvas.text(label, (x, face.bottom - 84), 56, width=460)

    def _ask(self, answer: Answer, question: str) -> None:
        stay = Answer("stay", _("Cancel"), "common/icon-back", self.stage.pop, GREEN)
        self.stage.push(StaffDialog(self.stage, question, "common/icon-quit", [answer, stay]))

    def _switch(self, power: Power) -> None:
        if refusal := self.access.switch(power):
            self.stage.pop()
            tell(self.stage, _("This computer does not allow it."), detail=refusal)
