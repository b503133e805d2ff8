"""The spout on the board's hub. Each cube knocks it round, and it clicks into a display's mouth."""

import math
import random

from physics.board import WEDGE, display_at, way_into

_KNOCK = math.tau * 1.7  # radians for each mm off centre; this much makes cubes independent
_WHIRL = 0.16  # radians a frame until the first cube arrives
_SPIN_UP = 20  # frames; no cube is through the tower sooner
_FASTEST = 0.9  # radians a frame
_HOLD = 2  # frames that a cube takes to slide out


class Spout:
    def __init__(self, chance: random.Random) -> None:
        self.heading = 0.0
        self.loaded = False
        self._target: float | None = None
        self._frames = 0
        self._held_until = 0
        # A uniformly random head start makes the displays equally likely, whatever the tower does.
        self._head_start = chance.uniform(0, math.tau)

    @property
    def aimed(self) -> bool:
        return self.loaded and self.heading == self._target

    @property
    def parked(self) -> bool:
        return self.heading == 0

    def load(self, off_centre: float) -> None:
        knocked = self.heading + _KNOCK * off_centre
        display = display_at(math.cos(knocked), math.sin(knocked))
        self._target = way_into(display, 2 * math.remainder(knocked, WEDGE) / WEDGE) % math.tau
        self.loaded = True

    def unload(self) -> None:
        self.loaded = False
        self._held_until = self._frames + _HOLD

    def park(self) -> None:
        self._target = 0.0

    def advance(self) -> None:
        self._frames += 1
        if self._target is None:
            self._whirl()
        elif self._frames > self._held_until:
            self._swing(self._target, eagerness=0.8 if self.loaded else 0.3)

    def _whirl(self) -> None:
        share = min(1, (self._frames - 0.5) / _SPIN_UP)
        surge = 2 * math.sin(math.pi * share) ** 2 / _SPIN_UP  # these add up to 1
        self.heading = (self.heading + _WHIRL * share + self._head_start * surge) % math.tau

    def _swing(self, target: float, eagerness: float) -> None:
        left = math.remainder(target - self.heading, math.tau)
        step = min(_FASTEST, eagerness * (abs(left) + 0.15))
        arrived = step >= abs(left)
        self.heading = target if arrived else (self.heading + math.copysign(step, left)) % math.tau
