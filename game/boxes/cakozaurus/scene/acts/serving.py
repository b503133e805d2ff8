"""Customers come, are served and leave with a box."""

from collections.abc import Callable

from game.boxes.cakozaurus import events as did
from game.boxes.cakozaurus.components import Order
from game.boxes.cakozaurus.pictures import art
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.pieces import tally
from game.boxes.cakozaurus.scene.pieces.customer import AT_CHEST, Customer
from game.boxes.cakozaurus.scene.pieces.scoop import BAG_MOUTH
from game.boxes.cakozaurus.scene.pieces.table import Table
from game.pieces.turns.animals import Mood
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import Point, between, mix, offset
from game.stage.motion import (
    Script,
    hurried,
    staggered,
    together,
    tween,
)

BOX_SCALE, BOX_GRIP = 0.72, 50


class Serving:
    def __init__(self, table: Table, react: Callable[[Mood], object]) -> None:
        self._table, self._react = table, react

    def welcome(self, display: int, order: Order) -> Script:
        table = self._table
        return table.crowd.arrive(display, order, lambda: table.sound("common/card-flip", 0.7))

    def serve(self, event: did.OrderCompleted) -> Script:
        table = self._table
        customer = table.crowd.step_up(event.display)
        table.sound("common/pop", 1)
        yield from self._swap_ticket_for_box(customer)
        cakes = table.board.take(event.cubes)
        table.flying += cakes
        flights = (self._pack(cake, offset(customer.hands, 0, -10)) for cake in cakes)
        yield from staggered(flights, 0.08)
        customer.holds = art("gift")
        self._table.play("order")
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
            yield from together(scored, hurried(self.welcome(event.display, event.next_order), 1.2))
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
        yield from cake.fly(box, 0.32, 120, scale=0.6)
        self._table.flying.remove(cake)
        self._table.play("place", 0.5)

    def _see_off(self, customer: Customer) -> Script:
        yield from self._table.crowd.jump(customer, 2)
        yield from self._table.crowd.leave(customer)

    def _score(self, start: Point) -> Script:
        table, awards = self._table, self._table.components.awards
        yield from table.throw(Sprite("common/star", start), tally.COUNTER, 0.6, 120, 0.7)
        table.completed += 1
        if awards.earned(table.completed) != awards.earned(table.completed - 1):
            self._table.play("medal")
            table.particles.burst("common/star", layout.MEDALS.centre, 12, speed=480)
