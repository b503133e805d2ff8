"""The two robbers: puppets who tiptoe, lean, fall and quarrel."""

import math
from dataclasses import dataclass
from typing import Literal

from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Area, Point, offset
from game.stage.motion import blinking, shake

Mood = Literal["sly", "glee", "scared", "asleep", "cross", "dizzy"]
Build = Literal["lanky", "stout"]

_HEADS: dict[Build, Point] = {"lanky": (22, -238), "stout": (10, -196)}
APART = 132


@dataclass(eq=False)
class RobberFigure:
    build: Build
    at: Point
    scale: float = 1
    mood: Mood = "sly"
    facing: int = 1
    """1 for right, -1 for left."""
    stride: float = 0
    """Steps taken; his feet are together at every whole number."""
    lean: float = 0
    """Degrees forward, about his feet."""
    height: float = 0
    """In stage pixels. Below 0, he is down a hole."""
    has_mask: bool = False

    @property
    def head(self) -> Point:
        return self._on_stage(_HEADS[self.build], self.lean)

    @property
    def loot_at(self) -> Point:
        return self._on_stage((-114, -230), 0)

    def draw(self, canvas: Canvas, seconds: float) -> None:
        if self.height < 0:
            reach = 400 * self.scale
            with canvas.clipped(Area(self.at[0] - reach, self.at[1] - reach, 2 * reach, reach)):
                self._draw_parts(canvas, seconds)
        else:
            canvas.picture("common/shadow", self.at, self.scale)
            self._draw_parts(canvas, seconds)

    def _draw_parts(self, canvas: Canvas, seconds: float) -> None:
        if self.has_mask:
            canvas.picture("mummy/mask", self.loot_at, 0.9 * self.scale, 15 * self.facing)
        swing = shake(self.stride * math.pi)
        # A tiptoe: he rears back as the knee comes up, and dives forward onto it.
        lean = self.lean - 9 * shake(self.stride * math.tau)
        x, rise = 7 * shake(seconds * 40) * (self.mood == "scared"), -34 * abs(swing)
        for foot in (-1, 1):
            lift = 50 * max(0, foot * swing)
            at = x + 22 * foot + 0.8 * lift - 6, 0.6 * rise - lift
            self._part(canvas, "boot", at, self.lean, 38 * abs(swing))
        self._part(canvas, f"{self.build}-body", (x, rise), lean)
        head, nod = offset(_HEADS[self.build], x, 1.3 * rise), 22 * (self.mood == "asleep")
        self._part(canvas, f"{self.build}-head", head, lean, nod)
        self._part(canvas, self._face(seconds), head, lean, nod)

    def _face(self, seconds: float) -> str:
        blinks = self.mood == "sly" and blinking(seconds, 0.5 + (self.build == "stout"))
        return "face-blink" if blinks or self.mood == "asleep" else f"face-{self.mood}"

    def _on_stage(self, point: Point, lean: float) -> Point:
        cos, sin = math.cos(math.radians(lean)), math.sin(math.radians(lean))
        x, y = point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos
        return offset(self.at, x * self.scale * self.facing, y * self.scale - self.height)

    def _part(self, canvas: Canvas, name: str, at: Point, lean: float, dip: float = 0) -> None:
        place, angle = self._on_stage(at, lean), -(lean + dip) * self.facing
        canvas.picture(f"mummy/{name}", place, self.scale, angle, mirror=self.facing < 0)


def draw_pair(
    canvas: Canvas,
    at: Point,
    scale: float,
    seconds: float,
    mood: Mood = "sly",
    facing: int = 1,
    stride: float = 0,
    has_mask: bool = False,
) -> None:
    """Both, one behind the other, for pictures."""
    ahead = APART / 2 * scale * facing
    lanky = RobberFigure("lanky", offset(at, ahead, 0), scale, mood, facing, stride)
    stout = RobberFigure("stout", offset(at, -ahead, 0), scale, mood, facing, stride + 1)
    stout.has_mask = has_mask
    lanky.draw(canvas, seconds)
    stout.draw(canvas, seconds)
