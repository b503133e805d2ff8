"""What a challenge changes, what it counts, and that a match keeps it."""

import pickle
from collections import Counter
from importlib import import_module

import msgspec
import pytest
from msgspec.structs import replace

from game.boxes.catalogue import CATALOGUE
from game.boxes.cheese_factory import events as cheese
from game.boxes.mummy import events as tomb
from game.boxes.mummy.actions import Land, Reveal, Stop
from game.boxes.mummy.components import Paper
from game.boxes.mummy.state import Phase
from game.storage import journals
from game.storage.components import built_in
from game.table import goals
from game.table.challenge import Goal
from game.table.match import Match
from game.table.playback import play_back
from game.table.seating import Seat, Setup, seats_for
from game.table.snapshot import snapshot_type
from tests.challenges.tables import ALL, new_match, play, seat_decides, shipped

TOMB = CATALOGUE["mummy"].game().twists
THREE = Goal("win"), Goal("turns", 9), Goal("run", 4)


@pytest.mark.parametrize(
    ("tally", "stars"),
    [
        ({"win": 1, "turns": 9, "run": 4}, 3),
        ({"win": 1, "turns": 10, "run": 4}, 2),
        ({"win": 1, "turns": 10, "run": 3}, 1),
        ({"win": 0, "turns": 9, "run": 4}, 0),
    ],
)
def test_each_goal_brings_a_star_but_none_without_the_first(tally, stars):
    assert goals.stars(goals.standing(TOMB, THREE, tally, over=True)) == stars


def test_before_the_end_only_what_cannot_change_is_judged():
    def verdicts(**tally):
        wanted = Goal("run", 4), Goal("turns", 9), Goal("lead", 5)
        return [part.verdict for part in goals.standing(TOMB, wanted, tally, over=False)]

    assert verdicts(run=3, turns=9, lead=20) == [None, None, None]
    assert verdicts(run=4, turns=10, lead=2) == [True, False, None]


@pytest.mark.parametrize("box", CATALOGUE.values(), ids=CATALOGUE)
def test_each_box_has_eight_challenges_and_no_two_are_played_or_pictured_alike(box):
    files, game = shipped(box.id).values(), box.game()
    tables = {msgspec.json.encode((file.components, file.challenge.start)) for file in files}
    assert len(tables) == len({file.challenge.picture for file in files}) == 8
    assert all(len(file.challenge.goals) == 3 for file in files)
    assert set(game.twists.house_rules) == {rule.name for rule in box.house_rules}
    assert pickle.loads(pickle.dumps(game)).id == box.id, "simulate sends it to its workers"


@pytest.mark.parametrize(("game_id", "id"), ALL)
def test_a_full_table_loses_no_piece_and_its_save_and_journal_give_the_same_stars(
    game_id, id, tmp_path
):
    match = new_match(game_id, id, ["normal"] * shipped(game_id)[id].seats)
    pieces = import_module(f"tests.{game_id.replace('-', '_')}.contract").pieces
    in_box = pieces(match.rules, match.game.rules(match.snapshot.components, match.setup).start())
    play(match, until=lambda match: match.snapshot.now.decisions == 6)
    assert pieces(match.rules, match.state) == in_box
    saved = msgspec.json.decode(msgspec.json.encode(match.snapshot), type=snapshot_type(match.game))
    loaded = Match(match.game, saved)
    assert (loaded.setup, loaded.standing()) == (match.setup, match.standing())
    if game_id == "cakozaurus" and id != "full-tummy":
        return  # its physics is slow, and this one alone changes it
    play(match)
    play(loaded)
    (path := tmp_path / "game.jsonl").write_bytes(journals.encode(match.journal))
    replayed = play_back(match.game, journals.read(path, match.game).journal)
    assert match.result() == loaded.result() == replayed.result()
    assert match.standing() == loaded.standing() == replayed.standing()


def test_the_rulebooks_game_has_no_stars():
    game = CATALOGUE["mummy"].game()
    play(match := Match.new(game, built_in(game), Setup(seats_for("normal")), 1))
    assert set(match.result()) == {"game", "seed", "turns", "ending", "won"}


def test_undo_takes_a_run_back():
    match = new_match("mummy", "robbers-den")
    play(match, seat_decides)
    paper = [
        place
        for place in match.state.face_down(0)
        if isinstance(card := match.state.card(place), Paper) and card.colour != "purple"
    ]
    for action in (*map(Reveal, paper[:4]), Stop()):
        match.act(action)
    run = next(n for n, part in enumerate(match.standing()) if part.goal.measure == "run")
    assert match.standing()[run].verdict
    match.undo()
    assert match.standing()[run].value == 0


@pytest.mark.parametrize(("green", "steps", "lands_on"), [(5, 1, 8), (5, 4, 20), (6, 4, 11)])
def test_robbers_who_reach_the_secret_door_take_it_unless_a_mummy_is_finished(
    green, steps, lands_on
):
    match = new_match("mummy", "short-cut")
    play(match, seat_decides)
    assert match.rules.changes.short_cut == (9, 20)
    trays = match.state.trays | {"green": green}
    before = replace(match.state, phase=Phase.TUMBLE, robbers_at=7, trays=trays)
    after, events = match.rules.apply(before, Land((steps, 0, 0)))
    assert after.robbers_at == lands_on
    assert (tomb.TookShortCut(20) in events) == (lands_on == 20)


def test_by_lantern_light_every_card_is_seen_before_the_first_is_turned():
    play(match := new_match("mummy", "lantern"), seat_decides)
    seen = Counter(card for _place, card in match.view(0).face_up)
    assert seen == Counter(match.snapshot.components.cards.deck)


def test_finished_friends_have_scared_their_dice_away():
    view = new_match("mummy", "last-friend").view(0)
    assert (len(view.dice), view.needs) == (1, {"green": 0, "yellow": 0, "blue": 9})


def test_what_he_ate_before_lies_in_his_belly_and_does_not_count_as_eaten():
    play(match := new_match("cakozaurus", "full-tummy"), seat_decides)
    now = match.snapshot.now
    assert len(now.poses.belly) == 14 and set(now.poses.belly) == set(now.state.belly)
    assert now.tally.get("eaten", 0) == 0


def test_on_opening_day_the_single_cakes_are_ordered_first():
    play(match := new_match("cakozaurus", "opening-day"), seat_decides)
    assert {len(order) for order in match.view(0).orders} == {1}


def test_the_rival_sits_last_with_a_head_start_and_an_animal_that_nobody_has():
    file = shipped("cheese-factory")["grand-master"]
    setup = file.fit(Setup((Seat(file.rival.avatar),), "easy", ("short-game", "open-hands")))
    assert len({seat.avatar for seat in setup.seats}) == 2 and setup.people == (0,)
    assert (setup.level, setup.house_rules) == (file.level, ("open-hands",))
    match = Match.new(CATALOGUE["cheese-factory"].game(), file.components, setup, 1)
    assert [player.score for player in match.view(None).players] == [0, 4]
    with pytest.raises(ValueError, match="leaves 3 seats"):
        file.fit(Setup(seats_for(None, None, None, None)))


@pytest.mark.parametrize(
    ("id", "is_trick"),
    [
        ("fibber", lambda event: isinstance(event, cheese.Bluffed) and event.seat == 1),
        ("firebug", lambda event: isinstance(event, cheese.FireStarted) and event.fire.attacker),
        ("foam-party", lambda event: isinstance(event, cheese.Foamed) and event.seat == 1),
    ],
)
def test_a_rival_plays_the_trick_more_than_the_same_rival_without_it(id, is_trick):
    def times(trick):
        count = 0
        for seed in range(6):
            match = new_match("cheese-factory", id, ["normal"], seed)
            setup = replace(match.setup, challenge=replace(match.setup.challenge, trick=trick))
            match = Match.new(match.game, match.snapshot.components, setup, seed)
            count += sum(map(is_trick, play(match)))
        return count

    assert times(shipped("cheese-factory")[id].challenge.trick) > times("none")
