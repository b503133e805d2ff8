"""The two robbers, who go everywhere together."""

import math
from dataclasses import dataclass
from typing import Literal

from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Point, offset
from game.stage.motion import blinking, shake

Mood = Literal["sly", "glee", "scared", "asleep"]

_PAIR: tuple[tuple[str, float, Point], ...] = (
    ("lanky", 66, (22, -238)),
    ("stout", -66, (10, -196)),
)
"""Each one's name, place in the line, and head."""


@dataclass(eq=False)
class Robbers:
    at: Point
    scale: float = 1
    mood: Mood = "sly"
    facing: int = 1
    """1 for right, -1 for left."""
    stride: float = 0
    """Steps taken; their feet are together at every whole number."""
    has_mask: bool = False

    @property
    def loot_at(self) -> Point:
        return self._on_stage((-180, -230))

    def draw(self, canvas: Canvas, seconds: float) -> None:
        canvas.picture("common/shadow", self.at, 1.7 * self.scale)
        if self.has_mask:
            canvas.picture("mummy/mask", self.loot_at, 0.9 * self.scale, 15 * self.facing)
        swing = shake(self.stride * math.pi)
        tremble = 7 * shake(seconds * 40) if self.mood == "scared" else 0
        for number, (name, place, head) in enumerate(_PAIR):
            x, rise = place + tremble * (-1) ** number, -30 * abs(swing)
            for foot in (-1, 1):
                lift = 44 * max(0, foot * swing * (-1) ** number)
                self._part(canvas, "boot", (x + 22 * foot + lift / 2 - 6, -lift))
            self._part(canvas, f"{name}-body", (x, rise))
            self._part(canvas, f"{name}-head", offset(head, x, 1.3 * rise))
            self._part(canvas, self._face(seconds + number), offset(head, x, 1.3 * rise))

    def _face(self, seconds: float) -> str:
        shut = self.mood == "asleep" or (self.mood == "sly" and blinking(seconds, 0.5))
        return "face-blink" if shut else f"face-{self.mood}"

    def _on_stage(self, point: Point) -> Point:
        return offset(self.at, point[0] * self.scale * self.facing, point[1] * self.scale)

    def _part(self, canvas: Canvas, name: str, at: Point) -> None:
        canvas.picture(f"mummy/{name}", self._on_stage(at), self.scale, mirror=self.facing < 0)
