"""True things that a player did, for the results."""

from collections.abc import Iterator, Sequence

from game.boxes.mummy import events as happened
from game.boxes.mummy import words
from game.boxes.mummy.components import Robber
from game.boxes.mummy.events import Event
from game.boxes.mummy.scene.pieces.props import LONG_RUN
from game.boxes.mummy.view import View
from game.pieces.deeds import Deed
from game.table.history import Moment

_PICTURES = {
    "mummies": ("mummy/portrait-mummy", 0.85),
    "run": ("mummy/keep", 0.85),
    "rolls": ("mummy/roll-purple", 0.85),
    "naps": ("mummy/dream", 0.85),
    "robbers": ("mummy/card-robber", 0.5),
}
"""The proudest first."""


def deeds_of(seat: int, history: Sequence[Moment[Event, View]]) -> Iterator[Deed]:
    counts, run = dict.fromkeys(_PICTURES, 0), 0
    for event in (event for moment in history if moment.seat == seat for event in moment.events):
        match event:
            case happened.DieScared():
                counts["mummies"] += 1
            case happened.Placed() | happened.Boxed():
                run += 1
                counts["run"] = max(counts["run"], run if run >= LONG_RUN else 0)
                counts["rolls"] += event.rolls if isinstance(event, happened.Placed) else 0
            case happened.Revealed(card=card):
                run = 0
                counts["robbers"] += isinstance(card, Robber)
            case happened.Sneaked(dice):
                counts["naps"] += not any(dice)
    for kind, count in counts.items():
        if count:
            yield Deed(kind, words.deed(kind, count), *_PICTURES[kind], count)
