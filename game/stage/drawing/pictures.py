"""What outlives a frame: the art, and the lettering, shapes and groups for one window size."""

from typing import Protocol

from game.stage.drawing.cache import PixelCache
from game.stage.drawing.display_list import Group, Image
from game.stage.geometry import Viewport


class Drawings(Protocol):
    def __getitem__(self, name: str) -> tuple[Image, float]:
        """With its pixels to a stage pixel."""


class _Fitted(dict[str, tuple[Image, float]]):
    """Each drawing by its name, with what it must be scaled by to suit the window."""

    def __init__(self, art: Drawings, scale: float) -> None:
        self._art, self._scale = art, scale

    def __missing__(self, name: str) -> tuple[Image, float]:
        image, drawn_at = self._art[name]
        return self.setdefault(name, (image, self._scale / drawn_at))


class Pictures:
    """Made anew whenever the art changes."""

    def __init__(self, art: Drawings, viewport: Viewport, large_text: bool = False) -> None:
        self.viewport, self.large_text = viewport, large_text
        self.drawings = _Fitted(art, viewport.scale)
        window = viewport.size[0] * viewport.size[1]
        self.images: PixelCache[Image] = PixelCache(max(3 * window // 2, 2_000_000))
        self.groups: PixelCache[Group] = PixelCache(12 * window)
        """Only lists: their pixels are a painter's affair."""
