"""What has happened. Everyone may see all of it."""

from msgspec import Struct

from game.boxes.cakozaurus.components import Order
from game.boxes.cakozaurus.state import Cubes, Ending


class Happening(Struct, frozen=True, tag=True):
    pass


class OrdersDealt(Happening, frozen=True):
    orders: tuple[Order, ...]


class Scooped(Happening, frozen=True):
    cubes: Cubes
    spilt: Cubes


class Tipped(Happening, frozen=True):
    spilt: Cubes


class Poured(Happening, frozen=True):
    cubes: Cubes


class TurnBegan(Happening, frozen=True):
    seat: int


class CakeMoved(Happening, frozen=True):
    cube: int
    source: int
    target: int


class DisplayEmptied(Happening, frozen=True):
    display: int
    cubes: Cubes


class OrderCompleted(Happening, frozen=True):
    display: int
    cubes: Cubes
    next_order: Order | None


class DieRolled(Happening, frozen=True):
    display: int


class MonsterArrived(Happening, frozen=True):
    display: int


class FoundNothing(Happening, frozen=True):
    pass


class Swallowed(Happening, frozen=True):
    cubes: Cubes
    rolls_again: bool


class Teetered(Happening, frozen=True):
    """He went up on his toes, and came back."""


class GameEnded(Happening, frozen=True):
    ending: Ending


Event = (
    OrdersDealt
    | Scooped
    | Tipped
    | Poured
    | TurnBegan
    | CakeMoved
    | DisplayEmptied
    | OrderCompleted
    | DieRolled
    | MonsterArrived
    | FoundNothing
    | Swallowed
    | Teetered
    | GameEnded
)
