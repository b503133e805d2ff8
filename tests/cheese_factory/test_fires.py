from random import Random

import pytest

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.ids import CHAMBER
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.rivals import Rival
from game.boxes.cheese_factory.state import Fire, Row
from game.table.seating import LEVELS
from tests.cheese_factory.table import Table, player

ARSONIST = player("cheese_fire cheese_fire non_flammable", "firestarter", "moon")
FIRE = act.PlayFire(1, "greasinator")


def victim(hand=""):
    return player(hand, "greasinator greasinator", "royal snek")


def test_f24_a_cheese_fire_sends_one_machine_to_the_discards():
    table = Table(ARSONIST, victim()).do(FIRE)
    assert (table.machines(1), table.discards(Row.MACHINE)) == ("greasinator", "greasinator")
    assert (table.discards(Row.CRAFT), table.actions) == ("cheese_fire", 2)


@pytest.mark.parametrize(
    ("fire", "refusal"),
    [
        (act.PlayFire(0, "firestarter"), Refusal.NOT_YOURSELF),
        (act.PlayFire(-1, "greasinator"), Refusal.NO_SUCH_PLAYER),
        (act.PlayFire(1, "royal"), Refusal.RIVAL_LACKS_MACHINE),
        (act.PlayFire(1, "vat_o_milk"), Refusal.RIVAL_LACKS_MACHINE),
        (act.PlayFire(1, "greasinator", chamber=1), Refusal.NO_SUCH_CHAMBER),
        (act.UseFirestarter(0, "moon"), Refusal.NOT_YOURSELF),
        (act.UseFirestarter(1, "moon"), Refusal.NO_SUCH_CHEESE),
        (act.UseFirestarter(1, "snek"), Refusal.CHEESE_TOO_SMALL),
    ],
)
def test_f24_f25_a_fire_needs_a_proper_target(fire, refusal):
    assert Table(ARSONIST, victim()).refusal(fire) is refusal


def test_f22_a_burnt_chamber_shows_its_recipe_and_the_cheese_is_safe():
    table = Table(ARSONIST, player(cheeses="snek", secrets="blue cave"))
    table.do(act.PlayFire(1, CHAMBER, chamber=1))
    assert (table.secrets(1), table.discards(Row.RECIPE)) == (["blue"], "cave")
    assert table.scores[1] == table.cards.points["snek"]


def test_f25_the_firestarter_burns_a_big_cheese_with_no_card_on_the_turn_it_is_bought():
    table = Table(player(), victim()).lay(Row.MACHINE, market="firestarter - - -", deck="")
    assert table.refusal(act.UseFirestarter(1, "royal")) is Refusal.NOT_YOUR_MACHINE
    table.do(act.Buy("firestarter"), act.UseFirestarter(1, "royal"))
    assert (table.scores[1], table.actions) == (table.cards.points["snek"], 0)
    assert table.discards(Row.RECIPE) == "royal"


def test_f25_seven_points_is_big_enough_and_f26_the_firestarter_stays():
    table = Table(ARSONIST, player(cheeses="swamp moon"))
    assert table.cards.points["swamp"] == 7
    table.do(act.UseFirestarter(1, "swamp"), act.UseFirestarter(1, "moon"))
    assert (table.scores[1], table.machines(0)) == (0, "firestarter")


@pytest.mark.parametrize("answer", [act.PutOut(), act.LetBurn()])
def test_f26_a_one_shot_firestarter_is_spent_blocked_or_not(answer):
    table = Table(ARSONIST, victim("non_flammable"), house_rules=["one-shot-firestarter"])
    table.do(act.UseFirestarter(1, "royal"), answer)
    assert (table.machines(0), table.discards(Row.MACHINE)) == ("", "firestarter")


def asked(table):
    seats = []
    while table.decider != 0:
        seats.append(table.decider)
        table.do(act.LetBurn())
    return seats


def test_f27_the_target_is_asked_first_then_the_others_clockwise_but_never_the_attacker():
    table = Table(ARSONIST, victim("orb"), victim("orb"), victim("orb"))
    table.do(act.PlayFire(2, "greasinator"))
    assert table.refusal(act.EndTurn()) is Refusal.ANSWER_FIRE_FIRST
    assert (table.state.turn.seat, asked(table)) == (0, [2, 3, 1])


def test_f27_anyone_may_put_a_fire_out_and_only_the_first_token_is_spent():
    table = Table(ARSONIST, victim("orb"), player("non_flammable"), player("non_flammable"))
    table.do(FIRE)
    assert table.refusal(act.PutOut()) is Refusal.NO_TOKEN
    table.do(act.LetBurn(), act.PutOut())
    assert table.told(ev.FirePutOut) == [ev.FirePutOut(2, Fire(0, 1, "greasinator"))]
    assert (table.hand(2), table.hand(3), table.decider) == ("", "non_flammable", 0)
    assert table.machines(1) == "greasinator greasinator"


def test_f28_f29_every_seat_with_cards_is_asked_token_or_not():
    for card in ["orb", "non_flammable"]:
        assert asked(Table(ARSONIST, victim(card), player(), player(card)).do(FIRE)) == [1, 3]


def test_f28_with_open_hands_only_those_with_a_token_are_asked():
    table = Table(ARSONIST, victim("orb"), player("non_flammable"), house_rules=["open-hands"])
    assert asked(table.do(FIRE)) == [2]


@pytest.mark.parametrize("level", LEVELS)
def test_f28_a_rival_answers_in_one_slice_with_or_without_a_token(level):
    for card in ["orb", "non_flammable"]:
        table = Table(ARSONIST, victim(card)).do(FIRE)
        rival = Rival(table.rules, level)
        assert list(rival.decide(table.view(1), table.legal, rival.blank_memory(), Random(0))) == []


def test_f30_a_blocked_fire_is_paid_for_and_may_be_tried_again():
    table = Table(ARSONIST, victim("non_flammable")).do(FIRE, act.PutOut())
    assert (table.actions, table.discards(Row.CRAFT)) == (2, "cheese_fire non_flammable")
    assert table.do(FIRE).machines(1) == "greasinator"


def test_a_token_saves_a_cheese_from_the_firestarter():
    table = Table(ARSONIST, victim("non_flammable"))
    before = table.scores
    assert table.do(act.UseFirestarter(1, "royal"), act.PutOut()).scores == before
