"""The chalkboard of today's best, by avatar."""

from collections.abc import Sequence

from game.kiosk.visits.usage import Best, Usage
from game.language import _
from game.pieces.box import Box
from game.pieces.players import draw_avatar
from game.screens.answer_cards import draw_day
from game.screens.dialog import draw_ribbon
from game.screens.seating.seating import LEVEL_NAMES
from game.stage.buttons import Handler, button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, LILAC, MINT, WHITE, YELLOW
from game.stage.geometry import CENTRE, Area, row
from game.stage.scene import Scene
from game.stage.stage import Stage
from game.table.seating import LEVELS, Level, Seat

FAINT_CHALK = "#cbe2da"
BOARD_WIDTH = 560


def _boards(count: int) -> list[Area]:
    """Side by side, and narrower if there are more than three."""
    pitch = min(590, 1896 / count)
    width = min(BOARD_WIDTH, pitch - 12)
    return [Area(x - width / 2, 160, width, 762) for x in row(CENTRE[0], count, pitch)]


class TodaysBest(Scene):
    art = ("shelf",)
    music = "shelf"

    def __init__(self, stage: Stage, boxes: Sequence[Box], usage: Usage, leave: Handler) -> None:
        super().__init__(stage)
        self._boxes, self._usage, self._leave = boxes, usage, leave

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shelf/cafe")
        for box, board in zip(self._boxes, _boards(len(self._boxes)), strict=True):
            x, narrowed = board.centre[0], board.width / BOARD_WIDTH
            canvas.picture("kiosk/chalkboard", (x, 540), squash=(narrowed, 1))
            width = 472 * narrowed
            canvas.text(_(box.title), (x, 250), 40, YELLOW, width=width - 12, lines=2)
            for number, level in enumerate(LEVELS):
                best = self._usage.best.get(box.id, {}).get(level)
                area = Area(x - width / 2, 312 + 182 * number, width, 176)
                _draw_entry(canvas, box, level, best, area)
        draw_ribbon(canvas, _("Today’s best"), (CENTRE[0], 84))
        area, icon = Area(90, 950, 330, 112), "common/icon-home"
        button(canvas, "shelf", _("Shelf"), area, self._leave, icon=icon, colour=LILAC)
        note = Area(450, 950, 1380, 112)
        canvas.slab(note, CREAM, 40)
        draw_day(canvas, self._usage.today, (note.x + 70, note.centre[1] - 4))
        text = _("Play today’s table to get on the board. Everyone has the same deal.")
        canvas.text(
            text, (note.centre[0] + 50, note.centre[1] - 4), 34, width=1200, height=90, lines=2
        )


def _draw_entry(canvas: Canvas, box: Box, level: Level, best: Best | None, area: Area) -> None:
    canvas.picture(f"common/level-{level}", (area.x + 62, area.y + 50), 0.9)
    canvas.text(_(LEVEL_NAMES[level]), (area.x + 62, area.y + 102), 28, MINT, width=130)
    room = area.width - 130
    faces, caption = (area.right - room / 2, area.y + 64), (area.centre[0], area.y + 148)
    if best is None:
        canvas.picture("kiosk/chalk-face", faces)
        canvas.text(_("This could be you!"), caption, 30, FAINT_CHALK, width=area.width)
        return
    lefts = row(faces[0], len(best.avatars), min(76, (room - 104) / 3))
    for avatar, left in zip(best.avatars, lefts, strict=True):
        draw_avatar(canvas, Seat(avatar), (left, faces[1]), 104)
    canvas.text(box.scoring.describe_best(best.score), caption, 30, WHITE, width=area.width)
