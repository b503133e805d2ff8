"""The computer's players."""

from collections.abc import Generator, Sequence
from random import Random

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory.events import Event
from game.boxes.cheese_factory.rules import CheeseRules
from game.boxes.cheese_factory.view import View
from game.table.seating import Level


class Rival:
    """Crafts what it can, and otherwise plays at random until its actions are spent."""

    def __init__(self, rules: CheeseRules, level: Level) -> None:
        self.rules = rules

    def blank_memory(self) -> None:
        return None

    def remember(self, memory: None, events: Sequence[Event], rng: Random) -> None:
        return None

    def decide(
        self, view: View, legal: Sequence[act.Action], memory: None, rng: Random
    ) -> Generator[None, None, act.Action]:
        yield
        crafts = [action for action in legal if isinstance(action, act.Craft)]
        busy = [action for action in legal if not isinstance(action, act.EndTurn)]
        return rng.choice(crafts or busy or legal)
