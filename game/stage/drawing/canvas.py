"""What scenes draw on. Places are stage pixels; what is recorded is in the window's own."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import pygame
from pygame import Rect, Surface

from game.stage import blits, variants, veils
from game.stage.drawing import slabs, text
from game.stage.drawing.palette import GLOW, INK
from game.stage.geometry import Area, Point
from game.stage.input.widget import Widget
from game.stage.stamps import Stamp
from game.stage.studio import Studio

LARGER, LARGE_ENOUGH = 1.18, 56
"""With larger text, lettering below the second size grows by the first, as far as it fits."""
LEGIBLE = 28
"""The size that lettering is not shrunk below while there is any other way to fit it."""
BAND, SHAPE_EDGE = 64, 40
"""Further inside a rounded shape than its radius and the second, every row is the same."""
VEIL_STRIPS = veils.STRIPS

Painter = Callable[["Canvas"], object]


@dataclass(frozen=True, slots=True)
class Composite:
    """Drawing that is done once and then used as one picture, such as a card with its print."""

    key: Hashable
    """Must change whenever the drawing would."""
    area: Area = field(compare=False)
    """What `paint` covers, around the pivot (0, 0)."""
    paint: Painter = field(compare=False)


Picture = str | Composite
"""A name such as "common/star", or a composite."""


class Canvas:
    def __init__(self, studio: Studio, pressed: str = "", hovered: str = "") -> None:
        self.pressed, self.hovered = pressed, hovered
        """Widget ids."""
        self.blits: list[blits.Blit] = []
        self.ground = 0
        """How many of the blits were drawn before `mark_ground`."""
        self.widgets: list[Widget] = []
        self.texts: list[str] = []
        self.narration = ""
        self.repeat: Callable[[], object] | None = None
        self.scale = studio.viewport.scale
        self._studio = studio
        self._origin = studio.viewport.origin
        self._clip: Rect | None = None

    @property
    def window(self) -> Area:
        """All that is in sight, which is more than the stage unless the window is 16:9."""
        viewport = self._studio.viewport
        width, height = viewport.size
        return Area(*viewport.to_stage((0, 0)), width / self.scale, height / self.scale)

    def backdrop(self, name: str) -> None:
        ((master, _), drawn_at), size = self._studio.art[name], self._studio.viewport.size
        if master.size == size:
            self.cover(master)
        else:
            self.cover(self._still(name, lambda: _stand_in(master, self.scale / drawn_at, size)))

    def still(self, key: Hashable, paint: Painter) -> None:
        """An opaque layer that fills the window, painted once for each key."""

        def make() -> Surface:
            layer, surface = type(self)(self._studio), self._studio.blank_layer()
            paint(layer)
            blits.repaint(surface, (), layer.blits)
            return surface

        self.cover(self._still(key, make))

    def cover(self, surface: Surface, alpha: float = 1) -> None:
        """`surface` has the window's size."""
        if alpha >= 1:
            self.blits.clear()
            self.ground = 0
        self.blits.append((surface, 0, 0, *surface.size, 0, 0, round(255 * min(1, alpha))))

    def mark_ground(self) -> None:
        """Hint that what follows changes more than what is drawn so far. The last call wins."""
        self.ground = len(self.blits)

    def veil(self, alpha: float = 0.55, colour: str = INK) -> None:
        """Dim everything drawn so far."""
        opacity = round(255 * min(1, alpha))
        if alpha >= 1:
            self.blits.clear()
        if opacity > 0 or not self.ground:
            self.mark_ground()
        if opacity > 0:
            self.blits += veils.strips(self._studio, colour, opacity)

    def lower_veil(self, alpha: float, part: float) -> None:
        """A veil that comes down as `part` goes from 0 to 1, so no frame repaints the window."""
        if 0 < part < 1:
            self.mark_ground()
            self.blits += veils.strips(self._studio, INK, round(255 * alpha), part)
        else:
            self.veil(alpha * part)

    def picture(
        self,
        picture: Picture,
        at: Point,
        scale: float = 1,
        angle: float = 0,
        alpha: float = 1,
        *,
        squash: tuple[float, float] = (1, 1),
        mirror: bool = False,
        turn: float = 0,
        rough: bool = False,
    ) -> None:
        """Draw with its pivot at `at`. `angle` is anticlockwise; `turn` (±90) swings it in depth.

        Each new size or angle costs a transform, so round those that change all the time.
        A `rough` turn is three to five times as quick, and as good for a large thing in motion.
        """
        if alpha <= 0:
            return
        key, master, enlarged = self._master(picture)
        scale *= enlarged
        size = scale * squash[0], scale * squash[1]
        steps = variants.steps_to(master, size, mirror, turn, angle, rough)
        if steps is not None:
            self._put(variants.fetch(self._studio, key, master, steps), at, alpha)

    def foresee(
        self, name: Picture, angle: float = 0, rough: bool = False, *, scale: float = 1
    ) -> None:
        """Start transforming a large picture that a coming frame will draw in this way.

        A `turn` is not offered: it is many small steps, and each would interrupt the drawing.
        """
        key, master, enlarged = self._master(name)
        scale *= enlarged
        if steps := variants.steps_to(master, (scale, scale), False, 0, angle, rough):
            variants.order(self._studio, key, master, steps)

    def text(
        self,
        words: str,
        at: Point,
        size: float = 36,
        colour: str = INK,
        *,
        face: text.Face = "title",
        align: text.Align = "centre",
        width: float = math.inf,
        height: float = math.inf,
        lines: int = 1,
        outline: float = 0,
        alpha: float = 1,
        pitch: float = text.LINE_PITCH,
    ) -> Area:
        """Centred in height on `at`; wraps to `lines`, then shrinks to fit. Gives its place."""
        least = min(size, LEGIBLE)
        if self._studio.large_text and width < math.inf and size < LARGE_ENOUGH:
            size *= LARGER

        def make() -> Stamp:
            scale = self.scale
            place = text.Place(width * scale, height * scale, lines, pitch, round(least * scale))
            fitted = text.fit(words, face, round(size * scale), place)
            rim = math.ceil(outline * scale)
            surface = text.render(fitted, colour, align=align, outline=rim, spacing=pitch)
            return Stamp(surface, (surface.width * text.ALIGN_SHARE[align], surface.height / 2))

        style = round(size), colour, face, align, outline
        key = "text", words, style, width, height, lines, pitch
        stamp = self._studio.stamps.get(key, make)
        self.texts.append(words)
        self._put(stamp, at, alpha)
        wide, tall = stamp.surface.width / self.scale, stamp.surface.height / self.scale
        return Area(at[0] - stamp.pivot[0] / self.scale, at[1] - tall / 2, wide, tall)

    def slab(
        self,
        area: Area,
        colour: str,
        radius: float = 28,
        *,
        line: float = 5,
        lip: float = 8,
        alpha: float = 1,
    ) -> None:
        """An outlined plate with thickness and a shadow."""
        self._shape(slabs.slab, area, radius, alpha, colour, line * self.scale, lip * self.scale)

    def framed(self, area: Area, colour: str, radius: float, frame: str) -> None:
        self._shape(slabs.framed, area, radius, 1, colour, frame, self.scale)

    def patch(
        self, area: Area, colour: str, radius: float = 16, *, line: float = 0, alpha: float = 1
    ) -> None:
        """A flat rounded patch, or with `line` only its outline."""
        self._shape(slabs.patch, area, radius, alpha, colour, line * self.scale)

    def glow(self, area: Area, radius: float = 28, alpha: float = 1, colour: str = GLOW) -> None:
        """A halo, to draw before the thing that it marks."""
        self._shape(slabs.glow, area, radius, alpha, colour, math.ceil(30 * self.scale))

    def custom(self, key: Hashable, make: Callable[[float], Stamp], at: Point) -> None:
        """A surface drawn by code; `make` gets the window's pixels to a stage pixel."""
        self._put(self._studio.fleeting.get(key, make, self.scale), at, 1)

    def narrate(self, words: str) -> None:
        """Have words that are on screen read out. The last call of a frame wins."""
        self.narration = words

    def offer(self, widget: Widget) -> None:
        self.widgets.append(widget)

    def withdraw_widgets(self) -> None:
        """Make all that was drawn so far untouchable, as under a question."""
        self.widgets.clear()

    @contextmanager
    def untouchable(self, so: bool = True) -> Iterator[None]:
        """Widgets offered inside are only drawn, as during the computer's turn."""
        count = len(self.widgets)
        yield
        if so:
            del self.widgets[count:]

    @contextmanager
    def shifted(self, right: float, down: float) -> Iterator[None]:
        """Move what is drawn inside, as for a panel that slides in. Widgets do not move."""
        left, top = self._origin
        self._origin = left + round(right * self.scale), top + round(down * self.scale)
        yield
        self._origin = left, top

    @contextmanager
    def clipped(self, area: Area) -> Iterator[None]:
        outer = self._clip
        clip = Rect(self._pixel((area.x, area.y)), self._size(area))
        self._clip = clip if outer is None else clip.clip(outer)
        yield
        self._clip = outer

    def _master(self, picture: Picture) -> tuple[Hashable, Stamp, float]:
        """With its key, and how much it must be enlarged while new art is being made."""
        if isinstance(picture, str):
            stamp, drawn_at = self._studio.art[picture]
            return picture, stamp, self.scale / drawn_at
        key = "composite", picture.key
        return key, self._studio.stamps.get(key, self._compose, picture), 1

    def _compose(self, composite: Composite) -> Stamp:
        layer, area = type(self)(self._studio), composite.area
        layer._origin = round(-area.x * self.scale), round(-area.y * self.scale)
        composite.paint(layer)
        surface = Surface(self._size(area), pygame.SRCALPHA)
        blits.paint(surface, layer.blits)
        return Stamp(surface, layer._origin)

    def _shape(
        self, make: Callable[..., Stamp], area: Area, radius: float, alpha: float, *style: Hashable
    ) -> None:
        if alpha <= 0:
            return
        # A tall shape is its two ends with a band repeated between them, which saves making it.
        (width, height), band = self._size(area), max(1, round(BAND * self.scale))
        ends = 2 * round((radius + SHAPE_EDGE) * self.scale)
        repeats = max(0, (height - ends) // band - 1)
        spec = (width, height - repeats * band), round(radius * self.scale), *style
        stamp = self._studio.stamps.get((make, spec), make, *spec)
        if not repeats:
            self._put(stamp, area[:2], alpha)
            return
        (x, y), (wide, tall) = self._pixel(area[:2]), stamp.surface.size
        x, y, cut = x - round(stamp.pivot[0]), y - round(stamp.pivot[1]), (tall - band) // 2
        for top, down in ((0, cut), *[(cut, band)] * repeats, (cut, tall - cut)):
            self._blit((stamp.surface, x, y, wide, down, 0, top, round(255 * min(1, alpha))))
            y += down

    def _still(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self._studio.stills.get(key, lambda: Stamp(make(), (0, 0))).surface

    def _size(self, area: Area) -> tuple[int, int]:
        return max(1, round(area.width * self.scale)), max(1, round(area.height * self.scale))

    def _pixel(self, at: Point) -> tuple[int, int]:
        left, top = self._origin
        return left + round(at[0] * self.scale), top + round(at[1] * self.scale)

    def _put(self, stamp: Stamp, at: Point, alpha: float) -> None:
        (surface, pivot), (left, top), scale = stamp, self._origin, self.scale
        x = left + round(at[0] * scale) - round(pivot[0])
        y = top + round(at[1] * scale) - round(pivot[1])
        opacity = 255 if alpha >= 1 else round(255 * alpha)
        if opacity > 0:
            self._blit((surface, x, y, surface.width, surface.height, 0, 0, opacity))

    def _blit(self, blit: blits.Blit) -> None:
        if self._clip is None:
            self.blits.append(blit)
        elif part := self._clip.clip(blit[1:5]):
            surface, x, y, _, _, left, top, opacity = blit
            inside = left + part.x - x, top + part.y - y
            self.blits.append((surface, *part.topleft, *part.size, *inside, opacity))


def _stand_in(backdrop: Surface, scale: float, size: tuple[int, int]) -> Surface:
    """Until new art is ready: the room where it belongs, and stretched where it does not reach."""
    surface, whole = pygame.transform.scale(backdrop, size), backdrop.get_rect()
    in_sight = surface.get_rect().scale_by(1 / scale).move_to(center=whole.center).clip(whole)
    room = pygame.transform.scale_by(backdrop.subsurface(in_sight), scale)
    surface.blit(room, room.get_rect(center=surface.get_rect().center))
    return surface
