"""A veil is made of strips: they are quick to make, and alpha in the pixels blits twice as fast."""

import math

import pygame
from pygame import Surface

from game.stage.blits import Blit
from game.stage.stamps import Stamp
from game.stage.studio import Studio

STRIPS = 18
HEM = 4
"""Over this many strips, a veil that is partly lowered thins out to nothing."""


def strips(studio: Studio, colour: str, opacity: int, lowered: float = 1) -> list[Blit]:
    """From the top of the window; `lowered` goes from 0 to 1."""
    width, height = studio.viewport.size
    size = width, math.ceil(height / STRIPS)
    end, found = round(lowered * (STRIPS + HEM)), []
    for number, y in enumerate(range(0, height, size[1])[:end]):
        depth = min(HEM + 1, end - number)
        key = "veil", colour, opacity, depth
        strip = studio.stamps.get(key, _strip, size, colour, opacity, depth).surface
        found.append((strip, 0, y, *size, 0, 0, 255))
    return found


def _strip(size: tuple[int, int], colour: str, opacity: int, depth: int) -> Stamp:
    """`depth` counts strips from the veil's lower edge to this one's top."""
    (width, tall), strip, tint = size, Surface(size, pygame.SRCALPHA), pygame.Color(colour)[:3]
    for y in range(tall):
        part = pygame.math.smoothstep(0, 1, (depth - y / tall) / HEM)
        strip.fill((*tint, round(opacity * part)), (0, y, width, 1))
    return Stamp(strip, (0, 0))
