"""Every question, warning, hint and lesson in pictures, for a child who cannot read."""

from game.boxes.mummy import words
from game.boxes.mummy.actions import Refusal
from game.boxes.mummy.components import TRAYS, Colour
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
COMPUTER: Icon = "common/icon-computer", 1.15
ROW: Icon = "mummy/turn-a-row", 1

REMEMBER = EYE, ROBBER, DICE
WAIT = COMPUTER, CLOCK
_ANYONE, _WRAP = (PURPLE, THEN, FRIENDS), (ROW, THEN, MUMMY)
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
    "goal": (MUMMY, THEN, NO_ROBBER),
    "reveal": (TURN,),
    "double": (("mummy/card-green-2", 0.55),),
    "keep": _EITHER,
    "purple": _ANYONE,
    "row": _WRAP,
    "robber": (EYE, ROBBER),
    "throw": (DICE, THEN, ROBBERS),
}
_BY_SENTENCE: dict[str, tuple[Icon, ...]] = {
    words.TURN_A_CARD: (TURN,),
    words.KEEP_OR_DARE: _EITHER,
    words.KEEP_TO_WIN: _WINS,
    words.PURPLE: _ANYONE,
    words.TURN_THE_ROW: _WRAP,
    words.ENOUGH: (MUMMY, FULL),
    words.THROW: (DICE,),
    words.REMEMBER: REMEMBER,
    words.WATCH: (EYE, ROBBER),
    **{text: _REFUSALS[refusal] for refusal, text in words.REFUSALS.items()},
    **{text: _REASONS[reason] for reason, text in words.REASONS.items()},
    **{words.LESSONS[lesson]: icons for lesson, icons in _LESSONS.items()},
}
_ABOUT_THE_ROLL = words.SORT, words.OTHER_COLOUR, words.LESSONS["sort"]


def rebus(text: str, in_hand: Colour | None) -> tuple[Icon, ...]:
    """For a translated sentence; empty for one that only tells what can be seen anyway."""
    if in_hand in TRAYS and text in map(_, _ABOUT_THE_ROLL):
        return (f"mummy/roll-{in_hand}", 0.85), THEN, (f"mummy/portrait-{in_hand}", 1)
    return next((icons for said, icons in _BY_SENTENCE.items() if _(said) == text), ())
