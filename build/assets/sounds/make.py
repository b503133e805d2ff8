"""Synthesises the sound effects into assets/sounds.

Usage: python build/assets/sounds/make.py [FOLDER]

Every module here but the `TOOLS` is a folder of sounds. To add one, write FOLDER.py with a
dictionary `SOUNDS` from each sound's name to its `synth.Sound`. An underscore in the module's name
is a hyphen in the folder's.
"""

import argparse
import importlib
import io
import zlib
from pathlib import Path

import numpy as np
import soundfile
from synth import RATE, Sound, Wave, loudness, master

HERE = Path(__file__).resolve().parent
OUTPUT = HERE.parents[2] / "assets" / "sounds"
TOOLS = {"compose", "make", "orchestra", "score", "synth"}


def make(folder: str) -> None:
    sounds: dict[str, Sound] = importlib.import_module(folder.replace("-", "_")).SOUNDS
    (OUTPUT / folder).mkdir(parents=True, exist_ok=True)
    for name, sound in sounds.items():
        # Seeded by name, so that adding a sound changes no other.
        random = np.random.default_rng(zlib.crc32(name.encode()))
        wave = master(sound.recipe(random), sound.loudness)
        write(OUTPUT / folder / f"{name}.ogg", wave)
        print(f"{folder + '/' + name:32} {len(wave) / RATE:5.2f} s {loudness(wave):6.1f} dB")


def write(path: Path, wave: Wave, compression: float | None = None) -> None:
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", RATE, 1, format="OGG", subtype="VORBIS", compression_level=compression
    ) as file:
        # The encoder copies a write onto the stack, which a whole piece of music would overflow.
        for start in range(0, len(wave), 10 * RATE):
            file.write(wave[start : start + 10 * RATE])
    encoded.seek(0)
    # Each encoding has a random serial number: leave the file alone if it sounds the same.
    if path.exists() and np.array_equal(soundfile.read(path)[0], soundfile.read(encoded)[0]):
        return
    path.write_bytes(encoded.getvalue())


def main() -> None:
    folders = sorted({path.stem.replace("_", "-") for path in HERE.glob("*.py")} - TOOLS)
    parser = argparse.ArgumentParser(description="Synthesises the sound effects.")
    parser.add_argument("folder", nargs="?", choices=folders, help="all of them if left out")
    chosen = parser.parse_args().folder
    for folder in [chosen] if chosen else folders:
        make(folder)


if __name__ == "__main__":
    main()
