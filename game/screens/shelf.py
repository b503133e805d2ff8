"""The café shelf with the game boxes."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.language import _
from game.pieces.box import Box
from game.pieces.question import Answer
from game.stage.buttons import round_button
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.palette import CREAM, WHITE
from game.stage.geometry import CENTRE, Area, offset, row
from game.stage.input.widget import Widget
from game.stage.motion import Script, ease_out, tween
from game.stage.scene import Scene
from game.stage.stage import Stage
from game.stage.window import TITLE

BOARD_Y, BOARD_WIDTH, PITCH = 798, 1690, 540
"""The board that the boxes stand on."""
LID = Area.around((0, 0), 440, 540)


def _box_picture(box: Box) -> Composite:
    title = _(box.title)

    def paint(canvas: Canvas) -> None:
        canvas.picture(f"shelf/lid-{box.id}", (0, 0))
        canvas.picture("shelf/box", (0, 0))
        size, lines = (70, 1) if len(title) <= 16 else (44, 2)
        canvas.text(title, (0, -200), size, WHITE, width=400, lines=lines, outline=5)

    return Composite(("box", box.id, title), LID.grown(44), paint)


class Shelf(Scene):
    art = ("shelf",)
    music = "shelf"

    def __init__(
        self,
        stage: Stage,
        boxes: Sequence[Box],
        saved: Collection[str],
        open_box: Callable[[Box], object],
        choices: Callable[[], Sequence[Answer]],
    ) -> None:
        super().__init__(stage)
        self._boxes, self._saved = boxes, saved
        self._open_box, self._choices = open_box, choices
        self._pitch = min(PITCH, BOARD_WIDTH / max(1, len(boxes)))
        self._scale = min(1, self._pitch / 510)
        self._opening: Box | None = None
        self._opened = 0.0

    @property
    def motionless(self) -> bool:
        return not self.scripts

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shelf/cafe")
        canvas.picture("shelf/sign", (CENTRE[0], 120))
        canvas.text(TITLE, (CENTRE[0], 118), 96)
        places = dict(zip(row(CENTRE[0], len(self._boxes), self._pitch), self._boxes, strict=True))
        for x, box in places.items():
            self._draw_label(canvas, box, x)
        for x, box in sorted(places.items(), key=lambda place: place[1] is self._opening):
            self._draw_box(canvas, box, x)
        choices = self._choices()
        for number, (id, label, icon, on_tap, colour) in enumerate(choices):
            at = 1842 - 116 * (len(choices) - 1 - number), 1016
            round_button(canvas, id, label, at, on_tap, icon=icon, colour=colour)
        if self._opening:
            canvas.withdraw_widgets()

    def _draw_box(self, canvas: Canvas, box: Box, x: float) -> None:
        id = f"box-{box.id}"
        scale = self._scale
        y = BOARD_Y - LID.height / 2 * scale
        area = Area.around((x, y), LID.width * scale, LID.height * scale)
        canvas.offer(Widget(id, _(box.title), area, partial(self._open, box)))
        at = x, y - (12 if canvas.hovered == id else 0) + (4 if canvas.pressed == id else 0)
        part = self._opened if box is self._opening else 0
        canvas.picture("common/shadow", (x + 10, BOARD_Y + 2), 2.6 * scale, squash=(1, 0.35))
        at = offset(at, (CENTRE[0] - x) * 0.25 * part, -30 * part)
        canvas.picture(_box_picture(box), at, scale + 0.22 * part, turn=-24 * part)
        if box.id in self._saved and not part:
            canvas.picture("shelf/bookmark", offset(at, 170 * scale, 150 * scale), scale)

    def _draw_label(self, canvas: Canvas, box: Box, x: float) -> None:
        area = Area.around((x, 896), min(470, self._pitch - 14), 112)
        canvas.slab(area, CREAM, 26, lip=6)
        reading = _("Reading") if box.needs_reading else _("No reading")
        facts = (
            ("players", f"{box.players[0]}–{box.players[-1]}", 0.14),
            ("clock", _("{minutes} min").format(minutes=box.minutes), 0.385),
            ("reading" if box.needs_reading else "no-reading", reading, 0.75),
        )
        for icon, fact, across in facts:
            left = area.width * across
            canvas.picture(f"common/icon-{icon}", (area.x + left, area.y + 36), 0.74)
            canvas.text(fact, (area.x + left, area.y + 80), 28, width=180)

    def _open(self, box: Box) -> None:
        self.scripts.start(self._take_down(box))

    def _take_down(self, box: Box) -> Script:
        self.sound("common/open-box")
        self._opening = box
        yield from tween(0.28, partial(setattr, self, "_opened"), ease_out)
        self._opening = None
        self._open_box(box)
