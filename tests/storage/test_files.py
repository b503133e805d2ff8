"""Nothing is lost, whatever has happened to the disk."""

import errno
import json
import subprocess
import sys

import pytest

from game.boxes.cakozaurus.state import Phase
from game.table.simulation import step
from tests.cakozaurus.tables import new_match, table

DAMAGE = {
    "empty": lambda whole: b"",
    "cut off": lambda whole: whole[: len(whole) // 2],
    "garbled": lambda whole: whole[:40] + b"\xff\x00" + whole[42:],
    "impossible": lambda whole: whole.replace(b'"bag":[', b'"bag":[999,'),
    "nested": lambda whole: b'{"format":1,"data":' + b"[" * 100_000,
    "huge": lambda whole: b" " * 9_000_000 + whole,
}


@pytest.fixture
def saved_twice(player):
    match, earlier = new_match(), None
    for _ in range(2):
        earlier = match.snapshot
        step(match)
        player.app.keep(match)
        player.files.flush()
    return player.folder / "saves" / "cakozaurus.json", earlier


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_save_falls_back_one_move_says_so_and_is_set_aside(player, saved_twice, kind):
    save, earlier = saved_twice
    save.write_bytes(damaged := DAMAGE[kind](save.read_bytes()))
    player.restart()
    player.tap("box-cakozaurus"), player.place_of("continue")
    assert player.reads("goes on from one move earlier")
    player.tap("continue")
    assert player.match.snapshot == earlier
    assert (save.parent / "cakozaurus.damaged-1").read_bytes() == damaged


def test_with_both_copies_damaged_a_new_game_is_offered(player, saved_twice):
    for copy in saved_twice[0].parent.iterdir():
        copy.write_bytes(b"")
    player.restart()
    player.tap("box-cakozaurus"), player.place_of("new-game")
    assert player.reads("cannot be continued") and "continue" not in player.offered


def test_a_save_that_was_only_tidied_still_opens(player, saved_twice):
    save, _ = saved_twice
    save.write_text(save.read_text().replace(',"', ',\n  "'))
    assert player.app.home.saves.load(new_match().game).trouble is None


def test_a_save_from_a_newer_version_is_left_untouched(player, saved_twice):
    save, _ = saved_twice
    save.write_bytes(newer := b'{"format": 99, "data": "of a kind unknown today"}')
    player.restart()
    player.tap("box-cakozaurus"), player.place_of("new-game")
    assert player.reads("newer Topple Table")
    player.tap("new-game"), player.tap("start"), player.place_of("starter-0")
    player.files.flush(), player.wait()
    assert save.read_bytes() == newer and not player.reads("cannot be saved")
    assert player.app.home.places[1].load(player.match.game).data == player.match.snapshot


def test_damaged_settings_come_back_from_their_copy_and_the_family_is_told(player):
    for widget in ("settings", "pace-quick", "large-text"):
        player.tap(widget), player.files.flush()
    (player.folder / "settings.json").write_text('{"format": 1, "data": {"music": 900}}')
    player.restart()
    assert player.reads("went back to the copy before")
    assert player.app.home.settings.now.pace == "quick"


def play_a_turn(player):
    player.app.sit_down(table(phase=Phase.SCOOP))
    player.tap("pour"), player.place_of("display-0")
    player.files.flush(), player.wait()


def test_on_a_full_disk_play_goes_on_the_old_save_stays_and_the_player_is_told(
    player, saved_twice, monkeypatch
):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = saved_twice[0].read_bytes()
    with monkeypatch.context() as patched:
        patched.setattr("os.fsync", full)
        play_a_turn(player)
        assert player.reads("cannot be saved") and saved_twice[0].read_bytes() == before
    play_a_turn(player)
    assert not player.reads("cannot be saved")


@pytest.mark.parametrize(("folder", "saves"), [("not/made/yet", True), ("a-file/inside", False)])
def test_a_missing_data_folder_is_made_and_an_unusable_one_is_reported(player, folder, saves):
    (player.folder / "a-file").touch()
    player.folder /= folder
    player.restart()
    play_a_turn(player)
    assert player.reads("cannot be saved") is not saves


def test_a_second_copy_plays_but_leaves_the_first_ones_files_alone(player):
    player.folder /= "shared"
    first = "import sys, pathlib, game.storage.household as h"
    first += "; home = h.Household.open(pathlib.Path(sys.argv[1])); home.settings.change(music=10)"
    first += "; home.files.flush(); print(flush=True); input()"
    command = [sys.executable, "-c", first, player.folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        player.restart()
        play_a_turn(player)
        other.communicate(b"\n")
    assert player.reads("cannot be saved") and not (player.folder / "saves").exists()
    assert json.loads((player.folder / "settings.json").read_bytes())["data"]["music"] == 10


def test_the_game_waits_for_its_save_so_the_disk_is_at_most_one_step_behind(player):
    player.app.sit_down(table(phase=Phase.SCOOP))
    player.place_of("pour")
    player.app.saving = True
    player.tap("pour"), player.wait(0.3)
    assert player.match.state.phase is Phase.DRAW
    player.app.saving = False
    player.place_of("display-0")
