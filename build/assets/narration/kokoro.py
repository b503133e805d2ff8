"""Speaks with Kokoro. Its phonemes come from eSpeak NG, which is GPL and is never shipped."""

import hashlib
import re
from functools import cache, cached_property
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from kokoro_onnx.tokenizer import Tokenizer
from phonemizer.backend import EspeakBackend

from build.assets.narration.cast import Role
from build.assets.narration.mastering import Wave, resampled

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
DIALECTS = {"en": "en-us", "fr": "fr-fr"}
MELODY = "/encoder/F0_proj/Conv_output_0"
TIED = {
    "a^ɪ": "I", "a^ʊ": "W", "e^ɪ": "A", "o^ʊ": "O", "ɔ^ɪ": "Y",
    "d^z": "ʣ", "d^ʒ": "ʤ", "t^s": "ʦ", "t^ʃ": "ʧ",
}  # fmt: skip
"""Kokoro learned each of these pairs as one sound."""
ENGLISH = {
    "ʔˌn\u0329": "tn", "ʔn\u0329": "tn", "ə^l": "ᵊl", "ɚ": "əɹ", "r": "ɹ", "ɐ": "ə",
    "ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "ː": "", "o": "ɔ", "ɾ": "T", "ʔ": "t",
}  # fmt: skip


def phonemes_of(words: str, language: str) -> str:
    phonemes: str = _espeak(language).phonemize([re.sub("[¡¿]", "", words)])[0].strip()
    for sounds, symbol in (TIED | (ENGLISH if language == "en" else {})).items():
        phonemes = phonemes.replace(sounds, symbol)
    return re.sub(r"[-^]| (?=[!?:;])", "", phonemes)


@cache
def _tokenizer() -> Tokenizer:
    return Tokenizer()


@cache
def _espeak(language: str) -> EspeakBackend:
    _tokenizer()  # which finds eSpeak's library
    return EspeakBackend(
        DIALECTS.get(language, language),
        preserve_punctuation=True,
        with_stress=True,
        tie="^",
        language_switch="remove-flags",
    )


class Kokoro:
    def __init__(self, language: str, cache: Path, model: Path | None, voices: Path | None) -> None:
        self._language, self._model, self._voices = language, model, voices
        self._cache = cache / "takes"
        self._cache.mkdir(parents=True, exist_ok=True)

    def speak(self, words: str, role: Role) -> Wave:
        phonemes, voice = phonemes_of(words, self._language), role.voices[self._language]
        speed = round(role.speed * role.size, 3)
        asked = f"{voice} {speed} {role.pitch} {phonemes}"
        path = self._cache / f"{hashlib.sha256(asked.encode()).hexdigest()[:24]}.npy"
        if not path.exists():
            take = self._take(phonemes, voice, speed, role.pitch)
            np.save(partial := path.with_suffix(".new.npy"), take.astype(np.float16))
            partial.replace(path)
        return resampled(np.load(path).astype(np.float32), role.size)

    def _take(self, phonemes: str, voice: str, speed: float, pitch: float) -> Wave:
        tokens = _tokenizer().tokenize(phonemes)
        name = f"{voice}.bin"
        file = (
            self._voices / name if self._voices else hf_hub_download(REPOSITORY, f"voices/{name}")
        )
        inputs = {
            "input_ids": np.array([[0, *tokens, 0]]),
            "style": np.fromfile(file, np.float32).reshape(-1, 1, 256)[len(tokens) - 1],
            "speed": np.array([speed], np.float32),
            "pitch": np.array([pitch], np.float32),
        }
        return np.asarray(self._session.run(None, inputs)[0][0])

    @cached_property
    def _session(self) -> onnxruntime.InferenceSession:
        """The model, with one more input: a factor on the melody that it has chosen."""
        model = onnx.load(self._model or hf_hub_download(REPOSITORY, "onnx/model.onnx"))
        nodes, make = model.graph.node, onnx.helper
        at = next(at for at, node in enumerate(nodes) if MELODY in node.output)
        nodes[at].output[0] = "plain_melody"
        nodes.insert(at + 1, make.make_node("Mul", ["plain_melody", "pitch"], [MELODY]))
        model.graph.input.append(make.make_tensor_value_info("pitch", onnx.TensorProto.FLOAT, [1]))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        return onnxruntime.InferenceSession(model.SerializeToString(), options)
