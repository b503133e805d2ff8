"""A small toolkit for toy-like sounds. Times are in seconds and pitches in hertz.

Every instrument returns a wave that peaks at 1, so a factor in a mix is its relative level.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
# Vorbis overshoots, and the game plays several sounds at once.
CEILING_DB = -4.0
# Loudness to aim at, in dB of full scale: for the often repeated, the usual and the big moments.
QUIET, NORMAL, LOUD = -26.0, -21.0, -17.0

Wave = NDArray[np.float64]
Random = np.random.Generator
Vowel = tuple[float, float, float]

AH: Vowel = (780, 1200, 2600)
UH: Vowel = (620, 1180, 2500)
AW: Vowel = (570, 860, 2500)
OH: Vowel = (450, 820, 2550)
OO: Vowel = (320, 720, 2400)
EE: Vowel = (300, 2200, 2950)


class Sound(NamedTuple):
    recipe: Callable[[Random], Wave]
    loudness: float = NORMAL


def note(name: str) -> float:
    """The pitch of a note such as "A4" or "F#5"."""
    semitone = "C.D.EF.G.A.B".index(name[0]) + name.count("#") - name.count("b")
    return float(440 * 2 ** ((semitone - 9) / 12 + int(name[-1]) - 4))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, points: Sequence[float]) -> Wave:
    """Eases through evenly spaced points: an envelope, or the pitch of a glide."""
    position = clock(seconds) / seconds * (len(points) - 1)
    eased = np.floor(position) + (1 - np.cos(np.pi * (position % 1))) / 2
    return np.asarray(np.interp(eased, np.arange(len(points)), points))


def decay(seconds: float, attack: float = 0.002) -> Wave:
    """The envelope of something struck: it has fallen by 60 dB at its end."""
    time = clock(seconds)
    return np.asarray((1 - np.exp(-3 * time / attack)) * 1000 ** (-time / seconds))


def wobble(seconds: float, rate: float, depth: float) -> Wave:
    """A factor around 1: vibrato on a pitch, tremolo on a wave."""
    return 1 + depth * np.sin(2 * np.pi * rate * clock(seconds))


def normalise(wave: Wave) -> Wave:
    peak = float(np.abs(wave).max())
    if not peak > 0:
        raise ValueError("the wave is silent or holds values that are not numbers")
    return wave / peak


def fade(wave: Wave, attack: float, release: float) -> Wave:
    time = np.arange(len(wave)) / RATE
    ramps = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(wave * np.sin(ramps * np.pi / 2) ** 2)


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Adds up waves, each given with the time it starts."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keeps what lies between two pitches, falling off by 12 dB an octave outside them."""
    size = len(wave) + RATE // 10
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    high_pass = s**2 / (s**2 + np.sqrt(2) * low * s + low**2)
    low_pass = high**2 / (s**2 + np.sqrt(2) * high * s + high**2)
    return np.fft.irfft(np.fft.rfft(wave, size) * high_pass * low_pass, size)[: len(wave)]


def noise(random: Random, seconds: float, low: float, high: float) -> Wave:
    white = random.standard_normal(len(clock(seconds)))
    return normalise(band(band(white, low, high), low, high))


def swish(random: Random, seconds: float, pitches: Sequence[float], width: float = 0.5) -> Wave:
    """Noise that swells and dies while its centre glides. `width` is a share of the pitch."""
    centre = curve(seconds, pitches)
    spread = noise(random, seconds, 10, width * min(pitches))
    return normalise(spread * np.sin(_phase(centre)) * curve(seconds, [0, 1, 0.4, 0]))


def rustle(random: Random, seconds: float, low: float, high: float) -> Wave:
    """Cloth or paper: noise in uneven gusts."""
    gusts = curve(seconds, [0, *random.uniform(0.15, 1, max(2, round(seconds * 35))), 0])
    return normalise(noise(random, seconds, low, high) * gusts * curve(seconds, [0.4, 1, 0.2]))


def glide(pitch: Wave, harmonics: Sequence[float] = (1,)) -> Wave:
    """A tone that follows a pitch curve, with the given strength for each harmonic."""
    phase = _phase(pitch)
    partials = [gain * np.sin(number * phase) for number, gain in enumerate(harmonics, 1)]
    return normalise(np.sum(partials, axis=0))


def struck(
    pitch: float, seconds: float, modes: Sequence[tuple[float, float, float]], attack: float
) -> Wave:
    """A ringing body. Each mode is a ratio to the pitch, a gain, and a share of the length."""
    partials = [
        gain * np.sin(2 * np.pi * pitch * ratio * clock(seconds * life)) * decay(seconds * life)
        for ratio, gain, life in modes
        if pitch * ratio < RATE / 3
    ]
    return normalise(fade(mix(*((0, partial) for partial in partials)), attack, seconds / 10))


def wood(pitch: float, seconds: float = 0.08) -> Wave:
    modes = [(1, 1, 1), (1.58, 0.55, 0.7), (2.43, 0.4, 0.45), (3.71, 0.22, 0.3), (5.2, 0.1, 0.2)]
    return struck(pitch, seconds, modes, 0.0003)


def marimba(pitch: float, seconds: float = 0.5) -> Wave:
    modes = [(1, 1, 1), (2, 0.08, 0.5), (3.98, 0.3, 0.25), (9.2, 0.06, 0.08)]
    return struck(pitch, seconds, modes, 0.002)


def bell(pitch: float, seconds: float = 1.0) -> Wave:
    modes = [(1, 1, 1), (1.003, 0.35, 0.9), (2, 0.2, 0.6), (2.76, 0.22, 0.35), (5.4, 0.06, 0.15)]
    return struck(pitch, seconds, modes, 0.001)


def horn(pitch: float, seconds: float = 0.3) -> Wave:
    """A toy trumpet, which scoops up to its note and brightens as it swells."""
    time = clock(seconds)
    vibrato = wobble(seconds, 5.5, 0.006) ** np.minimum(time / 0.4, 1)
    phase = _phase(pitch * (1 - 0.04 * np.exp(-time / 0.02)) * vibrato)
    breath = fade(curve(seconds, [1, 0.85, 0.75]), 0.03, seconds * 0.4)
    partials = [(0.62 * breath) ** number * np.sin(number * phase) for number in range(1, 9)]
    return normalise(np.sum(partials, axis=0))


def bubble(start: float, end: float, seconds: float = 0.1) -> Wave:
    """A tone that slides as it dies: upwards a pop or a drip, downwards a drum."""
    pitch = curve(seconds, [start, end, end])
    return normalise(glide(pitch, [1, 0.18, 0.05]) * decay(seconds, 0.004))


def knock(random: Random, pitch: float, seconds: float = 0.08) -> Wave:
    """Wood, with the scuff of the contact."""
    scuff = noise(random, 0.02, pitch, min(pitch * 5, 6000)) * decay(0.02, 0.0005)
    return normalise(mix((0, wood(pitch, seconds)), (0, 0.7 * scuff)))


def voice(pitch: Wave, vowels: Sequence[Vowel], size: float = 1.0) -> Wave:
    """Sings through the vowels along a pitch curve. A larger `size` is a larger throat."""
    seconds, phase = len(pitch) / RATE, _phase(pitch)
    formants = [curve(seconds, track) / size for track in zip(*vowels, strict=True)]
    wave = np.zeros(len(pitch))
    for number in range(1, int(4500 / pitch.min())):
        resonance = sum(
            gain / (1 + ((number * pitch - formant) / width) ** 2)
            for formant, gain, width in zip(formants, (1, 0.7, 0.2), (90, 110, 160), strict=True)
        )
        wave += resonance * np.sin(number * phase) / number**0.7
    return normalise(fade(wave, 0.025, seconds * 0.3))


def tune(
    instrument: Callable[[float, float], Wave], notes: str, beat: float, ring: float = 0.5
) -> Wave:
    """Plays one word a beat: "C5 . E5+G5" is a note, a rest and a chord."""
    parts = [
        (index * beat, instrument(note(name), ring))
        for index, word in enumerate(notes.split())
        for name in word.split("+")
        if name != "."
    ]
    return normalise(mix(*parts))


def room(random: Random, wave: Wave, wet: float = 0.18, seconds: float = 0.6) -> Wave:
    """Adds the echo of a small, soft room."""
    echo = noise(random, seconds, 200, 4000) * decay(seconds, 0.03)
    size = len(wave) + len(echo)
    tail = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echo, size), size)
    return normalise(mix((0, normalise(wave)), (0.012, wet * normalise(tail))))


def loudness(wave: Wave) -> float:
    """The level in dB of the loudest tenth of a second, less the bass that small speakers lose."""
    window = RATE // 10
    energy = np.cumsum(band(np.pad(wave, window), 180, 12_000) ** 2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def master(wave: Wave, target: float) -> Wave:
    """Softens, trims and fades a wave, and brings it as near the target as the ceiling allows."""
    wave = normalise(band(wave, 45, 8000))
    end = np.flatnonzero(np.abs(wave) > 0.002)[-1]
    wave = normalise(fade(wave[:end], 0.0003, 0.012))
    gain = min(target - loudness(wave), CEILING_DB)
    # The codec smears sound past its end; the silence gives that somewhere to die away.
    return np.pad(wave * 10 ** (gain / 20), (0, RATE // 100))


def _phase(pitch: Wave) -> Wave:
    return np.asarray(2 * np.pi * np.cumsum(pitch) / RATE)
