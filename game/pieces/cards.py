"""Cards that travel and turn over."""

from dataclasses import dataclass

from game.stage.drawing.canvas import Canvas, Picture
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import Point, offset
from game.stage.motion import Script, hump, tween


@dataclass(eq=False)
class Card(Sprite):
    """Shows `picture`. It learns its other side only as it turns, so it can hold no secret."""

    lift: float = 0

    def draw(self, canvas: Canvas) -> None:
        at, scale = offset(self.at, 0, -14 * self.lift), self.scale * (1 + 0.12 * self.lift)
        canvas.picture(self.picture, at, scale, self.angle, self.alpha, turn=self.turn)

    def flip(self, other_side: Picture, seconds: float = 0.35) -> Script:
        def step(part: float) -> None:
            self.lift = hump(part)
            self.turn = 180 * part - (180 if part >= 0.5 else 0)
            if part >= 0.5:
                self.picture = other_side

        return tween(seconds, step)


def draw_pile(canvas: Canvas, back: Picture, at: Point, count: int, scale: float = 1) -> None:
    """A face-down pile whose thickness follows its count; its top card lies at `at`."""
    for depth in reversed(range(min(count, 2 + count // 6, 5))):
        canvas.picture(back, offset(at, 2 * depth, 5 * depth), scale)
