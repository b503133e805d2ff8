from importlib.resources import files

import pytest

from game.boxes.mummy.game import GAME
from game.storage.components import BadComponents, load
from game.table.seating import Setup, seats_for
from game.table.simulation import play_out

BUILT_IN = (files("assets") / "components" / "mummy.toml").read_text(encoding="utf-8")


def edited(tmp_path, old, new):
    assert old in BUILT_IN
    path = tmp_path / "mine.toml"
    path.write_text(BUILT_IN.replace(old, new), encoding="utf-8")
    return load(GAME, path)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("robbers = 9", "robbers = 10", "`cards`.*37 cards, but the grid holds 36"),
        ("robbers = 9", "robbers = 0", "cards.robbers.*from 1 to"),
        ("robbers = 9", "robbers = 9\nghosts = 2", "`ghosts` is unknown"),
        ('"blue", rolls = 1, count = 5', '"blue", rolls = 1, count = 4', "8 blue rolls.*needs 9"),
        ('"purple", rolls = 2', '"purple", rolls = 3', r"cards.paper\[7\].rolls.*1 to 2"),
        ("[0, 0, 0, 0, 1, 2]", "[0, 0, 0, 0, 0, 0]", "`faces`.*could never move"),
        ("[0, 0, 0, 0, 1, 2]", "[0, 1, 2]", "dice.faces.*at least 6"),
        ("count = 3 ", "count = 2 ", "dice.count.*from 3"),
        ("easy = 37", "easy = 41", "track.mask_space.easy.*to 40"),
        ("rolls_per_row = 3", "rolls_per_row = 4", "trays.rolls_per_row.*to 3"),
    ],
)
def test_an_unplayable_file_is_refused_with_its_key_and_the_reason(tmp_path, old, new, message):
    with pytest.raises(BadComponents, match=message):
        edited(tmp_path, old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("robbers = 9", "robbers = 1"),
        ("rolls_per_row = 3", "rolls_per_row = 1"),
        ("normal = 28", "normal = 2"),
        ("count = 3 ", "count = 4 "),
        ("[0, 0, 0, 0, 1, 2]", "[6, 6, 6, 6, 6, 6]"),
    ],
)
def test_every_key_changes_how_games_go(tmp_path, old, new):
    def results(components):
        setup = Setup(seats_for("easy"))
        return [play_out(GAME, components, setup, seed) for seed in range(6)]

    assert results(edited(tmp_path, old, new)) != results(edited(tmp_path, old, old))
