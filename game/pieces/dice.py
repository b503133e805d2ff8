"""Dice that tumble in three dimensions and come to rest on the face that chance gave."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import Color, Surface, Vector3

from game.pieces.effects import cosmetic
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import INK, WHITE
from game.stage.geometry import Point, between, offset
from game.stage.motion import Script, bounce, comfort, ease_out, linear, tween
from game.stage.stamps import Stamp


class Face(NamedTuple):
    pips: int
    colour: str
    emblem: tuple[Point, ...] = ()
    """A polygon within ±0.8, drawn in white, so that a face with no pips need not be bare."""


_X, _Y, _Z = Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)
_SIDES = ((_Z, _X), (_X, _Y), (_Y, _Z), (-_Y, _Z), (-_X, _Y), (-_Z, _X))
"""Each face's outward normal and a direction along it. The viewer looks down the z axis."""
_PIPS = (
    (),
    ((0, 0),),
    ((-1, -1), (1, 1)),
    ((-1, -1), (0, 0), (1, 1)),
    ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
)
_ROUND = [(math.cos(math.tau * n / 16), math.sin(math.tau * n / 16)) for n in range(16)]
_ROUNDED_SQUARE = [
    (0.56 * x + 0.3 * math.cos(angle), 0.56 * y + 0.3 * math.sin(angle))
    for quarter, (x, y) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1)))
    for angle in (math.pi / 2 * (quarter + step / 4) for step in range(5))
]
_BOUNCES = ((0.42, 1.0), (0.27, 0.4), (0.17, 0.13), (0.14, 0.0))
"""Each hop's share of the time, and its height."""
_FINE = 2


@dataclass(eq=False)
class Die:
    faces: Sequence[Face]
    """Six of them."""
    at: Point
    size: float = 96
    showing: int = 0
    """An index into `faces`."""
    height: float = 0
    _heading: float = 8
    _tumble: float = 0
    _axis: tuple[float, float, float] = (1, 1, 0)

    def roll(self, face: int, to: Point, on_bounce: Callable[[float], object]) -> Script:
        """Tumble to `to` and rest with `faces[face]` up; `on_bounce` gets each hit's strength."""
        start, self.showing = self.at, face
        self._heading = cosmetic.uniform(-14, 14)
        self._axis = cosmetic.uniform(0.5, 1), cosmetic.uniform(-1, 1), cosmetic.uniform(-0.5, 0.5)
        turns, gone = 0 if comfort.reduced_motion else cosmetic.uniform(800, 1000), 0.0
        for share, height in _BOUNCES:

            def step(part: float, gone: float = gone, hop: Point = (share, height)) -> None:
                whole = gone + part * hop[0]
                self.at = between(start, to, ease_out(whole))
                self.height = 1.7 * self.size * hop[1] * bounce(part)
                self._tumble = turns * max(0, 1 - whole) ** 1.8

            yield from tween(1.1 * share, step, linear)
            gone += share
            if height:
                on_bounce(math.sqrt(height))

    def draw(self, canvas: Canvas) -> None:
        shadow = self.size / 130 * max(0.5, 1 - self.height / self.size / 4)
        canvas.picture("common/shadow", offset(self.at, 0, self.size * 0.55), round(shadow, 2))
        pose = self.showing, round(self._heading), round(self._tumble), self._axis
        key = "die", tuple(self.faces), round(self.size), pose
        canvas.custom(key, self._render, offset(self.at, 0, -self.height))

    def _turned(self, point: Vector3) -> Vector3:
        normal, along = _SIDES[self.showing]
        up = Vector3(point.dot(along), point.dot(normal.cross(along)), point.dot(normal))
        tumbled = up.rotate_z(round(self._heading)).rotate(round(self._tumble), self._axis)
        return tumbled.rotate_x(17).rotate_y(-9)

    def _render(self, scale: float) -> Stamp:
        half = self.size / 2 * scale * _FINE
        side = 2 * _FINE * math.ceil(half * 1.75 / _FINE)
        surface = Surface((side, side), pygame.SRCALPHA)
        surface.fill((*Color(INK)[:3], 0))
        frames = [
            (self._turned(normal), self._turned(along), self._turned(normal.cross(along)))
            for normal, along in _SIDES
        ]

        def flat(face: int, points: Iterable[Point]) -> list[Point]:
            normal, u, v = frames[face]
            spatial = (normal + u * a + v * b for a, b in points)
            return [(side / 2 + half * point.x, side / 2 + half * point.y) for point in spatial]

        outline = _hull([point for face in range(6) for point in flat(face, _ROUNDED_SQUARE)])
        _swollen(surface, INK, outline, half * 0.04 + 6.5 * scale * _FINE)
        _swollen(surface, "#fff8ea", outline, half * 0.04)
        for number, (pips, colour, emblem) in enumerate(self.faces):
            if (facing := frames[number][0].z) > 0.03:
                lit = Color(colour).lerp(INK, 0.3 * (1 - facing)).lerp(WHITE, 0.05)
                pygame.draw.polygon(surface, lit, flat(number, _ROUNDED_SQUARE))
                if emblem:
                    pygame.draw.polygon(surface, WHITE, flat(number, emblem))
                size = 0.27 if pips == 1 else 0.18
                for a, b in _PIPS[pips]:
                    ring = ((0.47 * a + size * x, 0.47 * b + size * y) for x, y in _ROUND)
                    pygame.draw.polygon(surface, INK, flat(number, ring))
        return Stamp.centred(pygame.transform.smoothscale(surface, (side // _FINE, side // _FINE)))


def _swollen(surface: Surface, colour: str, outline: Sequence[Point], by: float) -> None:
    middle = pygame.Vector2(surface.size) / 2
    points = [point + (point - middle).normalize() * by for point in map(pygame.Vector2, outline)]
    pygame.draw.polygon(surface, colour, points)


def _hull(points: list[Point]) -> list[Point]:
    """The convex hull, by Andrew's monotone chain."""

    def half(ordered: Iterable[Point]) -> list[Point]:
        chain: list[Point] = []
        for x, y in ordered:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append((x, y))
        return chain[:-1]

    points.sort()
    return half(points) + half(reversed(points))
