"""Advice drawn from the view alone, so it never points to what a face-down card hides."""

from enum import Enum, auto
from typing import NamedTuple

from game.boxes.mummy import haul
from game.boxes.mummy.actions import Action, Give, Reveal, Stop, Throw
from game.boxes.mummy.state import Phase
from game.boxes.mummy.view import View

WORTH_KEEPING = 3
"""Useful rolls."""
FEW_THROWS = 2
"""With the mask in reach of this many throws, a lost turn is a loss in itself."""


class Reason(Enum):
    NOTHING_TO_LOSE = auto()
    LITTLE_TO_LOSE = auto()
    WINS = auto()
    FINISHES_A_FRIEND = auto()
    GOOD_HAUL = auto()
    ONLY_MARKED_LEFT = auto()
    BEST_TRAY = auto()
    REMEMBER = auto()
    THROW = auto()
    TURN_COUNTS = auto()


class Hint(NamedTuple):
    actions: tuple[Action, ...]
    """All equally good, as far as the table shows."""
    reason: Reason


def hint(view: View) -> Hint:
    """For the person who must reveal, choose a tray or throw."""
    if view.phase is Phase.PURPLE:
        return Hint((Give(haul.best_tray(view.needs, view.haul)),), Reason.BEST_TRAY)
    if view.phase is Phase.THROW:
        return Hint((Throw(),), Reason.REMEMBER if view.face_up else Reason.THROW)
    unmarked = [place for place in view.choices if place not in view.marked]
    if reason := _reason_to_stop(view, only_marked=not unmarked):
        return Hint((Stop(),), reason)
    return Hint(tuple(map(Reveal, unmarked or view.choices)), _reason_to_go_on(view))


def _reason_to_go_on(view: View) -> Reason:
    if view.mask_space - view.robbers_at <= FEW_THROWS * len(view.dice) * view.most_steps:
        return Reason.TURN_COUNTS
    at_stake = haul.useful_rolls(view.needs, view.haul)
    return Reason.LITTLE_TO_LOSE if at_stake else Reason.NOTHING_TO_LOSE


def _reason_to_stop(view: View, only_marked: bool) -> Reason | None:
    if haul.wins(view.needs, view.haul):
        return Reason.WINS
    if haul.finishes_a_friend(view.needs, view.haul):
        return Reason.FINISHES_A_FRIEND
    if haul.useful_rolls(view.needs, view.haul) >= WORTH_KEEPING:
        return Reason.GOOD_HAUL
    return Reason.ONLY_MARKED_LEFT if view.haul and only_marked else None
