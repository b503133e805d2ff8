"""Hears recordings with Whisper, in 8 bits and several to a window, which is ten times quicker."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from faster_whisper import WhisperModel

from build.assets.narration.mastering import RATE, Wave, resampled
from build.assets.narration.spelling import mistakes, words_of

WINDOW, GAP = 29.5, 0.4
"""Seconds. Whisper always pays for 30."""


class Sample(NamedTuple):
    words: str
    wave: Wave

    @property
    def key(self) -> str:
        return hashlib.sha256(self.words.encode() + self.wave.tobytes()).hexdigest()[:20]


class Hearing(NamedTuple):
    words: int
    wrong: int
    heard: str


class Whisper:
    """It is told the language and nothing else. Each recording is heard once, and remembered."""

    def __init__(self, model: str, language: str, cache: Path) -> None:
        self._name, self._language, self._cache = model, language, cache
        self._log = cache / f"heard-{model}-{language}.jsonl"

    def hear(self, samples: Sequence[Sample]) -> list[Hearing]:
        by_key = {sample.key: sample for sample in samples}
        new = by_key.keys() - {key for keys, _, _ in self._remembered() for key in keys}
        # In the order of their hashes, so that no neighbour gives a clip away.
        for window in _windows([by_key[key] for key in sorted(new)]):
            row = [s.key for s in window], [s.words for s in window], self._transcript(window)
            with self._log.open("a", encoding="utf-8") as log:
                print(json.dumps(row, ensure_ascii=False), file=log)
        found = {}
        for keys, lines, text in self._remembered():
            if by_key.keys() & keys:
                judged = zip(keys, lines, mistakes(lines, text, self._language), strict=True)
                for key, line, (wrong, heard) in judged:
                    found[key] = Hearing(len(words_of(line, self._language)), wrong, heard)
        return [found[sample.key] for sample in samples]

    def _remembered(self) -> list[tuple[list[str], list[str], str]]:
        rows = self._log.read_text("utf-8").splitlines() if self._log.exists() else []
        return [json.loads(row) for row in rows]

    def _transcript(self, window: Sequence[Sample]) -> str:
        wave = np.concatenate([np.pad(sample.wave, round(GAP * RATE / 2)) for sample in window])
        parts, _ = self._model.transcribe(
            resampled(wave, 16_000 / RATE),
            language=self._language,
            beam_size=1,
            log_prob_threshold=None,  # so it tries again only if it has got stuck in a loop
            without_timestamps=True,
            no_speech_threshold=None,
        )
        return " ".join(part.text for part in parts)

    @cached_property
    def _model(self) -> WhisperModel:
        folder = self._cache / self._name
        if not folder.exists():
            from ctranslate2.converters import TransformersConverter

            files = ["tokenizer.json", "preprocessor_config.json"]
            converter = TransformersConverter(f"openai/{self._name}", copy_files=files)
            converter.convert(str(folder), quantization="int8")
        return WhisperModel(str(folder), compute_type="int8", cpu_threads=1)


def _windows(samples: Sequence[Sample]) -> Iterator[list[Sample]]:
    left = list(samples)
    while left:
        window: list[Sample] = []
        passed, room = [], WINDOW
        for sample in left:
            if (seconds := len(sample.wave) / RATE + GAP) <= room or not window:
                window.append(sample)
                room -= seconds
            else:
                passed.append(sample)
        yield window
        left = passed
