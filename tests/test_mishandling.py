"""Play goes on, to the same results, whatever is done to the window."""

from unittest.mock import Mock

import msgspec
import pygame
import pytest

from game.boxes.cakozaurus.state import Phase
from game.boxes.catalogue import CATALOGUE
from game.storage.components import built_in
from game.table.match import UNDO_DEPTH, Match
from game.table.seating import Setup, seats_for
from game.table.simulation import step
from tests.cakozaurus.contract import pieces
from tests.cakozaurus.tables import table
from tests.kills import kill_a_family, kill_repeatedly
from tests.monkey import Monkey
from tests.test_contract import random_match


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_a_monkey_breaks_nothing_and_always_finds_a_way_forward(player, game_id):
    assert Monkey(player, game_id, seed=0).play(1500)["steps"] > 10


MISHAPS = {
    "a ten-second stall": lambda player: player.stage.frame(10),
    "minimising": lambda player: (
        player.post(pygame.WINDOWMINIMIZED),
        player.wait(1),
        player.post(pygame.WINDOWRESTORED),
    ),
    "turning upright": lambda player: player.stage.window.resize((360, 640)),
    "a vanished speaker": lambda player: player.post(
        pygame.AUDIODEVICEREMOVED, which=0, iscapture=0
    ),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_mishap_in_mid_pour_changes_nothing(player, mishap):
    match = table(phase=Phase.DRAW, scoop=8)
    undisturbed = Match(match.game, match.snapshot)
    step(undisturbed), step(undisturbed)
    player.resume(match)
    player.wait_until(lambda: player.scene.table.dispenser.falling)
    MISHAPS[mishap](player)
    assert player.match.state.phase is Phase.POUR
    player.place_of("display-0")
    assert player.match.snapshot == undisturbed.snapshot
    assert pieces(match.rules, player.match.state) == pieces(match.rules, match.state)


def test_where_fullscreen_fails_the_game_stays_in_its_window(player, monkeypatch):
    real = player.stage.window._window
    window = Mock(wraps=real, size=real.size, position=real.position)
    window.set_fullscreen.side_effect = pygame.error("BadValue")
    monkeypatch.setattr(player.stage.window, "_window", window)
    player.key(pygame.K_F11)
    window.set_fullscreen.assert_called_once_with(desktop=True)
    assert not (player.stage.window.fullscreen or player.app.home.settings.now.fullscreen)
    player.tap("settings")
    assert player.reads("Settings")


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_a_save_holds_a_bounded_history_however_long_the_game(game_id):
    match, snapshots = random_match(game_id, Setup(seats_for(None, None)), 9)
    game = match.game
    assert max(len(snapshot.undo) for snapshot in snapshots) <= UNDO_DEPTH
    assert max(len(snapshot.now.recap) for snapshot in snapshots) <= game.recap_length
    fresh = Match.new(game, built_in(game), snapshots[0].setup, 9).snapshot
    assert len(msgspec.json.encode(snapshots[-1])) < 6 * len(msgspec.json.encode(fresh))


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_a_killed_program_comes_back_at_its_last_step_or_the_one_before(game_id, tmp_path):
    assert kill_repeatedly(game_id, 2, tmp_path)["kills"] == 2


def test_however_it_is_killed_a_familys_game_counts_once_and_its_best_games_play(tmp_path):
    assert kill_a_family(3, tmp_path)["kills"] == 3
