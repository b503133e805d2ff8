"""Plays the scores in scores/ into assets/music. score.py explains how they are written.

Usage: python build/assets/sounds/compose.py [NAME]

NAME.ogg is a loop. NAME-danger.ogg is a layer of the same length, to be faded in over it.
NAME-joy.ogg and NAME-trouble.ogg are the score's answers.
"""

import argparse
import zlib
from pathlib import Path

import numpy as np
from make import write
from orchestra import INSTRUMENTS
from score import Score, read_score
from synth import RATE, Wave, decay, fade, loudness, mix, noise

HERE = Path(__file__).resolve().parent
SCORES = HERE / "scores"
OUTPUT = HERE.parents[2] / "assets" / "music"

# In dB of full scale, low because effects and speech play over the music.
CALM_RMS_DB, DANGER_RMS_DB, PEAK_DB = -27.0, -26.0, -9.7
ROOM_SECONDS, ROOM_LEVEL = 1.1, 0.3
STRUM_SECONDS = 0.009
UNEVEN_SECONDS = 0.008
ANSWER_RMS_DB = -22.0
COMPRESSION = 1.0
"""The most: about 48 kbit/s, which dark instruments can bear."""


def compose(name: str) -> None:
    score = read_score(SCORES / f"{name}.toml")
    parts: dict[str, list[Wave]] = {}
    for player_name, player in score.players.items():
        layer = f"{name}-danger" if player.danger else name
        parts.setdefault(layer, []).append(
            wrap(perform(score, player_name), round(score.seconds * RATE))
        )
    layers = {layer: in_room(np.sum(waves, axis=0)) for layer, waves in parts.items()}
    together = np.sum(list(layers.values()), axis=0)
    volume = 10 ** (min(CALM_RMS_DB - rms_db(layers[name]), DANGER_RMS_DB - rms_db(together)) / 20)
    # No partly faded layer can peak above both of these.
    gain = volume * limiter(volume * np.maximum(np.abs(layers[name]), np.abs(together)))
    for layer, wave in layers.items():
        write(OUTPUT / f"{layer}.ogg", gain * wave, COMPRESSION)
        report(layer, gain * wave)
    if len(layers) > 1:
        report("  together", gain * together)
    for mood in score.answers:
        wave = played_once(score.answer(mood))
        write(OUTPUT / f"{name}-{mood}.ogg", wave, COMPRESSION)
        report(f"{name}-{mood}", wave)


def played_once(score: Score) -> Wave:
    """It ends half a beat before its last bar does, where only the room still rings."""
    band = mix(*((0, perform(score, name)) for name in score.players))
    length = round((score.seconds - 30 / score.tempo) * RATE)
    wave = fade(in_room(np.pad(band, (0, length)))[:length], 0.001, 0.4)
    wave *= 10 ** ((ANSWER_RMS_DB - rms_db(wave)) / 20)
    return np.asarray(wave * limiter(np.abs(wave)))


def perform(score: Score, name: str) -> Wave:
    """One player's part, with a person's small unevenness in time and force."""
    # Seeded by name, so that rewriting one part changes no other.
    random = np.random.default_rng(zlib.crc32(name.encode()))
    player = score.players[name]
    instrument = INSTRUMENTS[player.instrument]
    played = []
    for note in score.notes(name):
        start = note.start + random.uniform(0, UNEVEN_SECONDS)
        for index, pitch in enumerate(note.pitches):
            wave = instrument(random, pitch, note.seconds) * note.force * random.uniform(0.88, 1)
            played.append((start + index * STRUM_SECONDS, wave))
    part = mix(*played)
    # Measuring only the seconds around the peak is many times quicker.
    peak = int(np.abs(part).argmax())
    level = loudness(part[max(0, peak - 2 * RATE) : peak + 2 * RATE])
    return np.asarray(part * 10 ** ((player.level - level) / 20))


def wrap(wave: Wave, length: int) -> Wave:
    """Lays whatever rings on past the end of the loop over its start."""
    return np.asarray(np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0))


def in_room(loop: Wave) -> Wave:
    """The convolution is circular, so the echo of the loop's end is heard at its start."""
    echo = noise(np.random.default_rng(0), ROOM_SECONDS, 250, 3500) * decay(ROOM_SECONDS, 0.04)
    response = np.fft.rfft(echo, len(loop))
    # Scaled by its strength where the tunes lie, since that is the echo one hears.
    pitches = np.fft.rfftfreq(len(loop), 1 / RATE)
    strength = np.sqrt(np.mean(np.abs(response[(pitches > 300) & (pitches < 1000)]) ** 2))
    tail = np.fft.irfft(np.fft.rfft(loop) * response, len(loop))
    return np.asarray(loop + tail * ROOM_LEVEL / strength)


def limiter(size: Wave) -> Wave:
    """The gain for each sample of a loop, which dips smoothly round peaks above the ceiling."""
    edges = np.arange(0, len(size), RATE // 50)
    allowed = np.minimum(1, 10 ** (PEAK_DB / 20) / np.maximum.reduceat(size, edges))
    at_edges = np.minimum(allowed, np.roll(allowed, 1))
    return np.asarray(np.interp(np.arange(len(size)), edges, at_edges, period=len(size)))


def rms_db(wave: Wave) -> float:
    return float(10 * np.log10(np.mean(wave**2)))


def peak_db(wave: Wave) -> float:
    return float(20 * np.log10(np.abs(wave).max()))


def report(name: str, wave: Wave) -> None:
    print(f"{name:24} {len(wave) / RATE:4.1f} s  RMS {rms_db(wave):.1f}  peak {peak_db(wave):.1f}")


def main() -> None:
    names = sorted(path.stem for path in SCORES.glob("*.toml"))
    parser = argparse.ArgumentParser(description="Synthesises the music.")
    parser.add_argument("name", nargs="?", choices=names, help="all of them if left out")
    chosen = parser.parse_args().name
    OUTPUT.mkdir(exist_ok=True)
    for name in [chosen] if chosen else names:
        compose(name)


if __name__ == "__main__":
    main()
