"""The legal actions as a tree. Each leaf's id names the thing on the table that is touched."""

from collections.abc import Sequence

from game.boxes.mummy import words
from game.boxes.mummy.actions import Action, Give, Reveal, Start, Stop, Throw
from game.boxes.mummy.components import TrayColour
from game.boxes.mummy.state import Place
from game.boxes.mummy.view import View
from game.language import _
from game.table.choices import Choice

CARDS, KEEP, THROW = "cards", "keep", "throw"


def card_id(place: Place) -> str:
    return f"card-{place.side}-{place.index}"


def tray_id(tray: TrayColour) -> str:
    return f"tray-{tray}"


def choices(view: View, legal: Sequence[Action]) -> tuple[Choice[Action], ...]:
    """The cards stand together under `CARDS`; all else is one step."""
    cards = tuple(_leaf(view, action) for action in legal if isinstance(action, Reveal))
    others = tuple(_leaf(view, action) for action in legal if not isinstance(action, Reveal))
    if not cards:
        return others
    return Choice(CARDS, _(words.TURN_A_CARD), "mummy/turn-a-card", further=cards), *others


def _leaf(view: View, action: Action) -> Choice[Action]:
    match action:
        case Start(seat):
            return Choice(f"starter-{seat}", words.player(seat), "mummy/youngest", action)
        case Reveal(place):
            picture = "mummy/option-marks" if place in view.marked else "mummy/card-back"
            return Choice(card_id(place), words.card_at(place), picture, action)
        case Stop():
            return Choice(KEEP, _(words.KEEP), "mummy/keep", action)
        case Give(tray):
            return Choice(tray_id(tray), _(words.NAMES[tray]), f"mummy/tray-{tray}", action)
        case Throw():
            return Choice(THROW, _(words.THROW), "common/icon-dice", action)
    raise ValueError(f"{action} is for chance to do")
