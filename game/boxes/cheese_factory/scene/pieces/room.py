"""The scenery and the chefs' moods. Each answers a touch with a joke, which decides nothing."""

from collections.abc import Callable
from functools import partial

from game.boxes.cheese_factory.pictures import art
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.pieces.chef import Mood
from game.boxes.cheese_factory.scene.secrecy import Secrecy
from game.pieces.effects import Particles
from game.pieces.keepsakes import Worn
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Area, Point, offset
from game.stage.input.widget import Widget
from game.stage.motion import blinking, bounce, ease_out, hump, progress, shake, smooth

VALVE, GAUGE, HIGH_VALVE = (50, 118), (50, 356), (1338, 352)
JOKE, CHEER, MOUSE = 1.4, 0.9, 2.2
"""In seconds."""


class Room:
    def __init__(
        self, secrecy: Secrecy, particles: Particles, sound: Callable[[str], object], outfit: Worn
    ) -> None:
        self._backdrop = outfit.backdrop(art("workshop"))
        self._secrecy, self._particles, self._sound = secrecy, particles, sound
        self._time = 0.0
        self._began: dict[str, float] = {}
        self._moods: dict[int, Mood] = {}

    @property
    def busy(self) -> bool:
        return any(self._time - began < MOUSE for began in self._began.values())

    def update(self, seconds: float) -> None:
        self._time += seconds

    def react(self, seat: int, mood: Mood = "-shout") -> None:
        self._began[f"chef-{seat}"], self._moods[seat] = self._time, mood

    def mood(self, seat: int) -> Mood:
        if self._secrecy.looking and seat != self._secrecy.host:
            return "-hiding"
        if self._age(f"chef-{seat}") < CHEER:
            return self._moods[seat]
        return "-blink" if blinking(self._time, 1.1 * seat) else ""

    def hop(self, seat: int) -> float:
        glad = self._moods.get(seat) == "-shout"
        return 12 * glad * bounce(progress(self._age(f"chef-{seat}"), 0, CHEER) * 2 % 1)

    def offer_chef(self, canvas: Canvas, seat: int, area: Area) -> None:
        canvas.offer(
            Widget(f"poke-chef-{seat}", "", area, partial(self._tickle, seat), scenery=True)
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self._backdrop)
        for name, at in (("valve", VALVE), ("high-valve", HIGH_VALVE)):
            self._offer(canvas, name, at, partial(self._let_off_steam, name, at))
            canvas.picture(
                art("valve"), at, angle=-360 * ease_out(progress(self._age(name), 0, JOKE))
            )
        self._offer(canvas, "gauge", GAUGE, partial(self._start, "gauge", "gauge"))
        strain = progress(self._age("gauge"), 0, JOKE)
        canvas.picture(art("gauge"), GAUGE, 1 + 0.3 * bounce(strain))
        canvas.picture(
            art("needle"), GAUGE, angle=40 - hump(strain) * (120 + 20 * shake(40 * strain))
        )
        self._draw_mouse(canvas)

    def _draw_mouse(self, canvas: Canvas) -> None:
        """It makes off with a wedge, thinks better of it, and backs into its hole."""
        hole, age = layout.MOUSE_HOLE, self._age("mouse")
        self._offer(canvas, "mouse", offset(hole, 0, -36), partial(self._start, "mouse", "squeak"))
        if out := smooth(progress(age, 0, 0.5)) - smooth(progress(age, MOUSE - 0.5, 0.5)):
            with canvas.clipped(Area(hole[0] - 26, hole[1] - 120, 160, 124)):
                at = offset(hole, -90 + 140 * out, -10 * bounce(age * 4 % 1))
                canvas.picture(art("mouse"), at, mirror=True)
        elif not blinking(self._time, 2):
            for right in (-7, 7):
                canvas.patch(Area.around(offset(hole, right, -24), 7, 9), "#f7e9c4", 4)

    def _offer(self, canvas: Canvas, name: str, at: Point, joke: Callable[[], object]) -> None:
        canvas.offer(Widget(f"poke-{name}", "", Area.around(at, layout.TARGET), joke, scenery=True))

    def _age(self, name: str) -> float:
        return self._time - self._began.get(name, -100)

    def _start(self, name: str, sound: str) -> None:
        if self._age(name) > (MOUSE if name == "mouse" else 0.3):
            self._began[name] = self._time
            self._sound(f"cheese-factory/{sound}")

    def _let_off_steam(self, name: str, at: Point) -> None:
        self._start(name, "steam")
        self._particles.burst("common/puff", at, 6, speed=110, gravity=-260, scale=0.7, life=1)

    def _tickle(self, seat: int) -> None:
        self.react(seat)
        self._sound("common/pop")
