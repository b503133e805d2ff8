"""The owner's charts: visits and group sizes, games, minutes, and the busy hours of the week."""

import math
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from functools import partial
from itertools import cycle
from typing import NamedTuple

from game.boxes.catalogue import CATALOGUE
from game.kiosk.config.hours.vocabulary import day_name
from game.kiosk.screens.shelf import draw_lid
from game.kiosk.screens.staff.access import StaffAccess
from game.kiosk.screens.staff.page import Page, Step, draw_card
from game.kiosk.screens.staff.pages.stick import StickPage, save_figures
from game.kiosk.visits.usage import GROUP_SIZES, Tally, Traffic, busy_hours
from game.language import N_, _
from game.stage.buttons import button, choice_button, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, RASPBERRY, SAND, SKY, SOFT_INK
from game.stage.geometry import Area, row

DAYS = 14
FIRST_HOUR = 5
MEASURES = {"plays": N_("Plays"), "finishes": N_("Finished"), "minutes": N_("Minutes")}
CHARTS = {
    "visits": N_("Visits"),
    "plays": N_("Plays"),
    "minutes": N_("Minutes"),
    "busy": N_("Busy hours"),
}


class Look(NamedTuple):
    colour: str
    mark: str


_LOOKS = (
    Look("#b79cf5", "dot"),
    Look("#6fd3e8", "peak"),
    Look("#ffd43b", "bar"),
    Look("#ff9ec7", "gem"),
)
GAME_LOOKS = dict(zip(CATALOGUE, cycle(_LOOKS)))
GROUP_LOOKS = dict(zip(GROUP_SIZES, cycle(_LOOKS)))


class FiguresPage(Page):
    title = N_("Statistics")

    def __init__(self, access: StaffAccess, step: Step | None = None) -> None:
        super().__init__(access, step)
        self._usage = access.usage
        self._chart, self._last = "visits", access.usage.today
        access.usage.settle()

    def draw_page(self, canvas: Canvas, area: Area) -> None:
        days = [self._last - timedelta(ago) for ago in reversed(range(DAYS))]
        traffic = {day: self._usage.ledger.traffic.get(day, Traffic()) for day in days}
        chart, totals = area._replace(height=550), Area(area.x, area.y + 564, area.width, 144)
        if self._chart == "busy":
            _draw_busy_hours(canvas, traffic, area)
        elif self._chart == "visits":
            sizes = {
                day: {look: traffic[day].groups.get(size, 0) for size, look in GROUP_LOOKS.items()}
                for day in days
            }
            _draw_columns(canvas, sizes, chart)
            minutes = sum((self._of(day, id) for day in days for id in CATALOGUE), Tally()).minutes
            _draw_groups(canvas, list(traffic.values()), minutes, totals)
        else:
            games = {
                day: {
                    look: getattr(self._of(day, id), self._chart) for id, look in GAME_LOOKS.items()
                }
                for day in days
            }
            _draw_columns(canvas, games, chart)
            pitch = (area.width + 20) / len(CATALOGUE)
            for id, x in zip(CATALOGUE, row(area.centre[0], len(CATALOGUE), pitch), strict=True):
                place = Area.around((x, totals.centre[1]), pitch - 20, totals.height)
                _draw_game(canvas, id, sum((self._of(day, id) for day in days), Tally()), place)

    def draw_foot(self, canvas: Canvas, area: Area) -> None:
        for number, (id, label) in enumerate(CHARTS.items()):
            place, choose = (
                Area(area.x + 254 * number, area.y + 4, 240, 104),
                partial(setattr, self, "_chart", id),
            )
            choice_button(canvas, id, _(label), place, choose, id == self._chart)
        first = self._last - timedelta(DAYS - 1)
        for id, label, x, by, enabled in (
            ("back", _("Earlier"), 1180, -DAYS, any(day < first for day in self._usage.days)),
            ("next", _("Later"), 1294, DAYS, self._last < self._usage.today),
        ):
            turn, icon = (
                partial(setattr, self, "_last", self._last + timedelta(by)),
                f"common/icon-{id}",
            )
            round_button(
                canvas, id, label, (x, area.centre[1]), turn, icon=icon, colour=SKY, enabled=enabled
            )
        place, label = Area(1370, area.y, 450, 112), _("Save to USB stick")
        button(
            canvas,
            "export",
            label,
            place,
            self._export,
            icon="kiosk/icon-stick",
            colour=GREEN,
            size=38,
        )

    def _of(self, day: date, game_id: str) -> Tally:
        return self._usage.days.get(day, {}).get(game_id, Tally())

    def _export(self) -> None:
        if len(sticks := self.access.computer.sticks()) > 1:
            self.stage.push(StickPage(self.access))
        else:
            save_figures(self.access, sticks[0] if sticks else None)


def _short(day: date) -> str:
    return _("{day}/{month}").format(day=day.day, month=day.month)


def _draw_columns(canvas: Canvas, columns: Mapping[date, Mapping[Look, int]], area: Area) -> None:
    draw_card(canvas, area)
    step = _round_step(max(sum(column.values()) for column in columns.values()) / 4)
    floor, unit = area.bottom - 90, 100 / step
    for line in range(5):
        y = floor - 100 * line
        canvas.patch(Area(area.x + 100, y - 2, area.width - 130, 4), SAND, 2)
        canvas.text(str(step * line), (area.x + 84, y), 28, SOFT_INK, align="right")
    for (day, column), x in zip(columns.items(), row(area.centre[0] + 36, DAYS, 113), strict=True):
        canvas.text(day_name(day.weekday(), "abbreviated"), (x, floor + 26), 28, width=108)
        canvas.text(_short(day), (x, floor + 62), 28, SOFT_INK, width=108)
        top = floor
        for look, value in column.items():
            if value:
                top -= value * unit
                _draw_block(canvas, look, Area(x - 40, top, 80, value * unit + 3))
        if total := sum(column.values()):
            canvas.text(str(total), (x, top - 22), 30)


def _draw_groups(canvas: Canvas, days: Sequence[Traffic], minutes: int, area: Area) -> None:
    visits, guests = sum(day.visits for day in days), sum(day.guests for day in days)
    card = area._replace(width=700)
    draw_card(canvas, card)
    each = round(minutes / visits) if visits else 0
    _draw_numbers(
        canvas, {_("Visits"): visits, _("Guests"): guests, _("Minutes a visit"): each}, card
    )
    pitch = (area.width - card.width) / len(GROUP_LOOKS)
    for number, (size, look) in enumerate(GROUP_LOOKS.items()):
        place = Area(card.right + 16 + pitch * number, area.y, pitch - 16, area.height)
        draw_card(canvas, place)
        x, y = place.centre
        _draw_block(canvas, look, Area.around((x - 56, y - 22), 48))
        canvas.text(
            str(sum(day.groups.get(size, 0) for day in days)), (x + 30, y - 22), 52, width=110
        )
        label = _("Groups of {size}").format(size=size)
        canvas.text(label, (x, y + 36), 28, SOFT_INK, width=place.width - 20)


def _draw_game(canvas: Canvas, game_id: str, tally: Tally, area: Area) -> None:
    draw_card(canvas, area)
    y = area.centre[1]
    draw_lid(canvas, game_id, (area.x + 62, y), 114)
    _draw_block(canvas, GAME_LOOKS[game_id], Area.around((area.x + 106, y + 34), 48))
    numbers = {_(label): getattr(tally, measure) for measure, label in MEASURES.items()}
    _draw_numbers(canvas, numbers, Area(area.x + 130, area.y, area.width - 140, area.height))


def _draw_numbers(canvas: Canvas, numbers: Mapping[str, int], area: Area) -> None:
    (middle, y), pitch = area.centre, area.width / len(numbers)
    for (label, number), x in zip(numbers.items(), row(middle, len(numbers), pitch), strict=True):
        canvas.text(str(number), (x, y - 22), 52, width=pitch - 10)
        canvas.text(label, (x, y + 36), 28, SOFT_INK, width=pitch - 4)


def _draw_busy_hours(canvas: Canvas, traffic: Mapping[date, Traffic], area: Area) -> None:
    draw_card(canvas, area)
    seconds, hours = busy_hours(traffic), [(FIRST_HOUR + step) % 24 for step in range(24)]
    places, most = row(area.centre[0] + 46, len(hours), 66), max(seconds.values(), default=0)
    for hour, x in zip(hours, places, strict=True):
        canvas.text(str(hour), (x, area.y + 44), 28, SOFT_INK)
    for day in range(7):
        y = area.y + 108 + 78 * day
        canvas.text(day_name(day, "abbreviated"), (area.x + 62, y), 34, width=100)
        canvas.patch(Area(places[0] - 30, y - 2, places[-1] - places[0] + 60, 4), SAND, 2)
        for hour, x in zip(hours, places, strict=True):
            if spent := seconds[day, hour]:
                size = 4 * round(4 + 12 * math.sqrt(spent / most))
                colour = RASPBERRY if spent > 0.75 * most else "#ffb3c6"
                canvas.slab(Area.around((x, y), size), colour, size / 2, line=3, lip=0)
    text = f"{_short(min(traffic))} – {_short(max(traffic))}"
    if most:
        (day, hour), _spent = seconds.most_common(1)[0]
        peak = _("Busiest: {day} from {time}, with {minutes} min of play")
        text += "   " + peak.format(
            day=day_name(day), time=f"{hour:02}:00", minutes=round(most / 60)
        )
    canvas.text(text, (area.centre[0], area.bottom - 48), 36, width=area.width - 60)


def _draw_block(canvas: Canvas, look: Look, area: Area) -> None:
    radius = 4 if area.height < 20 else 8
    canvas.slab(area._replace(height=max(8, area.height)), look.colour, radius, line=3, lip=0)
    if area.height >= 24:
        canvas.picture(f"kiosk/mark-{look.mark}", area.centre, 1 if area.height >= 36 else 0.6)


def _round_step(least: float) -> int:
    """A number that reads well between the lines of a chart."""
    power: int = 10 ** math.floor(math.log10(max(1, least)))
    steps = (tenths * power // 10 for tenths in (10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100))
    return next(step for step in steps if step >= least)
