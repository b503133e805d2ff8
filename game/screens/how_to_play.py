"""A game's rules as a small picture book."""

from functools import partial

from game.language import _
from game.pieces.box import Box
from game.screens.dialog import Overlay
from game.stage.buttons import repeat_button, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, MINT, RASPBERRY, SAND
from game.stage.geometry import Area, row
from game.stage.stage import Stage


class HowToPlay(Overlay):
    first_focus = ("next-page",)

    def __init__(self, stage: Stage, box: Box) -> None:
        super().__init__(stage)
        self.art = (box.id,)
        self._pages, self._scenery = box.pages(), f"{box.id}/page"
        self._number, self._opened = 0, 0.0

    def draw(self, canvas: Canvas) -> None:
        page = self._pages[self._number]
        panel = self.panel(canvas, Area(180, 100, 1560, 930), _(page.title))
        x = panel.centre[0]
        frame = Area.around((x, panel.y + 350), 1440, 510)
        canvas.picture(self._scenery, frame.centre)
        with canvas.clipped(frame), canvas.shifted(*frame.centre):
            page.illustration(canvas, self.time - self._opened)
        canvas.text(_(page.text), (x, panel.y + 705), 38, face="bold", width=1380, lines=3)
        self._draw_page_turners(canvas, x, panel.bottom - 80)
        canvas.narrate(_(page.text))
        repeat_button(canvas, (panel.x + 16, panel.y + 16))

    def _draw_page_turners(self, canvas: Canvas, middle: float, y: float) -> None:
        for number, x in enumerate(row(middle, len(self._pages), 48)):
            size, colour = (34, RASPBERRY) if number == self._number else (24, SAND)
            canvas.slab(Area.around((x, y), size), colour, size, line=3, lip=0)
        round_button(
            canvas,
            "previous-page",
            _("Previous page"),
            (middle - 380, y),
            partial(self._turn, -1),
            icon="common/icon-back",
            colour=MINT,
            enabled=self._number > 0,
            size=112,
        )
        last = self._number == len(self._pages) - 1
        round_button(
            canvas,
            "next-page",
            _("Done") if last else _("Next page"),
            (middle + 380, y),
            self.back if last else partial(self._turn, 1),
            icon="common/icon-tick" if last else "common/icon-next",
            colour=GREEN,
            size=112,
        )

    def _turn(self, by: int) -> None:
        self.sound("common/card-flip")
        self._number, self._opened = self._number + by, self.time
