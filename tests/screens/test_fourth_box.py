"""The shelf, the trophies and today's best have room for a fourth box."""

from datetime import date
from itertools import combinations

import pytest
from pygame import FRect

from game.boxes.catalogue import CATALOGUE
from game.kiosk.screens.best import TodaysBest
from game.kiosk.visits.usage import Best
from game.language import LANGUAGES
from game.stage.geometry import HEIGHT, WIDTH
from game.storage.records import Record
from game.table.seating import AVATARS, LEVELS
from tests.screens.gallery_family import fill_the_room, twelve
from tests.screens.proof import Proof, Proofroom, faults
from tests.screens.visitor import Visitor


class FullUsage:
    today = date(2026, 3, 14)
    best = dict.fromkeys(CATALOGUE, dict.fromkeys(LEVELS[:2], Best(20, AVATARS[:4])))


def four_boxes(visitor):
    """The fourth is a second box of the game with the longest title."""
    app = visitor.app
    app.boxes = {**CATALOGUE, "fourth": CATALOGUE["mummy"]}
    games = {
        id: dict.fromkeys(LEVELS, Record(128, dict.fromkeys(box.scoring.prizes, 32), 20))
        for id, box in CATALOGUE.items()
    }
    visitor.home.records.change(games=games, cleared=games)
    fill_the_room(visitor.home, twelve(visitor.home))
    app.show_shelf()
    yield "shelf"
    visitor.tap("settings", "own-box", "mummy-copy")
    yield "own-box"
    app.show_shelf(), visitor.tap("trophies")
    yield "trophies"
    visitor.tap("wardrobe")
    yield "wardrobe"
    visitor.stage.show(best := TodaysBest(visitor.stage, [*app.boxes.values()], FullUsage, bool))
    best.art += ("kiosk",)
    yield "todays-best"


@pytest.mark.parametrize("tongue", LANGUAGES)
def test_four_boxes_are_all_in_sight_and_legible(stage, tmp_path, tongue):
    room = Proofroom(stage.art, stage.viewport)
    visitor = Visitor(stage, tmp_path, tongue, lambda: Proof(room))
    for name in four_boxes(visitor):
        visitor.wait()
        proof = visitor.look()
        assert not list(faults(proof)), name
        assert all(FRect(0, 0, WIDTH, HEIGHT).contains(each.ink) for each in proof.lettering), name
        titles = [each for each in proof.lettering if "Kokos" in each.words or "Coco" in each.words]
        assert len(titles) == 2, name
        for one, other in combinations([each for each in proof.widgets if each.control], 2):
            assert not FRect(one.area).colliderect(other.area), (name, one.id, other.id)
    visitor.home.files.flush()
