"""The trophy shelf: medals, wins and bests, by game and level."""

from collections.abc import Sequence

from game.language import _, ngettext
from game.pieces.box import Box
from game.pieces.question import Answer
from game.screens.dialog import EraseQuestion, draw_ribbon
from game.screens.seating import LEVEL_NAMES
from game.stage.buttons import Handler, button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, GREEN, LILAC, PINK, SKY, WHITE, WOOD
from game.stage.geometry import CENTRE, Area, row
from game.stage.scene import Scene
from game.stage.stage import Stage
from game.storage import records
from game.storage.records import Record, Records
from game.storage.stored import Stored
from game.table.seating import LEVELS, Level

SHELF_HEIGHT, SHOWCASE_WIDTH = 214, 512


def cabinets(count: int) -> list[Area]:
    """Side by side, and narrower if there are more than three."""
    pitch = min(590, 1896 / count)
    width = min(560, pitch - 12)
    return [Area(x - width / 2, 160, width, 762) for x in row(CENTRE[0], count, pitch)]


class TrophyShelf(Scene):
    music = "shelf"

    def __init__(
        self, stage: Stage, boxes: Sequence[Box], stored: Stored[Records], leave: Handler
    ) -> None:
        super().__init__(stage)
        self.art = ("shelf", *(box.id for box in boxes))
        self._boxes, self._records, self._leave = boxes, stored, leave

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shelf/cafe")
        for box, area in zip(self._boxes, cabinets(len(self._boxes)), strict=True):
            self._draw_cabinet(canvas, box, area)
        draw_ribbon(canvas, _("Trophies"), (CENTRE[0], 84))
        area = Area(90, 944, 330, 112)
        button(
            canvas, "shelf", _("Shelf"), area, self._leave, icon="common/icon-home", colour=LILAC
        )
        if self._records.now.games:
            area = Area(1470, 944, 360, 112)
            button(
                canvas, "clear", _("Clear"), area, self._ask, icon="common/icon-bin", colour=PINK
            )
        if self._records.now.cleared:
            label, icon = _("Bring them back"), "common/icon-out-of-bin"
            area = Area.around((CENTRE[0], 1000), 560, 112)
            button(canvas, "bring-back", label, area, self._bring_back, icon=icon, colour=SKY)

    def _draw_cabinet(self, canvas: Canvas, box: Box, area: Area) -> None:
        canvas.slab(area, WOOD, 36)
        plaque = Area.around(
            (area.centre[0], area.y + 54), min(SHOWCASE_WIDTH, area.width - 24), 80
        )
        canvas.slab(plaque, CREAM, 20, line=3, lip=4)
        canvas.text(
            _(box.title), plaque.centre, 40, width=plaque.width - 24, height=72, lines=2, pitch=1
        )
        for number, level in enumerate(LEVELS):
            shelf = Area(plaque.x, area.y + 104 + SHELF_HEIGHT * number, plaque.width, 198)
            self._draw_shelf(canvas, box, level, self._records.now.of(box.id, level), shelf)

    def _draw_shelf(
        self, canvas: Canvas, box: Box, level: Level, record: Record, area: Area
    ) -> None:
        narrowed = area.width / SHOWCASE_WIDTH
        canvas.picture("shelf/showcase", area.centre, squash=(narrowed, 1))
        canvas.picture(f"common/level-{level}", (area.x + 36, area.y + 30), 0.62)
        canvas.text(_(LEVEL_NAMES[level]), (area.x + 66, area.y + 30), 30, align="left", width=170)
        plays = ngettext("{count} game", "{count} games", record.plays).format(count=record.plays)
        canvas.text(
            plays, (area.right - 18, area.y + 30), 28, align="right", width=area.width - 250
        )
        prizes = box.scoring.prizes
        for (id, prize), x in zip(
            prizes.items(), row(area.centre[0], len(prizes), 120 * narrowed), strict=True
        ):
            count = record.prizes.get(id, 0)
            canvas.picture(prize.picture, (x, area.y + 96), prize.scale, alpha=1 if count else 0.3)
            if count:
                canvas.text(f"×{count}", (x + 38 * narrowed**2, area.y + 122), 30, WHITE, outline=4)
        if record.best is not None:
            best = box.scoring.describe_best(record.best)
            canvas.text(
                best, (area.centre[0], area.bottom - 25), 28, width=area.width - 70 * narrowed
            )

    def _ask(self) -> None:
        erase = Answer("clear-all", _("Clear"), "common/trophy-heap", self._clear, PINK)
        keep = Answer("keep", _("Keep them"), "common/keep-trophies", self.stage.pop, GREEN)
        text = _("Take every trophy off the shelf?")
        self.stage.push(EraseQuestion(self.stage, text, erase, keep))

    def _clear(self) -> None:
        records.clear(self._records, self._better)
        self.stage.pop()

    def _bring_back(self) -> None:
        self.sound("common/sparkle")
        records.bring_back(self._records, self._better)

    def _better(self, game_id: str, old: int | None, new: int | None) -> int | None:
        box = next((box for box in self._boxes if box.id == game_id), None)
        return box.scoring.better(old, new) if box else old
