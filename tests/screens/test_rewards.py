"""Stickers, things to wear, the trophy room and today's table."""

from datetime import date, timedelta
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game import today
from game.boxes.cakozaurus import events as bakery
from game.boxes.cakozaurus.state import Phase
from game.boxes.catalogue import CATALOGUE
from game.boxes.cheese_factory import events as factory
from game.boxes.mummy import events as tomb
from game.pieces.keepsakes import Played
from game.screens.album.rewards import MOST_CHALLENGES, reward
from game.screens.policy import Policy
from game.screens.room.cabinet import STANDING, on_show
from game.stage.input.widget import find
from game.storage import challenges, records
from game.storage.components import built_in
from game.storage.household import Household
from game.storage.records import BEST_GAMES, Record
from game.table.history import Moment
from game.table.match import Match
from game.table.rules import Mover
from game.table.seating import Seat, Setup, seats_for
from game.table.simulation import step
from tests.cakozaurus.tables import COMPONENTS, table
from tests.screens.gallery_family import STICKERS, twelve
from tests.screens.test_erasing import taps

MUMMY, DAY = CATALOGUE["mummy"], date(2026, 3, 14)
FEATS = {feat.id: feat for box in CATALOGUE.values() for feat in box.keepsakes().feats}
PEOPLE = Seat("owl", "Ida"), Seat("pig", "Ben")


@cache
def finished(seed, challenge=None):
    """Sharp memories play it, and Ida and Ben take their seats at the end."""
    game, setup = MUMMY.game(), Setup(seats_for("hard", "hard"), "easy")
    parts = built_in(game)
    if challenge:
        file = challenges.shipped(game)[0]
        setup, parts = file.fit(setup), file.components
        setup = replace(setup, challenge=replace(setup.challenge, id=challenge))
    match = Match.new(game, parts, setup, seed)
    while match.decider is not None:
        step(match)
    return match.reseated(PEOPLE, [0, 1])


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: None)
    yield (home := Household.open(tmp_path))
    home.files.flush()


def earns(feat, *steps):
    """Whether the first seat does, by steps of a seat and its events."""
    history = [Moment(seat, None, events, bool) for seat, *events in steps]
    return FEATS[feat].done(Played(0, Setup(seats_for(None, None)), history, {}))


def test_a_chain_is_three_orders_in_one_turn_of_ones_own():
    order, turn = bakery.OrderCompleted(0, (), None), bakery.TurnBegan(0)
    assert earns("chain", (0, turn, order), (0, order, order))
    assert not earns("chain", (0, order, order, turn), (0, order))
    assert not earns("chain", (1, order, order, order))


def test_a_run_is_eight_cards_kept_in_one_turn():
    kept, turn = tomb.Boxed(None), tomb.TurnBegan(0)
    assert earns("run", (0, *[kept] * 8))
    assert not earns("run", (0, *[kept] * 7, turn, kept))


@pytest.mark.parametrize(
    ("seat", "honest", "doubter", "stickers"),
    [
        (1, False, 0, {"caught"}),
        (1, True, 0, set()),
        (0, False, None, {"bluff"}),
        (0, True, None, set()),
        (0, False, 1, set()),
    ],
)
def test_only_a_real_bluff_is_caught_or_got_away_with(seat, honest, doubter, stickers):
    settled = 1, factory.BluffSettled(seat, (), honest, doubter)
    assert {feat for feat in ("caught", "bluff") if earns(feat, settled)} == stickers


def test_no_two_stickers_share_an_id():
    assert len(set(STICKERS)) == len(STICKERS) == 24


def test_a_feat_goes_to_the_one_who_did_it_and_a_game_counts_once(home):
    def wrappers(match):
        steps = match.history(None)
        return {s.seat for s in steps if any(isinstance(e, tomb.DieScared) for e in s.events)}

    match = next(each for each in map(finished, range(40)) if wrappers(each) == {1})
    gifts = reward(home, MUMMY, match, DAY)
    ida, ben = home.family.now.members
    assert "mummy" in ben.stickers and "mummy" not in ida.stickers
    assert [gift.stickers for gift in gifts.own] == [ida.stickers, ben.stickers]
    assert not reward(home, MUMMY, match, DAY)
    assert home.family.now.members == (ida, ben) and home.records.now.of("mummy", "easy").plays == 1


def test_stars_are_kept_at_their_best_and_bring_no_medal(home):
    games = sorted(
        (finished(seed, "first") for seed in range(8)), key=lambda m: m.result()["stars"]
    )
    worst, best = (games[n].result()["stars"] for n in (0, -1))
    assert worst < best
    for match in (games[-1], games[0]):
        reward(home, MUMMY, match, DAY)
    assert home.family.now.stars("mummy") == {"first": best} and not home.records.now.games
    assert all("star" in person.stickers for person in home.family.now.members)


def test_however_much_is_played_the_files_stay_bounded(home):
    def better(_id, one, other):
        return MUMMY.scoring.better(one, other)

    won = next(m for seed in range(9) if (m := finished(seed, "first")).result()["stars"])
    for number in range(MOST_CHALLENGES + 9):
        setup = replace(won.setup, challenge=replace(won.setup.challenge, id=f"own-{number}"))
        reward(home, MUMMY, Match(won.game, replace(won.snapshot, setup=setup)), DAY)
    for seed in range(30):
        reward(home, MUMMY, finished(seed), DAY)
        if seed % 7 == 0:
            records.clear(home.records, better)
    records.bring_back(home.records, better), home.files.flush()
    turns = sorted(m.result()["turns"] for m in map(finished, range(30)) if m.result()["won"])
    assert [game.score for game in home.best_games.of("mummy")] == turns[:BEST_GAMES]
    assert len(list((home.folder / "best-games").iterdir())) <= 2 * BEST_GAMES + 1
    assert len(home.family.now.stars("mummy")) == MOST_CHALLENGES


@given(st.dictionaries(st.sampled_from("abcd"), st.integers(0, 200)))
def test_a_shelf_shows_every_prize_that_was_won_and_no_other(prizes):
    standing = on_show(Record(1, prizes), "abcd")
    assert len(standing) == min(STANDING, sum(prizes.values()))
    assert all(sum(n for id, n in standing if id == each) == prizes.get(each, 0) for each in "abcd")


def test_the_medal_of_the_results_stands_in_the_room_and_a_present_brings_a_hat(player):
    player.resume(table(phase=Phase.DIE, bag=(), completed=COMPONENTS.orders.cards[:7]))
    player.place_of("gifts")
    assert player.reads("Master Bakers!") and "cakozaurus/medal-silver" in player.pictures()
    player.tap("gifts"), player.wait(1.5)
    assert {"album/sticker-first-game", "common/hat-party"} <= set(player.pictures())
    taps(player, "done", "shelf", "trophies"), player.place_of("album-fox")
    assert player.pictures().count("cakozaurus/medal-silver") == 2, "on its shelf and its photo"
    taps(player, "album-fox", "hat-crown")
    assert player.reads("Collect more stickers")
    taps(player, "hat-none", "close", "shelf", "box-mummy", "start")
    assert [seat.hat for seat in player.match.setup.seats] == [None, "party"]


def test_what_is_worn_shows_in_play_and_changes_no_outcome(player):
    outfits = "outfit-look-winter", "outfit-hat-candle", "outfit-hat-top", "outfit-guest-dragon"
    taps(player, "trophies", "wardrobe", *outfits)
    assert not player.app.home.family.now.outfits
    seen = []
    for wearing in ((), outfits):
        twelve(player.app.home), player.app.show_shelf()
        taps(player, "trophies", "wardrobe", *wearing)
        player.sit_down("cakozaurus", Setup(seats_for("normal")))
        while player.match.snapshot.now.outcomes < 6:
            player.scene.update(0.5)
        seen.append((set(player.pictures()), player.scene.art, player.match.journal.entries[:6]))
    (plain, _, before), (dressed, art, after) = seen
    assert {"cakozaurus/monster-hat-top", "cakozaurus/dragon-head"} <= dressed - plain
    assert "cakozaurus/monster-hat-candle" not in dressed and "look-winter" in art
    assert before == after


def test_a_best_game_is_watched_to_its_end_and_counts_for_nothing(player):
    home, won = player.app.home, next(m for m in map(finished, range(9)) if m.result()["won"])
    reward(home, MUMMY, won, DAY), player.restart()
    home = player.app.home
    before = home.family.now, home.records.now
    taps(player, "trophies", "watch-mummy-1"), player.place_of("pause")
    assert player.reads("Replay") and find(player.stage.canvas.widgets, "pause").label == "Close"
    for _ in range(5000):
        if not player.scene.overlay:
            player.scene.update(5)
    player.place_of("play-again")
    assert "common/confetti-0" in player.pictures()
    player.tap("shelf"), player.place_of("wardrobe")
    assert (home.family.now, home.records.now) == before and not home.saves.exists("mummy")
    (player.folder / "best-games" / "mummy-1.jsonl").write_text("{")
    player.tap("watch-mummy-1")
    assert player.reads("cannot be watched")


def deal(match):
    """Up to the first seat's first decision."""
    while isinstance(match.decider, Mover) and match.decider is not Mover.TABLE:
        step(match)
    return match.state


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_todays_table_is_dealt_from_the_date_alone(player, monkeypatch, game_id):
    rule, deals = CATALOGUE[game_id].house_rules[-1].name, []
    for day, choices in ((DAY, ()), (DAY, (f"rule-{rule}",)), (DAY + timedelta(1), ())):
        monkeypatch.setattr(Policy, "today", day)
        player.app.home.saves.drop(game_id), player.app.show_shelf()
        taps(player, f"box-{game_id}", *choices, "today")
        deals.append(deal(Match(player.match.game, player.match.journal.opening)))
    assert deals[0] == deals[1] != deals[2]


def test_the_days_best_is_on_its_button_until_the_next_day(player, monkeypatch):
    won = next(m for m in map(finished, range(9)) if m.result()["won"])
    reward(
        player.app.home, MUMMY, Match(won.game, replace(won.snapshot, seed=today.seed_of(DAY))), DAY
    )
    assert all("today" in person.stickers for person in player.app.home.family.now.members)
    for day in (DAY, DAY + timedelta(1)):
        monkeypatch.setattr(Policy, "today", day)
        player.app.open_box(MUMMY), player.place_of("today")
        assert ("common/rosette" in player.pictures()) == (day == DAY)


@given(st.dates(), st.integers(0, 2**31))
def test_a_seed_says_whether_it_is_a_days(day, fresh):
    assert today.day_of(today.seed_of(day)) == day and today.day_of(fresh) is None


def test_the_journey_starts_from_seating_and_its_stars_reach_the_map(player):
    taps(player, "box-mummy", "journey", "choose"), player.place_of("starter-0")
    challenge = player.match.setup.challenge.id
    assert challenge == challenges.shipped_ids("mummy")[0]
    won = next(m for seed in range(9) if (m := finished(seed, challenge)).result()["stars"])
    won = won.reseated(player.match.setup.seats, [0, 1])
    player.app.ended(won), player.app.sit_down(won)
    player.stage.speed = 10
    player.place_of("journey")
    assert player.reads("Journey") and not player.reads("Play again"), "the large button leads on"
    player.tap("journey"), player.place_of("choose")
    assert player.reads(f"{won.result()['stars']} / 24")
