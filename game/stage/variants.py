"""A picture at another size, swing or angle: made when it is drawn, or ahead on another core."""

from collections.abc import Callable, Hashable
from typing import Any

from game.stage import stamps
from game.stage.stamps import Stamp, StampCache
from game.stage.studio import Studio

Step = tuple[Callable[..., Stamp], tuple[Any, ...]]
"""A transform from `stamps`, and what it takes beside the stamp."""
Steps = tuple[Step, ...]


def steps_to(
    master: Stamp, scale: tuple[float, float], mirror: bool, turn: float, angle: float, rough: bool
) -> Steps | None:
    """None if it would be too small to see."""
    wide, tall = master.surface.size
    size = (wide, tall) if scale == (1, 1) else (round(wide * scale[0]), round(tall * scale[1]))
    if min(size) < 1:
        return None
    steps: Steps = ()
    if turn and (swing := round(turn)):
        steps = ((stamps.turned, (swing, size, mirror)),)
    elif mirror or size != (wide, tall):  # or it would give back the very surface that it was given
        steps = ((stamps.resized, (*size, mirror)),)
    if angle and (degrees := round(angle, 1) % 360):
        steps = *steps, (stamps.rotated, (degrees, rough))
    return steps


def fetch(studio: Studio, key: Hashable, master: Stamp, steps: Steps) -> Stamp:
    """`key` names the master."""
    if not steps:
        return master
    cache, steps = _home(studio, key, steps)
    if cache is studio.fleeting:  # the steps on the way there are as fleeting
        return cache.get((key, steps), _from_master, master, steps)
    return cache.get((key, steps), _from_last_but_one, studio, key, master, steps)


def order(studio: Studio, key: Hashable, master: Stamp, steps: Steps) -> None:
    """Have it ready for a `fetch` that is soon to come."""
    if not steps:
        return
    cache, steps = _home(studio, key, steps)
    if not cache.knows((key, steps)):
        # A surface is locked while it is transformed, so the other thread has one of its own.
        spare = studio.fleeting.get((key, "spare"), stamps.copied, master)
        cache.order((key, steps), _from_master, spare, steps)


def _home(studio: Studio, key: Hashable, steps: Steps) -> tuple[StampCache, Steps]:
    """Where it is kept, and as what: a fine rotation that is at hand serves for a rough one."""
    transform, parts = steps[-1]
    if transform is stamps.rotated and parts[1]:
        fine = *steps[:-1], (transform, (parts[0], False))
        return (studio.stamps, fine) if (key, fine) in studio.stamps else (studio.fleeting, steps)
    if transform is stamps.resized and isinstance(key, str):
        return studio.icons if parts[0] * parts[1] <= studio.largest_icon else studio.stamps, steps
    return studio.fleeting if transform is stamps.turned else studio.stamps, steps


def _from_last_but_one(studio: Studio, key: Hashable, master: Stamp, steps: Steps) -> Stamp:
    return _from_master(fetch(studio, key, master, steps[:-1]), steps[-1:])


def _from_master(stamp: Stamp, steps: Steps) -> Stamp:
    for transform, parts in steps:
        stamp = transform(stamp, *parts)
    return stamp
