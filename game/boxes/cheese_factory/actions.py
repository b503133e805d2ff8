"""What a player can do, and what chance can decide.

Cards are named by id: no row of the market shows a card in two places, and twins in a hand or a
factory are alike. Only Solidification Chambers differ, by their recipes, so `chamber` says which
of the owner's is meant. It is 0 for any other machine.
"""

from msgspec.structs import force_setattr

from game.boxes.cheese_factory.ids import Card, Chef
from game.boxes.cheese_factory.state import Row, Tagged


class Deal(Tagged, frozen=True):
    """Chance: the shuffled decks by row, and the chefs by seat."""

    decks: tuple[tuple[Card, ...], ...]
    chefs: tuple[Chef, ...]


class Reshuffle(Tagged, frozen=True):
    """Chance: the discards in their new order."""

    row: Row
    deck: tuple[Card, ...]


class AteCheeseLast(Tagged, frozen=True):
    seat: int


class Draw(Tagged, frozen=True):
    pass


class Take(Tagged, frozen=True):
    card: Card


class Buy(Tagged, frozen=True):
    machine: Card


class Craft(Tagged, frozen=True):
    """Make a cheese. Machines supply whatever the cards do not."""

    recipe: Card
    cards: tuple[Card, ...] = ()
    """Paid from the hand, Orbs included; for Bluff Cheese, laid face down."""
    chamber: int | None = None
    """Where the recipe lies; None for the market."""
    machines: tuple[Card, ...] = ()
    """Given up for Mucho Cheese."""
    spent_chambers: tuple[int, ...] = ()
    """Which Chambers those among `machines` are."""

    def __post_init__(self) -> None:
        _sort(self, "cards", "machines", "spent_chambers")


class PlayFoam(Tagged, frozen=True):
    row: Row


class RunConveyor(Tagged, frozen=True):
    pass


class Salvage(Tagged, frozen=True):
    """Use a Time Machine."""

    card: Card


class PlayFire(Tagged, frozen=True):
    target: int
    machine: Card
    chamber: int = 0


class UseFirestarter(Tagged, frozen=True):
    target: int
    cheese: Card


class PutOut(Tagged, frozen=True):
    pass


class LetBurn(Tagged, frozen=True):
    pass


class Doubt(Tagged, frozen=True):
    pass


class Believe(Tagged, frozen=True):
    pass


class SafetyFirst(Tagged, frozen=True):
    cheese: Card


class FreeMarket(Tagged, frozen=True):
    card: Card
    """A Craft card or a machine."""


class LetsTrade(Tagged, frozen=True):
    give: Card
    target: int
    take: Card
    chamber: int = 0
    """Of whichever side parts with a Chamber; the two machines always differ."""


class LeYoink(Tagged, frozen=True):
    target: int
    named: tuple[Card, ...]

    def __post_init__(self) -> None:
        _sort(self, "named")


class EndTurn(Tagged, frozen=True):
    pass


class Discard(Tagged, frozen=True):
    card: Card


def _sort(action: Tagged, *fields: str) -> None:
    """The order in which cards were picked must not make two actions differ."""
    for field in fields:
        if picked := getattr(action, field):
            force_setattr(action, field, tuple(sorted(picked)))


Power = SafetyFirst | FreeMarket | LetsTrade | LeYoink
Action = (
    Deal
    | Reshuffle
    | AteCheeseLast
    | Draw
    | Take
    | Buy
    | Craft
    | PlayFoam
    | RunConveyor
    | Salvage
    | PlayFire
    | UseFirestarter
    | PutOut
    | LetBurn
    | Doubt
    | Believe
    | Power
    | EndTurn
    | Discard
)
