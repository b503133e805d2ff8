"""The PIN pad: to open the staff menu, and to choose a PIN."""

import math
from functools import partial

from game.kiosk.config.pin import LONGEST, SHORTEST, Pin
from game.language import N_, _
from game.pieces.panel import draw_party_panel
from game.pieces.question import rise
from game.screens.dialog import Overlay, draw_ribbon
from game.stage.buttons import Handler, button, plate, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, INK, PAPER, PINK, SAND, SKY, WHITE
from game.stage.geometry import CENTRE, Area, row
from game.stage.input.widget import Widget
from game.stage.stage import Stage

KEY_WIDTH, KEY_HEIGHT, GAP = 160, 136, 18


class PinPad(Overlay):
    first_focus = ("digit-5",)
    digits = True

    def __init__(self, stage: Stage, pin: Pin, done: Handler) -> None:
        super().__init__(stage)
        self._pin, self._done = pin, done
        self._digits = self._complaint = ""

    @property
    def ready(self) -> bool:
        return True

    @property
    def board(self) -> Area:
        return Area.around((CENTRE[0], 570), 1340, 790).moved(0, rise(self.time))

    def heading(self) -> str:
        raise NotImplementedError

    def message(self) -> str:
        raise NotImplementedError

    def submit(self, digits: str) -> None:
        raise NotImplementedError

    def typed(self, text: str) -> None:
        if self.ready:
            self._digits, self._complaint = (self._digits + text)[:LONGEST], ""

    def erase(self) -> None:
        self._digits = self._digits[:-1]

    def enter(self) -> None:
        if len(self._digits) >= SHORTEST:
            digits, self._digits = self._digits, ""
            self.submit(digits)

    def complain(self, complaint: str) -> None:
        self._complaint = complaint
        self.sound("common/refuse")

    def draw(self, canvas: Canvas) -> None:
        panel = self.board
        draw_party_panel(canvas, panel)
        draw_ribbon(canvas, self.heading(), (CENTRE[0], panel.y + 10))
        self.close_button(canvas, panel)
        x = panel.x + 380
        canvas.picture("kiosk/padlock", (x, panel.y + 250))
        note = Area.around((x, panel.y + 500), 640, 196)
        if self._complaint or not self.ready:
            canvas.slab(note, PINK, 28, line=3, lip=0)
        canvas.text(self.message(), note.centre, 34, face="bold", width=600, lines=4)
        self._draw_dots(canvas, Area.around((x, panel.y + 672), 640, 104))
        for number, key in enumerate([*"123456789", "erase", "0", "enter"]):
            down, across = divmod(number, 3)
            left, top = (KEY_WIDTH + GAP) * across, (KEY_HEIGHT + GAP) * down
            area = Area(panel.x + 760 + left, panel.y + 128 + top, KEY_WIDTH, KEY_HEIGHT)
            self._draw_key(canvas, key, area)

    def _draw_dots(self, canvas: Canvas, area: Area) -> None:
        canvas.slab(area, WHITE, 30, line=4, lip=0)
        for number, x in enumerate(row(area.centre[0], max(SHORTEST, len(self._digits)), 70)):
            colour = INK if number < len(self._digits) else SAND
            canvas.patch(Area.around((x, area.centre[1]), 42), colour, 21)

    def _draw_key(self, canvas: Canvas, key: str, area: Area) -> None:
        if key.isdigit():
            press, id = partial(self.typed, key), f"digit-{key}"
            button(canvas, id, key, area, press, colour=PAPER, enabled=self.ready, size=72)
            return
        label, icon, colour, on_tap, enabled = {
            "erase": (_("Rub out"), "back", PINK, self.erase, bool(self._digits)),
            "enter": (_("Done"), "tick", GREEN, self.enter, len(self._digits) >= SHORTEST),
        }[key]
        face = plate(canvas, Widget(key, label, area, on_tap), colour, area.height * 0.36, enabled)
        canvas.picture(f"common/icon-{icon}", face.centre, 1.15, alpha=1 if enabled else 0.35)


class AskPin(PinPad):
    @property
    def ready(self) -> bool:
        return self._pin.readable and not self._pin.wait

    def heading(self) -> str:
        return _("Staff only")

    def message(self) -> str:
        if not self._pin.readable:
            text = _("The PIN cannot be read. Set a new one with the command {command}.")
            return text.format(command="topple-table set-pin")
        if seconds := math.ceil(self._pin.wait):
            text = _("Too many wrong tries. Please wait: {time}")
            return text.format(time=f"{seconds // 60}:{seconds % 60:02}")
        return _(self._complaint or N_("Enter the PIN."))

    def submit(self, digits: str) -> None:
        if self._pin.opens_with(digits):
            self._done()
        else:
            self.complain(N_("That was not the PIN."))


class AskPinFromAnySide(AskPin):
    """The corner that was held does not tell on which side of a flat table staff stand."""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        at = self.board.x + 16, self.board.y + 16
        turn = self.stage.turn_round
        round_button(canvas, "turn", _("Turn round"), at, turn, icon="kiosk/icon-turn", colour=SKY)


class AskSticksPin(AskPin):
    def heading(self) -> str:
        return _("The other table’s PIN")


class ChoosePin(PinPad):
    def __init__(self, stage: Stage, pin: Pin, done: Handler) -> None:
        super().__init__(stage, pin, done)
        self._chosen = ""

    def heading(self) -> str:
        return _("Choose a staff PIN")

    def message(self) -> str:
        if self._complaint:
            return _(self._complaint)
        if self._chosen:
            return _("Enter it once more.")
        return _("4 to 8 digits. To use it, hold a top corner of the screen for three seconds.")

    def submit(self, digits: str) -> None:
        chosen, self._chosen = self._chosen, ""
        if not chosen:
            self._chosen = digits
        elif digits != chosen:
            self.complain(N_("The two were not the same. Please start again."))
        elif self._pin.set(digits):
            self._done()
        else:
            self.complain(N_("The PIN could not be saved. Is the disk full?"))
