"""What scenes draw on. Places are stage pixels; the display list is in the window's own."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from pygame import Rect, Surface
from pygame.math import clamp

from game.stage.drawing import shapes, text
from game.stage.drawing.display_list import Clip, Group, Image, Item, Size, Tint
from game.stage.drawing.palette import GLOW, INK
from game.stage.drawing.pictures import Pictures
from game.stage.geometry import CENTRE, Area, Point
from game.stage.input.widget import Widget

LARGER, LARGE_ENOUGH = 1.18, 56
"""With larger text, lettering below the second size grows by the first, as far as it fits."""
LEGIBLE = 28
"""The size that lettering is not shrunk below while there is any other way to fit it."""

Drawing = Callable[["Canvas"], object]
Illustration = Callable[["Canvas", float], object]
"""Draws a moving picture, given the seconds since it appeared."""


@dataclass(frozen=True, slots=True)
class Composite:
    """What belongs together and moves as one picture, such as a card with its print."""

    key: Hashable
    """Must change whenever the drawing would."""
    area: Area = field(compare=False)
    """What `paint` covers, around the pivot (0, 0)."""
    paint: Drawing = field(compare=False)


@dataclass(frozen=True, slots=True)
class Bitmap:
    """Pixels that are made by code, such as a café's logo. Its pivot is its middle."""

    key: Hashable
    """Must change whenever the pixels would."""
    make: Callable[[float], Surface] = field(compare=False)
    """Is given the window's pixels to a stage pixel."""


Picture = str | Composite | Bitmap
"""A name is that of a drawing, such as "common/star"."""


class Shot(NamedTuple):
    centre: Point = CENTRE
    zoom: float = 1
    jolt: Point = (0, 0)


class Lens(Protocol):
    def shot(self, gliding: bool) -> Shot: ...


class Canvas:
    def __init__(
        self, pictures: Pictures, pressed: str = "", hovered: str = "", gliding: bool = True
    ) -> None:
        self.pressed, self.hovered = pressed, hovered
        """Widget ids."""
        self.items: list[Item] = []
        self.widgets: list[Widget] = []
        self.texts: list[str] = []
        self.narration = ""
        self.repeat: Callable[[], object] | None = None
        self.scale = pictures.viewport.scale
        self._pictures, self._gliding = pictures, gliding
        self._origin: Point = pictures.viewport.origin
        self._zoom, self._jolt = 1.0, (0.0, 0.0)
        self._clip: Clip | None = None

    @property
    def window(self) -> Area:
        """All that is in sight, which is more than the stage unless the window is 16:9."""
        viewport = self._pictures.viewport
        width, height = viewport.size
        return Area(*viewport.to_stage((0, 0)), width / self.scale, height / self.scale)

    def backdrop(self, name: str) -> None:
        self._cover(*self._pictures.drawings[name])

    def still(self, key: Hashable, paint: Drawing) -> None:
        """A group that fills the window and hides all below, described once for each key."""
        viewport = self._pictures.viewport
        parts = paint, viewport.size, viewport.origin, True
        self._cover(self._pictures.groups.get(("still", key), self._group, *parts), 1)

    def veil(self, alpha: float = 0.55, colour: str = INK) -> None:
        """Dim everything drawn so far."""
        if alpha >= 1 and self._clip is None:
            self.items.clear()
        if alpha > 0:
            self.items.append(Item(Tint(colour), alpha=min(1, alpha), clip=self._clip))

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
        """Its pivot goes to `at`. `angle` is anticlockwise; `turn` (±90) swings it in depth."""
        if alpha <= 0 or scale <= 0 or squash[0] <= 0 or squash[1] <= 0:
            return
        source: Image | Group
        if isinstance(picture, str):
            source, enlarged = self._pictures.drawings[picture]
            scale *= enlarged
        elif isinstance(picture, Composite):
            source = self._pictures.groups.get(picture.key, self._compose, picture)
        else:
            source = self._pictures.images.get(picture.key, self._render, picture)
        across = scale * (-squash[0] if mirror else squash[0])
        self._put(source, at, alpha, across, scale * squash[1], angle, turn)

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
        if self._pictures.large_text and width < math.inf and size < LARGE_ENOUGH:
            size *= LARGER

        def make() -> Image:
            scale = self.scale
            place = text.Place(width * scale, height * scale, lines, pitch, round(least * scale))
            fitted = text.fit(words, face, round(size * scale), place)
            rim = math.ceil(outline * scale)
            surface = text.render(fitted, colour, align=align, outline=rim, spacing=pitch)
            return Image(surface, (surface.width * text.ALIGN_SHARE[align], surface.height / 2))

        style = round(size), colour, face, align, outline
        key = "text", words, style, width, height, lines, pitch
        image = self._pictures.images.get(key, make)
        self.texts.append(words)
        if alpha > 0:
            self._put(image, at, alpha)
        wide, tall = image.surface.width / self.scale, image.surface.height / self.scale
        return Area(at[0] - image.pivot[0] / self.scale, at[1] - tall / 2, wide, tall)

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
        self._shape(shapes.slab, area, radius, alpha, colour, line * self.scale, lip * self.scale)

    def framed(self, area: Area, colour: str, radius: float, frame: str) -> None:
        self._shape(shapes.framed, area, radius, 1, colour, frame, self.scale)

    def patch(
        self, area: Area, colour: str, radius: float = 16, *, line: float = 0, alpha: float = 1
    ) -> None:
        """A flat rounded patch, or with `line` only its outline."""
        self._shape(shapes.patch, area, radius, alpha, colour, line * self.scale)

    def glow(self, area: Area, radius: float = 28, alpha: float = 1, colour: str = GLOW) -> None:
        """A halo, to draw before the thing that it marks."""
        self._shape(shapes.glow, area, radius, alpha, colour, math.ceil(30 * self.scale))

    def narrate(self, words: str) -> None:
        """Have words that are on screen read out. The last call of a frame wins."""
        self.narration = words

    def offer(self, widget: Widget) -> None:
        self.widgets.append(widget)

    def withdraw_widgets(self, under: Area | None = None) -> None:
        """Make what was drawn so far untouchable: all of it, or what lies `under` a panel."""
        self.widgets[:] = [
            widget
            for widget in self.widgets
            if under and (widget.backdrop or not under.contains(widget.area.centre))
        ]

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
        outer, self._origin = self._origin, self._pixel((right, down))
        yield
        self._origin = outer

    @contextmanager
    def clipped(self, area: Area) -> Iterator[None]:
        outer = self._clip
        corners = *self._pixel(area[:2]), *self._pixel((area.right, area.bottom))
        left, top, right, bottom = map(round, corners)
        clip = Rect(left, top, max(0, right - left), max(0, bottom - top))
        clip = clip if outer is None else clip.clip(outer)
        self._clip = clip.x, clip.y, clip.width, clip.height
        yield
        self._clip = outer

    @contextmanager
    def through(self, camera: Lens) -> Iterator[None]:
        """Show what is drawn inside as the camera sees it. Its widgets move with it."""
        (x, y), zoom, jolt = camera.shot(self._gliding)
        if zoom == 1 and jolt == (0, 0):
            yield
            return
        # The middle of the picture keeps far enough from the room's edges to hide them.
        room, (middle, level) = self.window, self.window.centre
        across, down = (side / 2 * max(0, 1 - 1 / zoom) for side in room[2:])
        x, y = clamp(x, middle - across, middle + across), clamp(y, level - down, level + down)
        shift = middle - x * zoom + jolt[0], level - y * zoom + jolt[1]
        outer, untouched = (self._origin, self._zoom, self._jolt), list(self.widgets)
        self._origin, self._zoom, self._jolt = self._pixel(shift), self._zoom * zoom, jolt
        yield
        self._origin, self._zoom, self._jolt = outer

        def to_stage(at: Point) -> Point:
            return at[0] * zoom + shift[0], at[1] * zoom + shift[1]

        def to_world(at: Point) -> Point:
            return (at[0] - shift[0]) / zoom, (at[1] - shift[1]) / zoom

        known = set(map(id, untouched))
        self.widgets[:] = [
            widget if id(widget) in known else widget.seen_through(to_stage, to_world)
            for widget in self.widgets
        ]

    def _cover(self, picture: Image | Group, scale: float) -> None:
        self.items.clear()
        width, height = self._pictures.viewport.size
        if picture.size != (width, height) or self._jolt != (0, 0):
            # Fills the edges that a shake bares, or that art made for another window lacks.
            across, down = width / picture.size[0], height / picture.size[1]
            x, y = picture.pivot[0] * across, picture.pivot[1] * down
            self.items.append(Item(picture, x, y, across, down))
        self._put(picture, (0, 0), 1, scale, scale)

    def _compose(self, composite: Composite) -> Group:
        area = composite.area
        pivot = round(-area.x * self.scale), round(-area.y * self.scale)
        return self._group(composite.paint, self._size(area), pivot, False)

    def _group(self, paint: Drawing, size: Size, pivot: Point, opaque: bool) -> Group:
        inside = type(self)(self._pictures)
        inside._origin = pivot
        paint(inside)
        return Group(inside.items, size, pivot, opaque)

    def _render(self, bitmap: Bitmap) -> Image:
        return Image.centred(bitmap.make(self.scale))

    def _shape(
        self, make: Callable[..., Image], area: Area, radius: float, alpha: float, *style: Hashable
    ) -> None:
        if alpha > 0:
            spec = self._size(area), round(radius * self.scale), *style
            self._put(self._pictures.images.get((make, spec), make, *spec), area[:2], alpha)

    def _size(self, area: Area) -> Size:
        return max(1, round(area.width * self.scale)), max(1, round(area.height * self.scale))

    def _pixel(self, at: Point) -> Point:
        (left, top), scale = self._origin, self.scale * self._zoom
        return left + at[0] * scale, top + at[1] * scale

    def _put(
        self,
        picture: Image | Group,
        at: Point,
        alpha: float,
        across: float = 1,
        down: float = 1,
        angle: float = 0,
        turn: float = 0,
    ) -> None:
        # This runs hundreds of times a frame, so it calls nothing that it can do itself.
        (left, top), zoom = self._origin, self._zoom
        scale, alpha = self.scale * zoom, alpha if alpha < 1 else 1
        x, y = left + at[0] * scale, top + at[1] * scale
        fields = picture, x, y, across * zoom, down * zoom, angle, turn, alpha, self._clip
        self.items.append(tuple.__new__(Item, fields))
