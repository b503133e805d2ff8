"""Speaks with a Piper voice, for a language that Kokoro lacks. Piper is GPL, and never shipped."""

import re
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig

from build.assets.narration.cast import Role
from build.assets.narration.mastering import RATE, Wave, resampled

REPOSITORY = "rhasspy/piper-voices"
BREATH = 0.22


class Piper:
    def __init__(self, voice: str) -> None:
        """By its name in the repository, or its `.onnx` file. Raises OSError if there is none."""
        if named := re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", voice):
            region, language, speaker, quality = named.groups()
            name = f"{language}/{region}/{speaker}/{quality}/{voice}.onnx"
            model, config = (Path(hf_hub_download(REPOSITORY, name + end)) for end in ("", ".json"))
        else:
            model, config = Path(voice), Path(f"{voice}.json")
        self._voice = PiperVoice.load(model, config)

    def speak(self, words: str, role: Role) -> Wave:
        """The characters differ by their size and speed alone."""
        rate = self._voice.config.sample_rate
        manner = SynthesisConfig(length_scale=1 / (role.speed * role.size))
        sentences = (part.audio_float_array for part in self._voice.synthesize(words, manner))
        wave = np.concatenate([np.pad(part, (0, round(BREATH * rate))) for part in sentences])
        return resampled(wave, role.size * RATE / rate)
