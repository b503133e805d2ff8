"""A fire or a bluff asks the whole table once."""

import pytest

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import ids
from tests.cheese_factory.screen import (
    do,
    look,
    match_at,
    sit_at,
    until_asked,
)
from tests.cheese_factory.table import BOX, Table
from tests.cheese_factory.table import player as seat


@pytest.fixture(autouse=True)
def quick(player, monkeypatch):
    monkeypatch.setattr("game.screens.app.App.apply_settings", lambda app: None)
    player.stage.speed = 4


def fire_at_panda(player, panda, frog):
    sit_at(player, Table(seat("cheese_fire"), seat(panda, "greasinator"), seat(frog)))
    do(player, act.PlayFire(1, "greasinator"))


def settled(player):
    player.wait_until(lambda: player.match.decider == 0, 5)
    return player.match.state.players


def test_one_tap_lets_it_burn_for_everyone(player):
    fire_at_panda(player, "non_flammable", "non_flammable")
    assert player.reads("Who puts the fire out?")
    player.tap("let-burn")
    while player.match.decider != 0:
        assert "let-burn" not in player.offered
        assert not player.reads("thinking")
        player.wait()
    assert settled(player)[1].machines == ()


def test_anyone_may_put_out_a_fire_for_another(player):
    fire_at_panda(player, "curds", "non_flammable")
    player.tap("put-out-1")
    assert player.reads("You need a Non-Flammable Token")
    player.tap("put-out-2")
    _, panda, frog = settled(player)
    assert (panda.machines, frog.hand) == (("greasinator",), ())


def test_of_two_who_speak_up_the_earlier_in_the_rulings_order_pays(player):
    fire_at_panda(player, "non_flammable", "non_flammable")
    player.tap("put-out-2")
    player.tap("put-out-1")
    _, panda, frog = settled(player)
    assert (panda.hand, frog.hand) == ((), (ids.TOKEN,))


def test_whoever_is_asked_may_look_first(player):
    fire_at_panda(player, "curds", "non_flammable")
    look(player, 2)
    assert "cheese-factory/head-panda-hiding" in player.pictures()
    assert player.scene.tableau.hand(2) == (ids.TOKEN,)
    assert player.scene.tableau.hand(1) == ("?",)


def test_a_lone_person_with_no_token_is_not_asked_about_a_rivals_fire(player):
    table = Table(seat("cheese_fire"), seat("", "greasinator"), seat("curds"))
    player.resume(match_at(table.do(act.PlayFire(1, "greasinator")), computers=[0, 1]))
    player.wait_until(lambda: not player.match.state.players[1].machines, 5)


def test_a_fire_is_still_burning_after_a_restart(player):
    fire_at_panda(player, "curds", "stink")
    player.resume(player.match)
    until_asked(player)
    assert player.reads("Look out, Panda! Fox sets your Greasinator on fire!")
    player.tap("let-burn")
    assert settled(player)[1].machines == ()


@pytest.mark.parametrize(("third", "score"), [("orb", BOX.bluff.points), ("stink", 0)])
def test_a_bluff_shows_only_its_own_cards_and_outlasts_a_restart(player, third, score):
    laid = ("goat_milk", "snek_milk", third)
    sit_at(player, Table(seat(" ".join(laid) + " grease"), seat("curds"), seat("grease")))
    do(player, act.Craft(ids.BLUFF, laid))
    player.resume(player.match)
    until_asked(player)
    assert player.reads("Who doubts that it is all milk?")
    piles = 3 + 3  # of the deck, and one on each seat's board
    assert player.pictures().count("cheese-factory/back-craft") == piles + len(laid)
    player.tap("doubt-2")
    fox, panda, frog = settled(player)
    assert (fox.score, panda.hand, bool(frog.hand)) == (score, ("curds",), not score)
