"""Cuts a line at its pauses, and finds the clips that say it.

A clip holds one or more whole clauses, so clips are joined only where a speaker would pause.
"""

import re
import zlib
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

LONGEST = 12
"""Clauses in one clip."""
_CLAUSE = re.compile(r"[^.,:;!?…\n]+[.,:;!?…\s”“»\"]*")
_WORD = re.compile(r"\{\w+\}|\w+")


class Clause(NamedTuple):
    words: str
    """With single spaces between them, and no marks."""
    written: str


class Reading(NamedTuple):
    clips: tuple[str, ...]
    unknown: tuple[str, ...]
    """Clauses that no clip holds."""


def clauses_of(text: str) -> list[Clause]:
    found = (Clause(" ".join(_WORD.findall(part)), part.strip()) for part in _CLAUSE.findall(text))
    return [clause for clause in found if clause.words]


def text_of(clauses: Iterable[Clause]) -> str:
    return " ".join(clause.written for clause in clauses)


def clip_name(clauses: Iterable[Clause]) -> str:
    phrase = "-".join(clause.words for clause in clauses).casefold().replace(" ", "-")
    readable = phrase.encode("ascii", "ignore").decode()[:24].strip("-")
    return f"{readable}-{zlib.crc32(phrase.encode()):08x}.ogg"


def longest_clip(clauses: Sequence[Clause], clips: Container[str]) -> int:
    """How many of the first clauses one clip says."""
    lengths = range(min(len(clauses), LONGEST), 0, -1)
    return next((length for length in lengths if clip_name(clauses[:length]) in clips), 0)


def read(text: str, clips: Container[str]) -> Reading:
    """With the fewest unknown clauses, then the fewest clips."""
    clauses = clauses_of(text)
    best = {len(clauses): Reading((), ())}
    for start in reversed(range(len(clauses))):
        rest = best[start + 1]
        ways = [Reading(rest.clips, (clauses[start].words, *rest.unknown))]
        for end in range(start + 1, min(len(clauses), start + LONGEST) + 1):
            if (clip := clip_name(clauses[start:end])) in clips:
                ways.append(Reading((clip, *best[end].clips), best[end].unknown))
        best[start] = min(ways, key=lambda way: (len(way.unknown), len(way.clips)))
    return best[0]
