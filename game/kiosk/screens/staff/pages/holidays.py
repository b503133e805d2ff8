"""A calendar for the dates whose hours differ from the week's."""

import calendar
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from babel.dates import format_skeleton

from game import language
from game.kiosk.config.hours.vocabulary import day_name, month_name
from game.kiosk.config.hours.week import Holiday, Spans
from game.kiosk.screens.staff.access import StaffAccess
from game.kiosk.screens.staff.page import Page, Step, draw_card
from game.kiosk.screens.staff.pages.day_editor import draw_day_editor
from game.language import N_, _
from game.stage.buttons import button, choice_button, plate, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import PINK, SAND, SKY, SOFT_INK, WHITE, YELLOW
from game.stage.geometry import Area, row
from game.stage.input.widget import Widget


class HolidaysPage(Page):
    title = N_("Holidays")
    advice = N_("Tap a date to close, or to give it hours of its own. A star marks such dates.")

    def __init__(self, access: StaffAccess, step: Step | None = None) -> None:
        super().__init__(access, step)
        self._date = access.now().date()

    def draw_page(self, canvas: Canvas, area: Area) -> None:
        self._draw_month(canvas, Area(area.x, area.y, 1200, area.height))
        side = Area(area.x + 1230, area.y, 490, area.height)
        name = format_skeleton("MMMMd", self._date, locale=language.current())
        canvas.text(name, (side.centre[0], side.y + 30), 48, width=side.width)
        spans = self.access.config.hours.on(self._date)
        key = self._key(self._date)
        own = partial(self._set, key or Holiday(*self._date.timetuple()[:3]))
        draw_day_editor(canvas, spans, own, side.moved(0, 74))
        if key:
            half, other = (
                Area(side.x, side.bottom - 96, 237, 96),
                0 if key.year else self._date.year,
            )
            toggle = partial(self._set, key._replace(year=other), spans)
            choice_button(canvas, "yearly", _("Every year"), half, toggle, not key.year)
            forget = partial(self._set, key, None)
            button(canvas, "as-usual", _("As usual"), half.moved(253, 0), forget, colour=SKY)

    def _key(self, day: date) -> Holiday | None:
        keys = (Holiday(year, day.month, day.day) for year in (day.year, 0))
        return next((key for key in keys if key in self.access.config.hours.dates), None)

    def _draw_month(self, canvas: Canvas, area: Area) -> None:
        draw_card(canvas, area)
        first, x, y = self._date.replace(day=1), area.centre[0], area.y + 54
        canvas.text(f"{month_name(first.month).title()} {first.year}", (x, y), 48, width=600)
        for id, label, way, days in (("back", _("Earlier"), -1, -1), ("next", _("Later"), 1, 31)):
            turn = partial(setattr, self, "_date", (first + timedelta(days)).replace(day=1))
            at, icon = (x + 380 * way, y), f"common/icon-{id}"
            round_button(canvas, f"month-{id}", label, at, turn, icon=icon, colour=SKY, size=84)
        columns = row(x, 7, 166)
        for weekday, left in enumerate(columns):
            canvas.text(
                day_name(weekday, "abbreviated").title(), (left, area.y + 126), 30, SOFT_INK
            )
        weeks = calendar.Calendar().monthdatescalendar(first.year, first.month)
        pitch = 540 / len(weeks)
        for down, week in enumerate(weeks):
            for day, left in zip(week, columns, strict=True):
                if day.month == first.month:
                    self._draw_date(
                        canvas, day, Area(left - 77, area.y + 152 + pitch * down, 154, pitch - 12)
                    )

    def _draw_date(self, canvas: Canvas, day: date, area: Area) -> None:
        is_open, special = bool(self.access.config.hours.on(day)), self._key(day)
        colour = YELLOW if day == self._date else PINK if special else WHITE if is_open else SAND
        widget = Widget(f"date-{day.day}", str(day.day), area, partial(setattr, self, "_date", day))
        face = plate(canvas, widget, colour, 20)
        canvas.text(widget.label, face.centre, 40)
        if not is_open:
            canvas.picture("kiosk/icon-moon", (face.x + 28, face.centre[1]), 0.5)
        if special:
            canvas.picture("common/star", (face.right - 28, face.centre[1]), 0.55)

    def _set(self, key: Holiday, spans: Spans | None) -> None:
        hours, old, year = self.access.config.hours, self._key(self._date), self.access.now().year
        kept = {
            day: own
            for day, own in hours.dates.items()
            if day != old and not 0 < day.year < year - 1
        }
        dates = kept if spans is None else {**kept, key: spans}
        self.access.config.change_hours(replace(hours, dates=dates))
