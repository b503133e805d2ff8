"""A frame is a list of blits. Comparing two lists tells which parts of the window to repaint."""

from collections.abc import Sequence

from pygame import Rect, Surface

Blit = tuple[Surface, int, int, int, int, int, int, int]
"""The surface; x, y, width and height on the target; x and y in the surface; alpha."""

MAX_REGIONS = 200
"""Enough for a shower of confetti, which is quicker piece by piece than as one region."""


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
    rects = [Rect(blit[1:5]) for blit in now]
    regions = _changed_regions(before, now) or [target.get_rect()]
    for region in regions:
        target.set_clip(region)
        paint(target, [now[index] for index in region.collidelistall(rects)])
    target.set_clip(None)
    return regions


def _changed_regions(before: Sequence[Blit], now: Sequence[Blit]) -> list[Rect] | None:
    """Regions that do not overlap; None when the order changed, so anything may have."""
    changed = set(before).symmetric_difference(now)
    if [b for b in before if b not in changed] != [b for b in now if b not in changed]:
        return None
    regions: list[Rect] = []
    for blit in changed:
        rect = Rect(blit[1:5])
        while (touching := rect.collidelist(regions)) >= 0:
            rect.union_ip(regions.pop(touching))
        regions.append(rect)
    return [regions[0].unionall(regions)] if len(regions) > MAX_REGIONS else regions
