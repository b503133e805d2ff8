"""Cakozaurus himself: where he stands, and how he is drawn on the body that the physics moves.

Places on him are given as on his drawing, which faces left.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal

from game.boxes.cakozaurus.components import Cake
from game.boxes.cakozaurus.pictures import art, block, slice_of
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.pieces.marks import IN_THE_AIR, Standing
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import WIDTH, Area, Point, mix, offset, polar
from game.stage.motion import Script, blinking, flicker, linear, progress, shake, smooth, tween
from physics import monster as physics
from physics.cubes import Pose
from physics.monster import PIXELS_PER_MM, MonsterFrame

SLICE_SIZE = 94
MOODS_FROM = (0.2, 0.42, 0.66, 0.86)
"""How full he is when he grows content, stuffed, queasy and panicked."""
FLOORED = 80
EYES, SCRUFF, BELLY = (68, -558), (10, -400), (-40, -190)
MOUTH = physics.MOUTH[0] * PIXELS_PER_MM, -physics.MOUTH[1] * PIXELS_PER_MM
LIPS_WHEN_FALLEN = 640
"""How far ahead of his feet a cake must be to have left him."""
TURNING = 9
"""Half turns a second."""

Expression = Literal["hot", "happy", "alarmed"]


def turned(point: Point, degrees: float) -> Point:
    return polar(
        (0, 0), math.hypot(*point), math.degrees(math.atan2(-point[1], point[0])) + degrees
    )


class Monster:
    def __init__(self, kinds: Sequence[Cake], ballast: float, hat: str | None) -> None:
        self._kinds, self.ballast, self._hat = kinds, ballast, hat
        self.feet: Point = layout.MAT
        """The spot on the counter under him."""
        self.lift = self.sway = self.fire = 0.0
        """Pixels above that spot, degrees about his scruff, and the size of a flame."""
        self.facing = self._wants_to_face = -1.0
        self.expression: Expression | None = None
        """Shown in place of his mood."""
        self.looks_at: Point = layout.HUB
        self.carried = False
        self.belly: Mapping[int, Pose] = {}
        """In his own coordinates."""
        self.frame = physics.at_rest(ballast, None, {})
        self._errand = object()
        self._time = 0.0

    @property
    def fullness(self) -> float:
        return physics.fullness(self.ballast, len(self.frame.cubes))

    @property
    def mood(self) -> int:
        return sum(self.fullness >= share for share in MOODS_FROM)

    @property
    def lean(self) -> float:
        return math.degrees(self.frame.body[2])

    @property
    def scale(self) -> float:
        return layout.monster_scale(self.feet)

    @property
    def cake_scale(self) -> float:
        """Of a `slice_of` in his belly."""
        return physics.cube_size(self.ballast) * PIXELS_PER_MM / SLICE_SIZE * self.scale

    @property
    def area(self) -> Area:
        return Area.around(self.point((-10, -330)), 360 * self.scale, 660 * self.scale)

    def show(self, frame: MonsterFrame) -> None:
        self.frame, (x, y, lean) = frame, frame.body
        self.belly = {}
        for cube, pose in frame.cubes.items():
            right, down = turned((pose[0] - x, y - pose[1]), -math.degrees(lean))
            self.belly[cube] = right, -down, pose[2] - lean

    def point(self, on_drawing: Point) -> Point:
        arm, scruff = turned(on_drawing, self.lean), turned(SCRUFF, self.lean)
        swung = turned((arm[0] - scruff[0], arm[1] - scruff[1]), self.sway)
        x, y, _ = self.frame.body
        right = x * PIXELS_PER_MM + scruff[0] + swung[0]
        down = -y * PIXELS_PER_MM + scruff[1] + swung[1]
        return offset(self.feet, -self.facing * self.scale * right, self.scale * down - self.lift)

    def stand_at(self, feet: Point) -> None:
        self.stop()
        self.feet, self.lift, self.sway = feet, 0, 0
        self.face_tower()
        self.facing = self._wants_to_face

    def stop(self) -> None:
        """Give up any walk."""
        self._errand = object()

    def face_tower(self) -> None:
        self._wants_to_face = math.copysign(1, layout.HUB[0] - self.feet[0])

    def walk_to(self, goal: Point, on_step: Callable[[], object]) -> Script:
        """Ends early if he is given something else to do."""
        errand = self._errand = object()
        way, length = layout.way_round(self.feet, goal)
        seconds = 0.32 + length / 2300
        steps, taken = max(2, round(seconds * 4.5)), 0

        def step(part: float) -> None:
            nonlocal taken
            if self._errand is not errand:
                return
            before, self.feet = self.feet, way(mix(part, smooth(part), 0.5))
            if length > 700 and part < 0.8 and abs(self.feet[0] - before[0]) > 8:
                self._wants_to_face = math.copysign(1, self.feet[0] - before[0])
            elif part >= 0.8:
                self.face_tower()
            stride = shake(math.pi * steps * part) if part < 1 else 0
            self.lift, self.sway = 26 * abs(stride), 6 * stride
            if int(part * steps) > taken:
                taken = int(part * steps)
                on_step()

        if length > 1:
            yield from tween(seconds, step, linear)

    def update(self, seconds: float) -> None:
        self._time += seconds
        turn = 2 * TURNING * seconds
        self.facing += max(-turn, min(turn, self._wants_to_face - self.facing))

    def standing(self) -> Iterator[Standing]:
        yield 2, self._draw_shadow
        yield IN_THE_AIR if self.carried else self.feet[1], self._draw
        for cube in self.frame.cubes:
            if self._flung(cube):
                yield self._sprayed(cube)

    def _flung(self, cube: int) -> float:
        """How many pixels a cake has come since it left his mouth."""
        return max(0, -self.frame.cubes[cube][0] * PIXELS_PER_MM - LIPS_WHEN_FALLEN)

    def _sprayed(self, cube: int) -> Standing:
        """The physics is flat, so each cake is given a lane of its own across the counter."""
        (_, height, angle), flung = self.frame.cubes[cube], self._flung(cube)
        lane, reach = mix(400, 930, cube * 0.618 % 1), mix(0.35, 1.35, cube * 0.414 % 1)
        out = 1 - (1 - progress(flung, 0, 750)) ** 2
        x = self.feet[0] + self.facing * (LIPS_WHEN_FALLEN * self.scale + flung * reach)
        ground = mix(self.feet[1], lane, out)
        rise = self.scale * height * PIXELS_PER_MM + 150 * math.sin(math.pi * out) * reach
        at = min(max(x, 50), WIDTH - 50), ground - rise
        scale = mix(1.45 * self.cake_scale, 1, min(1, 2 * out))
        cake = Sprite(block(self._kinds[cube], math.degrees(angle)), at, scale)
        return ground + 1, cake.draw

    def _draw_shadow(self, canvas: Canvas) -> None:
        at = self.point((-10, -150 - 200 * progress(self.lean, 20, 70)))[0], self.feet[1]
        length = 1 + 0.7 * progress(self.lean, 20, 70)
        canvas.picture("common/shadow", at, 2 * self.scale, squash=(length, 0.8))

    def _draw(self, canvas: Canvas) -> None:
        origin, tilt = self.point((0, 0)), -self.facing * (self.lean + self.sway)
        squash, mirror = (max(0.05, abs(self.facing)), 1.0), self.facing > 0

        def part(name: str, shift: Point = (0, 0)) -> None:
            picture, at = art(f"monster-{name}"), offset(origin, *shift)
            canvas.picture(picture, at, self.scale, tilt, squash=squash, mirror=mirror)

        if self.fire:
            flame = self.fire * self.scale
            canvas.picture(art("fire"), self.point(MOUTH), flame, tilt - 30 * self.facing)
        part("body")
        for cube, (x, y, angle) in self.belly.items():
            if not self._flung(cube):
                at = self.point((x * PIXELS_PER_MM, -y * PIXELS_PER_MM))
                turn = tilt - self.facing * math.degrees(angle)
                canvas.picture(
                    slice_of(self._kinds[cube]), at, self.cake_scale, turn, squash=squash
                )
        for name in ("glass", "glint", "lip", self._arm(), "eyes"):
            part(name)
        eyes = self.point(EYES)
        gaze = math.atan2(eyes[1] - self.looks_at[1], self.looks_at[0] - eyes[0])
        part("pupils", polar((0, 0), 7 * self.scale, math.degrees(gaze)))
        part(f"mood-{self._face}")
        if self._face in (0, 1, 2) and blinking(self._time):
            part("blink")
        if self._hat:
            part(self._hat)
        self._draw_distress(canvas)

    @property
    def _face(self) -> str | int:
        if self.frame.fallen:
            return "dizzy" if self.lean > FLOORED else 4
        return 4 if self.expression == "alarmed" else self.expression or self.mood

    def _arm(self) -> str:
        now = self._time
        if self.frame.fallen or self.carried or self.expression in ("hot", "alarmed"):
            return "arm-flail" if self.frame.fallen or flicker(now) % 2 == 0 else "arm-rest"
        rubbing = self.expression == "happy" or (self.mood >= 2 and now % 5 < 1.2)
        return "arm-tummy" if rubbing and flicker(now / 1.5) % 2 else "arm-rest"

    def _draw_distress(self, canvas: Canvas) -> None:
        if self.lean > FLOORED:
            for star in range(3):
                x, y = polar((0, 0), 90 * self.scale, 120 * star + 200 * self._time)
                at = offset(self.point(EYES), x, y / 3 - 120 * self.scale)
                canvas.picture(art("dizzy-star"), at)
        elif self.mood >= 3 and not self.frame.fallen:
            for drop in range(self.mood - 2):
                fall = 2 * ((self._time / 2.4 + drop / 2) % 1)
                at = self.point((158 - 20 * drop + 12 * fall, -570 + 50 * drop + 60 * fall))
                canvas.picture(art("sweat"), at, self.scale, alpha=2 - 2 * fall)
