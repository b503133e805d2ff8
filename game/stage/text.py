"""Lettering, fitted to its place. Sizes are in pixels."""

import io
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

import pygame
from pygame import Font, Surface

from game.stage.palette import INK

Face = Literal["title", "body", "bold"]
Align = Literal["left", "centre", "right"]

_FILES: dict[Face, tuple[str, str]] = {
    "title": ("fontpkg_lilita_one", "LilitaOne-Regular.ttf"),
    "body": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf"),
    "bold": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"),
}
ALIGN_SHARE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
LINE_PITCH = 1.2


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


@lru_cache(maxsize=1024)
def _has_glyph(face: Face, letter: str) -> bool:
    """`Font.metrics` answers for missing letters too, so compare with a letter that none has."""

    def look(text: str) -> bytes:
        return pygame.image.tobytes(_font(face, 24).render(f"i{text}", True, INK), "RGBA")

    return letter == " " or (letter.isprintable() and look(letter) != look("\U0010fffd"))


def can_draw(text: str, face: Face = "bold") -> bool:
    return all(_has_glyph(face, letter) for letter in text)


def _wrap(text: str, font: Font, width: float) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line, *words = paragraph.split(" ")
        for word in words:
            if font.size(f"{line} {word}")[0] > width:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}"
        lines.append(line)
    return lines


def _fit(text: str, face: Face, size: int, width: float, max_lines: int) -> tuple[int, list[str]]:
    """The largest size up to `size` at which the text fits, and its lines."""
    while True:
        font = _font(face, size)
        lines = _wrap(text, font, width)
        fits = len(lines) <= max_lines and all(font.size(line)[0] <= width for line in lines)
        if fits or size <= 6:
            return size, lines
        size -= max(1, size // 20)


def render(
    text: str,
    face: Face,
    size: int,
    colour: str,
    *,
    width: float,
    max_lines: int,
    align: Align,
    outline: int,
    spacing: float = LINE_PITCH,
) -> Surface:
    text = "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)
    if not can_draw(text.replace("\n", ""), face):
        face = "bold"  # it has more letters than the title face
    size, lines = _fit(text, face, max(6, size), width, max_lines)
    font, pitch = _font(face, size), round(size * spacing)
    widest = max(font.size(line)[0] for line in lines)
    height = pitch * (len(lines) - 1) + font.get_height()
    surface = Surface((widest + 2 * outline + 1, height + 2 * outline + 1), pygame.SRCALPHA)
    for number, line in enumerate(lines):
        line_width = font.size(line)[0]
        if not line_width:
            continue
        x, y = round((widest - line_width) * ALIGN_SHARE[align]), number * pitch
        if outline:
            surface.blit(_font(face, size, outline).render(line, True, INK), (x, y))
        surface.blit(font.render(line, True, colour), (x + outline, y + outline))
    return surface
