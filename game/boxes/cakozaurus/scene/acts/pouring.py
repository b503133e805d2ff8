"""Cakes on their way from the bag, or from a display, through the tower."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain

from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.pieces.dispenser import ABOVE_FUNNEL, TUMBLING_SCALE, in_bunch
from game.boxes.cakozaurus.scene.pieces.table import Table
from game.stage.motion import (
    Script,
    paced,
    shake,
    staggered,
    tween,
    wait,
)
from physics.board import HUB, REACH
from physics.dispenser import PourFrame
from physics.scoop import Tipping

OVER_FUNNEL = layout.in_tower(Tipping().pose_after(0))


class Pouring:
    def __init__(self, table: Table) -> None:
        self._table = table

    def scoop(self, cubes: Sequence[int], spilt: Sequence[int], by_hand: bool) -> Script:
        table, scoop = self._table, self._table.scoop
        self._table.play("scoop")
        scoop.in_bag -= len(cubes) + len(spilt)
        scoop.stir_bag()
        scoop.fill([*cubes, *spilt], table.safe_cakes if by_hand else None)
        if by_hand:
            return
        yield from scoop.fly(OVER_FUNNEL, 0.5)
        if spilt:
            yield from tween(0.3, lambda part: setattr(scoop, "angle", 12 * shake(math.tau * part)))
            for cube in spilt:
                table.spill(cube)
            yield from wait(0.5)

    def gather(self, cubes: Sequence[int]) -> Script:
        table = self._table
        cakes = table.board.take(cubes)
        table.sound("common/whoosh", 1)
        table.flying += cakes
        flights = []
        for number, cake in enumerate(cakes):
            spot = in_bunch(ABOVE_FUNNEL, number)
            seconds = min(0.45, 0.1 + math.dist(cake.at, spot) / 1200)
            flights.append(cake.fly(spot, seconds, 40, scale=TUMBLING_SCALE))
        yield from staggered(flights, min(0.04, 0.5 / len(flights)))
        table.flying = [sprite for sprite in table.flying if sprite not in cakes]
        table.dispenser.waiting = dict(zip(cubes, cakes, strict=True))

    def pour(self, frames: Iterator[PourFrame], cubes: Sequence[int]) -> Script:
        table, scoop = self._table, self._table.scoop
        first = next(frames)
        if first.scoop:
            start = layout.in_tower(first.scoop)
            seconds = min(0.4, 0.08 + math.dist(scoop.at, start) / 1500)
            yield from scoop.steady(cubes, start, seconds)
            scoop.load = {}
        under_way, tipping = set(cubes), bool(first.scoop)

        def show(frame: PourFrame) -> None:
            nonlocal tipping
            table.dispenser.show(frame.tower)
            if frame.scoop:
                scoop.tip(frame.scoop, table.dispenser.falling.values())
            elif tipping:
                tipping = False
                table.scripts.start(scoop.put_away())
            table.dispenser.spout = frame.spout
            table.board.lay(frame.board)
            for cube in frame.board.keys() & set(cubes):
                table.board.cakes[cube].angle = table.dispenser.tilt_of(cube)
                if cube in under_way and math.hypot(*frame.board[cube][:2]) > HUB + REACH:
                    under_way.remove(cube)
                    self._land(cube)
            lowest = max(
                (s.at for s in table.dispenser.falling.values()),
                key=lambda at: at[1],
                default=layout.HUB,
            )
            table.crowd.looks_at = table.monster.looks_at = lowest
            table.knock(frame.impacts)

        yield from paced(chain([first], frames), show)
        table.dispenser.show({})
        table.dispenser.spout, table.dispenser.waiting = 0, {}

    def _land(self, cube: int) -> None:
        crowd, displays = self._table.crowd, range(len(layout.PLACES))
        lacking = [crowd.has(display).count(None) for display in displays]
        self._table.board.count_in(cube)
        for display in displays:
            if crowd.has(display).count(None) < lacking[display]:
                crowd.feel(display, "hope", 1.4)
