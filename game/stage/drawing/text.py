"""Lettering, fitted to its place. Sizes are in pixels."""

import math
import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from game.stage.drawing import fonts
from game.stage.drawing.fonts import Face as Face
from game.stage.drawing.fonts import can_draw as can_draw
from game.stage.drawing.palette import INK

Align = Literal["left", "centre", "right"]
Measure = Callable[[str], int]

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


def _width(face: Face, size: int, line: str) -> int:
    runs = fonts.runs(line, face)
    return sum(fonts.pen(run.source, size, run.script, 0).width(run.text) for run in runs)


def _wrap(text: str, measure: Measure, width: float) -> list[str]:
    """Breaks at spaces and after hyphens."""
    lines = []
    for paragraph in text.split("\n"):
        line, *parts = re.split(r"(?= )|(?<=\w-)", paragraph)
        for part in parts:
            if line and measure(line + part) > width:
                lines.append(line)
                line = part.removeprefix(" ")
            else:
                line += part
        lines.append(line)
    return lines


def _evened(text: str, measure: Measure, width: float) -> list[str] | None:
    """Two lines of about one length, broken at a pause if there is one near the middle."""
    ways = []
    for space in re.finditer(" ", text):
        lines = [text[: space.start()], text[space.end() :]]
        if (widest := max(map(measure, lines))) <= width:
            ways.append((widest * (PAUSE if lines[0].endswith((*".,:;!?",)) else 1), lines))
    return min(ways)[1] if ways else None


@lru_cache(maxsize=256)
def count_lines(text: str, size: int, width: float) -> int:
    return len(fit(text, "title", size, Place(width, math.inf, len(text) + 1, 1, 0)).lines)


def fit(text: str, face: Face, size: int, place: Place) -> Fit:
    """Wraps, then shrinks to the least size, then narrows; only then does it shrink further."""
    text = unicodedata.normalize("NFC", text)
    kept = f"\n\xa0{fonts.JOINERS}"
    text = "".join(letter if letter.isprintable() or letter in kept else " " for letter in text)
    size = max(6, size)
    while True:
        measure = partial(_width, face, size)
        for share in (1,) if size > place.least else (1, (1 + NARROWEST) / 2, NARROWEST):
            lines = _wrap(text, measure, place.width / share)
            widest = max(1, *map(measure, lines))
            height = size * (1 + place.pitch * (len(lines) - 1))
            fits = len(lines) <= place.lines and height <= place.height
            if (fits and widest * share <= place.width) or size <= 6:
                if len(lines) == 2 and "\n" not in text:
                    lines = _evened(text, measure, max(widest, place.width)) or lines
                    widest = max(1, *map(measure, lines))
                return Fit(face, size, lines, min(1, place.width / widest))
        size -= max(1, min(size // 20, size - place.least))


def render(fitted: Fit, colour: str, *, align: Align, outline: int, spacing: float) -> Surface:
    face, size, lines, narrowed = fitted
    own, pitch = fonts.pen(fonts.BUNDLED[face][0], size, "", 0), round(size * spacing)
    widths = [_width(face, size, line) for line in lines]
    # Other fonts reach higher and lower. With as much room above as below, the middle stays.
    room = 0 if fonts.is_own("".join(lines), face) else size // 3
    height = pitch * (len(lines) - 1) + own.height + 2 * room
    surface = Surface((max(widths) + 2 * outline + 1, height + 2 * outline + 1), pygame.SRCALPHA)
    surface.fill((*pygame.Color(INK if outline else colour)[:3], 0))  # for clean edges if narrowed
    for ink, rim in [(INK, outline)] * bool(outline) + [(colour, 0)]:
        for number, (line, width) in enumerate(zip(lines, widths, strict=True)):
            x = round((max(widths) - width) * ALIGN_SHARE[align]) + outline - rim
            baseline = number * pitch + room + own.ascent("") + outline - rim
            for text, source, script in fonts.runs(line, face):
                pen = fonts.pen(source, size, script, 0)
                if pen.width(text) and not (rim and pen.pictorial):
                    drawn = fonts.pen(source, size, script, rim).draw(text, ink)
                    surface.blit(drawn, (x, baseline - pen.ascent(text)))
                x += pen.width(text)
    if narrowed < 1:
        narrow = max(1, round(surface.width * narrowed)), surface.height
        return pygame.transform.smoothscale(surface, narrow)
    return surface
