from collections import Counter
from itertools import combinations_with_replacement

import pytest

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import payment
from game.boxes.cheese_factory.ids import CHAMBER
from game.boxes.cheese_factory.payment import Part, Source
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.state import Row
from tests.cheese_factory.table import BOX, Table, player


def offered(table, recipe):
    return [" ".join(way.cards) for way in payment.payments(table.cards, table.view(0), recipe)]


def with_recipe(recipe, *args, **kwargs):
    return Table(player(*args, **kwargs)).lay(Row.RECIPE, market=f"{recipe} - - -")


@pytest.mark.parametrize("recipe", BOX.recipe, ids=lambda recipe: recipe.id)
def test_each_recipe_takes_its_ingredients_and_one_action_and_scores_its_points(recipe):
    needs = sorted(Counter(recipe.needs).elements())
    table = with_recipe(recipe.id, " ".join(needs))
    assert table.refusal(act.Craft(recipe.id, needs[1:])) is Refusal.MISSING_INGREDIENTS
    table.do(act.Craft(recipe.id, needs))
    assert (table.scores[0], table.actions, table.hand()) == (recipe.points, 2, "")
    assert table.discards(Row.CRAFT).split() == needs
    assert table.market(Row.RECIPE) == "sock office pebble moos"


def test_moon_cheese_is_as_the_rulebook_shows_it():
    hand = "goat_milk goat_milk moon_rock moon_rock"
    assert Table(player(hand)).do(act.Craft("moon", hand.split())).scores == [11, 0]


def test_a_recipe_must_be_in_the_market_and_its_cards_in_the_hand():
    table = Table(player("wayle_milk stink"))
    assert table.refusal(act.Craft("sock", ("stink", "wayle_milk"))) is Refusal.NOT_IN_MARKET
    assert table.refusal(act.Craft("cottage", ("curds", "wayle_milk"))) is Refusal.NOT_IN_HAND


@pytest.mark.parametrize(
    ("machine", "recipe", "card", "given"),
    [
        ("vat_o_milk", "office", "paperwork", "moos_milk"),
        ("ingredient_plucker", "pebble", "moon_rock", "marbo_chonk"),
        ("curd_dispenser", "cottage", "wayle_milk", "curds"),
        ("stink_a_tron", "sock", "wayle_milk", "stink"),
        ("greasinator", "squeaky", "snek_milk", "grease"),
        ("coloration_station", "string", "snek_milk", "colouring"),
        ("paperwork_cube", "office", "moos_milk", "paperwork"),
    ],
)
def test_f12_each_machine_gives_its_ingredient_and_stays(machine, recipe, card, given):
    table = with_recipe(recipe, card, machine).do(act.Craft(recipe, (card,)))
    assert table.told(ev.Crafted)[0].supplied == ((machine, given),)
    assert table.machines() == machine


def test_f12_each_copy_gives_one():
    assert offered(with_recipe("blue", "moos_milk", "stink_a_tron"), "blue") == []
    assert offered(with_recipe("blue", "moos_milk", "stink_a_tron " * 2), "blue") == ["moos_milk"]


def test_f12_machines_work_when_just_bought_and_may_pay_for_whole_recipes_again_and_again():
    table = with_recipe("office*3", "", "paperwork_cube").do(act.Buy("vat_o_milk"))
    table.do(act.Craft("office")).end_turns(2).do(act.Craft("office"), act.Craft("office"))
    assert table.scores[0] == 3 * table.cards.points["office"]


def test_f13_a_vat_gives_one_milk_or_the_other_whichever_the_hand_lacks():
    for held, given in [("goat_milk", "moos_milk"), ("moos_milk", "goat_milk")]:
        table = with_recipe("four_milk", f"{held} snek_milk wayle_milk", "vat_o_milk")
        parts = payment.checklist(table.cards, table.view(0), "four_milk")
        assert [part for part in parts if part.source is not Source.HAND] == [
            Part(given, Source.MACHINE, "vat_o_milk")
        ]
    assert not offered(with_recipe("four_milk", "snek_milk wayle_milk", "vat_o_milk"), "four_milk")


def test_f14_machines_come_first_then_cards_then_orbs_and_the_player_may_choose_otherwise():
    table = Table(player("curds wayle_milk orb", "curd_dispenser"))
    ways = offered(table, "cottage")
    assert ways == ["wayle_milk", "curds wayle_milk", "orb", "curds orb", "orb wayle_milk"]
    assert payment.cheapest(table.cards, table.view(0), "cottage").cards == ("wayle_milk",)
    assert payment.cheapest(table.cards, table.view(0), "moon") is None
    chosen = act.Craft("cottage", ("wayle_milk", "orb"))
    assert payment.checklist_of(table.cards, table.view(0), chosen) == [
        Part("wayle_milk", Source.HAND),
        Part("curds", Source.ORB),
    ]
    assert table.do(chosen).hand() == "curds"


@pytest.mark.parametrize("extra", ["orb", "curds", "stink"])
def test_f14_nobody_may_overpay(extra):
    hand = f"curds wayle_milk {extra}"
    assert Table(player(hand)).refusal(act.Craft("cottage", hand.split())) is Refusal.OVERPAID


def test_the_checklist_tells_machine_hand_orb_and_missing_apart_but_not_to_the_table():
    table = Table(player("moon_rock orb", "vat_o_milk"))

    def sources(seat):
        parts = payment.checklist(table.cards, table.view(seat), "moon")
        return [part.source.name for part in parts]

    assert sources(0) == ["HAND", "ORB", "MACHINE", "MISSING"]
    assert sources(None) == ["MISSING", "MISSING", "MACHINE", "MISSING"]


def test_a_checklist_with_nothing_missing_is_the_cheapest_payment():
    cards = ["goat_milk", "moos_milk", "snek_milk", "wayle_milk", "orb"]
    for vats in range(3):
        for hand in combinations_with_replacement(cards, 3):
            table = with_recipe("four_milk", " ".join(hand), "vat_o_milk " * vats)
            parts = payment.checklist(table.cards, table.view(0), "four_milk")
            paid = [part.ingredient for part in parts if part.source is Source.HAND]
            paid += ["orb" for part in parts if part.source is Source.ORB]
            ready = all(part.source is not Source.MISSING for part in parts)
            assert offered(table, "four_milk")[:1] == [" ".join(sorted(paid))] * ready


def test_f15_several_orbs_may_go_into_one_recipe_but_are_nothing_else():
    table = Table(player("orb orb orb moon_rock"), player(machines="greasinator"))
    assert table.refusal(act.PlayFire(1, "greasinator")) is Refusal.NO_FIRE_CARD
    assert table.refusal(act.PlayFoam(Row.CRAFT)) is Refusal.NO_FOAM
    assert offered(table, "mucho") == []
    assert offered(table, "moon") == ["moon_rock orb orb orb"]


def test_f16_mucho_cheese_takes_any_four_machines_and_no_token_helps():
    table = Table(
        player("orb", "greasinator greasinator firestarter vat_o_milk"), player("non_flammable")
    )
    four = ("greasinator", "greasinator", "conveyor_belt", "firestarter")
    assert table.refusal(act.Craft("mucho", machines=four)) is Refusal.NOT_YOUR_MACHINE
    table.do(act.Buy("conveyor_belt"), act.RunConveyor())
    table.lay(Row.RECIPE, market="mucho - - -")
    assert table.refusal(act.Craft("mucho", machines=four[1:])) is Refusal.WRONG_NUMBER_OF_MACHINES
    assert table.refusal(act.Craft("mucho", ("orb",), machines=four)) is Refusal.OVERPAID
    table.do(act.Craft("mucho", machines=four))
    assert (table.machines(), table.decider, table.actions) == ("vat_o_milk", 0, 1)
    assert table.scores[0] == BOX.mucho.points


TRUTH = "goat_milk orb snek_milk"
LIE = "goat_milk snek_milk stink"


def bluffing(laid):
    table = Table(player(laid), player("curds"), player("grease non_flammable"))
    return table.do(act.Craft("bluff", laid.split()))


def test_f17_a_bluff_is_exactly_three_cards_and_machines_cannot_help():
    table = Table(player("goat_milk snek_milk", "vat_o_milk"))
    two = act.Craft("bluff", ("goat_milk", "snek_milk"))
    assert table.refusal(two) is Refusal.WRONG_NUMBER_OF_CARDS


def test_f17_the_honest_cards_are_offered_first():
    assert offered(Table(player(f"{TRUTH} curds")), "bluff")[0] == TRUTH


def test_f18_rivals_are_asked_clockwise_and_a_wrong_doubter_loses_their_hand():
    table = bluffing(TRUTH)
    assert (table.decider, table.refusal(act.Draw())) == (1, Refusal.ANSWER_BLUFF_FIRST)
    assert table.do(act.Believe()).decider == 2
    table.do(act.Doubt())
    assert (table.scores[0], table.hand(1), table.hand(2)) == (BOX.bluff.points, "curds", "")


def test_f18_a_lie_that_is_caught_scores_nothing_and_the_recipe_stays():
    table = bluffing(LIE).do(act.Doubt())
    assert (table.scores[0], table.hand(1), table.decider, table.actions) == (0, "curds", 0, 2)
    assert "bluff" in table.market(Row.RECIPE)
    assert table.discards(Row.CRAFT) == LIE


def test_f19_a_lie_that_nobody_doubts_scores_and_only_then_is_shown():
    table = bluffing(LIE).do(act.Believe())
    assert (table.view(2).laid, table.discards(Row.CRAFT)) == ((None,) * 3, "")
    table.do(act.Believe())
    assert (table.scores[0], table.discards(Row.CRAFT)) == (BOX.bluff.points, LIE)


def test_f20_each_chamber_draws_a_recipe_that_only_its_owner_sees():
    table = Table(player(secrets="blue")).do(act.Buy(CHAMBER))
    assert [secret.recipe for secret in table.view(0).me.secrets] == ["blue", "sock"]
    assert [secret.recipe for secret in table.view(1).players[0].secrets] == [None, None]
    assert table.view(0).me.hand_size == 0


def test_f21_a_secret_recipe_is_shown_when_made_and_another_is_drawn():
    table = Table(player("snek_milk grease", secrets="blue squeaky"))
    paid = ("snek_milk", "grease")
    assert table.refusal(act.Craft("squeaky", paid, chamber=0)) is Refusal.NOT_YOUR_SECRET
    table.do(act.Craft("squeaky", paid, chamber=1))
    assert table.view(1).players[0].cheeses[0].recipe == "squeaky"
    assert table.secrets() == ["blue", "sock"]


def test_f21_a_secret_mucho_cheese_may_spend_its_own_chamber():
    table = Table(player(machines="greasinator " * 3, secrets="blue mucho"))
    four = (CHAMBER, *["greasinator"] * 3)
    assert table.refusal(act.Craft("mucho", (), 1, four)) is Refusal.NO_SUCH_CHAMBER
    table.do(act.Craft("mucho", (), 1, four, spent_chambers=(1,)))
    assert (table.scores[0], table.secrets()) == (BOX.mucho.points, ["blue"])
    assert table.discards(Row.RECIPE) == ""


def test_f22_chambers_spent_on_mucho_cheese_lose_their_recipes():
    table = Table(player(machines="greasinator " * 2, secrets="blue cave"))
    table.do(payment.cheapest(table.cards, table.view(0), "mucho"))
    assert (table.secrets(), table.discards(Row.RECIPE)) == ([], "cave blue")


def test_f21_a_failed_secret_bluff_stays_and_is_known():
    table = Table(player(LIE, secrets="bluff"))
    table.do(act.Craft("bluff", LIE.split(), chamber=0), act.Doubt())
    assert table.view(None).players[0].secrets[0].recipe == "bluff"
