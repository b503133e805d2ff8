import json
import shutil
from pathlib import Path

import pytest

from game.boxes.catalogue import CATALOGUE
from game.boxes.mummy.actions import Stop
from game.cli import main
from game.cli.journal_files import finished_game
from game.screens.demo import Rerun
from game.storage import journals
from game.storage.files import Files
from game.storage.folders import Folders
from game.storage.saves import Saves
from game.table.journal import Decided, Journal, Reseated, Undone
from game.table.playback import play_back
from game.table.simulation import step
from tests.table.games import eventful_game, new_match, play

SAMPLES = Path(__file__).parents[1] / "samples"


class Home:
    """A keeper that waits for the disk, as a table does."""

    def __init__(self, folder):
        self.files = Files()
        self.saves, self.journal = Saves(self.files, folder), folder / "journals" / "mummy.jsonl"

    def keep(self, match):
        self.saves.keep(match)
        self.files.flush()

    def ended(self, match):
        pass

    def resume(self, game_id="mummy"):
        game = CATALOGUE[game_id].game()
        return self.saves.resume(game, self.saves.load(game).data)


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


@pytest.fixture
def begun(home):
    return play(new_match("mummy", None, "easy"), 8, home)


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_a_journal_goes_through_undo_and_changes_of_seat_on_the_real_screens(
    game_id, tmp_path, art_cache, monkeypatch, capsys
):
    monkeypatch.setattr(Folders, "choose", lambda folder: Folders(tmp_path, art_cache))
    monkeypatch.setattr("game.screens.demo.FAST_STEP", 1)
    match, file = eventful_game(game_id), tmp_path / "game.jsonl"
    kinds = set(map(type, match.journal.entries))
    assert Reseated in kinds and (Undone in kinds or game_id == "mummy")
    file.write_bytes(journals.encode(match.journal))
    assert main(["replay", str(file), "--fast", "--size", "640x360"]) == 0
    assert json.loads(capsys.readouterr().out) == match.result()


def test_a_replay_marks_only_the_computers_seat_as_the_computers(player, begun):
    Rerun(player.stage, CATALOGUE["mummy"], begun.journal)
    player.place_of("pause")
    assert player.pictures().count("common/computer-badge") == 1


def test_a_change_of_house_rules_is_replayed():
    match = play(new_match("cheese-factory", None, None), 5).with_house_rules(["open-hands"])
    assert play_back(match.game, play(match, 5).journal).snapshot == match.snapshot


def test_a_step_adds_its_line_and_writes_nothing_again(home, begun, monkeypatch):
    before, steps, encoded = home.journal.read_bytes(), len(begun.journal.entries), []
    encode = journals._encode
    monkeypatch.setattr(
        journals, "_encode", lambda parts, crc: encoded.extend(parts) or encode(parts, crc)
    )
    play(begun, 5, home)
    assert encoded == begun.journal.entries[steps:] != []
    assert home.journal.read_bytes().startswith(before)
    assert journals.read(home.journal, begun.game) == (begun.journal, None)


def test_a_resumed_game_has_its_past_and_leaves_one_whole_journal(tmp_path, begun):
    home = Home(tmp_path)
    resumed = home.resume()
    assert (resumed.snapshot, resumed.history(0)) == (begun.snapshot, begun.history(0))
    play(resumed, keeper=home)
    _, journal = finished_game(home.journal)
    assert journal.opening == begun.journal.opening
    assert play_back(begun.game, journal).result() == resumed.result()


@pytest.mark.parametrize("torn", [0, 1, 25])
def test_a_journal_that_ran_ahead_of_its_save_is_cut_back(home, begun, torn):
    saved, entries = begun.snapshot, [*begun.journal.entries]
    ahead = journals.encode(play(begun, 2).journal)
    home.journal.write_bytes(ahead[: len(ahead) - torn])
    resumed = home.resume()
    assert (resumed.snapshot, resumed.journal.entries) == (saved, entries)
    play(resumed, 3, home)
    assert journals.read(home.journal, begun.game) == (resumed.journal, None)


@pytest.mark.parametrize("harm", ["missing", "short", "garbled", "another game's"])
def test_a_save_opens_whatever_became_of_its_journal(home, begun, harm):
    text = home.journal.read_bytes()
    home.journal.unlink()
    if harm != "missing":
        other = journals.encode(play(new_match("mummy", None, "easy", seed=2), 20).journal)
        texts = {"short": text[:-200], "garbled": text.replace(b"decided", b"derided", 1)}
        home.journal.write_bytes(texts.get(harm, other))
    resumed = home.resume()
    assert resumed.snapshot == resumed.journal.opening == begun.snapshot


def test_a_journal_that_is_harmed_during_play_is_written_again(home, begun):
    home.journal.write_bytes(b"")
    play(begun, 1, home)
    assert journals.read(home.journal, begun.game) == (begun.journal, None)


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_a_released_save_gets_a_journal_from_where_it_stands(game_id, tmp_path, home):
    shutil.copytree(SAMPLES / "format-1" / "saves", tmp_path / "saves")
    match = home.resume(game_id)
    for _ in range(3):
        step(match)
        home.keep(match)
    assert Home(tmp_path).resume(game_id).journal == match.journal and match.journal.entries


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_journals_of_the_first_format_give_their_results(game_id):
    box, journal = finished_game(SAMPLES / "journal-1" / f"{game_id}.jsonl")
    then = json.loads((SAMPLES / "journal-1" / "results.json").read_text())[game_id]
    assert then.items() <= play_back(box.game(), journal).result().items()


def against_the_rules(text):
    journal = new_match("mummy", None).journal
    return journals.encode(Journal(journal.opening, [Decided(0, Stop())]))


def without_line(text, number):
    lines = text.splitlines(keepends=True)
    return b"".join(lines[: number - 1] + lines[number:])


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda text: b"", "not a Topple Table journal"),
        (lambda text: bytes(range(256)), "not a Topple Table journal"),
        (lambda text: b"[" * 100_000, "not a Topple Table journal"),
        (lambda text: b'{"format": 1, "data": {}}', "not a Topple Table journal"),
        (lambda text: text.replace(b'"format":1', b'"format":2', 1), "newer Topple Table"),
        (lambda text: text.replace(b'"mummy"', b'"chess"', 1), "'chess', which is none of"),
        (lambda text: text.replace(b'"mummy"', b'"cakozaurus"', 1), "damaged in line 2"),
        (lambda text: text.replace(b'"seed":', b'"seed":1', 1), "damaged in line 2"),
        (lambda text: without_line(text, 9), "damaged in line 9"),
        (lambda text: text[:-9], "damaged in line"),
        (lambda text: b"".join(text.splitlines(True)[:12]), "stops after 10 steps"),
        (against_the_rules, "step 1 is against the rules"),
    ],
)
def test_replay_says_what_is_wrong_with_a_file(harm, message, tmp_path, capsys):
    file = tmp_path / "game.jsonl"
    file.write_bytes(harm((SAMPLES / "journal-1" / "mummy.jsonl").read_bytes()))
    assert main(["replay", str(file), "--data-dir", str(tmp_path)]) == 2
    said = capsys.readouterr()
    assert message in said.err and str(file) in said.err and not said.out


def test_a_journal_that_cannot_be_read_or_written_is_named(tmp_path, capsys):
    file = str(tmp_path / "nowhere" / "game.jsonl")
    for command in (["replay", file], ["demo", "mummy", "--journal", file]):
        assert main([*command, "--data-dir", str(tmp_path)]) == 2
        assert f"{file}: No such file" in capsys.readouterr().err
