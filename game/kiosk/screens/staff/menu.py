"""The staff menu: what is happening at the table, and a door to each page."""

import math
from functools import partial

from game.kiosk.config.hours.week import Hours
from game.kiosk.screens.host import draw_host
from game.kiosk.screens.staff.access import StaffAccess
from game.kiosk.screens.staff.page import PANEL, Page, draw_card, tell
from game.kiosk.screens.staff.pages.choices import GamesPage, LanguagePage, LayoutPage, TimePage
from game.kiosk.screens.staff.pages.figures import FiguresPage
from game.kiosk.screens.staff.pages.holidays import HolidaysPage
from game.kiosk.screens.staff.pages.hours import HoursPage
from game.kiosk.screens.staff.pages.logo import LogoPage
from game.kiosk.screens.staff.pages.mistakes import MistakesPage
from game.kiosk.screens.staff.pages.names import NamesPage
from game.kiosk.screens.staff.pages.stick import StickPage
from game.kiosk.screens.staff.pages.switch_off import SwitchOffPage
from game.kiosk.screens.staff.pin_pad import ChoosePin
from game.language import N_, _
from game.screens.dialog import Overlay
from game.stage.buttons import button, plate, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, LILAC, MINT, ORANGE, PAPER, PINK, SOFT_INK
from game.stage.geometry import Area, row
from game.stage.input.widget import Widget

PAGES: dict[str, type[Page] | None] = {
    "games": GamesPage,
    "time": TimePage,
    "hours": HoursPage,
    "holidays": HolidaysPage,
    "names": NamesPage,
    "logo": LogoPage,
    "language": LanguagePage,
    "layout": LayoutPage,
    "statistics": FiguresPage,
    "stick": StickPage,
    "change-pin": None,
    "switch-off": SwitchOffPage,
}
CHANGE_PIN = N_("Change PIN")
GRANTS = (15, 30, 60)
"""Minutes."""


class StaffMenu(Overlay):
    art = ("shelf",)

    def __init__(self, access: StaffAccess) -> None:
        super().__init__(access.stage)
        self._access = access
        self._can_bring_back = access.visits.have_cleared_game

    def draw(self, canvas: Canvas) -> None:
        top = self.panel(canvas, PANEL, _("Staff menu")).y + 106
        self._draw_time(canvas, Area(100, top, 560, 232))
        self._draw_hours(canvas, Area(100, top + 246, 560, 220))
        access, area = self._access, Area(100, top + 482, 560, 112)
        label, icon = _("End this visit"), "kiosk/icon-wave"
        button(
            canvas, "end-visit", label, area, access.end_visit, icon=icon, colour=ORANGE, size=38
        )
        label, icon, area = _("Bring back last game"), "common/icon-undo", area.moved(0, 126)
        enabled = self._can_bring_back
        button(
            canvas,
            "bring-back",
            label,
            area,
            access.bring_back,
            icon=icon,
            enabled=enabled,
            size=38,
        )
        for number, (id, page) in enumerate(PAGES.items()):
            down, across = divmod(number, 4)
            self._draw_door(canvas, id, page, Area(690 + 287 * across, top + 246 * down, 269, 228))
        self._draw_note(canvas, Area(100, top + 742, 1720, 96))

    def _draw_door(self, canvas: Canvas, id: str, page: type[Page] | None, area: Area) -> None:
        label = _(page.title if page else CHANGE_PIN)
        on_tap = partial(self._open, page) if page else self._change_pin
        face = plate(canvas, Widget(id, label, area, on_tap), PAPER)
        canvas.picture(f"kiosk/page-{id}", (face.centre[0], face.y + 92))
        canvas.text(label, (face.centre[0], face.bottom - 34), 32, width=face.width - 24)

    def _draw_time(self, canvas: Canvas, area: Area) -> None:
        allowance, visit = self._access.allowance, self._access.visits.current
        draw_card(canvas, area)
        if (left := allowance.time_left(visit)) is None or visit is None:
            draw_host(canvas, (area.x + 110, area.bottom - 34), 0.55, self.time)
            at = area.centre[0] + 100, area.centre[1]
            canvas.text(_("Guests may play as long as they like."), at, 34, width=310, lines=3)
            return
        text = _("This visit has {minutes} min left.").format(minutes=math.ceil(left / 60))
        if not left and self._access.config.now.wait_for_staff:
            text = _("Release the table for:")
        _draw_line(canvas, "kiosk/icon-hourglass", text, area)
        for minutes, x in zip(GRANTS, row(area.centre[0], len(GRANTS), 176), strict=True):
            label = "+" + _("{minutes} min").format(minutes=minutes)
            place, grant = (
                Area.around((x, area.y + 160), 166, 104),
                partial(allowance.grant, visit, minutes),
            )
            button(canvas, f"grant-{minutes}", label, place, grant, colour=GREEN, size=34)

    def _draw_hours(self, canvas: Canvas, area: Area) -> None:
        allowance = self._access.allowance
        draw_card(canvas, area)
        late, text = allowance.open_late, _("Closed just now")
        if until := late[1] if late else allowance.closing if allowance.is_open else None:
            text = _("Open until {time}").format(time=f"{until:%H:%M}")
        elif allowance.is_open:
            text = _("Open day and night")
        _draw_line(canvas, "kiosk/icon-moon", text, area)
        place = Area(area.x + 20, area.y + 98, area.width - 40 - 112 * bool(late), 104)
        label, later = _("An hour longer tonight"), allowance.stay_open_later
        enabled = self._access.config.hours != Hours()
        button(canvas, "open-late", label, place, later, colour=LILAC, enabled=enabled, size=36)
        if late:
            at, label, icon = (
                (area.right - 70, place.centre[1]),
                _("Close as usual"),
                "common/icon-undo",
            )
            round_button(
                canvas, "as-usual", label, at, allowance.close_as_usual, icon=icon, colour=MINT
            )

    def _draw_note(self, canvas: Canvas, area: Area) -> None:
        config = self._access.config
        if config.unsaved:
            canvas.slab(area, PINK, 28, line=3, lip=0)
            text = _("The settings file cannot be changed. Changes last until the next start.")
            canvas.text(text, area.centre, 30, face="bold", width=area.width - 60)
        elif config.mistakes:
            label, icon = _("The settings file has a mistake. Show it"), "common/icon-warning"
            show = partial(self._open, MistakesPage)
            button(canvas, "mistakes", label, area, show, icon=icon, colour=PINK)
        else:
            text = _("Changes are saved at once. This menu closes by itself after a minute.")
            canvas.text(text, area.centre, 30, SOFT_INK, face="bold", width=area.width - 60)

    def _open(self, page: type[Page]) -> None:
        self.stage.push(page(self._access))

    def _change_pin(self) -> None:
        self.stage.push(ChoosePin(self.stage, self._access.pin, self._pin_changed))

    def _pin_changed(self) -> None:
        self.stage.pop()
        tell(self.stage, _("The PIN is changed."), "kiosk/icon-lock")


def _draw_line(canvas: Canvas, icon: str, text: str, area: Area) -> None:
    canvas.picture(icon, (area.x + 54, area.y + 52), 0.85)
    canvas.text(text, (area.x + 100, area.y + 52), 36, align="left", width=440, height=80, lines=2)
