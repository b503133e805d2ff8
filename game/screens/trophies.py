"""The trophy shelf: medals, wins and bests, by game and level."""

from collections.abc import Sequence

from game.language import _, ngettext
from game.pieces.box import Box
from game.pieces.question import Answer
from game.screens.dialog import Dialog, draw_ribbon
from game.screens.seating import LEVEL_NAMES
from game.stage.buttons import Handler, button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, GREEN, LILAC, PINK, WHITE, WOOD
from game.stage.geometry import CENTRE, Area, row
from game.stage.scene import Scene
from game.stage.stage import Stage
from game.storage.records import Record, Records
from game.storage.stored import Stored
from game.table.seating import LEVELS, Level

SHELF_HEIGHT = 214


class TrophyShelf(Scene):
    music = "shelf"

    def __init__(
        self, stage: Stage, boxes: Sequence[Box], records: Stored[Records], leave: Handler
    ) -> None:
        super().__init__(stage)
        self.art = ("shelf", *(box.id for box in boxes))
        self._boxes, self._records, self._leave = boxes, records, leave

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shelf/cafe")
        for box, x in zip(self._boxes, row(CENTRE[0], len(self._boxes), 590), strict=True):
            self._draw_cabinet(canvas, box, Area(x - 280, 160, 560, 762))
        draw_ribbon(canvas, _("Trophies"), (CENTRE[0], 84))
        area = Area(90, 944, 330, 112)
        button(
            canvas, "shelf", _("Shelf"), area, self._leave, icon="common/icon-home", colour=LILAC
        )
        if self._records.now.games:
            area = Area(1470, 944, 360, 112)
            button(
                canvas, "clear", _("Clear"), area, self._ask, icon="common/icon-close", colour=PINK
            )

    def _draw_cabinet(self, canvas: Canvas, box: Box, area: Area) -> None:
        canvas.slab(area, WOOD, 36)
        plaque = Area.around((area.centre[0], area.y + 54), area.width - 48, 76)
        canvas.slab(plaque, CREAM, 20, line=3, lip=4)
        canvas.text(_(box.title), plaque.centre, 40, width=plaque.width - 24)
        for number, level in enumerate(LEVELS):
            shelf = Area(area.x + 24, area.y + 104 + SHELF_HEIGHT * number, area.width - 48, 198)
            self._draw_shelf(canvas, box, level, self._records.now.of(box.id, level), shelf)

    def _draw_shelf(
        self, canvas: Canvas, box: Box, level: Level, record: Record, area: Area
    ) -> None:
        canvas.picture("shelf/showcase", area.centre)
        canvas.picture(f"common/level-{level}", (area.x + 36, area.y + 30), 0.62)
        canvas.text(_(LEVEL_NAMES[level]), (area.x + 66, area.y + 30), 30, align="left", width=170)
        plays = ngettext("{count} game", "{count} games", record.plays).format(count=record.plays)
        canvas.text(plays, (area.right - 18, area.y + 30), 28, align="right", width=210)
        prizes = box.scoring.prizes
        for (id, prize), x in zip(
            prizes.items(), row(area.centre[0], len(prizes), 120), strict=True
        ):
            count = record.prizes.get(id, 0)
            canvas.picture(prize.picture, (x, area.y + 96), prize.scale, alpha=1 if count else 0.3)
            if count:
                canvas.text(f"×{count}", (x + 38, area.y + 122), 30, WHITE, outline=4)
        if record.best is not None:
            best = box.scoring.describe_best(record.best)
            canvas.text(best, (area.centre[0], area.bottom - 25), 28, width=area.width - 70)

    def _ask(self) -> None:
        answers = (
            Answer("clear-all", _("Clear"), "common/icon-close", self._clear, PINK),
            Answer("keep", _("Keep them"), "common/icon-tick", self.stage.pop, GREEN),
        )
        text = _("Take every trophy off the shelf, for good?")
        self.stage.push(Dialog(self.stage, text, "common/icon-warning", answers))

    def _clear(self) -> None:
        self._records.change(games={})
        self.stage.pop()
