"""The shelf with the café's plaque and a way to leave."""

from collections.abc import Callable, Collection, Sequence

from game.kiosk.screens.venue import Venue
from game.pieces.box import Box
from game.pieces.question import Answer
from game.screens.shelf import LID, Shelf
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import INK
from game.stage.geometry import Area, Point
from game.stage.stage import Stage

PLAQUE = Area(140, 960, 560, 114)


def draw_lid(canvas: Canvas, game_id: str, at: Point, height: float, alpha: float = 1) -> None:
    """A small picture of a game's box."""
    scale = height / LID.height
    canvas.patch(Area.around(at, LID.width * scale, height).grown(4), INK, 6, alpha=alpha)
    canvas.picture(f"shelf/lid-{game_id}", at, scale, alpha=alpha)


class CafeShelf(Shelf):
    def __init__(
        self,
        stage: Stage,
        boxes: Sequence[Box],
        saved: Collection[str],
        open_box: Callable[[Box], object],
        choices: Callable[[], Sequence[Answer]],
        venue: Venue,
        leaving: Callable[[], Answer],
    ) -> None:
        super().__init__(stage, boxes, saved, open_box, choices)
        self._venue, self._leaving = venue, leaving

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._venue:
            self._venue.draw_plaque(canvas, PLAQUE, headroom=False)
        with canvas.untouchable(self._opening is not None):
            self._leaving().draw(canvas, Area(745, 966, 430, 100))
