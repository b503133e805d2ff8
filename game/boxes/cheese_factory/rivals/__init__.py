"""The computer's players. All share one judgement; the levels differ in how well they use it."""

from collections.abc import Generator, Sequence
from random import Random

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory.events import Event
from game.boxes.cheese_factory.rivals import answers
from game.boxes.cheese_factory.rivals.judge import Judge, rate_of
from game.boxes.cheese_factory.rivals.lore import Lore
from game.boxes.cheese_factory.rivals.memory import Memory, remember
from game.boxes.cheese_factory.rivals.search import Search
from game.boxes.cheese_factory.rules import CheeseRules
from game.boxes.cheese_factory.state import Acting
from game.boxes.cheese_factory.view import View
from game.table.seating import Level

MISJUDGEMENT: dict[Level, float] = {"easy": 2.0, "normal": 0.5, "hard": 0.0}
"""The standard deviation of a level's error in rating an action, in points."""


class Rival:
    def __init__(self, rules: CheeseRules, level: Level) -> None:
        self.rules, self.level = rules, level
        self.lore = Lore(rules.cards)

    def blank_memory(self) -> Memory:
        return ((),) * self.rules.seats

    def remember(self, memory: Memory, events: Sequence[Event], rng: Random) -> Memory:
        return memory if self.level == "easy" else remember(memory, events)

    def decide(
        self, view: View, legal: Sequence[act.Action], memory: Memory, rng: Random
    ) -> Generator[None, None, act.Action]:
        if len(legal) == 1:
            return legal[0]
        ranked = answers.rank(Judge(self.lore, view, memory), legal)
        if self.level == "hard" and isinstance(view.phase, Acting):
            yield
            return (yield from Search(self.rules, self.lore, view, memory).best(ranked, rng))
        # Nobody passes while something useful is left, however badly they judge it.
        if isinstance(view.phase, Acting):
            ranked = [(rate, a) for rate, a in ranked if rate > 0] or [max(ranked, key=rate_of)]
        spread = MISJUDGEMENT[self.level]
        return max(ranked, key=lambda rated: rated[0] + rng.gauss(0, spread))[1]
