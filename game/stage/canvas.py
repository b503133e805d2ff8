"""What scenes draw on. Places are stage pixels; what is recorded is in the window's own."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import pygame
from pygame import Rect, Surface

from game.stage import blits, slabs, stamps, text
from game.stage.art import Art
from game.stage.geometry import Area, Point, Viewport
from game.stage.palette import GLOW, INK
from game.stage.stamps import Stamp, StampCache
from game.stage.widget import Widget

LARGER, LARGE_ENOUGH = 1.18, 56
"""With larger text, lettering below the second size grows by the first, as far as it fits."""
LEGIBLE = 28
"""The size that lettering is not shrunk below while there is any other way to fit it."""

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


class Studio:
    """What outlives a frame: the art, and all that was made from it for one window size."""

    def __init__(self, art: Art, viewport: Viewport, large_text: bool = False) -> None:
        self.art, self.viewport, self.large_text = art, viewport, large_text
        window = viewport.size[0] * viewport.size[1]
        self.stamps = StampCache(max(6 * window, 4_000_000))
        self.stills = StampCache(round(3.5 * window))


class Canvas:
    def __init__(self, studio: Studio, pressed: str = "", hovered: str = "") -> None:
        self.pressed, self.hovered = pressed, hovered
        """Widget ids."""
        self.blits: list[blits.Blit] = []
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
        master, size = self._studio.art[name].surface, self._studio.viewport.size
        if master.size == size:
            self._cover(master)
        else:
            self._cover(self._still(name, lambda: pygame.transform.scale(master, size)))

    def still(self, key: Hashable, paint: Painter) -> None:
        """An opaque layer that fills the window, painted once for each key."""

        def make() -> Surface:
            layer, surface = type(self)(self._studio), Surface(self._studio.viewport.size)
            paint(layer)
            blits.paint(surface, layer.blits)
            return surface

        self._cover(self._still(key, make))

    def veil(self, alpha: float = 0.55, colour: str = INK) -> None:
        """Dim everything drawn so far."""

        def make() -> Surface:
            surface = Surface(self._studio.viewport.size)
            surface.fill(colour)
            return surface

        if alpha > 0:
            self._cover(self._still(("veil", colour), make), alpha)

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
    ) -> None:
        """Draw with its pivot at `at`. `angle` is anticlockwise; `turn` (±90) swings it in depth.

        Each new size or angle costs a transform, so round those that change all the time.
        """
        cache = self._studio.stamps
        master, ratio = self._master(picture)
        width = round(master.surface.width * ratio * scale * squash[0])
        height = round(master.surface.height * ratio * scale * squash[1])
        if width < 1 or height < 1 or alpha <= 0:
            return
        stamp = master
        key: Hashable = picture if isinstance(picture, str) else ("composite", picture.key)
        if mirror or (width, height) != master.surface.size:
            key = key, width, height, mirror
            stamp = cache.get(key, lambda: stamps.resized(master, width, height, mirror))
        if swing := round(turn):
            key = key, "turn", swing
            stamp = cache.get(key, lambda: stamps.turned(stamp, swing))
        if degrees := round(angle, 1) % 360:
            stamp = cache.get((key, degrees), lambda: stamps.rotated(stamp, degrees))
        self._put(stamp, at, alpha)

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
        self._put(self._studio.stamps.get(key, lambda: make(self.scale)), at, 1)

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

    def _master(self, picture: Picture) -> tuple[Stamp, float]:
        if isinstance(picture, str):
            surface, pivot, scale = self._studio.art[picture]
            return Stamp(surface, pivot), self.scale / scale
        key = "composite", picture.key
        return self._studio.stamps.get(key, lambda: self._compose(picture)), 1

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
        spec = self._size(area), round(radius * self.scale), *style
        self._put(self._studio.stamps.get((make, spec), lambda: make(*spec)), area[:2], alpha)

    def _still(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self._studio.stills.get(key, lambda: Stamp(make(), (0, 0))).surface

    def _cover(self, surface: Surface, alpha: float = 1) -> None:
        if alpha >= 1:
            self.blits.clear()
        self.blits.append((surface, 0, 0, *surface.size, 0, 0, round(255 * min(1, alpha))))

    def _size(self, area: Area) -> tuple[int, int]:
        return max(1, round(area.width * self.scale)), max(1, round(area.height * self.scale))

    def _pixel(self, at: Point) -> tuple[int, int]:
        left, top = self._origin
        return left + round(at[0] * self.scale), top + round(at[1] * self.scale)

    def _put(self, stamp: Stamp, at: Point, alpha: float) -> None:
        surface, pivot = stamp
        x, y = self._pixel(at)
        x, y = x - round(pivot[0]), y - round(pivot[1])
        opacity = 255 if alpha >= 1 else round(255 * alpha)
        if opacity <= 0:
            return
        if self._clip is None:
            self.blits.append((surface, x, y, *surface.size, 0, 0, opacity))
        elif part := self._clip.clip((x, y), surface.size):
            self.blits.append((surface, *part.topleft, *part.size, part.x - x, part.y - y, opacity))
