import json
import re
from datetime import datetime
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.cli import main
from game.kiosk.config import config_file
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
    for _start in range(3):
        config = LiveConfig(files, tmp_path, file)
        assert config.mistakes and config.now == good != Config()
    config.mend(), files.flush()
    assert config_file.load(file) == good


@pytest.mark.parametrize(
    "slip", ['opening_hours = "9-5"', "opening_hours = [9", "opning_hours = 9", "[hours"]
)
def test_a_mistake_costs_one_setting_and_leaves_the_last_good_copy_alone(tmp_path, slip):
    (file := tmp_path / "table.toml").write_text(CLEAN, "utf-8")
    good = LiveConfig(files := Files(), tmp_path, file).now
    files.flush()
    copy = (tmp_path / "last-good.json").read_bytes()
    file.write_text(re.sub("opening_hours.*", slip, CLEAN).replace("40", "70"), "utf-8")
    config = LiveConfig(files, tmp_path, file)
    files.flush()
    assert len(config.mistakes) == 1 and config.now == replace(good, max_volume=70)
    assert (tmp_path / "last-good.json").read_bytes() == copy
    config.change(layout="upright"), files.flush()
    assert slip in file.read_text("utf-8") and 'layout = "upright"' in file.read_text("utf-8")


def test_hours_that_the_first_release_kept_but_cannot_be_read_stop_nothing(tmp_path):
    kept = Config(table_name="4", opening_hours="11:00-10:00")
    (files := Files()).write(tmp_path / "last-good.json", 1, kept, sealed=True)
    assert LiveConfig(files, tmp_path, None).now == Config(table_name="4")
    (tmp_path / "kiosk.toml").write_text('opening_hours = "11am-10am"')
    hours = LiveConfig(files, tmp_path, None).hours
    files.flush()
    assert [hours.open_at(datetime(2026, 3, 6, hour)) for hour in (9, 10, 11)] == [
        True,
        False,
        True,
    ]
