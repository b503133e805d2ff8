"""An image at another size, swing or angle. pygame lets other threads run during these."""

import math
from typing import NamedTuple

import pygame
from pygame import Surface

from game.stage.drawing.display_list import BULGE, Image, Size


class Look(NamedTuple):
    """A transform in steps too fine to see, so that what moves slowly meets the cache."""

    size: Size
    mirror: bool
    turn: int
    angle: float

    @classmethod
    def of(cls, size: Size, across: float, down: float, turn: float, angle: float) -> "Look":
        wide, tall = round(size[0] * abs(across)), round(size[1] * down)
        step = 3 if wide + tall < 140 else 1 if wide + tall < 500 else 0.5
        return cls((wide, tall), across < 0, round(turn), round(angle / step) * step % 360)


def transformed(image: Image, look: Look, fine: bool = True) -> Image:
    """Unless `fine`, it is three to five times as quick, and its edges are jagged."""
    if look.turn:
        image = _swung(image, look, fine)
    elif look.mirror or look.size != image.size:
        image = _resized(image, look.size, look.mirror, fine)
    return _rotated(image, look.angle, fine) if look.angle else image


def _resized(image: Image, size: Size, mirror: bool, fine: bool) -> Image:
    surface, (x, y) = image.surface, image.pivot
    x, y = x * size[0] / surface.width, y * size[1] / surface.height
    if surface.size != size:
        surface = (pygame.transform.smoothscale if fine else pygame.transform.scale)(surface, size)
    if mirror:
        surface, x = pygame.transform.flip(surface, True, False), size[0] - x
    return Image(surface, (x, y))


def _rotated(image: Image, degrees: float, fine: bool) -> Image:
    if fine and degrees % 90:
        surface = pygame.transform.rotozoom(image.surface, degrees, 1)
    else:
        surface = pygame.transform.rotate(image.surface, degrees)
    arm = pygame.Vector2(image.pivot) - (image.size[0] / 2, image.size[1] / 2)
    x, y = arm.rotate(-degrees)
    return Image(surface, (surface.width / 2 + x, surface.height / 2 + y))


def _swung(image: Image, look: Look, fine: bool) -> Image:
    """In upright strips, each as tall as its distance makes it."""
    angle, (wide, tall) = math.radians(look.turn), look.size
    width, bulge = max(1, round(wide * math.cos(angle))), BULGE * math.sin(angle)
    flat = _resized(image, (width, tall), look.mirror, fine)
    tallest, step = math.ceil(tall * (1 + abs(bulge))), max(2, width // 32)
    surface = Surface((width, tallest), pygame.SRCALPHA)
    for left in range(0, width, step):
        strip = flat.surface.subsurface(left, 0, min(step, width - left), tall)
        height = round(tall * (1 + bulge * (2 * left / width - 1)))
        strip = pygame.transform.smoothscale(strip, (strip.width, height))
        surface.blit(strip, (left, (tallest - height) // 2))
    return Image(surface, (flat.pivot[0], flat.pivot[1] + (tallest - tall) / 2))
