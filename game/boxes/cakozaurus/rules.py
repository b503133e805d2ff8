"""Who decides, what they may do, and what chance answers."""

from collections.abc import Sequence
from random import Random

from game.boxes.cakozaurus import actions as act
from game.boxes.cakozaurus.actions import FARTHEST, FASTEST, ROUGHEST, Action, Refusal
from game.boxes.cakozaurus.components import CAKES, DISPLAYS, Components
from game.boxes.cakozaurus.events import CakeMoved, Event, OrderCompleted
from game.boxes.cakozaurus.orders import cube_to_move, is_ready
from game.boxes.cakozaurus.state import Phase, State, View, neighbours
from game.boxes.cakozaurus.turn import WOBBLY_SCOOP, Step
from game.table.rules import Decider, Mover, Result
from game.table.seating import Setup

_NO_SEAT: dict[Phase, Mover | None] = {
    Phase.SHUFFLE: Mover.CHANCE,
    Phase.DRAW: Mover.CHANCE,
    Phase.DIE: Mover.CHANCE,
    Phase.STARTER: Mover.TABLE,
    Phase.FIRST_POUR: Mover.PHYSICS,
    Phase.POUR: Mover.PHYSICS,
    Phase.POUR_AGAIN: Mover.PHYSICS,
    Phase.SPILL: Mover.PHYSICS,
    Phase.LANDING: Mover.PHYSICS,
    Phase.MEAL: Mover.PHYSICS,
    Phase.OVER: None,
}


class Cakozaurus:
    def __init__(self, components: Components, setup: Setup) -> None:
        self.components, self.setup = components, setup
        self.kinds = components.cubes
        self._wobbly = components.wobbly_scoop if WOBBLY_SCOOP in setup.house_rules else None

    def start(self) -> State:
        return State(bag=tuple(range(len(self.kinds))), pile=self.components.orders.cards)

    def decider(self, state: State) -> Decider:
        return _NO_SEAT.get(state.phase, state.seat)

    def legal_actions(self, state: State) -> Sequence[Action]:
        return [wish for wish in self._wishes(state) if self.refusal(state, wish) is None]

    def refusal(self, state: State, action: Action) -> Refusal | None:
        match state.phase, action:
            case Phase.STARTER, act.Start(seat) if 0 <= seat < len(self.setup.seats):
                return None
            case Phase.SCOOP, act.Scoop(cakes):
                if cakes < 1:
                    return Refusal.EMPTY_SCOOP
                return Refusal.SCOOP_TOO_BIG if cakes > self._scoop_limit(state) else None
            case Phase.TIP, act.Tip() as tip if self._is_possible(state, tip):
                return None
            case Phase.ARRANGE, act.Move() as move if 0 <= move.source < DISPLAYS:
                return self._move_refusal(state, move)
            case Phase.ARRANGE, act.Empty(display) if 0 <= display < DISPLAYS:
                return None if state.displays[display] else Refusal.EMPTY_DISPLAY
            case Phase.ROLL, act.UseJokers(display) if 0 <= display < DISPLAYS:
                ready = is_ready(state.orders[display], state.displays[display], self.kinds)
                return None if ready else Refusal.ORDER_NOT_READY
            case Phase.ROLL | Phase.ROLL_AGAIN, act.Roll():
                return None
            case Phase.CARRY, act.SetDown(drop, swing) if drop >= 0:
                return None if max(drop, abs(swing)) <= ROUGHEST else Refusal.NOT_NOW
        return Refusal.NOT_NOW

    def chance(self, state: State, rng: Random) -> Action:
        match state.phase:
            case Phase.SHUFFLE:
                return act.Shuffled(tuple(rng.sample(state.pile, len(state.pile))))
            case Phase.STARTER:
                return act.Start(rng.randrange(len(self.setup.seats)))
            case Phase.DRAW:
                return self._draw(state, rng)
            case Phase.DIE:
                return act.DieShows(rng.choice(self.components.die.faces) - 1)
        raise ValueError(f"chance has no say in {state.phase}")

    def apply(self, state: State, action: Action) -> tuple[State, Sequence[Event]]:
        step = Step(state, self.setup, self.kinds)
        step.take(action)
        return step.state, step.events

    def view(self, state: State, seat: int | None) -> View:
        return View(
            phase=state.phase,
            seat=state.seat,
            bag=len(state.bag),
            pile=len(state.pile),
            completed=len(state.completed),
            displays=state.displays,
            orders=state.orders,
            scoop_limit=self._scoop_limit(state),
            funnel=state.funnel,
            spilt=state.spilt,
            belly=state.belly,
            monster=state.monster,
            die=state.die,
            ending=state.ending,
        )

    def seen(self, event: Event, seat: int | None) -> Event:
        return event

    def undoable(self, event: Event) -> bool:
        last_orders = isinstance(event, OrderCompleted) and event.next_order is None
        return last_orders or isinstance(event, CakeMoved)

    def result(self, state: State) -> Result:
        return {
            "turns": state.turns,
            "ending": state.ending,
            "orders": len(state.completed),
            "award": self.components.awards.earned(len(state.completed)),
            "eaten": len(state.belly),
            "landings": list(state.landings),
            "teeters": state.teeters,
        }

    def _scoop_limit(self, state: State) -> int:
        return min((self._wobbly or self.components.scoop).max, len(state.bag))

    def _wishes(self, state: State) -> Sequence[Action]:
        displays = range(DISPLAYS)
        match state.phase:
            case Phase.STARTER:
                return [act.Start(seat) for seat in range(len(self.setup.seats))]
            case Phase.SCOOP:
                return [act.Scoop(cakes + 1) for cakes in range(self._scoop_limit(state))]
            case Phase.TIP:
                places = range(-FARTHEST, FARTHEST + 1)
                return [act.Tip(place, pace) for place in places for pace in range(FASTEST + 1)]
            case Phase.ARRANGE:
                moves = [
                    act.Move(source, cake, target)
                    for source in displays
                    for cake in CAKES
                    for target in neighbours(source)
                ]
                return [*moves, *map(act.Empty, displays)]
            case Phase.ROLL | Phase.ROLL_AGAIN:
                return [*map(act.UseJokers, displays), act.Roll()]
            case Phase.CARRY:
                swings = range(-ROUGHEST, ROUGHEST + 1)
                return [
                    act.SetDown(drop, swing) for drop in range(ROUGHEST + 1) for swing in swings
                ]
        return []

    def _is_possible(self, state: State, tip: act.Tip) -> bool:
        at_risk = state.funnel[self._wobbly.safe_cakes :] if self._wobbly else ()
        spills = len(tip.spilt) == len(set(tip.spilt) & set(at_risk))
        return spills and abs(tip.place) <= FARTHEST and 0 <= tip.pace <= FASTEST

    def _move_refusal(self, state: State, move: act.Move) -> Refusal | None:
        if not state.displays[move.source]:
            return Refusal.EMPTY_DISPLAY
        if cube_to_move(move, state.displays[move.source], self.kinds) is None:
            return Refusal.NO_SUCH_CAKE
        if move.cake == "chilli":
            return Refusal.CHILLI
        return None if move.target in neighbours(move.source) else Refusal.NOT_A_NEIGHBOUR

    def _draw(self, state: State, rng: Random) -> act.Drawn:
        cubes, wobbly = rng.sample(state.bag, state.scoop), self._wobbly
        if wobbly is None or state.by_hand:
            return act.Drawn(tuple(cubes))
        at_risk = cubes[wobbly.safe_cakes :]
        spilt = tuple(cube for cube in at_risk if rng.randrange(wobbly.spill_one_in) == 0)
        return act.Drawn(tuple(cube for cube in cubes if cube not in spilt), spilt)
