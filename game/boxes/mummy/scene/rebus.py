"""Every question, warning, hint and lesson in pictures, for a child who cannot read."""

from game.boxes.mummy import words
from game.boxes.mummy.actions import Refusal
from game.boxes.mummy.hint import Reason
from game.language import _
from game.pieces.prompt import Icon

TURN: Icon = "mummy/turn-a-card", 0.9
KEEP: Icon = "mummy/keep", 0.95
DICE: Icon = "common/icon-dice", 1.15
EYE: Icon = "common/icon-eye", 1.15
CLOCK: Icon = "common/icon-clock", 1.1
THEN: Icon = "common/arrow", 0.6
OR: Icon = "common/icon-question", 1
ROBBER: Icon = "mummy/card-robber", 0.55
ROBBERS: Icon = "mummy/robber-head", 0.9
NO_ROBBER: Icon = "mummy/no-robber", 0.95
MASK: Icon = "mummy/mask", 0.38
ASLEEP: Icon = "mummy/dream", 0.95
FULL: Icon = "mummy/basket-tick", 1.1
MUMMY: Icon = "mummy/portrait-mummy", 1
FRIENDS: Icon = "mummy/portrait-all", 1
PURPLE: Icon = "mummy/roll-purple", 0.85
MATCH: Icon = "mummy/same-colour", 1
MISMATCH: Icon = "mummy/other-colour", 1
ROW: Icon = "mummy/turn-a-row", 1

REMEMBER = EYE, ROBBER, DICE
_SORT, _ANYONE, _WRAP = (MATCH,), (PURPLE, THEN, FRIENDS), (ROW, THEN, MUMMY)
_EITHER, _WINS = (TURN, OR, KEEP), (KEEP, THEN, MASK)
_REFUSALS = {
    Refusal.NOT_NOW: (CLOCK,),
    Refusal.OTHER_SIDE: (("mummy/card-back", 0.55), ASLEEP),
    Refusal.NO_CARD: (TURN,),
    Refusal.ALREADY_FACE_UP: _EITHER,
    Refusal.REVEAL_FIRST: (TURN,),
    Refusal.STOP_FIRST: (KEEP, THEN, DICE),
    Refusal.TRAY_FULL: (MUMMY, FULL),
    Refusal.CHOOSE_A_TRAY: _ANYONE,
    Refusal.THROW_THE_DICE: (DICE,),
}
_REASONS = {
    Reason.NOTHING_TO_LOSE: (TURN,),
    Reason.LITTLE_TO_LOSE: (TURN,),
    Reason.TURN_COUNTS: (ROBBERS, CLOCK, TURN),
    Reason.WINS: _WINS,
    Reason.FINISHES_A_FRIEND: (KEEP, THEN, MUMMY),
    Reason.GOOD_HAUL: (KEEP, NO_ROBBER),
    Reason.ONLY_MARKED_LEFT: (KEEP, NO_ROBBER),
    Reason.BEST_TRAY: (PURPLE, THEN, MUMMY),
    Reason.REMEMBER: REMEMBER,
    Reason.THROW: (DICE,),
}
_LESSONS = {
    "goal": (MUMMY, NO_ROBBER),
    "reveal": (TURN,),
    "double": (("mummy/card-green-2", 0.55),),
    "keep": _EITHER,
    "sort": _SORT,
    "purple": _ANYONE,
    "row": _WRAP,
    "robber": (EYE, ROBBER),
    "throw": (DICE, ROBBERS),
}
_BY_SENTENCE: dict[str, tuple[Icon, ...]] = {
    words.TURN_A_CARD: (TURN,),
    words.KEEP_OR_DARE: _EITHER,
    words.KEEP_TO_WIN: _WINS,
    words.SORT: _SORT,
    words.PURPLE: _ANYONE,
    words.TURN_THE_ROW: _WRAP,
    words.OTHER_COLOUR: (MISMATCH,),
    words.ENOUGH: (MUMMY, FULL),
    words.THROW: (DICE,),
    words.REMEMBER: REMEMBER,
    **{text: _REFUSALS[refusal] for refusal, text in words.REFUSALS.items()},
    **{text: _REASONS[reason] for reason, text in words.REASONS.items()},
    **{text: _LESSONS[lesson] for lesson, text in words.LESSONS.items()},
}


def rebus(text: str) -> tuple[Icon, ...]:
    """For a translated sentence; empty for one that only tells what can be seen anyway."""
    return next((icons for said, icons in _BY_SENTENCE.items() if _(said) == text), ())
