"""What is recorded in a language: the game's texts, as the files in lines/ have them said."""

import itertools
import re
from collections.abc import Iterator
from fnmatch import fnmatch
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from babel.messages import Catalog, Message

from build.assets import translations
from game.animals import ANIMALS
from game.stage.audio.phrasebook import PLACEHOLDER
from game.stage.audio.phrases import Clause, clauses_of, clip_name, text_of

FOLDER = translations.ROOT / "assets" / "voice"
NARRATOR = "narrator"
PLAYERS = ("name", "seat", "attacker")
"""Placeholders that stand for an animal, unless a line gives other values."""
SENTENCES = ("advice", "rule")
"""Placeholders that stand for other whole texts."""
LABEL_WORDS = 3

Values = dict[str, list[int | str]]


class Line(msgspec.Struct, forbid_unknown_fields=True):
    """How one text is said. docs/languages.md explains the fields."""

    text: str
    say: dict[str, list[str]] = {}
    also: bool = False
    role: str = NARRATOR
    where: dict[str, str] = {}
    values: Values = {}


class Lines(msgspec.Struct, forbid_unknown_fields=True):
    silent_files: list[str] = []
    name_files: list[str] = []
    silent: list[str] = []
    labels: list[str] = []
    line: list[Line] = []


class Clip(NamedTuple):
    words: str
    role: str


class Script:
    def __init__(self, language: str) -> None:
        self.clips: dict[str, Clip] = {}
        """By file name."""
        self.wordings: dict[str, list[str]] = {}
        self.faults: list[str] = []
        """What cannot be said without a join in mid-clause."""
        self._language = language
        self._catalogue = translations.source_texts() if language == "en" else _translated(language)
        directed = {line.text for line in lines().line}
        for line in lines().line:
            self._add(line)
        # Where texts share their words, a sentence gives the melody, and not a bare label.
        for text in sorted(spoken_texts(), key=is_label):
            if text not in directed:
                self._add(Line(text))

    def forms(self, english: str) -> list[str]:
        """In this language: the text, or its singular and plural."""
        text = self._catalogue.get(english)
        if text is None:
            return []
        return list(
            filter(None, translations.forms(text.id if self._language == "en" else text.string))
        )

    def _add(self, line: Line) -> None:
        said = line.say.get(self._language, [])
        where = {name: self.value(value) for name, value in line.where.items()}
        forms = self.forms(line.text)
        for number, form in enumerate(forms):
            written = _without_sentences(_filled(form, where))
            wordings = [written] * (line.also or not said) + said
            if said:
                self.wordings[written] = wordings
            values = line.values
            if len(forms) > 1 and "count" in values:
                counts = [n for n in values["count"] if (n != 1) == bool(number)]
                values = values | {"count": counts}
            for wording in wordings:
                role = NARRATOR if said and wording == written else line.role
                for words in self._pieces(wording, values if wording == written else line.values):
                    self.clips.setdefault(clip_name(clauses_of(words)), Clip(_intoned(words), role))

    def _pieces(self, wording: str, values: Values) -> Iterator[str]:
        for piece in _cut(wording, values):
            names = PLACEHOLDER.findall(piece)
            choices = [self._choices(name, values) for name in names]
            if any(choice is None for choice in choices):
                self.faults.append(wording)
                continue
            for chosen in itertools.product(*(choice or () for choice in choices)):
                yield piece.format(**dict(zip(names, chosen, strict=True)))

    def _choices(self, name: str, values: Values) -> list[str] | None:
        if values.get(name) == ["animals"] or (name in PLAYERS and name not in values):
            return [self.value(animal) for animal in ANIMALS.values()]
        return [self.value(value) for value in values[name]] if name in values else None

    def value(self, value: int | str) -> str:
        """A number, a text, or a counted text such as "3 {count} point"."""
        if isinstance(value, int):
            return str(value)
        if counted := re.fullmatch(r"(\d+) (\{count\}.*)", value):
            forms = self.forms(counted[2]) or [counted[2]]
            return forms[0 if counted[1] == "1" else -1].format(count=counted[1])
        return next(iter(self.forms(value)), value)


@cache
def lines() -> Lines:
    whole = Lines()
    for path in sorted(Path(__file__).with_name("lines").glob("*.toml")):
        part = msgspec.toml.decode(path.read_bytes(), type=Lines)
        for field in Lines.__struct_fields__:
            getattr(whole, field).extend(getattr(part, field))
    return whole


def is_label(text: str) -> bool:
    return len(text.split()) <= LABEL_WORDS and not text.endswith((*".!?…",))


def spoken_texts() -> list[str]:
    """In English, and a counted text by its singular."""
    texts = (text for text in translations.source_texts() if text.id and _is_spoken(text))
    return [translations.forms(text.id)[0] for text in texts]


def _is_spoken(message: Message) -> bool:
    text = translations.forms(message.id)[0]

    def among(patterns: list[str]) -> list[bool]:
        return [any(fnmatch(place, p) for p in patterns) for place, _ in message.locations]

    if text in lines().labels:
        return True
    if text in lines().silent or text in _challenge_titles() or all(among(lines().silent_files)):
        return False
    return not is_label(text) or any(among(lines().name_files))


@cache
def _challenge_titles() -> set[str]:
    files = (translations.ROOT / "assets" / "challenges").rglob("*.toml")
    return {msgspec.toml.decode(file.read_bytes())["challenge"]["title"] for file in files}


def _translated(language: str) -> Catalog:
    return translations.updated(translations.read(language))


def _filled(text: str, values: dict[str, str]) -> str:
    return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), text)


def _without_sentences(text: str) -> str:
    return text_of(clauses_of(_filled(text, dict.fromkeys(SENTENCES, ""))))


def _cut(wording: str, values: Values) -> Iterator[str]:
    """Leaves out the names that stand between two pauses, which are clips of their own.

    A sentence with any other placeholder comes alone, since it is recorded once for each value.
    """

    def is_name(clause: Clause) -> bool:
        found = PLACEHOLDER.fullmatch(clause.words)
        return bool(found and found[1] not in values)

    for name, run in itertools.groupby(clauses_of(wording), is_name):
        if not name:
            sentences = re.split(r"(?<=[.!?:])\s+(?![»”])", text_of(run))
            for varies, group in itertools.groupby(sentences, lambda sentence: "{" in sentence):
                alike = list(group)
                yield from alike if varies else [" ".join(alike)]


def _intoned(words: str) -> str:
    """Ends in a mark, which gives it its melody."""
    words = re.sub(r"\s+", " ", re.sub('[“”„«»"]', "", words)).strip()
    return words if words.endswith((*".!?…,:",)) else f"{words}."
