"""Turns a display list into blits."""

import math

from pygame import SRCALPHA, Color, Rect, Surface, Vector2

from game.stage.drawing.cache import PixelCache
from game.stage.drawing.display_list import Clip, DisplayList, Group, Image, Item, Size, Tint
from game.stage.painters.software import blits
from game.stage.painters.software.blits import Blit
from game.stage.painters.software.transforms import Look
from game.stage.painters.software.variants import Variants

STRIPS = 12
"""A tint is one strip, repeated: quick to make, and alpha in the pixels blits twice as fast."""
CROP_STEP = 32
"""Pixels. A camera that shakes stays within the same few crops."""


class Blitter:
    def __init__(self, size: Size) -> None:
        self.size, window = size, math.prod(size)
        self._variants = Variants(max(3 * window, 3_000_000))
        self._flattened: PixelCache[Image] = PixelCache(max(2 * window, 2_000_000))
        self._layers: PixelCache[Image] = PixelCache(round(2.5 * window))
        """For groups that fill the window, which would push dozens of cards out."""
        self._known: dict[Item, list[Blit]] = {}

    @property
    def drafting(self) -> bool:
        """Whether the same list would give finer blits if it came again."""
        return self._variants.drafting

    def blits(self, frame: DisplayList, hurried: bool = False) -> list[Blit]:
        self._variants.begin_frame(hurried)
        known, self._known, found = self._known, {}, []
        for item in frame:
            if (made := known.get(item)) is not None:
                fine = True
            else:
                made, fine = self._blits_of(item, self.size, hurried)
            if fine:
                self._known[item] = made
            found += made
        return found

    def photograph(self, frame: DisplayList) -> Surface:
        surface = Surface(self.size)
        blits.paint(surface, self.blits(frame))
        return surface

    def remember(self, group: Group, painted: Surface) -> None:
        """Spare flattening a group that fills the window, if it is on the screen already."""

        def copy() -> Image:
            layer = blits.layer(group.size)
            layer.blit(painted)
            return Image(layer, group.pivot)

        self._layers.get(group.serial, copy)

    def _blits_of(self, item: Item, target: Size, hurried: bool) -> tuple[list[Blit], bool]:
        picture, x, y, across, down, angle, turn, alpha, clip = item
        opacity, fine = round(255 * alpha), True
        if isinstance(picture, Tint):
            return self._tint(picture.colour, opacity, target, clip), fine
        image = picture if isinstance(picture, Image) else self._flat(picture)
        if image.opaque and min(across, down) > 1 and not (angle or turn):
            image = _in_sight(image, item, target)
        if across != 1 or down != 1 or angle or turn:
            look = Look.of(image.size, across, down, turn, angle)
            if min(look.size) < 1:
                return [], fine
            if look != (image.size, False, 0, 0):
                if hurried:
                    image, fine = self._variants.affordable(image, look)
                else:
                    image = self._variants.fine(image, look)
        if angle % 90 and not turn:
            # Placed by its middle, since a rounded angle would show at the end of a long arm.
            middle = Vector2(picture.size) / 2 - picture.pivot
            arm = Vector2(middle.x * across, middle.y * down).rotate(-angle)
            corner = Vector2(x, y) + arm - Vector2(image.size) / 2
            left, top = round(corner.x), round(corner.y)
        else:
            left, top = round(x) - round(image.pivot[0]), round(y) - round(image.pivot[1])
        return _clipped(image.surface, left, top, opacity, clip), fine

    def _flat(self, group: Group) -> Image:
        cache = self._layers if group.opaque else self._flattened
        return cache.get(group.serial, self._flatten, group)

    def _flatten(self, group: Group) -> Image:
        surface = blits.layer(group.size) if group.opaque else Surface(group.size, SRCALPHA)
        made = (self._blits_of(item, group.size, hurried=False)[0] for item in group.items)
        blits.paint_within(surface, [blit for some in made for blit in some], [surface.get_rect()])
        return Image(surface, group.pivot)

    def _tint(self, colour: str, opacity: int, target: Size, clip: Clip | None) -> list[Blit]:
        size = target[0], math.ceil(target[1] / STRIPS)
        strip = self._flattened.get((colour, opacity, size), _strip, colour, opacity, size).surface
        tops = range(0, target[1], size[1])
        return [blit for top in tops for blit in _clipped(strip, 0, top, 255, clip)]


def _in_sight(image: Image, item: Item, target: Size) -> Image:
    """A room that the camera enlarges lies mostly outside the window."""
    corner = Vector2(image.pivot) - (item.x / item.across, item.y / item.down)
    left, top = (int(side) // CROP_STEP * CROP_STEP for side in corner)
    size = target[0] / item.across + CROP_STEP + 2, target[1] / item.down + CROP_STEP + 2
    part = Rect((left, top), size).clip(image.surface.get_rect())
    if not part:
        return image
    pivot = image.pivot[0] - part.x, image.pivot[1] - part.y
    # The same crop gets the same serial, so that its enlargement is found again.
    return Image(image.surface.subsurface(part), pivot, hash((image.serial, *part)))


def _strip(colour: str, opacity: int, size: Size) -> Image:
    strip = Surface(size, SRCALPHA)
    strip.fill((*Color(colour)[:3], opacity))
    return Image(strip, (0, 0))


def _clipped(surface: Surface, x: int, y: int, opacity: int, clip: Clip | None) -> list[Blit]:
    if clip is None:
        return [(surface, x, y, *surface.size, 0, 0, opacity)]
    part = Rect(clip).clip((x, y), surface.size)
    return [(surface, *part.topleft, *part.size, part.x - x, part.y - y, opacity)] if part else []
