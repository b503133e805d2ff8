"""What goes to a USB stick and comes from one: figures, settings, logo and PIN."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.kiosk.computer import Computer
from game.kiosk.config import transfer
from game.kiosk.config.config_file import BadConfig
from game.kiosk.screens.staff.access import StaffAccess
from game.kiosk.screens.staff.page import Page, Step, tell
from game.kiosk.screens.staff.pin_pad import AskSticksPin
from game.kiosk.screens.venue import drawable
from game.kiosk.visits import export
from game.language import N_, _, ngettext
from game.stage.buttons import Handler, choice_button, plate
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import PAPER
from game.stage.geometry import Area, row
from game.stage.input.widget import Widget

LOOK_EVERY = 1.0
STICK = "kiosk/icon-stick"


class Sticks:
    """Those that are plugged in, and pass a test."""

    def __init__(self, computer: Computer, wanted: Callable[[Path], bool] = bool) -> None:
        self._computer, self._wanted, self._age = computer, wanted, LOOK_EVERY
        self.found: list[Path] = []
        self.update(0)

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age >= LOOK_EVERY:
            self._age, self.found = 0, list(filter(self._wanted, self._computer.sticks()))


class StickPage(Page):
    title = N_("USB stick")
    advice = N_("One stick can go round all your tables.")

    def __init__(self, access: StaffAccess, step: Step | None = None) -> None:
        super().__init__(access, step)
        self._sticks = Sticks(access.computer)
        self._with_settings = Sticks(access.computer, transfer.waits_on)
        self._chosen: Path | None = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._sticks.update(seconds)
        self._with_settings.update(seconds)

    def draw_page(self, canvas: Canvas, area: Area) -> None:
        found = self._sticks.found
        stick = found[0] if len(found) == 1 else self._chosen if self._chosen in found else None
        self._draw_sticks(canvas, stick, Area(area.x, area.y + 10, area.width, 112))
        jobs: tuple[tuple[str, str, str, Callable[[StaffAccess, Path], object]], ...] = (
            (
                "export",
                _("Save the figures"),
                _("They are added to those of the other tables."),
                save_figures,
            ),
            (
                "give",
                _("Copy settings to it"),
                _("With the logo and the PIN, for the next table."),
                _give,
            ),
            (
                "take",
                _("Take settings from it"),
                _("This table keeps its own name."),
                take_settings,
            ),
        )
        for (id, label, about, job), x in zip(jobs, row(area.centre[0], 3, 582), strict=True):
            enabled = stick is not None and (id != "take" or stick in self._with_settings.found)
            on_tap = partial(job, self.access, stick or Path())
            place = Area.around((x, area.y + 424), 556, 540)
            face = plate(canvas, Widget(id, label, place, on_tap), PAPER, enabled=enabled)
            canvas.picture(f"kiosk/stick-{id}", (x, face.y + 170), alpha=1 if enabled else 0.4)
            canvas.text(label, (x, face.y + 360), 44, width=500, lines=2, pitch=1)
            canvas.text(about, (x, face.y + 462), 30, face="bold", width=500, lines=2)

    def _draw_sticks(self, canvas: Canvas, chosen: Path | None, area: Area) -> None:
        found = self._sticks.found[:4]
        if not found:
            canvas.text(_("Please plug in a USB stick."), area.centre, 48, width=area.width)
        for stick, x in zip(found, row(area.centre[0], len(found), 430), strict=True):
            name, place = (
                drawable(stick.name or stick.drive)[:24],
                Area.around((x, area.centre[1]), 410, 112),
            )
            choose = partial(setattr, self, "_chosen", stick)
            choice_button(canvas, f"stick-{stick}", name, place, choose, stick == chosen, STICK)


def save_figures(access: StaffAccess, stick: Path | None) -> None:
    """With no stick, they stay on this computer."""
    try:
        tables, unread = export.save(
            access.usage, access.config.now.table_name, stick or access.folder
        )
    except OSError as error:
        tell(access.stage, _("The file could not be saved."), detail=str(error))
        return
    text = _("Saved. You can take the stick out.")
    if stick is None:
        text = _("No USB stick was found, so the file is on this computer.")
    detail = ngettext("{file} holds {count} table.", "{file} adds up {count} tables.", tables)
    detail = detail.format(file=(stick or access.folder) / export.ALL_TABLES, count=tables)
    if unread:
        detail += " " + _("Damaged, and left out: {files}").format(files=", ".join(unread))
    tell(access.stage, text, STICK if stick and not unread else "common/icon-warning", detail)


def take_settings(access: StaffAccess, stick: Path, then: Handler = lambda: None) -> None:
    """Asks for the PIN that comes with them, so that nobody locks themselves out."""

    def take() -> None:
        access.stage.pop()
        try:
            transfer.take(access.config, access.pin, stick)
        except (OSError, ValueError, BadConfig) as error:
            tell(access.stage, _("The settings on the stick cannot be used."), detail=str(error))
            return
        access.change(language=access.config.now.language)
        then()
        tell(access.stage, _("This table now has the settings, logo and PIN of the other."), STICK)

    access.stage.push(AskSticksPin(access.stage, transfer.pin_on(stick), take))


def _give(access: StaffAccess, stick: Path) -> None:
    try:
        transfer.give(access.config, access.pin, stick)
    except (OSError, ValueError, BadConfig) as error:
        tell(access.stage, _("The file could not be saved."), detail=str(error))
    else:
        tell(access.stage, _("Saved. You can take the stick out."), STICK)
