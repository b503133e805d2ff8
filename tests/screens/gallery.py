"""Every screen in its fullest state. Each tour yields the name of what is on the stage.

python -m tests.screens.gallery OUT_DIR [language] [WxH] saves a screenshot of each.
"""

import argparse
import os
import re
import tempfile
from pathlib import Path
from unittest.mock import patch

import pygame

from game import language
from game.boxes.catalogue import CATALOGUE
from game.screens.app import HOUSEHOLD_TROUBLES
from game.screens.saved_games import TROUBLES
from game.stage.art.library import Art
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.pictures import Pictures
from game.stage.input.gamepads import Gamepads
from game.stage.painters.software.blitter import Blitter
from game.stage.stage import Stage
from game.stage.window import Window
from game.storage.family import remember_setup
from game.storage.files import Loaded
from game.storage.records import Record
from game.storage.saves import Saves
from game.table.seating import LEVELS, Setup, seats_for
from tests.mummy.tables import table
from tests.screens import gallery_family, gallery_journey, gallery_kiosk, gallery_tables
from tests.screens.visitor import Visitor, named


def menus(visitor):
    app, home = visitor.app, visitor.home
    yield "shelf"
    visitor.tap("settings")
    yield "settings"
    visitor.tap("own-box", "mummy-copy")
    yield "own-box"
    home.own_components("mummy").write_text("colour = 1")
    visitor.tap("mummy-own")
    yield "own-box-fault"
    app.start(CATALOGUE["mummy"], Setup(seats_for(None)))
    visitor.wait()
    yield "own-box-dialog"
    records = {
        id: dict.fromkeys(LEVELS, Record(128, dict.fromkeys(box.scoring.prizes, 32), 20))
        for id, box in CATALOGUE.items()
    }
    home.records.change(games=records)
    app.show_shelf()
    visitor.tap("trophies")
    yield "trophies"
    visitor.tap("clear")
    yield "clear-trophies"
    visitor.tap("clear-all")
    yield "trophies-cleared"
    for trouble in HOUSEHOLD_TROUBLES:
        home.settings.trouble = trouble
        app.welcome()
        visitor.wait()
        yield f"trouble-{trouble.name.lower()}"
    visitor.sit_at(table("g R", players=(None, None, None, "normal")))
    for name, taps in {
        "pause": ["pause"],
        "start-again": ["start-again"],
        "reseating": ["keep", "players"],
        "keyboard": ["seat-0-name", "key-a"],
    }.items():
        visitor.tap(*taps)
        yield name
    home.saves.keep(app.match)
    home.files.flush()
    app.show_shelf()
    visitor.tap("box-mummy")
    visitor.wait()
    yield "saved-game"
    for trouble in TROUBLES:
        app.show_shelf()
        with patch.object(Saves, "load", return_value=Loaded(None, trouble)):
            app.open_box(CATALOGUE["mummy"])
        visitor.wait()
        yield f"saved-game-{trouble.name.lower()}"
    with patch.object(Saves, "fails", return_value=True):
        visitor.sit_at(table("g R"))
        yield "saving-fails"
    home.bin.keep(app.match)
    with patch.object(Gamepads, "present", [0, 1, 2, 3]):
        visitor.sit_at(table("g R", players=(None,) * 4))
        for name, taps in {
            "pause-with-all": ["pause"],
            "pads": ["pads"],
            "started-again": ["done", "start-again", "restart"],
            "seating-with-all": ["play", "pause", "shelf", "box-mummy"],
        }.items():
            visitor.tap(*taps)
            yield name


def seating(visitor):
    for id, box in CATALOGUE.items():
        seats = named(seats_for(None, *([*box.computers] * 3)[:3]))
        remember_setup(visitor.home.family, id, Setup(seats))
        visitor.app.open_box(box)
        yield id
        for widget in visitor.look().widgets:
            if widget.id.startswith(("level-", "rule-")):
                widget.on_tap()
                yield f"{id}-{widget.id}"
        visitor.tap("how-to-play")
        for number in range(len(box.pages())):
            visitor.wait(1.75)
            yield f"{id}-page-{number + 1}"
            visitor.tap("next-page")


TOURS = {
    "menus": menus,
    "seating": seating,
    "family": gallery_family.family,
    "outfits": gallery_family.outfits,
    "cakozaurus": gallery_tables.cakozaurus,
    "mummy": gallery_tables.mummy,
    "cheese-factory": gallery_tables.cheese_factory,
    "cheese-cards": gallery_tables.cheese_cards,
    "maps": gallery_journey.maps,
    "challenges": gallery_journey.tables,
    "kiosk": gallery_kiosk.kiosk,
}


def states(tour, visitor):
    for name in TOURS[tour](visitor):
        visitor.wait(0)
        yield f"{tour}.{name}"
    visitor.home.files.flush()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out_dir", type=Path)
    parser.add_argument("language", nargs="?", default="en", choices=language.LANGUAGES)
    parser.add_argument("size", nargs="?", default="1920x1080", metavar="WxH")
    parser.add_argument("--larger-text", action="store_true")
    parser.add_argument("--only", default="", metavar="PATTERN", help="of the states' names")
    options = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    size = tuple(map(int, options.size.split("x")))
    stage = Stage(Window(size), Art(Path(__file__).parents[2] / ".work" / "test-art"))
    pictures, blitter = Pictures(stage.art, stage.viewport, options.larger_text), Blitter(size)
    options.out_dir.mkdir(parents=True, exist_ok=True)
    for tour in TOURS:
        with tempfile.TemporaryDirectory() as folder:
            visitor = Visitor(stage, Path(folder), options.language, lambda: Canvas(pictures))
            for name in states(tour, visitor):
                if re.search(options.only, name):
                    picture = blitter.photograph(visitor.look().items)
                    pygame.image.save(picture, options.out_dir / f"{name}.jpg")
    stage.close()


if __name__ == "__main__":
    main()
