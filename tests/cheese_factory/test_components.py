import re
from importlib.resources import files

import msgspec
import pytest

from game.boxes.cheese_factory.components import Components
from game.boxes.cheese_factory.game import GAME
from game.storage.components import BadComponents, load
from game.table.seating import Setup, seats_for
from game.table.simulation import play_out
from tests.cheese_factory.table import BOX

TEXT = (files("assets") / "components" / "cheese-factory.toml").read_text("utf-8")


def edited(tmp_path, *edits):
    text = TEXT
    for pattern, replacement in edits:
        text, count = re.subn(pattern, replacement, text)
        assert count
    path = tmp_path / "edited.toml"
    path.write_text(text, "utf-8")
    return load(GAME, path)


@pytest.mark.parametrize(
    ("pattern", "replacement", "message"),
    [
        ("hand_limit = 5", "hand_limit = 5\nhand_size = 4", "`hand_size` is unknown"),
        ("market_slots = 4", "market_slots = 5", "`game.market_slots`.*2 to 4"),
        ('id = "sock"', 'id = "brie"', r"`recipe\[3\].id`: `brie` is unknown"),
        ('id = "sock"', 'id = "string"', r"`recipe\[3\].id`: string is listed twice"),
        ("hand_limit = 5", "hand_limit = 9", "`game.hand_limit`: a hand could grow to 15"),
        ("hand_limit = 5", "hand_limit = 2", "`bluff.cards`: more than the 2 cards"),
        ("hand_limit = 5", "hand_limit = 4", r"`recipe\[21\].needs`: more than the 4 cards"),
        ("craft_recipe = 1", "craft_recipe = 4", "`action_cost.craft_recipe`: costs 4 actions"),
        ("cost = 2\nsupplies", "cost = 4\nsupplies", r"`machine\[0\].cost`: costs 4 actions"),
        ("use_cost = 2", "use_cost = 4", "`time_machine.use_cost`: costs 4 actions"),
        ("draw_from_deck = 1", "draw_from_deck = 0", "`action_cost.draw_from_deck`.*from 1"),
        (r"count = \d+\ncost", "count = 0\ncost", "`machine`: too few cards"),
        (r"count = \d+\npoints", "count = 0\npoints", "`recipe`: too few cards"),
        ("moon_rock = 2", "moon_rock = 4", r"`recipe\[15\].needs`: 6 ingredients"),
        (r'(id = "curds".*\n)count = \d+', r"\1count = 0", "1 curds, but the deck has 0"),
        (r"\npoints = \d+\nneeds", "\npoints = 0\nneeds", r"`recipe\[0\].points`.*from 1"),
    ],
)
def test_a_file_that_cannot_be_played_is_refused_with_key_and_reason(
    tmp_path, pattern, replacement, message
):
    with pytest.raises(BadComponents, match=message):
        edited(tmp_path, (pattern, replacement))


def test_a_target_beyond_all_the_recipes_is_refused(tmp_path):
    with pytest.raises(BadComponents, match=r"`game\.target_points`: out of reach"):
        edited(
            tmp_path,
            (r"\npoints = \d+", "\npoints = 1"),
            ("target_points = 20", "target_points = 50"),
        )


def test_rivals_play_by_other_numbers(tmp_path):
    box = edited(
        tmp_path,
        ("target_points = 20", "target_points = 8"),
        ("market_slots = 4", "market_slots = 2"),
        ("starting_hand = 3", "starting_hand = 0"),
        ("starting_machines = 1", "starting_machines = 2"),
        ("actions_per_turn = 3", "actions_per_turn = 4"),
        ("(curd_foam|chef_power|use_cost) = 0", r"\1 = 1"),
        ("cheese_fire = 1", "cheese_fire = 0"),
        (r'\["grease"\]', '["grease", "goat_milk"]'),
    )
    result = play_out(GAME, box, Setup(seats_for("easy", "normal", "normal", "hard")), 0)
    assert 8 <= max(result["scores"]) < 20


def test_components_survive_a_save():
    assert msgspec.json.decode(msgspec.json.encode(BOX), type=Components) == BOX
