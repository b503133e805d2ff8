"""What the voice of one language has: its clips, and other wordings for what the screen says."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from game.stage.audio import phrases
from game.stage.audio.phrases import Clause, Reading

INDEX, WORDINGS = "index.json", "wordings.json"
NUMBERS = ("count", "number", "minutes")
"""The placeholders that stand for nothing but digits."""
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_LATIN = re.compile(r"[ -\u036f\u1e00-\u1eff’]+")


class Pattern:
    """A text with placeholders, and the ways to say it."""

    def __init__(self, text: str, wordings: Sequence[str]) -> None:
        self.text, self.wordings = text, wordings
        clauses = phrases.clauses_of(text)
        self.length = len(clauses)
        self._words = "|".join(clause.words for clause in clauses)
        fixed = PLACEHOLDER.split(self._words)[::2]
        self.weight = sum(map(len, fixed))
        self._clue = max(fixed, key=len).casefold()

    def said(self, clauses: Sequence[Clause]) -> list[str]:
        """The wordings, filled in; none unless the clauses begin with this text."""
        words = "|".join(clause.words for clause in clauses[: self.length])
        if self._clue in words.casefold() and (found := self._shape.fullmatch(words)):
            return [wording.format(**found.groupdict()) for wording in self.wordings]
        return []

    @property
    def varies_a_clip(self) -> bool:
        return self.text in self.wordings

    @cached_property
    def _shape(self) -> re.Pattern[str]:
        def blank(placeholder: re.Match[str]) -> str:
            return f"(?P<{placeholder[1]}>{'[0-9]' if placeholder[1] in NUMBERS else '[^|]'}+)"

        return re.compile(PLACEHOLDER.sub(blank, self._words.replace("|", r"\|")), re.IGNORECASE)


class Phrasebook:
    def __init__(self, clips: Collection[str], wordings: Mapping[str, Sequence[str]]) -> None:
        self.clips = clips
        patterns = (Pattern(text, said) for text, said in wordings.items())
        self._patterns = sorted(patterns, key=lambda pattern: (-pattern.length, -pattern.weight))
        self._uses: Counter[str] = Counter()

    @classmethod
    def open(cls, folder: Path) -> "Phrasebook":
        def table(path: Path) -> Any:
            return json.loads(path.read_bytes()) if path.exists() else {}

        return cls(frozenset(table(folder / INDEX)), table(folder / WORDINGS))

    def reading(self, line: str, aliases: Mapping[str, str]) -> Reading:
        """`aliases` are said in other words. A line's wordings take turns."""
        tries = []
        for text in _with_aliases(line, aliases):
            said, used = self._reworded(text)
            tries.append((phrases.read(said, self.clips), used))
            if not tries[-1][0].unknown:
                break
        reading, used = min(tries, key=lambda attempt: len(attempt[0].unknown))
        self._uses.update(used)
        return reading

    def wording(self, line: str, aliases: Mapping[str, str]) -> str:
        """For the system's voice. It says names, but would spell out those in other scripts."""
        foreign = {name: alias for name, alias in aliases.items() if not _LATIN.fullmatch(name)}
        line = next(_with_aliases(line, foreign))
        said, used = self._reworded(line)
        self._uses.update(used)
        return said if used else line

    def _reworded(self, line: str) -> tuple[str, list[str]]:
        """And the texts of the patterns that it took."""
        clauses, parts, used = phrases.clauses_of(line), [], []
        while clauses:
            length = phrases.longest_clip(clauses, self.clips)
            if found := self._pattern_for(clauses, length):
                pattern, wordings = found
                parts.append(wordings[self._uses[pattern.text] % len(wordings)])
                used.append(pattern.text)
                length = pattern.length
            else:
                parts.append(phrases.text_of(clauses[: length or 1]))
            clauses = clauses[length or 1 :]
        return "\n".join(parts), used

    def _pattern_for(
        self, clauses: Sequence[Clause], recorded: int
    ) -> tuple[Pattern, list[str]] | None:
        """What is `recorded` as it stands wins over a pattern that only happens to fit it."""
        for pattern in self._patterns:
            if pattern.length + pattern.varies_a_clip > recorded:
                wordings = [said for said in pattern.said(clauses) if self._can_say(said)]
                if wordings:
                    return pattern, wordings
        return None

    def _can_say(self, text: str) -> bool:
        return not (self.clips and phrases.read(text, self.clips).unknown)


def _with_aliases(line: str, aliases: Mapping[str, str]) -> Iterator[str]:
    """All replaced first. A player may be called "Roll", so then fewer of them."""
    names = "|".join(map(re.escape, sorted(aliases, key=len, reverse=True)))
    parts = re.split(rf"(?<!\w)({names})(?!\w)", line) if aliases else [line]
    places = set(range(1, len(parts), 2))
    some = [{place} for place in sorted(places)[:4]]
    for chosen in (places, set(), *some, *(places - one for one in some)):
        yield "".join(aliases[part] if at in chosen else part for at, part in enumerate(parts))
