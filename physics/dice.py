"""Dice in a hand and in a tray, seen from above. Which face comes up is no business of theirs.

Units are those of the caller's picture, and seconds. A die is a disc to pymunk, which never wedges
in a corner; its hops are worked out beside the space.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pymunk
from pymunk import Vec2d

Point = tuple[float, float]

FRAME_RATE = 60
STEPS_PER_FRAME = 4
STEP = 1 / (FRAME_RATE * STEPS_PER_FRAME)
LONGEST_THROW = 3 * FRAME_RATE

# In dice and seconds, so that dice of any size move alike.
RADIUS = 0.66
WALL = 2
SLOWEST, FASTEST = 12, 22
HELD_HEIGHT, TOSS, GRAVITY = 0.45, 5.5, 46
GRIP, GRIP_DAMPING = 620, 26
FRICTION, DRAG = 7, 1.7
REBOUND = 0.52
HOMING = 16

_IN_THE_TRAY = pymunk.ShapeFilter(categories=1)
_ABOVE_THE_RIM = pymunk.ShapeFilter(categories=1, mask=1)
_RIM = pymunk.ShapeFilter(categories=2)


class Spot(NamedTuple):
    at: Point
    height: float


class Frame(NamedTuple):
    dice: tuple[Spot, ...]
    click: float
    """The hardest knock of one die on another, from 0 to 1."""
    thud: float
    """The same for the tray's floor and rim."""


@dataclass
class _Die:
    body: pymunk.Body
    shape: pymunk.Circle
    height: float = 0
    rising: float = 0


class Handful:
    """Dice from being picked up until they lie still inside `rim`, a convex polygon."""

    def __init__(self, rim: Sequence[Point], places: Sequence[Point], size: float) -> None:
        self._size = size
        self._space = pymunk.Space()
        self._floor = pymunk.Poly(pymunk.Body(body_type=pymunk.Body.STATIC), rim)
        self._floor.cache_bb()
        self._middle = self._floor.center_of_gravity
        self._dice = [self._add_die(at) for at in places]
        self._click = self._thud = 0.0
        corners = self._floor.get_vertices()
        for start, end in pairwise([*corners, corners[0]]):
            # Thick, and outside the rim, so that no die can jump through it in one step.
            out = (start - end).perpendicular_normal() * WALL * size
            wall = pymunk.Segment(self._space.static_body, start + out, end + out, WALL * size)
            wall.elasticity, wall.filter = 0.9, _RIM
            self._space.add(wall)
        self._space.on_collision(begin=self._hear)

    def follow(self, hand: Point) -> Frame:
        """One frame in a hand, which may be anywhere."""
        for _ in range(STEPS_PER_FRAME):
            for die in self._dice:
                pull = GRIP * (hand - die.body.position) - GRIP_DAMPING * die.body.velocity
                die.body.velocity += pull * STEP
                die.height += (HELD_HEIGHT * self._size - die.height) * 20 * STEP
            self._space.step(STEP)
        return self._frame()

    def throw(self, towards: Point, random: Random) -> list[Frame]:
        """All frames until rest. The dice keep their speed, and gain some `towards` a point."""
        for die in self._dice:
            velocity = die.body.velocity + 8 * (towards - die.body.position)
            speed = min(max(velocity.length, SLOWEST * self._size), FASTEST * self._size)
            heading = velocity.angle + random.uniform(-0.45, 0.45)
            die.body.velocity = Vec2d.from_polar(speed * random.uniform(0.85, 1.1), heading)
            die.rising = TOSS * self._size * random.uniform(0.7, 1.2)
        frames: list[Frame] = []
        while len(frames) < LONGEST_THROW and not self._at_rest():
            for _ in range(STEPS_PER_FRAME):
                for die in self._dice:
                    self._fall(die) if die.shape.filter == _IN_THE_TRAY else self._come_home(die)
                self._space.step(STEP)
            frames.append(self._frame())
        return frames

    def _add_die(self, at: Point) -> _Die:
        body = pymunk.Body(1, math.inf)
        body.position = at
        shape = pymunk.Circle(body, RADIUS * self._size)
        shape.elasticity, shape.filter = 0.85, _ABOVE_THE_RIM
        self._space.add(body, shape)
        return _Die(body, shape)

    def _come_home(self, die: _Die) -> None:
        """A die let go outside the tray curves into it through the air, so no throw can miss."""
        if self._floor.point_query(die.body.position).distance < -die.shape.radius:
            die.shape.filter = _IN_THE_TRAY
            return
        way = self._middle - die.body.position
        wanted = way.normalized() * max(die.body.velocity.length, 4 * way.length)
        wanted = wanted.normalized() * max(wanted.length, SLOWEST * self._size)
        die.body.velocity += (wanted - die.body.velocity) * HOMING * STEP
        die.height += (self._size - die.height) * 8 * STEP

    def _fall(self, die: _Die) -> None:
        size, speed = self._size, die.body.velocity.length
        if die.height or die.rising:
            die.rising -= GRAVITY * size * STEP
            die.height += die.rising * STEP
            if die.height <= 0:
                self._thud = max(self._thud, -die.rising / (10 * size))
                die.height, die.rising = 0, -REBOUND * die.rising * (die.rising < -2 * size)
                die.body.velocity *= 0.85
        else:
            slower = max(0, speed - (FRICTION * size + DRAG * speed) * STEP)
            die.body.velocity = die.body.velocity.normalized() * slower

    def _at_rest(self) -> bool:
        return not any(d.height or d.rising or d.body.velocity.length for d in self._dice)

    def _hear(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        one, other = arbiter.bodies
        closing = abs((one.velocity - other.velocity).dot(arbiter.normal))
        strength = closing / (SLOWEST * self._size)
        if self._space.static_body in arbiter.bodies:
            self._thud = max(self._thud, strength)
        else:
            self._click = max(self._click, strength)

    def _frame(self) -> Frame:
        spots = tuple(Spot((d.body.position.x, d.body.position.y), d.height) for d in self._dice)
        frame = Frame(spots, min(1, self._click), min(1, self._thud))
        self._click = self._thud = 0
        return frame
