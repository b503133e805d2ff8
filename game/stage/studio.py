"""What outlives a frame: the art, and all that was made from it for one window size."""

from pygame import Surface

from game.stage import blits
from game.stage.art.library import Art
from game.stage.drawing.palette import INK
from game.stage.geometry import Viewport
from game.stage.stamps import StampCache


class Studio:
    def __init__(self, art: Art, viewport: Viewport, large_text: bool = False) -> None:
        self.art, self.viewport, self.large_text = art, viewport, large_text
        window = viewport.size[0] * viewport.size[1]
        self.stamps = StampCache(max(4 * window, 4_000_000))
        self.fleeting = StampCache(window)
        """For what is seldom drawn twice, so that it pushes out nothing that is."""
        self.icons = StampCache(window)
        """For art at a small size, so that a few large pictures do not push out dozens."""
        self.largest_icon = window // 150
        self.stills = StampCache(round(2.5 * window))
        self._spares: list[Surface] = []

    @property
    def reserved(self) -> int:
        return len(self._spares)

    def reserve(self, layers: int) -> None:
        while len(self._spares) < layers:
            self._spares.append(blits.layer(self.viewport.size))
            self._spares[-1].fill(INK)  # the system gives memory only once it is touched

    def blank_layer(self) -> Surface:
        return self._spares.pop() if self._spares else blits.layer(self.viewport.size)
