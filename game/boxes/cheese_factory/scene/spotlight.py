"""The middle of the screen, where big moments are played out over a dimmed table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.boxes.cheese_factory.scene.faces import art
from game.pieces.cards import Card as Flier
from game.pieces.players import draw_avatar
from game.stage.drawing.canvas import Canvas, Picture
from game.stage.geometry import Point, offset
from game.stage.motion import Script, flicker, glide, overshoot, wait
from game.table.seating import Seat

DIM = 0.66
FLAMES = ((-120, 120, 0.8), (116, 124, 0.9), (-30, 134, 1.1), (50, 150, 0.7), (132, -20, 0.55))
"""Around a card in the spotlight: right, down and size."""


@dataclass(eq=False)
class Prop(Flier):
    owner: Seat | None = None

    def draw(self, canvas: Canvas) -> None:
        canvas.picture(self.picture, self.at, self.scale, self.angle, self.alpha, turn=self.turn)
        if self.owner and self.scale > 0.9:
            draw_avatar(canvas, self.owner, offset(self.at, -150, -160), 128)


class Spotlight:
    def __init__(self) -> None:
        self.dimmed = False
        self.props: list[Prop] = []
        self.burning: Prop | None = None
        self.blaze = 0.0
        """How tall the flames are."""

    def add(self, picture: Picture, at: Point, scale: float = 1) -> Prop:
        self.props.append(Prop(picture, at, scale))
        return self.props[-1]

    def remove(self, *props: Prop) -> None:
        self.props = [prop for prop in self.props if prop not in props]

    def clear(self) -> None:
        self.props, self.burning, self.dimmed = [], None, False

    def pop_up(self, prop: Prop, scale: float = 1) -> Script:
        prop.scale = 0.2 * scale
        return glide(prop, 0.28, overshoot, scale=scale)

    def fade(self, props: Sequence[Prop]) -> Script:
        for part in (0.66, 0.33):
            for prop in props:
                prop.alpha = part
            yield from wait(0.06)
        self.remove(*props)

    def draw(self, canvas: Canvas, seconds: float) -> None:
        for prop in self.props:
            prop.draw(canvas)
            if prop is self.burning:
                draw_flames(canvas, prop.at, self.blaze, seconds)


def dim_table(canvas: Canvas, part: float) -> None:
    canvas.veil(DIM * part)


def draw_flames(canvas: Canvas, at: Point, blaze: float, seconds: float) -> None:
    for name, place, scale in _flames(blaze, seconds):
        canvas.picture(name, offset(at, *place), scale)


def _flames(blaze: float, seconds: float) -> Iterator[tuple[str, Point, float]]:
    for number, (right, down, size) in enumerate(FLAMES):
        scale = size * blaze
        frame = (flicker(seconds) + number) % 3
        yield art(f"flame-{frame}"), (right, down + 80 - 92 * scale), scale
