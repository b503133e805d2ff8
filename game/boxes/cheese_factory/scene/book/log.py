"""The turns so far in pictures, the latest first."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.animals import name_of
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import ids, words
from game.boxes.cheese_factory.chronicle import Told, Turn
from game.boxes.cheese_factory.pictures import art, back, picture_of, row_of
from game.boxes.cheese_factory.scene.pieces import marks
from game.boxes.cheese_factory.scene.pieces.chef import draw_head
from game.boxes.cheese_factory.state import Row
from game.language import _
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import PAPER, SAND
from game.stage.geometry import Area, offset
from game.stage.input.widget import Widget
from game.table.seating import Seat

LINES, SIZE = 6, 96
_BADGE = 50


class Entry(NamedTuple):
    cards: Sequence[ids.Card]
    """Nothing for one that nobody saw."""
    badge: str = ""
    badge_size: float = marks.PICTURE_SIZE
    other: int | None = None
    """The other player who had a part in it."""


class Log:
    def __init__(self, story: Sequence[Turn], seats: Sequence[Seat]) -> None:
        self._turns, self._seats = list(reversed(story)), seats
        self.count = max(1, math.ceil(len(story) / LINES))
        self.note = (
            _("Tap a picture to hear what happened") if story else _("Nothing has happened yet")
        )
        self._chosen = ""

    def draw(self, canvas: Canvas, page: int, area: Area, seconds: float) -> None:
        height = area.height / LINES
        for number, turn in enumerate(self._turns[page * LINES : (page + 1) * LINES]):
            line = Area(area.x, area.y + height * number, area.width, height - 8)
            y = line.centre[1]
            canvas.patch(line, PAPER if turn.round % 2 else SAND, 28)
            canvas.text(words.round_number(turn.round), (line.x + 100, y), 32, width=176)
            draw_head(canvas, self._seats[turn.seat], (line.x + 250, y + 6), 92)
            self._draw_deeds(
                canvas, turn, Area(line.x + 330, line.y, line.width - 440, line.height)
            )
            marks.draw_coin(canvas, turn.after[turn.seat], (line.right - 56, y), 80)

    def _draw_deeds(self, canvas: Canvas, turn: Turn, room: Area) -> None:
        entries = list(map(_entry, turn.deeds))
        widths = [
            SIZE + 36 + 0.6 * SIZE * max(0, len(e.cards) - 1) + 70 * (e.other is not None)
            for e in entries
        ]
        squeeze, x = min(1, room.width / max(1, sum(widths))), room.x
        for number, (deed, entry, width) in enumerate(
            zip(turn.deeds, entries, widths, strict=True)
        ):
            id, place = (
                f"deed-{turn.number}-{number}",
                Area(x, room.y, width * squeeze, room.height),
            )
            told = words.caption(deed, lambda seat: name_of(self._seats[seat])) or ""
            canvas.offer(Widget(id, told, place, partial(self._tell, id, told)))
            if id == self._chosen:
                canvas.patch(place, marks.HELPS, 28)
            self._draw_entry(canvas, deed, entry, place)
            x += place.width

    def _draw_entry(self, canvas: Canvas, deed: Told, entry: Entry, place: Area) -> None:
        at = place.x + SIZE / 2 + 10, place.centre[1]
        if not entry.cards:
            canvas.picture(back(Row.CRAFT), at, 0.5)
        for number, card in enumerate(entry.cards):
            at = offset(at, 0.6 * SIZE * bool(number), 0)
            if row_of(card) is Row.CRAFT and card not in ids.CHEFS:
                marks.draw_token(canvas, [card], at, SIZE - 6)
            else:
                marks.draw_icon(canvas, card, at, SIZE + 4)
        corner = offset(at, 40, 26)
        if isinstance(deed, ev.Crafted):
            marks.draw_coin(canvas, deed.points, corner, 54)
        elif entry.badge:
            canvas.picture(entry.badge, corner, _BADGE / entry.badge_size)
        if entry.other is not None:
            draw_head(canvas, self._seats[entry.other], offset(at, 100, 6), 66)

    def _tell(self, id: str, told: str) -> None:
        self._chosen, self.note = id, told


def _entry(deed: Told) -> Entry:
    cross, tick = (art("cross"), 42), ("common/tick", 42)
    match deed:
        case ev.Took(_, card) | ev.Bought(_, card) | ev.Crafted(_, card) | ev.Shouted(_, card):
            return Entry([card])
        case ev.Salvaged(_, card):
            return Entry([card], picture_of(ids.TIME_MACHINE))
        case ev.Discarded(_, card):
            return Entry([card], *cross)
        case ev.Sealed(_, card):
            return Entry([card], art("wax-seal"), 80)
        case ev.Foamed(_, belt):
            return Entry([ids.FOAM], back(belt), 180)
        case ev.ConveyorRan():
            return Entry([ids.CONVEYOR], "common/arrow", 90)
        case ev.FireStarted(fire):
            return Entry([fire.card], art("flame-0"), 150, fire.target)
        case ev.Burnt(fire):
            return Entry([fire.card], *cross)
        case ev.FirePutOut(seat):
            return Entry([ids.TOKEN], other=seat)
        case ev.BluffSettled(_, cards, honest, doubter):
            return Entry(cards, *(tick if honest else cross), doubter)
        case ev.Traded(_, gave, target, took):
            return Entry([gave, took], other=target)
        case ev.Yoinked(_, target, named, taken):
            return Entry(taken or named, *(tick if taken else cross), target)
    return Entry(())
