"""The tree of choices holds every legal action once, under a label and a picture."""

import re
from collections import Counter
from importlib.resources import files
from itertools import islice, permutations

import pytest

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory.choices import choices, picking
from game.table.choices import actions_of
from game.table.seating import Seat
from tests.cheese_factory.table import Table, player, random_game, rules_for

PICTURES = {
    f"{folder}/{name}"
    for folder in ("cheese-factory", "common")
    for sheet in (files("assets") / "art" / folder).iterdir()
    for name in re.findall(r'<symbol id="([^"]+)"', sheet.read_text("utf-8"))
}


def check(tree):
    assert len({choice.id for choice in tree}) == len(tree)
    for choice in tree:
        assert choice.label and "{" not in choice.label
        assert choice.picture in PICTURES
        assert (choice.action is None) == bool(choice.further)
        check(choice.further)


@pytest.mark.parametrize(("seats", "house_rules"), [(2, ()), (4, ()), (3, ("open-hands",))])
def test_the_leaves_are_the_legal_actions(seats, house_rules):
    rules = rules_for(seats, *house_rules)
    for state, *_ in islice(random_game(rules, seats), 250):
        if legal := rules.legal_actions(state):
            decider = rules.decider(state)
            tree = choices(rules.view(state, decider if isinstance(decider, int) else None), legal)
            assert Counter(actions_of(tree)) == Counter(legal)
            check(tree)


def branch(table, *path, seats=()):
    tree = choices(table.view(0), table.legal, seats)
    for step in path:
        tree = next(choice.further for choice in tree if choice.id == step)
    return tree


def test_cards_may_be_named_in_any_order():
    guesses = branch(Table(player(chef="le_yoink"), player("curds")), "chef", "seat-1")
    for order in permutations(("pick-stink", "pick-orb", "pick-curds")):
        assert order[2] in picking(guesses, order[:2])
        assert order[0] not in picking(guesses, order[:2])
        assert picking(guesses, order) == act.LeYoink(1, ("curds", "orb", "stink"))


def test_the_first_payment_spares_orbs_and_cards():
    ways = branch(Table(player("wayle_milk curds orb", "curd_dispenser")), "market-cottage")
    assert ways[0].action == act.Craft("cottage", ("wayle_milk",))
    assert ways[0].label == "Pay with Wayle Milk"


def test_a_target_bears_the_name_of_its_owner():
    table = Table(player("cheese_fire"), player(machines="greasinator"))
    (target,) = branch(table, "hand-cheese_fire", seats=(Seat("fox"), Seat("owl", "Mum")))
    assert target.label == "Mum: Greasinator"
