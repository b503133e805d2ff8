"""One die on the table."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from game.pieces.dice import cube
from game.pieces.dice.cube import Face
from game.pieces.dice.rotation import Rotation
from game.stage.drawing.canvas import Bitmap, Canvas
from game.stage.geometry import Point, between, mix, offset
from game.stage.motion import Script, bounce, tween


@dataclass(eq=False)
class Die:
    faces: Sequence[Face]
    """Six of them."""
    at: Point
    size: float = 96
    showing: int = 0
    """An index into `faces`."""
    height: float = 0
    heading: float = 8
    """Degrees, flat on the table."""
    tumbling: Rotation | None = field(default=None, kw_only=True)
    """How it lies while it rests on no face."""

    @property
    def flat(self) -> Rotation:
        twist = Rotation.about((0, 0, 1), math.radians(self.heading))
        return cube.UPWARDS[self.showing].then(twist)

    @property
    def lying(self) -> Rotation:
        return self.tumbling or self.flat

    def roll(self, face: int, to: Point, on_bounce: Callable[[float], object]) -> Script:
        """Turn to a face in one hop, with no tray."""
        self.tumbling, self.showing = self.lying, face
        yield from self.hop_to(to, 0.6)
        on_bounce(1)

    def hop_to(self, to: Point, seconds: float, size: float | None = None) -> Script:
        """Through the air, with the same face up at the end."""
        start, first_size, first_height = self.at, self.size, self.height
        askew = self.flat.undone().then(self.lying)

        def step(part: float) -> None:
            self.at, self.size = between(start, to, part), mix(first_size, size or first_size, part)
            self.height = first_height * (1 - part) + 200 * seconds * bounce(part)
            self.tumbling = self.flat.then(askew.partly(1 - part)) if part < 1 else None

        return tween(seconds, step)

    def draw(self, canvas: Canvas) -> None:
        shadow = self.size / 130 * max(0.5, 1 - self.height / self.size / 4)
        canvas.picture("common/shadow", offset(self.at, 0, self.size * 0.55), shadow)
        faces, size, lying = tuple(self.faces), round(self.size), self.lying
        picture = Bitmap(("die", faces, size, lying), partial(cube.render, faces, size, lying))
        canvas.picture(picture, offset(self.at, 0, -self.height))
