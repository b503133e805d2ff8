"""Comparing two frames' blits tells which parts of the window to repaint."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from pygame import Rect, Surface

Blit = tuple[Surface, int, int, int, int, int, int, int]
"""The surface; x, y, width and height on the target; x and y in the surface; alpha."""

OVERHEAD = 6000
"""One more region takes about as long as painting this many pixels."""
BAND = 250_000
"""This many pixels stay in the processor's cache from the lowest blit to the highest."""


def layer(size: tuple[int, int]) -> Surface:
    """An opaque surface for a frame's lowest blit.

    Where rows are a multiple of 8 bytes apart, SDL copies past the processor's cache, and
    the next blit must fetch every pixel back. An odd width prevents that.
    """
    return Surface((size[0] | 1, size[1])).subsurface((0, 0), size)


def paint(target: Surface, blits: Sequence[Blit]) -> None:
    for surface, x, y, width, height, left, top, alpha in blits:
        if alpha == 255:
            target.blit(surface, (x, y), (left, top, width, height))
        else:
            surface.set_alpha(alpha)
            target.blit(surface, (x, y), (left, top, width, height))
            surface.set_alpha(255)


def repaint(target: Surface, before: Sequence[Blit], now: Sequence[Blit]) -> list[Rect]:
    """Make a target that shows `before` show `now`. Gives the regions that were painted."""
    regions = differences(before, now)
    paint_within(target, now, regions)
    return regions


def differences(before: Sequence[Blit], now: Sequence[Blit]) -> list[Rect]:
    """Regions outside of which the two look the same."""
    changed = _changed(before, now)
    return _regions(changed) if changed else []


def paint_within(target: Surface, blits: Sequence[Blit], regions: Sequence[Rect]) -> None:
    rects = [Rect(blit[1:5]) for blit in blits]
    for region in regions:
        for band in _bands(region):
            target.set_clip(band)
            touching = band.collidelistall(rects)
            covers = (n for n in reversed(touching) if rects[n].contains(band) and _hides(blits[n]))
            lowest = next(covers, 0)
            paint(target, [blits[n] for n in touching if n >= lowest])
    target.set_clip(None)


def _hides(blit: Blit) -> bool:
    return blit[7] == 255 and not blit[0].get_masks()[3]


def _changed(before: Sequence[Blit], now: Sequence[Blit]) -> set[Blit]:
    """What came, went, or changed places with another."""
    changed = set(before).symmetric_difference(now)
    old, new = ([blit for blit in frame if blit not in changed] for frame in (before, now))
    if old != new:
        edits = SequenceMatcher(None, old, new).get_opcodes()
        for kind, old_from, old_to, new_from, new_to in edits:
            if kind != "equal":
                changed.update(old[old_from:old_to], new[new_from:new_to])
    return changed


def _regions(changed: set[Blit]) -> list[Rect]:
    """Two are joined only where that is less to paint, so they may overlap."""
    regions: list[Rect] = []
    for rect in sorted((Rect(blit[1:5]) for blit in changed), key=_pixels, reverse=True):
        for index in reversed(rect.collidelistall(regions)):
            other = regions[index]
            if _pixels(rect.union(other)) <= _pixels(rect) + _pixels(other) + OVERHEAD:
                rect.union_ip(regions.pop(index))
        regions.append(rect)
    whole = regions[0].unionall(regions)
    work = sum(_pixels(region) + OVERHEAD for region in regions)
    return regions if work < _pixels(whole) else [whole]


def _bands(region: Rect) -> list[Rect]:
    height = max(1, BAND // max(1, region.width))
    tops = range(region.top, region.bottom, height)
    return [region.clip(region.x, top, region.width, height) for top in tops]


def _pixels(rect: Rect) -> int:
    return rect.width * rect.height
