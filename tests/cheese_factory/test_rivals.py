from collections import Counter
from random import Random
from typing import get_args

import pytest

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.cards import HOUSE_RULES
from game.boxes.cheese_factory.game import GAME
from game.boxes.cheese_factory.rivals import Rival
from game.boxes.cheese_factory.rivals.memory import deal_again, remember, unseen
from game.boxes.cheese_factory.state import Acting, Row
from game.table.match import Match
from game.table.seating import Setup, seats_for
from game.table.simulation import drain, play_out, step
from tests.cheese_factory.contract import pieces
from tests.cheese_factory.table import BOX, Table, player, random_game, rules_for


def choice(table, level, memory=None, seed=0):
    rival = Rival(table.rules, level)
    view = table.view(table.decider)
    return drain(rival.decide(view, table.legal, memory or rival.blank_memory(), Random(seed)))


def new_match(seed, *levels, house_rules=()):
    return Match.new(GAME, BOX, Setup(seats_for(*levels), house_rules=house_rules), seed)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_rivals_use_every_kind_of_card_and_power(level):
    used, made = set(), set()
    for seed in range(16):
        match = new_match(seed, *[level] * 4)
        while match.decider is not None:
            if isinstance(match.decider, int):
                action = drain(match.think())
                used.add(type(action))
                if isinstance(action, act.Craft):
                    made |= {action.recipe, "market" if action.chamber is None else "secret"}
                    made |= set(action.cards)
                match.act(action)
            else:
                step(match)
    assert used == set(get_args(act.Action)) - {act.Deal, act.Reshuffle, act.AteCheeseLast}
    assert {"secret", "bluff", "mucho", "orb"} <= made


@pytest.mark.parametrize("house_rule", HOUSE_RULES)
def test_rivals_finish_a_game_under_each_house_rule(house_rule):
    setup = Setup(seats_for("easy", "normal", "normal"), house_rules=(house_rule,))
    assert play_out(GAME, BOX, setup, 1)["winners"]


def test_normal_beats_easy_in_most_games():
    setup = Setup(seats_for("easy", "normal"))
    assert sum(play_out(GAME, BOX, setup, seed)["winners"] == [1] for seed in range(30)) >= 20


def test_hard_searches_in_many_slices_and_a_seed_repeats():
    match = new_match(3, "hard", "hard")
    while not isinstance(match.decider, int):
        step(match)
    assert len(list(match.think())) > 50
    assert drain(match.think()) == drain(match.think())


def test_hard_finishes_a_game():
    setup = Setup(seats_for("hard", "easy"), house_rules=("short-game",))
    assert play_out(GAME, BOX, setup, 1)["winners"]


def test_memory_and_guessed_tables_agree_with_the_real_one():
    rules, rng = rules_for(3), Random(0)
    for seed in range(3):
        memory, remembered = ((),) * 3, 0
        for _, _, events, state in random_game(rules, seed):
            memory = remember(memory, [rules.seen(event, 0) for event in events])
            if state.phase == Acting() and rules.decider(state) == 0:
                for known, each in zip(memory, state.players, strict=True):
                    assert Counter(known) <= Counter(each.hand)
                    remembered += len(known)
                view = rules.view(state, 0)
                guess = deal_again(view, memory, unseen(rules.cards, view, memory), rng)
                assert (rules.view(guess, 0), pieces(rules, guess)) == (view, pieces(rules, state))
        assert remembered


def test_a_rival_yoinks_the_card_that_it_saw_taken():
    table = Table(player("moon_rock goat_milk goat_milk", chef="le_yoink"), player("moon_rock"))
    table.lay(Row.CRAFT, market="stink grease curds colouring")
    assert "moon_rock" in choice(table, "normal", ((), ("moon_rock",))).named


def test_a_rival_with_no_cards_to_lose_always_doubts():
    table = Table(player("curds orb stink")).do(act.Craft("bluff", ("curds", "orb", "stink")))
    assert {choice(table, "normal", seed=seed) for seed in range(10)} == {act.Doubt()}


def test_the_recap_holds_a_round_of_four_players():
    for seed in range(8):
        match, events = new_match(seed, *["normal"] * 4), []
        while match.decider is not None:
            events += step(match)
        starts = [n for n, event in enumerate(events) if isinstance(event, ev.TurnStarted)]
        assert max(b - a for a, b in zip(starts, starts[4:], strict=False)) < GAME.recap_length
