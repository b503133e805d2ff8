"""Chooses a font for each word: the game's own, then a wider bundled one, then the system's."""

import io
import itertools
import math
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Literal, NamedTuple

import pygame
from pygame import Font, Surface

from game.stage.drawing import system_fonts

Face = Literal["title", "body", "bold"]
Source = tuple[str, str] | Path
"""A package and its file, or a file of the system."""

_PLAIN, _WIDE = "fontpkg_atkinson_hyperlegible", "fontpkg_fira_sans"
BUNDLED: dict[Face, tuple[Source, ...]] = {
    "title": (("fontpkg_lilita_one", "LilitaOne-Regular.ttf"), (_WIDE, "FiraSans-Bold.ttf")),
    "body": ((_PLAIN, "AtkinsonHyperlegible-Regular.ttf"), (_WIDE, "FiraSans-Regular.ttf")),
    "bold": ((_PLAIN, "AtkinsonHyperlegible-Bold.ttf"), (_WIDE, "FiraSans-Bold.ttf")),
}
SPOILT_BELOW = 40
"""Pixels. Smaller, the title font's "!" turns into an "l", unless it is drawn large and shrunk."""
STAND_IN = "•"
"""For a letter that no font has, where a font would draw an empty box."""
JOINERS = "\u200c\u200d"
SHAPED = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "DEVANAGARI": "Deva",
    "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya", "TAMIL": "Taml",
    "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh", "THAI": "Thai",
    "LAO": "Laoo", "TIBETAN": "Tibt", "MYANMAR": "Mymr", "KHMER": "Khmr",
}  # fmt: skip
"""Scripts whose letters join or change places, by how their Unicode names begin."""
BACKWARDS = ("Arab", "Hebr", "Syrc", "Thaa")
_PROBE = 24
_found: list[Source] = []
"""The system's fonts that have served so far."""


class Run(NamedTuple):
    text: str
    source: Source
    script: str = ""


class Pen:
    """One font at one size. Colour emoji come in a fixed size, and are scaled."""

    def __init__(self, source: Source, size: int, script: str, outline: int) -> None:
        finer = math.ceil(SPOILT_BELOW / size) if source == BUNDLED["title"][0] else 1
        self._font = _open(source, size * finer)
        self.pictorial = isinstance(source, Path) and _is_fixed(source)
        self._scale = 1.1 * size / self._font.get_height() if self.pictorial else 1 / finer
        self.height = round(self._font.get_height() * self._scale)
        if outline and not self.pictorial:
            self._font.outline = outline * finer
        if script:
            self._font.set_script(script)
        if script in BACKWARDS:
            self._font.set_direction(pygame.DIRECTION_RTL)

    def width(self, text: str) -> int:
        return round(self._font.size(text)[0] * self._scale)

    def ascent(self, text: str) -> int:
        """From the top of its picture to the baseline. SDL makes room for accents on accents."""
        tops = [] if self.pictorial else [box[3] for box in self._font.metrics(text) if box]
        return round(max([self._font.get_ascent(), *tops]) * self._scale)

    def draw(self, text: str, colour: str) -> Surface:
        drawn = self._font.render(text, True, colour)
        return pygame.transform.smoothscale_by(drawn, self._scale) if self._scale != 1 else drawn


@lru_cache(maxsize=96)
def pen(source: Source, size: int, script: str, outline: int) -> Pen:
    return Pen(source, size, script, outline)


def forget() -> None:
    """Fonts must not outlive pygame."""
    for remembered in (pen, _probe, runs, _source_of):
        remembered.cache_clear()


def can_draw(text: str, face: Face = "bold") -> bool:
    return all(_source_of(cluster, face) for cluster in _clusters(text))


def is_own(text: str, face: Face) -> bool:
    """Whether the face's own font has every letter."""
    return all(_has(BUNDLED[face][0], letter) for letter in text)


@lru_cache(maxsize=512)
def runs(line: str, face: Face) -> tuple[Run, ...]:
    """From left to right. A word stays in one font if any has all of it."""
    line = line.replace("\xa0", " ")
    if is_own(line, face):
        return (Run(line, BUNDLED[face][0]),)
    parts = [run for word in re.findall("[^ ]+| ", line) for run in _runs_of_word(word, face)]
    for at in range(1, len(parts) - 1):
        if parts[at].text == " " and parts[at - 1][1:] == parts[at + 1][1:]:
            parts[at] = parts[at - 1]._replace(text=" ")  # two Arabic words change places
    groups = itertools.groupby(parts, lambda run: (run.source, run.script))
    return tuple(Run("".join(run.text for run in group), *style) for style, group in groups)


def _runs_of_word(word: str, face: Face) -> Iterator[Run]:
    whole = next((s for s in BUNDLED[face] if all(_has(s, letter) for letter in word)), None)
    if whole:
        yield Run(word, whole)
        return
    for cluster in _clusters(word):
        if source := _source_of(cluster, face):
            shown = cluster if isinstance(source, Path) else re.sub("[\ufe0e\ufe0f]", "", cluster)
            yield Run(shown, source, SHAPED.get(unicodedata.name(cluster[0], "?").split()[0], ""))
        else:
            yield Run(STAND_IN, BUNDLED[face][-1])


def _clusters(text: str) -> list[str]:
    """Each letter with its marks, and emoji that are joined into one."""
    clusters: list[str] = []
    for letter in text:
        if clusters and (_clings(letter) or clusters[-1][-1] == "\u200d"):
            clusters[-1] += letter
        else:
            clusters.append(letter)
    return clusters


def _clings(letter: str) -> bool:
    skin_tone = "\U0001f3fb" <= letter <= "\U0001f3ff"
    return skin_tone or letter in JOINERS or unicodedata.category(letter).startswith("M")


@lru_cache(maxsize=1024)
def _source_of(cluster: str, face: Face) -> Source | None:
    seen = [letter for letter in cluster if letter not in f"{JOINERS}\ufe0e\ufe0f"]

    def sources() -> Iterator[Source]:
        yield from BUNDLED[face]
        # A text font may have a few emoji in black, but the system's first choice has them all.
        yield from _found if seen[0].isalpha() else ()
        yield from system_fonts.likely_to_have(seen[0])

    if not seen:
        return BUNDLED[face][-1]
    if not all(letter.isprintable() or letter == "\xa0" for letter in seen):
        return None
    source = next((s for s in sources() if all(_has(s, letter) for letter in seen)), None)
    if isinstance(source, Path) and source not in _found:
        _found.append(source)
    return source


@lru_cache(maxsize=4096)
def _has(source: Source, letter: str) -> bool:
    """`Font.metrics` answers for missing letters too, so compare with a letter that none has."""
    if letter in " \xa0":
        return True
    if "\u0370" <= letter <= "\u03ff" and any(source == own for own, _ in BUNDLED.values()):
        return False  # they have a few Greek letters, as signs, which would stand out in a word
    try:
        font, missing = _probe(source)
        return letter.isprintable() and _look(font, letter) != missing
    except (OSError, pygame.error):
        return False


@lru_cache(maxsize=8)
def _probe(source: Source) -> tuple[Font, bytes]:
    font = _open(source, _PROBE)
    return font, _look(font, "\U0010fffd")


def _look(font: Font, letter: str) -> bytes:
    """After a space, since a mark alone has no width to be drawn in."""
    return pygame.image.tobytes(font.render(f" {letter}", True, "black"), "RGBA")


def _is_fixed(source: Path) -> bool:
    return _open(source, _PROBE).get_height() == _open(source, 2 * _PROBE).get_height()


def _open(source: Source, size: int) -> Font:
    return Font(source if isinstance(source, Path) else io.BytesIO(_bundled_file(*source)), size)


@cache
def _bundled_file(package: str, name: str) -> bytes:
    return (files(package) / "files" / name).read_bytes()
