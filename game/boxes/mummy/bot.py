"""Computer teammates. They know what was shown and they have not forgotten, nothing else."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from random import Random

from msgspec import Struct

from game.boxes.mummy import haul
from game.boxes.mummy.actions import Action, Give, Reveal, Stop
from game.boxes.mummy.components import Card, Paper, Robber
from game.boxes.mummy.events import Crossed, Event, Revealed, SidesChanged, Sneaked
from game.boxes.mummy.rules import MummyRules
from game.boxes.mummy.state import Phase, Place
from game.boxes.mummy.view import View
from game.table.seating import Level

LONGEST_WHIM = 5
"""A child is as likely to want one card as any number up to this."""
ENOUGH_CARDS = 3
TYPICAL_ROLLS = 1.3
"""About what one more paper card brings."""


@dataclass(frozen=True)
class Recall:
    notes: float
    """The chance of learning a card as it crosses."""
    forgets: float
    """The chance of losing a learnt card, each turn."""


RECALL: dict[Level, Recall] = {
    "easy": Recall(notes=0.4, forgets=0.1),
    "normal": Recall(notes=0.75, forgets=0.05),
    "hard": Recall(notes=0.95, forgets=0.01),
}


class Memory(Struct, frozen=True):
    cards: tuple[tuple[Place, Card], ...] = ()
    robbers_crossed: int = 0
    """Since play last changed sides."""
    first_side: bool = True


class Teammate:
    def __init__(self, rules: MummyRules, level: Level) -> None:
        self._level = level
        self._recall = RECALL[level]
        self._robbers = rules.components.cards.robbers

    def blank_memory(self) -> Memory:
        return Memory()

    def remember(self, memory: Memory, events: Sequence[Event], rng: Random) -> Memory:
        cards, crossed, first_side = dict(memory.cards), memory.robbers_crossed, memory.first_side
        for event in events:
            match event:
                case Revealed(place):
                    cards.pop(place, None)
                case Crossed(target=target, card=card):
                    crossed += isinstance(card, Robber)
                    if rng.random() < self._recall.notes:
                        cards[target] = card
                case SidesChanged():
                    crossed, first_side = 0, False
                case Sneaked():
                    cards = {p: c for p, c in cards.items() if rng.random() >= self._recall.forgets}
        return Memory(tuple(cards.items()), crossed, first_side)

    def decide(
        self, view: View, legal: Sequence[Action], memory: Memory, rng: Random
    ) -> Generator[None, None, Action]:
        yield
        if view.phase is Phase.REVEAL:
            return self._reveal_or_stop(view, memory, rng)
        if view.phase is Phase.PURPLE and self._level == "easy":
            return Give(rng.choice(haul.thrifty_trays(view.needs, view.haul)))
        if view.phase is Phase.PURPLE:
            return Give(haul.best_tray(view.needs, view.haul))
        return rng.choice(legal)

    def _reveal_or_stop(self, view: View, memory: Memory, rng: Random) -> Action:
        if haul.wins(view.needs, view.haul):
            return Stop()
        known: dict[Place, Card] = dict(memory.cards) | dict.fromkeys(view.marked, Robber())
        if paper := [place for place in view.choices if isinstance(known.get(place), Paper)]:
            return Reveal(rng.choice(paper))
        unknown = [place for place in view.choices if place not in known]
        if not view.haul:
            return Reveal(rng.choice(unknown or view.choices))
        if unknown and self._dares(view, memory, len(unknown), rng):
            return Reveal(rng.choice(unknown))
        return Stop()

    def _dares(self, view: View, memory: Memory, unknown: int, rng: Random) -> bool:
        if self._level == "easy":
            return rng.randint(0, max(0, LONGEST_WHIM - len(view.haul))) > 0
        if self._level == "normal":
            return len(view.haul) < ENOUGH_CARDS
        if memory.first_side:
            # A sharp memory loses nothing to a robber: crossed cards are safe to collect later.
            return not haul.finishes_a_friend(view.needs, view.haul)
        located = len(view.choices) - unknown
        risk = (self._robbers - memory.robbers_crossed - located) / unknown
        return (1 - risk) * TYPICAL_ROLLS > risk * haul.useful_rolls(view.needs, view.haul)
