"""At a flat table, each player says on which of its four sides she sits."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.kiosk.screens.rim import ANGLES
from game.kiosk.visits.visit import OPPOSITE, SIDES, Side
from game.language import _
from game.pieces.players import AVATAR_SIZE, name_of
from game.screens.dialog import Overlay
from game.stage.buttons import button, repeat_button
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.palette import GREEN, PAPER, WHITE
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import CENTRE, Area, Point, offset, row
from game.stage.input.widget import Widget
from game.stage.stage import Stage
from game.table.seating import Avatar, Seat

MIDDLE = CENTRE[0], 552
REACH = 560, 272
"""From the middle of the table to a chair."""


class Sides(Overlay):
    """Sides are as the picture faces just now; `done` gets those of the glass."""

    first_focus = ("sides-done",)

    def __init__(
        self,
        stage: Stage,
        people: Sequence[Seat],
        before: Mapping[Avatar, Side],
        done: Callable[[dict[Avatar, Side]], object],
    ) -> None:
        super().__init__(stage)
        self._people, self._done, self._turned = people, done, stage.window.turned
        self._sides: dict[Seat, Side] = {
            seat: self._flipped(before[seat.avatar]) if seat.avatar in before else "near"
            for seat in people
        }
        self._pieces = {
            seat: Sprite(_piece(seat), self._place(seat), angle=ANGLES[self._sides[seat]])
            for seat in people
        }

    def draw(self, canvas: Canvas) -> None:
        panel = self.panel(canvas, Area(110, 84, 1700, 968), _("Where do you sit?"))
        text = _("Move your animal to your side of the table, or tap it.")
        for side in SIDES:
            canvas.picture("kiosk/bench", _chair(side, 0), angle=ANGLES[side])
        canvas.picture("kiosk/flat-table", MIDDLE)
        canvas.text(text, offset(MIDDLE, 0, -8), 44, WHITE, width=540, lines=3, outline=3)
        canvas.narrate(text)
        repeat_button(canvas, (panel.x + 16, panel.y + 16))
        for seat, piece in self._pieces.items():
            piece.draw(canvas)
            canvas.offer(
                Widget(
                    f"side-{seat.avatar}",
                    name_of(seat),
                    Area.around(self._place(seat), 170),
                    partial(self._move_round, seat),
                    on_drag=partial(setattr, piece, "at"),
                    on_drop=partial(self._drop, seat),
                    on_cancel=self._settle,
                )
            )
        area = Area(panel.right - 430, panel.bottom - 146, 390, 116)
        label, icon = _("Let’s play!"), "common/icon-play"
        button(canvas, "sides-done", label, area, self._finish, icon=icon, colour=GREEN)

    def _flipped(self, side: Side) -> Side:
        return OPPOSITE[side] if self._turned else side

    def _place(self, seat: Seat) -> Point:
        side = self._sides[seat]
        bench = [other for other in self._people if self._sides[other] == side]
        pitch = 200 if side in ("near", "far") else min(200, 560 / len(bench))
        return _chair(side, row(0, len(bench), pitch)[bench.index(seat)])

    def _move_round(self, seat: Seat) -> None:
        self._sit(seat, SIDES[(SIDES.index(self._sides[seat]) + 1) % len(SIDES)])

    def _drop(self, seat: Seat, at: Point) -> None:
        self._sit(seat, min(SIDES, key=lambda side: math.dist(_chair(side, 0), at)))

    def _sit(self, seat: Seat, side: Side) -> None:
        self._sides[seat] = side
        self.sound("common/whoosh")
        self._settle()

    def _settle(self) -> None:
        for seat, piece in self._pieces.items():
            turn = (ANGLES[self._sides[seat]] - piece.angle + 180) % 360 - 180
            self.scripts.start(piece.fly(self._place(seat), 0.3, 0, angle=piece.angle + turn))

    def _finish(self) -> None:
        self._done({seat.avatar: self._flipped(side) for seat, side in self._sides.items()})


def _chair(side: Side, along: float) -> Point:
    across, down = REACH
    steps = {"near": (along, down), "far": (along, -down), "left": (-across, along)}
    return offset(MIDDLE, *steps.get(side, (across, along)))


def _piece(seat: Seat) -> Composite:
    name = name_of(seat)

    def paint(canvas: Canvas) -> None:
        canvas.picture(f"common/avatar-{seat.avatar}", (0, -12), 168 / AVATAR_SIZE)
        canvas.slab(Area.around((0, 76), 188, 46), PAPER, 23, line=4, lip=0)
        canvas.text(name, (0, 75), 30, width=168)

    return Composite(("side", seat.avatar, name), Area.around((0, 0), 204, 220), paint)
