"""The loops and their danger layers, as the game's mixer decodes them."""

import tomllib
from array import array
from itertools import pairwise
from operator import add
from pathlib import Path

import pygame
import pytest

from tests.test_sounds import FULL_SCALE, RATE, peak

FOLDER = Path(__file__).parents[1] / "assets" / "music"
SCORES = FOLDER.parents[1] / "build" / "assets" / "sounds" / "scores"
GAMES = ["cakozaurus", "cheese-factory", "mummy"]
TRACKS = ["shelf", *GAMES, *(f"{game}-danger" for game in GAMES)]
HEADROOM = 10 ** (-9 / 20)


@pytest.fixture(scope="module")
def music():
    pygame.mixer.quit()
    pygame.mixer.init(RATE, size=-16, channels=1, allowedchanges=0)
    yield {file.stem: array("h", pygame.Sound(file).get_raw()) for file in FOLDER.iterdir()}
    pygame.mixer.quit()


@pytest.mark.parametrize("name", ["shelf", *GAMES])
def test_a_place_has_two_minutes_before_it_repeats(music, name):
    assert len(music[name]) >= 120 * RATE
    score = tomllib.loads((SCORES / f"{name}.toml").read_text("utf-8"))
    assert len({str(section) for section in score["sections"]}) == len(score["sections"])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("mood", ["joy", "trouble"])
def test_an_answer_is_short_leaves_room_and_dies_away(music, game, mood):
    answer = music[f"{game}-{mood}"]
    assert 2 * RATE < len(answer) < 5 * RATE
    assert 0.1 < peak(answer) < HEADROOM and peak(answer[-RATE // 100 :]) < 0.005


def test_all_the_music_stays_small():
    assert sum(file.stat().st_size for file in FOLDER.iterdir()) < 6_000_000


@pytest.mark.parametrize("game", GAMES)
def test_a_danger_layer_is_exactly_as_long_as_its_loop(music, game):
    assert len(music[f"{game}-danger"]) == len(music[game])


@pytest.mark.parametrize("game", GAMES)
def test_a_loop_in_full_danger_leaves_room_for_effects_and_speech(music, game):
    together = array("i", map(add, music[game], music[f"{game}-danger"]))
    assert 0.1 < peak(together) < HEADROOM


def test_the_shelf_leaves_room_for_effects_and_speech(music):
    assert 0.1 < peak(music["shelf"]) < HEADROOM


@pytest.mark.parametrize("name", TRACKS)
def test_the_step_across_the_join_is_no_larger_than_those_around_it(music, name):
    start, end = music[name][: RATE // 200], music[name][-RATE // 200 :]
    ordinary = max(abs(b - a) for side in (start, end) for a, b in pairwise(side))
    assert abs(start[0] - end[-1]) <= ordinary


@pytest.mark.parametrize("name", TRACKS)
def test_the_last_notes_ring_on_across_the_join(music, name):
    for side in (music[name][: RATE // 200], music[name][-RATE // 200 :]):
        assert peak(side) > 30 / FULL_SCALE
