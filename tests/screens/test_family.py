"""Lessons, people who come and go, trophies, and a family's own box."""

import pytest
from msgspec.structs import replace

from game.boxes.cakozaurus.state import Phase
from game.boxes.catalogue import CATALOGUE
from game.pieces.prompt import BAR
from game.storage.records import Record
from game.table.seating import Seat, Setup, seats_for
from tests.cakozaurus.tables import COMPONENTS, table

CO_OPERATIVE = [id for id, box in CATALOGUE.items() if box.cooperative]


def something_points(player):
    return any(name in ("common/hand", "common/magnifier") for name in player.pictures())


@pytest.fixture
def beginner(player):
    for game_id in CATALOGUE:
        player.app.schoolbook(game_id).forget_all()
    return player


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_a_first_game_teaches_by_pointing_until_the_lessons_are_skipped(beginner, game_id):
    beginner.sit_down(game_id, Setup(seats_for(None, "normal")))
    beginner.tap("starter-0")
    beginner.place_of("skip-lessons")
    assert something_points(beginner)
    beginner.tap("skip-lessons")
    beginner.restart()
    beginner.tap(f"box-{game_id}"), beginner.tap("continue"), beginner.place_of("hint")
    beginner.wait(1)
    assert "skip-lessons" not in beginner.offered
    beginner.tap("pause"), beginner.tap("lessons")
    beginner.place_of("skip-lessons")


def test_what_is_only_shown_gets_a_magnifier_and_no_finger(beginner):
    beginner.tap("box-mummy"), beginner.tap("start"), beginner.tap("starter-0")
    beginner.wait_until(lambda: beginner.reads("Find paper"))
    pointers = {"common/magnifier", "common/hand"}
    assert pointers & {*beginner.pictures()} == {"common/magnifier"}
    beginner.tap(BAR.centre)
    beginner.wait_until(lambda: beginner.reads("Tap any card"))
    assert pointers & {*beginner.pictures()} == {"common/hand"}


def test_a_lesson_is_given_once(beginner):
    for taught in (True, False):
        beginner.resume(table(phase=Phase.ROLL))
        beginner.wait(0.5)
        assert beginner.reads("he will eat every cake") is taught
        beginner.tap("die")


def test_the_first_move_is_the_fourth_tap(beginner):
    for widget in ("box-cakozaurus", "start", "starter-0", "pour"):
        beginner.tap(widget)
    assert beginner.match.state.turns == 1


def test_a_player_who_hesitates_gets_a_nudge(player):
    player.resume(table(phase=Phase.SCOOP))
    player.wait(5)
    assert not something_points(player)
    player.wait(10)
    assert something_points(player)


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_a_seat_passes_to_the_computer_and_back(player, game_id):
    player.sit_down(game_id, Setup(seats_for(None, "normal")))
    player.tap("starter-0"), player.place_of("hint")
    decisions = player.match.snapshot.now.decisions
    for widget in ("pause", "players", "seat-0-computer", "done"):
        player.tap(widget)
    player.wait_until(lambda: player.match.snapshot.now.decisions > decisions)
    for widget in ("pause", "players", "seat-1-person", "done"):
        player.tap(widget)
    player.wait_until(lambda: player.match.decider == 1 and player.scene.asking)


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_players_join_and_leave_only_a_co_operative_game(player, game_id):
    player.sit_down(game_id, Setup(seats_for(None, None, None)))
    player.tap("starter-1"), player.wait(3)
    player.tap("pause"), player.tap("players")
    assert ("add-seat" in player.offered) == (game_id in CO_OPERATIVE)
    if game_id in CO_OPERATIVE:
        for widget in ("add-seat", "seat-1-remove", "seat-0-remove", "done"):
            player.tap(widget)
        assert [seat.avatar for seat in player.match.setup.seats] == ["frog", "owl"]
        assert player.match.decider == 0


def test_players_and_choices_are_remembered_and_people_come_along_to_other_games(player):
    setup = Setup((Seat("owl", "Ida"), Seat("cat", computer="easy")), "hard", ("carry",))
    ida = Seat("owl", "Ida", person=1)
    player.sit_down("cakozaurus", setup)
    player.restart()
    for widget in ("box-cakozaurus", "new-game", "start", "pause", "shelf"):
        player.tap(widget)
        assert widget != "start" or player.match.setup == replace(
            setup, seats=(ida, setup.seats[1])
        )
    player.tap("box-mummy"), player.tap("start")
    assert player.match.setup == Setup((ida,))


def test_a_name_can_be_written_on_the_screens_own_keyboard(player):
    for widget in ("box-cakozaurus", "seat-0-name", *(f"key-{key}" for key in "zoëx")):
        player.tap(widget)
    for widget in ("key-erase", "key-space", "key-b", "key-done", "start"):
        player.tap(widget)
    assert player.match.setup.seats[0].name == "Zoë B"


def test_medals_and_bests_reach_the_trophy_shelf_which_can_be_cleared(player):
    for done, seats in ((12, (None,)), (7, (None,)), (19, ("normal",))):
        orders = COMPONENTS.orders.cards[:done]
        player.resume(table(phase=Phase.DIE, bag=(), completed=orders, setup={"seats": seats}))
        player.tap("shelf")
    player.restart()
    record = player.app.home.records.now.of("cakozaurus", "normal")
    assert record == Record(plays=2, prizes={"gold": 1, "silver": 1}, best=12)
    for widget in ("trophies", "clear", "keep"):
        player.tap(widget)
    assert player.reads("Best: 12 orders")
    player.tap("clear"), player.tap("clear-all")
    assert not player.reads("Best") and not player.app.home.records.now.games


def test_a_family_plays_with_its_own_copy_and_a_save_carries_it(player):
    for widget in ("settings", "own-box", "cakozaurus-copy", "close", "close"):
        player.tap(widget)
    copy = player.folder / "components" / "cakozaurus.toml"
    copy.write_text(copy.read_text("utf-8").replace("max = 8", "max = 5"), "utf-8")
    player.tap("box-cakozaurus"), player.tap("start")
    copy.write_text(copy.read_text("utf-8").replace("max = 5", "max = 50"), "utf-8")
    player.restart()
    player.tap("box-cakozaurus"), player.tap("continue")
    assert player.match.snapshot.components.scoop.max == 5
    for widget in ("pause", "shelf", "box-cakozaurus", "new-game", "start"):
        player.tap(widget)
    assert player.reads("scoop.max")
    player.tap("standard")
    assert player.match.snapshot.components == COMPONENTS


def test_with_less_motion_no_confetti_falls(player):
    for reduced in (False, True):
        if reduced:
            player.tap("settings"), player.tap("less-motion")
        player.resume(table(phase=Phase.DIE, bag=(), completed=COMPONENTS.orders.cards[:3]))
        player.place_of("shelf")
        assert any("confetti" in name for name in player.pictures()) is not reduced
        player.tap("shelf")


def test_a_tap_hurries_an_animation_and_changes_nothing_else(player):
    outcomes = []
    for hurry in (False, True):
        player.resume(table({2: "apple"}, phase=Phase.DIE))
        if hurry:
            player.tap((1700, 500))
        frames = 0
        while not player.scene.asking:
            player.wait()
            frames += 1
        outcomes.append((frames, player.match.snapshot))
    (slow, plain), (quick, hurried) = outcomes
    assert quick < 0.6 * slow and hurried == plain
