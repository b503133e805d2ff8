"""Records the README's animation from the real game: the last turn of a game of Cakozaurus.

Usage: python build/assets/record_animation.py
"""

import os
from pathlib import Path
from typing import Any

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
from PIL import Image

from game.boxes.cakozaurus.state import Phase
from game.boxes.catalogue import CATALOGUE
from game.screens.demo import Demo
from game.stage.art.library import Art
from game.stage.stage import Stage
from game.stage.window import Window
from game.storage.components import built_in
from game.table.match import AnyMatch, Match
from game.table.seating import Setup, seats_for
from game.table.simulation import step

ROOT = Path(__file__).resolve().parents[2]
SIZE, RATE, SEED = (800, 450), 12, 1
FADE_SECONDS = 0.4
WEBP: dict[str, Any] = {"loop": 0, "quality": 50, "kmin": 999, "kmax": 1000}


def before_the_last_turn(match: AnyMatch) -> AnyMatch:
    latest = match.snapshot
    while match.decider is not None:
        if match.state.phase is Phase.SCOOP:
            latest = match.snapshot
        step(match)
    return Match(match.game, latest)


def main() -> None:
    box, stage = CATALOGUE["cakozaurus"], Stage(Window(SIZE), Art(ROOT / ".work" / "art"))
    setup = Setup(seats_for("normal", "normal", "normal"), "normal", ("carry",))
    match = before_the_last_turn(Match.new(box.game(), built_in(box.game()), setup, SEED))
    frames: list[Image.Image] = []

    def frame() -> None:
        stage.frame(1 / RATE)
        if stage.scenes[-1].overlay:  # the results
            stage.quit()
        elif demo.table.time > FADE_SECONDS:
            pixels = pygame.image.tobytes(stage.photograph(), "RGB")
            frames.append(Image.frombytes("RGB", SIZE, pixels))

    demo = Demo(stage, box, match)
    demo.race(frame)
    stage.close()
    first, *rest = frames
    out = ROOT / "docs" / "cakozaurus.webp"
    first.save(out, save_all=True, append_images=rest, duration=1000 // RATE, **WEBP)


if __name__ == "__main__":
    main()
