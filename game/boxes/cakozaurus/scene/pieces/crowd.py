"""The customers: six at the displays, and the order pile as a queue at the door."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random

from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.components import DISPLAYS, Order
from game.boxes.cakozaurus.pictures import art
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.pieces.board import Board
from game.boxes.cakozaurus.scene.pieces.customer import (
    AT_CHEST,
    CAST,
    Customer,
    Mood,
    Served,
    served,
    ticket,
)
from game.boxes.cakozaurus.scene.pieces.jolts import towards
from game.boxes.cakozaurus.scene.pieces.marks import Standing, draw_count
from game.language import _
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import WIDTH, Area, Point, between, mix, offset
from game.stage.input.widget import Widget
from game.stage.motion import Script, bounce, linear, progress, shake, tween

QUEUE_SCALE = 0.62
BACK_SCALE, BACK_GRIP = 0.5, 50
STEPS_A_SECOND = 7

Poke = Callable[[Customer], object]


class Crowd:
    def __init__(self, board: Board, jokers_spent: bool, guests: Sequence[str], seed: int) -> None:
        """`guests` have been earned, and are the first to come."""
        self._board, self.jokers_spent = board, jokers_spent
        self.served: list[str] = []
        """Who has left with a box, as far as is known."""
        self.orders: list[Order | None] = [None] * DISPLAYS
        self.waiting: dict[int, Customer] = {}
        """By display."""
        self.pile = 0
        self.looks_at: Point = layout.HUB
        self.all_feel: Mood | None = None
        self.threatened: int | None = None
        """The display that he is after."""
        self._queue: deque[Customer] = deque()
        self._walking: list[Customer] = []
        self._offstage = deque(dict.fromkeys([*guests, *Random(seed).sample(CAST, len(CAST))]))
        self._time = 0.0

    def recall(self, displays: Sequence[int], orders: Sequence[Order | None]) -> None:
        """Bring back the same animals, after orders were served at these displays in turn."""
        line = self._offstage
        at = [line.popleft() for _display in range(DISPLAYS)]
        for display in displays:
            self.served.append(at[display])
            line.append(at[display])
            at[display] = line.popleft()
        staying = [name for name, order in zip(at, orders, strict=True) if order or not any(orders)]
        line.extendleft(reversed(staying))

    def match_up(self, orders: Sequence[Order | None], pile: int) -> None:
        self.orders, self.pile = list(orders), pile
        for display, order in enumerate(orders):
            if order and display not in self.waiting:
                place = layout.PLACES[display]
                name = self._offstage.popleft()
                self.waiting[display] = Customer(name, place.customer, holds_at=place.holds_at)
        while len(self._queue) < min(pile, len(layout.QUEUE)):
            self._join_queue(layout.QUEUE[len(self._queue)])
        self._show_tickets()

    def has(self, display: int) -> Served:
        order = self.orders[display]
        return served(order, self._board.displays[display], self._board.kinds) if order else ()

    def feel(self, display: int, mood: Mood, seconds: float) -> None:
        if customer := self.waiting.get(display):
            customer.feeling = mood, self._time + seconds

    def jump(self, customer: Customer, hops: int = 1) -> Script:
        customer.feeling = "joy", self._time + 0.3 * hops + 0.5
        for _hop in range(hops):
            yield from tween(0.28, lambda part: setattr(customer, "hop", 30 * bounce(part)), linear)

    def arrive(self, display: int, order: Order, on_turning: Callable[[], object]) -> Script:
        """The first in the queue runs to a display, and turns their card over."""
        if not self._queue:
            self._join_queue(layout.DOOR)
        customer, place = self._queue.popleft(), layout.PLACES[display]
        self.pile -= 1
        if len(self._queue) < min(self.pile, len(layout.QUEUE)):
            self._join_queue(layout.DOOR).alpha = 0
        way, length = layout.way_round(customer.at, place.customer)
        customer.alpha = 1
        self._walking.append(customer)
        yield from self._walk(customer, way, 0.3 + length / 2300, scale=1)
        on_turning()

        def turn_over(part: float) -> None:
            customer.turn = 180 * part - (180 if part >= 0.5 else 0)
            customer.holds_at = between(AT_CHEST, place.holds_at, part)
            customer.holds_scale = mix(BACK_SCALE, 1, part)
            customer.grip = mix(BACK_GRIP, layout.TICKET_SIZE[0] / 2, part)
            if part >= 0.5:
                self.orders[display] = order
                customer.holds = ticket(display, order, self.has(display), self.jokers_spent)

        yield from tween(0.24, turn_over)
        self._walking.remove(customer)
        self.waiting[display] = customer

    def step_up(self, display: int) -> Customer:
        """This customer is being served, and gives up their place."""
        customer, self.orders[display] = self.waiting.pop(display), None
        customer.feeling = "hope", math.inf
        self._walking.append(customer)
        self.served.append(customer.name)
        self._offstage.append(customer.name)
        return customer

    def leave(self, customer: Customer) -> Script:
        customer.feeling, start = ("joy", math.inf), customer.at
        exit = -120 if start[0] < layout.HUB[0] else WIDTH + 120, start[1] + 4

        def way(part: float) -> Point:
            customer.alpha = 1 - progress(part, 0.88, 0.12)
            return between(start, exit, part)

        yield from self._walk(customer, way, 0.5 + abs(exit[0] - start[0]) / 800, scale=1)
        self._walking.remove(customer)

    def update(self, seconds: float) -> None:
        self._time += seconds
        for customer, spot in zip(self._queue, layout.QUEUE, strict=False):
            customer.alpha = min(1, customer.alpha + 4 * seconds)
            self._shuffle(customer, spot, seconds, 6)
        for display, customer in self.waiting.items():
            place = layout.PLACES[display]
            fleeing = display == self.threatened
            self._shuffle(customer, place.refuge if fleeing else place.customer, seconds, 8)
            hands = AT_CHEST if fleeing else place.holds_at
            customer.holds_at = towards(customer.holds_at, hands, seconds, 10)
            in_the_way = self.threatened is not None and place.ducks_for == self.threatened
            customer.ducked = mix(in_the_way, customer.ducked, math.exp(-10 * seconds))
        self._show_tickets()

    def standing(self, poke: Poke, waiting_too: bool) -> Iterator[Standing]:
        for display, customer in self.waiting.items():
            mood = self._mood_at(display)
            yield customer.at[1], partial(self._draw, customer, mood, poke if waiting_too else None)
        for customer in (*self._queue, *self._walking):
            yield customer.at[1], partial(self._draw, customer, "calm", poke)
        if self.pile:
            yield layout.BACK, self._draw_pile

    def _mood_at(self, display: int) -> Mood:
        has = self.has(display)
        if (display == self.threatened and any(has)) or self.waiting[display].ducked > 0.5:
            return "worry"
        return "hope" if None not in has else "calm"

    def _show_tickets(self) -> None:
        for display, customer in self.waiting.items():
            if order := self.orders[display]:
                customer.holds = ticket(display, order, self.has(display), self.jokers_spent)

    def _join_queue(self, at: Point) -> Customer:
        name, card = self._offstage.popleft(), art("ticket-back")
        self._queue.append(
            Customer(name, at, QUEUE_SCALE, holds=card, holds_scale=BACK_SCALE, grip=BACK_GRIP)
        )
        return self._queue[-1]

    def _walk(
        self, customer: Customer, way: Callable[[float], Point], seconds: float, scale: float
    ) -> Script:
        steps, size = max(2, round(seconds * STEPS_A_SECOND)), customer.scale

        def step(part: float) -> None:
            customer.at, customer.scale = way(part), mix(size, scale, part)
            customer.stride = shake(math.pi * steps * part) if part < 1 else 0
            customer.hop = 16 * abs(customer.stride)

        return tween(seconds, step, linear)

    def _shuffle(self, customer: Customer, spot: Point, seconds: float, rate: float) -> None:
        left = math.dist(customer.at, spot)
        customer.at = towards(customer.at, spot, seconds, rate)
        customer.stride = min(1, left / 20) * shake(math.pi * STEPS_A_SECOND * self._time)

    def _draw(self, customer: Customer, usual: Mood, poke: Poke | None, canvas: Canvas) -> None:
        mood = self.all_feel or customer.mood(self._time, usual)
        customer.draw(canvas, self._time, mood, self.looks_at)
        if poke is None:
            return
        area = Area.around(customer.head, max(72, 112 * customer.scale))
        tickle = partial(poke, customer)
        canvas.offer(
            Widget(f"customer-{customer.name}", _(words.CUSTOMER), area, tickle, scenery=True)
        )

    def _draw_pile(self, canvas: Canvas) -> None:
        at = offset(layout.DOOR, -8, -50)
        canvas.picture(art("ticket-back"), at, 0.42, 6)
        draw_count(canvas, self.pile, offset(at, -22, 28), 42)
