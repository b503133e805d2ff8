"""Transformed images: their cache, and how much of a frame may go into making them."""

import math
from concurrent.futures import Future, ThreadPoolExecutor

from game.stage.drawing.cache import PixelCache
from game.stage.drawing.display_list import Image
from game.stage.painters.software.transforms import Look, transformed

ALLOWANCE = 330_000
"""A frame transforms about this many pixels finely, which takes some 3 ms."""
SMALL = 25_000
"""A picture of fewer pixels is always made finely."""

Key = tuple[int, Look]

_helper = ThreadPoolExecutor(1, "variants")


class Variants:
    """Past its allowance a frame gets drafts. One that stays is refined on another core."""

    def __init__(self, max_pixels: int) -> None:
        self._cache: PixelCache[Image] = PixelCache(max_pixels)
        self._allowance = math.inf
        self._drafts: dict[Key, Image] = {}
        self._last_drafts: dict[Key, Image] = {}
        self._refining: dict[Key, Future[Image]] = {}

    @property
    def drafting(self) -> bool:
        return bool(self._drafts)

    def begin_frame(self, hurried: bool) -> None:
        for key in self._refining.keys() - self._drafts.keys():
            self._refining.pop(key).cancel()
        self._last_drafts, self._drafts = self._drafts, {}
        self._allowance = ALLOWANCE if hurried else math.inf

    def fine(self, image: Image, look: Look) -> Image:
        return self._cache.get((image.serial, look), self._make, image, look)

    def affordable(self, image: Image, look: Look) -> tuple[Image, bool]:
        """With whether it is the fine one."""
        key = image.serial, look
        if key in self._cache or self._allowance == math.inf:
            return self.fine(image, look), True
        if draft := self._drafts.get(key) or self._last_drafts.get(key):
            if key not in self._refining:
                # A surface is locked while it is transformed, so the other thread gets a copy.
                spare = Image(image.surface.copy(), image.pivot)
                self._refining[key] = _helper.submit(transformed, spare, look)
            elif self._refining[key].done():
                return self._cache.get(key, self._refining.pop(key).result), True
        elif (cost := math.prod(look.size)) <= max(self._allowance, SMALL):
            self._allowance -= cost
            return self.fine(image, look), True
        self._drafts[key] = draft or transformed(image, look, fine=False)
        return self._drafts[key], False

    def _make(self, image: Image, look: Look) -> Image:
        """What spins keeps its size, so the step before the rotation is worth keeping too."""
        if look.angle and (upright := look._replace(angle=0)) != (image.size, False, 0, 0):
            image = self.fine(image, upright)
            look = Look(image.size, False, 0, look.angle)
        return transformed(image, look)
