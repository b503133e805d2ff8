"""What players may wish, what chance and the physics answer, and why a wish is refused."""

from enum import Enum, auto

from msgspec import Struct

from game.boxes.cakozaurus.components import Cake, Order
from game.boxes.cakozaurus.state import Cubes

ROUGHEST = 6
"""A set-down's drop runs from 0 to this, and its swing from minus this to this."""
FARTHEST, FASTEST = 3, 4
"""The scoop is tipped up to so many steps left or right of the middle, at a pace from 0 to this."""


class Tagged(Struct, frozen=True, tag=True):
    """Journals name each action by its class, so a class that is renamed must pin its tag."""


class Start(Tagged, frozen=True):
    seat: int


class Scoop(Tagged, frozen=True):
    cakes: int
    by_hand: bool = False
    """The player goes on to carry and `Tip` it. Otherwise it is carried and tipped for them."""


class Tip(Tagged, frozen=True):
    place: int = 0
    pace: int = FASTEST // 2
    spilt: Cubes = ()
    """What the hand has jolted out of a wobbly scoop."""


class Move(Tagged, frozen=True):
    source: int
    cake: Cake
    target: int
    cube: int | None = None
    """Which cube of that kind; it makes no difference to the rules, only to the eye."""


class Empty(Tagged, frozen=True):
    display: int


class UseJokers(Tagged, frozen=True):
    display: int


class Roll(Tagged, frozen=True):
    pass


class SetDown(Tagged, frozen=True):
    drop: int = 0
    swing: int = 0


class Shuffled(Tagged, frozen=True):
    pile: tuple[Order, ...]


class Drawn(Tagged, frozen=True):
    cubes: Cubes
    spilt: Cubes = ()


class DieShows(Tagged, frozen=True):
    display: int


class Landed(Tagged, frozen=True):
    displays: tuple[int, ...]
    """One for each cube in the funnel."""


class Settled(Tagged, frozen=True):
    """The monster has come to rest, on his foot or on his face."""

    swallowed: Cubes
    toppled: bool
    teeters: int = 0
    """How often he went up on his toes and came back."""


Wish = Start | Scoop | Tip | Move | Empty | UseJokers | Roll | SetDown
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
