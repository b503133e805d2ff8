"""Opening hours on a weekly chart, whose bars are pulled to length."""

from dataclasses import replace
from functools import partial

from game.kiosk.config.hours.vocabulary import day_name
from game.kiosk.config.hours.week import DAY, Spans
from game.kiosk.screens.staff.access import StaffAccess
from game.kiosk.screens.staff.page import Page, Step, draw_card
from game.kiosk.screens.staff.pages.day_editor import STEP, describe, draw_day_editor, moved
from game.language import N_, _
from game.stage.buttons import button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import LILAC, MINT, SAND, SKY, SOFT_INK, YELLOW
from game.stage.geometry import Area, Point
from game.stage.input.widget import Widget

LEFT, HOUR, HOURS = 236, 34.0, 30
"""The chart runs on to six the next morning."""
ROW = 90


class HoursPage(Page):
    title = N_("Opening hours")
    advice = N_("Pull a bar’s ends, or tap a day. Outside these hours the screen rests.")

    def __init__(self, access: StaffAccess, step: Step | None = None) -> None:
        super().__init__(access, step)
        self._day = 0
        self._pulled: Spans | None = None
        """The chosen day's hours, while a finger holds one of their ends."""

    def draw_page(self, canvas: Canvas, area: Area) -> None:
        chart = Area(area.x, area.y, 1200, area.height)
        draw_card(canvas, chart)
        top = chart.y + 62
        night = Area(_x(DAY), top, _x(HOURS * 60) - _x(DAY), 7 * ROW)
        canvas.patch(
            Area(chart.x + 10, top + ROW * self._day, chart.width - 20, ROW), "#fff3b8", 20
        )
        canvas.patch(night, LILAC, 12, alpha=0.35)
        for hour in range(0, HOURS + 1, 3):
            canvas.patch(Area(_x(60 * hour) - 1.5, top, 3, 7 * ROW), SAND, 1)
            canvas.text(
                str(hour if hour <= 24 else hour - 24), (_x(60 * hour), top - 26), 28, SOFT_INK
            )
        for day in range(7):
            self._draw_day(canvas, day, Area(chart.x + 10, top + ROW * day, chart.width - 20, ROW))
        side = Area(chart.right + 30, area.y, 490, area.height)
        canvas.text(
            day_name(self._day).title(), (side.centre[0], side.y + 30), 48, width=side.width
        )
        draw_day_editor(canvas, self._spans(self._day), self._set, side.moved(0, 74))
        place = Area(side.x, side.bottom - 96, side.width, 96)
        button(canvas, "every-day", _("The same every day"), place, self._copy, colour=SKY, size=38)

    def _spans(self, day: int) -> Spans:
        return (
            self._pulled
            if self._pulled and day == self._day
            else self.access.config.hours.week[day]
        )

    def _draw_day(self, canvas: Canvas, day: int, area: Area) -> None:
        spans, y, choose = self._spans(day), area.centre[1], partial(setattr, self, "_day", day)
        canvas.offer(Widget(f"day-{day}", day_name(day), area, choose))
        canvas.text(day_name(day, "abbreviated").title(), (area.x + 52, y), 36, width=90)
        if not spans:
            canvas.text(describe(spans), (_x(13 * 60 + 30), y), 32, SOFT_INK)
        for index, span in enumerate(spans):
            bar = Area(_x(span.opens), y - 30, max(20, _x(span.closes) - _x(span.opens)), 60)
            canvas.slab(bar, YELLOW if day == self._day else MINT, 20, line=4, lip=5)
            if bar.width > 215:
                canvas.text(describe((span,)), (bar.centre[0], y - 2), 30, width=bar.width - 44)
            for end, minutes in enumerate(span):
                canvas.picture("kiosk/grip", (_x(minutes), y))
                canvas.offer(
                    Widget(
                        f"grip-{day}-{index}-{end}",
                        describe((span,)),
                        Area.around((_x(minutes) + (12 if end == 0 else -12), y), 72, ROW - 6),
                        choose,
                        on_drag=partial(self._pull, day, index, end),
                        on_drop=partial(self._let_go, day, index, end),
                        on_cancel=partial(setattr, self, "_pulled", None),
                    )
                )

    def _pull(self, day: int, index: int, end: int, at: Point) -> None:
        to = round(min(HOURS, max(0, (at[0] - LEFT) / HOUR)) * 60 / STEP) * STEP
        spans, self._day = self._spans(day), day
        self._pulled = moved(spans, index, end, to) or spans

    def _let_go(self, day: int, index: int, end: int, at: Point) -> None:
        self._pull(day, index, end, at)
        self._set(self._spans(day))

    def _set(self, spans: Spans) -> None:
        week = self.access.config.hours.week
        self._keep(tuple(spans if day == self._day else old for day, old in enumerate(week)))

    def _copy(self) -> None:
        self._keep((self._spans(self._day),) * 7)

    def _keep(self, week: tuple[Spans, ...]) -> None:
        self._pulled = None
        self.access.config.change_hours(replace(self.access.config.hours, week=week))


def _x(minutes: int) -> float:
    return LEFT + HOUR * min(HOURS, minutes / 60)
