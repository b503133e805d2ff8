"""What players may wish, what chance and the physics answer, and why a wish is refused."""

from enum import Enum, auto

from msgspec import Struct

from game.boxes.cakozaurus.components import Cake, Order
from game.boxes.cakozaurus.state import Cubes

ROUGHEST = 6
"""A set-down's drop runs from 0 to this, and its swing from minus this to this."""


class Start(Struct, frozen=True):
    seat: int


class Scoop(Struct, frozen=True):
    cakes: int


class Move(Struct, frozen=True):
    source: int
    cake: Cake
    target: int
    cube: int | None = None
    """Which cube of that kind; it makes no difference to the rules, only to the eye."""


class Empty(Struct, frozen=True):
    display: int


class UseJokers(Struct, frozen=True):
    display: int


class Roll(Struct, frozen=True):
    pass


class SetDown(Struct, frozen=True):
    drop: int = 0
    swing: int = 0


class Shuffled(Struct, frozen=True):
    pile: tuple[Order, ...]


class Drawn(Struct, frozen=True):
    cubes: Cubes
    spilt: Cubes = ()


class DieShows(Struct, frozen=True):
    display: int


class Landed(Struct, frozen=True):
    displays: tuple[int, ...]
    """One for each cube in the funnel."""


class Settled(Struct, frozen=True):
    """The monster has come to rest, on his foot or on his face."""

    swallowed: Cubes
    toppled: bool


Wish = Start | Scoop | Move | Empty | UseJokers | Roll | SetDown
Action = Wish | Shuffled | Drawn | DieShows | Landed | Settled


class Refusal(Enum):
    NOT_NOW = auto()
    EMPTY_SCOOP = auto()
    SCOOP_TOO_BIG = auto()
    EMPTY_DISPLAY = auto()
    NO_SUCH_CAKE = auto()
    CHILLI = auto()
    NOT_A_NEIGHBOUR = auto()
    ORDER_NOT_READY = auto()
