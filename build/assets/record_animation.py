"""Records the README's animation from the real game: the last turn of a game of Cakozaurus.

Usage: python build/assets/record_animation.py
"""

import os
from collections import deque
from pathlib import Path
from typing import Any

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
from PIL import Image

from game.boxes.catalogue import CATALOGUE
from game.screens.demo import Demo
from game.stage.art.library import Art
from game.stage.stage import Stage
from game.stage.window import Window
from game.storage.components import built_in
from game.table.match import Match
from game.table.seating import Setup, seats_for

ROOT = Path(__file__).resolve().parents[2]
SIZE, RATE, SECONDS, SEED = (800, 450), 12, 16, 2
WEBP: dict[str, Any] = {"loop": 0, "quality": 50, "kmin": 999, "kmax": 1000}


def main() -> None:
    box, stage = CATALOGUE["cakozaurus"], Stage(Window(SIZE), Art(ROOT / ".work" / "art"))
    setup = Setup(seats_for("normal", "normal", "normal"), "hard")
    frames: deque[Image.Image] = deque(maxlen=RATE * SECONDS)

    def frame() -> None:
        stage.frame(1 / RATE)
        pixels = pygame.image.tobytes(stage.photograph(), "RGB")
        frames.append(Image.frombytes("RGB", SIZE, pixels))

    Demo(stage, box, Match.new(box.game(), built_in(box.game()), setup, SEED)).race(frame)
    stage.close()
    first, *rest = frames
    out = ROOT / "docs" / "cakozaurus.webp"
    first.save(out, save_all=True, append_images=rest, duration=1000 // RATE, **WEBP)


if __name__ == "__main__":
    main()
