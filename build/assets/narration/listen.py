"""Has Whisper hear every clip, and the joined lines of whole games; measures their loudness.

Run it as `python -m build.assets.narration.listen`, with the extras `narration`, `listening` and
`test`. It fails if a language has more than 5% of its words wrong, or a clip is out of level.
"""

import argparse
import math
import sys
from collections.abc import Sequence

import numpy as np
import soundfile

from build.assets.narration import games, options
from build.assets.narration.cast import RETAKES
from build.assets.narration.mastering import LOUDNESS, RATE, Wave, decoded, loudness
from build.assets.narration.recorder import recording
from build.assets.narration.script import FOLDER, Clip, Script
from build.assets.narration.whisper import Hearing, Sample, Whisper
from game.language import Language
from game.stage.audio.music import DUCKED
from game.stage.audio.sound import MUSIC_GAIN, SPEECH_GAIN
from game.storage.settings import Settings

MOST_WRONG = 0.05
LOUDNESS_LEEWAY, CLEARANCE = 1.5, 10
"""In LU: of each clip from the aim, and of the quietest over the loudest music."""
JOIN = 0.04
"""Seconds between two clips in the game, about one buffer of the mixer."""


def listen(language: Language, arguments: argparse.Namespace) -> bool:
    clips, folder = Script(language).clips, FOLDER / language
    whisper = Whisper(arguments.model, language, arguments.cache)
    samples = {n: Sample(c.words, decoded((folder / n).read_bytes())) for n, c in clips.items()}
    heard = dict(zip(samples, whisper.hear([*samples.values()]), strict=True))
    good = report(f"{language} clips", [*samples.values()], [*heard.values()], arguments.list)
    for take in range(1, 1 + arguments.retakes):
        failed = {name: clips[name] for name in clips if heard[name].wrong}
        for name, clip, hearing in retaken(failed, take, language, whisper, arguments):
            if hearing.wrong < heard[name].wrong:
                (folder / name).write_bytes(clip)
                samples[name], heard[name] = Sample(clips[name].words, decoded(clip)), hearing
        title = f"{language} clips after retake {take}"
        good = report(title, [*samples.values()], [*heard.values()], arguments.list)
    if not arguments.no_games:
        joined = [_joined([samples[n] for n in names]) for names in games.joined_lines(language)]
        good &= report(f"{language} joined lines", joined, whisper.hear(joined), arguments.list)
    return is_level(language, [sample.wave for sample in samples.values()]) and good


def retaken(
    clips: dict[str, Clip], take: int, language: str, ear: Whisper, arguments: argparse.Namespace
) -> list[tuple[str, bytes, Hearing]]:
    speaker = options.speaker(language, arguments)
    takes = {name: recording(speaker, clip, language, take) for name, clip in clips.items()}
    heard = ear.hear([Sample(clips[name].words, decoded(clip)) for name, clip in takes.items()])
    return list(zip(takes, takes.values(), heard, strict=True))


def report(title: str, samples: Sequence[Sample], heard: Sequence[Hearing], listed: bool) -> bool:
    for sample, hearing in zip(samples, heard, strict=True):
        if listed and hearing.wrong:
            print(f"  {hearing.wrong} {sample.words} -> {hearing.heard}")
    words, wrong = sum(h.words for h in heard), sum(h.wrong for h in heard)
    print(f"{title}: {len(heard)}; {wrong} of {words} words wrong, {wrong / words:.1%}", flush=True)
    return wrong <= MOST_WRONG * words


def is_level(language: str, waves: Sequence[Wave]) -> bool:
    levels, usual = [loudness(wave) for wave in waves], Settings()
    speech = min(levels) + _decibels(SPEECH_GAIN * (usual.speech / 100) ** 2)
    music = _loudest_music() + _decibels(MUSIC_GAIN * DUCKED * (usual.music / 100) ** 2)
    print(
        f"{language} loudness: {min(levels):.1f} to {max(levels):.1f} LUFS; "
        f"{speech - music:.1f} LU or more over the music"
    )
    even = all(abs(level - LOUDNESS) <= LOUDNESS_LEEWAY for level in levels)
    return even and speech - music >= CLEARANCE


def _loudest_music() -> float:
    """Of each loop in full danger, and of each answer."""
    tracks = {path.stem: soundfile.read(path) for path in (FOLDER.parent / "music").glob("*.ogg")}
    return max(
        loudness(wave + tracks.get(f"{name}-danger", (0,))[0], rate)
        for name, (wave, rate) in tracks.items()
    )


def _decibels(gain: float) -> float:
    return 20 * math.log10(gain)


def _joined(parts: Sequence[Sample]) -> Sample:
    waves = [np.pad(part.wave, (0, round(JOIN * RATE))) for part in parts]
    return Sample(" ".join(part.words for part in parts), np.concatenate(waves))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--model", default="whisper-small", help="one of OpenAI's on Hugging Face")
    add("--retakes", type=int, choices=range(len(RETAKES)), default=0, help="keeps the best take")
    add("--no-games", action="store_true", help="hear only the clips")
    add("--list", action="store_true", help="show what was heard wrong")
    arguments = options.parse(parser)
    arguments.cache.mkdir(parents=True, exist_ok=True)
    recorded = [code for code in arguments.language if any((FOLDER / code).glob("*.ogg"))]
    good = [listen(language, arguments) for language in recorded]
    return 0 if good and all(good) else 1


if __name__ == "__main__":
    sys.exit(main())
