import pytest

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.ids import CHAMBER
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.state import Row
from game.table.rules import Mover
from tests.cheese_factory.table import BOX, Table, player


def test_drawing_costs_one_action_and_taking_two():
    table = Table().do(act.Draw())
    assert (table.hand(), table.actions) == ("stink", 2)
    table.do(act.Take("curds"))
    assert (table.hand(), table.actions) == ("curds stink", 0)


def test_only_what_the_market_shows_can_be_had():
    table = Table()
    assert table.refusal(act.Take("orb")) is Refusal.NOT_IN_MARKET
    assert table.refusal(act.Take("cottage")) is Refusal.NOT_IN_MARKET
    assert table.refusal(act.Buy("firestarter")) is Refusal.NOT_IN_MARKET


def test_f5_a_duplicate_goes_on_its_twin_and_dealing_goes_on():
    table = Table().lay(Row.CRAFT, deck="curds curds goat_milk orb stink")
    assert table.do(act.Take("snek_milk")).market(Row.CRAFT) == "goat_milk*2 orb moon_rock curds*3"
    assert [move.to.place for move in table.told(ev.Moved)[1:]] == [3, 3, 0, 1]


def test_f6_only_the_top_card_of_a_stack_is_taken():
    table = Table().lay(Row.CRAFT, market="orb*2 stink grease curds").do(act.Take("orb"))
    assert (table.hand(), table.market(Row.CRAFT)) == ("orb", "orb stink grease curds")


def test_f6_gaps_are_filled_where_they_are_from_left_to_right():
    table = Table().lay(Row.CRAFT, market="orb - curds -").do(act.Take("orb"))
    assert table.market(Row.CRAFT) == "stink grease curds colouring"


def test_f7_an_empty_deck_is_shuffled_by_chance_when_a_card_is_needed():
    table = Table().lay(Row.CRAFT, deck="stink", discards="orb orb").do(act.Draw())
    assert table.discards(Row.CRAFT) == "orb orb"
    waiting, _ = table.rules.apply(table.state, act.Draw())
    assert table.rules.decider(waiting) is Mover.CHANCE
    assert table.rules.refusal(waiting, act.EndTurn()) is Refusal.NOT_NOW
    assert not table.rules.legal_actions(waiting)
    assert table.do(act.Draw()).told(ev.Reshuffled) == [ev.Reshuffled(Row.CRAFT, 2)]
    assert (table.hand(), table.discards(Row.CRAFT), table.actions) == ("orb stink", "", 1)


def test_f7_with_no_cards_left_nobody_draws_and_a_gap_waits_for_a_discard():
    table = Table(player("wayle_milk")).lay(Row.CRAFT, deck="")
    assert table.refusal(act.Draw()) is Refusal.DECK_EMPTY
    assert table.do(act.Take("curds")).market(Row.CRAFT) == "goat_milk snek_milk moon_rock -"
    table.do(act.Craft("cottage", ("curds", "wayle_milk")))
    assert "-" not in table.market(Row.CRAFT)


def test_f7_an_empty_chamber_is_filled_once_there_is_a_recipe():
    table = Table(player("curd_foam")).lay(Row.RECIPE, market="cottage moon sock blue*2", deck="")
    assert table.do(act.Buy(CHAMBER)).secrets() == [None]
    table.lay(Row.RECIPE, discards="snek").do(act.Draw())
    assert table.secrets() == ["snek"]


@pytest.mark.parametrize("card", ["orb", "cheese_fire", "non_flammable", "curd_foam"])
def test_f8_special_cards_are_taken_like_any_other(card):
    table = Table().lay(Row.CRAFT, market=f"{card} curds grease moon_rock").do(act.Take(card))
    assert (table.hand(), table.actions) == (card, 1)


@pytest.mark.parametrize("row", Row)
def test_f9_curd_foam_replaces_one_row_for_no_action_and_spares_secrets(row):
    table = Table(player("curd_foam", secrets="blue"), player("non_flammable"))
    before = [table.market(each) for each in Row]
    table.do(act.PlayFoam(row))
    assert [each for each in Row if table.market(each) != before[each]] == [row]
    assert table.discards(row).endswith(before[row])
    assert (table.hand(), table.actions, table.secrets(), table.decider) == ("", 3, ["blue"], 0)
    assert table.refusal(act.PlayFoam(row)) is Refusal.NO_FOAM


def test_f9_the_foam_and_whole_stacks_are_discarded_before_the_new_row_is_dealt():
    table = Table(player("curd_foam")).lay(Row.CRAFT, market="orb*2 stink curds -", deck="")
    table.do(act.PlayFoam(Row.CRAFT))
    assert table.told(ev.Reshuffled) == [ev.Reshuffled(Row.CRAFT, 5)]
    assert "curd_foam" in table.market(Row.CRAFT)


def test_f10_the_conveyor_drops_the_right_stacks_and_slides_the_rest_intact():
    table = Table(player(machines="conveyor_belt"))
    table.lay(Row.CRAFT, market="orb*2 stink moon_rock curds*2").do(act.RunConveyor())
    assert table.market(Row.CRAFT) == "grease orb*2 stink*2 moon_rock"
    assert table.market(Row.RECIPE) == "sock cottage moon bluff"
    assert table.market(Row.MACHINE) == "curd_dispenser vat_o_milk greasinator conveyor_belt"
    assert [table.discards(row) for row in Row] == ["curds curds", "mucho", CHAMBER]
    assert table.actions == 3


def test_f10_each_conveyor_runs_once_a_turn():
    assert Table().refusal(act.RunConveyor()) is Refusal.NOT_YOUR_MACHINE
    table = Table(player(machines="conveyor_belt")).do(act.RunConveyor())
    assert table.refusal(act.RunConveyor()) is Refusal.MACHINE_ALREADY_USED
    table.do(act.Buy("conveyor_belt"), act.RunConveyor())
    assert table.refusal(act.RunConveyor()) is Refusal.MACHINE_ALREADY_USED
    assert table.end_turns(2).refusal(act.RunConveyor()) is None


@pytest.mark.parametrize(("machine", "listed"), BOX.machines().items())
def test_f11_a_machine_costs_its_listed_actions_and_no_cards(machine, listed):
    table = Table(player("orb", "greasinator " * 12)).lay(Row.MACHINE, market=f"{machine} - - -")
    table.do(act.Buy(machine))
    assert (table.machines().split()[12:], table.hand()) == ([machine], "orb")
    assert table.actions == 3 - listed.cost


def test_f23_the_time_machine_fetches_one_discarded_ingredient_a_turn():
    table = Table(player(machines="time_machine")).lay(Row.CRAFT, discards="stink orb curds")
    assert table.refusal(act.Salvage("orb")) is Refusal.NOT_AN_INGREDIENT
    assert table.refusal(act.Salvage("grease")) is Refusal.NOT_IN_DISCARDS
    table.do(act.Salvage("stink"))
    assert (table.hand(), table.discards(Row.CRAFT), table.actions) == ("stink", "orb curds", 1)
    assert table.told(ev.Moved) == [ev.Moved("stink", ev.Discards(Row.CRAFT), ev.Hand(0))]
    assert table.refusal(act.Salvage("curds")) is Refusal.MACHINE_ALREADY_USED
