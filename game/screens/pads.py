"""Whose pad is whose: each player pushes theirs along until it lies under their animal."""

import math
from collections.abc import Sequence
from functools import partial

from game.language import _
from game.pieces.players import draw_avatar, name_of
from game.screens.answer_cards import faces
from game.screens.dialog import Overlay
from game.stage.buttons import button, repeat_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, PAPER, SAND
from game.stage.geometry import CENTRE, Area, offset, row
from game.stage.input.intentions import Direction
from game.stage.input.widget import Widget
from game.stage.motion import bounce, progress
from game.stage.stage import Stage
from game.table.seating import Seat

COLUMN, LANE, LANES_HEIGHT = 310, 112, 420
PICTURES = 4
GLIDE_SECONDS, HOP_SECONDS = 0.07, 0.3


class Pads(Overlay):
    """The first column is for pads that everyone shares."""

    first_focus = ("done",)

    def __init__(self, stage: Stage, seats: Sequence[Seat]) -> None:
        super().__init__(stage)
        self._pads = stage.input.pads
        self._people = [seat for seat in seats if not seat.computer]
        self._owners: list[str | None] = [None, *(seat.avatar for seat in self._people)]
        self._shown_at: dict[int, float] = {}
        """In columns, on its way to where it belongs."""
        self._moved: dict[int, float] = {}

    def pad_pushed(self, pad: int, direction: Direction) -> bool:
        if pad in self._pads.present:
            wanted = self._column(pad) + direction.value[0]
            self._put(pad, min(len(self._people), max(0, wanted)))
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for pad in self._pads.present:
            column = self._column(pad)
            left = (self._shown_at.get(pad, column) - column) * math.exp(-seconds / GLIDE_SECONDS)
            self._shown_at[pad] = column + (left if abs(left) > 0.005 else 0)

    def draw(self, canvas: Canvas) -> None:
        pads = self._pads.present
        lane = min(LANE, LANES_HEIGHT / max(1, len(pads)))
        height = 350 + lane * max(1, len(pads))
        width = max(1160, COLUMN * len(self._owners) + 80)
        area = Area.around((CENTRE[0], CENTRE[1] + 16), width, height + 200)
        panel = self.panel(canvas, area, _("Whose pad is it?"))
        text, top = _("Push your pad along to your animal."), panel.y + 170
        canvas.text(text, (CENTRE[0], panel.y + 124), 40, width=panel.width - 160)
        places = row(CENTRE[0], len(self._owners), COLUMN)
        for column, x in enumerate(places):
            self._draw_column(canvas, column, Area(x - 145, top, 290, height - 130))
        for number, pad in enumerate(pads):
            y = top + 208 + lane * (number + 0.5)
            self._draw_lane(canvas, pad, number, [Area.around((x, y), 290, lane) for x in places])
        area, icon = Area.around((CENTRE[0], panel.bottom - 80), 460, 112), "common/icon-tick"
        button(canvas, "done", _("Done"), area, self.back, icon=icon, colour=GREEN)
        canvas.narrate(text)
        repeat_button(canvas, (panel.x + 16, panel.y + 16))

    def _draw_column(self, canvas: Canvas, column: int, area: Area) -> None:
        canvas.slab(area, PAPER if column else SAND, 30, line=3, lip=0)
        at = area.centre[0], area.y + 86
        if column:
            moves = (when for pad, when in self._moved.items() if self._column(pad) == column)
            hop = self._hop(max(moves, default=-1))
            draw_avatar(canvas, self._people[column - 1], offset(at, 0, -hop), 144)
        else:
            canvas.picture(faces(self._people), at, 0.9)
        canvas.text(self._name(column), offset(at, 0, 98), 32, width=area.width - 24)

    def _draw_lane(self, canvas: Canvas, pad: int, number: int, cells: Sequence[Area]) -> None:
        for column, cell in enumerate(cells):
            put = partial(self._put, pad, column)
            canvas.offer(Widget(f"pad-{number}-to-{column}", self._name(column), cell, put))
            canvas.patch(Area.around(cell.centre, 18), SAND if column else PAPER, 9)
        column = self._column(pad)
        at = offset(cells[0].centre, COLUMN * self._shown_at.get(pad, column), 0)
        for icon, way, free in (("back", -1, column > 0), ("next", 1, column < len(cells) - 1)):
            if free:
                canvas.picture(f"common/icon-{icon}", offset(at, 114 * way, 0), 0.7)
        at = offset(at, 0, -self._hop(self._moved.get(pad, -1)))
        canvas.picture(f"common/pad-{number % PICTURES}", at, 0.92 * cells[0].height / LANE)

    def _hop(self, since: float) -> float:
        return 16 * bounce(progress(self.time, since, HOP_SECONDS))

    def _name(self, column: int) -> str:
        return name_of(self._people[column - 1]) if column else _("Everyone")

    def _column(self, pad: int) -> int:
        owner = self._pads.owners.get(pad)
        return self._owners.index(owner) if owner in self._owners else 0

    def _put(self, pad: int, column: int) -> None:
        self._pads.give(pad, self._owners[column])
        self._moved[pad] = self.time
        self.sound("common/pop")
