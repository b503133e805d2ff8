"""Every question, warning, hint and lesson in pictures, for a child who cannot read."""

from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.actions import Refusal
from game.boxes.cakozaurus.hint import Why
from game.boxes.cakozaurus.pictures import art, block
from game.language import _
from game.pieces.prompt import Icon

DIG: Icon = art("icon-dig"), 1.1
TIP: Icon = art("icon-tip"), 1.1
MOVE: Icon = art("icon-move"), 1.1
EMPTY: Icon = art("icon-empty"), 1.1
PICK: Icon = art("icon-pick"), 1.1
HOT: Icon = art("icon-hot"), 1.1
BARE: Icon = art("icon-bare"), 1.1
LACKING: Icon = art("icon-lacking"), 1.1
CARRY: Icon = art("option-carry"), 0.85
CUSHION: Icon = art("icon-cushion"), 1.1
SWINGING: Icon = art("icon-swinging"), 1.1
CALM: Icon = art("icon-calm"), 1.1
TOPPLED: Icon = art("icon-toppled"), 1.1
MONSTER: Icon = art("option-walks"), 0.85
SPILL: Icon = art("option-wobbly"), 0.85
BAG: Icon = art("little-bag"), 0.7
SLICE: Icon = art("slice"), 0.44
GIFT: Icon = art("gift"), 0.52
MEDAL: Icon = art("medal-gold"), 0.22
NO: Icon = art("cross"), 0.7
CAKE: Icon = block("banana"), 1.1
CHILLI: Icon = block("chilli"), 1.1
JOKER: Icon = block("joker"), 1.1
DIE: Icon = "common/icon-dice", 1.15
CLOCK: Icon = "common/icon-clock", 1.1
THEN: Icon = "common/arrow", 0.6
OR: Icon = "common/icon-question", 1

_SCOOP, _SERVE, _JOKER = (DIG, THEN, TIP), (MOVE, THEN, GIFT), (JOKER, THEN, GIFT)
_ROLL, _ROLL_AGAIN = (DIE, THEN, MONSTER), (CHILLI, THEN, DIE)
_CARRY, _PUT_DOWN = (CARRY, THEN, CUSHION), (SWINGING, CLOCK, CALM)
_REFUSALS = {
    Refusal.NOT_NOW: (CLOCK,),
    Refusal.EMPTY_SCOOP: (DIG,),
    Refusal.SCOOP_TOO_BIG: (BAG, NO),
    Refusal.EMPTY_DISPLAY: (BARE,),
    Refusal.NO_SUCH_CAKE: (BARE,),
    Refusal.CHILLI: (HOT,),
    Refusal.NOT_A_NEIGHBOUR: (MOVE,),
    Refusal.ORDER_NOT_READY: (LACKING,),
}
_REASONS = {
    Why.COMPLETES: _SERVE,
    Why.BRINGS_CLOSER: (MOVE, THEN, LACKING),
    Why.SECOND_CHANCE: (EMPTY,),
    Why.HARMLESS: (MOVE, OR, EMPTY),
}
_LESSONS = {
    "pour": _SCOOP,
    "dip": (DIG, CAKE, CAKE),
    "tip": (TIP,),
    "tickets": (LACKING, THEN, GIFT),
    "pick": (PICK,),
    "place": (MOVE,),
    "empty": (EMPTY,),
    "chilli": (HOT,),
    "joker": (JOKER, THEN, CAKE),
    "use-joker": _JOKER,
    "roll": _ROLL,
    "roll-again": _ROLL_AGAIN,
    "carry": _CARRY,
    "put-down": _PUT_DOWN,
    "medals": (GIFT, THEN, MEDAL),
    "belly": (CAKE, THEN, TOPPLED),
}
_BY_SENTENCE: dict[str, tuple[Icon, ...]] = {
    words.WHO_STARTS: (SLICE, OR),
    words.ASK_SCOOP: _SCOOP,
    words.ASK_TIP: (TIP,),
    words.ASK_ARRANGE: (MOVE, OR, EMPTY),
    words.ASK_KIND: (PICK, OR, EMPTY),
    words.ASK_PLACE: (MOVE,),
    words.ASK_EMPTY: (HOT, EMPTY),
    words.ASK_BREAK: (GIFT, OR, NO),
    words.ASK_JOKERS: _JOKER,
    words.ASK_JOKERS_FIRST: (JOKER, OR, DIE),
    words.ASK_ROLL: _ROLL,
    words.ASK_ROLL_AGAIN: _ROLL_AGAIN,
    words.ASK_CARRY: _CARRY,
    words.ASK_PUT_DOWN: _PUT_DOWN,
    words.SERVED_AFTER_MOVE: _SERVE,
    words.JOKER_AFTER_MOVE: (MOVE, JOKER, GIFT),
    words.WRONG_DISPLAY: _CARRY,
    words.SPILLING: (SPILL, THEN, MONSTER),
    words.HINT_LAST_CAKE: (CAKE, THEN, BAG),
    words.HINT_SAFE_SCOOP: (DIG, SPILL, NO),
    words.HINT_SCOOP: (DIG, GIFT, MONSTER),
    words.HINT_TIP: (TIP,),
    words.HINT_JOKER: _JOKER,
    words.HINT_ROLL: (DIE,),
    words.HINT_CARRY: _PUT_DOWN,
    **{text: _REFUSALS[refusal] for refusal, text in words.REFUSALS.items()},
    **{text: _REASONS[why] for why, text in words.REASONS.items()},
    **{text: _LESSONS[lesson] for lesson, text in words.LESSONS.items()},
}


def rebus(text: str) -> tuple[Icon, ...]:
    """For a translated sentence; empty for one that only tells what can be seen anyway."""
    return next((icons for said, icons in _BY_SENTENCE.items() if _(said) == text), ())
