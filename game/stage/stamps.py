"""Surfaces ready to blit, the bounded cache that keeps them, and the ways to transform them."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple, TypeVarTuple

import pygame
from pygame import Surface

Parts = TypeVarTuple("Parts")
MAX_ORDERS = 12
"""An order for a frame that is skipped is never fetched, and holds up to 9 MB at 4K."""
FILLER = (160, 160)
"""Small enough that the heap keeps its memory for the next stamp when it is dropped."""

_helper = ThreadPoolExecutor(1, "stamps")


class Stamp(NamedTuple):
    surface: Surface
    pivot: tuple[float, float]

    @classmethod
    def centred(cls, surface: Surface) -> "Stamp":
        return cls(surface, (surface.width / 2, surface.height / 2))


class StampCache:
    """Forgets the least recently used stamps beyond a number of pixels."""

    def __init__(self, max_pixels: int) -> None:
        self._stamps: OrderedDict[Hashable, Stamp] = OrderedDict()
        self._room = max_pixels
        self._ordered: dict[Hashable, Future[Stamp]] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._stamps

    def knows(self, key: Hashable) -> bool:
        """Whether it is at hand or on order."""
        return key in self._stamps or key in self._ordered

    def reserve(self) -> None:
        """Take all its memory now, since fresh memory can cost a frame more than the drawing."""
        while self._room > 2 * math.prod(FILLER):
            key = object()
            self.get(key, _filler)
            self._stamps.move_to_end(key, last=False)

    def order(self, key: Hashable, make: Callable[[*Parts], Stamp], *parts: *Parts) -> None:
        """Have it made on another core, for a `get` that is soon to come."""
        if not self.knows(key):
            self._ordered[key] = _helper.submit(make, *parts)
            if len(self._ordered) > MAX_ORDERS:
                self._ordered.pop(next(iter(self._ordered))).cancel()

    def get(self, key: Hashable, make: Callable[[*Parts], Stamp], *parts: *Parts) -> Stamp:
        stamp = self._stamps.get(key)
        if stamp is not None:
            self._stamps.move_to_end(key)
            return stamp
        order = self._ordered.pop(key, None)
        stamp = self._stamps[key] = order.result() if order and not order.cancel() else make(*parts)
        self._room -= _pixels(stamp)
        while self._room < 0 and len(self._stamps) > 1:
            self._room += _pixels(self._stamps.popitem(last=False)[1])
        return stamp


def _filler() -> Stamp:
    surface = Surface(FILLER, pygame.SRCALPHA)
    surface.fill("white")
    return Stamp(surface, (0, 0))


def _pixels(stamp: Stamp) -> int:
    overhead = 200
    return stamp.surface.width * stamp.surface.height + overhead


def copied(stamp: Stamp) -> Stamp:
    return Stamp(stamp.surface.copy(), stamp.pivot)


def resized(stamp: Stamp, width: int, height: int, mirror: bool) -> Stamp:
    surface, (x, y) = stamp
    x, y = x * width / surface.width, y * height / surface.height
    if surface.size != (width, height):
        surface = pygame.transform.smoothscale(surface, (width, height))
    if mirror:
        surface, x = pygame.transform.flip(surface, True, False), width - x
    return Stamp(surface, (x, y))


def rotated(stamp: Stamp, degrees: float, rough: bool) -> Stamp:
    if rough:
        surface = pygame.transform.rotate(stamp.surface, degrees)
    else:
        surface = pygame.transform.rotozoom(stamp.surface, degrees, 1)
    arm = pygame.Vector2(stamp.pivot) - (stamp.surface.width / 2, stamp.surface.height / 2)
    x, y = arm.rotate(-degrees)
    return Stamp(surface, (surface.width / 2 + x, surface.height / 2 + y))


def turned(
    stamp: Stamp, degrees: float, size: tuple[int, int] | None = None, mirror: bool = False
) -> Stamp:
    """Swung about its upright axis, with the near edge taller than the far one.

    It is resized on the way to that, so `size` and `mirror` cost nothing.
    """
    angle, (wide, tall) = math.radians(degrees), size or stamp.surface.size
    width = max(1, round(wide * math.cos(angle)))
    flat, (x, y) = resized(stamp, width, tall, mirror)
    bulge = 0.16 * math.sin(angle)
    tallest = math.ceil(flat.height * (1 + abs(bulge)))
    surface = Surface((width, tallest), pygame.SRCALPHA)
    step = max(2, width // 32)
    for left in range(0, width, step):
        strip = flat.subsurface(left, 0, min(step, width - left), flat.height)
        height = round(flat.height * (1 + bulge * (2 * left / width - 1)))
        strip = pygame.transform.smoothscale(strip, (strip.width, height))
        surface.blit(strip, (left, (tallest - height) // 2))
    return Stamp(surface, (x, y + (tallest - flat.height) / 2))
