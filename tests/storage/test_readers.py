"""Whatever a file holds, its reader answers with a value or a clear refusal."""

import re
import shutil
from datetime import date
from importlib.resources import files
from pathlib import Path

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.boxes.catalogue import CATALOGUE
from game.storage import components
from game.storage.household import Household
from game.storage.records import Record
from game.table.match import Match
from game.table.playback import play_back
from game.table.seating import Seat, Setup, seats_for
from game.table.simulation import step

SAMPLES = Path(__file__).parent.parent / "samples"
ODD_VALUES = [
    "0",
    "-1",
    "1",
    "2",
    "7",
    "99",
    "1e400",
    "9" * 30,
    "0.5",
    "true",
    '""',
    '"x"',
    "[]",
    "{}",
]
fuzz = settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])


@st.composite
def mangled(draw, whole):
    values = list(re.finditer(rb'(?<![\w"])\d+\b|"[\w-]+"|\[[^\[\]]*\]', whole))
    start, end = draw(st.sampled_from(values)).span()
    odd = st.sampled_from(ODD_VALUES).map(str.encode)
    return whole[:start] + draw(odd | odd | st.binary(max_size=6)) + whole[end:]


@pytest.mark.parametrize("game_id", CATALOGUE)
@fuzz
@given(data=st.data())
def test_a_mangled_components_file_is_refused_or_playable(game_id, tmp_path, data):
    game, file = CATALOGUE[game_id].game(), tmp_path / "ours.toml"
    whole = (files("assets") / "components" / f"{game_id}.toml").read_bytes()
    file.write_bytes(data.draw(mangled(re.sub(rb"#.*", b"", whole))))
    try:
        parts = components.load(game, file)
    except components.BadComponents as refusal:
        assert str(refusal).startswith(f"{file}: ")
    else:
        match = Match.new(game, parts, Setup(seats_for("easy", "easy")), 1)
        for _ in range(8):
            step(match)
        assert match.snapshot.now.decisions


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a = " + "[" * 50_000, "nested too deeply"), ("#" * 1_000_001, "larger")],
    ids=["deep", "large"],
)
def test_past_its_limits_a_components_file_is_refused(tmp_path, text, cause):
    (file := tmp_path / "ours.toml").write_text(text)
    with pytest.raises(components.BadComponents, match=cause):
        components.game_of(file)


@pytest.mark.parametrize("game_id", CATALOGUE)
@fuzz
@given(data=st.data())
def test_a_mangled_save_is_never_taken_for_a_good_one(game_id, tmp_path, data):
    whole = (SAMPLES / "format-1" / "saves" / f"{game_id}.json").read_bytes()
    game, saves = CATALOGUE[game_id].game(), Household.open(tmp_path).saves
    (save := tmp_path / "saves" / f"{game_id}.json").parent.mkdir(exist_ok=True)
    save.write_bytes(whole)
    good = saves.load(game).data
    save.write_bytes(data.draw(mangled(whole)))
    loaded = saves.load(game)
    assert good and (loaded.data == good or (loaded.data is None and loaded.trouble))


def holds_all_of(record, stored):
    """Fields may have been added since the file was written."""

    def holds(new, old):
        if isinstance(old, dict):
            return all(key in new and holds(new[key], old[key]) for key in old)
        if isinstance(old, list):
            return len(new) == len(old) and all(map(holds, new, old))
        return new == old

    return holds(
        msgspec.json.decode(msgspec.json.encode(record)), msgspec.json.decode(stored)["data"]
    )


@pytest.fixture
def released(player):
    player.files.flush()
    shutil.copytree(SAMPLES / "format-1", player.folder, dirs_exist_ok=True)
    player.restart()
    return player


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_a_format_1_save_opens_whole_and_plays_on(released, game_id):
    stored = (SAMPLES / "format-1" / "saves" / f"{game_id}.json").read_bytes()
    snapshot = released.app.home.saves.load(CATALOGUE[game_id].game()).data
    assert holds_all_of(snapshot, stored)
    released.tap(f"box-{game_id}"), released.tap("continue")
    released.wait_until(lambda: released.match.snapshot.now.decisions > snapshot.now.decisions)


def test_format_1_settings_family_and_records_open_whole(released):
    home = released.app.home
    assert (home.settings.now.music, home.settings.now.pace) == (40, "quick")
    assert home.family.now.people == (Seat("owl", "Zoë"),)
    assert home.family.now.lessons == {"cakozaurus": ("pour",)}
    assert home.records.now.of("cakozaurus", "hard") == Record(1, {"gold": 1}, 12)


def test_a_format_1_family_finds_its_people_with_their_lessons(released):
    (zoe,) = released.app.home.family.now.members
    assert (zoe.name, zoe.avatar, zoe.lessons) == ("Zoë", "owl", {"cakozaurus": ("pour",)})
    released.tap("box-cakozaurus"), released.tap("new-game"), released.tap("start")
    seats = zoe.seat, Seat("cat", computer="easy")
    assert released.match.setup == Setup(seats, "hard", ("carry",))
    released.restart()
    assert released.app.home.family.now.members == (zoe,)


def test_format_2_files_open_whole(tmp_path):
    shutil.copytree(sample := SAMPLES / "format-2", tmp_path, dirs_exist_ok=True)
    home, game = Household.open(tmp_path), CATALOGUE["mummy"].game()
    for name, record in {
        "family": home.family.now,
        "records": home.records.now,
        "saves/mummy": home.places[0].load(game).data,
        "saves/mummy-2": home.places[1].load(game).data,
    }.items():
        assert holds_all_of(record, (sample / f"{name}.json").read_bytes()), name
    assert home.places[1].load(game).written.date() == date(2026, 3, 14)
    (best,) = home.best_games.of("mummy")
    assert play_back(game, home.best_games.journal(game, best)).result()["turns"] == best.score


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_format_1_components_still_open(game_id):
    file = SAMPLES / "format-1" / "components" / f"{game_id}.toml"
    assert components.load(CATALOGUE[game_id].game(), file).game.id == game_id
