import csv
import shutil
from datetime import timedelta
from pathlib import Path

import pygame
import pytest

from game import language
from game.boxes.catalogue import CATALOGUE
from game.kiosk.config import config_file
from game.kiosk.config.pin import Pin
from game.kiosk.corner import Corner
from game.kiosk.visits import export
from game.kiosk.visits.usage import KEPT_DAYS, Best, Tally, Usage
from game.stage.geometry import Viewport
from game.stage.input.intentions import Pointer
from game.storage.files import Files
from game.table.seating import Setup, seats_for
from tests.kiosk.cafe import FRIDAY_NOON, PIN

SAMPLE = Path(__file__).parents[1] / "samples" / "format-1" / "kiosk"


@pytest.fixture
def cafe(open_cafe):
    return open_cafe('games = ["mummy"]\ntable_name = "=4"\n')


def test_the_first_start_asks_for_a_pin_twice_and_cannot_be_skipped(open_cafe):
    cafe = open_cafe('games = ["mummy"]', pin=None)
    cafe.key(pygame.K_ESCAPE), cafe.enter("1234"), cafe.enter("4321")
    assert cafe.reads("not the same") and "close" not in cafe.offered
    cafe.enter(PIN), cafe.enter(PIN), cafe.restart()
    assert cafe.attracting


def test_set_pin_takes_the_first_starts_question_away(open_cafe):
    cafe = open_cafe('games = ["mummy"]', pin=None)
    Pin(cafe.folder).set(PIN), cafe.wait(0.3)
    assert cafe.attracting


def test_a_damaged_pin_keeps_the_table_locked_at_every_start(cafe):
    for file in cafe.folder.glob("pin.*"):
        file.write_text("")
    cafe.restart(), cafe.restart()
    assert cafe.attracting
    cafe.hold_corner()
    assert cafe.reads("set-pin") and cafe.offered == ["close"]


@pytest.mark.parametrize("size", [(1024, 768), (1280, 800), (1920, 1080), (2560, 1080)])
def test_the_very_corners_of_any_screen_answer_a_long_press(size):
    viewport, corner = Viewport(size), Corner()
    for pixel, answers in (((0, 0), True), ((size[0], 0), True), ((size[0] / 2, 0), False)):
        corner.follow(Pointer("press", viewport.to_stage(pixel)), viewport)
        assert not corner.completes(2) and corner.completes(1) == answers


def test_what_staff_change_is_in_force_and_in_their_file(cafe):
    cafe.hold_corner(), cafe.enter("0000")
    assert cafe.reads("not the PIN")
    cafe.enter(PIN), cafe.tap("offer-mummy")
    assert cafe.kiosk.config.games == ["mummy"]
    for widget in ("offer-cakozaurus", "offer-mummy", "max_volume-minus", "idle_seconds-plus"):
        cafe.tap(widget)
    cafe.tap("play_minutes-plus"), cafe.tap("language-fr"), cafe.tap("close"), cafe.wait()
    assert [id for id in cafe.offered if id.startswith("box-")] == ["box-cakozaurus"]
    now = config_file.load(cafe.config)
    assert now == cafe.kiosk.config.now and language.current() == now.language == "fr"
    assert (now.max_volume, now.idle_seconds, now.play_minutes) == (90, 300, 15)


def test_a_forgotten_menu_closes_itself(cafe):
    cafe.open_staff_menu(), cafe.tap("change-pin"), cafe.pass_time(62)
    assert "box-mummy" in cafe.offered


def test_staff_change_the_pin_and_exit_by_touch(cafe):
    cafe.open_staff_menu(), cafe.tap("change-pin"), cafe.enter("9753"), cafe.enter("9753")
    cafe.tap("ok"), cafe.tap("exit"), cafe.tap("really-exit")
    assert not cafe.stage.running
    cafe.restart()
    assert cafe.attracting and cafe.kiosk.pin.opens_with("9753")


def test_staff_bring_back_a_cleared_game_without_its_names(cafe):
    cafe.arrive(), cafe.begin(name="Zebulon"), cafe.tap("starter-1"), cafe.wait(1)
    position = cafe.match.snapshot.now
    cafe.open_staff_menu(), cafe.tap("end-visit"), cafe.wait(1)
    assert cafe.attracting
    cafe.open_staff_menu(), cafe.tap("bring-back"), cafe.wait(0.5)
    assert cafe.match.snapshot.now == position and "pause" in cafe.offered
    assert b"Zebulon" not in cafe.stored()


def test_statistics_are_charted_and_saved_to_a_stick(cafe, tmp_path, monkeypatch):
    (stick := tmp_path / "stick").mkdir()
    monkeypatch.setattr(export, "sticks", lambda: [stick])
    cafe.kiosk.usage.add("cakozaurus", Tally(37, 2, 1500))
    cafe.open_staff_menu(), cafe.tap("statistics")
    assert cafe.reads("37")
    cafe.tap("export")
    with (stick / "topple-table-4-2026-03-06.csv").open(encoding="utf-8", newline="") as file:
        assert list(csv.reader(file)) == [
            ["\ufeffDate", "Table", "Game", "Plays", "Finished", "Minutes"],
            ["2026-03-06", "'=4", "Cakozaurus", "37", "2", "25"],
        ]
    shutil.rmtree(stick)
    cafe.tap("ok"), cafe.tap("export")
    assert cafe.reads("could not be saved")


def test_todays_best_is_by_avatar_and_gone_tomorrow(tmp_path):
    now = FRIDAY_NOON
    usage = Usage(files := Files(), tmp_path, lambda: now)
    for turns, players in ((20, [None]), (12, ["easy", None]), (12, [None]), (5, ["easy"])):
        result = {"won": True, "turns": turns}
        usage.finished(CATALOGUE["mummy"], result, Setup(seats_for(*players)))
    assert usage.best == {"mummy": {"normal": Best(12, ("panda",))}}
    for _ in range(KEPT_DAYS + 5):
        now += timedelta(1)
        usage.add("mummy", Tally(1))
    files.flush()
    assert not usage.best and len(usage.days) == KEPT_DAYS


def test_a_format_1_table_opens_whole(open_cafe, tmp_path):
    shutil.copytree(SAMPLE, tmp_path / "kiosk")
    cafe = open_cafe("damaged", pin=None)
    kiosk = cafe.kiosk
    assert kiosk.config.now.table_name == "Table 4" and kiosk.pin.opens_with(PIN)
    assert kiosk.usage.days[FRIDAY_NOON.date()]["mummy"].plays == 2
    assert kiosk.usage.best["mummy"]["normal"].score == 14
    assert cafe.reads("Table reserved") and cafe.kiosk.guests.visit.stay.now.far_side == ("fox",)
    assert kiosk.visits.cleared_game().game.id == "mummy"
