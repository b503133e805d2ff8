"""A picture on the move."""

from dataclasses import dataclass

from game.stage.drawing.canvas import Canvas, Picture
from game.stage.geometry import Point, between
from game.stage.motion import Ease, Script, comfort, glide, hump, smooth, together, tween


@dataclass(eq=False)
class Sprite:
    picture: Picture
    at: Point
    scale: float = 1
    angle: float = 0
    alpha: float = 1
    turn: float = 0

    def draw(self, canvas: Canvas) -> None:
        canvas.picture(self.picture, self.at, self.scale, self.angle, self.alpha, turn=self.turn)

    def fly(
        self, to: Point, seconds: float = 0.4, arc: float = 60, ease: Ease = smooth, **more: float
    ) -> Script:
        """Travel in an arc; `more` gives other attributes to reach, such as `scale=0.5`."""
        start, arc = self.at, 0 if comfort.reduced_motion else arc
        if comfort.reduced_motion and "angle" in more:  # the shortest way, with no somersault
            more["angle"] = self.angle + (more["angle"] - self.angle + 180) % 360 - 180

        def step(part: float) -> None:
            x, y = between(start, to, part)
            self.at = x, y - arc * hump(part)

        yield from together(tween(seconds, step, ease), glide(self, seconds, ease, **more))
