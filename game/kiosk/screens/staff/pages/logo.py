"""Choosing a logo from a USB stick, with a preview of the plaque."""

import math
from functools import partial
from pathlib import Path

from game.kiosk.config.logo import SUFFIXES
from game.kiosk.screens.staff.access import StaffAccess
from game.kiosk.screens.staff.page import Page, Step, draw_card, tell
from game.kiosk.screens.staff.pages.stick import Sticks
from game.kiosk.screens.venue import Logo, drawable
from game.language import N_, _
from game.stage.buttons import button, plate, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, PAPER, PINK, SKY, YELLOW
from game.stage.geometry import Area
from game.stage.input.widget import Widget

ACROSS, ON_A_PAGE = 3, 6


class LogoPage(Page):
    title = N_("Logo")
    advice = N_("Guests see it on the invitation and the shelf. You can also do without.")

    def __init__(self, access: StaffAccess, step: Step | None = None) -> None:
        super().__init__(access, step)
        self._sticks = Sticks(access.computer)
        self._listed: list[Path] = []
        self._files: list[Path] = []
        self._loaded: dict[Path, Logo | str] = {}
        """A picture, or what is wrong with it."""
        self._trying: Logo | None = None
        self._first = 0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._sticks.update(seconds)
        if self._listed != self._sticks.found:
            self._listed, self._trying = self._sticks.found, None
            self._files = [file for stick in self._listed for file in _pictures_on(stick)]
            self._turn_to(0)
        if file := next((file for file in self._in_view if file not in self._loaded), None):
            try:  # one at a frame, since a photograph takes a moment
                self._loaded[file] = Logo(file)
            except ValueError as error:
                self._loaded[file] = str(error)

    def go_on(self) -> None:
        """A picture that wears the tick is meant to be used."""
        if self._trying is None or self._use(self._trying.path):
            super().go_on()

    def draw_page(self, canvas: Canvas, area: Area) -> None:
        self._draw_preview(canvas, Area(area.right - 620, area.y + 10, 620, 690))
        for number, file in enumerate(self._in_view):
            down, across = divmod(number, ACROSS)
            self._draw_file(
                canvas, file, Area(area.x + 362 * across, area.y + 10 + 296 * down, 344, 280)
            )
        x = area.x + 534
        if not self._files:
            canvas.picture("kiosk/stick-logo", (x, area.y + 260), 1.3)
            text = _("Plug in a USB stick with your logo on it, as PNG or JPEG.")
            if self._listed:
                text = _("There is no PNG or JPEG picture on this stick.")
            canvas.text(text, (x, area.y + 560), 44, width=900, lines=2)
        elif len(self._files) > ON_A_PAGE:
            page, pages = self._first // ON_A_PAGE + 1, math.ceil(len(self._files) / ON_A_PAGE)
            canvas.text(f"{page} / {pages}", (x, area.bottom - 52), 40)
            for icon, label, way in (("back", _("Back"), -1), ("next", _("Next"), 1)):
                turn, at = (
                    partial(self._turn_to, self._first + way * ON_A_PAGE),
                    (x + 170 * way, area.bottom - 52),
                )
                icon, enabled = f"common/icon-{icon}", 1 <= page + way <= pages
                round_button(
                    canvas, f"page{way:+}", label, at, turn, icon=icon, colour=SKY, enabled=enabled
                )

    @property
    def _in_view(self) -> list[Path]:
        return self._files[self._first : self._first + ON_A_PAGE]

    def _turn_to(self, first: int) -> None:
        self._first, self._loaded = first, {}

    def _draw_file(self, canvas: Canvas, file: Path, area: Area) -> None:
        name, loaded = drawable(file.name)[-22:], self._loaded.get(file)
        chosen = self._trying is not None and self._trying.path == file
        widget = Widget(f"file-{file.name}", name, area, partial(self._try, file))
        face = plate(canvas, widget, YELLOW if chosen else PAPER)
        if isinstance(loaded, Logo):
            loaded.draw(canvas, Area(face.x + 24, face.y + 22, face.width - 48, face.height - 92))
        elif loaded:
            canvas.picture("common/icon-warning", (face.centre[0], face.y + 116), 1.5)
        canvas.text(
            name, (face.centre[0], face.bottom - 38), 28, face="bold", width=face.width - 24
        )
        if chosen:
            canvas.picture("common/tick", (area.right - 12, area.y + 12))

    def _draw_preview(self, canvas: Canvas, area: Area) -> None:
        venue, x = self.access.venue, area.centre[0]
        draw_card(canvas, area)
        if shown := self._trying or venue.logo:
            shown.draw(canvas, Area.around((x, area.y + 170), 500, 270))
        else:
            canvas.picture("kiosk/page-logo", (x, area.y + 170), 1.6, alpha=0.45)
        venue.draw_plaque(canvas, Area.around((x, area.y + 450), 560, 114), self._trying)
        place = Area.around((x, area.bottom - 90), 560, 112)
        if self._trying:
            label, use = _("Use this logo"), partial(self._use, self._trying.path)
            button(canvas, "use-logo", label, place, use, icon="common/icon-tick", colour=GREEN)
        elif venue.logo:
            remove = partial(self.access.change, logo=None)
            button(
                canvas,
                "no-logo",
                _("No logo"),
                place,
                remove,
                icon="common/icon-minus",
                colour=PINK,
            )

    def _try(self, file: Path) -> None:
        if isinstance(loaded := self._loaded.get(file), Logo):
            self._trying = loaded
        elif loaded:
            self._refuse(loaded)

    def _use(self, file: Path) -> bool:
        self._trying = None
        try:
            self.access.change(logo=self.access.config.adopt_logo(file))
        except (OSError, ValueError) as error:
            self._refuse(str(error)[:120])
            return False
        return True

    def _refuse(self, reason: str) -> None:
        text = _("This picture cannot be used.")
        tell(self.stage, f"{text} {reason[:1].upper()}{reason[1:]}.")


def _pictures_on(stick: Path) -> list[Path]:
    """At the top or one folder down, and those that call themselves a logo first."""
    try:
        found = [*stick.glob("[!.]*.*"), *stick.glob("[!.$]*/[!.]*.*")]
    except OSError:
        return []
    pictures = (file for file in found if file.suffix.lower() in SUFFIXES)
    return sorted(pictures, key=lambda file: ("logo" not in file.name.lower(), file.name.lower()))
