"""Each step of a veil changes every pixel, though what lies beneath it has hardly changed."""

from collections.abc import Sequence

from pygame import Surface

from game.stage import blits
from game.stage.blits import Blit

COPYING = 0.3
"""Copying a picture takes about as long as painting this share of it."""


class Underlay:
    """The lower blits of a frame as one picture, which is mended only when it is needed."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._surface = blits.layer(size)
        self._shown: Sequence[Blit] = ()

    def flatten(self, lower: Sequence[Blit], window: Surface, on_window: Sequence[Blit]) -> Blit:
        """One blit in place of these. It starts from the window's picture if that is more alike."""
        if self._share(on_window, lower) + COPYING < self._share(self._shown, lower):
            self._surface.blit(window)
            self._shown = on_window
        blits.repaint(self._surface, self._shown, lower)
        self._shown = lower
        return self._surface, 0, 0, *self._surface.size, 0, 0, 255

    def _share(self, before: Sequence[Blit], now: Sequence[Blit]) -> float:
        pixels = sum(region.width * region.height for region in blits.differences(before, now))
        return pixels / (self._surface.width * self._surface.height)
