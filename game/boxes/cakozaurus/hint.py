"""The move or emptying that brings the orders closest to done. Hints and the bot share it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.boxes.cakozaurus.actions import Action, Empty, Move
from game.boxes.cakozaurus.components import DISPLAYS, Cake
from game.boxes.cakozaurus.orders import cube_to_move, fill, is_ready
from game.boxes.cakozaurus.state import Cubes, View

WORTH_BY_MISSING = (1.0, 0.27, 0.08, 0.02)
"""By how many cakes an order lacks. It falls steeply, since he may eat what is half done."""
JOKER_PRICE = 0.005


class Why(Enum):
    COMPLETES = auto()
    BRINGS_CLOSER = auto()
    SECOND_CHANCE = auto()
    HARMLESS = auto()


class Advice(NamedTuple):
    action: Move | Empty
    gain: float
    why: Why


def weigh(view: View, legal: Sequence[Action], kinds: Sequence[Cake]) -> list[Advice]:
    """All moves and emptyings, best first."""
    board = _Board(view, kinds)
    options = [
        board.weigh_move(action) if isinstance(action, Move) else board.weigh_emptying(action)
        for action in legal
        if isinstance(action, Move | Empty)
    ]
    return sorted(options, key=lambda advice: -advice.gain)


class _Board:
    def __init__(self, view: View, kinds: Sequence[Cake]) -> None:
        self._view, self._kinds = view, kinds
        self._now = self._worth(view.displays)

    def weigh_move(self, move: Move) -> Advice:
        displays, order = list(self._view.displays), self._view.orders[move.target]
        before = displays[move.target]
        cube = cube_to_move(move, displays[move.source], self._kinds)
        assert cube is not None
        displays[move.source] = tuple(other for other in displays[move.source] if other != cube)
        displays[move.target] = after = (*before, cube)
        if self._missing(move.target, after) == self._missing(move.target, before):
            why = Why.HARMLESS
        else:
            why = Why.COMPLETES if is_ready(order, after, self._kinds) else Why.BRINGS_CLOSER
        return Advice(move, self._worth(displays) - self._now, why)

    def weigh_emptying(self, empty: Empty) -> Advice:
        """Each cube is taken to land in any display alike, regardless of the others."""
        displays = list(self._view.displays)
        cubes, displays[empty.display] = displays[empty.display], ()
        gains = sum(
            self._order_worth(number, (*display, cube)) - self._order_worth(number, display)
            for cube in cubes
            for number, display in enumerate(displays)
        )
        gain = self._worth(displays) + gains / DISPLAYS - self._now
        return Advice(empty, gain, Why.SECOND_CHANCE)

    def _missing(self, number: int, cubes: Cubes) -> int:
        order = self._view.orders[number]
        return fill(order, cubes, self._kinds).cubes.count(None) if order else 0

    def _order_worth(self, number: int, cubes: Cubes) -> float:
        if (order := self._view.orders[number]) is None:
            return 0
        filling = fill(order, cubes, self._kinds)
        return WORTH_BY_MISSING[filling.cubes.count(None)] - JOKER_PRICE * filling.jokers

    def _worth(self, displays: Sequence[Cubes]) -> float:
        return sum(self._order_worth(number, cubes) for number, cubes in enumerate(displays))
