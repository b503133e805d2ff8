"""A pour: cubes tumble from the scoop through the tower, and a turning spout deals them out.

When and where a cube strikes the base decides its display, and its speed how far it slides.
"""

import random
from collections import Counter
from collections.abc import Generator, Mapping, Sequence
from typing import NamedTuple

from physics.board import arrange
from physics.cubes import FRAME_RATE, Impact, Pose
from physics.scoop import Tipping
from physics.sliding import SlidingBoard
from physics.spout import Spout
from physics.tower import CUBE, SCOOP_LIP, Tower

__all__ = ["CUBE", "SCOOP_LIP", "PourFrame", "frame_limit", "pour"]


class PourFrame(NamedTuple):
    waiting: int  # cubes that are yet to be let go
    tower: dict[int, Pose]
    board: dict[int, Pose]
    spout: float  # its heading, which is 0 before and after a pour
    impacts: tuple[Impact, ...]
    scoop: Pose | None = None  # while it is being tipped


def frame_limit(count: int) -> int:
    """No pour of `count` cubes yields more frames than this."""
    return 10 * FRAME_RATE + 15 * count


def pour(
    cubes: Sequence[int],
    board: Mapping[int, Pose],
    kinds: Sequence[int],
    seed: int,
    tipping: Tipping | None = None,
) -> Generator[PourFrame, None, dict[int, Pose]]:
    """Yield a frame for each 1/60 s, and return the resting poses of old and new cubes.

    The cubes are tipped out of the scoop, or with no `tipping` let go one by one.
    Cubes on the board may be nudged or stacked, but never change display.
    """
    if twice := sorted(cube for cube, n in Counter([*cubes, *board]).items() if n > 1):
        raise ValueError(f"cubes {twice} are poured twice or already lie on the board")
    chance = random.Random(seed)
    spout, tower = Spout(chance), Tower(cubes, chance, tipping)
    sliding = SlidingBoard(board, kinds)
    for _ in range(frame_limit(len(cubes))):
        if tower.empty and sliding.at_rest and spout.parked:
            break
        _deal(tower, spout, sliding)
        tower.advance()
        tower.scoop.extend(sliding.advance())
        impacts = tower.impacts.take() + sliding.impacts.take()
        yield PourFrame(
            len(tower.scoop), tower.poses(), dict(sliding.poses), spout.heading, impacts, tower.bowl
        )
    return _settle(cubes, sliding, kinds, chance)


def _deal(tower: Tower, spout: Spout, sliding: SlidingBoard) -> None:
    if tower.empty:
        spout.park()
    elif tower.base and not spout.loaded:
        spout.load(tower.base[0].x)
    spout.advance()
    if spout.aimed and tower.ready and sliding.has_room(spout.heading):
        cube, _, _, speed, spin = tower.base.popleft()
        sliding.launch(cube, spout.heading, min(400 + 0.3 * speed, 560), 0, spin / 2)
        spout.unload()


def _settle(
    cubes: Sequence[int], sliding: SlidingBoard, kinds: Sequence[int], chance: random.Random
) -> dict[int, Pose]:
    """Changes nothing unless the pour ran out of time: then cubes still under way are put down."""
    displays = [list(display) for display in sliding.displays]
    landed = {cube for display in displays for cube in display}
    for cube in cubes:
        if cube not in landed:
            chance.choice(displays).append(cube)
    return arrange({cube: sliding.poses[cube] for cube in landed}, displays, kinds)
