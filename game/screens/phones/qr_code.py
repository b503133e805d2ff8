"""An address as a QR code."""

from functools import partial

import pygame
import segno

from game.stage.drawing.canvas import Bitmap
from game.stage.drawing.palette import INK, WHITE


def qr_code(url: str, size: float) -> Bitmap:
    """At most `size` across, with its quiet margin."""
    return Bitmap(("qr", url, size), partial(_render, url, size))


def _render(url: str, size: float, scale: float) -> pygame.Surface:
    rows = [list(row) for row in segno.make_qr(url, error="m").matrix_iter()]
    step = max(1, int(size * scale / len(rows)))  # whole pixels, or the squares would blur
    surface = pygame.Surface((step * len(rows),) * 2, pygame.SRCALPHA)
    surface.fill(WHITE)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            if dark:
                surface.fill(INK, (x * step, y * step, step, step))
    return surface
