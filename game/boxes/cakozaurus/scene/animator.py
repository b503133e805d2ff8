"""Which act shows each event, and each run of the physics."""

from collections.abc import Callable, Iterator
from typing import Any

from game.boxes.cakozaurus import events as did
from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.scene.acts.pouring import Pouring
from game.boxes.cakozaurus.scene.acts.serving import Serving
from game.boxes.cakozaurus.scene.acts.suspense import Suspense
from game.boxes.cakozaurus.scene.acts.visiting import Visiting
from game.boxes.cakozaurus.scene.pieces.table import Table
from game.boxes.cakozaurus.state import Phase, View
from game.language import _
from game.pieces.turns.animals import Mood
from game.stage.motion import (
    Script,
    staggered,
    wait,
)


class Animator:
    def __init__(
        self, table: Table, hold_music: Callable[[float], object], react: Callable[[Mood], object]
    ) -> None:
        """`react` is for the players' animals."""
        self._table, self._react = table, react
        self.caption = ""
        """What the prompt says while nobody is being asked."""
        self.suspense = Suspense(table, hold_music, self._announce)
        self._pouring, self._serving = Pouring(table), Serving(table, react)
        self._visiting = Visiting(table, self.suspense, react)

    def animate(self, event: did.Event, then: View) -> Script:
        """`then` is the view after all the events of this step."""
        table = self._table
        self.caption = words.caption(event) or self.caption
        match event:
            case did.OrdersDealt(orders):
                table.knick_knacks.poke("ding")
                table.crowd.match_up([None] * len(orders), len(orders) + then.pile)
                yield from staggered(map(self._serving.welcome, range(len(orders)), orders), 0.22)
            case did.Scooped(cubes, spilt):
                yield from self._pouring.scoop(cubes, spilt, by_hand=then.phase is Phase.TIP)
            case did.Tipped(spilt):
                for cube in table.scoop.load.keys() & set(spilt):
                    table.spill(cube)
            case did.CakeMoved(cube, source, target):
                yield from table.board.move(cube, source, target)
                table.play("place")
            case did.DisplayEmptied(_display, cubes):
                yield from self._pouring.gather(cubes)
            case did.OrderCompleted():
                yield from self._serving.serve(event)
            case did.DieRolled(display):
                yield from self._visiting.roll(display)
            case did.MonsterArrived(display):
                yield from self._visiting.arrive(display)
                if then.phase in (Phase.STARTER, Phase.SCOOP) and table.rolled is None:
                    yield from self._visiting.sniff(display, 0.5)
            case did.FoundNothing() if table.visited is not None:
                yield from self._visiting.sniff(table.visited, 0.1)
            case did.Swallowed(_cubes, rolls_again) if not table.monster.frame.fallen:
                if rolls_again:
                    yield from self._visiting.burp()
                else:
                    table.scripts.start(self._visiting.digest())
            case did.GameEnded(ending):
                if ending == "toppled":
                    table.play("dizzy")
                yield from wait(1.2)

    def physics(self, frames: Iterator[Any], view: View) -> Script:
        if view.phase is Phase.LANDING:
            return self.suspense.play(frames)
        if view.phase in (Phase.MEAL, Phase.SPILL):
            self.caption = _(words.MUNCHING)
            return self._visiting.meal(frames, spill=view.phase is Phase.SPILL)
        self.caption = _(words.TUMBLING)
        return self._pouring.pour(frames, view.funnel)

    def step_aside(self) -> None:
        self._visiting.step_aside()

    def _announce(self, caption: str) -> None:
        self.caption = caption
        self._react("cheer" if caption == _(words.RECOVERED) else "surprised")
