import pytest

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory.cards import HOUSE_RULES
from game.boxes.cheese_factory.hint import Hint, Reason, hint
from game.boxes.cheese_factory.state import Row
from game.table.rules import Mover
from tests.cheese_factory.table import Table, player, random_game, rules_for


def hint_at(table):
    return hint(table.cards, table.view(table.decider), table.legal)


def test_the_hint_is_to_make_a_cheese_that_is_ready():
    hand = "goat_milk goat_milk moon_rock moon_rock"
    moon = act.Craft("moon", hand.split())
    assert hint_at(Table(player(hand))) == Hint(moon, Reason.MAKE_CHEESE, "moon")
    assert hint_at(Table(player(hand, cheeses="royal"))).reason is Reason.REACH_TARGET


def test_the_hint_names_the_recipe_that_a_card_is_for():
    table = Table(player("goat_milk goat_milk moon_rock"))
    assert hint_at(table) == Hint(act.Take("moon_rock"), Reason.HELPS_RECIPE, "moon")


def test_the_hint_is_the_card_that_makes_a_cheese_in_this_turn():
    table = Table(player("curds")).lay(Row.CRAFT, "wayle_milk - - -")
    table.lay(Row.MACHINE, "conveyor_belt - - -")
    assert hint_at(table) == Hint(act.Take("wayle_milk"), Reason.HELPS_RECIPE, "cottage")


def test_the_hint_draws_no_card_that_could_never_be_used():
    def hinted(**turn):
        return hint_at(Table(player(), actions=1, **turn).lay(Row.MACHINE, "- - - -", "")).action

    assert isinstance(hinted(), act.Draw) and hinted(last_round=True) == act.EndTurn()


def test_the_hint_keeps_what_the_best_recipe_needs():
    table = Table(player("goat_milk goat_milk moon_rock moon_rock orb stink")).do(act.EndTurn())
    assert hint_at(table) == Hint(act.Discard("stink"), Reason.NEEDED_LEAST)


@pytest.mark.parametrize(
    ("hand", "target", "expected"),
    [
        ("non_flammable", 1, Hint(act.PutOut(), Reason.SAVE_YOUR_OWN)),
        ("non_flammable", 2, Hint(act.LetBurn(), Reason.KEEP_YOUR_TOKEN)),
        ("orb", 1, Hint(act.LetBurn(), Reason.NO_TOKEN)),
    ],
)
def test_the_hint_saves_ones_own_cheese_but_not_a_leaders(hand, target, expected):
    table = Table(
        player("", "firestarter"), player(hand, "", "royal"), player(cheeses="royal snek")
    )
    assert hint_at(table.do(act.UseFirestarter(target, "royal"))) == expected


def test_the_hint_saves_a_rival_from_an_attacker_who_is_far_ahead():
    table = Table(
        player("", "firestarter", "moon swamp"), player("non_flammable"), player("", "", "royal")
    )
    assert hint_at(table.do(act.UseFirestarter(2, "royal"))).reason is Reason.STOP_THE_LEADER


def test_the_hint_is_to_stop_when_nothing_is_left():
    assert hint_at(Table(actions=0)) == Hint(act.EndTurn(), Reason.NOTHING_LEFT_TO_DO)


@pytest.mark.parametrize("house_rules", [(), HOUSE_RULES])
def test_there_is_a_legal_hint_at_every_decision(house_rules):
    rules = rules_for(4, *house_rules)
    for state, *_ in random_game(rules, 4):
        if legal := rules.legal_actions(state):
            decider = rules.decider(state)
            view = rules.view(state, None if decider is Mover.TABLE else decider)
            assert hint(rules.cards, view, legal).action in legal
