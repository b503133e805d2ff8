"""The small Cakozaurus who goes round the board, tongue to the dispenser."""

from collections.abc import Callable

from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.props import art
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Point, mix, polar
from game.stage.motion import Script, Sprite, glide, overshoot, tween

RING = 346


def spot(display: int) -> Point:
    return polar(layout.HUB, RING, layout.FIGURE_HEADINGS[display])


class Figure:
    def __init__(self) -> None:
        self.sprite = Sprite(art("figure-0"), layout.HUB, scale=0)
        self._heading = 0.0

    def stand_at(self, display: int | None) -> None:
        self.sprite.scale = 0 if display is None else 1
        self.sprite.picture = art("figure-0")
        if display is not None:
            self._go_to(layout.FIGURE_HEADINGS[display])

    def appear_at(self, display: int) -> Script:
        self.stand_at(display)
        self.sprite.scale = 0
        return glide(self.sprite, 0.35, overshoot, scale=1)

    def walk_to(self, display: int, on_step: Callable[[], object]) -> Script:
        start, way = self._heading, self._way_to(display)
        steps, taken = max(2, round(abs(way) / 22)), -1

        def step(part: float) -> None:
            nonlocal taken
            self._go_to(mix(start, start + way, part))
            if int(part * steps) != taken:
                taken = int(part * steps)
                self.sprite.picture = art(f"figure-{1 + taken % 2}")
                on_step()

        if way:
            yield from tween(0.35 + abs(way) / 210, step)
        self.stand_at(display)

    def fly_to(self, display: int, scale: float) -> Script:
        """Carried, not walking."""
        turn = (layout.FIGURE_HEADINGS[display] - self.sprite.angle) % 360 - 180
        angle = self.sprite.angle + turn
        yield from self.sprite.fly(spot(display), 0.45, 0, scale=scale, angle=angle)
        self._go_to(layout.FIGURE_HEADINGS[display])

    def lick(self, licking: bool) -> None:
        self.sprite.picture = art("figure-lick" if licking else "figure-0")

    def draw(self, canvas: Canvas) -> None:
        self.sprite.draw(canvas)

    def _way_to(self, display: int) -> float:
        return (layout.FIGURE_HEADINGS[display] - self._heading + 180) % 360 - 180

    def _go_to(self, heading: float) -> None:
        self._heading = heading
        self.sprite.at, self.sprite.angle = polar(layout.HUB, RING, heading), heading + 180
