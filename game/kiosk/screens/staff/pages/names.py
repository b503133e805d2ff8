"""The café's name and the table's, typed on the screen or on a keyboard."""

from functools import partial

from game.kiosk.config.values import LONGEST_NAME
from game.kiosk.screens.staff.access import StaffAccess
from game.kiosk.screens.staff.page import Page, Step
from game.kiosk.screens.venue import drawable
from game.language import N_, _
from game.pieces import alphabets
from game.stage.buttons import button, plate
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import INK, LILAC, PAPER, PINK, SKY, SOFT_INK, WHITE, YELLOW
from game.stage.drawing.text import can_draw
from game.stage.geometry import Area, row
from game.stage.input.widget import Widget

FIELDS = {"venue_name": N_("Your café"), "table_name": N_("This table")}
ROWS = ("1234567890.,’-&!", "abcdefghijklmäöü", "nopqrstuvwxyzßéè")
SIGNS = (ROWS[0], "#+/():?@%*€£", "¡¿«»“”·_")
PAGES = {**alphabets.OTHERS, "#+?": SIGNS, "abc": ROWS}
"""By the label of the key that turns to them, in turn."""
LACKING = N_("Letters that the game’s lettering lacks are left out.")


class NamesPage(Page):
    title = N_("Names")
    typing = True

    def __init__(
        self, access: StaffAccess, step: Step | None = None, field: str = "venue_name"
    ) -> None:
        super().__init__(access, step)
        stored = {key: getattr(access.config.now, key) for key in FIELDS}
        self._names = {key: drawable(name) for key, name in stored.items()}
        self._field, self._shifted, self._page = field, False, "abc"
        self.advice = "" if stored == self._names else LACKING

    def typed(self, text: str) -> None:
        name = (self._names[self._field] + text).lstrip()
        if can_draw(text) and len(name) <= LONGEST_NAME:
            self._write(name)
        else:
            self.sound("common/refuse")
            self.advice = N_("That is as long as a name can be.") if can_draw(text) else LACKING

    def erase(self) -> None:
        self._write(self._names[self._field][:-1])

    def enter(self) -> None:
        if self._field == "venue_name":
            self._field = "table_name"
        else:
            (self.step.onward if self.step else self.back)()

    def draw_page(self, canvas: Canvas, area: Area) -> None:
        for number, key in enumerate(FIELDS):
            self._draw_field(canvas, key, Area(area.x + 230, area.y + 10 + 120 * number, 890, 104))
        self.access.venue.draw_plaque(canvas, Area(area.right - 560, area.y + 84, 560, 114))
        for down, letters in enumerate(PAGES[self._page]):
            for letter, x in zip(letters, row(area.centre[0], len(letters), 108), strict=True):
                self._draw_key(canvas, letter, Area.around((x, area.y + 312 + 110 * down), 100))
        pages = list(PAGES)
        x, other = area.x, pages[(pages.index(self._page) + 1) % len(pages)]
        for id, label, icon, colour, width, on_tap in (
            ("shift", _("ABC"), None, YELLOW if self._capital else PAPER, 260, self._shift),
            ("more", other, None, SKY, 260, partial(setattr, self, "_page", other)),
            ("space", _("Space"), None, LILAC, 744, partial(self.typed, " ")),
            ("erase", _("Rub out"), "common/icon-back", PINK, 420, self.erase),
        ):
            place = Area(x, area.bottom - 108, width, 104)
            button(canvas, f"key-{id}", label, place, on_tap, icon=icon, colour=colour)
            x += width + 12

    @property
    def _capital(self) -> bool:
        return (self._names[self._field][-1:] in ("", " ", "-")) != self._shifted

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _write(self, name: str) -> None:
        self._names[self._field], self._shifted, self.advice = name, False, ""
        self.access.change(**{self._field: " ".join(name.split())})

    def _draw_field(self, canvas: Canvas, key: str, area: Area) -> None:
        label, chosen, y = _(FIELDS[key]), key == self._field, area.centre[1]
        canvas.text(
            label, (area.x - 20, y), 38, INK if chosen else SOFT_INK, align="right", width=210
        )
        canvas.offer(Widget(key, label, area, partial(setattr, self, "_field", key)))
        if chosen:
            canvas.glow(area)
        canvas.slab(area, WHITE, 28, lip=0)
        name, at = self._names[key], (area.x + 28, y)
        written = canvas.text(name or " ", at, 48, face="bold", align="left", width=area.width - 64)
        if chosen and self.time % 1 < 0.6:
            canvas.patch(Area(written.right + 2 if name else at[0], y - 30, 5, 60), INK, 2)

    def _draw_key(self, canvas: Canvas, letter: str, area: Area) -> None:
        shown = alphabets.on_key(letter, self._capital)
        key = Widget(f"key-{letter}", shown, area, partial(self.typed, shown), subject=letter)
        canvas.text(shown, plate(canvas, key, PAPER).centre, 50)
