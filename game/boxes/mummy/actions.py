"""What a player, the table or chance can do, and why it may be refused."""

from enum import Enum, auto

from msgspec import Struct

from game.boxes.mummy.components import Card, TrayColour
from game.boxes.mummy.state import Place


class _Action(Struct, frozen=True, tag=True):
    pass


class Deal(_Action, frozen=True):
    cards: tuple[Card, ...]


class Start(_Action, frozen=True):
    seat: int


class Reveal(_Action, frozen=True):
    place: Place


class Stop(_Action, frozen=True):
    pass


class Give(_Action, frozen=True):
    """Put the first waiting purple card on this tray."""

    tray: TrayColour


class Throw(_Action, frozen=True):
    pass


class Land(_Action, frozen=True):
    steps: tuple[int, ...]


Action = Deal | Start | Reveal | Stop | Give | Throw | Land


class Refusal(Enum):
    NOT_NOW = auto()
    OTHER_SIDE = auto()
    NO_CARD = auto()
    ALREADY_FACE_UP = auto()
    REVEAL_FIRST = auto()
    STOP_FIRST = auto()
    TRAY_FULL = auto()
    CHOOSE_A_TRAY = auto()
    THROW_THE_DICE = auto()
