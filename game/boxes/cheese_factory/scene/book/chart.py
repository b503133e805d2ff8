"""The race, turn by turn, with its turning points."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from game.animals import name_of
from game.boxes.cheese_factory import chronicle, words
from game.boxes.cheese_factory.chronicle import Turn
from game.boxes.cheese_factory.pictures import art
from game.boxes.cheese_factory.scene.pieces import marks
from game.boxes.cheese_factory.scene.pieces.chef import draw_head
from game.boxes.cheese_factory.view import View
from game.language import _
from game.pieces.turns.animals import seat_colour
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.palette import INK, PAPER, SAND, SOFT_INK, WHITE
from game.stage.geometry import Area, Point, between, offset
from game.stage.motion import comfort, progress
from game.table.seating import Seat

DRAWING = 2.0
"""Seconds in which the lines run to their ends."""
APART = 9
"""Lines with the same score run side by side."""


class Chart:
    count = 1

    def __init__(
        self, story: Sequence[Turn], seats: Sequence[Seat], view: View, target: int
    ) -> None:
        self._story, self._seats, self._target = story, seats, target
        now = tuple(player.score for player in view.players)
        self._scores = [story[0].before, *(turn.after for turn in story)] if story else [now, now]
        self._top = max(target, *map(max, self._scores)) + 1
        self._points = chronicle.turning_points(story, target)
        self.note = _("The points after each turn, round by round")

    def draw(self, canvas: Canvas, page: int, area: Area, seconds: float) -> None:
        plot = Area(area.x + 70, area.y + 40, area.width - 760, area.height - 110)
        canvas.patch(Area(area.x, area.y, plot.width + 210, area.height), PAPER, 28)
        self._draw_grid(canvas, plot)
        part = 1 if comfort.reduced_motion else progress(seconds, 0.2, DRAWING)
        reached = part * (len(self._scores) - 1)
        for seat in range(len(self._seats)):
            places = [self._place(plot, step, seat) for step in range(len(self._scores))]
            key = "race", seat_colour(self._seats[seat]), tuple(places)
            line = Composite(key, plot.grown(40), partial(_paint_line, places, key[1]))
            with canvas.clipped(plot.grown(40)._replace(width=plot.width * part + 48)):
                canvas.picture(line, (0, 0))
        for number, point in enumerate(self._points):
            step = self._story.index(point.turn) + 1
            if step <= reached:
                _draw_number(canvas, number, self._place(plot, step, point.seat))
                self._draw_point(
                    canvas, number, Area(area.right - 530, area.y + 182 * number, 530, 172)
                )
        self._draw_runners(canvas, plot, reached)

    def _place(self, plot: Area, step: int, seat: int) -> Point:
        beside = APART * (seat - (len(self._seats) - 1) / 2)
        x = plot.x + plot.width * step / (len(self._scores) - 1)
        return x, self._height(plot, self._scores[step][seat]) + beside

    def _height(self, plot: Area, score: int) -> float:
        return plot.bottom - plot.height * score / self._top

    def _draw_grid(self, canvas: Canvas, plot: Area) -> None:
        step = 5 if self._top < 40 else 10
        lines = [score for score in range(0, self._top, step) if abs(score - self._target) > 1]
        for score in (*lines, self._target):
            y, goal = self._height(plot, score), score == self._target
            canvas.patch(Area(plot.x, y - 2, plot.width, 5), SOFT_INK if goal else SAND, 2)
            canvas.text(str(score), (plot.x - 18, y), 32, align="right")
        canvas.picture(art("finish"), (plot.x + 24, self._height(plot, self._target) - 24))
        firsts = {turn.round: step for step, turn in reversed(list(enumerate(self._story)))}
        for number, step in firsts.items():
            if number % math.ceil(len(firsts) / 16) == 0:
                x = self._place(plot, step, 0)[0]
                canvas.patch(Area(x - 1, plot.y, 3, plot.height + 20), SAND, 1, alpha=0.6)
                canvas.text(str(number), (x, plot.bottom + 46), 30, SOFT_INK)

    def _draw_runners(self, canvas: Canvas, plot: Area, reached: float) -> None:
        step = min(int(reached), len(self._scores) - 2)
        ends = {
            seat: between(
                self._place(plot, step, seat), self._place(plot, step + 1, seat), reached - step
            )
            for seat in range(len(self._seats))
        }
        heights = sorted(ends, key=lambda seat: ends[seat][1])
        lowest = plot.y - 66
        for rank, seat in enumerate(heights):
            room_below = 76 * (len(heights) - 1 - rank)
            lowest = min(max(ends[seat][1], lowest + 76), plot.bottom - room_below)
            draw_head(canvas, self._seats[seat], (ends[seat][0] + 70, lowest), 72)

    def _draw_point(self, canvas: Canvas, number: int, card: Area) -> None:
        point = self._points[number]
        y = card.centre[1]
        canvas.slab(card, PAPER, 28, line=4, lip=4)
        marks.draw_icon(canvas, point.cheese, (card.x + 104, y), 130)
        if point.kind == "burnt":
            canvas.picture(art("flame-0"), (card.x + 136, y + 36), 0.42)
        _draw_number(canvas, number, (card.x + 30, card.y + 30))
        text = words.turning_point(point, name_of(self._seats[point.seat]), self._target)
        canvas.text(text, (card.x + 348, y - 2), 32, width=330, height=146, lines=4, pitch=1.05)


def _draw_number(canvas: Canvas, number: int, at: Point) -> None:
    canvas.patch(Area.around(at, 50), WHITE, 25)
    canvas.patch(Area.around(at, 44), INK, 22)
    canvas.text(str(number + 1), offset(at, 0, -1), 32, WHITE)


def _paint_line(places: Sequence[Point], colour: str, canvas: Canvas) -> None:
    for paint, width in ((INK, 15), (colour, 9)):
        for start, end in pairwise(places):
            bar = Area.around((0, 0), round(math.dist(start, end)) + width, width)
            stroke = partial(Canvas.patch, area=bar, colour=paint, radius=width)
            angle = math.degrees(math.atan2(start[1] - end[1], end[0] - start[0]))
            canvas.picture(
                Composite(("stroke", bar, paint), bar.grown(2), stroke),
                between(start, end, 0.5),
                angle=angle,
            )
