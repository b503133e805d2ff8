"""How much a phone may ask of the table. docs/phones.md states the same numbers."""

import time
from collections.abc import Callable
from typing import NamedTuple


class Rate(NamedTuple):
    burst: float
    each_second: float


MESSAGE_BYTES = 2048
FRAMES = Rate(40, 10)
"""On one connection, the protocol's own included."""
BYTES = Rate(32_768, 4096)
"""On one connection, its HTTP request included."""
CONNECTING = Rate(400, 40)
"""From one address. Every file and picture takes a connection."""
CONNECTIONS, CONNECTIONS_OF_ONE = 128, 64
"""Four phones may share a router's address, each with a line, six files loading and six closing."""
GREETING_SECONDS = 5
"""For the HTTP request, and again for the first message."""
UNSEATED = 12
"""Phones that know the code and have no seat yet."""
WRONG_CODES = Rate(5, 5 / 60)
"""From one address."""
INBOX = 512
"""Messages that wait for the table."""
EACH_FRAME = 16
"""Messages that the table reads between two frames."""


class Allowance:
    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._left, self._at = rate.burst, clock()

    @property
    def left(self) -> float:
        earned = (self._clock() - self._at) * self._rate.each_second
        return min(self._rate.burst, self._left + earned)

    def spend(self, amount: float = 1) -> bool:
        if (left := self.left) < amount:
            return False
        self._left, self._at = left - amount, self._clock()
        return True


class Allowances:
    """One for each address. Those that are full again are dropped, so that they cannot pile up."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._of: dict[str, Allowance] = {}

    def of(self, address: str) -> Allowance:
        if address not in self._of:
            self._of = {who: kept for who, kept in self._of.items() if kept.left < self._rate.burst}
            self._of[address] = Allowance(self._rate, self._clock)
        return self._of[address]
