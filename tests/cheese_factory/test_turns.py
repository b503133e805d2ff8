from random import Random

import pytest

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.ids import CHAMBER, CHEFS
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.state import Acting, Row
from game.table.rules import Mover
from tests.cheese_factory.contract import pieces
from tests.cheese_factory.table import Table, player, random_game, rules_for


def dealt(seats, seed, *house_rules):
    rules = rules_for(seats, *house_rules)
    return rules, next(random_game(rules, seed))[3]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_f1_setup_fills_the_market_and_deals_a_chef_three_cards_and_a_machine(seats):
    for seed in range(20):
        _, state = dealt(seats, seed)
        assert [len({stack.card for stack in row.places}) for row in state.rows] == [4, 4, 4]
        assert len({each.chef for each in state.players} & set(CHEFS)) == seats
        assert {(len(each.hand), len(each.machines)) for each in state.players} == {(3, 1)}


def test_f1_a_starting_chamber_has_its_recipe_at_once():
    players = [each for seed in range(40) for each in dealt(4, seed)[1].players]
    secrets = [each.secrets for each in players if each.machines == (CHAMBER,)]
    assert secrets
    assert all(secret.recipe for (secret,) in secrets)


def test_whoever_ate_cheese_last_starts_and_play_goes_clockwise():
    table = Table(player(), player(), player())
    table.state = dealt(3, 1)[1]
    assert table.decider is Mover.TABLE
    assert table.refusal(act.Draw()) is Refusal.CHOOSE_STARTER_FIRST
    assert table.refusal(act.AteCheeseLast(3)) is Refusal.NO_SUCH_PLAYER
    table.do(act.AteCheeseLast(2), *[act.EndTurn()] * 3)
    assert [(t.seat, t.round) for t in table.told(ev.TurnStarted)] == [
        (2, 1),
        (0, 1),
        (1, 1),
        (2, 2),
    ]


def test_chance_may_pick_any_starter_when_nobody_answers():
    rules, state = dealt(4, 1)
    assert {rules.chance(state, Random(n)).seat for n in range(40)} == {0, 1, 2, 3}


def test_nobody_can_choose_what_chance_decides():
    assert Table().refusal(act.Reshuffle(Row.CRAFT, ("orb",))) is Refusal.NOT_NOW


def test_one_player_and_unknown_house_rules_are_refused():
    with pytest.raises(ValueError, match="at least 2"):
        rules_for(1)
    with pytest.raises(ValueError, match="no house rule no-cheese"):
        rules_for(2, "no-cheese")


def test_f3_a_cost_is_paid_in_full_and_actions_are_never_saved():
    table = Table().do(act.Draw(), act.Draw())
    assert table.refusal(act.Take("curds")) is Refusal.TOO_FEW_ACTIONS
    assert table.end_turns(2).actions == 3


def test_f3_free_effects_work_after_the_third_action():
    table = Table(player("curd_foam", "conveyor_belt", chef="free_market"), actions=0)
    assert table.refusal(act.Draw()) is Refusal.NO_ACTIONS_LEFT
    table.do(act.FreeMarket("curds"), act.RunConveyor(), act.PlayFoam(Row.RECIPE))
    assert table.legal == [act.EndTurn()]


def test_f4_a_hand_is_cut_to_five_at_the_end_of_its_own_turn_and_no_further():
    six = "curds curds orb orb cheese_fire curd_foam"
    table = Table(player(six), player(six))
    assert table.refusal(act.Discard("orb")) is Refusal.NO_NEED_TO_DISCARD
    table.do(act.Draw(), act.EndTurn())
    assert table.told(ev.MustDiscard) == [ev.MustDiscard(0, 2)]
    assert table.refusal(act.PlayFoam(Row.CRAFT)) is Refusal.DISCARD_FIRST
    assert table.refusal(act.Discard("grease")) is Refusal.NOT_IN_HAND
    table.do(act.Discard("curds"), act.Discard("cheese_fire"))
    assert table.hand(0) == "curd_foam curds orb orb stink"
    assert (table.decider, len(table.view(1).hand)) == (1, 6)


def nearly_there(*rivals, **turn):
    return Table(player("wayle_milk curds", cheeses="moon swamp"), *rivals, **turn)


COTTAGE = act.Craft("cottage", ("curds", "wayle_milk"))


def test_f36_twenty_points_make_this_round_the_last():
    table = nearly_there(player(), player(), starter=2, number=2).do(COTTAGE)
    assert table.told(ev.LastRound) == [ev.LastRound(0)]
    assert table.end_turns(1).decider == 1
    assert table.end_turns(1).decider is None
    assert table.refusal(act.Draw()) is Refusal.GAME_OVER
    assert table.result == {
        "turns": 3,
        "rounds": 1,
        "ending": "points",
        "scores": [20, 0, 0],
        "chefs": ["safety_first"] * 3,
        "starter": 2,
        "winners": [0],
    }


def test_f36_nobody_gets_another_turn_if_the_last_player_reaches_twenty():
    assert nearly_there(starter=1).do(COTTAGE, act.EndTurn()).decider is None


def test_the_game_goes_on_below_twenty():
    assert Table(player(cheeses="forbidden royal")).end_turns(4).decider == 0


def test_f37_the_end_stands_when_the_leader_drops_below_twenty():
    table = nearly_there(player(machines="firestarter", cheeses="forbidden"))
    table.do(COTTAGE, act.EndTurn(), act.UseFirestarter(0, "moon"), act.EndTurn())
    assert (table.result["scores"], table.result["winners"]) == ([9, 10], [1])


def test_f38_a_tie_for_first_is_played_out_in_whole_rounds_and_anyone_may_win():
    level = player(cheeses="moon royal")
    outsider = player("moon_rock moon_rock goat_milk goat_milk", cheeses="forbidden")
    table = Table(level, outsider, level, last_round=True).end_turns(6)
    assert table.told(ev.Tied) == [ev.Tied((0, 2))] * 2
    table.do(act.EndTurn(), act.Craft("moon", outsider.hand), act.EndTurn())
    assert table.decider == 2
    table.end_turns(1)
    assert (table.result["ending"], table.result["winners"]) == ("tie-break", [1])


def test_f38_a_tie_for_second_does_not_matter():
    table = nearly_there(player(), player()).do(COTTAGE).end_turns(3)
    assert table.result["winners"] == [0]


def test_f39_no_turn_can_go_on_for_ever():
    rules = rules_for(3)
    for before, _, _, _ in random_game(rules, 5):
        if before.phase == Acting() and before.shuffling is None:
            assert act.EndTurn() in rules.legal_actions(before)
    table = Table(player("curd_foam", "conveyor_belt conveyor_belt", chef="free_market"))
    taken = 0
    while table.legal != [act.EndTurn()] and taken < 20:
        table.do(table.legal[-2])
        taken += 1
    assert table.legal == [act.EndTurn()]


def test_f40_a_round_that_leaves_no_recipe_ends_the_game_and_ties_are_shared():
    table = Table(player("wayle_milk curds"), player(cheeses="sock"))
    table.lay(Row.RECIPE, market="cottage - - -", deck="").do(COTTAGE, act.EndTurn())
    assert table.decider == 1
    table.end_turns(1)
    assert (table.result["ending"], table.result["winners"]) == ("stalemate", [0, 1])


def test_f40_a_secret_recipe_keeps_the_game_going():
    table = Table(player(secrets="sock")).lay(Row.RECIPE, market="- - - -", deck="")
    assert table.end_turns(2).decider == 0


def test_f41_no_fires_takes_out_fires_tokens_and_the_firestarter():
    whole, tame = pieces(*dealt(2, 0)), pieces(*dealt(2, 0, "no-fires"))
    assert set(whole - tame) == {"cheese_fire", "non_flammable", "firestarter"}
    assert not set(whole - tame) & set(tame)


def test_f42_open_hands_takes_out_the_bluff_and_shows_hands_and_secret_recipes():
    assert "bluff" not in pieces(*dealt(2, 0, "open-hands"))
    owner = player("wayle_milk stink", secrets="sock")
    table = Table(player("wayle_milk stink"), owner, house_rules=["open-hands"])
    shown = table.view(None).players[1]
    assert (shown.hand, shown.secrets[0].recipe) == (owner.hand, "sock")
    assert table.refusal(act.Craft("sock", owner.hand, chamber=0)) is Refusal.NOT_YOUR_SECRET
    assert table.do(act.Draw()).told(ev.Moved) == [
        ev.Moved("stink", ev.Deck(Row.CRAFT), ev.Hand(0))
    ]


def test_f43_the_short_game_ends_at_twelve():
    table = Table(player("wayle_milk curds", cheeses="forbidden"), house_rules=["short-game"])
    assert table.do(COTTAGE).end_turns(2).result["winners"] == [0]
