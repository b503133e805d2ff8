"""Everything on the table, face-down cards included."""

from enum import Enum

from msgspec import Struct

from game.boxes.mummy.components import Card, Paper, TrayColour


class Phase(Enum):
    DEAL = "deal"
    WHO_STARTS = "who-starts"
    REVEAL = "reveal"
    PURPLE = "purple"
    """The active player chooses a tray for a purple card."""
    THROW = "throw"
    """The dice wait to be thrown. Cards that have just crossed lie face up until then (K6)."""
    TUMBLE = "tumble"
    WON = "won"
    LOST = "lost"


Side = tuple[Card | None, ...]
"""One grid's places, row by row; None where a card has been taken (K3)."""


class Place(Struct, frozen=True, order=True):
    side: int
    index: int


class State(Struct, frozen=True):
    phase: Phase
    sides: tuple[Side, Side]
    trays: dict[TrayColour, int]
    """How many spaces of each tray are filled. Never changed in place."""
    dice: tuple[int, ...]
    """The steps shown by each die that is still in the game."""
    face_up: tuple[Place, ...] = ()
    """In the order revealed."""
    spent: tuple[Paper, ...] = ()
    """The cards on the trays or back in the box."""
    side_changes: int = 0
    robbers_at: int = 0
    seat: int = 0
    turns: int = 0

    @property
    def active_side(self) -> int:
        return self.side_changes % 2

    def card(self, place: Place) -> Card:
        card = self.sides[place.side][place.index]
        if card is None:
            raise LookupError(f"no card at {place}")
        return card

    def face_down(self, side: int) -> list[Place]:
        places = (Place(side, n) for n, card in enumerate(self.sides[side]) if card is not None)
        return [place for place in places if place not in self.face_up]

    def has_crossed(self, place: Place) -> bool:
        """Whether the table has seen this card, which is so unless it lies where it was dealt."""
        return place.side == 1 or self.side_changes > 0
