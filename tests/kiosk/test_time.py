"""Time that staff control, and guests do not."""

from datetime import timedelta

import pytest

MUMMY_ONLY = 'games = ["mummy"]\nidle_seconds = 7200\n'


def can_start(cafe):
    cafe.wait(0.3)
    return "box-mummy" in cafe.offered


def test_leaving_and_coming_back_renews_nothing(open_cafe):
    cafe = open_cafe(MUMMY_ONLY + "play_minutes = 5")
    cafe.arrive(), cafe.begin(), cafe.pass_time(180), cafe.leave(), cafe.arrive()
    assert cafe.reads("2 min")
    cafe.begin(), cafe.pass_time(124), cafe.leave(), cafe.restart(), cafe.arrive()
    assert not can_start(cafe) and cafe.reads("New guests can start in 2:5")
    cafe.tap("leave"), cafe.pass_time(150), cafe.arrive()
    assert not can_start(cafe)
    cafe.pass_time(32)
    assert can_start(cafe) and cafe.reads("5 min")


def test_when_staff_end_a_visit_the_next_guests_get_all_their_time(open_cafe):
    cafe = open_cafe(MUMMY_ONLY + "play_minutes = 1")
    cafe.arrive(), cafe.begin(), cafe.pass_time(62), cafe.leave()
    cafe.open_staff_menu(), cafe.tap("end-visit"), cafe.arrive()
    assert can_start(cafe)


def test_a_table_waits_until_staff_release_it_for_so_many_minutes(open_cafe):
    cafe = open_cafe(MUMMY_ONLY + "wait_for_staff = true")
    assert cafe.reads("Ask us to play!")
    cafe.arrive()
    assert not can_start(cafe)
    cafe.open_staff_menu(), cafe.tap("grant-15"), cafe.tap("close"), cafe.begin()
    cafe.pass_time(600), cafe.leave(), cafe.pass_time(200), cafe.restart(), cafe.arrive()
    assert can_start(cafe) and cafe.reads("2 min")
    cafe.begin(), cafe.pass_time(120)
    assert cafe.reads("Last game") and "pause" in cafe.offered
    cafe.leave(), cafe.pass_time(600), cafe.arrive()
    assert not can_start(cafe)


def test_before_closing_guests_are_told_once_that_this_is_the_last_game(open_cafe):
    cafe = open_cafe(MUMMY_ONLY + 'opening_hours = "9-13"')
    cafe.arrive(), cafe.begin(), cafe.place_of("starter-0")
    assert not cafe.reads("ast game")
    cafe.now += timedelta(minutes=46)
    cafe.place_of("ok")
    assert cafe.reads("this is the last game") and cafe.reads("13:00")
    cafe.tap("ok"), cafe.wait(1)
    assert "starter-0" in cafe.offered and cafe.reads("Last game")


@pytest.mark.parametrize("plays", ["true", "false"])
def test_staff_choose_whether_a_closed_table_starts_a_game(open_cafe, plays):
    cafe = open_cafe(MUMMY_ONLY + f'opening_hours = "14-22"\nplay_when_closed = {plays}')
    cafe.arrive()
    assert can_start(cafe) is (plays == "true")


def test_staff_stay_open_late_tonight_only(open_cafe):
    cafe = open_cafe(MUMMY_ONLY + 'opening_hours = "9-11, 14-23"\nplay_when_closed = false')
    cafe.open_staff_menu(), cafe.tap("open-late"), cafe.tap("open-late")
    assert cafe.reads("Open until 01:00")
    cafe.tap("end-visit"), cafe.restart()
    for hours, is_open in ((0, False), (12.5, True), (1, False), (23, False)):
        cafe.now += timedelta(hours=hours)
        cafe.wait(0.3)
        assert cafe.attracting is is_open


@pytest.mark.parametrize(("minutes", "resumes"), [(10, True), (3 * 24 * 60, False), (-600, False)])
def test_after_a_power_cut_only_a_recent_visit_resumes(open_cafe, minutes, resumes):
    cafe = open_cafe(MUMMY_ONLY)
    cafe.arrive(), cafe.begin(name="Zebulon"), cafe.pass_time(1500)
    cafe.now += timedelta(minutes=minutes)
    cafe.restart()
    assert cafe.attracting is not resumes and (b"Zebulon" in cafe.stored()) is resumes
