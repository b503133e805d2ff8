"""Reveal, place, throw: the rules of a turn. K1 to K21 are the rulings in docs/mummy.md."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from game.boxes.mummy.actions import Action, Deal, Give, Land, Refusal, Reveal, Start, Stop, Throw
from game.boxes.mummy.components import TRAYS, Components, Robber
from game.boxes.mummy.events import (
    Boxed,
    Dealt,
    DieScared,
    Ended,
    Event,
    Placed,
    Revealed,
    RowWrapped,
    SidesChanged,
    Sneaked,
    Stopped,
    Thrown,
    TurnBegan,
)
from game.boxes.mummy.placing import Placing
from game.boxes.mummy.state import Phase, Place, State
from game.boxes.mummy.view import View
from game.table.rules import Decider, Mover, Result
from game.table.seating import Setup

Step = tuple[State, Sequence[Event]]

ROBBER_MARKS = "robber-marks"


class MummyRules:
    def __init__(self, components: Components, setup: Setup) -> None:
        self.components = components
        self.setup = setup
        self.mask_space = components.track.length(setup.level)

    def start(self) -> State:
        dice = self.components.dice
        return State(Phase.DEAL, ((), ()), dict.fromkeys(TRAYS, 0), (max(dice.faces),) * dice.count)

    def decider(self, state: State) -> Decider:
        match state.phase:
            case Phase.WON | Phase.LOST:
                return None
            case Phase.DEAL | Phase.TUMBLE:
                return Mover.CHANCE
            case Phase.WHO_STARTS:
                return Mover.TABLE
            case Phase.THROW if state.face_up and state.seat not in self.setup.people:
                # K6: a computer must not hide the crossed cards while people are learning them.
                return Mover.TABLE
        return state.seat

    def legal_actions(self, state: State) -> Sequence[Action]:
        match state.phase:
            case Phase.WHO_STARTS:
                return [Start(seat) for seat in range(len(self.setup.seats))]
            case Phase.REVEAL:
                reveals = [Reveal(place) for place in state.face_down(state.active_side)]
                return [*reveals, Stop()] if state.face_up else reveals
            case Phase.PURPLE:
                spaces = self.components.trays.spaces
                return [Give(tray) for tray in TRAYS if state.trays[tray] < spaces]
            case Phase.THROW:
                return [Throw()]
        return []

    def refusal(self, state: State, action: Action) -> Refusal | None:
        if action in self.legal_actions(state):
            return None
        match state.phase, action:
            case Phase.REVEAL, Reveal(place) if place.side != state.active_side:
                return Refusal.OTHER_SIDE
            case Phase.REVEAL, Reveal(place):
                return Refusal.ALREADY_FACE_UP if place in state.face_up else Refusal.NO_CARD
            case Phase.REVEAL, Stop() | Throw() if not state.face_up:
                return Refusal.REVEAL_FIRST
            case Phase.REVEAL, Throw():
                return Refusal.STOP_FIRST
            case Phase.PURPLE, Give():
                return Refusal.TRAY_FULL
            case Phase.PURPLE, _:
                return Refusal.CHOOSE_A_TRAY
            case Phase.THROW, _:
                return Refusal.THROW_THE_DICE
        return Refusal.NOT_NOW

    def chance(self, state: State, rng: Random) -> Action:
        match state.phase:
            case Phase.DEAL:
                deck = self.components.cards.deck
                return Deal(tuple(rng.sample(deck, len(deck))))
            case Phase.TUMBLE:
                return Land(tuple(rng.choice(self.components.dice.faces) for _ in state.dice))
        return rng.choice(self.legal_actions(state))

    def apply(self, state: State, action: Action) -> Step:
        match action:
            case Deal():
                return self._deal(state, action)
            case Start(seat):
                return self._begin_turn(state, seat)
            case Reveal(place):
                return self._reveal(state, place)
            case Stop():
                placing = Placing(state, self.components.trays, Stopped())
                placing.keep()
                return placing.state, placing.events
            case Give(tray):
                placing = Placing(state, self.components.trays)
                placing.give(tray)
                return placing.state, placing.events
            case Throw():
                return replace(state, phase=Phase.TUMBLE, face_up=()), [Thrown(state.face_up)]
            case Land(steps):
                return self._sneak(state, steps)

    def view(self, state: State, seat: int | None) -> View:
        face_down = (*state.face_down(0), *state.face_down(1))
        spaces = self.components.trays.spaces
        return View(
            phase=state.phase,
            seat=state.seat,
            active_side=state.active_side,
            face_down=face_down,
            face_up=tuple((place, state.card(place)) for place in state.face_up),
            marked=self._marked(state, face_down),
            trays=dict(state.trays),
            needs={tray: spaces - filled for tray, filled in state.trays.items()},
            dice=state.dice,
            robbers_at=state.robbers_at,
            mask_space=self.mask_space,
            most_steps=max(self.components.dice.faces),
        )

    def seen(self, event: Event, seat: int | None) -> Event:
        return event

    def undoable(self, event: Event) -> bool:
        return isinstance(event, Stopped | Placed | Boxed | RowWrapped | DieScared | SidesChanged)

    def result(self, state: State) -> Result:
        won = state.phase is Phase.WON
        return {"turns": state.turns, "ending": "mask-saved" if won else "mask-stolen", "won": won}

    def _marked(self, state: State, face_down: Sequence[Place]) -> tuple[Place, ...]:
        if ROBBER_MARKS not in self.setup.house_rules:
            return ()
        return tuple(p for p in face_down if state.has_crossed(p) and state.card(p) == Robber())

    def _deal(self, state: State, deal: Deal) -> Step:
        state = replace(state, phase=Phase.WHO_STARTS, sides=(deal.cards, ()))
        dealt = Dealt(len(deal.cards))
        return (state, [dealt]) if len(self.setup.seats) > 1 else self._begin_turn(state, 0, dealt)

    def _begin_turn(self, state: State, seat: int, *before: Event) -> Step:
        state = replace(state, phase=Phase.REVEAL, seat=seat, turns=state.turns + 1)
        return state, [*before, TurnBegan(seat)]

    def _reveal(self, state: State, place: Place) -> Step:
        card = state.card(place)
        state = replace(state, face_up=(*state.face_up, place))
        placing = Placing(state, self.components.trays, Revealed(place, card))
        if isinstance(card, Robber):
            placing.cross()
        elif not state.face_down(state.active_side):
            placing.keep()
        return placing.state, placing.events

    def _sneak(self, state: State, steps: tuple[int, ...]) -> Step:
        end = min(state.robbers_at + sum(steps), self.mask_space)
        sneaked = Sneaked(steps, state.robbers_at, end)
        state = replace(state, dice=steps, robbers_at=end)
        if end == self.mask_space:
            return replace(state, phase=Phase.LOST), [sneaked, Ended(won=False)]
        return self._begin_turn(state, (state.seat + 1) % len(self.setup.seats), sneaked)
