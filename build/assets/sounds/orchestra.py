"""The music's instruments. Each plays a pitch for the note's written length, or rings on.

They are darker than the real ones, to leave 1 to 3 kHz to speech.
"""

from collections.abc import Callable, Sequence

import numpy as np
import synth
from synth import Random, Wave, clock, curve, decay, fade, glide, mix, noise, normalise, wobble

Instrument = Callable[[Random, float, float], Wave]


def guitar(random: Random, pitch: float, seconds: float) -> Wave:
    return _string(pitch, seconds + 0.15, ring=2.6, place=0.22, brightness=1100)


def oud(random: Random, pitch: float, seconds: float) -> Wave:
    """Two strings to a note, never quite in tune with each other."""
    first, second = (
        _string(pitch * tuning, seconds + 0.2, ring=1.5, place=0.13, brightness=1500)
        for tuning in (0.999, 1.002)
    )
    return normalise(first + 0.5 * second)


def pizzicato(random: Random, pitch: float, seconds: float) -> Wave:
    return _string(pitch, 0.28, ring=0.55, place=0.19, brightness=1100)


def bass(random: Random, pitch: float, seconds: float) -> Wave:
    """Plucked near the bridge, because small speakers play only its harmonics."""
    return _string(pitch, seconds + 0.06, ring=2.8, place=0.12, brightness=650)


def marimba(random: Random, pitch: float, seconds: float) -> Wave:
    return synth.band(synth.marimba(pitch, 0.95), 80, 2200)


def vibraphone(random: Random, pitch: float, seconds: float) -> Wave:
    bar = synth.struck(pitch, 3.5, [(1, 1, 1), (2, 0.06, 0.5), (4, 0.1, 0.2)], 0.004)
    heard = min(seconds + 0.25, 3.5)
    return fade(bar[: len(clock(heard))] * wobble(heard, 4.6, 0.18), 0.001, 0.28)


def glockenspiel(random: Random, pitch: float, seconds: float) -> Wave:
    return synth.struck(pitch, 1.4, [(1, 1, 1), (2.76, 0.1, 0.25), (5.4, 0.14, 0.25)], 0.001)


def tuba(random: Random, pitch: float, seconds: float) -> Wave:
    return _wind(pitch, seconds, _resonant(pitch, 260, 220), attack=0.035, scoop=0.035)


def bassoon(random: Random, pitch: float, seconds: float) -> Wave:
    return _wind(pitch, seconds, _resonant(pitch, 490, 190), attack=0.022, scoop=0.012)


def muted_brass(random: Random, pitch: float, seconds: float) -> Wave:
    return _wind(pitch, seconds, _resonant(pitch, 760, 330), attack=0.04, scoop=0.03)


def reed(random: Random, pitch: float, seconds: float) -> Wave:
    hollow = [1, 0.16, 0.3, 0.06, 0.08, 0.015, 0.02]
    return _wind(pitch, seconds, hollow, attack=0.05, scoop=0.015)


def tremolo(random: Random, pitch: float, seconds: float) -> Wave:
    """Two fiddles, swelling through the note with about twelve strokes of the bow a second."""
    seconds += 0.05
    bowed = [1, 0.45, 0.22, 0.1, 0.05]
    first, second = (
        glide(pitch * wobble(seconds, random.uniform(4, 6), 0.004), bowed) for _ in range(2)
    )
    bowing = wobble(seconds, 12, 0.7) * curve(seconds, [0.55, 0.8, 1])
    return normalise(fade((first + 0.5 * second) * bowing, 0.06, 0.12))


def drum(random: Random, pitch: float, seconds: float) -> Wave:
    skin = synth.struck(pitch, 0.35, [(1, 1, 1), (1.59, 0.4, 0.5), (2.14, 0.3, 0.35)], 0.003)
    hand = noise(random, 0.05, pitch, pitch * 5) * decay(0.05)
    return normalise(mix((0, skin), (0, 0.5 * synth.bubble(pitch * 1.6, pitch)), (0, 0.6 * hand)))


def rim(random: Random, pitch: float, seconds: float) -> Wave:
    """Fingers at the edge of a hand drum."""
    skin = synth.wood(pitch * random.uniform(0.98, 1.02), 0.13)
    return normalise(mix((0, skin), (0, 0.6 * noise(random, 0.05, 3500, 6500) * decay(0.05))))


def woodblock(random: Random, pitch: float, seconds: float) -> Wave:
    return synth.band(synth.knock(random, pitch, 0.12), 150, 1600)


def clank(random: Random, pitch: float, seconds: float) -> Wave:
    """A spanner on a pipe, never hit twice in the same spot."""
    modes = [(1, 1, 1), (1.48, 0.6, 0.7), (2.09, 0.3, 0.5), (3.4, 0.15, 0.3), (7.3, 0.25, 0.4)]
    hit = [(ratio, gain * random.uniform(0.7, 1), life) for ratio, gain, life in modes]
    return synth.struck(pitch, 0.3, hit, 0.0008)


def brush(random: Random, pitch: float, seconds: float) -> Wave:
    wires = noise(random, 0.3, 4000, 7500) + 0.5 * noise(random, 0.3, 180, 600)
    return normalise(wires * decay(0.3, 0.012))


def shaker(random: Random, pitch: float, seconds: float) -> Wave:
    return normalise(noise(random, 0.11, 5000, 8000) * decay(0.11, 0.02))


def steam(random: Random, pitch: float, seconds: float) -> Wave:
    """Also a brush swept round the drum."""
    return normalise(noise(random, seconds, 4000, 6500) * curve(seconds, [0, 1, 0.6, 0.3, 0]))


def _string(pitch: float, seconds: float, ring: float, place: float, brightness: float) -> Wave:
    """Plucked at `place` along its length and damped after `seconds`. High partials die first."""
    time = clock(seconds)
    wave = np.zeros(len(time))
    for number in range(1, int(4 * brightness / pitch)):
        gain = np.sin(np.pi * number * place) / number / (1 + (number * pitch / brightness) ** 2)
        dying = 1000 ** (-time / ring * (0.7 + 0.3 * number))
        wave += gain * dying * np.sin(2 * np.pi * pitch * number * time)
    return normalise(fade(wave, 0.004, min(0.14, seconds / 2)))


def _wind(
    pitch: float, seconds: float, harmonics: Sequence[float], attack: float, scoop: float
) -> Wave:
    """Scoops up to its note, gains vibrato if held, and is duller where the breath is weak."""
    seconds += 0.03
    time = clock(seconds)
    vibrato = wobble(seconds, 5.2, 0.006) ** np.clip(time / 0.3 - 0.6, 0, 1)
    path = pitch * (1 - scoop * np.exp(-time / 0.018)) * vibrato
    breath = fade(curve(seconds, [1, 0.92, 0.8]), attack, min(0.12, seconds / 2))
    dull = glide(path, [gain / number**2 for number, gain in enumerate(harmonics, 1)])
    return normalise(0.3 * breath * dull + breath**3 * glide(path, harmonics))


def _resonant(pitch: float, centre: float, width: float) -> list[float]:
    """The harmonics of a pipe whose body favours the pitches around `centre`."""
    numbers = range(1, int((centre + 8 * width) / pitch))
    return [1 / (1 + ((number * pitch - centre) / width) ** 2) / number**0.8 for number in numbers]


INSTRUMENTS: dict[str, Instrument] = {
    instrument.__name__: instrument
    for family in (
        (guitar, oud, pizzicato, bass, tremolo),
        (marimba, vibraphone, glockenspiel),
        (tuba, bassoon, muted_brass, reed),
        (drum, rim, woodblock, clank, brush, shaker, steam),
    )
    for instrument in family
}
