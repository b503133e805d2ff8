"""From a raw take to a clip: trimmed, as loud as every other, and encoded as Ogg Opus."""

import io
from fractions import Fraction

import numpy as np
import pyloudnorm
import soundfile
from numpy.typing import NDArray
from scipy import ndimage, signal

Wave = NDArray[np.float32]

RATE = 24_000
LOUDNESS = -17.0
"""LUFS."""
CEILING = 10 ** (-2.5 / 20)
SILENCE = 10 ** (-46 / 20)
"""As a share of the peak."""
MARGIN = 0.06
"""Seconds kept and faded around the speech, for its soft first and last sounds."""
BREATH = 0.06
BITS_PER_SECOND = 15_000
"""So that four languages fit into the single file."""


def resampled(wave: Wave, ratio: float) -> Wave:
    """`ratio` times as long."""
    steps = Fraction(ratio).limit_denominator(500)
    return np.asarray(signal.resample_poly(wave, steps.numerator, steps.denominator), np.float32)


def loudness(wave: Wave, rate: int = RATE) -> float:
    """By ITU-R BS.1770. It needs 0.4 s, so a short clip is repeated."""
    long = np.tile(wave, 1 + rate // len(wave))
    return float(pyloudnorm.Meter(rate).integrated_loudness(long))


def mastered(take: Wave, yelled: bool) -> bytes:
    wave = _trimmed(_filtered(take, 70))
    if yelled:
        wave = _yelled(wave)
    wave = np.pad(wave, (0, round(BREATH * RATE)))
    for _ in range(3):  # limiting takes a little loudness away again
        wave = _limited(wave * 10 ** ((LOUDNESS - loudness(wave)) / 20))
    clip = _encoded(wave)
    lost = LOUDNESS - loudness(decoded(clip))  # Opus drops the top of a hissing word
    return _encoded(_limited(wave * 10 ** (lost / 20))) if lost > 1.4 else clip


def decoded(clip: bytes) -> Wave:
    return np.asarray(soundfile.read(io.BytesIO(clip), dtype="float32")[0])


def _encoded(wave: Wave) -> bytes:
    clip = io.BytesIO()
    level = 1 - (BITS_PER_SECOND - 6_000) / 250_000  # libsndfile's scale
    soundfile.write(clip, wave, RATE, format="OGG", subtype="OPUS", compression_level=level)
    return clip.getvalue()


def _filtered(wave: Wave, lowest: float) -> Wave:
    passing = signal.butter(2, lowest, "highpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(passing, wave), np.float32)


def _trimmed(wave: Wave) -> Wave:
    loud = np.flatnonzero(np.abs(wave) > SILENCE * np.abs(wave).max())
    margin = round(MARGIN * RATE)
    wave = np.pad(wave, margin)[loud[0] : loud[-1] + 2 * margin]
    fade = np.linspace(0, 1, margin // 2, dtype=np.float32)
    wave[: len(fade)] *= fade
    wave[-len(fade) :] *= fade[::-1]
    return wave


def _yelled(wave: Wave) -> Wave:
    """A strained voice is bright and dense, and the room answers it."""
    bright = wave + 1.5 * _filtered(wave, 1200)
    dense = np.tanh(2.5 * bright / np.abs(bright).max())
    room = np.zeros(round(0.19 * RATE), np.float32)
    room[0], room[len(room) // 2], room[-1] = 1, 0.16, 0.07
    return np.asarray(signal.fftconvolve(dense, room), np.float32)


def _limited(wave: Wave) -> Wave:
    width = RATE // 100
    needed = CEILING / np.maximum(np.abs(wave), CEILING)
    gain = ndimage.uniform_filter1d(ndimage.minimum_filter1d(needed, 2 * width), width)
    return np.asarray(wave * gain, np.float32)
