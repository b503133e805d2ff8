"""Plays each game on its real screens, and notes what the voice would join."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from build.assets import translations
from build.assets.narration.script import FOLDER
from game.boxes.catalogue import CATALOGUE
from game.language import Language
from game.stage.art.library import Art
from game.stage.audio.phrasebook import Phrasebook
from game.stage.drawing.canvas import Canvas
from game.stage.stage import Stage
from game.stage.window import Window
from tests import tour
from tests.player import Player


def joined_lines(language: Language) -> list[tuple[str, ...]]:
    """The clips of each different line that takes more than one, however briefly it stood."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    book, lines = Phrasebook.open(FOLDER / language), {}
    stage = Stage(Window((640, 360)), Art(translations.ROOT / ".work" / "test-art"))

    def note(canvas: Canvas) -> None:
        if canvas.narration not in lines:
            lines[canvas.narration] = book.reading(canvas.narration, stage.scenes[0].aliases).clips

    with TemporaryDirectory() as folder, tour.watched(stage, note):
        player = Player(stage, Path(folder))
        stage.suit(language, large_text=False, reduced=False)
        for game_id in CATALOGUE:
            tour.play_a_first_game(player, game_id)
        player.files.flush()
    stage.close()
    return [clips for clips in dict.fromkeys(lines.values()) if len(clips) > 1]
