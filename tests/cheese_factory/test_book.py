"""The log, the chart of the race, the almanac and what each player is praised for."""

from collections import Counter
from itertools import pairwise

import pytest

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import chronicle, ids, words
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.game import GAME
from game.boxes.cheese_factory.scene.deeds import deeds
from game.boxes.cheese_factory.state import Row
from game.table.match import Match
from game.table.seating import Setup, seats_for
from game.table.session import Session
from tests.cheese_factory.screen import (
    CARDS,
    EVERY_CARD,
    do,
    sit_at,
)
from tests.cheese_factory.table import BOX, Table
from tests.cheese_factory.table import player as seat


def story_of(seed):
    match = Match.new(GAME, BOX, Setup(seats_for("normal", "normal", "normal")), seed)
    Session(match).run()
    return match, chronicle.turns(match.history(None))


@pytest.mark.parametrize("seed", range(4))
def test_the_story_follows_the_scores_to_the_end(seed):
    match, story = story_of(seed)
    result = match.result()
    assert [turn.number for turn in story] == list(range(1, result["turns"] + 1))
    assert all(earlier.after == later.before for earlier, later in pairwise(story))
    assert (story[0].seat, list(story[-1].after)) == (result["starter"], result["scores"])
    points = chronicle.turning_points(story, CARDS.target)
    (decisive,) = (point for point in points if point.kind == "target")
    assert max(decisive.turn.before) < CARDS.target <= decisive.turn.after[decisive.seat]
    for point in points:
        if point.kind == "lead":
            assert point.turn.after[point.seat] == max(point.turn.after)


@pytest.mark.parametrize("seed", range(4))
def test_each_players_deeds_are_true(seed):
    match, story = story_of(seed)
    events = [event for moment in match.history(None) for event in moment.events]
    for number in range(3):
        made = [e.points for e in events if isinstance(e, ev.Crafted) and e.seat == number]
        done = {deed.kind: deed.amount for deed in deeds(story, number)}
        assert done["grand"] == max(made)
        assert done.get("cheeses", 1) == len(made)


def test_the_log_pictures_what_was_done_and_not_what_was_drawn(player):
    sit_at(player, Table(seat(), seat()).lay(Row.CRAFT, deck="orb"))
    for action in (act.Draw(), act.Buy("greasinator"), act.EndTurn()):
        do(player, action)
    player.tap("log")
    told = [w.label for w in player.stage.canvas.widgets if w.id.startswith("deed")]
    assert told == ["Fox draws a card", "Fox gets the Greasinator"]
    player.tap("deed-1-1")
    assert player.stage.canvas.narration == told[1]


def test_the_almanac_has_every_card_with_its_count_and_rule(player):
    sit_at(player, Table(seat(), seat(), seat()), computers=[1, 2])
    player.tap("almanac")
    read, copies = [], Counter([*ids.CHEFS, *(card for deck in CARDS.decks for card in deck)])
    for tab in ("craft", "recipes", "machines", "chefs"):
        player.tap(f"tab-{tab}")
        while True:
            page = [id.removeprefix("read-") for id in player.offered if id.startswith("read-")]
            counts = [text for text in player.stage.canvas.texts if text.startswith("×")]
            assert counts[-len(page) :] == [f"×{copies[card]}" for card in page]
            for card in page:
                player.tap(f"read-{card}")
                assert player.reads(words.rule(CARDS, card, 3))
            read += page
            if "next-page" not in player.offered:
                break
            player.tap("next-page")
    assert sorted(read) == sorted([*EVERY_CARD, *ids.CHEFS])


def test_the_results_lead_to_the_chart(player):
    mine = seat("wayle_milk curds", cheeses="moon swamp")
    sit_at(player, Table(mine, seat(), starter=1, number=2), computers=[1])
    do(player, act.Craft("cottage", ("curds", "wayle_milk")))
    do(player, act.EndTurn())
    player.tap("race")
    player.wait(3)
    assert player.reads("Fox reaches 20 with Cottage Cheese")
