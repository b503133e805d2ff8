"""Rounded shapes of any size and colour, in the style of the drawn art. Sizes are in pixels."""

import math
from functools import lru_cache

import pygame
from pygame import Color, Surface

from game.stage.drawing.display_list import Image
from game.stage.drawing.palette import INK, WHITE

FINE = 4
"""Corners are drawn this many times too large, then shrunk. With 3, rounding leaves them sheer."""
HUGE = 240
"""Corners wider than this belong to a screen with small pixels, and are drawn half as finely."""
BLUR_PIXELS = 8
"""A halo is blurred at a size where its margin is about this wide, then enlarged."""


def slab(size: tuple[int, int], radius: int, colour: str, line: float, lip: float) -> Image:
    """An outlined plate with a soft shadow, and a shaded lower lip that gives it thickness."""
    radius = min(radius, min(size) // 2)
    margin = math.ceil(line * 4)
    core = _core(size, radius + math.ceil(lip) + margin)
    return _stretched(_slab_corners(core, radius, colour, line, lip, margin), size, margin)


def framed(size: tuple[int, int], radius: int, colour: str, frame: str, scale: float) -> Image:
    """A slab in the colour of the `frame`, with a sheet of `colour` let into it."""
    line, width, lip = 5 * scale, round(19 * scale), round(7 * scale)
    margin = math.ceil(line * 4)
    core = _core(size, radius + lip + margin)
    corners = _slab_corners(core, radius, frame, line, lip, margin).copy()
    inside, inner = (core[0] - 2 * width, core[1] - 2 * width - lip), radius - width
    for sheet in (patch(inside, inner, colour), patch(inside, inner, INK, 3 * scale)):
        corners.blit(sheet.surface, (margin + width, margin + width))
    return _stretched(corners, size, margin)


def patch(size: tuple[int, int], radius: int, colour: str, line: float = 0) -> Image:
    """A plain rounded patch, or with `line` only its outline."""
    radius = min(radius, min(size) // 2)
    core = _core(size, radius + math.ceil(line) + 1)
    large = _clear((core[0] * FINE, core[1] * FINE), colour)
    pygame.draw.rect(large, colour, large.get_rect(), round(line * FINE), radius * FINE)
    return _stretched(pygame.transform.smoothscale(large, core), size, 0)


def glow(size: tuple[int, int], radius: int, colour: str, reach: int) -> Image:
    radius = min(radius, min(size) // 2)
    core = _core(size, radius + reach)
    return _stretched(_halo(core, radius, Color(colour), reach, reach // 2, 0), size, reach)


def _core(size: tuple[int, int], corner: int) -> tuple[int, int]:
    return min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)


def _clear(size: tuple[int, int], colour: str | Color) -> Surface:
    """Transparent, but of the edge's colour, or shrinking would darken the edge."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*Color(colour)[:3], 0))
    return surface


def _halo(
    size: tuple[int, int], radius: int, colour: Color, margin: int, spread: int, drop: int
) -> Surface:
    whole, shrink = (size[0] + 2 * margin, size[1] + 2 * margin), max(1, margin // BLUR_PIXELS)
    surface = _clear((whole[0] // shrink, whole[1] // shrink), colour)
    inset = round((margin - spread) / shrink)
    shape = surface.get_rect().inflate(-2 * inset, -2 * inset).move(0, round(drop / shrink))
    pygame.draw.rect(surface, colour, shape, border_radius=(radius + spread) // shrink)
    for _ in range(2):
        surface = pygame.transform.box_blur(surface, max(1, round(margin / shrink / 4)))
    return pygame.transform.smoothscale(surface, whole)


@lru_cache(maxsize=96)
def _slab_corners(
    size: tuple[int, int], radius: int, colour: str, line: float, lip: float, margin: int
) -> Surface:
    fine = FINE // 2 if min(size) > HUGE else FINE
    half = math.ceil(size[0] / 2), size[1]  # the right half is its mirror image
    large = _clear((half[0] * fine, half[1] * fine), INK)
    whole = pygame.Rect(0, 0, size[0] * fine, size[1] * fine)
    edge, inner = round(line * fine), max(0, round((radius - line) * fine))
    face = whole.inflate(-2 * edge, -2 * edge)
    pygame.draw.rect(large, INK, whole, border_radius=radius * fine)
    pygame.draw.rect(large, Color(colour).lerp(INK, 0.2), face, border_radius=inner)
    face.height -= round(lip * fine)
    pygame.draw.rect(large, Color(colour).lerp(WHITE, 0.55), face, border_radius=inner)
    shine = round(lip * fine * 0.6)
    face.top, face.height = face.top + shine, face.height - shine
    pygame.draw.rect(large, colour, face, border_radius=inner)
    surface = _halo(size, radius, Color(f"{INK}4c"), margin, 0, margin // 3)
    left = pygame.transform.smoothscale(large, half)
    right = pygame.transform.flip(left.subsurface(0, 0, size[0] - half[0], size[1]), True, False)
    surface.blit(left, (margin, margin))
    surface.blit(right, (margin + half[0], margin))
    return surface


def _stretched(corners: Surface, size: tuple[int, int], margin: int) -> Image:
    """Repeat the middle column and row until the shape has the size."""
    width, height = size[0] + 2 * margin, size[1] + 2 * margin
    surface = Surface((width, height), pygame.SRCALPHA)
    for left, across, x, wide in _thirds(corners.width, width):
        for top, down, y, tall in _thirds(corners.height, height):
            part = corners.subsurface(left, top, across, down)
            pygame.transform.scale(part, (wide, tall), surface.subsurface(x, y, wide, tall))
    return Image(surface, (margin, margin))


def _thirds(have: int, want: int) -> list[tuple[int, int, int, int]]:
    first = have // 2
    last = have - first - 1
    parts = (
        (0, first, 0, first),
        (first, 1, first, want - first - last),
        (first + 1, last, want - last, last),
    )
    return [part for part in parts if part[1]]
