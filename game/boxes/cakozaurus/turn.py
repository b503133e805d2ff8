"""What each action and outcome does to the table."""

from typing import Any, TypeVar, assert_never

from msgspec.structs import replace

from game.boxes.cakozaurus import actions as act
from game.boxes.cakozaurus import events as did
from game.boxes.cakozaurus.components import CAKES, DISPLAYS, Cake
from game.boxes.cakozaurus.orders import cube_to_move, fill
from game.boxes.cakozaurus.state import Cubes, Ending, Phase, State
from game.table.seating import Setup

CARRY, WOBBLY_SCOOP = "carry", "wobbly-scoop"

Item = TypeVar("Item")


def _with(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _without(cubes: Cubes, gone: Cubes) -> Cubes:
    return tuple(cube for cube in cubes if cube not in gone)


class Step:
    """Carries out one action: `state` moves on, and `events` tells how."""

    def __init__(self, state: State, setup: Setup, kinds: tuple[Cake, ...]) -> None:
        self.state, self._setup, self._kinds = state, setup, kinds
        self.events: list[did.Event] = []

    def take(self, action: act.Action) -> None:
        match action:
            case act.Shuffled():
                self._set_up(action)
            case act.Start(seat):
                self._begin_turn(seat)
            case act.Scoop(cakes, by_hand):
                self._change(phase=Phase.DRAW, scoop=cakes, by_hand=by_hand, tip=None)
                self._change(turns=self.state.turns + 1)
            case act.Drawn(cubes, _) if self.state.by_hand:
                self._scoop(cubes, (), Phase.TIP)
            case act.Drawn(cubes, spilt):
                self._scoop(cubes, spilt, Phase.SPILL if spilt else Phase.POUR)
            case act.Tip():
                self._tip(action)
            case act.Landed(displays):
                self._land(displays)
            case act.Move():
                self._move(action)
            case act.Empty(display):
                self._empty(display)
            case act.UseJokers(display):
                self._complete(display, with_jokers=True)
                self._check_orders()
            case act.Roll():
                self._change(phase=Phase.DIE)
            case act.DieShows(display):
                self._roll(display)
            case act.SetDown(drop, swing):
                self._change(phase=Phase.LANDING, set_down=(drop, swing))
                self._arrive(self.state.die)
            case act.Settled():
                self._settle(action)
            case _:
                assert_never(action)

    def _change(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def _take_from(self, display: int, cubes: Cubes) -> None:
        displays = self.state.displays
        self._change(displays=_with(displays, display, _without(displays[display], cubes)))

    def _put_in(self, display: int, cube: int) -> None:
        displays = self.state.displays
        self._change(displays=_with(displays, display, (*displays[display], cube)))

    def _return_to_bag(self, cubes: Cubes) -> None:
        self._change(bag=tuple(sorted(self.state.bag + cubes)))

    def _set_up(self, shuffled: act.Shuffled) -> None:
        dealt = shuffled.pile[:DISPLAYS]
        self._change(orders=dealt, pile=shuffled.pile[DISPLAYS:])
        self.events.append(did.OrdersDealt(dealt))
        self._scoop(tuple(map(self._kinds.index, CAKES)), (), Phase.FIRST_POUR)

    def _begin_turn(self, seat: int) -> None:
        self._change(phase=Phase.SCOOP, seat=seat)
        self.events.append(did.TurnBegan(seat))

    def _scoop(self, cubes: Cubes, spilt: Cubes, then: Phase) -> None:
        bag = _without(self.state.bag, cubes + spilt)
        self._change(phase=then, bag=bag, funnel=cubes, spilt=spilt)
        self.events.append(did.Scooped(cubes, spilt))

    def _tip(self, tip: act.Tip) -> None:
        funnel = _without(self.state.funnel, tip.spilt)
        self._change(phase=Phase.POUR, tip=(tip.place, tip.pace), funnel=funnel, spilt=tip.spilt)
        self.events.append(did.Tipped(tip.spilt))

    def _land(self, displays: tuple[int, ...]) -> None:
        cubes, landings = self.state.funnel, self.state.landings
        for cube, display in zip(cubes, displays, strict=True):
            self._put_in(display, cube)
        counts = tuple(count + displays.count(n) for n, count in enumerate(landings))
        self._change(funnel=(), landings=counts)
        self.events.append(did.Poured(cubes))
        if self.state.phase is Phase.POUR:
            self._change(phase=Phase.SPILL if self.state.spilt else Phase.ARRANGE)
        elif self.state.phase is Phase.POUR_AGAIN:
            self._check_orders()
        else:
            self._arrive(displays[cubes.index(self._kinds.index("chilli"))])
            self._change(phase=Phase.STARTER)
            if len(self._setup.seats) == 1:
                self._begin_turn(0)

    def _move(self, move: act.Move) -> None:
        cube = cube_to_move(move, self.state.displays[move.source], self._kinds)
        assert cube is not None
        self._take_from(move.source, (cube,))
        self._put_in(move.target, cube)
        self.events.append(did.CakeMoved(cube, move.source, move.target))
        self._check_orders()

    def _empty(self, display: int) -> None:
        cubes = self.state.displays[display]
        self._take_from(display, cubes)
        self._change(phase=Phase.POUR_AGAIN, funnel=cubes)
        self.events.append(did.DisplayEmptied(display, cubes))

    def _check_orders(self) -> None:
        for display in range(DISPLAYS):
            while self._complete(display, with_jokers=self._setup.level == "easy"):
                pass
        if any(self.state.orders):
            self._change(phase=Phase.ROLL)
        else:
            self._end("all-orders")

    def _complete(self, display: int, with_jokers: bool) -> bool:
        state = self.state
        if (order := state.orders[display]) is None:
            return False
        filling = fill(order, state.displays[display], self._kinds)
        if not filling.ready or (filling.jokers and not with_jokers):
            return False
        next_order = state.pile[0] if state.pile else None
        self._take_from(display, filling.used)
        self._return_to_bag(filling.used)
        self._change(
            orders=_with(state.orders, display, next_order),
            pile=state.pile[1:],
            completed=(*state.completed, order),
        )
        self.events.append(did.OrderCompleted(display, filling.used, next_order))
        return True

    def _roll(self, display: int) -> None:
        self._change(die=display)
        self.events.append(did.DieRolled(display))
        if CARRY in self._setup.house_rules and display != self.state.monster:
            self._change(phase=Phase.CARRY)
        else:
            self._arrive(display)
            self._look_for_cakes()

    def _arrive(self, display: int | None) -> None:
        assert display is not None
        self._change(monster=display)
        self.events.append(did.MonsterArrived(display))

    def _look_for_cakes(self) -> None:
        if mouthful(self.state):
            self._change(phase=Phase.MEAL)
        else:
            self.events.append(did.FoundNothing())
            self._end_turn()

    def _settle(self, settled: act.Settled) -> None:
        phase, cubes = self.state.phase, settled.swallowed
        chilli = any(self._kinds[cube] == "chilli" for cube in cubes)
        rolls_again = chilli and phase is Phase.MEAL and not settled.toppled
        if cubes:
            self._swallow(cubes)
            self.events.append(did.Swallowed(cubes, rolls_again))
        self._change(teeters=self.state.teeters + settled.teeters)
        self.events += [did.Teetered()] * settled.teeters
        if settled.toppled:
            self._return_to_bag(self.state.funnel + self.state.spilt)
            self._change(funnel=(), spilt=())
            self._end("toppled")
        elif phase is Phase.SPILL:
            left = self.state.funnel + self.state.spilt
            self._change(phase=Phase.POUR if left else Phase.ARRANGE, funnel=left, spilt=())
        elif phase is Phase.LANDING:
            self._look_for_cakes()
        elif rolls_again:
            self._change(phase=Phase.ROLL_AGAIN)
        else:
            self._end_turn()

    def _swallow(self, cubes: Cubes) -> None:
        state = self.state
        self._change(
            displays=tuple(_without(display, cubes) for display in state.displays),
            spilt=_without(state.spilt, cubes),
            belly=state.belly + cubes,
        )

    def _end_turn(self) -> None:
        if self.state.bag:
            self._begin_turn((self.state.seat + 1) % len(self._setup.seats))
        else:
            self._end("bag-empty")

    def _end(self, ending: Ending) -> None:
        self._change(phase=Phase.OVER, ending=ending)
        self.events.append(did.GameEnded(ending))


def mouthful(state: State) -> Cubes:
    """What he is about to eat: a spill, or all of the display that he stands at."""
    return state.spilt or (() if state.monster is None else state.displays[state.monster])
