"""Whose secrets the screen may show, and the private look by which people share one screen."""

from collections.abc import Callable, Collection
from enum import Enum, auto

from game.boxes.cheese_factory.cards import OPEN_HANDS
from game.table.seating import Setup

WARNING = 1.6
"""Seconds for the others to shut their eyes, before the cards turn over."""
IDLE = 12
"""A hand that nobody touches for so long covers itself; in mid-move, after twice as long."""
ALL_CLEAR = 1.3


class Eyes(Enum):
    OPEN = auto()
    SHUTTING = auto()
    SHUT = auto()
    OPENING = auto()


class Secrecy:
    def __init__(self, setup: Setup, host: int, on_change: Callable[[], object]) -> None:
        self.open_hands = OPEN_HANDS in setup.house_rules
        self.shared = len(setup.people) > 1 and not self.open_hands
        """Whether people have to keep secrets from each other on this screen."""
        self.host = host
        """The seat whose hand lies on the bench."""
        self.on_phones: Collection[int] = ()
        """Seats that see their cards elsewhere, and so never here."""
        self.eyes = Eyes.OPEN
        self.age = 0.0
        """Of the state of the eyes."""
        self.idle = 0.0
        self._on_change = on_change

    def shows(self, seat: int) -> bool:
        """The one place that decides whether a seat's hand and secret recipes may be seen."""
        if self.open_hands:
            return True
        if seat in self.on_phones:
            return False
        return seat == self.host and (not self.shared or self.eyes is Eyes.SHUT)

    @property
    def looking(self) -> bool:
        """Whether the others should have their eyes shut."""
        return self.eyes in (Eyes.SHUTTING, Eyes.SHUT)

    def look(self) -> None:
        self._turn(Eyes.SHUTTING)

    def cover(self) -> None:
        if self.looking:
            self._turn(Eyes.OPENING)

    def update(self, seconds: float, untouched_for: float, mid_move: bool) -> None:
        self.age += seconds
        self.idle = min(self.age, untouched_for) / (2 if mid_move else 1)
        if self.eyes is Eyes.SHUTTING and self.age >= WARNING:
            self._turn(Eyes.SHUT)
        elif self.eyes is Eyes.SHUT and self.idle >= IDLE:
            self.cover()
        elif self.eyes is Eyes.OPENING and self.age >= ALL_CLEAR:
            self.eyes = Eyes.OPEN

    def _turn(self, eyes: Eyes) -> None:
        self.eyes, self.age, self.idle = eyes, 0, 0
        self._on_change()
