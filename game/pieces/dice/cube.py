"""The picture of a die, however it lies."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pygame
from pygame import Color, Surface, Vector3
from pymunk.autogeometry import to_convex_hull

from game.pieces.dice.rotation import Rotation
from game.stage.drawing.palette import INK, WHITE
from game.stage.geometry import Point


class Face(NamedTuple):
    pips: int
    colour: str
    emblem: tuple[Point, ...] = ()
    """A polygon within ±0.8, drawn in white, so that a face with no pips need not be bare."""


UPWARDS = (
    Rotation(),
    Rotation.about((0, 1, 0), -math.pi / 2),
    Rotation.about((1, 0, 0), math.pi / 2),
    Rotation.about((1, 0, 0), -math.pi / 2),
    Rotation.about((0, 1, 0), math.pi / 2),
    Rotation.about((1, 0, 0), math.pi),
)
"""What brings each face to the top."""
_SLANT = Rotation.about((1, 0, 0), 0.3).then(Rotation.about((0, 1, 0), -0.16))
"""The table is seen from a little in front."""
_AXES = ((0, 0, 1), (1, 0, 0), (0, 1, 0))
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
_FINE = 2


def render(faces: Sequence[Face], size: float, lying: Rotation, scale: float) -> Surface:
    """Centred; `scale` is the window's pixels to a stage pixel."""
    half = size / 2 * scale * _FINE
    side = 2 * _FINE * math.ceil(half * 1.75 / _FINE)
    surface = Surface((side, side), pygame.SRCALPHA)
    surface.fill((*Color(INK)[:3], 0))
    turns = (up.undone().then(lying).then(_SLANT) for up in UPWARDS)
    frames = [[Vector3(turn.of(axis)) for axis in _AXES] for turn in turns]

    def flat(face: int, points: Iterable[Point]) -> list[Point]:
        (x, y, _), (ux, uy, _), (vx, vy, _) = (axis * half for axis in frames[face])
        x, y = x + side / 2, y + side / 2
        return [(x + ux * a + vx * b, y + uy * a + vy * b) for a, b in points]

    squares = [flat(face, _ROUNDED_SQUARE) for face in range(6)]
    outline = to_convex_hull([point for square in squares for point in square], 0)[:-1]
    _swollen(surface, INK, outline, half * 0.04 + 5.5 * scale * _FINE)
    _swollen(surface, "#fff8ea", outline, half * 0.04)
    for number, (pips, colour, emblem) in enumerate(faces):
        if (facing := frames[number][0].z) > 0.03:
            lit = Color(colour).lerp(INK, 0.3 * (1 - facing)).lerp(WHITE, 0.05)
            pygame.draw.polygon(surface, lit, squares[number])
            if emblem:
                pygame.draw.polygon(surface, WHITE, flat(number, emblem))
            pip = 0.27 if pips == 1 else 0.18
            for a, b in _PIPS[pips]:
                ring = ((0.47 * a + pip * x, 0.47 * b + pip * y) for x, y in _ROUND)
                pygame.draw.polygon(surface, INK, flat(number, ring))
    return pygame.transform.smoothscale(surface, (side // _FINE, side // _FINE))


def _swollen(surface: Surface, colour: str, outline: Sequence[Point], by: float) -> None:
    middle = pygame.Vector2(surface.size) / 2
    points = [point + (point - middle).normalize() * by for point in map(pygame.Vector2, outline)]
    pygame.draw.polygon(surface, colour, points)
