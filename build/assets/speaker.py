"""Turns one line into one clip, with Piper. Piper is GPL: it makes assets and is never shipped."""

import io
import json
import re
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice

Wave = NDArray[np.float32]

REPOSITORY = "rhasspy/piper-voices"
PEAK = 10 ** (-3 / 20)
SILENCE = 10 ** (-42 / 20)
"""As a share of the peak."""
MARGIN = 0.025
"""Seconds kept and faded around the speech, for its soft first and last sounds."""
BREATH = 0.22
COMPRESSION = 0.85


class UnknownVoice(Exception):
    pass


def model_files(voice: str) -> tuple[Path, Path]:
    if named := re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", voice):
        region, language, speaker, quality = named.groups()
        name = f"{language}/{region}/{speaker}/{quality}/{voice}.onnx"
        try:
            model, config = (Path(hf_hub_download(REPOSITORY, name + end)) for end in ("", ".json"))
        except OSError as error:
            raise UnknownVoice(f"{voice} cannot be fetched from {REPOSITORY}: {error}") from error
        return model, config
    model, config = Path(voice), Path(f"{voice}.json")
    if not (model.is_file() and config.is_file()):
        raise UnknownVoice(
            f"{voice} is neither a voice's name nor a model with its .json beside it"
        )
    return model, config


def trimmed(wave: Wave, rate: int) -> Wave:
    loud = np.flatnonzero(np.abs(wave) > SILENCE * np.abs(wave).max())
    margin = round(MARGIN * rate)
    wave = np.pad(wave, margin)[loud[0] : loud[-1] + 2 * margin]
    fade = np.linspace(0, 1, margin // 2, dtype=np.float32)
    wave[: len(fade)] *= fade
    wave[-len(fade) :] *= fade[::-1]
    return wave


class Speaker:
    def __init__(self, voice: str) -> None:
        model, config = model_files(voice)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._voice = PiperVoice(
            session=onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"]),
            config=PiperConfig.from_dict(json.loads(config.read_text(encoding="utf-8"))),
        )
        self._rate: int = self._voice.config.sample_rate

    def record(self, line: str, path: Path) -> None:
        """A mark at either end becomes a breath, but for the comma of a line that goes on."""
        words = line.lstrip(" ,:;.!?")
        breath = np.zeros(round(BREATH * self._rate), np.float32)
        parts = [breath[: len(breath) // 2]] if words != line else []
        for sentence in self._voice.synthesize(words):
            parts += [trimmed(sentence.audio_float_array, self._rate), breath]
        wave = np.concatenate(parts[:-1] if line.endswith(",") else parts)
        clip = io.BytesIO()
        wave *= PEAK / np.abs(wave).max()
        soundfile.write(clip, wave, self._rate, format="OGG", compression_level=COMPRESSION)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(clip.getvalue())
