"""Challenges as a family types them, and the commands that take them."""

import json

import pytest

from game.boxes.catalogue import CATALOGUE
from game.cli import main
from game.storage import challenges
from game.storage.challenges import SHIPPED, BadChallenge
from tests.challenges.tables import ALL, OURS, write

MUMMY = CATALOGUE["mummy"].game()
FIBBER = next((SHIPPED / "cheese-factory").glob("*-fibber.toml")).read_text("utf-8")


@pytest.fixture
def run(capsys, tmp_path):
    def run(*arguments):
        status = main([*map(str, arguments), "--data-dir", str(tmp_path)])
        return status, *capsys.readouterr()

    return run


def test_challenges_lists_the_shipped_ones_in_order_and_then_a_familys_own(run, tmp_path):
    write(tmp_path, name="Oma’s Grab.toml")
    write(tmp_path, OURS.replace("win", "wim"), "broken.toml")
    status, out, err = run("challenges", "--json")
    rows = json.loads(out)
    assert status == 0 and "broken.toml: line 7" in err
    assert {"game": "mummy", "id": "omas-grab", "title": "Grandma’s tomb"} in rows
    assert [(row["game"], row["id"]) for row in rows if row["id"] != "omas-grab"] == ALL


def test_simulate_gives_stars_for_a_challenge_by_id_or_by_file(run, tmp_path):
    path = write(tmp_path)
    options = "simulate", "mummy", "--games", 12, "--seed", 0, "--json", "--challenge"
    results = json.loads(run(*options, "ours")[1])
    assert results == json.loads(run(*options, path)[1])
    for result in results:
        assert result["stars"] == result["won"] * (1 + (result["turns"] <= 12))
    assert len({result["stars"] for result in results}) > 1


def test_the_rival_takes_the_last_of_the_seats_that_are_asked_for(run):
    options = "--challenge", "first-cheese", "--games", 1, "--json", "--players", 4
    (result,) = json.loads(run("simulate", "cheese-factory", *options)[1])
    assert len(result["scores"]) == 4


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--challenge", "fibber"), "mummy has no challenge 'fibber'; it has little-tomb"),
        (("--challenge", "absent.toml"), "absent.toml: No such file"),
        (("--challenge", "midnight", "--house-rule", "robber-marks"), "not played with"),
        (("--challenge", "midnight", "--components", "any.toml"), "its own components"),
    ],
)
def test_what_does_not_go_with_a_challenge_is_refused(run, options, cause):
    status, out, err = run("simulate", "mummy", *options)
    assert (status, out) == (2, "") and cause in err


def test_check_prints_a_challenge_with_the_standard_components_filled_in(run, tmp_path):
    said = json.loads(run("check", write(tmp_path))[1])
    assert said["stars"] == [{"goal": "win", "number": 1}, {"goal": "turns", "number": 12}]
    assert said["start"]["robbers_at"] == 10
    assert (said["components"]["trays"], said["components"]["cards"]["robbers"]) == (
        {"rolls_per_row": 2},
        9,
    )


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("rolls_per_row", "Rolls-Per-Row").replace("trays", "Trays"),
        lambda text: text.replace('"mummy"', '"Mummy"').replace('"win"', '"Win "'),
        lambda text: text.replace("12", '"12"').replace("start half", "start\\n\\u0000half"),
    ],
)
def test_a_file_as_people_type_it_means_the_same(tmp_path, retype):
    clean = challenges.load(MUMMY, write(tmp_path))
    assert challenges.load(MUMMY, write(tmp_path, retype(OURS))) == clean


@pytest.mark.parametrize(
    ("text", "old", "new", "told"),
    [
        (OURS, '"turns"', '"trns"', "line 10: `star[1].goal`: `trns` is unknown"),
        (OURS, '"mummy"', '"mumy"', 'write game = "mummy"'),
        (OURS, '"mummy"', '"chess"', "must name one of"),
        (OURS, OURS, "", "must name one of"),
        (OURS, "number = 12", "", "line 9: `star[1]`: missing: `number`"),
        (OURS, '"win"', '"win"\nnumber = 2', "this goal has no number"),
        (OURS, "Grandma’s tomb", "x" * 33, "line 3: `challenge.title`"),
        (OURS, "= 10", "= 30", "line 14: `start.robbers_at`"),
        (OURS, "robbers_at = 10", "short_cut = [9, 5]", "two rising spaces"),
        (OURS, "row = 2", "row = 7", "line 17: `components.trays.rolls_per_row`"),
        (OURS, "[start]", '[[star]]\ngoal = "win"\n' * 2 + "[start]", "has room for 3"),
        (FIBBER, '"bluffs"', '"juggling"', "`juggling` is unknown"),
        (FIBBER, "[rival]", '[start]\nmachines = ["firestarter"]\n[rival]', "the deck has 1"),
    ],
    ids=lambda value: value[:24],
)
def test_check_names_a_mistake_and_its_line(run, tmp_path, text, old, new, told):
    status, out, err = run("check", write(tmp_path, text.replace(old, new, 1)))
    assert (status, out) == (2, "") and told in err


def test_a_card_that_is_named_keeps_what_the_file_does_not_change(tmp_path):
    ids = "moon", "blue", "cave", "royal", "swamp"
    listed = "".join(f'[[components.recipe]]\nid = "{id}"\ncount = 3\n' for id in ids)
    path = write(tmp_path, f"{FIBBER}\n{listed}needs = {{ curds = 1 }}\n")
    moon, *_, swamp = challenges.load(CATALOGUE["cheese-factory"].game(), path).components.recipe
    assert (moon.count, moon.points, swamp.needs) == (3, 11, {"curds": 1})


def test_a_familys_files_never_take_each_others_or_a_shipped_id(tmp_path):
    for name in ("midnight", "a b", "a-b", "日本", *"cdefg"):
        write(tmp_path, name=f"{name}.toml")
    write(tmp_path, FIBBER, "for-another-game.toml")
    own = challenges.own(MUMMY, tmp_path / "challenges")
    assert [file.challenge.id for file in own.files] == ["a-b", *"cdefg"]
    assert len(own.mistakes) == 3 and "nearly the same name" in own.mistakes[0]
    assert (
        challenges.load(MUMMY, write(tmp_path, name="midnight.toml")).challenge.id == "our-midnight"
    )


def test_a_huge_file_is_refused(tmp_path):
    with pytest.raises(BadChallenge, match="larger than"):
        challenges.load(MUMMY, write(tmp_path, OURS + "#" * 200_000))
