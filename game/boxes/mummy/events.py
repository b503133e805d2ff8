"""What happened. An event names only cards that lie face up, so all events are public."""

from msgspec import Struct

from game.boxes.mummy.components import Card, Paper, TrayColour
from game.boxes.mummy.state import Place


class _Event(Struct, frozen=True, tag=True):
    pass


class Dealt(_Event, frozen=True):
    count: int


class TurnBegan(_Event, frozen=True):
    seat: int


class Revealed(_Event, frozen=True):
    place: Place
    card: Card


class Crossed(_Event, frozen=True):
    source: Place
    target: Place
    card: Card


class Placed(_Event, frozen=True):
    place: Place
    card: Paper
    tray: TrayColour
    first_space: int
    rolls: int
    """Fewer than the card shows if the tray had no room for both (K13)."""


class Boxed(_Event, frozen=True):
    place: Place


class Stopped(_Event, frozen=True):
    pass


class RowWrapped(_Event, frozen=True):
    tray: TrayColour
    row: int


class DieScared(_Event, frozen=True):
    by: TrayColour


class SidesChanged(_Event, frozen=True):
    active_side: int


class Thrown(_Event, frozen=True):
    hidden: tuple[Place, ...]
    """The crossed cards, which now turn face down."""


class Sneaked(_Event, frozen=True):
    dice: tuple[int, ...]
    start: int
    end: int


class TookShortCut(_Event, frozen=True):
    """Only in a challenge."""

    end: int


class Ended(_Event, frozen=True):
    won: bool


Event = (
    Dealt
    | TurnBegan
    | Revealed
    | Crossed
    | Stopped
    | Placed
    | Boxed
    | RowWrapped
    | DieScared
    | SidesChanged
    | Thrown
    | Sneaked
    | TookShortCut
    | Ended
)
