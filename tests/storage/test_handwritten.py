"""Components and kiosk files, as people type them."""

import json
import re
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.cli import main

TEXTS = {
    id: (files("assets") / "components" / f"{id}.toml").read_text("utf-8")
    for id in ("mummy", "cakozaurus", "cheese-factory")
}
MUMMY = TEXTS["mummy"]
KIOSK = """venue_name = "Café Zoë"  # on the sign
games = ["mummy", "cheese-factory"]
layout = "flat"
play_minutes = 45
"""


@pytest.fixture
def check(tmp_path, capsys):
    """The values, or the complaint."""

    def check(text, name="ours.toml"):
        (file := tmp_path / name).write_text(text, "utf-8")
        status, said = main(["check", str(file)]), capsys.readouterr()
        assert status in (0, 2)
        return said.err if status else json.loads(said.out)

    return check


def following(advice, text):
    lines = text.split("\n")
    for number, remedy in re.findall(r"line (\d+): .*?; write (.*)", advice):
        lines[int(number) - 1] = remedy
    return "\n".join(lines)


@pytest.mark.parametrize("text", [MUMMY, KIOSK], ids=["components", "kiosk"])
@pytest.mark.parametrize(
    ("pattern", "typed"),
    [
        (r'"([^"\n]*)"', r"„\1“"),
        (r'"([^"\n]*)"', r"“\1”"),
        (r'"([^"\n]*)"', r'"\1”'),
        (r'"([^"\n]*)"', "«\u00a0\\1\u00a0»"),
        (" = ", "\u00a0=\u202f"),
        ("\n", "\u200b\r"),
        (r'"(green|mummy|flat)"', lambda found: found[0].title()),
        (r"(?m)^\[?\w+", lambda found: found[0].upper().replace("_", " ")),
        (r"= (\d+)", r'= "\1,0"'),
    ],
)
def test_both_kinds_of_file_are_forgiven_alike(check, text, pattern, typed):
    assert (changed := re.sub(pattern, typed, text)) != text
    assert check(changed) == check(text) and isinstance(check(text), dict)


def test_curly_quotes_within_a_name_stay(check):
    assert check('venue_name = "Zum „Würfel“"')["venue_name"] == "Zum „Würfel“"
    assert check("venue_name = “Joe’s”")["venue_name"] == "Joe’s"


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("table_name = Tisch #1", "Tisch #1"),
        ("table_name = Tisch 1   # by the door", "Tisch 1"),
        ("table_name = 007", "007"),
        ("table_name: Joe's", "Joe's"),
        ('venue_name = "Café "Zum Würfel""', 'Café "Zum Würfel"'),
        ('venue_name = "Café', "Café"),
        ("play_minutes = 10 min", 10),
        ("play_minutes = 1 hour", 60),
        ("idle_seconds = 3 Min.", 180),
        ("max_volume = 50%", 50),
        ("max_volume = 050", 50),
        ("layout = flat # ours", "flat"),
        ('layout = "flta"', "flat"),
        ("games = [mummy, Cheese Factory]", ["mummy", "cheese-factory"]),
        ('games = ["mummy" "cakozaurus"', ["cakozaurus", "mummy"]),
        ('games = "mummy", "cakozaurus"', ["cakozaurus", "mummy"]),
    ],
)
def test_the_suggested_line_gives_what_was_meant(check, line, value):
    text = f"# Ours\n{line}"
    assert check(following(check(text), text))[re.match(r"\w+", line)[0]] == value


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"yellow", rolls = 2', '"yelow", rolls = 2'),
        ('"yellow", rolls = 2', "yellow, rolls = 2"),
        ('colour = "blue", rolls = 2', 'color = "blue", rolls = 2'),
        ('"blue", rolls = 1, count = 5 },', '"blue", rolls = 1, count = 5 }'),
        ("[0, 0, 0, 0, 1, 2]", "0, 0, 0, 0, 1, 2"),
        ("[0, 0, 0, 0, 1, 2]", "[0; 0; 0; 0; 1; 2]"),
        ("[0, 0, 0, 0, 1, 2]", "[0 0 0 0 1 2]"),
        ("[0, 0, 0, 0, 1, 2]", "[0, 0, 0, 0, 1, 2"),
        ("robbers = 9", "robbers = 09"),
        ("robbers = 9", "robber = 9"),
        ("[dice]", "[dice"),
        ("[dice]", "[dices]"),
        ('id = "mummy"', "id = mummy"),
    ],
)
def test_the_suggested_line_mends_a_components_file(check, old, new):
    assert (text := MUMMY.replace(old, new)) != MUMMY
    assert check(following(check(text), text)) == check(MUMMY)


@pytest.mark.parametrize(
    "line", ["max_vol", "max_volume =", 'games = ["mummy", "chee', "play_minutes = soon"]
)
def test_where_nothing_works_the_line_itself_is_blamed_and_none_is_suggested(check, line):
    (complaint,) = check(f'table_name = "4"\n{line}').splitlines()
    assert "line 2: " in complaint and "; write " not in complaint


def test_an_unknown_word_is_told_with_its_line_and_the_choices(check):
    text = MUMMY.replace('"blue", rolls = 2', '"black", rolls = 2').replace("= 37", "= 99")
    number = text[: text.index("black")].count("\n") + 1
    first, second = check(text).splitlines()
    assert "`track.mask_space.easy`: it must be a whole number from 2 to 40" in first
    assert f"line {number}: " in second and "blue, green, purple, yellow" in second


@pytest.mark.parametrize(
    "text", [MUMMY, TEXTS["cakozaurus"], KIOSK], ids=["mummy", "cakes", "kiosk"]
)
@settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_after_any_slip_a_suggested_line_is_not_refused_in_turn(check, text, data):
    text = re.sub(r" *#.*", "", text)
    at, lost = data.draw(st.integers(0, len(text))), data.draw(st.sampled_from([0, 1, 2, 9999]))
    text = text[:at] + data.draw(st.text("\"'[]{},=#:0 x“\\", max_size=1)) + text[at + lost :]
    if isinstance(advice := check(text), str):
        after = str(check(following(advice, text)))
        for line in re.findall(r"(line \d+: ).*?; write ", advice):
            assert line not in after


def test_an_empty_components_file_is_no_kiosk_file(check):
    assert "the file is empty" in check("", "mummy-empty.toml")
    assert "the file is empty" in check("# Ours\n", "Cheese Factory.toml")
    assert check("", "kiosk.toml")["idle_seconds"] == 180


@pytest.mark.parametrize(("fires", "warned"), [(20, True), (7, False)])
def test_components_that_make_a_game_drag_on_get_a_warning(tmp_path, capsys, fires, warned):
    text = TEXTS["cheese-factory"].replace("cheese_fire = 8", f"cheese_fire = {fires}")
    if warned:
        text = re.sub(r"(cheese_fire|orb|non_flammable|curd_foam) = \d\b", r"\1 = 0", text)
        text = text.replace("count = 1\ncost = 2   ", "count = 20\ncost = 2")
        text = text.replace("min_cheese_points = 7", "min_cheese_points = 1")
    (file := tmp_path / "ours.toml").write_text(text, "utf-8")
    assert main(["check", str(file)]) == 0
    said = capsys.readouterr()
    assert json.loads(said.out)["special"]["cheese_fire"] == fires
    assert ("times as long" in said.err) is warned


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("kiosk --components nowhere.toml", 2, "no file nowhere.toml"),
        ("kiosk --house-rule nonsense", 2, "no game has the house rule 'nonsense'"),
        ("licences --seed 0", 0, "`licences` has no use for --seed"),
        ("simulate mummy --games 1 --fullscreen", 0, "has no use for --fullscreen"),
    ],
)
def test_no_option_is_ignored_in_silence(arguments, status, words, capsys, tmp_path):
    assert main([*arguments.split(), "--data-dir", str(tmp_path)]) == status
    assert words in capsys.readouterr().err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", ["check assets/components/cheese-factory.toml", "--help"])
def test_output_that_does_not_fit_is_named_as_the_cause(arguments):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "game", *arguments.split()]
        ended = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert ended.returncode == 2
    assert ended.stderr == "topple-table: cannot write the output: No space left on device\n"
