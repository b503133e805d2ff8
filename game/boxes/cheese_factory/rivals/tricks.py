"""A challenge's rival, who has a favourite trick and plays it more than is wise."""

from collections.abc import Callable, Generator, Sequence
from random import Random

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory.ids import BLUFF, FIRE
from game.boxes.cheese_factory.rivals import Rival
from game.boxes.cheese_factory.rivals.judge import Judge, rate_of
from game.boxes.cheese_factory.rivals.memory import Memory
from game.boxes.cheese_factory.rules import CheeseRules
from game.boxes.cheese_factory.state import Acting
from game.boxes.cheese_factory.view import View
from game.table.seating import Level

TEMPTATION = 0.75
"""The chance that the trick is played when it can be."""
WORTH_SNATCHING = 1.0
"""What a card must promise another player, in points."""
ENOUGH_MACHINES = 6

Trick = Callable[[Judge, Sequence[act.Action]], Sequence[act.Action]]
"""Picks its own out of the legal actions."""


def _fires(judge: Judge, legal: Sequence[act.Action]) -> Sequence[act.Action]:
    fires = [action for action in legal if isinstance(action, act.PlayFire | act.UseFirestarter)]
    targets = any(judge.view.players[seat].machines for seat in judge.view.rivals)
    return fires or [action for action in legal if targets and action == act.Take(FIRE)]


def _bluffs(judge: Judge, legal: Sequence[act.Action]) -> Sequence[act.Action]:
    return [action for action in legal if isinstance(action, act.Craft) and action.recipe == BLUFF]


def _machines(judge: Judge, legal: Sequence[act.Action]) -> Sequence[act.Action]:
    wants = len(judge.view.me.machines) < ENOUGH_MACHINES
    return [action for action in legal if wants and isinstance(action, act.Buy)]


def _dozing(judge: Judge, legal: Sequence[act.Action]) -> Sequence[act.Action]:
    begun = judge.view.turn.actions < judge.cards.box.game.actions_per_turn
    return [act.EndTurn()] if begun else []


def _foam(judge: Judge, legal: Sequence[act.Action]) -> Sequence[act.Action]:
    return [action for action in legal if isinstance(action, act.PlayFoam | act.RunConveyor)]


def _snatching(judge: Judge, legal: Sequence[act.Action]) -> Sequence[act.Action]:
    def wanted(action: act.Take) -> bool:
        gains = (judge.theirs(seat).gain(action.card) for seat in judge.view.rivals)
        return max(gains) >= WORTH_SNATCHING

    return [action for action in legal if isinstance(action, act.Take) and wanted(action)]


TRICKS: dict[str, Trick] = {
    "none": lambda _judge, _legal: (),
    "dozing": _dozing,
    "machines": _machines,
    "snatching": _snatching,
    "foam": _foam,
    "bluffs": _bluffs,
    "fires": _fires,
}


class Trickster(Rival):
    def __init__(self, rules: CheeseRules, level: Level, trick: str) -> None:
        super().__init__(rules, level)
        self._trick = TRICKS[trick]

    def decide(
        self, view: View, legal: Sequence[act.Action], memory: Memory, rng: Random
    ) -> Generator[None, None, act.Action]:
        """A cheese that is ready comes first, or a game of tricks might never end."""
        ready = any(isinstance(action, act.Craft) and action.recipe != BLUFF for action in legal)
        if isinstance(view.phase, Acting) and not ready and rng.random() < TEMPTATION:
            judge = Judge(self.lore, view, memory)
            if favourites := self._trick(judge, legal):
                return max(judge.rank(favourites), key=rate_of)[1]
        return (yield from super().decide(view, legal, memory, rng))
