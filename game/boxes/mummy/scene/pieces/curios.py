"""Scenery that answers a touch with a small joke."""

import math
from dataclasses import dataclass

from game.boxes.mummy.scene.layout import cell
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Area, Point, mix, offset
from game.stage.motion import Script, linear, overshoot, progress, shake, tween


@dataclass(eq=False)
class Curio:
    name: str
    resting: str
    at: Point
    scale: float
    sound: str
    tall: float = 60
    """In stage pixels."""
    joke: float = 0
    """How far it has got, from 0 to 1."""

    @property
    def area(self) -> Area:
        return Area.around(offset(self.at, 0, -self.tall / 2), 76, max(76, self.tall))

    def perform(self) -> Script:
        yield from tween(1.3, lambda part: setattr(self, "joke", max(part, 0.001)), linear)
        self.joke = 0

    def draw(self, canvas: Canvas) -> None:
        picture = f"mummy/{self.name}-poked" if self.joke else f"mummy/{self.resting}"
        out = overshoot(progress(self.joke, 0, 0.2)) * (1 - progress(self.joke, 0.85, 0.15))
        scale = mix(self.scale, max(0.95, 1.1 * self.scale), out)
        canvas.picture(picture, self.at, scale, 6 * shake(3 * math.tau * self.joke))


def curios() -> dict[str, Curio]:
    every = (
        Curio("cat", "cat", (1756, 284), 1, "meow", 124),
        Curio("urn", "urn", (1866, 284), 1, "croak", 80),
        Curio("bat", "bat", cell(3, 0.2), 0.5, "flee"),
        Curio("coffin", "coffin-shut", cell(0.2, 1.2), 0.5, "boo", 40),
        Curio("spider", "spider-asleep", cell(5, 1.2), 0.5, "boing"),
        Curio("snake", "snake", cell(2, 2.25), 0.56, "charm"),
        Curio("crocodile", "crocodile", cell(4, 3.6), 0.56, "snap", 20),
        Curio("beetle", "beetle-walking", cell(1.02, 4.2), 0.5, "boing"),
    )
    return {curio.name: curio for curio in every}
