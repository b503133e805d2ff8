"""Nothing is erased by a short press, and what was erased can be brought back."""

import pygame
import pytest

from game.boxes.catalogue import CATALOGUE
from game.storage import records
from game.storage.components import built_in
from game.storage.records import Record
from game.table.match import Match
from game.table.seating import Setup, seats_for
from tests.test_contract import move_on

GIVING_UP = {
    "start again": ("continue", "pause", "start-again", "restart"),
    "waiting game": ("bin", "give-up"),
}


def taps(player, *widgets):
    for widget in widgets:
        player.tap(widget)


def saved(player):
    return player.app.home.saves.load(CATALOGUE["mummy"].game()).data


@pytest.fixture
def old(player):
    """The snapshot of a game that is well under way, with its box just opened."""
    game = CATALOGUE["mummy"].game()
    match = Match.new(game, built_in(game), Setup(seats_for(None, None)), 5)
    while match.snapshot.now.decisions < 6 or not match.awaits_person:
        move_on(match)
    player.app.keep(match)
    player.restart()
    player.tap("box-mummy"), player.place_of("continue")
    return match.snapshot


def test_a_saved_box_asks_to_go_on_and_threatens_nothing(player, old):
    assert player.stage.canvas.narration == "Shall we go on with our game?"
    player.key(pygame.K_RETURN), player.key(pygame.K_RETURN)
    assert player.match.snapshot == old


@pytest.mark.parametrize("way", GIVING_UP)
def test_taps_give_up_nothing_and_are_told_how(player, old, way):
    *before, erase = GIVING_UP[way]
    taps(player, *before)
    for _ in range(5):
        player.tap(player.place_of(erase))
    assert erase in player.offered and saved(player) == old
    assert player.reads("keep pressing") and "common/bin" in player.pictures()


@pytest.mark.parametrize("way", GIVING_UP)
def test_the_next_screen_brings_a_game_back(player, old, way):
    taps(player, *GIVING_UP[way], "bring-back")
    assert player.match.snapshot == old == saved(player)
    player.tap("pause")
    assert "bring-back" not in player.offered


def test_after_a_restart_the_old_game_comes_back_and_the_new_one_waits(player, old):
    taps(player, "bin", "give-up", "start")
    player.restart()
    taps(player, "box-mummy", "continue", "pause", "bring-back")
    assert player.match.snapshot == old
    taps(player, "pause", "shelf", "box-mummy", "continue-2")
    assert player.match.snapshot.seed != old.seed


def test_starting_again_and_again_does_not_push_a_real_game_out_of_the_bin(player, old):
    taps(player, "continue", *("pause", "start-again", "restart", "play") * 2)
    taps(player, "pause", "bring-back")
    assert player.match.snapshot == old


def test_a_damaged_copy_in_the_bin_costs_nothing_else(player, old):
    taps(player, *GIVING_UP["start again"], "play", "pause")
    new = saved(player)
    (player.folder / "bin" / "saves" / "mummy.json").write_text("{")
    player.tap("bring-back")
    assert player.reads("damaged") and saved(player) == new


def test_cleared_trophies_come_back_after_a_restart_beside_those_won_since(player):
    def win(best):
        records.add_game(player.app.home.records, "cakozaurus", "easy", "gold", best)

    win(12), taps(player, "trophies")
    assert "common/icon-close" not in player.pictures()
    taps(player, "clear"), player.tap(player.place_of("clear-all"))
    assert player.app.home.records.now.games
    player.tap("clear-all")
    assert not player.reads("Best") and "bring-back" in player.offered
    win(7), player.restart()
    taps(player, "trophies", "bring-back")
    assert player.app.home.records.now.of("cakozaurus", "easy") == Record(2, {"gold": 2}, 12)
    assert "bring-back" not in player.offered
