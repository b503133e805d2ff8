"""The shared screen gives no hand away."""

import zlib
from random import Random

import pygame
import pytest

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory.state import Row
from game.pieces.effects import cosmetic
from tests.cheese_factory.contract import with_other_secrets
from tests.cheese_factory.screen import do, match_at, sit_at
from tests.cheese_factory.table import Table
from tests.cheese_factory.table import player as seat

PUBLIC_TURN = """
    curtain hint market-cottage close market-bluff close market-moon close rival-1 close
    chef close pause resume deck-craft market-curds do undo machine-firestarter do pick-1-moon
    hint let-burn let-burn end-turn end-turn curtain done market-cottage
"""


def three_people():
    return Table(
        seat("wayle_milk curds cheese_fire", "firestarter", secrets="sock", chef="le_yoink"),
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


def test_a_tap_on_the_eye_toggles_and_a_hold_lasts_until_let_go(player):
    sit_at(player, three_people())
    assert not shows_hand(player)
    player.tap("peek")
    assert shows_hand(player)
    player.tap("peek")
    assert not shows_hand(player)
    eye = player.place_of("peek")
    player.mouse(pygame.MOUSEBUTTONDOWN, eye)
    player.wait(1)
    assert shows_hand(player)
    player.mouse(pygame.MOUSEBUTTONUP, eye)
    player.wait()
    assert not shows_hand(player)


def test_pausing_covers_the_hand_and_drops_the_hint(player):
    sit_at(player, three_people())
    for widget in ("peek", "hint"):
        player.tap(widget)
    hint = next(text for text in player.stage.canvas.texts if ": " in text)
    for widget in ("pause", "resume"):
        player.tap(widget)
    assert not shows_hand(player)
    assert not player.reads(hint)


@pytest.mark.parametrize("card", ["hand-wayle_milk", "secret-0"])
def test_covering_closes_an_enlarged_secret(player, card):
    sit_at(player, three_people())
    for widget in ("peek", card):
        player.tap(widget)
    assert player.reads("Wayle Milk")
    player.tap("peek")
    assert not player.reads("Wayle Milk")


def test_nothing_is_read_out_during_a_peek(player):
    sit_at(player, three_people())
    assert player.stage.canvas.narration
    for widget in ("peek", "hint", "hand-cheese_fire"):
        player.tap(widget)
        assert not player.stage.canvas.narration


def test_the_hand_is_covered_before_a_question_to_the_table(player):
    sit_at(player, three_people())
    do(player, act.PlayFire(1, "greasinator"))
    assert player.scene.tableau.covered
    assert not player.scene.peek.open
    player.tap("peek")
    assert player.scene.tableau.covered


def test_one_person_meets_no_curtain_and_no_eye(player):
    player.resume(match_at(three_people(), computers=[1, 2]))
    player.wait_until(lambda: "hint" in player.offered)
    assert shows_hand(player)
    assert "peek" not in player.offered


def test_open_hands_pass_the_turn_without_a_curtain(player):
    sit_at(player, three_people(), house_rules=("open-hands",))
    player.tap("end-turn")
    player.tap("end-turn")
    player.wait_until(lambda: "hand-orb" in player.offered, 5)
    player.tap("rival-0")
    player.tap("look-hand-2")
    assert player.reads("Wayle Milk")
