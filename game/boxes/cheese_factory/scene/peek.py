"""Looking at a secret hand: hold the button, or tap it on and off."""

from collections.abc import Callable

from game.language import _
from game.stage.buttons import plate
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import LILAC, YELLOW
from game.stage.geometry import Area, Point, offset
from game.stage.input.widget import Widget

ID = "peek"
HOLD = 0.45
"""A press that lasts longer than this is a hold, and letting go covers the hand."""


class Peek:
    def __init__(self, on_change: Callable[[], object]) -> None:
        self.open = False
        self._on_change = on_change
        self._held: float | None = None
        self._was_open = False

    def turn(self, open: bool) -> None:
        if open != self.open:
            self.open = open
            self._on_change()

    def cover(self) -> None:
        self._held = None
        self.turn(False)

    def update(self, seconds: float, pressed: str) -> None:
        if self._held is not None:
            self._held += seconds
            if pressed != ID:  # the finger slid off
                self.cover()

    def draw(self, canvas: Canvas, area: Area) -> None:
        label = _("Cover") if self.open else _("Peek")
        widget = Widget(ID, label, area, self._tap, on_press=self._press, subject=ID)
        face = plate(canvas, widget, YELLOW if self.open else LILAC)
        canvas.picture("common/icon-eye", offset(face.centre, 0, -20))
        canvas.text(label, offset(face.centre, 0, 36), 32, width=area.width - 20)

    def _press(self, at: Point) -> None:
        self._held, self._was_open = 0, self.open
        self.turn(True)

    def _tap(self) -> None:
        held, self._held = self._held, None
        self.turn(not self.open if held is None else not self._was_open and held < HOLD)
