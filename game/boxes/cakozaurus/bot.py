"""The computer as a teammate."""

from collections.abc import Generator, Sequence
from random import Random

from game.boxes.cakozaurus.actions import Action, Scoop, SetDown, Tip
from game.boxes.cakozaurus.events import Event
from game.boxes.cakozaurus.hint import Why, weigh
from game.boxes.cakozaurus.orders import breaks_a_ready_order
from game.boxes.cakozaurus.rules import Cakozaurus
from game.boxes.cakozaurus.state import Phase, View
from game.table.seating import Level


def modest_scoop(view: View, wanted: int) -> int:
    """Leaves a cake in the bag if it can, since an empty bag ends the game."""
    return max(1, min(wanted, view.scoop_limit, view.bag - 1))


class Baker:
    """At easy it takes a ready order and otherwise plays on a whim; above that, the best move."""

    def __init__(self, rules: Cakozaurus, level: Level) -> None:
        self._kinds, self._level = rules.kinds, level

    def blank_memory(self) -> None:
        return None

    def remember(self, memory: None, events: Sequence[Event], rng: Random) -> None:
        return None

    def decide(
        self, view: View, legal: Sequence[Action], memory: None, rng: Random
    ) -> Generator[None, None, Action]:
        yield
        match view.phase:
            case Phase.SCOOP:
                return Scoop(modest_scoop(view, rng.randint(2, 4)))
            case Phase.TIP:  # it has taken over from a person
                return Tip()
            case Phase.ARRANGE:
                return self._arrange(view, rng.sample(legal, len(legal)))
            case Phase.CARRY:
                return SetDown()
        return legal[0]  # jokers are listed before the roll

    def _arrange(self, view: View, shuffled: Sequence[Action]) -> Action:
        options = weigh(view, shuffled, self._kinds)
        if self._level != "easy" or options[0].why is Why.COMPLETES:
            return options[0].action
        safe = [o.action for o in options if not breaks_a_ready_order(view, o.action, self._kinds)]
        return min(safe, key=shuffled.index, default=options[0].action)
