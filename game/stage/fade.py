"""One picture dissolves into the next."""

from pygame import SRCALPHA, Surface

from game.stage.drawing.canvas import Canvas

SECONDS = 0.2


class Fade:
    def __init__(self) -> None:
        self._before: Surface | None = None
        self._left = 0.0

    @property
    def running(self) -> bool:
        return self._left > 0

    def reserve(self, picture: Surface) -> Surface:
        """The memory for a copy of it, which is kept for the next time."""
        if self._before is None or self._before.size != picture.size:
            # With alpha in its pixels, pygame blends it, and twice as fast as SDL would.
            self._before, self._left = Surface(picture.size, SRCALPHA), 0
            self._before.blit(picture)
        return self._before

    def begin(self, picture: Surface) -> None:
        self.reserve(picture).blit(picture)
        self._left = SECONDS

    def advance(self, seconds: float) -> None:
        self._left -= seconds

    def stop(self) -> None:
        self._before, self._left = None, 0

    def draw(self, canvas: Canvas) -> None:
        if self._before and self.running:
            canvas.cover(self._before, self._left / SECONDS)
