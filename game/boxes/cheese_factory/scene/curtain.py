"""The curtain behind which the screen is handed to the next person."""

import math

from game.boxes.cheese_factory.scene.faces import art
from game.language import _
from game.pieces.players import draw_avatar, name_of
from game.stage.buttons import button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, WHITE
from game.stage.geometry import CENTRE, HEIGHT, Area
from game.stage.motion import Script, glide
from game.table.seating import Seat

FOLD = 240


class Curtain:
    def __init__(self) -> None:
        self.closed = 0.0
        self.awaited: Seat | None = None

    def slide(self, closed: float) -> Script:
        return glide(self, 0.45, closed=closed)

    def wait_for(self, seat: Seat) -> Script:
        self.awaited = seat
        while self.awaited:
            yield

    def draw(self, canvas: Canvas) -> None:
        if self.closed >= 1:
            canvas.still("cheese-curtain", self._draw_halves)
        elif self.closed:
            self._draw_halves(canvas)
        if seat := self.awaited:
            x, name = CENTRE[0], name_of(seat)
            canvas.picture("common/rays", (x, 420), 0.7)
            draw_avatar(canvas, seat, (x, 420), 220)
            canvas.text(_("{name}'s turn").format(name=name), (x, 624), 96, WHITE, outline=8)
            label, area = _("I'm {name}").format(name=name), Area.around((x, 800), 620, 132)
            button(
                canvas, "curtain", label, area, self._arrive, icon="common/icon-play", colour=GREEN
            )

    def _draw_halves(self, canvas: Canvas) -> None:
        window = canvas.window
        gap, stretch = (1 - self.closed) * window.width / 2, (1.01, window.height / HEIGHT)
        for fold in range(math.ceil((window.width / 2 - gap) / FOLD)):
            for x in (CENTRE[0] + gap + FOLD * fold, CENTRE[0] - gap - FOLD * (fold + 1)):
                canvas.picture(art("curtain"), (x, window.y), squash=stretch)

    def _arrive(self) -> None:
        self.awaited = None
