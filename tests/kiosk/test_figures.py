"""What an owner learns from one table, and from several."""

import csv
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.boxes.catalogue import CATALOGUE
from game.kiosk.config.live import LiveConfig
from game.kiosk.visits import export
from game.kiosk.visits.allowance import Allowance
from game.kiosk.visits.usage import KEPT_DAYS, Best, Tally, Usage, busy_hours
from game.storage.files import Files
from game.table.seating import Setup, seats_for
from game.today import seed_of
from tests.kiosk.cafe import FRIDAY_NOON

FRIDAY = FRIDAY_NOON.date()


@pytest.fixture
def usage_of(tmp_path):
    def usage_of(table, now=lambda: FRIDAY_NOON):
        return Usage(files, tmp_path / table, LiveConfig(files, tmp_path / table, None), now)

    files = Files()
    yield usage_of
    files.flush()


def sheet(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_a_group_that_grows_is_one_visit_and_the_small_hours_are_fridays(open_cafe):
    cafe = open_cafe('games = ["mummy"]')
    cafe.now += timedelta(hours=13)
    cafe.arrive(), cafe.begin(name="Zebulon"), cafe.pass_time(50)
    for widget in ("pause", "players", "add-seat", "done"):
        cafe.tap(widget)
    cafe.open_staff_menu(), cafe.tap("statistics"), cafe.tap("busy")
    assert cafe.reads("Busiest: Friday from 01:00")
    cafe.tap("export")
    ledger = cafe.kiosk.usage.ledger
    assert list(ledger.days) == [FRIDAY] and ledger.traffic[FRIDAY].groups == {3: 1}
    assert list(busy_hours(ledger.traffic)) == [(4, 1)]
    saved = [file.read_bytes() for file in cafe.stick.rglob("*.*")]
    assert len(saved) == 4 and not any(b"Zebulon" in content for content in saved)


def test_the_tables_own_sheet_keeps_its_columns(open_cafe):
    cafe = open_cafe('games = ["mummy"]\ntable_name = "=4"\n')
    cafe.kiosk.usage.add("cakozaurus", Tally(37, 2, 1500))
    cafe.open_staff_menu(), cafe.tap("statistics"), cafe.tap("plays")
    assert cafe.reads("37")
    cafe.tap("export")
    assert (own := cafe.stick / "topple-table-4-2026-03-06.csv").read_bytes()[:3] == b"\xef\xbb\xbf"
    assert sheet(own) == [
        ["Date", "Table", "Game", "Plays", "Finished", "Minutes"],
        ["2026-03-06", "'=4", "Cakozaurus", "37", "2", "25"],
    ]
    shutil.rmtree(cafe.stick)
    cafe.tap("ok"), cafe.tap("export")
    assert cafe.reads("could not be saved")


def test_with_two_sticks_staff_say_which(open_cafe, tmp_path):
    cafe = open_cafe('games = ["mummy"]')
    (other := tmp_path / "OTHER").mkdir()
    cafe.computer.plugged.insert(0, other)
    cafe.open_staff_menu(), cafe.tap("statistics"), cafe.tap("export"), cafe.wait(0.5)
    assert "export" not in cafe.offered
    cafe.tap(f"stick-{other}"), cafe.tap("export")
    assert list(other.glob("*.csv")) and not list(cafe.stick.iterdir())


def test_tables_add_up_once_each_even_if_saved_twice_renamed_or_named_alike(usage_of, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    one, two = usage_of("one"), usage_of("two")
    for usage, size, seconds in ((one, 2, 600), (one, 4, 1200), (two, 2, 300)):
        usage.count_group(FRIDAY, size, 0), usage.add("mummy", Tally(1, 1, seconds))
    for usage, name in ((one, "Table"), (one, "Table"), (two, "Table"), (one, "Window")):
        saved = export.save(usage, name, stick)
    assert saved == (2, [])
    head, *rows = sheet(stick / export.ALL_TABLES)
    total = dict(zip(head, rows[-1], strict=True))
    assert [row[1] for row in rows] == ["Table", "Window", "All tables"]
    wanted = {"Visits": "3", "Guests": "8", "Groups of 2": "2", "Minutes": "35", "Plays": "3"}
    assert wanted.items() <= total.items()
    assert sheet(stick / export.BUSY_HOURS)[5][::13] == ["Friday", "35"]
    (stick / export.TABLES / "torn.json").write_text("{")
    assert export.save(two, "Table", stick) == (2, ["torn.json"])


def test_todays_best_is_by_avatar_and_gone_tomorrow(usage_of):
    now = FRIDAY_NOON
    usage = usage_of("one", lambda: now)
    for turns, players in ((20, [None]), (12, ["easy", None]), (12, [None]), (5, ["easy"])):
        result = {"won": True, "turns": turns}
        usage.finished(CATALOGUE["mummy"], result, Setup(seats_for(*players)), seed_of(usage.today))
    usage.finished(CATALOGUE["mummy"], {"won": True, "turns": 3}, Setup(seats_for(None)), seed=7)
    assert usage.best == {"mummy": {"normal": Best(12, ("panda",))}}
    for _ in range(KEPT_DAYS + 5):
        now += timedelta(1)
        usage.add("mummy", Tally(1))
    assert not usage.best and len(usage.days) == len(usage.ledger.traffic) == KEPT_DAYS
    assert min(usage.days) == date(2026, 3, 12)


def test_stored_grants_and_figures_and_those_on_a_stick_open_whole(usage_of, tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "kiosk-1", tmp_path, dirs_exist_ok=True)
    traffic = usage_of("table").ledger.traffic[FRIDAY]
    assert (traffic.groups, traffic.seconds) == ({3: 1}, {12: 600})
    config = LiveConfig(files := Files(), table := tmp_path / "table", None)
    allowance = Allowance(files, table, config, lambda: FRIDAY_NOON)
    files.flush()
    assert allowance.time_left(None) == 30 * 60 and allowance.is_open
    export.save(usage_of("other"), "Door", tmp_path / "stick")
    assert sheet(tmp_path / "stick" / export.ALL_TABLES)[1][:4] == [str(FRIDAY), "Window", "1", "3"]
