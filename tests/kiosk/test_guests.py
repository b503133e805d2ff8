import re
from datetime import timedelta
from itertools import count

import pygame
import pytest
from msgspec.structs import replace

from game import language
from game.boxes.catalogue import CATALOGUE
from game.kiosk import highlights
from game.kiosk.screens.shelf import CafeShelf
from game.stage.window import Window
from game.table.match import Match
from game.table.simulation import drain, step
from game.today import seed_of
from tests.kiosk.rowdy_guest import CONFIG, WAYS_OUT, RowdyGuest
from tests.screens.test_rewards import finished

MUMMY_ONLY = 'games = ["mummy"]\n'


@pytest.fixture
def seated(open_cafe):
    def seated(config="", name=""):
        cafe = open_cafe(MUMMY_ONLY + config)
        cafe.arrive(), cafe.begin(name=name)
        return cafe

    return seated


@pytest.mark.parametrize("taps", range(4), ids=["shelf", "seating", "sides", "table"])
def test_a_rowdy_guest_neither_gets_out_nor_changes_what_staff_set(open_cafe, taps):
    (cafe := open_cafe(CONFIG)).arrive()
    for widget in ("box-mummy", "start", "sides-done")[:taps]:
        cafe.tap(widget)
    guest = RowdyGuest(cafe, seed=taps)
    assert any(len(guest.play(400)) > 1 for _ in range(20)), "he never reached a second screen"


def test_no_way_out_works_at_a_table(seated, monkeypatch):
    monkeypatch.setattr(Window, "toggle_fullscreen", lambda window: pytest.fail("switched"))
    cafe = seated()
    for kind, details in WAYS_OUT:
        cafe.post(kind, **details)
    assert cafe.stage.running


def test_a_table_that_was_minimised_takes_the_next_tap(seated):
    cafe = seated()
    cafe.place_of("pause"), cafe.post(pygame.WINDOWMINIMIZED), cafe.tap("pause")
    assert "resume" in cafe.offered


def test_a_kiosk_fills_the_screen_and_keeps_it_awake(stage):
    stage.window.occupy_screen()
    assert stage.window.fullscreen and not pygame.display.get_allow_screensaver()


def test_attract_games_are_silent_and_not_counted(open_cafe):
    cafe = open_cafe(MUMMY_ONLY)
    cafe.wait(3)
    assert cafe.attracting and cafe.scene.setup.people == ()
    sound = cafe.stage.sound
    assert sound.volume == sound.music.volume == sound.voice.volume == 0
    assert not cafe.kiosk.usage.days


def test_any_input_goes_to_the_shelf_and_does_nothing_else(open_cafe):
    cafe = open_cafe(MUMMY_ONLY)
    for wake in (
        lambda: (cafe.tap((960, 528)), cafe.tap((960, 528))),
        lambda: cafe.key(pygame.K_x),
        lambda: cafe.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=0),
    ):
        wake(), cafe.wait(1)
        assert isinstance(cafe.scene, CafeShelf)
        cafe.leave(), cafe.wait(1)
        assert cafe.attracting


def test_the_pointer_hides_under_touch(open_cafe):
    cafe = open_cafe(MUMMY_ONLY)
    cafe.arrive()
    assert pygame.mouse.get_visible()
    cafe.finger(pygame.FINGERDOWN, (300, 300)), cafe.wait()
    assert not pygame.mouse.get_visible()


def test_the_screen_rests_outside_opening_hours(open_cafe):
    cafe = open_cafe(MUMMY_ONLY + 'opening_hours = "Mon-Fri 9:00-13:00"')
    cafe.now += timedelta(hours=1)
    cafe.wait(0.3)
    assert cafe.reads("Back on Monday at 09:00")
    cafe.now += timedelta(days=2, hours=20)
    cafe.wait(0.3)
    assert cafe.attracting


def test_nothing_of_a_guest_outlasts_the_visit(seated):
    cafe = seated('language = "en"\nmax_volume = 50', name="Zebulon")
    capped = cafe.stage.sound.volume
    cafe.app.schoolbook("mummy").skip_all()
    for widget in ("pause", "settings", "effects-louder", "effects-louder", "effects-louder"):
        cafe.tap(widget)
    assert capped < cafe.stage.sound.volume <= 0.5**2
    cafe.tap("language-de"), cafe.tap("close")
    assert b"Zebulon" in cafe.stored() and cafe.kiosk.without_names("Zebulon!") == "…!"
    cafe.leave(), cafe.arrive()
    assert b"Zebulon" not in cafe.stored() and cafe.kiosk.visits.have_cleared_game
    assert language.current() == "en" and cafe.stage.sound.volume == capped
    assert not cafe.app.schoolbook("mummy").knows("any")


def test_an_idle_table_asks_before_it_clears(seated):
    cafe = seated()
    cafe.finger(pygame.FINGERDOWN, (900, 20)), cafe.pass_time(100)
    cafe.finger(pygame.FINGERMOTION, (901, 20)), cafe.pass_time(76)  # a cup on the glass
    assert not cafe.reads("Still playing?")
    cafe.pass_time(26)
    assert cafe.reads("Still playing?")
    cafe.tap((30, 500)), cafe.pass_time(20)
    assert cafe.match and not cafe.reads("Still playing?")
    cafe.pass_time(194)
    assert cafe.attracting


def test_a_game_is_held_for_ten_minutes_also_across_a_restart(seated):
    cafe = seated("idle_seconds = 20")
    cafe.tap("pause"), cafe.tap("hold"), cafe.pass_time(300)
    cafe.restart(), cafe.pass_time(290)
    assert cafe.reads("Table reserved")
    cafe.pass_time(30)
    assert cafe.reads("Still playing?")


def test_the_time_limit_lets_the_game_finish_and_staff_extend_it(seated):
    cafe = seated("play_minutes = 1")
    assert cafe.reads("1 min")
    cafe.pass_time(62)
    match = cafe.match
    assert cafe.reads("Last game")
    cafe.tap("pause"), cafe.tap("start-again"), cafe.tap("restart"), cafe.tap("keep")
    assert cafe.match is match
    cafe.finish_game(), cafe.tap("play-again")
    assert cafe.reads("Your time is up")
    cafe.open_staff_menu(), cafe.tap("grant-15"), cafe.tap("close"), cafe.wait()
    assert "box-mummy" in cafe.offered and cafe.reads("15 min")
    (tally,) = cafe.kiosk.usage.days[cafe.now.date()].values()
    assert (tally.plays, tally.finishes) == (1, 1) and tally.minutes >= 1


def test_a_flat_table_turns_to_whoever_decides_and_takes_their_touch(seated):
    cafe = seated('layout = "flat"')
    cafe.tap("side-panda"), cafe.tap("side-panda"), cafe.tap("sides-done"), cafe.wait(0.5)
    assert not cafe.stage.window.turned
    cafe.tap("starter-1")
    cafe.wait_until(lambda: cafe.scene.decider == 1), cafe.wait(0.5)
    assert cafe.faces("far")
    for phase in (pygame.FINGERDOWN, pygame.FINGERUP):
        cafe.finger(phase, cafe.place_of("pause"))
    cafe.tap("resume")
    assert cafe.place_of("hint")


def test_a_player_on_a_short_side_has_her_name_and_prompt_turned_to_her(seated):
    def turned_by(angle):
        items = cafe.stage.canvas.items
        strips = (item for item in items if hasattr(item.picture, "items"))
        return [item for item in strips if item.angle == angle and item.x < 0.1 * width]

    cafe = seated('layout = "flat"')
    width, _height = cafe.stage.viewport.size
    cafe.wait(0.5), cafe.drag(cafe.place_of("side-panda"), (300, 540)), cafe.tap("sides-done")
    cafe.place_of("starter-1")
    (name_alone,) = turned_by(-90)
    cafe.tap("starter-1"), cafe.place_of("hint")
    (with_prompt,) = turned_by(-90)
    assert len(with_prompt.picture.items) == len(name_alone.picture.items) + 2
    assert not cafe.stage.window.turned
    cafe.leave(), cafe.open_staff_menu(), cafe.tap("bring-back"), cafe.place_of("hint")
    assert turned_by(-90) and cafe.kiosk.usage.ledger.traffic[cafe.now.date()].visits == 1


def test_the_first_touch_pours_cakes(open_cafe):
    cafe = open_cafe(MUMMY_ONLY)
    cafe.arrive()
    assert sum("tumbler" in picture for picture in cafe.pictures()) > 10
    cafe.wait(3)
    assert not any("tumbler" in picture for picture in cafe.pictures())


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_the_invitation_shows_the_last_moves_of_a_game_worth_seeing(game_id, monkeypatch):
    monkeypatch.setattr(highlights, "fresh_seed", count(1).__next__)
    match = drain(highlights.climax(CATALOGUE[game_id]))
    begun = match.snapshot.now.decisions
    while match.decider is not None:
        step(match)
    assert 0 < match.snapshot.now.decisions - begun <= 6 < begun
    assert match.result().get("won", True) and match.result()["ending"] != "bag-empty"


def test_a_restart_goes_on_at_the_same_move(seated):
    cafe = seated(name="Zebulon")
    cafe.tap("starter-0"), cafe.wait_until(lambda: "hint" in cafe.offered)
    before = cafe.match.snapshot
    cafe.restart()
    assert cafe.match.snapshot == before and "pause" in cafe.offered
    assert cafe.kiosk.usage.days[cafe.now.date()]["mummy"].plays == 1


def test_a_save_that_is_set_aside_keeps_no_name(seated):
    cafe = seated(name="Zebulon")
    cafe.restart(set_aside=True)
    assert cafe.match is None and cafe.reads("cannot be continued")
    cafe.tap("ok"), cafe.leave()
    assert (cafe.folder / "set-aside.json").exists() and b"Zebulon" not in cafe.stored()


def test_a_guests_album_and_best_games_go_with_her_and_only_her_animal_stays(seated):
    cafe = seated()
    cafe.app.show_shelf(), cafe.tap("box-mummy"), cafe.tap("new-game"), cafe.tap("seat-0-name")
    cafe.type("Zebulon"), cafe.key(pygame.K_RETURN), cafe.tap("level-easy"), cafe.tap("today")
    assert cafe.match.snapshot.seed == seed_of(cafe.kiosk.usage.today)
    won = next(m for m in map(finished, range(9)) if m.result()["won"])
    won = Match(
        won.game, replace(won.snapshot, setup=cafe.match.setup, seed=cafe.match.snapshot.seed)
    )
    cafe.app.ended(won)
    assert cafe.app.home.best_games.of("mummy") and b"first-game" in cafe.stored()
    cafe.app.show_shelf(), cafe.kiosk.guests_leave(), cafe.arrive()
    assert not re.search(b"Zebulon|first-game|party", cafe.stored())
    assert not cafe.app.home.family.now.members and not list(cafe.folder.rglob("best-games"))
    cafe.tap("best")
    assert cafe.reads(f"won in {won.result()['turns']} turns")


def test_guests_can_pick_the_last_challenge_and_nothing_of_it_outlives_the_visit(open_cafe):
    cafe = open_cafe(MUMMY_ONLY)
    cafe.arrive()
    for id in ("box-mummy", "journey", "stop-midnight", "choose"):
        cafe.tap(id)
    cafe.wait(2)
    assert cafe.match.state.robbers_at == 8 and b"midnight" in cafe.stored()
    cafe.finish_game()
    cafe.tap("shelf"), cafe.leave()
    assert b"midnight" not in cafe.stored()
