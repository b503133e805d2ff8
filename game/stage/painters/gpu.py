"""Paints with the graphics card, through SDL's renderer."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Color, Surface, Vector2
from pygame._sdl2.video import SCALEQUALITY_LINEAR, Renderer, Texture

from game.stage.drawing.cache import PixelCache
from game.stage.drawing.display_list import BULGE, Clip, DisplayList, Group, Image, Item, Size, Tint
from game.stage.geometry import Point
from game.stage.painters import hardware

_ONE, _ONE_MINUS_SOURCE_ALPHA, _ADD = 2, 6, 1
"""From SDL_blendmode.h."""
_OVER = (_ONE, _ONE_MINUS_SOURCE_ALPHA, _ADD)
HALVE_BELOW = 0.55
"""SDL has no mipmaps, and its filter skips pixels below a half, so halves are made here."""
STRIPS = 12
"""SDL knows no perspective. In this many strips, the want of it does not show."""
WINDOWS_CACHED = 12


class Loaded(NamedTuple):
    """A picture on the card. Its colours are multiplied by their alpha, or edges would darken."""

    texture: Texture
    size: Size
    pivot: Point


class Stroke(NamedTuple):
    """An item, ready to be drawn."""

    draw: Callable[[], object]
    clip: Clip | None
    texture: Texture | None
    opacity: int


class GpuPainter:
    """Raises a `RuntimeError` when there is no renderer, or it has failed."""

    name = "gpu"
    glides = True

    def __init__(self, window: pygame.Window, vsync: bool) -> None:
        self.vsync = vsync
        self._renderer = Renderer(window, accelerated=1, vsync=vsync, target_texture=True)
        self._renderer.draw_blend_mode = pygame.BLENDMODE_BLEND
        self._over = Renderer.compose_custom_blend_mode(_OVER, _OVER)
        self.device = hardware.device_behind(window)
        self._frame: DisplayList = ()
        self._upside_down = self._settled = False
        self._painted_at = self.size
        self.release()

    @property
    def size(self) -> Size:
        return self._renderer.get_viewport().size

    def paint(self, frame: DisplayList, upside_down: bool) -> bool:
        if self.size != self._painted_at:
            self._painted_at = self.size
            self.release()
        same = frame == self._frame and upside_down == self._upside_down
        if same and self._settled:
            return False
        if upside_down != self._upside_down:
            self._resting.clear()
        before, self._frame = self._frame, frame
        self._settled, self._upside_down = same, upside_down
        self._paint_window(set(before))
        return True

    def present(self) -> None:
        self._renderer.present()

    def photograph(self) -> Surface:
        self._paint_window(set(self._frame))  # presenting leaves the buffer undefined
        return self._renderer.to_surface(Surface(self.size))

    def forget(self) -> None:
        self._settled = False

    def release(self) -> None:
        room = max(WINDOWS_CACHED * math.prod(self.size), 12_000_000)
        self._loaded: PixelCache[Loaded] = PixelCache(room)
        self._resting: dict[Item, Stroke] = {}
        self.forget()

    def close(self) -> None:
        """Textures go before their renderer, and that before its window."""
        del self._resting, self._loaded, self._renderer

    def _paint_window(self, before: Collection[Item]) -> None:
        """What moves may lie between pixels. What rests lies on them, to be sharp."""
        known, resting, strokes = self._resting, {}, []
        for item in self._frame:
            if stroke := known.get(item):
                resting[item] = stroke
            elif item in before:
                stroke = resting[item] = self._stroke(self._facing(_on_pixels(item)))
            else:
                stroke = self._stroke(self._facing(item))
            strokes.append(stroke)
        self._resting = resting
        self._paint_onto(None, strokes, opaque=True)

    def _facing(self, item: Item) -> Item:
        return _upside_down(item, self._painted_at) if self._upside_down else item

    def _paint_onto(self, target: Texture | None, strokes: Sequence[Stroke], opaque: bool) -> None:
        renderer = self._renderer
        renderer.target = target
        renderer.draw_color = 0, 0, 0, 255 * opaque
        renderer.clear()
        clipped = None
        for draw, clip, texture, opacity in strokes:
            if clip != clipped:
                clipped = clip
                renderer.set_viewport(clip)  # pygame offers no other clip; it moves the origin too
            if texture is not None and texture.alpha != opacity:
                _fade(texture, opacity)
            draw()
        renderer.set_viewport(None)
        renderer.target = None

    def _stroke(self, item: Item) -> Stroke:
        """Loading changes the renderer's target, so all strokes are made before any is drawn."""
        picture, opacity, clip = item.picture, round(255 * item.alpha), item.clip
        if isinstance(picture, Tint):
            return Stroke(partial(_tint, self._renderer, picture, opacity), clip, None, opacity)
        if clip:
            item = item._replace(x=item.x - clip[0], y=item.y - clip[1])
        scale, span = max(abs(item.across), item.down), 1
        while scale * span < HALVE_BELOW and 8 * span < min(picture.size):
            span *= 2
        loaded = self._at_span(picture, span)
        draw = partial(_draw_swung, item, loaded, span) if item.turn else _flat(item, loaded, span)
        return Stroke(draw, clip, loaded.texture, opacity)

    def _at_span(self, picture: Image | Group, span: int) -> Loaded:
        """One pixel of the texture spans that many of the picture's."""
        return self._loaded.get((picture.serial, span), self._load, picture, span)

    def _load(self, picture: Image | Group, span: int) -> Loaded:
        if span > 1:
            return self._halved(self._at_span(picture, span // 2), picture.opaque)
        # A clear margin lets the filter smooth the edges of what is turned.
        margin = 0 if picture.opaque else 1
        size = picture.size[0] + 2 * margin, picture.size[1] + 2 * margin
        texture = self._texture(size, target=isinstance(picture, Group))
        if isinstance(picture, Group):
            strokes = [self._stroke(_moved(_on_pixels(item), margin)) for item in picture.items]
            self._paint_onto(texture, strokes, picture.opaque)
        else:
            surface = Surface(size, pygame.SRCALPHA)
            surface.blit(picture.surface, (margin, margin))
            texture.update(surface if picture.opaque else surface.premul_alpha_ip())
        return Loaded(texture, size, (picture.pivot[0] + margin, picture.pivot[1] + margin))

    def _halved(self, whole: Loaded, opaque: bool) -> Loaded:
        margin = 0 if opaque else 1
        width, height = (math.ceil(side / 2) + 2 * margin for side in whole.size)
        texture = self._renderer.target = self._texture((width, height), target=True)
        self._renderer.draw_color = 0, 0, 0, 0
        self._renderer.clear()
        _fade(whole.texture, 255)
        whole.texture.draw(None, (margin, margin, whole.size[0] / 2, whole.size[1] / 2))
        self._renderer.target = None
        pivot = whole.pivot[0] / 2 + margin, whole.pivot[1] / 2 + margin
        return Loaded(texture, (width, height), pivot)

    def _texture(self, size: Size, target: bool) -> Texture:
        texture = Texture(self._renderer, size, target=target, scale_quality=SCALEQUALITY_LINEAR)
        texture.blend_mode = self._over
        return texture


def _tint(renderer: Renderer, tint: Tint, opacity: int) -> None:
    renderer.draw_color = *Color(tint.colour)[:3], opacity
    renderer.fill_rect((0, 0, *renderer.get_viewport().size))


def _flat(item: Item, loaded: Loaded, span: int) -> Callable[[], object]:
    _, x, y, across, down, angle, *_ = item
    texture, (width, height), (left, top) = loaded
    if mirror := across < 0:
        across, left = -across, width - left
    across, down = across * span, down * span
    left, top = left * across, top * down
    place = x - left, y - top, width * across, height * down
    # pygame's stubs want whole numbers for the origin, but it takes fractions.
    return partial(texture.draw, None, place, -angle, (left, top), mirror)  # type: ignore[arg-type]


def _draw_swung(item: Item, loaded: Loaded, span: int) -> None:
    texture, (width, height), (left, top) = loaded
    swing = math.radians(item.turn)
    across, down = item.across * span * math.cos(swing), item.down * span
    bulge = BULGE * math.sin(swing) * math.copysign(1, across)

    def corner(u: float, side: int) -> Vector2:
        y = height / 2 * (1 + side * (1 + bulge * (2 * u - 1)))
        arm = Vector2((u * width - left) * across, (y - top) * down)
        return arm.rotate(-item.angle) + item[1:3]

    for u, v in pairwise(step / STRIPS for step in range(STRIPS + 1)):
        corners = corner(u, -1), corner(v, -1), corner(v, 1), corner(u, 1)
        texture.draw_quad(*corners, (u, 0), (v, 0), (v, 1), (u, 1))


def _fade(texture: Texture, opacity: int) -> None:
    texture.alpha, texture.color = opacity, (opacity, opacity, opacity)


def _on_pixels(item: Item) -> Item:
    picture, x, y, *rest = item
    if isinstance(picture, Tint) or item.angle % 90:
        return item
    left, top = picture.pivot
    return Item._make((picture, round(x) + left - round(left), round(y) + top - round(top), *rest))


def _moved(item: Item, by: int) -> Item:
    clip = item.clip and (item.clip[0] + by, item.clip[1] + by, *item.clip[2:])
    return item._replace(x=item.x + by, y=item.y + by, clip=clip)


def _upside_down(item: Item, window: Size) -> Item:
    (width, height), clip = window, item.clip
    if clip:
        clip = width - clip[0] - clip[2], height - clip[1] - clip[3], *clip[2:]
    return item._replace(x=width - item.x, y=height - item.y, angle=item.angle + 180, clip=clip)
