"""Walks from the shelf into a game with no window, to learn where to click in a built program."""

import os
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

THUMBNAIL = (48, 27)
ALIKE = 4
"""The mean difference of two thumbnails' colours, of 255, that idle motion can explain."""


class Step(NamedTuple):
    widget: str
    at: tuple[float, float]
    """In the window."""
    screen: Image.Image
    """What the window shows when it is time to click."""


def rehearse(widgets: list[str], size: tuple[int, int], scratch: Path) -> list[Step]:
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from game.stage.art.library import Art
    from game.stage.stage import Stage
    from game.stage.window import Window
    from tests.player import Player

    stage = Stage(Window(size), Art(scratch / "cache"))
    steps: list[Step] = []
    try:
        player = Player(stage, scratch)
        for widget in widgets:
            if steps:
                player.tap(steps[-1].widget)
            at = stage.viewport.to_window(player.place_of(widget))
            player.wait(1)
            stage.screenshot(shot := scratch / f"{widget}.png")
            steps.append(Step(widget, at, Image.open(shot).convert("RGB")))
    finally:
        stage.close()
    return steps


def alike(one: Image.Image, other: Image.Image) -> bool:
    small = (
        picture.convert("RGB").resize(THUMBNAIL, Image.Resampling.BOX) for picture in (one, other)
    )
    return max(ImageStat.Stat(ImageChops.difference(*small)).mean) < ALIKE
