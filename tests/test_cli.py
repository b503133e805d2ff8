import json
import subprocess
import sys
from importlib.resources import files

import pytest

from game.boxes.catalogue import CATALOGUE
from game.cli import main
from game.cli.journal_files import finished_game
from game.storage.folders import Folders
from game.table.playback import play_back

CAKOZAURUS = (files("assets") / "components" / "cakozaurus.toml").read_text("utf-8")


def output(capsys, *arguments):
    assert main([str(argument) for argument in arguments]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("game", CATALOGUE)
def test_demo_with_no_speaker_and_simulate_give_the_same_result_for_a_seed(
    game, capsys, tmp_path, art_cache, monkeypatch
):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    monkeypatch.setattr(Folders, "choose", lambda folder: Folders(tmp_path, art_cache))
    options = ("--seed", 3, "--level", "hard", "--seats", "normal,easy")
    (simulated,) = json.loads(output(capsys, "simulate", game, "--games", 1, "--json", *options))
    shown = output(
        capsys,
        *("demo", game, "--fast", "--size", "640x360", *options),
        *("--data-dir", tmp_path, "--screenshots", tmp_path / "shots"),
        *("--journal", tmp_path / "game.jsonl"),
    )
    assert json.loads(shown) == simulated
    assert (
        play_back(CATALOGUE[game].game(), finished_game(tmp_path / "game.jsonl")[1]).result()
        == simulated
    )
    assert (tmp_path / "shots" / "results.png").exists() and not (tmp_path / "saves").exists()


def test_game_k_has_seed_s_plus_k_on_any_number_of_cores(capsys):
    many = json.loads(output(capsys, "simulate", "mummy", "--games", 20, "--seed", 7, "--json"))
    one = json.loads(output(capsys, "simulate", "mummy", "--games", 1, "--seed", 25, "--json"))
    assert [result["seed"] for result in many] == list(range(7, 27))
    assert one == [many[18]]


def test_a_cakozaurus_result_has_the_promised_keys(capsys):
    (result,) = json.loads(output(capsys, "simulate", "cakozaurus", "--games", 1, "--json"))
    assert set(result) == {
        "game",
        "seed",
        "turns",
        "ending",
        "orders",
        "award",
        "eaten",
        "teeters",
        "landings",
    }
    assert len(result["landings"]) == 6


@pytest.mark.parametrize("game", CATALOGUE)
def test_the_summary_comes_with_a_progress_bar(game, capsys):
    assert main(["simulate", game, "--games", "2", "--seed", "1"]) == 0
    printed = capsys.readouterr()
    assert "2 simulated games" in printed.out and "ending" in printed.out
    assert "#] 2/2" in printed.err


def test_simulate_needs_no_pygame():
    code = "import sys, game.cli; game.cli.main(['simulate', 'mummy', '--games', '1'])"
    code += "; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play chess", "'chess'"),
        ("play cakozaurus --players 5", "1 to 4 players, not 5"),
        ("play cakozaurus --players 3 --seats human,easy", "--seats names 2"),
        ("play cakozaurus --seats human,genius", "'genius'"),
        ("play cakozaurus --house-rule no-fires", "carry, wobbly-scoop"),
        ("play cakozaurus --size huge", "such as 1280x720"),
        ("play cakozaurus --size 10x10", "from 360"),
        ("play cakozaurus --components nowhere.toml", "nowhere.toml"),
        ("simulate cakozaurus --games 0", "--games"),
        ("simulate cakozaurus --seed x", "--seed"),
        ("demo cakozaurus --seats human", "no seat can be human"),
        ("--language xx", "--language"),
        ("play mummy --phones", "it is for cheese-factory"),
        ("play cheese-factory --seats easy,easy --phones", "no seat is for a human"),
        ("play cheese-factory --phones kitchen", "such as 192.168.1.20"),
        ("play cheese-factory --phones 0.0.0.0", "on a local network"),
    ],
)
def test_bad_arguments_get_one_clear_message_and_exit_2(arguments, cause, capsys):
    assert main(arguments.split()) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_components_file_reads_the_same_however_notepad_saved_it(encoding, capsys, tmp_path):
    file = tmp_path / "ours.toml"
    text = "# Für uns\n" + CAKOZAURUS.replace("max = 8", 'max = "5"')
    file.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert json.loads(output(capsys, "check", file))["scoop"] == {"max": 5, "suggested": 3}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("max = 8", "max = 80", "scoop.max"),
        ("max = 8", "max = 2", "the scoop holds 2"),
        ("apple = 12", "apple = 500", "cakes"),
        ("apple = 12", "appel = 12", "appel"),
        ('["apple", "apple"]', '["apple", "pear"]', "orders.cards[3][1]"),
        ("silver = 7", "silver = 1", "`silver` must need more"),
        ("star = 16", "star = 21", "awards.star"),
        ("[die]", "[die", "line"),
        ('id = "cakozaurus"', 'id = "chess"', "game.id"),
    ],
)
def test_an_impossible_components_file_is_refused_with_its_key(old, new, cause, capsys, tmp_path):
    file = tmp_path / "ours.toml"
    file.write_text(CAKOZAURUS.replace(old, new), "utf-8")
    assert main(["check", str(file)]) == 2
    assert cause in capsys.readouterr().err


def test_a_game_is_played_with_the_components_given(capsys, tmp_path):
    file = tmp_path / "ours.toml"
    file.write_text(CAKOZAURUS.replace("[1, 2, 3, 4, 5, 6]", "[1, 1, 1, 1, 1, 1]"), "utf-8")
    arguments = ("simulate", "cakozaurus", "--games", 1, "--seed", 1, "--json")
    assert output(capsys, *arguments, "--components", file) != output(capsys, *arguments)
