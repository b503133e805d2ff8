"""A canvas that measures its lettering where others draw it, and the faults that it can find.

Each text is set by the game's own code at 1080p. What lies behind it comes from the small window.
"""

import math
from collections import Counter
from functools import cache
from itertools import combinations
from operator import itemgetter
from unittest.mock import patch

import pygame
from msgspec import Struct
from msgspec.structs import replace
from pygame import FRect, Surface, Vector2

from game.stage.drawing import text
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.palette import INK
from game.stage.drawing.pictures import Pictures
from game.stage.geometry import HEIGHT, WIDTH, Viewport
from game.stage.painters.software import blits
from game.stage.painters.software.blitter import Blitter

LEAST_SIZE, SMALL_PRINT, LEAST_WIDTH = 28, 22, 0.8
LEAST_CONTRAST = 4.5
STRAY_PIXELS = 0.02
"""The small window blurs edges into this share of the pixels behind a text."""
TARGET, MAIN_TARGET = 72, 112
MAIN_BUTTONS = {
    *("start", "resume", "continue", "new-game", "play-again", "next-page", "done", "key-done"),
    *("pour", "empty", "die", "carry", "throw", "keep", "end-turn", "hand-over", "vat"),
    *("put-out", "let-burn", "doubt", "believe", "starter-any", "still-playing", "we-are-back"),
    "sides-done",
}
CARDS = ("tall", "wide")
"""The composites whose print may be small."""


class Lettering(Struct, frozen=True):
    words: str
    size: float
    narrowed: float
    colour: str
    ink: FRect
    """In stage pixels, as is the plate."""
    shape: Surface
    badge: bool
    """Outlined and given no width, so it stands free of any plate."""
    contrast: float | None
    plate: FRect | None = None
    depth: int = 0
    """How many blits lie below it."""
    on_card: bool = False
    cut: bool = False


class Proofroom(Pictures):
    def __init__(self, art, viewport, large_text=False):
        super().__init__(art, viewport, large_text)
        self.full_size = Pictures(art, Viewport((WIDTH, HEIGHT)), large_text)
        self.full_size.images = _Unkept()
        self.blitter = Blitter(viewport.size)
        self.typeset, self.printed_on, self.contrasts = {}, {}, {}


class Proof(Canvas):
    def __init__(self, pictures):
        super().__init__(pictures)
        self.lettering, self._blits, self._blitted = [], [], []

    @property
    def blits(self):
        """The items so far, as the software painter would have them."""
        if self.items[: len(self._blitted)] != self._blitted:
            self._blits, self._blitted = [], []
        self._blits += self._pictures.blitter.blits(self.items[len(self._blitted) :])
        self._blitted = list(self.items)
        return self._blits

    def text(self, words, at, size=36, colour=INK, **style):
        key, typeset = (words, size, colour, *style.items()), self._pictures.typeset
        if key not in typeset:
            typeset[key] = self._typeset(words, size, colour, style)
        lettering, area = typeset[key]
        self.texts.append(words)
        if lettering:
            self._note(replace(lettering, ink=lettering.ink.move(self._shifted(at))))
        return area.moved(*at)

    def picture(self, picture, at, scale=1, angle=0, alpha=1, **style):
        super().picture(picture, at, scale, angle, alpha, **style)
        if not isinstance(picture, Composite) or alpha <= 0:
            return
        across, down = (scale * squash for squash in style.get("squash", (1, 1)))

        def placed(rect):
            moved = FRect(0, 0, rect.w * across, rect.h * down)
            arm = Vector2(rect.centerx * across, rect.centery * down).rotate(-angle)
            moved.center = arm + self._shifted(at)
            return moved

        for each in self._pictures.printed_on.get(picture.key, ()) if down else ():
            upright = each.plate and placed(each.plate)
            if upright:
                arm = Vector2(each.plate.center) - each.ink.center
                upright.center = arm.elementwise() * (across, down) + placed(each.ink).center
            changes = {
                "size": each.size * down,
                "narrowed": each.narrowed * across / down,
                "on_card": each.on_card or picture.key[0] in CARDS,
                "cut": each.cut or not FRect(picture.area).contains(each.ink),
            }
            self._note(replace(each, ink=placed(each.ink), plate=upright, **changes))

    def _compose(self, composite):
        def paint(layer):
            composite.paint(layer)
            back = -Vector2(layer._origin) / self.scale
            self._pictures.printed_on[composite.key] = [
                replace(each, ink=each.ink.move(back), plate=each.plate and each.plate.move(back))
                for each in layer.lettering
            ]

        return super()._compose(Composite(composite.key, composite.area, paint))

    def _cover(self, picture, scale):
        """What is covered or dimmed is not for reading."""
        super()._cover(picture, scale)
        self.lettering.clear()

    def veil(self, alpha=0.55, colour=INK):
        super().veil(alpha, colour)
        if alpha > 0:
            self.lettering.clear()

    def _shifted(self, at):
        return Vector2(self._pixel(at)) / self.scale

    def _typeset(self, words, size, colour, style):
        canvas, fits = Canvas(self._pictures.full_size), []

        def render(fitted, *more, real=text.render, **options):
            fits.append(fitted)
            return real(fitted, *more, **options)

        with patch.object(text, "render", render):
            area = canvas.text(words, (0, 0), size, colour, **style)
        if not (canvas.items and words.strip()):
            return None, area
        image = canvas.items[0].picture
        surface, x, y = image.surface, -round(image.pivot[0]), -round(image.pivot[1])
        ink, outlined = surface.get_bounding_rect(128), bool(style.get("outline"))
        small = [max(1, round(side * self.scale)) for side in ink.size]
        shape = pygame.transform.smoothscale(surface.subsurface(ink), small)
        contrast = _contrast(colour, INK) if outlined else None
        badge, (fit,) = outlined and "width" not in style, fits
        ink = FRect(ink).move(x, y)
        return Lettering(words, fit.size, fit.narrowed, colour, ink, shape, badge, contrast), area

    def _note(self, lettering):
        middle = Vector2(lettering.ink.center) * self.scale
        self.lettering.append(
            replace(
                lettering,
                depth=len(self.blits),
                plate=lettering.plate or self._plate_at(middle),
                contrast=lettering.contrast or self._contrast_behind(lettering, middle),
            )
        )

    def _plate_at(self, pixel):
        for blit in reversed(self.blits):
            if _opacity(blit, pixel) > 180:
                surface, x, y, width, _, left, top, _ = blit
                if width == self._pictures.viewport.size[0]:  # a backdrop or a veil
                    return None
                solid = surface.get_bounding_rect(180).move(x - left, y - top)
                return FRect([number / self.scale for number in solid])
        return None

    def _contrast_behind(self, lettering, middle):
        """The worst under its strokes; None while some of them are over nothing yet."""
        rect = lettering.shape.get_rect(center=middle)
        near = rect.collideobjectsall(self.blits, key=itemgetter(1, 2, 3, 4))
        below = tuple((surface, x - rect.x, y - rect.y, *rest) for surface, x, y, *rest in near)
        key, known = (lettering.shape, below), self._pictures.contrasts
        if key not in known:
            ground = Surface(rect.size, pygame.SRCALPHA)
            blits.paint(ground, below)
            strokes = pygame.mask.from_surface(lettering.shape, 60)
            known[key] = _worst_contrast(lettering.colour, strokes, ground)
        return known[key]

    def hides(self, lettering, point):
        pixel = Vector2(point) * self.scale
        return any(_opacity(blit, pixel) > 180 for blit in self.blits[lettering.depth :])


class _Unkept:
    def get(self, key, make, *parts):
        return make(*parts)


def _opacity(blit, pixel):
    surface, x, y, width, height, left, top, alpha = blit
    if not (x <= pixel[0] < x + width and y <= pixel[1] < y + height):
        return 0
    return surface.get_at((int(pixel[0]) - x + left, int(pixel[1]) - y + top)).a * alpha / 255


def _worst_contrast(colour, strokes, ground):
    if strokes.overlap_area(pygame.mask.from_surface(ground, 200), (0, 0)) < strokes.count():
        return None
    under = strokes.to_surface(setsurface=ground, unsetcolor=(0, 0, 0, 0))
    pixels = Counter(memoryview(pygame.image.tobytes(under, "RGBA")).cast("I"))
    del pixels[0]
    spare = STRAY_PIXELS * pixels.total()
    for contrast, count in sorted((_against(colour, pixel), n) for pixel, n in pixels.items()):
        if (spare := spare - count) < 0:
            return contrast
    return math.inf


@cache
def _against(colour, pixel):
    return _contrast(colour, tuple(pixel.to_bytes(4, "little")))


def _contrast(one, other):
    """As WCAG defines it."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def _luminance(colour):
    parts = pygame.Color(colour).normalize()[:3]
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def faults(proof):
    for each in proof.lettering:
        yield from (f"{fault}: {each.words!r}" for fault in _faults_of(each))
    for lower, upper in combinations(proof.lettering, 2):
        shared = lower.ink.clip(upper.ink)
        if shared and not proof.hides(lower, shared.center):
            yield f"overlap: {lower.words!r} and {upper.words!r}"
    for widget in proof.widgets:
        least = MAIN_TARGET if widget.id in MAIN_BUTTONS else TARGET
        if not widget.backdrop and min(widget.area[2:]) < least:
            yield f"small target ({min(widget.area[2:]):.0f} px): {widget.id}"


def _faults_of(lettering):
    if lettering.size < (SMALL_PRINT if lettering.on_card else LEAST_SIZE):
        yield f"small lettering ({lettering.size:.1f} px)"
    if round(lettering.narrowed, 6) < LEAST_WIDTH:
        yield f"narrow lettering ({lettering.narrowed:.0%})"
    if not FRect(0, 0, WIDTH, HEIGHT).contains(lettering.ink):
        yield "off the stage"
    on_plate = lettering.badge or not lettering.plate or lettering.plate.contains(lettering.ink)
    if lettering.cut or not on_plate:
        yield "off its plate"
    if (lettering.contrast or 0) < LEAST_CONTRAST:
        yield f"faint ({lettering.contrast or 0:.1f}:1)"
