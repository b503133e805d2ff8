"""The on-screen keyboard, for naming a seat by touch or gamepad. Real keys work too."""

from collections.abc import Callable
from functools import partial

from game.language import N_, _
from game.pieces import alphabets
from game.pieces.players import ANIMALS, draw_avatar
from game.screens.dialog import Overlay
from game.stage.buttons import button, plate
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, INK, LILAC, PAPER, PINK, SKY, SOFT_INK, WHITE, YELLOW
from game.stage.drawing.text import can_draw
from game.stage.geometry import CENTRE, Area, row
from game.stage.input.widget import Widget
from game.stage.stage import Stage
from game.table.seating import MAX_NAME, Seat

PAGES = {"abc": alphabets.LATIN, **alphabets.OTHERS}
KEY, PITCH = 100, 108


class Keyboard(Overlay):
    typing = True
    first_focus = ("key-a",)
    _page = "abc"

    def __init__(self, stage: Stage, seat: Seat, rename: Callable[[str], str | None]) -> None:
        """`rename` may answer with an objection, marked with `N_`."""
        super().__init__(stage)
        self._seat, self._rename, self._name = seat, rename, seat.name
        self._shifted = False
        self._note = ""

    def typed(self, text: str) -> None:
        if not can_draw(text):
            self._decline(N_("Sorry, the game’s lettering has no such letter."))
        elif len(self._name + text) > MAX_NAME:
            self._decline(N_("That is as long as a name can be."))
        else:
            self._write((self._name + text).lstrip())

    def erase(self) -> None:
        self._write(self._name[:-1])

    def draw(self, canvas: Canvas) -> None:
        panel = self.panel(canvas, Area(60, 76, 1800, 920), _("What is your name?"))
        self._draw_name(canvas, Area.around((CENTRE[0] + 60, panel.y + 180), 760, 116))
        if self._note:
            canvas.text(_(self._note), (CENTRE[0], panel.y + 280), 32, face="bold", width=1400)
            canvas.narrate(_(self._note))
        for down, letters in enumerate(PAGES[self._page]):
            for letter, x in zip(letters, row(CENTRE[0], len(letters), PITCH), strict=True):
                self._draw_key(canvas, letter, Area.around((x, panel.y + 376 + PITCH * down), KEY))
        x = panel.x + 40
        for number, page in enumerate(PAGES):
            area, turn = (
                Area(x, panel.bottom - 170, 136, 116),
                partial(setattr, self, "_page", page),
            )
            colour = YELLOW if page == self._page else SKY
            face = plate(canvas, Widget(f"key-page-{number}", page, area, turn), colour, 40)
            canvas.text(page, face.centre, 46, width=112)
            x += 144
        x += 16
        for id, label, icon, colour, width, on_tap in (
            ("shift", _("ABC"), None, YELLOW if self._capital else PAPER, 150, self._shift),
            ("space", _("Space"), None, LILAC, 218, partial(self.typed, " ")),
            ("erase", _("Rub out"), "common/icon-back", PINK, 310, self.erase),
            ("done", _("Done"), "common/icon-tick", GREEN, 270, self.back),
        ):
            area = Area(x, panel.bottom - 170, width, 116)
            button(canvas, f"key-{id}", label, area, on_tap, icon=icon, colour=colour)
            x += width + 12

    @property
    def _capital(self) -> bool:
        """Each word begins with one, unless the shift key says otherwise."""
        return (self._name[-1:] in ("", " ", "-")) != self._shifted

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _write(self, name: str) -> None:
        self._name, self._shifted, self._note = name, False, self._rename(name) or ""

    def _decline(self, why: str) -> None:
        self.sound("common/refuse")
        self._note = why

    def _draw_name(self, canvas: Canvas, area: Area) -> None:
        draw_avatar(canvas, self._seat, (area.x - 90, area.centre[1]), 140)
        canvas.slab(area, WHITE, 28, lip=0)
        name, colour = self._name or _(ANIMALS[self._seat.avatar]), INK if self._name else SOFT_INK
        written = canvas.text(name, area.centre, 64, colour, width=area.width - 60)
        if self.time % 1 < 0.6:
            x = written.right + 2 if self._name else written.x - 8
            canvas.patch(Area(x, area.y + 24, 5, 68), INK, 2)

    def _draw_key(self, canvas: Canvas, letter: str, area: Area) -> None:
        shown = alphabets.on_key(letter, self._capital)
        key = Widget(f"key-{letter}", shown, area, partial(self.typed, shown), subject=letter)
        face = plate(canvas, key, PAPER)
        canvas.text(shown, face.centre, 52, face="title" if self._page == "abc" else "bold")
