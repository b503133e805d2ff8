"""Under a veil or a shower of confetti, much must be painted again that has not changed."""

import operator
from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile

from pygame import Rect, Surface

from game.stage.painters.software import blits
from game.stage.painters.software.blits import Blit

WORTHWHILE = 0.15
"""A smaller share of the window is quick to paint from all of its blits."""
FEW = 8
"""Fewer blits than these are no slower to paint than one."""
COPYING = 0.3
"""Copying the window takes about as long as painting this share of it."""


class Underlay:
    """The ground, the lower blits that two frames share, as one picture, mended at need."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self._shown: Sequence[Blit] = ()
        self._last_ground: Sequence[Blit] = ()

    @cached_property
    def _surface(self) -> Surface:
        return blits.layer(self.size)

    def repaint(self, target: Surface, before: Sequence[Blit], now: Sequence[Blit]) -> list[Rect]:
        """As `blits.repaint`, and to the same picture."""
        shared = takewhile(bool, map(operator.eq, before, now))
        regions, ground = blits.differences(before, now), sum(shared)
        lower, upper = now[:ground], now[ground:]
        share, last_ground, self._last_ground = self._share(regions), self._last_ground, lower
        if lower[:1] != self._shown[:1]:
            self._shown = ()  # or it would keep the pictures of a scene that has gone
        if ground < FEW or share < WORTHWHILE or self._unlike(last_ground, lower) > share / 2:
            blits.paint_within(target, now, regions)
            return regions
        stale = self._unlike(self._shown, lower)
        if stale > COPYING and stale > COPYING + self._unlike(before, lower):
            blits.repaint(target, before, lower)  # the target is nearer to the ground, so copy it
            self._surface.blit(target)
            blits.paint(target, upper)
        else:
            blits.repaint(self._surface, self._shown, lower)
            flat = self._surface, 0, 0, *self.size, 0, 0, 255
            blits.paint_within(target, [flat, *upper], regions)
        self._shown = lower
        return regions

    def _unlike(self, one: Sequence[Blit], other: Sequence[Blit]) -> float:
        return self._share(blits.differences(one, other))

    def _share(self, regions: Sequence[Rect]) -> float:
        pixels = sum(region.width * region.height for region in regions)
        return pixels / (self.size[0] * self.size[1])
