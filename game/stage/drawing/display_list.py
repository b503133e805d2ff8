"""A frame as data: which picture lies where. Everything here is in the window's own pixels."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from pygame import SRCALPHA, Surface

from game.stage.geometry import Point

Size = tuple[int, int]
Clip = tuple[int, int, int, int]

BULGE = 0.16
"""Swung edge-on, a picture's near edge is taller by this share, and its far edge shorter."""

_serials = count()


@dataclass(frozen=True, slots=True, eq=False)
class Image:
    """Pixels that never change."""

    surface: Surface
    pivot: Point
    serial: int = field(default_factory=_serials.__next__)
    """Painters cache by this, so that they keep no picture alive."""

    @classmethod
    def centred(cls, surface: Surface) -> "Image":
        return cls(surface, (surface.width / 2, surface.height / 2))

    @property
    def size(self) -> Size:
        return self.surface.size

    @property
    def opaque(self) -> bool:
        return not self.surface.get_masks()[3]


@dataclass(frozen=True, slots=True, eq=False)
class Group:
    """Items that move and fade as one picture. Their places count from its top left corner."""

    items: "Sequence[Item]"
    size: Size
    pivot: Point
    opaque: bool = False
    serial: int = field(default_factory=_serials.__next__)


class Tint(NamedTuple):
    """One colour over all that lies below."""

    colour: str


class Item(NamedTuple):
    """A picture is scaled, swung and then rotated about its pivot, which lies at x, y."""

    picture: Image | Group | Tint
    x: float = 0
    y: float = 0
    across: float = 1
    """Below zero, it is mirrored."""
    down: float = 1
    angle: float = 0
    """Degrees anticlockwise."""
    turn: float = 0
    """Degrees about its upright axis, within ±90."""
    alpha: float = 1
    clip: Clip | None = None


DisplayList = Sequence[Item]
"""From the back to the front."""


def blittable(loaded: Surface, opaque: bool = False) -> Surface:
    """In the pixel format that both painters want. `convert_alpha` needs a window's surface."""
    surface = loaded.convert(Surface((1, 1), 0 if opaque else SRCALPHA, 32))
    surface.set_alpha(None if opaque else 255)
    return surface
