"""What is in the box."""

from functools import cache
from itertools import pairwise
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

DISPLAYS = 6
MOST_CUBES = 72
"""What his belly and the board are tested to hold."""

Cake = Literal["banana", "chilli", "blueberry", "strawberry", "apple", "joker"]
CAKES: tuple[Cake, ...] = get_args(Cake)
Medal = Literal["bronze", "silver", "gold", "star"]
MEDALS: tuple[Medal, ...] = get_args(Medal)

Order = tuple[Cake, ...]
Display = Annotated[int, Meta(ge=0, lt=DISPLAYS)]
Count = Annotated[int, Meta(ge=1)]
ScoopSize = Annotated[int, Meta(ge=1, le=12)]


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Title(Part, frozen=True):
    id: Literal["cakozaurus"]


class Die(Part, frozen=True):
    faces: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=DISPLAYS)], ...], Meta(min_length=6, max_length=6)
    ]


class Scoop(Part, frozen=True):
    max: ScoopSize
    suggested: ScoopSize

    def __post_init__(self) -> None:
        if self.suggested > self.max:
            raise ValueError(f"`suggested` is {self.suggested}, but the scoop holds {self.max}")


class WobblyScoop(Part, frozen=True):
    max: ScoopSize
    safe_cakes: Count
    spill_one_in: Count


class Cakes(Part, frozen=True):
    banana: Count
    chilli: Count
    blueberry: Count
    strawberry: Count
    apple: Count
    joker: Count

    def __post_init__(self) -> None:
        total = sum(getattr(self, cake) for cake in CAKES)
        if not len(CAKES) < total <= MOST_CUBES:
            raise ValueError(f"{total} cakes, but a game needs {len(CAKES) + 1} to {MOST_CUBES}")


class Orders(Part, frozen=True):
    cards: Annotated[
        tuple[Annotated[Order, Meta(min_length=1, max_length=3)], ...],
        Meta(min_length=DISPLAYS, max_length=99),
    ]

    def __post_init__(self) -> None:
        if any("joker" in card for card in self.cards):
            raise ValueError("a card in `cards` asks for a joker, which only stands in for others")


class Awards(Part, frozen=True):
    bronze: Count
    silver: Count
    gold: Count
    star: Count

    def __post_init__(self) -> None:
        for lower, higher in pairwise(MEDALS):
            if self.orders_for(higher) <= self.orders_for(lower):
                raise ValueError(f"`{higher}` must need more orders than `{lower}`")

    def orders_for(self, medal: Medal) -> int:
        needed: int = getattr(self, medal)
        return needed

    def earned(self, orders: int) -> Medal | None:
        return next((m for m in reversed(MEDALS) if orders >= self.orders_for(m)), None)

    def next_after(self, orders: int) -> Medal | None:
        return next((medal for medal in MEDALS if orders < self.orders_for(medal)), None)


class Components(Part, frozen=True):
    game: Title
    die: Die
    scoop: Scoop
    wobbly_scoop: WobblyScoop
    cakes: Cakes
    orders: Orders
    awards: Awards

    def __post_init__(self) -> None:
        if self.awards.star > (cards := len(self.orders.cards)):
            raise ValueError(f"`awards.star` needs {self.awards.star} orders, of only {cards}")

    @property
    def cubes(self) -> tuple[Cake, ...]:
        """Cubes are known by number; this gives each one's kind."""
        return _cubes(self.cakes)


@cache
def _cubes(cakes: Cakes) -> tuple[Cake, ...]:
    return tuple(cake for cake in CAKES for _ in range(getattr(cakes, cake)))
