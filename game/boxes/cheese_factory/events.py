"""What happened, in order.

A deed is announced first (`Bought`, `FireStarted`). Then comes one `Moved` or `MovedFaceDown` for
each card that it moves. Those two, with `Reshuffled` and `BeltsRolled`, account for every card.
"""

from game.boxes.cheese_factory.ids import Card, Chef
from game.boxes.cheese_factory.state import Ending, Fire, Row, Tagged


class Deck(Tagged, frozen=True):
    row: Row


class Discards(Tagged, frozen=True):
    row: Row


class Market(Tagged, frozen=True):
    row: Row
    place: int


class Hand(Tagged, frozen=True):
    seat: int


class Factory(Tagged, frozen=True):
    seat: int
    chamber: int = 0
    """Which Chamber, if the card is one. When it leaves, those after it move up."""


class Chamber(Tagged, frozen=True):
    """Inside a Solidification Chamber."""

    seat: int
    chamber: int


class Shelf(Tagged, frozen=True):
    """Among the finished cheeses."""

    seat: int


class Laid(Tagged, frozen=True):
    """Face down on the table, in a bluff."""

    seat: int


Spot = Deck | Discards | Market | Hand | Factory | Chamber | Shelf | Laid


class Moved(Tagged, frozen=True):
    """A card that everyone sees."""

    card: Card
    source: Spot
    to: Spot


class MovedFaceDown(Tagged, frozen=True):
    card: Card | None
    """None for all but the seats that it leaves and reaches."""
    source: Deck | Hand | Chamber
    to: Hand | Chamber | Laid


class Reshuffled(Tagged, frozen=True):
    """The discards have become the deck."""

    row: Row
    size: int


class BeltsRolled(Tagged, frozen=True):
    """In every row, each stack has moved one place to the right."""


class ChefDealt(Tagged, frozen=True):
    seat: int
    chef: Chef


class TurnStarted(Tagged, frozen=True):
    seat: int
    round: int
    actions: int


class ActionsSpent(Tagged, frozen=True):
    seat: int
    spent: int
    left: int


class Drew(Tagged, frozen=True):
    seat: int


class Took(Tagged, frozen=True):
    seat: int
    card: Card


class Bought(Tagged, frozen=True):
    seat: int
    machine: Card


class Crafted(Tagged, frozen=True):
    seat: int
    recipe: Card
    points: int
    supplied: tuple[tuple[Card, Card], ...] = ()
    """Each machine that worked, with the ingredient that it gave."""


class Scored(Tagged, frozen=True):
    seat: int
    change: int
    score: int


class Foamed(Tagged, frozen=True):
    seat: int
    row: Row


class ConveyorRan(Tagged, frozen=True):
    seat: int


class Salvaged(Tagged, frozen=True):
    seat: int
    card: Card


class FireStarted(Tagged, frozen=True):
    fire: Fire


class LetItBurn(Tagged, frozen=True):
    seat: int


class FirePutOut(Tagged, frozen=True):
    seat: int
    fire: Fire


class Burnt(Tagged, frozen=True):
    fire: Fire


class Bluffed(Tagged, frozen=True):
    seat: int
    chamber: int | None
    """A secret Bluff Cheese is known from now on."""


class Believed(Tagged, frozen=True):
    seat: int


class BluffSettled(Tagged, frozen=True):
    """The cheese is made unless there is a doubter and the cards were not honest."""

    seat: int
    cards: tuple[Card, ...]
    honest: bool
    doubter: int | None


class Shouted(Tagged, frozen=True):
    seat: int
    chef: Chef


class Sealed(Tagged, frozen=True):
    seat: int
    cheese: Card


class Traded(Tagged, frozen=True):
    """A Chamber's recipe follows it, from where the Chamber was to where it now is."""

    seat: int
    gave: Card
    target: int
    took: Card


class Yoinked(Tagged, frozen=True):
    seat: int
    target: int
    named: tuple[Card, ...]
    taken: tuple[Card, ...]


class MustDiscard(Tagged, frozen=True):
    seat: int
    count: int


class Discarded(Tagged, frozen=True):
    seat: int
    card: Card


class LastRound(Tagged, frozen=True):
    seat: int


class Tied(Tagged, frozen=True):
    """Everyone plays another round."""

    leaders: tuple[int, ...]


class GameEnded(Tagged, frozen=True):
    ending: Ending
    winners: tuple[int, ...]


PublicEvent = (
    Moved
    | Reshuffled
    | BeltsRolled
    | ChefDealt
    | TurnStarted
    | ActionsSpent
    | Drew
    | Took
    | Bought
    | Crafted
    | Scored
    | Foamed
    | ConveyorRan
    | Salvaged
    | FireStarted
    | LetItBurn
    | FirePutOut
    | Burnt
    | Bluffed
    | Believed
    | BluffSettled
    | Shouted
    | Sealed
    | Traded
    | Yoinked
    | MustDiscard
    | Discarded
    | LastRound
    | Tied
    | GameEnded
)
Event = PublicEvent | MovedFaceDown
