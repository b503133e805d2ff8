"""The table at one moment, and what the players may know of it."""

from enum import Enum
from typing import Literal

from msgspec import Struct

from game.boxes.cakozaurus.components import DISPLAYS, Display, Order

Cubes = tuple[int, ...]
Ending = Literal["toppled", "bag-empty", "all-orders"]


class Phase(Enum):
    """The open question. The values are stored in saves."""

    SHUFFLE = "shuffle"
    FIRST_POUR = "first-pour"
    STARTER = "starter"
    SCOOP = "scoop"
    DRAW = "draw"
    TIP = "tip"
    SPILL = "spill"
    POUR = "pour"
    ARRANGE = "arrange"
    POUR_AGAIN = "pour-again"
    ROLL = "roll"
    ROLL_AGAIN = "roll-again"
    DIE = "die"
    CARRY = "carry"
    LANDING = "landing"
    MEAL = "meal"
    OVER = "over"


class State(Struct, frozen=True):
    bag: Cubes
    pile: tuple[Order, ...]
    phase: Phase = Phase.SHUFFLE
    seat: int = 0
    turns: int = 0
    displays: tuple[Cubes, ...] = ((),) * DISPLAYS
    orders: tuple[Order | None, ...] = (None,) * DISPLAYS
    completed: tuple[Order, ...] = ()
    scoop: int = 0
    """How many cakes the latest scoop took."""
    funnel: Cubes = ()
    spilt: Cubes = ()
    belly: Cubes = ()
    monster: Display | None = None
    die: Display | None = None
    set_down: tuple[int, int] = (0, 0)
    """The latest drop and swing."""
    landings: tuple[int, ...] = (0,) * DISPLAYS
    ending: Ending | None = None
    by_hand: bool = False
    """Whether the latest scoop is carried by the player."""
    tip: tuple[int, int] | None = None
    """The place and pace at which the player tipped it."""
    teeters: int = 0

    def __post_init__(self) -> None:
        if not len(self.displays) == len(self.orders) == len(self.landings) == DISPLAYS:
            raise ValueError(f"the board has {DISPLAYS} displays")


class View(Struct, frozen=True):
    """The same for every seat: only the bag's content and the pile's order are hidden."""

    phase: Phase
    seat: int
    bag: int
    pile: int
    completed: int
    displays: tuple[Cubes, ...]
    orders: tuple[Order | None, ...]
    scoop_limit: int
    funnel: Cubes
    spilt: Cubes
    belly: Cubes
    monster: int | None
    die: int | None
    ending: Ending | None


def neighbours(display: int) -> tuple[int, int]:
    """The displays form a ring (C1)."""
    return (display - 1) % DISPLAYS, (display + 1) % DISPLAYS
