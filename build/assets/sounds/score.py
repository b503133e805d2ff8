"""Reads a score from scores/NAME.toml.

A score has a `tempo` in beats a minute, a `swing` (the share of a beat that its first half takes),
`players`, and sections that are played in order. Every bar has four beats.
Its `answers` are sections that the game plays at a big moment; only those named in one play it.

A player has an `instrument` of orchestra.py, a `level` (synth.loudness, before the whole piece is
brought to its volume) and a `low` note. With `danger = true` it is in the danger layer. It plays
the line that a section gives under its name, or else its own `line`, or else rests.

In a line, `|` parts the bars, and a bar's words share it equally. A short line is repeated.

    F#4      that note                  1 3 5    the chord's root, third, fifth, from `low` up
    .        a rest                     8        the root an octave higher
    -        hold the note              a b c d  the chord's notes in rising order from `low`
    x o      `low`, firmly or softly    *        the whole chord
"""

import re
from collections.abc import Iterator
from itertools import cycle, islice, takewhile
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from synth import note

BEATS_IN_BAR = 4
SOFT_STROKE = 0.45
CHORDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "dim7": (0, 3, 6, 9),
}

Section = dict[str, str]


class Player(msgspec.Struct, forbid_unknown_fields=True):
    instrument: str
    level: float
    low: str = "C4"
    line: str = "."
    danger: bool = False


class Note(NamedTuple):
    start: float
    seconds: float
    pitches: list[float]
    force: float


class Score(msgspec.Struct, forbid_unknown_fields=True):
    tempo: float
    players: dict[str, Player]
    sections: list[Section]
    swing: float = 0.5
    answers: dict[str, Section] = {}

    def __post_init__(self) -> None:
        for section in (*self.sections, *self.answers.values()):
            if strangers := section.keys() - {"chords", *self.players}:
                raise ValueError(f"no player is called {min(strangers)}")

    @property
    def seconds(self) -> float:
        return self._time(len(self._bars("chords", "")) * BEATS_IN_BAR)

    def answer(self, mood: str) -> "Score":
        section = self.answers[mood]
        players = {name: player for name, player in self.players.items() if name in section}
        return Score(self.tempo, players, [section], self.swing)

    def notes(self, name: str) -> Iterator[Note]:
        player = self.players[name]
        bars = zip(self._bars(name, player.line), self._bars("chords", ""), strict=True)
        for number, (words, chords) in enumerate(bars):
            step = BEATS_IN_BAR / len(words)
            for index, word in enumerate(words):
                if word in (".", "-"):
                    continue
                beat = number * BEATS_IN_BAR + index * step
                steps = 1 + len(list(takewhile("-".__eq__, words[index + 1 :])))
                start, end = self._time(beat), self._time(beat + steps * step)
                chord = chords[index * len(chords) // len(words)]
                force = SOFT_STROKE if word == "o" else _stress(beat)
                yield Note(start, end - start, _pitches(word, chord, player.low), force)

    def _bars(self, name: str, usual_line: str) -> list[list[str]]:
        bars: list[list[str]] = []
        for section in self.sections:
            length = section["chords"].count("|") + 1
            line = [bar.split() for bar in section.get(name, usual_line).split("|")]
            if length % len(line):
                raise ValueError(f"{name} has {len(line)} bars against {section['chords']}")
            bars += islice(cycle(line), length)
        return bars

    def _time(self, beat: float) -> float:
        swung = beat // 1 + float(np.interp(beat % 1, [0, 0.5, 1], [0, self.swing, 1]))
        return swung * 60 / self.tempo


def read_score(path: Path) -> Score:
    return msgspec.toml.decode(path.read_bytes(), type=Score)


def _stress(beat: float) -> float:
    return 1.0 if beat % 2 == 0 else 0.9 if beat % 1 == 0 else 0.78


def _pitches(word: str, chord: str, low: str) -> list[float]:
    if word[0].isupper():
        return [note(word)]
    tones = _chord_tones(chord, note(low))
    rising = sorted(tones)
    meanings = {
        **dict(zip("135", tones, strict=False)),
        **dict(zip("abcd", [*rising, 2 * rising[0]], strict=False)),
        "8": 2 * tones[0],
        "x": note(low),
        "o": note(low),
    }
    return rising if word == "*" else [meanings[word]]


def _chord_tones(chord: str, low: float) -> list[float]:
    """Root first, all within the octave above `low`, so that one chord lies close to the next."""
    _, root, kind = re.split("^([A-G][#b]?)", chord)
    above = round(12 * np.log2(note(f"{root}4") / low))
    return [low * 2 ** ((above + interval) % 12 / 12) for interval in CHORDS[kind]]
