"""The hard rival: tries its best few actions on many tables that fit what it knows."""

from collections.abc import Generator
from random import Random

from game.boxes.cheese_factory.actions import Action
from game.boxes.cheese_factory.rivals import answers
from game.boxes.cheese_factory.rivals.judge import Judge, Ranked, rate_of
from game.boxes.cheese_factory.rivals.lore import Lore
from game.boxes.cheese_factory.rivals.memory import Memory, deal_again, remember, unseen
from game.boxes.cheese_factory.rivals.outlook import Outlook
from game.boxes.cheese_factory.rules import CheeseRules
from game.boxes.cheese_factory.state import Over, State
from game.boxes.cheese_factory.view import View

HEATS = ((6, 4), (3, 6), (2, 10))
"""How many actions are still in the running, and on how many more tables each is tried."""
WIN = 12.0
"""What winning is worth, on top of the lead in points."""
HEAD_START = 0.5
"""For the action that the rules of thumb prefer, so that it wins when the search cannot tell."""
HOPELESS = -1.0
"""An action rated no better than this is not tried."""


class Search:
    def __init__(self, rules: CheeseRules, lore: Lore, view: View, memory: Memory) -> None:
        self.rules, self.lore, self.view, self.memory = rules, lore, view, memory

    def best(self, ranked: Ranked, rng: Random) -> Generator[None, None, Action]:
        """Every action meets the same tables, so that luck cancels out between them."""
        hidden = unseen(self.rules.cards, self.view, self.memory)
        ranked = sorted(ranked, key=rate_of, reverse=True)
        totals = {action: 0.0 for rate, action in ranked if rate > HOPELESS}
        totals[ranked[0][1]] += HEAD_START
        running = list(totals)
        for field, tables in HEATS:
            running = running[:field]
            if len(running) == 1:
                break
            for _ in range(tables):
                state, seed = deal_again(self.view, self.memory, hidden, rng), rng.random()
                for action in running:
                    totals[action] += yield from self._play_on(state, action, seed)
            running.sort(key=totals.__getitem__, reverse=True)
        return running[0]

    def _play_on(self, state: State, action: Action, seed: float) -> Generator[None, None, float]:
        """To the end of the turn or the last round, all by rules of thumb and their own views."""
        rules, memory = self.rules, self.memory
        while True:
            state, events = rules.apply(state, action)
            seat = rules.decider(state)
            if seat is None or (state.turn.number > self.view.turn.number and not _ending(state)):
                return self._lead(state)
            yield
            memory = remember(memory, events)
            if isinstance(seat, int):
                action = self._by_thumb(rules.view(state, seat), memory)
            else:
                action = rules.chance(state, Random(seed))

    def _by_thumb(self, view: View, memory: Memory) -> Action:
        legal = self.rules.options(view)
        if len(legal) == 1:
            return legal[0]
        return max(answers.rank(Judge(self.lore, view, memory), legal), key=rate_of)[1]

    def _lead(self, state: State) -> float:
        me = self.view.own_seat
        if isinstance(state.phase, Over):
            scores = [player.score for player in state.players]
            margin = scores.pop(me) - max(scores)
            return 0.2 * margin + (WIN if me in state.phase.winners else -WIN)
        outlooks = [
            Outlook(self.lore, self.rules.view(state, seat), seat, player.hand)
            for seat, player in enumerate(state.players)
        ]
        mine = outlooks.pop(me)
        standings = [outlook.standing() for outlook in outlooks]
        lead = mine.standing() - (max(standings) + sum(standings) / len(standings)) / 2
        return max(-WIN, min(WIN, lead))


def _ending(state: State) -> bool:
    """Whether the last round is being played; a tie-break has no foreseeable end."""
    return state.turn.last_round and not state.turn.tied
