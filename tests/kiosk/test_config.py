import json
from datetime import datetime
from pathlib import Path

import pytest

from game.cli import main
from game.kiosk.config import config_file
from game.kiosk.config.hours import Hours
from game.kiosk.config.live import LiveConfig
from game.kiosk.config.values import KEYS, Config
from game.storage.files import Files

EXAMPLE = Path(__file__).parents[2] / "docs" / "cafe" / "kiosk.toml"
CLEAN = """# Ours
venue_name = "Café Zoë"
games = ["mummy", "cheese-factory"]
layout = "flat"
opening_hours = "Mon-Fri 8:00-18:00"
max_volume = 40  # the neighbours
"""
SLOPPY = """Venue Name = " Café Zoë"
GAMES = "Cheese Factory, Mummy"
Layout = "FLAT"
opening-hours = ["monday to FRIDAY 8am – 6pm"]
max_volume = " 40"
"""


@pytest.fixture
def check(tmp_path, capsys):
    def check(text, encoding="utf-8"):
        (file := tmp_path / "table.toml").write_bytes(text.encode(encoding))
        status, said = main(["check", str(file)]), capsys.readouterr()
        return json.loads(said.out) if status == 0 else (status, said.err)

    return check


def test_check_prints_every_key_with_its_default(check):
    values = check("")
    assert tuple(values) == KEYS
    assert (values["idle_seconds"], values["play_minutes"], values["max_volume"]) == (180, 0, 100)


def test_the_example_names_every_key_and_changes_only_the_tables_name():
    assert all(f"{key} = " in EXAMPLE.read_text("utf-8") for key in KEYS)
    assert config_file.load(EXAMPLE) == Config(table_name="Table 1")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_notepad_means_the_same_as_a_clean_one(check, encoding):
    clean = check(CLEAN)
    assert (clean["venue_name"], clean["max_volume"]) == ("Café Zoë", 40)
    assert check(SLOPPY.replace("\n", "\r\n"), encoding) == clean


def test_an_accent_typed_as_a_letter_of_its_own_joins_its_letter(check):
    assert check('venue_name = "Cafe\u0301"')["venue_name"] == "Café"


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("max_volum = 4", "write max_volume = 4"),
        ("max_volume = 140", "from 0 to 100"),
        ("max_volume = true", "from 0 to 100"),
        ('layout = "flta"', '"flat"'),
        ("layout = flat", 'layout = "flat"'),
        ('games = ["mumy"]', '"mummy"'),
        ("games = []", "at least one"),
        ('games = ["mummy"', 'write games = ["mummy"]'),
        ('language = "klingon"', "choose from"),
        ('logo = "C:\\Users\\logo.png"', "put the picture at"),
        ('logo = "absent.png"', "put the picture at"),
        ('logo = "table.toml"', "PNG or JPEG"),
        ('opening_hours = "9-5"', "17:00 or at 05:00"),
        ('opening_hours = "8:00-25:00"', "no time of day"),
        ("Table_Name = 5", "twice"),
        ("[kiosk]", "no sections"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_a_suggestion(check, line, advice):
    status, message = check(f'# Ours\ntable_name = "4"\n{line}\n')
    assert status == 2 and "line 3" in message and advice in message


@pytest.mark.parametrize(
    ("day", "hour", "is_open"),
    [(2, 7, False), (2, 8, True), (2, 13, False), (6, 15, True), (8, 1, True), (8, 2, False)],
)
def test_hours_have_breaks_and_run_past_midnight(day, hour, is_open):
    hours = Hours.parse("Mon-Fri 8-12, 14:00-18:00; Sat 20:00-02:00")
    assert Hours.parse(str(hours)) == hours
    assert hours.open_at(datetime(2026, 3, day, hour)) == is_open  # the 2nd is a Monday
    assert hours.next_opening(datetime(2026, 3, 8, 3)) == datetime(2026, 3, 9, 8)


def test_a_change_by_staff_keeps_comments_and_spelling(tmp_path):
    (file := tmp_path / "table.toml").write_text(CLEAN.replace("max_v", "Max_V"), "utf-16")
    LiveConfig(files := Files(), tmp_path, file).change(
        max_volume=70, games=("mummy",), language="de"
    )
    files.flush()
    assert "Max_Volume = 70  # the neighbours" in file.read_text("utf-8")
    loaded = config_file.load(file)
    assert (loaded.games, loaded.language, loaded.venue_name) == (("mummy",), "de", "Café Zoë")


@pytest.mark.parametrize("damage", [b"", b"\0" * 99, CLEAN.encode()[:22], None])
def test_a_damaged_file_gives_way_to_the_last_good_settings(tmp_path, damage):
    (file := tmp_path / "table.toml").write_text(CLEAN, "utf-8")
    good = LiveConfig(files := Files(), tmp_path, file).now
    file.unlink() if damage is None else file.write_bytes(damage)
    config = LiveConfig(files, tmp_path, file)
    assert config.fault and config.now == good != Config()


def test_a_new_table_refuses_to_start_with_a_faulty_file(tmp_path, capsys):
    (file := tmp_path / "table.toml").write_text("layuot = 1")
    assert main(["kiosk", "--config", str(file), "--data-dir", str(tmp_path)]) == 2
    assert "line 1" in capsys.readouterr().err
