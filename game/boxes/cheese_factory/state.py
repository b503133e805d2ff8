"""Everything on the table, secrets included. Only the rules read it; all others get a view."""

from enum import IntEnum
from typing import Literal

from msgspec import Struct

from game.boxes.cheese_factory.ids import Card, Chef


class Row(IntEnum):
    """A deck with its discard pile and its row of the market."""

    CRAFT = 0
    RECIPE = 1
    MACHINE = 2


ROWS = tuple(Row)


class Stack(Struct, frozen=True):
    card: Card
    height: int = 1


class Piles(Struct, frozen=True):
    """The top card of the deck and of the discards is the last."""

    deck: tuple[Card, ...]
    discards: tuple[Card, ...]
    places: tuple[Stack | None, ...]
    """From left to right."""


class Secret(Struct, frozen=True):
    """What one Solidification Chamber holds."""

    recipe: Card | None = None
    known: bool = False
    """Shown to all by a bluff (F21)."""


class Cheese(Struct, frozen=True):
    recipe: Card
    points: int
    sealed: bool = False


class Player(Struct, frozen=True):
    chef: Chef | None = None
    """None until the cards are dealt."""
    chef_used: bool = False
    hand: tuple[Card, ...] = ()
    """Sorted, so that its order tells nothing."""
    machines: tuple[Card, ...] = ()
    secrets: tuple[Secret, ...] = ()
    """One for each Chamber among the machines. `chamber` in actions and events indexes these."""
    cheeses: tuple[Cheese, ...] = ()

    @property
    def score(self) -> int:
        return sum([cheese.points for cheese in self.cheeses])


class Turn(Struct, frozen=True):
    seat: int = 0
    starter: int = 0
    number: int = 0
    """Counts every player's turns, from 1. It is 0 until somebody starts."""
    actions: int = 0
    """How many are left."""
    used: tuple[Card, ...] = ()
    """The once-a-turn machines that have worked, one entry for each copy."""
    last_round: bool = False
    tied: bool = False
    """The last round ended in a tie, which is being played out (F38)."""


class Fire(Struct, frozen=True):
    attacker: int
    target: int
    card: Card
    """The machine or, for the Firestarter, the cheese."""
    firestarter: bool = False
    chamber: int = 0


class Tagged(Struct, frozen=True, tag=True):
    """A member of a union that a save can tell from the others."""


class Dealing(Tagged, frozen=True):
    pass


class ChoosingStarter(Tagged, frozen=True):
    """Who ate cheese last?"""


class Acting(Tagged, frozen=True):
    pass


class Discarding(Tagged, frozen=True):
    pass


class Burning(Tagged, frozen=True):
    fire: Fire
    to_ask: tuple[int, ...]
    """The first of them decides now."""


class Doubting(Tagged, frozen=True):
    chamber: int | None
    """Where the Bluff Cheese lies; None for the market."""
    to_ask: tuple[int, ...]


Ending = Literal["points", "tie-break", "stalemate"]


class Over(Tagged, frozen=True):
    ending: Ending
    winners: tuple[int, ...]


Phase = Dealing | ChoosingStarter | Acting | Discarding | Burning | Doubting | Over
"""The open question. All of it is public."""


class State(Struct, frozen=True):
    players: tuple[Player, ...]
    rows: tuple[Piles, ...]
    turn: Turn
    phase: Phase
    laid: tuple[Card, ...] = ()
    """The face-down cards of a bluff."""
    shuffling: Row | None = None
    """Play waits until chance has shuffled these discards into a new deck."""
    drawing: int = 0
    """How many Craft cards the player is still owed after that shuffle."""
