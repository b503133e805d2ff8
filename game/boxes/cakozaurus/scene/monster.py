"""Cakozaurus himself, drawn on the body that the physics moves."""

import math
from collections.abc import Sequence
from typing import Literal

from pygame import Vector2

from game.boxes.cakozaurus.components import Cake
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.props import CAKE_SIZE, art, cake_picture
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Point, offset, polar
from game.stage.motion import blinking, flicker
from physics import monster as physics
from physics.monster import MonsterFrame

CUBE_SCALE = physics.CUBE * physics.PIXELS_PER_MM / CAKE_SIZE
MOODS_FROM = (0.2, 0.42, 0.62, 0.8)
"""The dangers at which he grows content, stuffed, queasy and panicked."""
FLOORED = 80
GOING = 9
"""The lean from which he will not come back."""
EYES = (68, -558)
MOUTH = physics.MOUTH[0] * physics.PIXELS_PER_MM, -physics.MOUTH[1] * physics.PIXELS_PER_MM

Expression = Literal["hot", "happy"]


class Monster:
    def __init__(self, kinds: Sequence[Cake], frame: MonsterFrame) -> None:
        self._kinds, self.frame = kinds, frame
        self.expression: Expression | None = None
        """Shown in place of his mood."""
        self.looks_at: Point = layout.HUB
        self.lift = self.sway = self.fire = 0.0

    @property
    def mood(self) -> int:
        return sum(self.frame.danger >= danger for danger in MOODS_FROM)

    @property
    def lean(self) -> float:
        return _lean(self.frame)

    def point(self, on_drawing: Point) -> Point:
        arm = Vector2(on_drawing).rotate(-self.lean)
        return offset(self._place(self.frame.body)[0], arm.x, arm.y)

    def draw(self, canvas: Canvas, seconds: float) -> None:
        lean = self.lean

        def part(name: str, shift: Point = (0, 0)) -> None:
            canvas.picture(art(f"monster-{name}"), offset(origin, *shift), angle=lean)

        origin, belly = self.point((0, 0)), self.point((-20, -170))
        canvas.picture("common/shadow", (belly[0] + 30, layout.MONSTER[1] + 4), 2, squash=(1, 0.6))
        if self.fire:
            canvas.picture(art("fire"), self.point(MOUTH), round(self.fire, 1), 24 + round(lean))
        part("body")
        for cube, pose in self.frame.cubes.items():
            at, angle = self._place(pose)
            canvas.picture(cake_picture(self._kinds[cube]), at, CUBE_SCALE, angle)
        for name in ("glass", "glint", "lip", self._arm(seconds), "eyes"):
            part(name)
        gaze = Vector2(self.looks_at) - self.point(EYES)
        gaze = gaze.normalize() * 7 if gaze else gaze
        part("pupils", (gaze.x, gaze.y))
        face = self._face
        part(f"mood-{face}")
        if face in (0, 1, 2) and blinking(seconds):
            part("blink")
        self._draw_distress(canvas, seconds)

    @property
    def _face(self) -> str | int:
        return "dizzy" if self.frame.fallen else self.expression or self.mood

    def _place(self, pose: tuple[float, float, float]) -> tuple[Point, float]:
        origin = offset(layout.MONSTER, self.sway, -self.lift)
        return layout.place(pose, origin, physics.PIXELS_PER_MM)

    def _arm(self, seconds: float) -> str:
        if self.lean > GOING or self.lift or self.expression == "hot":
            return "arm-flail" if self.frame.fallen or flicker(seconds) % 2 == 0 else "arm-rest"
        rubbing = self.expression == "happy" or (self.mood >= 2 and seconds % 3 < 1.2)
        return "arm-tummy" if rubbing and flicker(seconds / 1.5) % 2 else "arm-rest"

    def _draw_distress(self, canvas: Canvas, seconds: float) -> None:
        if self.lean > FLOORED:
            for star in range(3):
                x, y = polar((0, 0), 90, 120 * star + 200 * seconds)
                canvas.picture(art("dizzy-star"), offset(self.point(EYES), x, y / 3 - 120))
        elif self.mood >= 3 and not self.frame.fallen:
            for drop in range(self.mood - 2):
                fall = int((seconds / 2.4 + drop / 2) % 1 * 24) / 12
                at = self.point((158 - 20 * drop + 12 * fall, -570 + 50 * drop + 60 * fall))
                canvas.picture(art("sweat"), at, alpha=2 - 2 * fall)


def _lean(frame: MonsterFrame) -> float:
    """In degrees. Turning him is dear, so it moves in steps: two pixels at his head, or six."""
    degrees = math.degrees(frame.body[2])
    steps = 2 if degrees > GOING else 5
    return round(degrees * steps) / steps
