"""The 1920×1080 stage that scenes lay out on, and where it lies in the window."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

WIDTH, HEIGHT = 1920, 1080
CENTRE = (WIDTH / 2, HEIGHT / 2)

Point = tuple[float, float]


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float | None = None) -> "Area":
        height = width if height is None else height
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def grown(self, by: float) -> "Area":
        return Area(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, right: float, down: float) -> "Area":
        return Area(self.x + right, self.y + down, self.width, self.height)


def mix(start: float, end: float, part: float) -> float:
    return start + (end - start) * part


def between(start: Point, end: Point, part: float) -> Point:
    return mix(start[0], end[0], part), mix(start[1], end[1], part)


def offset(point: Point, right: float, down: float) -> Point:
    return point[0] + right, point[1] + down


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """Angles run anticlockwise from the right, as pictures turn."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] - radius * math.sin(angle)


def row(middle: float, count: int, pitch: float) -> list[float]:
    """Evenly spaced positions, centred on `middle`."""
    return [middle + (n - (count - 1) / 2) * pitch for n in range(count)]


@dataclass(frozen=True)
class Viewport:
    """The stage as large as fits, centred in a window of `size` pixels."""

    size: tuple[int, int]
    scale: float = field(init=False)
    origin: tuple[int, int] = field(init=False)

    def __post_init__(self) -> None:
        width, height = self.size
        scale = min(width / WIDTH, height / HEIGHT)
        origin = round((width - WIDTH * scale) / 2), round((height - HEIGHT * scale) / 2)
        object.__setattr__(self, "scale", scale)
        object.__setattr__(self, "origin", origin)

    def to_window(self, point: Point) -> tuple[int, int]:
        left, top = self.origin
        return left + round(point[0] * self.scale), top + round(point[1] * self.scale)

    def to_stage(self, pixel: Point) -> Point:
        left, top = self.origin
        return (pixel[0] - left) / self.scale, (pixel[1] - top) / self.scale
