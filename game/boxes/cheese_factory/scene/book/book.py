"""The book that lies over the table, with a tab for each chapter."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, Protocol

from game.boxes.cheese_factory import chronicle, ids, words
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.pictures import art, back
from game.boxes.cheese_factory.scene.book.almanac import Almanac
from game.boxes.cheese_factory.scene.book.chart import Chart
from game.boxes.cheese_factory.scene.book.log import Log
from game.boxes.cheese_factory.scene.pieces import marks
from game.boxes.cheese_factory.state import Row
from game.boxes.cheese_factory.view import View
from game.language import _
from game.pieces.panel import draw_panel
from game.pieces.question import rise
from game.stage.buttons import plate, round_button
from game.stage.drawing.canvas import Canvas, Picture
from game.stage.drawing.palette import MINT, PAPER, YELLOW
from game.stage.geometry import Area
from game.stage.input.widget import Widget
from game.stage.scene import Scene
from game.stage.stage import Stage
from game.table.seating import Seat

Chapter = Literal["log", "race", "craft", "recipes", "machines", "chefs"]
PANEL = Area(50, 146, 1820, 890)
PAGE = Area(90, 170, 1740, 722)


class Pages(Protocol):
    count: int
    note: str
    """Stands below the page, and is read out."""

    def draw(self, canvas: Canvas, page: int, area: Area, seconds: float) -> None: ...


class Book(Scene):
    overlay = True
    art = ("cheese-factory",)

    def __init__(
        self,
        stage: Stage,
        chapter: Chapter,
        cards: Cards,
        seats: Sequence[Seat],
        story: Sequence[chronicle.Turn],
        view: View,
    ) -> None:
        """`story` and `view` are the whole table's, so the book holds no secret."""
        super().__init__(stage)
        self._chapter, self._page, self._turned_at = chapter, 0, 0.0
        self.aliases = {**stage.scenes[0].aliases, **stage.scenes[-1].aliases}
        almanac = partial(Almanac, cards, len(seats))
        self._chapters: dict[Chapter, tuple[str, Picture, float, Pages]] = {
            "log": (_("Log"), art("log"), 0.74, Log(story, seats)),
            "race": (_("The race"), art("chart"), 0.8, Chart(story, seats, view, cards.target)),
            "craft": (_(words.ROWS[Row.CRAFT]), back(Row.CRAFT), 0.38, almanac(Row.CRAFT)),
            "recipes": (_(words.ROWS[Row.RECIPE]), back(Row.RECIPE), 0.38, almanac(Row.RECIPE)),
            "machines": (_(words.ROWS[Row.MACHINE]), back(Row.MACHINE), 0.38, almanac(Row.MACHINE)),
            "chefs": (_("Chefs"), marks.icon(ids.CHEFS[0], 70), 1, almanac(None)),
        }
        self.first_focus = (f"tab-{chapter}",)
        self.sound("common/card-flip")

    def back(self) -> None:
        self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        pages = self._chapters[self._chapter][3]
        with canvas.shifted(0, rise(self.time)):
            draw_panel(canvas, PANEL)
            self._draw_tabs(canvas)
            pages.draw(canvas, self._page, PAGE, self.time - self._turned_at)
            at = PANEL.centre[0], PANEL.bottom - 76
            canvas.text(pages.note, at, 34, face="bold", width=1400, height=116, lines=3, pitch=1.1)
            for id, label, by, icon in (
                ("previous-page", _("Previous page"), -1, "common/icon-back"),
                ("next-page", _("Next page"), 1, "common/icon-next"),
            ):
                if pages.count > 1:
                    turn = partial(self._open, self._chapter, self._page + by)
                    there = 0 <= self._page + by < pages.count
                    place = at[0] + 810 * by, at[1]
                    round_button(
                        canvas,
                        id,
                        label,
                        place,
                        turn,
                        icon=icon,
                        colour=MINT,
                        enabled=there,
                        size=112,
                    )
            corner = PANEL.right - 34, 80
            round_button(
                canvas,
                "close",
                _("Close"),
                corner,
                self.back,
                icon="common/icon-close",
                colour=PAPER,
            )
        canvas.narrate(pages.note)

    def _draw_tabs(self, canvas: Canvas) -> None:
        for number, (chapter, (label, picture, scale, _pages)) in enumerate(self._chapters.items()):
            chosen = chapter == self._chapter
            area = Area(PANEL.x + 286 * number, 28, 276, 118 if chosen else 94)
            widget = Widget(f"tab-{chapter}", label, area, partial(self._open, chapter, 0))
            face = plate(canvas, widget, YELLOW if chosen else PAPER)
            canvas.picture(picture, (face.x + 50, face.centre[1]), scale)
            canvas.text(
                label, (face.x + 178, face.centre[1]), 36, width=172, height=66, lines=2, pitch=0.95
            )

    def _open(self, chapter: Chapter, page: int) -> None:
        self._chapter, self._page, self._turned_at = chapter, page, self.time
        self.sound("common/card-flip")
