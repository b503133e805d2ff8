"""One customer, built of parts, and the ticket that customers hold."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from game.boxes.cakozaurus.components import Cake, Order
from game.boxes.cakozaurus.orders import fill
from game.boxes.cakozaurus.pictures import art, block
from game.boxes.cakozaurus.scene import layout
from game.stage.drawing.canvas import Canvas, Composite, Picture
from game.stage.drawing.palette import WHITE
from game.stage.geometry import Area, Point, offset, row
from game.stage.motion import blinking, shake

# fmt: off
CAST = (
    "pig", "bear", "mouse", "elephant", "sheep", "hedgehog", "dog",
    "duck", "koala", "monkey", "giraffe", "cow", "raccoon", "hippo",
)
# fmt: on
DISPLAY_COLOURS = ("#ff9ec7", "#ffd43b", "#8fdc6b", "#6fd3e8", "#b79cf5", "#ffab5e")
DISPLAY_TINTS = ("#ffe8f0", "#fff6d2", "#e8f8dc", "#e0f5fa", "#efe9fd", "#ffecd9")
READY = "#fff27e"
HEAD = (0, -146)
DUCK = 38
AT_CHEST = (0.0, -58.0)

Mood = Literal["calm", "hope", "worry", "wince", "gasp", "joy"]
Served = tuple[Cake | None, ...]
"""For each cake on an order: itself, a joker, or nothing yet."""


def served(order: Order, cubes: Sequence[int], kinds: Sequence[Cake]) -> Served:
    return tuple(None if cube is None else kinds[cube] for cube in fill(order, cubes, kinds).cubes)


def ticket(display: int, order: Order, have: Served, jokers_spent: bool = False) -> Composite:
    """A cake that is there has a tick. A ready order wears the box that it will leave in."""
    plate = Area.around((0, 0), *layout.TICKET_SIZE)
    waits_for_joker = "joker" in have and not jokers_spent

    def paint(canvas: Canvas) -> None:
        canvas.slab(plate, DISPLAY_COLOURS[display], 22, line=4, lip=5)
        face = DISPLAY_TINTS[display] if None in have else READY
        canvas.patch(plate.grown(-10).moved(0, -1), face, 15)
        for x, cake, there in zip(row(0, len(order), 62), order, have, strict=True):
            canvas.picture(block(cake), (x, -3), 0.88)
            corner = x + 13, 33.0
            if there == "joker":
                canvas.picture(block("joker"), corner, 0.52)
            elif there:
                canvas.picture("common/tick", corner)
            else:
                canvas.slab(Area.around(corner, 24), WHITE, 12, line=2.5, lip=0)
        if None not in have:
            corner = plate.right - 16, plate.y - 18
            canvas.picture(art("gift"), corner, 0.42, -10)
            canvas.picture("common/sparkle", offset(corner, -42, -8), 0.6)
            canvas.picture(
                block("joker") if waits_for_joker else "common/tick",
                offset(corner, 20, 22),
                0.5 if waits_for_joker else 0.8,
            )

    key = "ticket", display, order, have, waits_for_joker
    return Composite(key, Area(-122, -104, 254, 164), paint)


@dataclass(eq=False)
class Customer:
    name: str
    at: Point
    """Between the feet."""
    scale: float = 1
    alpha: float = 1
    hop: float = 0
    stride: float = 0
    """From -1 to 1: which foot is up, and how far."""
    holds: Picture | None = None
    holds_at: Point = AT_CHEST
    holds_scale: float = 1
    grip: float = layout.TICKET_SIZE[0] / 2
    """Half the width of what is held."""
    turn: float = 0
    """Of what is held, as it is turned over."""
    ducked: float = 0
    """How far the head has sunk behind what is held, from 0 to 1."""
    feeling: tuple[Mood, float] = ("calm", 0)
    """A passing mood, and when it ends."""

    @property
    def head(self) -> Point:
        return self._point(HEAD[0], HEAD[1] + DUCK * self.ducked)

    @property
    def hands(self) -> Point:
        return self._point(*self.holds_at)

    def mood(self, now: float, otherwise: Mood) -> Mood:
        return self.feeling[0] if now < self.feeling[1] else otherwise

    def draw(self, canvas: Canvas, now: float, mood: Mood, looks_at: Point) -> None:
        canvas.picture("common/shadow", self.at, 0.75 * self.scale, alpha=self.alpha)
        for side in (-1, 1):
            self._part(canvas, "foot", self._point(20 * side, -12 * max(0, side * self.stride)))
        self._part(canvas, "body", self._point(0, 0))
        self._draw_head(canvas, now, mood, looks_at)
        if self.holds:
            scale = self.scale * self.holds_scale
            canvas.picture(self.holds, self.hands, scale, alpha=self.alpha, turn=self.turn)
        for x, y in self._paws(mood):
            self._part(canvas, "paw", self._point(x, y), mirror=x < self.holds_at[0])

    def _draw_head(self, canvas: Canvas, now: float, mood: Mood, looks_at: Point) -> None:
        tremble = 2.5 * shake(34 * now) * (mood in ("wince", "gasp"))
        sunk = {"wince": 6, "worry": 3, "gasp": -5}.get(mood, 0)
        head = offset(self.head, tremble, sunk * self.scale)
        tilt = 5 * self.stride + {"hope": 5, "wince": -6}.get(mood, 0)
        canvas.picture(art(f"{self.name}-head"), head, self.scale, tilt, self.alpha)
        shut = mood == "calm" and blinking(now, 0.37 * sum(map(ord, self.name)))
        canvas.picture(art(f"face-{'blink' if shut else mood}"), head, self.scale, tilt, self.alpha)
        if mood in ("calm", "worry") and not shut:
            right, down = looks_at[0] - head[0], looks_at[1] - head[1]
            reach = 4 * self.scale / max(1, math.hypot(right, down))
            pupils = offset(head, right * reach, down * reach)
            canvas.picture(art("face-pupils"), pupils, self.scale, tilt, self.alpha)

    def _paws(self, mood: Mood) -> list[Point]:
        x, y = self.holds_at
        reach = self.grip * math.cos(math.radians(self.turn)) + 4
        if not self.holds:
            return [(-50, -62), (50, -62)]
        if abs(x) < self.grip:
            return [(x - reach, y + 8), (x + reach, y + 8)]
        side = math.copysign(1, x)
        free = (-44 * side, -118) if mood in ("gasp", "wince", "joy") else (-48 * side, -62)
        return [(x - side * reach, y), free]

    def _part(self, canvas: Canvas, part: str, at: Point, mirror: bool = False) -> None:
        canvas.picture(art(f"{self.name}-{part}"), at, self.scale, alpha=self.alpha, mirror=mirror)

    def _point(self, right: float, down: float) -> Point:
        return offset(self.at, right * self.scale, down * self.scale - self.hop)
