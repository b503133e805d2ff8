"""A whole stage as one small picture."""

from collections.abc import Hashable

from pygame import Surface

from game.stage.drawing.canvas import Bitmap, Canvas, Drawing
from game.stage.drawing.pictures import Drawings, Pictures
from game.stage.geometry import Viewport
from game.stage.painters.software.blitter import Blitter


def miniature(art: Drawings, key: Hashable, paint: Drawing, size: tuple[int, int]) -> Bitmap:
    """`size` is in stage pixels."""

    def make(scale: float) -> Surface:
        pixels = round(size[0] * scale), round(size[1] * scale)
        canvas = Canvas(Pictures(art, Viewport(pixels)))
        paint(canvas)
        return Blitter(pixels).photograph(canvas.items)

    return Bitmap(("miniature", key), make)
