"""Lettering, fitted to its place. Sizes are in pixels."""

import io
import math
import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, NamedTuple

import pygame
from pygame import Font, Surface

from game.stage.drawing.palette import INK

Face = Literal["title", "body", "bold"]
Align = Literal["left", "centre", "right"]

_FILES: dict[Face, tuple[str, str]] = {
    "title": ("fontpkg_lilita_one", "LilitaOne-Regular.ttf"),
    "body": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf"),
    "bold": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"),
}
ALIGN_SHARE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
LINE_PITCH = 1.2
PAUSE = 0.72
"""A break at a pause wins, unless another makes the text narrower than this share."""
NARROWEST = 0.8
"""Lettering that may get no smaller is narrowed, down to this share of its width."""


class Place(NamedTuple):
    width: float
    height: float
    lines: int
    pitch: float
    """Of the lines, as a multiple of the size."""
    least: int
    """The size below which it is hard to read."""


class Fit(NamedTuple):
    face: Face
    size: int
    lines: list[str]
    narrowed: float


@cache
def _font_file(face: Face) -> bytes:
    package, name = _FILES[face]
    return (files(package) / "files" / name).read_bytes()


@lru_cache(maxsize=64)
def _font(face: Face, size: int, outline: int = 0) -> Font:
    font = Font(io.BytesIO(_font_file(face)), size)
    font.outline = outline
    return font


def forget_fonts() -> None:
    """Fonts must not outlive pygame."""
    _font.cache_clear()
    _has_glyph.cache_clear()
    count_lines.cache_clear()


@lru_cache(maxsize=1024)
def _has_glyph(face: Face, letter: str) -> bool:
    """`Font.metrics` answers for missing letters too, so compare with a letter that none has."""

    def look(text: str) -> bytes:
        return pygame.image.tobytes(_font(face, 24).render(f"i{text}", True, INK), "RGBA")

    return letter == " " or (letter.isprintable() and look(letter) != look("\U0010fffd"))


def can_draw(text: str, face: Face = "bold") -> bool:
    return all(_has_glyph(face, letter) for letter in text)


def _wrap(text: str, font: Font, width: float) -> list[str]:
    """Breaks at spaces and after hyphens."""
    lines = []
    for paragraph in text.split("\n"):
        line, *parts = re.split(r"(?= )|(?<=\w-)", paragraph)
        for part in parts:
            if line and font.size(line + part)[0] > width:
                lines.append(line)
                line = part.removeprefix(" ")
            else:
                line += part
        lines.append(line)
    return lines


def _evened(text: str, font: Font, width: float) -> list[str] | None:
    """Two lines of about one length, broken at a pause if there is one near the middle."""
    ways = []
    for space in re.finditer(" ", text):
        lines = [text[: space.start()], text[space.end() :]]
        if (widest := max(font.size(line)[0] for line in lines)) <= width:
            ways.append((widest * (PAUSE if lines[0].endswith((*".,:;!?",)) else 1), lines))
    return min(ways)[1] if ways else None


@lru_cache(maxsize=256)
def count_lines(text: str, size: int, width: float) -> int:
    return len(fit(text, "title", size, Place(width, math.inf, len(text) + 1, 1, 0)).lines)


def fit(text: str, face: Face, size: int, place: Place) -> Fit:
    """Wraps, then shrinks to the least size, then narrows; only then does it shrink further."""
    text = "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)
    if not can_draw(text.replace("\n", ""), face):
        face = "bold"  # it has more letters than the title face
    size = max(6, size)
    while True:
        font = _font(face, size)
        for share in (1,) if size > place.least else (1, (1 + NARROWEST) / 2, NARROWEST):
            lines = _wrap(text, font, place.width / share)
            widest = max(1, *(font.size(line)[0] for line in lines))
            height = size * (1 + place.pitch * (len(lines) - 1))
            fits = len(lines) <= place.lines and height <= place.height
            if (fits and widest * share <= place.width) or size <= 6:
                if len(lines) == 2 and "\n" not in text:
                    lines = _evened(text, font, max(widest, place.width)) or lines
                    widest = max(1, *(font.size(line)[0] for line in lines))
                return Fit(face, size, lines, min(1, place.width / widest))
        size -= max(1, min(size // 20, size - place.least))


def render(fitted: Fit, colour: str, *, align: Align, outline: int, spacing: float) -> Surface:
    face, size, lines, narrowed = fitted
    font, pitch = _font(face, size), round(size * spacing)
    widest = max(font.size(line)[0] for line in lines)
    height = pitch * (len(lines) - 1) + font.get_height()
    surface = Surface((widest + 2 * outline + 1, height + 2 * outline + 1), pygame.SRCALPHA)
    surface.fill((*pygame.Color(INK if outline else colour)[:3], 0))  # for clean edges if narrowed
    for number, line in enumerate(lines):
        line_width = font.size(line)[0]
        if not line_width:
            continue
        x, y = round((widest - line_width) * ALIGN_SHARE[align]), number * pitch
        if outline:
            surface.blit(_font(face, size, outline).render(line, True, INK), (x, y))
        surface.blit(font.render(line, True, colour), (x + outline, y + outline))
    if narrowed < 1:
        narrow = max(1, round(surface.width * narrowed)), surface.height
        return pygame.transform.smoothscale(surface, narrow)
    return surface
