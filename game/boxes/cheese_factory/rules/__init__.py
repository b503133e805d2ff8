"""The rules of Cheese Factory.

What is legal, and why not, is worked out from the decider's view, so neither can betray a secret.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import state as st
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.components import Components
from game.boxes.cheese_factory.events import Event
from game.boxes.cheese_factory.ids import CHEFS, TOKEN, Card
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.rules import chefs, crafting, fires, market, turns
from game.boxes.cheese_factory.rules.draft import Draft
from game.boxes.cheese_factory.state import State
from game.boxes.cheese_factory.view import View, round_of, seen_by, shows_nothing_new, view_of
from game.table.rules import Decider, Mover, Result
from game.table.seating import Setup

MIN_SEATS = 2


class Rule(NamedTuple):
    phase: type[st.Phase] | None
    """When the action may be chosen; None for what only chance decides."""
    carry_out: Callable[[Draft, Any], None]
    refuse: Callable[[Cards, View, Any], Refusal | None] | None = None


RULES: dict[type[act.Action], Rule] = {
    act.Deal: Rule(None, turns.deal),
    act.Reshuffle: Rule(None, market.reshuffle),
    act.AteCheeseLast: Rule(st.ChoosingStarter, turns.choose_starter, turns.refuse_starter),
    act.Draw: Rule(st.Acting, market.draw, market.refuse_draw),
    act.Take: Rule(st.Acting, market.take, market.refuse_take),
    act.Buy: Rule(st.Acting, market.buy, market.refuse_buy),
    act.PlayFoam: Rule(st.Acting, market.foam, market.refuse_foam),
    act.RunConveyor: Rule(st.Acting, market.run_conveyor, market.refuse_conveyor),
    act.Salvage: Rule(st.Acting, market.salvage, market.refuse_salvage),
    act.Craft: Rule(st.Acting, crafting.craft, crafting.refuse_craft),
    act.Doubt: Rule(st.Doubting, crafting.doubt),
    act.Believe: Rule(st.Doubting, crafting.believe),
    act.PlayFire: Rule(st.Acting, fires.play_fire, fires.refuse_fire),
    act.UseFirestarter: Rule(st.Acting, fires.use_firestarter, fires.refuse_firestarter),
    act.PutOut: Rule(st.Burning, fires.put_out, fires.refuse_put_out),
    act.LetBurn: Rule(st.Burning, fires.let_burn),
    act.SafetyFirst: Rule(st.Acting, chefs.safety_first, chefs.refuse_safety_first),
    act.FreeMarket: Rule(st.Acting, chefs.free_market, chefs.refuse_free_market),
    act.LetsTrade: Rule(st.Acting, chefs.lets_trade, chefs.refuse_lets_trade),
    act.LeYoink: Rule(st.Acting, chefs.le_yoink, chefs.refuse_le_yoink),
    act.EndTurn: Rule(st.Acting, turns.end_turn),
    act.Discard: Rule(st.Discarding, turns.discard, turns.refuse_discard),
}

_WAITING_FOR: dict[type[st.Phase], Refusal] = {
    st.ChoosingStarter: Refusal.CHOOSE_STARTER_FIRST,
    st.Burning: Refusal.ANSWER_FIRE_FIRST,
    st.Doubting: Refusal.ANSWER_BLUFF_FIRST,
    st.Discarding: Refusal.DISCARD_FIRST,
    st.Over: Refusal.GAME_OVER,
}


class CheeseRules:
    def __init__(self, components: Components, setup: Setup) -> None:
        if len(setup.seats) < MIN_SEATS:
            raise ValueError(f"Cheese Factory needs at least {MIN_SEATS} players")
        self.seats = len(setup.seats)
        self.cards = Cards(components, setup.house_rules)

    def start(self) -> State:
        places = (None,) * self.cards.box.game.market_slots
        rows = tuple(st.Piles(deck, (), places) for deck in self.cards.decks)
        return State((st.Player(),) * self.seats, rows, st.Turn(), st.Dealing())

    def decider(self, state: State) -> Decider:
        phase = state.phase
        if state.shuffling is not None:
            return Mover.CHANCE
        if isinstance(phase, (st.Acting, st.Discarding)):
            return state.turn.seat
        if isinstance(phase, (st.Burning, st.Doubting)):
            return phase.to_ask[0]
        if isinstance(phase, st.Over):
            return None
        return Mover.TABLE if isinstance(phase, st.ChoosingStarter) else Mover.CHANCE

    def legal_actions(self, state: State) -> Sequence[act.Action]:
        return self.options(self._deciding_view(state))

    def options(self, view: View) -> list[act.Action]:
        """The legal actions, given the view of whoever decides."""
        cards = self.cards
        match view.phase if view.shuffling is None else None:
            case st.Acting():
                return [
                    *market.options(cards, view),
                    *crafting.options(cards, view),
                    *fires.options(cards, view),
                    *chefs.options(cards, view),
                    act.EndTurn(),
                ]
            case st.Discarding():
                return [act.Discard(card) for card in dict.fromkeys(view.hand)]
            case st.Burning():
                return [act.PutOut(), act.LetBurn()] if TOKEN in view.hand else [act.LetBurn()]
            case st.Doubting():
                return [act.Doubt(), act.Believe()]
            case st.ChoosingStarter():
                return [act.AteCheeseLast(seat) for seat in range(self.seats)]
        return []

    def refusal(self, state: State, action: act.Action) -> Refusal | None:
        rule, phase = RULES[type(action)], type(state.phase)
        if state.shuffling is not None:
            return Refusal.NOT_NOW
        if rule.phase is st.Discarding and phase is st.Acting:
            return Refusal.NO_NEED_TO_DISCARD
        if rule.phase is not phase:
            return _WAITING_FOR.get(phase, Refusal.NOT_NOW)
        return rule.refuse(self.cards, self._deciding_view(state), action) if rule.refuse else None

    def chance(self, state: State, rng: Random) -> act.Action:
        def shuffled(pile: Sequence[Card]) -> tuple[Card, ...]:
            return tuple(rng.sample(pile, len(pile)))

        if state.shuffling is not None:
            return act.Reshuffle(state.shuffling, shuffled(state.rows[state.shuffling].discards))
        if isinstance(state.phase, st.Dealing):
            decks = tuple(map(shuffled, self.cards.decks))
            return act.Deal(decks, tuple(rng.sample(CHEFS, self.seats)))
        return act.AteCheeseLast(rng.randrange(self.seats))

    def apply(self, state: State, action: act.Action) -> tuple[State, Sequence[Event]]:
        draft = Draft(self.cards, state)
        RULES[type(action)].carry_out(draft, action)
        if not isinstance(draft.phase, (st.Burning, st.Doubting, st.Over)):
            market.replenish(draft)
        return draft.state(), draft.events

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat, self.cards.open_hands)

    def seen(self, event: Event, seat: int | None) -> Event | None:
        return seen_by(event, seat)

    def undoable(self, event: Event) -> bool:
        return shows_nothing_new(event)

    def result(self, state: State) -> Result:
        over = state.phase if isinstance(state.phase, st.Over) else None
        return {
            "turns": state.turn.number,
            "rounds": round_of(state.turn, self.seats),
            "ending": over.ending if over else None,
            "scores": [player.score for player in state.players],
            "chefs": [player.chef for player in state.players],
            "starter": state.turn.starter,
            "winners": list(over.winners) if over else [],
        }

    def _deciding_view(self, state: State) -> View:
        decider = self.decider(state)
        return self.view(state, decider if isinstance(decider, int) else None)
