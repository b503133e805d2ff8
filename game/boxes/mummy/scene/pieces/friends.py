"""Kokosnuss, Matilda and Oskar: puppets with moods, wrapped from the head down."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.boxes.mummy.components import TRAYS, TrayColour
from game.boxes.mummy.scene.layout import LARGEST
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import Area, Point, mix, offset
from game.stage.motion import Script, blinking, bounce, comfort, linear, shake, tween

HEAD_HEIGHT = 172

Mood = Literal["calm", "happy", "worried", "fierce", "breathless"]


class _Look(NamedTuple):
    eyes: str
    mouth: str
    arms: float
    """Degrees from hanging down."""


_LOOKS: dict[Mood, _Look] = {
    "calm": _Look("open", "smile", 25),
    "happy": _Look("happy", "grin", 120),
    "worried": _Look("worried", "worried", -35),
    "fierce": _Look("fierce", "boo", 115),
    "breathless": _Look("wide", "tight", -62),
}
_ROWS = ((-234, -108), (-140, -24), (-44, 6))
"""The top and bottom of what each row of a tray wraps."""
_WINDINGS = 3


@dataclass(eq=False)
class Friend:
    colour: TrayColour
    at: Point
    scale: float = 1
    mood: Mood = "calm"
    wrapped: float = 0
    """Rows; a fraction while the paper goes round."""
    height: float = 0
    watching: Point | Sprite | None = None
    puffed: float = 0
    """From 0 to 1: how long a breath has been held."""
    head_turn: float = 0
    tickled: bool = False

    @property
    def _shown_mood(self) -> Mood:
        if self.tickled:
            return "fierce" if self.wrapped == len(_ROWS) else "happy"
        return self.mood

    def hop(self, times: int = 1) -> Script:
        def step(part: float) -> None:
            self.height = 22 * bounce(part * times % 1)

        return tween(0.3 * times, step, linear)

    def shake_head(self) -> Script:
        def step(part: float) -> None:
            self.head_turn = 13 * shake(2 * math.tau * part)

        return tween(0.6, step, linear)

    def draw(self, canvas: Canvas, seconds: float) -> None:
        canvas.picture("common/shadow", self.at, 0.8 * self.scale)
        self._draw_winding(canvas, in_front=False)
        self._part(canvas, f"{self.colour}-back")
        self._wrappable(canvas, f"{self.colour}-legs", "legs-wrapped", row=2)
        self._wrappable(canvas, f"{self.colour}-body", f"{self.colour}-body-wrapped", row=1)
        self._draw_arms(canvas, seconds)
        right, down = self._gaze()
        head = 0.8 * right + self.head_turn / 2, 0.5 * down - HEAD_HEIGHT
        self._wrappable(canvas, f"{self.colour}-head", f"{self.colour}-head-wrapped", 0, head)
        self._draw_face(canvas, offset(head, 0.5 * right + self.head_turn / 2, 0), seconds)
        self._draw_winding(canvas, in_front=True)

    def _on_stage(self, point: Point) -> Point:
        return offset(self.at, point[0] * self.scale, point[1] * self.scale - self.height)

    def _part(
        self, canvas: Canvas, name: str, at: Point = (0, 0), angle: float = 0, mirror: bool = False
    ) -> None:
        scale = self.scale / LARGEST
        canvas.picture(f"mummy/{name}", self._on_stage(at), scale, angle, mirror=mirror)

    def _wrappable(
        self, canvas: Canvas, bare: str, wrapped: str, row: int, at: Point = (0, 0)
    ) -> None:
        self._part(canvas, bare, at)
        done = self.wrapped - row
        if done >= 1:
            self._part(canvas, wrapped, at)
        elif done > 0:
            corner = self._on_stage((-120, -280))
            depth = 280 + mix(*_ROWS[row], done)
            with canvas.clipped(Area(*corner, 240 * self.scale, depth * self.scale)):
                self._part(canvas, wrapped, at)

    def _draw_arms(self, canvas: Canvas, seconds: float) -> None:
        arm = "arm-wrapped" if self.wrapped > 1.5 else f"{self.colour}-arm"
        angle = _LOOKS[self._shown_mood].arms
        if self._shown_mood in ("happy", "fierce"):
            angle += 15 * shake(seconds * 11)
        shoulder = 54 if self.colour == "blue" else 44
        for side in (-1, 1):
            self._part(canvas, arm, (side * shoulder, -110), side * angle, mirror=side > 0)

    def _draw_face(self, canvas: Canvas, head: Point, seconds: float) -> None:
        look = _LOOKS[self._shown_mood]
        if self.puffed and self._shown_mood == "breathless":
            cheeks, swollen = self._on_stage(offset(head, 0, 28)), mix(0.75, 1.15, self.puffed)
            canvas.picture("mummy/puffed-cheeks", cheeks, swollen * self.scale / LARGEST)
        self._part(canvas, f"mouth-{look.mouth}", head)
        if look.eyes == "happy":
            self._part(canvas, "eyes-happy", head)
        elif blinking(seconds, 1 + 1.3 * TRAYS.index(self.colour)):
            self._part(canvas, "eyes-shut", head)
        else:
            self._part(canvas, f"eyes-{look.eyes}", head)
            self._part(canvas, "pupils", offset(head, *self._gaze()))

    def _gaze(self) -> Point:
        if self.watching is None:
            return 0, 0
        x, y = self._on_stage((0, -HEAD_HEIGHT))
        at = self.watching.at if isinstance(self.watching, Sprite) else self.watching
        angle = math.atan2(at[1] - y, at[0] - x)
        return 7 * math.cos(angle), 7 * math.sin(angle)

    def _draw_winding(self, canvas: Canvas, in_front: bool) -> None:
        """The roll that circles the figure, trailing its paper."""
        row, done = divmod(self.wrapped, 1)
        angle = done * _WINDINGS * math.tau
        if not done or comfort.reduced_motion or (math.sin(angle) > 0) != in_front:
            return
        x, y = 112 * math.cos(angle), mix(*_ROWS[int(row)], done)
        left = self._on_stage((min(x, x / 3), y - 11))
        strip = Area(*left, max(8, abs(x) * 2 / 3 * self.scale), 22 * self.scale)
        canvas.slab(strip, "#fffdf6", 3, line=2, lip=0)
        self._part(canvas, f"roll-{self.colour}", (x, y + 10 * math.sin(angle)))
