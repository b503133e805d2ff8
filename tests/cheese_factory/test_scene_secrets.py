"""The shared screen gives no hand away."""

import zlib
from random import Random

import pygame
import pytest

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import ids, words
from game.boxes.cheese_factory.scene import secrecy
from game.boxes.cheese_factory.state import Row
from game.pieces.effects import cosmetic
from tests.cheese_factory.contract import with_other_secrets
from tests.cheese_factory.screen import (
    CARDS,
    do,
    look,
    match_at,
    point_at,
    sit_at,
    until_asked,
)
from tests.cheese_factory.table import Table
from tests.cheese_factory.table import player as seat

PUBLIC_TURN = """
    hint market-cottage held deck market-bluff back back+2 held secret-0 held market-moon held
    machine-1-solidification_chamber-0 chef seat-1 pick-curds held pause resume back held
    market-curds to-hand undo log close machine-0-firestarter cheese-1-moon hint let-burn
    end-turn end-turn hint market-cottage
"""


def three_people():
    return Table(
        seat(
            "wayle_milk curds cheese_fire goat_milk", "firestarter", secrets="sock", chef="le_yoink"
        ),
        seat("non_flammable orb", "greasinator", "moon", secrets="blue"),
        seat("stink"),
    ).lay(Row.CRAFT, market="curds*2 snek_milk moon_rock goat_milk")


def recording(player, monkeypatch, table):
    """Every frame's pixels, words and widgets, and every sound."""
    stage, record = player.stage, []
    player.app.keep(match_at(table))
    player.restart()
    player.tap("box-cheese-factory")
    player.tap("continue")
    # That button moves once a second game waits, and would leave the pointer on another card.
    player.mouse(pygame.MOUSEMOTION, (100, 1020))
    player.wait(0.3)
    frame = stage.frame

    def recorded(seconds):
        frame(seconds)
        widgets = [(w.id, w.label, w.area) for w in stage.canvas.widgets]
        record.append(
            (zlib.crc32(stage.photograph().get_buffer().raw), widgets, stage.canvas.narration)
        )

    with monkeypatch.context() as patch:
        patch.setattr(stage, "frame", recorded)
        patch.setattr(stage.sound, "play", lambda *sound: record.append(sound))
        cosmetic.seed(0)
        for widget in PUBLIC_TURN.split():
            until_asked(player, or_offered={"resume", "close"})
            player.tap(widget)
    return record


def test_nothing_seen_or_heard_changes_when_the_secrets_are_dealt_again(player, monkeypatch):
    table, other = three_people(), three_people()
    other.state = with_other_secrets(other.rules, other.state, None, Random(5))
    assert all(table.hand(n) != other.hand(n) for n in range(3))
    assert table.secrets() != other.secrets()
    assert recording(player, monkeypatch, table) == recording(player, monkeypatch, other)


def shows_hand(player):
    return "hand-wayle_milk" in player.offered


def test_a_look_is_announced_before_the_cards_turn_and_after(player):
    sit_at(player, three_people())
    player.tap("hand-over")
    assert player.reads("Eyes shut!") and not shows_hand(player)
    assert player.stage.canvas.narration == "Eyes shut, everyone! Only Fox looks"
    player.wait(secrecy.WARNING + 0.4)
    assert shows_hand(player)
    player.tap("cover-0")
    assert player.reads("Eyes open!") and not shows_hand(player)
    assert player.stage.canvas.narration == "Eyes open!"


def test_an_idle_hand_covers_itself(player):
    sit_at(player, three_people())
    look(player)
    player.wait(secrecy.IDLE - 1)
    assert shows_hand(player)
    player.wait(1)
    assert not shows_hand(player)


def test_a_look_lasts_through_a_draw_but_ends_before_anything_loud(player):
    sit_at(player, three_people())
    look(player)
    do(player, act.Draw())
    assert shows_hand(player)
    player.tap("market-greasinator")
    player.tap("seat-0")
    assert not shows_hand(player)
    assert "market-greasinator" in player.offered


@pytest.mark.parametrize("away", ["pause", "log", "almanac", "open-hands"])
def test_leaving_the_table_covers_the_hand_and_drops_the_hint(player, away):
    sit_at(player, three_people())
    look(player)
    player.tap("hint")
    advice = next(text for text in player.stage.canvas.texts if ": " in text)
    player.tap(away)
    assert player.stage.scenes[-2].tableau.covered
    player.key(pygame.K_ESCAPE)
    assert not shows_hand(player)
    assert not player.reads(advice)


@pytest.mark.parametrize(("widget", "card"), [("hand-cheese_fire", ids.FIRE), ("secret-0", "sock")])
def test_covering_closes_an_enlarged_secret(player, widget, card):
    sit_at(player, three_people())
    look(player)
    point_at(player, widget)
    assert player.reads(words.rule(CARDS, card, 3))
    player.wait(secrecy.IDLE)
    assert not player.reads(words.rule(CARDS, card, 3))


def test_nothing_secret_is_read_out_during_a_look(player):
    sit_at(player, three_people())
    look(player)
    for widget in ("hint", "hand-cheese_fire", "secret-0"):
        player.tap(widget)
        assert player.stage.canvas.narration.startswith("Eyes shut")


@pytest.mark.parametrize(
    ("taps", "action"),
    [
        ("market-cottage vat", act.Craft("cottage", ("curds", "wayle_milk"))),
        ("deck back machine-1-greasinator", act.PlayFire(1, "greasinator")),
    ],
)
def test_cards_are_played_with_the_hand_covered(player, taps, action):
    table = three_people()
    sit_at(player, table)
    for widget in taps.split():
        until_asked(player)
        player.tap(widget)
        assert player.scene.tableau.covered
    drawn = [act.Draw()] * ("deck" in taps)
    assert player.match.state == table.do(*drawn, action).state


def places_seen_in_a_look(player):
    look(player)
    hand = [id.removeprefix("hand-") for id in player.offered if id.startswith("hand-")]
    player.tap("cover-0")
    return {card: f"back+{n}" if n else "back" for n, card in enumerate(hand)}


def test_a_bluff_is_laid_from_the_places_where_the_cards_were_seen(player):
    sit_at(player, three_people())
    places, laid = places_seen_in_a_look(player), ("cheese_fire", "curds", "goat_milk")
    for widget in ("market-bluff", *map(places.get, laid), "vat"):
        player.tap(widget)
    assert player.match.state.laid == laid


def test_a_covered_card_is_discarded_by_its_place_or_left_to_the_crate(player):
    sit_at(player, Table(seat("orb curds stink grease goat_milk moon_rock paperwork"), seat("orb")))
    places = places_seen_in_a_look(player)
    do(player, act.EndTurn())
    player.tap(places["goat_milk"])
    until_asked(player)
    player.tap("crate-craft")
    hand = player.match.state.players[0].hand
    assert len(hand) == 5 and "goat_milk" not in hand and ids.ORB in hand


def test_one_tap_ends_a_spent_turn_and_gives_the_next_player_a_look(player):
    sit_at(player, Table(seat("curds"), seat("stink"), actions=0))
    player.tap("look-1")
    player.wait_until(lambda: "hand-stink" in player.offered, 6)
    assert player.match.decider == 1
    assert "market-cottage" in player.offered


def test_one_person_meets_no_hand_over_and_no_eye(player):
    sit_at(player, three_people(), computers=[1, 2])
    assert shows_hand(player)
    assert not {"hand-over", "look-0", "open-hands"} & {*player.offered}


def test_the_table_opens_its_hands_in_mid_game_for_good(player):
    sit_at(player, three_people())
    for widget in ("open-hands", "show-hands"):
        player.tap(widget)
    player.wait(0.5)
    player.resume(player.match)
    until_asked(player)
    assert shows_hand(player)
    assert player.scene.tableau.hand(1) == (ids.TOKEN, ids.ORB)
    assert "open-hands" not in player.offered


def test_hands_that_were_opened_in_mid_game_are_secret_again_in_the_next(player):
    sit_at(player, three_people())
    player.tap("open-hands"), player.tap("show-hands"), player.wait(0.5)
    assert player.match.setup.house_rules == ("open-hands",)
    player.app.play_again()
    assert player.match.setup.house_rules == ()


def test_hands_cannot_be_opened_while_a_question_hangs_on_them(player):
    sit_at(player, three_people())
    do(player, act.PlayFire(1, "greasinator"))
    assert "open-hands" not in player.offered
