"""The family: seating by faces, help of one's own, and games that wait."""

import json
from datetime import datetime, timedelta

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.boxes.catalogue import CATALOGUE
from game.screens.seating.plan import SeatingPlan, first_setup
from game.stage.input.widget import find
from game.storage import family
from game.storage.family import Family
from game.storage.people import plain
from game.storage.saves import PLACES
from game.storage.stored import Stored
from game.table.seating import AVATARS, Seat, Setup
from tests.mummy import tables as tomb
from tests.screens.gallery_family import begun, twelve
from tests.screens.test_erasing import taps

IDA, BEN = Seat("owl", "Ida", person=1), Seat("pig", "Ben", person=2)


@pytest.fixture
def two(player):
    family.welcome(player.app.home.family, [Seat("owl", "Ida"), Seat("pig", "Ben")])
    return player


def members(player):
    return player.app.home.family.now.members


def name(player, seat, text):
    player.tap(f"seat-{seat}-name")
    for _ in range(4):
        player.key(pygame.K_BACKSPACE)
    player.type(text)


def test_naming_one_newcomer_brings_no_other_face_into_the_family(player):
    player.tap("box-mummy")
    name(player, 0, "Ida")
    player.key(pygame.K_RETURN)
    assert [person.name for person in members(player)] == ["Ida"]


def test_twelve_people_outlast_a_restart_and_sit_down_by_their_faces(player):
    people = twelve(player.app.home)
    player.restart()
    taps(player, "box-mummy", "face-koala", "face-fox", "face-bear", "face-pig", "face-dog")
    player.tap("face-cat")
    assert player.reads("All chairs are taken")
    player.tap("start")
    assert player.match.setup.seats == tuple(people[n].seat for n in (10, 8, 9, 11))


@pytest.mark.parametrize("typed", ["Ida", " ida", "ÌDA", "Koala"])
def test_nobody_takes_anothers_name_or_animal(two, typed):
    taps(two, "box-mummy", "face-pig")
    name(two, 1, typed)
    assert two.reads("Someone else has that name")
    taps(two, "key-done", "seat-1-help", "animal-owl")
    assert two.reads("Someone else has that animal")
    taps(two, "done", "start")
    assert two.match.setup.seats == (IDA, BEN)


MOVES = ("sit", "get_up", "seat_person", "seat_computer", "add_person", "add_computer", "welcome")


@given(
    st.sampled_from(list(CATALOGUE.values())),
    st.booleans(),
    st.lists(st.tuples(st.sampled_from(MOVES), st.integers(0, 11)), max_size=30),
)
def test_whatever_is_tapped_the_table_can_play_and_has_no_animal_twice(box, under_way, moves):
    stored = Stored(Family().joined_by([Seat("owl", "Ida"), Seat("panda", "Ben")]))
    plan = SeatingPlan(box, first_setup(box, stored.now), stored, under_way)
    for move, number in moves:
        if move == "sit" and plan.seat_of(AVATARS[number]) is None:
            plan.sit(AVATARS[number])
        elif move == "welcome" or (move.startswith("add") and plan.can_add):
            getattr(plan, move)()
        elif move in MOVES[1:4]:
            getattr(plan, move)(number % len(plan.seats))
        assert len(plan.seats) in box.players
        assert len({seat.avatar for seat in plan.seats}) == len(plan.seats)


@given(st.lists(st.builds(Seat, st.sampled_from(AVATARS[:3]), st.sampled_from(["", *"AaBbC"]))))
def test_every_name_of_the_old_seats_becomes_one_person_with_an_animal_of_her_own(seats):
    people = family.upgraded(Family(tuple(seats))).members
    names = sorted(plain(person.name) for person in people if person.name)
    assert names == sorted({plain(seat.name) for seat in seats if seat.name})
    assert len({person.avatar for person in people}) == len(people)


def test_someone_put_into_the_bin_comes_back_whole_after_a_restart(player):
    first, *_ = twelve(player.app.home)
    taps(player, "box-mummy", "seat-0-help", "leave")
    player.tap(player.place_of("take-out"))
    assert first in members(player)
    player.tap("take-out")
    assert first not in members(player) and not player.reads(first.name)
    player.restart()
    taps(player, "box-mummy", "person-back")
    assert first in members(player)


def sit_first(player, game_id, seat):
    other = Seat("lion", computer="normal")
    player.sit_down(game_id, Setup((seat, other), house_rules=("open-hands",) * ("ch" in game_id)))
    player.tap("starter-0")
    player.wait_until(lambda: player.scene.asking and player.match.decider == 0)


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_each_has_her_own_lessons(two, game_id):
    taps(two, f"box-{game_id}", "face-pig")
    taps(two, f"seat-{two.scene._plan.seat_of('pig')}-help", "lessons", "done")
    for seat in (IDA, BEN):
        sit_first(two, game_id, seat)
        two.scene.update(3), two.wait(0.3)
        assert ("skip-lessons" in two.offered) == (seat is BEN)


def beckons(table):
    """In the tomb all cards hop as one, since a hand would pick one of them."""
    return hasattr(table, "_cue_now") and bool(table._cue_now()[0].cards)


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_a_hint_comes_as_soon_as_each_has_asked_for(two, game_id, monkeypatch):
    heard, shown = [], {}
    monkeypatch.setattr(two.stage.sound, "play", lambda name, *_: heard.append(name))
    for hints in ("soon", "later", "never"):
        family.change(two.app.home.family, 1, hints=hints)
        sit_first(two, game_id, IDA)
        heard.clear()
        for _ in range(32):
            two.stage.input.pass_time(0.5), two.scene.update(0.5)
        assert heard.count("common/hint") == (hints == "soon")
        shown[hints] = "common/hand" in two.pictures() or beckons(two.scene)
    assert shown["later"] and not shown["never"]


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_for_one_who_just_taps_a_slipping_touch_does_what_a_tap_does(two, game_id):
    def after(seat, slip):
        sit_first(two, game_id, seat)
        two.scene.update(3), two.wait(0.3)
        if game_id == "mummy":
            match = tomb.table("g R", players=(None,))
            two.app.sit_down(match.reseated([seat], [0]))
            two.wait(1.5), two.tap("card-0-0"), two.wait(1.5), two.tap("keep")
            two.wait_until(lambda: any(each.on_drag for each in two.stage.canvas.widgets))
        piece = next(each for each in two.stage.canvas.widgets if each.on_drag)
        x, y = at = piece.area.centre
        to = two.place_of("tray-green") if game_id == "mummy" else (x + 45, y + 30)
        two.drag(at, to) if slip else two.tap(at)
        dragged = find(two.stage.canvas.widgets, piece.id)
        return two.match.snapshot.now, two.offered, dragged and dragged.area

    family.change(two.app.home.family, 1, taps=True)
    assert after(IDA, slip=True) == after(IDA, slip=False)
    assert after(BEN, slip=True) != after(BEN, slip=False)


def test_one_childs_new_game_leaves_anothers_waiting_with_its_faces_and_its_day(two):
    taps(two, "box-mummy", "start")
    idas = two.match.snapshot
    taps(two, "pause", "shelf", "box-mummy", "new-game", "face-pig", "face-owl", "start")
    two.files.flush()
    save = json.loads((file := two.folder / "saves" / "mummy.json").read_bytes())
    file.write_text(json.dumps({**save, "written": (datetime.now() - timedelta(3)).isoformat()}))
    two.restart()
    two.tap("box-mummy"), two.place_of("continue-2")
    assert two.reads("Today") and two.reads("3 days ago")
    assert {"common/avatar-owl", "common/avatar-pig"} <= set(two.pictures())
    two.tap("continue-2")
    assert two.match.snapshot == idas and idas.setup.seats == (IDA,)


def test_a_full_box_takes_a_new_game_only_once_one_is_put_into_the_bin(two):
    def seeds():
        game = CATALOGUE["mummy"].game()
        return {place.load(game).data.seed for place in two.app.home.places}

    for seed in range(PLACES):
        two.app.keep(begun("mummy", [IDA], seed, 4))
    taps(two, "box-mummy", "new-game")
    assert two.reads("The box is full") and seeds() == set(range(PLACES))
    taps(two, "bin-5", "give-up", "new-game", "start")
    new = two.match.snapshot.seed
    assert seeds() == {new, *range(1, PLACES)}
    taps(two, "pause", "bring-back")
    assert seeds() == set(range(PLACES))
    taps(two, "pause", "bring-back")
    assert two.match.snapshot.seed == new


def test_a_waiting_game_knows_her_under_a_new_name_and_animal(two):
    two.app.keep(begun("mummy", [IDA, BEN], 1, 4))
    family.change(two.app.home.family, 1, name="Idchen", avatar="cat")
    taps(two, "box-mummy", "continue")
    assert two.match.setup.seats == (Seat("cat", "Idchen", person=1), BEN)
    assert not two.app.home.places[1].exists("mummy")
