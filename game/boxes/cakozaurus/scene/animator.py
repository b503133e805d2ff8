"""How each event, and each run of the physics, moves the things in the bakery."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain

from game.boxes.cakozaurus import events as did
from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.components import Order
from game.boxes.cakozaurus.pictures import art
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.pieces import tally
from game.boxes.cakozaurus.scene.pieces.customer import AT_CHEST, Customer
from game.boxes.cakozaurus.scene.pieces.dispenser import ABOVE_FUNNEL, TUMBLING_SCALE, in_bunch
from game.boxes.cakozaurus.scene.pieces.monster import MOUTH
from game.boxes.cakozaurus.scene.pieces.scoop import BAG_MOUTH
from game.boxes.cakozaurus.scene.suspense import Suspense
from game.boxes.cakozaurus.scene.table import DIE_SIZE, Table, resting_place
from game.boxes.cakozaurus.state import Phase, View
from game.language import _
from game.pieces.turns.animals import Mood
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import Point, between, mix, offset
from game.stage.motion import (
    Script,
    after,
    ease_in,
    glide,
    overshoot,
    paced,
    shake,
    staggered,
    together,
    tween,
    wait,
)
from physics.board import HUB, REACH
from physics.dispenser import PourFrame
from physics.monster import MonsterFrame
from physics.scoop import Tipping

BOX_SCALE, BOX_GRIP = 0.72, 50
OVER_FUNNEL = layout.in_tower(Tipping().pose_after(0))


class Animator:
    def __init__(
        self, table: Table, hold_music: Callable[[float], object], react: Callable[[Mood], object]
    ) -> None:
        """`react` is for the players' animals."""
        self._table, self._react = table, react
        self.caption = ""
        """What the prompt says while nobody is being asked."""
        self.suspense = Suspense(table, hold_music, self._announce)

    def animate(self, event: did.Event, then: View) -> Script:
        """`then` is the view after all the events of this step."""
        table = self._table
        self.caption = words.caption(event) or self.caption
        match event:
            case did.OrdersDealt(orders):
                table.knick_knacks.poke("ding")
                table.crowd.match_up([None] * len(orders), len(orders) + then.pile)
                yield from staggered(map(self._welcome, range(len(orders)), orders), 0.22)
            case did.Scooped(cubes, spilt):
                yield from self._scoop(cubes, spilt, by_hand=then.phase is Phase.TIP)
            case did.Tipped(spilt):
                for cube in table.scoop.load.keys() & set(spilt):
                    table.spill(cube)
            case did.CakeMoved(cube, source, target):
                yield from table.board.move(cube, source, target)
                self._sound("place")
            case did.DisplayEmptied(_display, cubes):
                yield from self._gather(cubes)
            case did.OrderCompleted():
                yield from self._serve(event)
            case did.DieRolled(display):
                yield from self._roll(display)
            case did.MonsterArrived(display):
                yield from self._arrive(display)
                if then.phase in (Phase.STARTER, Phase.SCOOP) and table.rolled is None:
                    yield from self._sniff(display, 0.5)
            case did.FoundNothing() if table.visited is not None:
                yield from self._sniff(table.visited, 0.1)
            case did.Swallowed(_cubes, rolls_again) if not table.monster.frame.fallen:
                if rolls_again:
                    yield from self._burp()
                else:
                    table.scripts.start(self._digest())
            case did.GameEnded(ending):
                if ending == "toppled":
                    self._sound("dizzy")
                yield from wait(1.2)

    def step_aside(self) -> None:
        """His visit is over. He stays where he hides nothing, and otherwise waddles back."""
        table = self._table
        table.rolled = table.crowd.threatened = None
        table.crowd.looks_at = table.monster.looks_at = layout.HUB
        table.scripts.start(table.monster.walk_to(resting_place(table.visited), self._stomp))

    def pour(self, frames: Iterator[PourFrame], cubes: Sequence[int]) -> Script:
        table, scoop = self._table, self._table.scoop
        self.caption = _(words.TUMBLING)
        first = next(frames)
        if first.scoop:
            start = layout.in_tower(first.scoop)
            seconds = min(0.4, 0.08 + math.dist(scoop.at, start) / 1500)
            yield from scoop.steady(cubes, start, seconds)
            scoop.load = {}
        under_way, tipping = set(cubes), bool(first.scoop)

        def show(frame: PourFrame) -> None:
            nonlocal tipping
            if frame.scoop:
                scoop.angle = math.degrees(frame.scoop[2])
            elif tipping:
                tipping = False
                table.scripts.start(scoop.put_away())
            table.dispenser.spout = frame.spout
            table.dispenser.show(frame.tower)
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

    def meal(self, frames: Iterator[MonsterFrame], spill: bool) -> Script:
        """The cakes slide up his tongue, each arriving just as the physics has him swallow it."""
        table, tongue = self._table, self._table.tongue
        display, starts, licking = table.visited or 0, {}, True
        self.caption = _(words.MUNCHING)
        self._sound("lick")
        table.scripts.start(
            tongue.unroll(layout.spill_spot(1) if spill else layout.middle_of(display))
        )
        table.monster.looks_at = tongue.goal

        def feed(parts: Mapping[int, float]) -> None:
            nonlocal licking
            for cube in tongue.riders.keys() - parts.keys():
                del tongue.riders[cube]
                self._sound("gulp", 0.6)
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

        yield from self.suspense.play(frames, feed)
        tongue.reach = 0
        # A jolt of the clock can carry a cake past its whole ride.
        swallowed = table.monster.frame.cubes.keys()
        table.board.take(swallowed & table.board.cakes.keys())
        table.scoop.spilt = {c: s for c, s in table.scoop.spilt.items() if c not in swallowed}

    def landing(self, frames: Iterator[MonsterFrame]) -> Script:
        return self.suspense.play(frames)

    def _sound(self, name: str, volume: float = 1) -> None:
        self._table.sound(art(name), volume)

    def _announce(self, caption: str) -> None:
        self.caption = caption
        self._react("cheer" if caption == _(words.RECOVERED) else "surprised")

    def _welcome(self, display: int, order: Order) -> Script:
        table = self._table
        return table.crowd.arrive(display, order, lambda: table.sound("common/card-flip", 0.7))

    def _scoop(self, cubes: Sequence[int], spilt: Sequence[int], by_hand: bool) -> Script:
        table, scoop = self._table, self._table.scoop
        self._sound("scoop")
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

    def _land(self, cube: int) -> None:
        crowd, displays = self._table.crowd, range(len(layout.PLACES))
        lacking = [crowd.has(display).count(None) for display in displays]
        self._table.board.count_in(cube)
        for display in displays:
            if crowd.has(display).count(None) < lacking[display]:
                crowd.feel(display, "hope", 1.4)

    def _gather(self, cubes: Sequence[int]) -> Script:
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

    def _serve(self, event: did.OrderCompleted) -> Script:
        table = self._table
        customer = table.crowd.step_up(event.display)
        table.sound("common/pop", 1)
        yield from self._swap_ticket_for_box(customer)
        cakes = table.board.take(event.cubes)
        table.flying += cakes
        flights = (self._pack(cake, offset(customer.hands, 0, -10)) for cake in cakes)
        yield from staggered(flights, 0.08)
        customer.holds = art("gift")
        self._sound("order")
        self._react("cheer")
        table.particles.burst(
            art("heart"), offset(customer.head, 0, -80), 7, speed=300, gravity=-120
        )
        table.scoop.in_bag += len(cakes)
        table.scoop.stir_bag()
        table.particles.burst("common/sparkle", BAG_MOUTH, len(cakes), speed=160, scale=0.7)
        table.scripts.start(self._see_off(customer))
        scored = self._score(customer.hands)
        if event.next_order:
            table.knick_knacks.poke("ding")
            yield from together(scored, after(0.25, self._welcome(event.display, event.next_order)))
        else:
            yield from scored

    def _swap_ticket_for_box(self, customer: Customer) -> Script:
        start, grip = customer.holds_at, customer.grip

        def step(part: float) -> None:
            customer.turn = 180 * part - (180 if part >= 0.5 else 0)
            customer.holds_at = between(start, offset(AT_CHEST, 0, 6), part)
            customer.grip = mix(grip, BOX_GRIP, part)
            if part >= 0.5:
                customer.holds, customer.holds_scale = art("gift-open"), BOX_SCALE

        return tween(0.22, step)

    def _pack(self, cake: Sprite, box: Point) -> Script:
        yield from cake.fly(box, 0.38, 120, scale=0.6)
        self._table.flying.remove(cake)
        self._sound("place", 0.5)

    def _see_off(self, customer: Customer) -> Script:
        yield from self._table.crowd.jump(customer, 2)
        yield from self._table.crowd.leave(customer)

    def _score(self, start: Point) -> Script:
        table, awards = self._table, self._table.components.awards
        yield from table.throw(Sprite("common/star", start), tally.COUNTER, 0.6, 120, 0.7)
        table.completed += 1
        if awards.earned(table.completed) != awards.earned(table.completed - 1):
            self._sound("medal")
            table.particles.burst("common/star", layout.MEDALS.centre, 12, speed=480)

    def _roll(self, display: int) -> Script:
        table = self._table
        table.rolled = None
        yield from table.tray.roll([table.components.die.faces.index(display + 1)])
        table.rolled = table.crowd.threatened = display
        table.monster.looks_at = layout.middle_of(display)
        table.scripts.start(after(0.45, self._put_die_back()))
        yield from wait(0.15)

    def _put_die_back(self) -> Script:
        if not self._table.tray.moving:
            yield from self._table.die.hop_to(layout.DIE, 0.35, DIE_SIZE)

    def _arrive(self, display: int) -> Script:
        table, monster = self._table, self._table.monster
        table.crowd.threatened, goal = display, layout.PLACES[display].monster
        table.crowd.looks_at = offset(goal, 0, -250)
        if monster.carried:
            yield from self._lower(goal)
        else:
            yield from monster.walk_to(goal, self._stomp)
        table.visited = display

    def _lower(self, goal: Point) -> Script:
        """The cakes slosh back to where the physics has them, as he comes down."""
        monster, start, sloshed = (
            self._table.monster,
            self._table.monster.feet,
            self._table.monster.belly,
        )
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
        self._sound("step", 0.8)
        feet = self._table.monster.feet
        self._table.particles.burst(
            "common/puff", feet, 2, speed=130, gravity=-60, scale=0.4, life=0.35
        )

    def _sniff(self, display: int, seconds: float) -> Script:
        """He licks at a display and gets nothing."""
        table = self._table
        self._sound("lick")
        table.crowd.feel(display, "joy", 1.4)
        yield from table.tongue.unroll(layout.middle_of(display))
        yield from wait(seconds)
        yield from table.tongue.roll_up()

    def _snatch(self, cube: int, display: int) -> Sprite:
        table = self._table
        if cube in table.scoop.spilt:
            return table.scoop.spilt.pop(cube)
        if any(table.crowd.has(display)):
            table.crowd.feel(display, "wince", 2.2)
            self._react("worried")
        return table.board.take([cube])[0]

    def _digest(self) -> Script:
        monster = self._table.monster
        if monster.mood >= 3:
            self._sound("rumble")
        else:
            monster.expression = "happy"
            yield from wait(0.9)
            if monster.expression == "happy":
                monster.expression = None

    def _burp(self) -> Script:
        monster = self._table.monster
        monster.expression = "hot"
        yield from wait(0.2)
        self._sound("burp-fire")
        yield from glide(monster, 0.2, overshoot, fire=1.5)
        for size in (1.2, 1.6, 1.3, 0):
            yield from glide(monster, 0.15, fire=size)
        smoke = offset(monster.point(MOUTH), 40 * monster.facing, -110)
        self._table.particles.burst("common/puff", smoke, 5, speed=90, gravity=-260, scale=0.8)
        monster.expression = None
