"""Matching a display's cakes to its order (C10 to C12)."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.boxes.cakozaurus.actions import Empty, Move
from game.boxes.cakozaurus.components import Cake, Order
from game.boxes.cakozaurus.state import Cubes, View


class Filling(NamedTuple):
    cubes: tuple[int | None, ...]
    """For each cake on the order, the cube that serves for it."""
    jokers: int

    @property
    def ready(self) -> bool:
        return None not in self.cubes

    @property
    def used(self) -> Cubes:
        return tuple(cube for cube in self.cubes if cube is not None)


def fill(order: Order, display: Iterable[int], kinds: Sequence[Cake]) -> Filling:
    """Real cakes first; jokers only fill the gaps."""
    left = list(display)

    def take(cake: Cake) -> int | None:
        cube = next((cube for cube in left if kinds[cube] == cake), None)
        if cube is not None:
            left.remove(cube)
        return cube

    real = [take(cake) for cake in order]
    cubes = tuple(take("joker") if cube is None else cube for cube in real)
    return Filling(cubes, real.count(None) - cubes.count(None))


def is_ready(order: Order | None, display: Iterable[int], kinds: Sequence[Cake]) -> bool:
    return order is not None and fill(order, display, kinds).ready


def cube_to_move(move: Move, display: Cubes, kinds: Sequence[Cake]) -> int | None:
    fitting = [cube for cube in display if kinds[cube] == move.cake and move.cube in (None, cube)]
    return fitting[-1] if fitting else None


def breaks_a_ready_order(view: View, action: Move | Empty, kinds: Sequence[Cake]) -> bool:
    """Orders count only after this step, so the player is warned first (C9)."""
    if isinstance(action, Empty):
        return is_ready(view.orders[action.display], view.displays[action.display], kinds)
    order, cubes = view.orders[action.source], view.displays[action.source]
    moved = cube_to_move(action, cubes, kinds)
    rest = [cube for cube in cubes if cube != moved]
    return is_ready(order, cubes, kinds) and not is_ready(order, rest, kinds)
