import pytest
from msgspec.structs import replace

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.ids import CHAMBER, CHEFS
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.state import Cheese, Row
from tests.cheese_factory.table import BOX, Table, player

NAMED = ("orb", "curds", "stink", "grease")[: BOX.chef.le_yoink.guesses]
POWERS = {
    "safety_first": act.SafetyFirst("moon"),
    "free_market": act.FreeMarket("curds"),
    "lets_trade": act.LetsTrade("greasinator", 1, "vat_o_milk"),
    "le_yoink": act.LeYoink(1, NAMED),
}
BONUS = BOX.chef.safety_first.bonus_points


def kitchen(chef, rival_hand="non_flammable", **options):
    cook = player("cheese_fire " * 6, "greasinator", "moon", chef=chef)
    return Table(cook, player(rival_hand, "vat_o_milk greasinator"), **options)


@pytest.mark.parametrize("chef", CHEFS)
def test_f31_a_power_is_shouted_once_for_no_action_and_cannot_be_blocked(chef):
    table = kitchen(chef).do(POWERS[chef])
    assert (table.events[0], table.actions, table.decider) == (ev.Shouted(0, chef), 3, 0)
    assert table.refusal(POWERS[chef]) is Refusal.CHEF_ALREADY_USED


@pytest.mark.parametrize("chef", CHEFS)
def test_f31_a_power_is_its_own_chefs_and_only_between_actions(chef):
    other = CHEFS[CHEFS.index(chef) - 1]
    assert kitchen(other).refusal(POWERS[chef]) is Refusal.NOT_YOUR_CHEF
    assert kitchen(chef).do(act.EndTurn()).refusal(POWERS[chef]) is Refusal.DISCARD_FIRST
    burning = kitchen(chef).do(act.PlayFire(1, "vat_o_milk"))
    assert burning.refusal(POWERS[chef]) is Refusal.ANSWER_FIRE_FIRST


def test_f32_a_sealed_cheese_gains_its_bonus_and_cannot_burn_though_its_twin_can():
    table = Table(player(cheeses="swamp swamp", chef="safety_first"), player("", "firestarter"))
    assert table.refusal(act.SafetyFirst("moon")) is Refusal.NO_SUCH_CHEESE
    table.do(act.SafetyFirst("swamp"), act.EndTurn(), act.UseFirestarter(0, "swamp"))
    assert table.state.players[0].cheeses == (Cheese("swamp", 7 + BONUS, sealed=True),)
    assert table.refusal(act.UseFirestarter(0, "swamp")) is Refusal.CHEESE_SEALED


def test_f32_the_bonus_can_trigger_the_end():
    cook = replace(player(chef="safety_first"), cheeses=(Cheese("moon", 11), Cheese("fossil", 8)))
    assert Table(cook).do(act.SafetyFirst("moon")).told(ev.LastRound) == [ev.LastRound(0)]


def test_f33_free_market_takes_a_craft_card_or_a_machine_but_no_recipe():
    cook = player(chef="free_market")
    assert Table(cook).refusal(act.FreeMarket("moon")) is Refusal.RECIPES_ARE_NOT_FREE
    assert Table(cook).refusal(act.FreeMarket("orb")) is Refusal.NOT_IN_MARKET
    assert Table(cook).do(act.FreeMarket("curds")).hand() == "curds"
    table = Table(cook).do(act.FreeMarket(CHAMBER))
    assert (table.machines(), table.secrets(), table.actions) == (CHAMBER, ["sock"], 3)


@pytest.mark.parametrize(
    ("trade", "refusal"),
    [
        (act.LetsTrade("greasinator", 1, "greasinator"), Refusal.SAME_MACHINE),
        (act.LetsTrade("firestarter", 1, "vat_o_milk"), Refusal.NOT_YOUR_MACHINE),
        (act.LetsTrade("greasinator", 1, "firestarter"), Refusal.RIVAL_LACKS_MACHINE),
        (act.LetsTrade("greasinator", 0, "vat_o_milk"), Refusal.NOT_YOURSELF),
    ],
)
def test_f34_a_trade_is_of_two_different_machines(trade, refusal):
    assert kitchen("lets_trade").refusal(trade) is refusal


def test_f34_the_new_machine_works_at_once():
    table = Table(player("", "greasinator", chef="lets_trade"), player("", "conveyor_belt"))
    table.do(act.LetsTrade("greasinator", 1, "conveyor_belt"), act.RunConveyor())
    assert (table.machines(0), table.machines(1)) == ("conveyor_belt", "greasinator")


@pytest.mark.parametrize(("onlookers", "drawn"), [(0, ""), (1, "stink"), (2, "grease stink")])
def test_f34_the_trader_draws_a_card_for_each_player_who_only_looks_on(onlookers, drawn):
    cook = player("", "greasinator", chef="lets_trade")
    table = Table(cook, player("", "vat_o_milk"), *[player()] * onlookers)
    assert table.do(POWERS["lets_trade"]).hand() == drawn


def test_f34_those_cards_come_through_a_shuffle_and_are_forfeit_if_there_are_none():
    def trading(**piles):
        cook = player("curd_foam", "greasinator", chef="lets_trade")
        table = Table(cook, player("", "vat_o_milk"), player(), player())
        return table.lay(Row.CRAFT, **piles).do(POWERS["lets_trade"])

    assert trading(deck="orb", discards="stink").hand() == "curd_foam orb stink"
    assert trading(deck="orb").do(act.PlayFoam(Row.RECIPE)).hand() == "orb"


def test_f10_giving_away_the_conveyor_that_has_run_leaves_its_twin_ready():
    table = Table(player("", "conveyor_belt " * 2, chef="lets_trade"), player("", "greasinator"))
    table.do(act.RunConveyor(), act.LetsTrade("conveyor_belt", 1, "greasinator"), act.RunConveyor())
    assert table.refusal(act.RunConveyor()) is Refusal.MACHINE_ALREADY_USED


def test_f22_a_traded_chamber_takes_its_recipe_along_unseen_by_the_others():
    cook = player("", "greasinator", chef="lets_trade")
    table = Table(cook, player(secrets="blue cave"), player())
    table.do(act.LetsTrade("greasinator", 1, CHAMBER, chamber=1))
    assert (table.secrets(0), table.secrets(1)) == (["cave"], ["blue"])
    journey = table.told(ev.MovedFaceDown)[0]
    seen = [table.rules.seen(journey, seat).card for seat in (0, 1, 2, None)]
    assert seen == ["cave", "cave", None, None]


def test_f35_le_yoink_takes_one_of_each_named_card_that_the_rival_holds():
    table = Table(player(chef="le_yoink"), player("orb orb curds moon_rock"))
    table.do(POWERS["le_yoink"])
    assert (table.hand(0), table.hand(1)) == ("curds orb", "moon_rock orb")


def test_f35_the_power_is_spent_on_a_miss():
    table = kitchen("le_yoink").do(POWERS["le_yoink"])
    assert (table.told(ev.Yoinked)[0].taken, table.view(0).me.chef_used) == ((), True)


@pytest.mark.parametrize("named", [NAMED[1:], (*NAMED[1:], NAMED[1]), (*NAMED[1:], "moon")])
def test_f35_the_names_are_of_different_craft_cards(named):
    assert kitchen("le_yoink").refusal(act.LeYoink(1, named)) is Refusal.NAME_DIFFERENT_CARDS


def test_f35_the_rival_must_have_cards():
    assert kitchen("le_yoink", "").refusal(POWERS["le_yoink"]) is Refusal.RIVAL_HAS_NO_CARDS


def test_f41_without_fires_safety_first_has_its_larger_bonus():
    table = kitchen("safety_first", house_rules=["no-fires"]).do(POWERS["safety_first"])
    assert table.scores[0] == 11 + BOX.chef.safety_first.bonus_without_fires > 11 + BONUS


def test_f42_with_open_hands_le_yoink_takes_one_card():
    table = kitchen("le_yoink", "orb curds", house_rules=["open-hands"])
    assert table.refusal(POWERS["le_yoink"]) is Refusal.NAME_DIFFERENT_CARDS
    assert table.do(act.LeYoink(1, ("orb",))).hand(1) == "curds"
