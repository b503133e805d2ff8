"""A pour: cubes tumble from the scoop through the tower, and a turning spout deals them out.

The moment a cube reaches the base decides its heading, and its speed there how far it slides.
"""

import math
import random
from collections import Counter
from collections.abc import Generator, Mapping, Sequence
from typing import NamedTuple

from physics.board import arrange
from physics.cubes import FRAME_RATE, Impact, Pose
from physics.sliding import SlidingBoard
from physics.tower import CUBE, SCOOP_LIP, Tower

__all__ = ["CUBE", "SCOOP_LIP", "PourFrame", "frame_limit", "pour"]

_TURN = 11.0 / FRAME_RATE  # the spout's, in radians a frame
_SPIN_UP = 24  # frames; no cube is through the tower sooner
_LEAD = 2 * _TURN  # so that the spout's mouth is over a cube as it comes into view


class PourFrame(NamedTuple):
    waiting: int  # cubes still in the scoop
    tower: dict[int, Pose]
    board: dict[int, Pose]
    spout: float  # its heading, which is 0 before and after a pour
    impacts: tuple[Impact, ...]


class _Spout:
    def __init__(self, chance: random.Random) -> None:
        self.heading = 0.0
        self._frames = 0
        # Without a uniformly random head start, the displays would not be equally likely.
        self._head_start = chance.uniform(0, math.tau)

    def turn(self) -> None:
        self._frames += 1
        step = _TURN
        if self._frames <= _SPIN_UP:
            share = (self._frames - 0.5) / _SPIN_UP
            surge = 2 * math.sin(math.pi * share) ** 2 / _SPIN_UP  # these add up to 1
            step = _TURN * share + self._head_start * surge
        self.heading = (self.heading + step) % math.tau

    def park(self) -> None:
        left = -self.heading % math.tau
        step = min(1.5 * _TURN, 0.02 + left / 4)
        self.heading = self.heading + step if step < left else 0.0


def frame_limit(count: int) -> int:
    """No pour of `count` cubes yields more frames than this."""
    return 10 * FRAME_RATE + 15 * count


def pour(
    cubes: Sequence[int], board: Mapping[int, Pose], kinds: Sequence[int], seed: int
) -> Generator[PourFrame, None, dict[int, Pose]]:
    """Yield a frame for each 1/60 s, and return the resting poses of old and new cubes.

    Cubes on the board may be nudged or stacked, but never change display.
    """
    if twice := sorted(cube for cube, n in Counter([*cubes, *board]).items() if n > 1):
        raise ValueError(f"cubes {twice} are poured twice or already lie on the board")
    chance = random.Random(seed)
    spout, tower, sliding = _Spout(chance), Tower(cubes, chance), SlidingBoard(board, kinds)
    for _ in range(frame_limit(len(cubes))):
        if not tower.empty:
            spout.turn()
        elif sliding.at_rest and spout.heading == 0:
            break
        else:
            spout.park()
        tower.advance()
        _deal(tower, sliding, spout.heading + _LEAD)
        tower.scoop.extend(sliding.advance())
        impacts = tower.impacts.take() + sliding.impacts.take()
        yield PourFrame(
            len(tower.scoop), tower.poses(), dict(sliding.poses), spout.heading, impacts
        )
    return _settle(cubes, sliding, kinds, chance)


def _deal(tower: Tower, sliding: SlidingBoard, heading: float) -> None:
    if tower.base and sliding.has_room(heading):
        cube, angle, speed, spin = tower.base.popleft()
        sliding.launch(cube, heading, 0.55 * speed, angle, spin / 2)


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
