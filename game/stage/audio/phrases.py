"""Finds the recorded phrases that make up a line of text.

A message is recorded in pieces, cut at its `{placeholders}`; what fills those (a number, a card's
name) is recorded too. So the voice needs nothing but the words that are on screen.
"""

import re
import zlib
from collections.abc import Container, Mapping
from typing import NamedTuple

LONGEST = 60
"""Words in one phrase."""


class Reading(NamedTuple):
    clips: tuple[str, ...]
    unknown: tuple[str, ...]
    """Words that no clip holds."""


def words_of(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", re.sub("['’]", "", text.casefold())))


def phrases_of(message: str) -> list[str]:
    return [part.strip() for part in re.split(r"\{\w*\}", message) if words_of(part)]


def clip_name(words: tuple[str, ...]) -> str:
    phrase = "-".join(words)
    readable = phrase.encode("ascii", "ignore").decode()[:32]
    return f"{readable}.{zlib.crc32(phrase.encode()):08x}"


def read(text: str, clips: Container[str], aliases: Mapping[str, str]) -> Reading:
    """With the fewest unknown words, then the fewest clips. `aliases` are said in other words."""
    words = words_of(text)
    stand_ins = {words_of(written): words_of(said) for written, said in aliases.items()}
    best = {len(words): Reading((), ())}
    for start in reversed(range(len(words))):
        rest = best[start + 1]
        ways = [Reading(rest.clips, (words[start], *rest.unknown))]
        for end in range(start + 1, min(len(words), start + LONGEST) + 1):
            phrase = words[start:end]
            if (clip := clip_name(stand_ins.get(phrase, phrase))) in clips:
                ways.append(Reading((clip, *best[end].clips), best[end].unknown))
        best[start] = min(ways, key=lambda way: (len(way.unknown), len(way.clips)))
    return best[0]
