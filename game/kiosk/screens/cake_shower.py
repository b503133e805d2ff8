"""The answer to a first touch: a scoop tips over the finger, and cakes tumble down the screen."""

from collections.abc import Callable
from dataclasses import dataclass

from game.pieces.effects import cosmetic
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import HEIGHT, WIDTH, Point, offset
from game.stage.motion import comfort, overshoot, progress

CAKES, KINDS = 22, 5
POURING, GONE = 0.9, 2.6
"""Seconds after the touch."""
GRAVITY, FLOOR, BOUNCES = 3400, HEIGHT - 90, 2


@dataclass
class _Cake:
    picture: str
    due: float
    at: Point
    speed: Point
    spin: float
    angle: float = 0
    bounces: int = 0


class CakeShower:
    def __init__(self, finger: Point, sound: Callable[[str, float], object]) -> None:
        self._lip = min(WIDTH - 200, max(200, finger[0])), min(560, max(190, finger[1] - 160))
        self._way = 1 if finger[0] < WIDTH / 2 else -1
        self._sound, self._age = sound, GONE if comfort.reduced_motion else 0.0
        self._cakes = [
            _Cake(
                f"kiosk/tumbler-{number % KINDS}",
                0.12 + (POURING - 0.12) * number / CAKES,
                self._lip,
                (self._way * cosmetic.uniform(-120, 820), cosmetic.uniform(-520, 60)),
                cosmetic.uniform(-320, 320),
            )
            for number in range(CAKES)
        ]

    @property
    def over(self) -> bool:
        return self._age >= GONE

    def update(self, seconds: float) -> None:
        self._age += seconds
        for cake in self._cakes:
            if self._age < cake.due:
                continue
            right, down = cake.speed[0], cake.speed[1] + GRAVITY * seconds
            cake.at = offset(cake.at, right * seconds, down * seconds)
            cake.angle += cake.spin * seconds
            if cake.at[1] > FLOOR and down > 0 and cake.bounces < BOUNCES:
                cake.at, down, cake.bounces = (cake.at[0], FLOOR), -0.42 * down, cake.bounces + 1
                if cake.bounces == 1:
                    self._sound("common/pop", 0.35)
            cake.speed = right, down

    def draw(self, canvas: Canvas) -> None:
        fading = 1 - progress(self._age, GONE - 0.3, 0.3)
        for cake in self._cakes:
            size = 0.5 + 0.5 * progress(self._age, cake.due, 0.15)
            if self._age >= cake.due:
                canvas.picture(cake.picture, cake.at, size, cake.angle, fading)
        size = overshoot(progress(self._age, 0, 0.18)) * (1 - progress(self._age, POURING, 0.25))
        tilt = -self._way * 38 * progress(self._age, 0.05, 0.4)
        canvas.picture("kiosk/scoop", self._lip, size, tilt, mirror=self._way < 0)
