import shutil
from pathlib import Path

import pytest

from game import language
from game.kiosk.config import config_file
from game.kiosk.corner import Corner
from game.stage.geometry import Viewport
from game.stage.input.intentions import Pointer
from tests.kiosk.cafe import FRIDAY_NOON, PIN

SAMPLE = Path(__file__).parents[1] / "samples" / "format-1" / "kiosk"


@pytest.fixture
def cafe(open_cafe):
    return open_cafe('games = ["mummy"]\ntable_name = "=4"\n')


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


@pytest.mark.parametrize("flat", [False, True])
def test_only_a_flat_table_answers_at_its_lower_corners(flat):
    viewport, corner = Viewport((1920, 1080)), Corner()
    corner.follow(Pointer("press", (1920, 1080)), viewport, flat)
    assert corner.completes(3) == flat


def test_staff_turn_a_flat_table_to_themselves_and_the_guests_get_it_back(open_cafe):
    cafe = open_cafe('layout = "flat"')
    cafe.arrive(), cafe.hold_corner(), cafe.tap("turn"), cafe.enter(PIN), cafe.wait(1)
    assert "games" in cafe.offered and cafe.faces("far") and not cafe.faces("near")
    cafe.tap("close"), cafe.wait(1)
    assert "box-mummy" in cafe.offered and cafe.faces("near")


def test_what_staff_change_is_in_force_and_in_their_file(cafe):
    cafe.hold_corner(), cafe.enter("0000")
    assert cafe.reads("not the PIN")
    cafe.enter(PIN), cafe.tap("games"), cafe.tap("offer-mummy")
    assert cafe.kiosk.config.games == ["mummy"]
    for widget in ("offer-cakozaurus", "offer-mummy", "max_volume-minus", "phones", "close"):
        cafe.tap(widget)
    for widget in ("time", "idle_seconds-plus", "play_minutes-plus", "close", "language"):
        cafe.tap(widget)
    cafe.tap("language-fr"), cafe.tap("close"), cafe.tap("close"), cafe.wait()
    assert [id for id in cafe.offered if id.startswith("box-")] == ["box-cakozaurus"]
    now = config_file.load(cafe.config)
    assert now == cafe.kiosk.config.now and language.current() == now.language == "fr"
    assert (now.max_volume, now.idle_seconds, now.play_minutes, now.phones) == (90, 300, 15, True)


def test_a_forgotten_menu_closes_itself(cafe):
    cafe.open_staff_menu(), cafe.tap("change-pin"), cafe.pass_time(62)
    assert "box-mummy" in cafe.offered


def test_staff_change_the_pin_and_exit_by_touch(cafe):
    cafe.open_staff_menu(), cafe.tap("change-pin"), cafe.enter("9753"), cafe.enter("9753")
    cafe.tap("ok"), cafe.tap("switch-off"), cafe.tap("exit"), cafe.tap("really-exit")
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


def test_a_format_1_table_opens_whole(open_cafe, tmp_path):
    shutil.copytree(SAMPLE, tmp_path / "kiosk")
    cafe = open_cafe("damaged", pin=None)
    kiosk = cafe.kiosk
    assert kiosk.config.now.table_name == "Table 4" and kiosk.pin.opens_with(PIN)
    assert kiosk.usage.days[FRIDAY_NOON.date()]["mummy"].plays == 2
    assert kiosk.usage.best["mummy"]["normal"].score == 14
    assert cafe.reads("Table reserved") and cafe.kiosk.guests.visit.sides == {"fox": "far"}
    assert kiosk.visits.cleared_game().game.id == "mummy"
