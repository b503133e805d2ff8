"""The middle of the screen, where big moments are played out over a dimmed table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.boxes.cheese_factory.scene.faces import art
from game.pieces.cards import Card as Flier
from game.pieces.players import draw_avatar
from game.stage.drawing.canvas import Canvas, Picture
from game.stage.geometry import Point, offset
from game.stage.motion import Script, comfort, flicker, glide, overshoot, wait
from game.table.seating import Seat

DIM = 0.66
FLAMES = ((-120, 120, 0.8), (116, 124, 0.9), (-30, 134, 1.1), (50, 150, 0.7), (132, -20, 0.55))
"""Around a card in the spotlight: right, down and size."""


class Look(NamedTuple):
    picture: Picture
    scale: float
    angle: int
    turn: int


@dataclass(eq=False)
class Prop(Flier):
    """Grows in few enough steps that its sizes stay cached.

    Its look is a frame behind its place, which gives another core the time to make it.
    """

    owner: Seat | None = None
    steps: int = 25
    rehearsed: Sequence[float] = ()
    """Sizes to make ahead, for a picture so large that one frame is too short."""
    rehearsed_angles: Sequence[int] = ()
    shown: Look | None = field(default=None, init=False)

    @property
    def look(self) -> Look:
        scale, turn = round(self.scale * self.steps) / self.steps, round(self.turn / 10) * 10
        return Look(self.picture, scale, round(self.angle), turn)

    def draw(self, canvas: Canvas) -> None:
        coming = self.look
        picture, scale, angle, turn = self.shown or coming
        canvas.picture(picture, self.at, scale, angle, self.alpha, turn=turn)
        if not coming.turn:
            canvas.foresee(coming.picture, coming.angle, scale=coming.scale)
        for size in self.rehearsed:
            canvas.foresee(self.picture, scale=size)
        for degrees in self.rehearsed_angles:
            canvas.foresee(self.picture, degrees)
        if self.owner and scale > 0.9:
            draw_avatar(canvas, self.owner, offset(self.at, -150, -160), 128)


class Spotlight:
    def __init__(self) -> None:
        self.dimmed = False
        self.props: list[Prop] = []
        self.burning: Prop | None = None
        self.blaze = 0.0
        """How tall the flames are."""
        self._shown_blaze = 0.0

    def catch_up(self) -> None:
        """Once a frame, before the props move on."""
        self._shown_blaze = self.blaze
        for prop in self.props:
            prop.shown = prop.look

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
                draw_flames(canvas, prop.at, round(self._shown_blaze * 8) / 8, seconds)
                for name, _, scale in _flames(round(self.blaze * 8) / 8, seconds):
                    canvas.foresee(name, scale=scale)


def dim_table(canvas: Canvas, part: float) -> None:
    if comfort.reduced_motion:
        canvas.veil(DIM * round(3 * part) / 3)
    else:
        canvas.lower_veil(DIM, part)


def draw_flames(canvas: Canvas, at: Point, blaze: float, seconds: float) -> None:
    for name, place, scale in _flames(blaze, seconds):
        canvas.picture(name, offset(at, *place), scale)


def _flames(blaze: float, seconds: float) -> Iterator[tuple[str, Point, float]]:
    for number, (right, down, size) in enumerate(FLAMES):
        scale = size * blaze
        frame = (flicker(seconds) + number) % 3
        yield art(f"flame-{frame}"), (right, down + 80 - 92 * scale), scale
