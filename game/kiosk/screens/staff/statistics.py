"""The owner's chart: plays, finishes and minutes by game and day."""

import math
from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial
from itertools import cycle
from pathlib import Path

from game.boxes.catalogue import CATALOGUE
from game.kiosk.screens.shelf import draw_lid
from game.kiosk.visits import export
from game.kiosk.visits.usage import Tally, Usage
from game.language import N_, _
from game.pieces.question import Answer
from game.screens.dialog import Dialog, Overlay
from game.stage.buttons import button, choice_button, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, PAPER, SAND, SKY, SOFT_INK
from game.stage.geometry import Area, row
from game.stage.stage import Stage

DAYS = 14
MEASURES = {"plays": N_("Plays"), "finishes": N_("Finished"), "minutes": N_("Minutes")}
LOOKS = dict(zip(CATALOGUE, cycle((("#b79cf5", "dot"), ("#6fd3e8", "peak"), ("#ffd43b", "bar")))))
"""A colour and a mark for each game."""


class Statistics(Overlay):
    art = ("shelf",)

    def __init__(self, stage: Stage, usage: Usage, table_name: str, folder: Path) -> None:
        super().__init__(stage)
        self._usage, self._table_name, self._folder = usage, table_name, folder
        self._measure, self._last = "plays", usage.today
        usage.settle()

    def draw(self, canvas: Canvas) -> None:
        panel = self.panel(canvas, Area(50, 84, 1820, 966), _("Statistics"))
        days = [self._last - timedelta(ago) for ago in reversed(range(DAYS))]
        self._draw_chart(canvas, days, Area(100, panel.y + 104, 1720, 526))
        places = row(panel.centre[0], len(CATALOGUE), 1740 / len(CATALOGUE))
        for id, x in zip(CATALOGUE, places, strict=True):
            area = Area.around((x, panel.y + 722), 1740 / len(CATALOGUE) - 20, 144)
            self._draw_total(canvas, id, sum((self._of(day, id) for day in days), Tally()), area)
        self._draw_controls(canvas, panel.y + 876)

    def _of(self, day: date, game_id: str) -> Tally:
        return self._usage.days.get(day, {}).get(game_id, Tally())

    def _draw_chart(self, canvas: Canvas, days: Sequence[date], area: Area) -> None:
        canvas.slab(area, PAPER, 28, line=4, lip=0)
        columns = [
            {id: getattr(self._of(day, id), self._measure) for id in CATALOGUE} for day in days
        ]
        step = _round_step(max(sum(column.values()) for column in columns) / 4)
        floor, unit = area.bottom - 62, 100 / step
        for line in range(5):
            y = floor - 100 * line
            canvas.patch(Area(area.x + 100, y - 2, area.width - 130, 4), SAND, 2)
            canvas.text(str(step * line), (area.x + 84, y), 28, SOFT_INK, align="right")
        for day, column, x in zip(days, columns, row(area.centre[0] + 36, DAYS, 113), strict=True):
            label = _("{day}/{month}").format(day=day.day, month=day.month)
            canvas.text(label, (x, floor + 32), 28, width=108)
            top = floor
            for id, value in column.items():
                if value:
                    top -= value * unit
                    _draw_block(canvas, id, Area(x - 40, top, 80, value * unit + 3))
            if total := sum(column.values()):
                canvas.text(str(total), (x, top - 22), 30)

    def _draw_total(self, canvas: Canvas, game_id: str, tally: Tally, area: Area) -> None:
        canvas.slab(area, PAPER, 24, line=3, lip=0)
        y = area.centre[1]
        draw_lid(canvas, game_id, (area.x + 62, y), 114)
        _draw_block(canvas, game_id, Area.around((area.x + 106, y + 34), 48))
        places = row(area.centre[0] + 60, len(MEASURES), (area.width - 140) / len(MEASURES))
        for (measure, label), x in zip(MEASURES.items(), places, strict=True):
            canvas.text(str(getattr(tally, measure)), (x, y - 20), 52, width=130)
            canvas.text(_(label), (x, y + 34), 28, SOFT_INK, width=138)

    def _draw_controls(self, canvas: Canvas, y: float) -> None:
        for number, (measure, label) in enumerate(MEASURES.items()):
            area = Area(100 + 270 * number, y - 52, 254, 104)
            choose = partial(setattr, self, "_measure", measure)
            choice_button(canvas, measure, _(label), area, choose, measure == self._measure)
        first = self._last - timedelta(DAYS - 1)
        for id, label, x, by, enabled in (
            ("back", _("Earlier"), 1000, -DAYS, any(day < first for day in self._usage.days)),
            ("next", _("Later"), 1120, DAYS, self._last < self._usage.today),
        ):
            turn = partial(setattr, self, "_last", self._last + timedelta(by))
            icon = f"common/icon-{id}"
            round_button(canvas, id, label, (x, y), turn, icon=icon, colour=SKY, enabled=enabled)
        area, label = Area(1220, y - 56, 600, 112), _("Save to USB stick")
        button(canvas, "export", label, area, self._export, icon="kiosk/icon-stick", colour=GREEN)

    def _export(self) -> None:
        content, stick = export.as_csv(self._usage, self._table_name), export.sticks()[-1:]
        if stick:
            path = stick[0] / export.file_name(self._usage, self._table_name)
            text, icon = _("Saved. You can take the stick out."), "kiosk/icon-stick"
        else:
            path, icon = self._folder / "statistics.csv", "common/icon-warning"
            text = _("No USB stick was found, so the file is on this computer.")
        detail = str(path)
        try:
            export.save(content, path)
        except OSError as error:
            text, icon = _("The file could not be saved."), "common/icon-warning"
            detail = f"{path}: {error.strerror}"
        answers = [Answer("ok", _("All right"), "common/icon-tick", self.stage.pop, GREEN)]
        self.stage.push(Dialog(self.stage, text, icon, answers, detail))


def _draw_block(canvas: Canvas, game_id: str, area: Area) -> None:
    colour, mark = LOOKS[game_id]
    canvas.slab(
        area._replace(height=max(8, area.height)),
        colour,
        4 if area.height < 20 else 8,
        line=3,
        lip=0,
    )
    if area.height >= 24:
        canvas.picture(f"kiosk/mark-{mark}", area.centre, 1 if area.height >= 36 else 0.6)


def _round_step(least: float) -> int:
    """A number that reads well between the lines of a chart."""
    power: int = 10 ** math.floor(math.log10(max(1, least)))
    return next(step * power for step in (1, 2, 3, 4, 5, 6, 8, 10) if step * power >= least)
