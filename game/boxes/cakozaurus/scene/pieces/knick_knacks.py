"""The things in the shop that answer a touch with a joke, and change nothing."""

from collections.abc import Callable
from functools import partial

from game.boxes.cakozaurus.pictures import art
from game.boxes.cakozaurus.scene.pieces.marks import Sound
from game.pieces.effects import Particles
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Area, Point, offset
from game.stage.input.widget import Widget
from game.stage.motion import bounce, overshoot, progress, shake

BELL, CLOCK, JELLY, FLOUR = (186.0, 74.0), (318.0, 132.0), (1622.0, 287.0), (1716.0, 312.0)
JOKE_SECONDS = 1.2


class KnickKnacks:
    def __init__(self, sound: Sound, particles: Particles) -> None:
        self._sound, self._particles = sound, particles
        self._ages: dict[str, float] = {}

    @property
    def stirring(self) -> bool:
        return bool(self._ages)

    def poke(self, name: str) -> None:
        self._ages[name] = 0
        self._sound(art(name), 0.8)
        if name == "sneeze":
            self._particles.burst(
                "common/puff", offset(FLOUR, 0, -96), 6, speed=150, gravity=-120, scale=0.5
            )

    def update(self, seconds: float) -> None:
        self._ages = {n: age + seconds for n, age in self._ages.items() if age < JOKE_SECONDS}

    def draw(self, canvas: Canvas) -> None:
        jokes: dict[str, tuple[Point, Callable[[Canvas, float], None]]] = {
            "ding": (offset(BELL, 0, 36), _draw_bell),
            "cuckoo": (CLOCK, _draw_clock),
            "boing": (offset(JELLY, 0, -30), _draw_jelly),
            "sneeze": (offset(FLOUR, 0, -48), _draw_flour),
        }
        for name, (at, draw) in jokes.items():
            draw(canvas, progress(self._ages.get(name, JOKE_SECONDS), 0, JOKE_SECONDS))
            area = Area.around(at, 92, 104)
            canvas.offer(Widget(name, "", area, partial(self.poke, name), scenery=True))


def _draw_bell(canvas: Canvas, part: float) -> None:
    canvas.picture(art("shop-bell"), BELL, angle=34 * (1 - part) * shake(22 * part))


def _draw_clock(canvas: Canvas, part: float) -> None:
    canvas.picture(art("clock"), CLOCK)
    out = overshoot(progress(part, 0, 0.2)) - progress(part, 0.8, 0.2)
    nod = 18 * bounce(part * 2.5 % 1)
    canvas.picture(art("cuckoo"), offset(CLOCK, 26 * out, -18), 1.15 * out * (part < 1), nod)


def _draw_jelly(canvas: Canvas, part: float) -> None:
    wobble = 0.25 * (1 - part) * shake(26 * part)
    canvas.picture(art("jelly-plate"), JELLY)
    canvas.picture(art("jelly"), JELLY, squash=(1 + wobble, 1 - wobble))


def _draw_flour(canvas: Canvas, part: float) -> None:
    puffed = 0.2 * bounce(progress(part, 0, 0.25))
    canvas.picture(art("flour"), FLOUR, squash=(1 + puffed, 1 - puffed))
