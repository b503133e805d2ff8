"""The monster's visit: from the roll of the die to his last gulp."""

import math
from collections.abc import Callable, Iterator, Mapping

from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.acts.suspense import Suspense
from game.boxes.cakozaurus.scene.pieces.monster import MOUTH
from game.boxes.cakozaurus.scene.pieces.table import DIE_PACE, DIE_SIZE, Table, resting_place
from game.pieces.turns.animals import Mood
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import Point, between, mix, offset
from game.stage.motion import (
    Script,
    after,
    ease_in,
    glide,
    hurried,
    overshoot,
    together,
    tween,
    wait,
)
from physics.monster import MonsterFrame


class Visiting:
    def __init__(self, table: Table, suspense: Suspense, react: Callable[[Mood], object]) -> None:
        self._table, self._suspense, self._react = table, suspense, react

    def roll(self, display: int) -> Script:
        table = self._table
        table.rolled = None
        face = table.components.die.faces.index(display + 1)
        yield from hurried(table.tray.roll([face]), DIE_PACE)
        table.rolled = table.crowd.threatened = display
        table.monster.looks_at = layout.middle_of(display)
        table.scripts.start(after(0.6, self._put_die_back()))

    def arrive(self, display: int) -> Script:
        table, monster = self._table, self._table.monster
        table.crowd.threatened, goal = display, layout.PLACES[display].monster
        table.crowd.looks_at = offset(goal, 0, -250)
        if monster.carried:
            yield from self._lower(goal)
        else:
            yield from monster.walk_to(goal, self._stomp)
        table.visited = display

    def sniff(self, display: int, seconds: float) -> Script:
        """He licks at a display and gets nothing."""
        table = self._table
        self._table.play("lick")
        table.crowd.feel(display, "joy", 1.4)
        yield from table.tongue.unroll(layout.middle_of(display))
        yield from wait(seconds)
        yield from table.tongue.roll_up()

    def meal(self, frames: Iterator[MonsterFrame], spill: bool) -> Script:
        """The cakes slide up his tongue, each arriving just as the physics has him swallow it."""
        table, tongue = self._table, self._table.tongue
        display, starts, licking = table.visited or 0, {}, True
        self._table.play("lick")
        table.scripts.start(
            tongue.unroll(layout.spill_spot(1) if spill else layout.middle_of(display))
        )
        table.monster.looks_at = tongue.goal

        def feed(parts: Mapping[int, float]) -> None:
            nonlocal licking
            for cube in tongue.riders.keys() - parts.keys():
                del tongue.riders[cube]
                self._table.play("gulp", 0.6)
            for cube, part in parts.items():
                if cube not in starts:
                    tongue.riders[cube] = self._snatch(cube, display)
                    starts[cube] = tongue.riders[cube].at
                rider = tongue.riders[cube]
                rider.at = tongue.ride(starts[cube], part)
                rider.scale = mix(1, 1.45 * table.monster.cake_scale, part**3)
            if licking and starts and not parts:
                licking = False
                table.scripts.start(tongue.roll_up())

        yield from self._suspense.play(frames, feed)
        tongue.reach = 0
        # A jolt of the clock can carry a cake past its whole ride.
        swallowed = table.monster.frame.cubes.keys()
        table.board.take(swallowed & table.board.cakes.keys())
        table.scoop.spilt = {c: s for c, s in table.scoop.spilt.items() if c not in swallowed}

    def digest(self) -> Script:
        monster = self._table.monster
        if monster.mood >= 3:
            self._table.play("rumble")
        else:
            monster.expression = "happy"
            yield from wait(0.9)
            if monster.expression == "happy":
                monster.expression = None

    def burp(self) -> Script:
        monster = self._table.monster
        monster.expression = "hot"
        yield from wait(0.2)
        self._table.play("burp-fire")
        yield from glide(monster, 0.2, overshoot, fire=1.5)
        for size in (1.2, 1.6, 1.3, 0):
            yield from glide(monster, 0.15, fire=size)
        smoke = offset(monster.point(MOUTH), 40 * monster.facing, -110)
        self._table.particles.burst("common/puff", smoke, 5, speed=90, gravity=-260, scale=0.8)
        monster.expression = None

    def step_aside(self) -> None:
        """His visit is over. He stays where he hides nothing, and otherwise waddles back."""
        table = self._table
        table.rolled = table.crowd.threatened = None
        table.crowd.looks_at = table.monster.looks_at = layout.HUB
        table.scripts.start(table.monster.walk_to(resting_place(table.visited), self._stomp))

    def _put_die_back(self) -> Script:
        if not self._table.tray.moving:
            yield from self._table.die.hop_to(layout.DIE, 0.35, DIE_SIZE)

    def _lower(self, goal: Point) -> Script:
        """The cakes slosh back to where the physics has them, as he comes down."""
        monster = self._table.monster
        start, sloshed = monster.feet, monster.belly
        monster.show(monster.frame)
        settled = monster.belly

        def step(part: float) -> None:
            monster.feet = between(start, goal, part)
            monster.face_tower()
            monster.belly = {
                cube: (
                    *between(sloshed[cube][:2], pose[:2], part),
                    mix(sloshed[cube][2], pose[2], part),
                )
                for cube, pose in settled.items()
            }

        seconds = 0.16 + math.dist(start, goal) / 1500
        yield from together(tween(seconds, step), glide(monster, seconds, ease_in, lift=0, sway=0))
        monster.carried, monster.expression = False, None
        self._stomp()

    def _stomp(self) -> None:
        self._table.play("step", 0.8)
        feet = self._table.monster.feet
        self._table.particles.burst(
            "common/puff", feet, 2, speed=130, gravity=-60, scale=0.4, life=0.35
        )

    def _snatch(self, cube: int, display: int) -> Sprite:
        table = self._table
        if cube in table.scoop.spilt:
            return table.scoop.spilt.pop(cube)
        if any(table.crowd.has(display)):
            table.crowd.feel(display, "wince", 2.2)
            self._react("worried")
        return table.board.take([cube])[0]
