"""Each pad can belong to a player, who then alone decides on their turn."""

from random import Random

import pygame
import pytest

from game.boxes.catalogue import CATALOGUE
from game.stage.input.focus import ASIDE
from tests.screens.test_double_clicks import lay, questions
from tests.virtual_pads import VirtualPad

ALL_BUTTONS = ("A", "DPAD_RIGHT", "A", "RIGHTSHOULDER", "A", "B", "X", "Y")


def give(player, pads, columns):
    """By the pads themselves, from the screen that offers it."""
    pads[0].choose("pads")
    for pad, column in zip(pads, columns, strict=True):
        for _ in range(column):
            pad.push(0, 1)
    pads[0].choose("done")


def works(player, pad):
    """Whether it moves the ring."""
    before = player.stage.focused
    pad.press("RIGHTSHOULDER")
    return player.stage.focused != before


def seated(player, game_id, columns):
    """Three people, one of whom is being asked; pads for the seats that many after theirs."""
    lay(player, next(m for m in reversed(questions(game_id)) if isinstance(m().decider, int)))
    pads, decider = [VirtualPad(player) for _ in columns], player.match.decider
    player.tap("pause")
    give(player, pads, [0 if after is None else 1 + (decider + after) % 3 for after in columns])
    pads[0].choose("resume"), player.wait(1)
    return pads


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_only_the_deciders_pad_does_anything_to_the_game(player, game_id):
    theirs, waiting, shared = seated(player, game_id, (0, 1, None))
    before = player.match.snapshot, player.stage.focused, player.offered
    for pad in (waiting, shared):
        for button in ALL_BUTTONS:
            pad.press(button)
        pad.push(0, 1), pad.push(1, -1)
    assert (player.match.snapshot, player.stage.focused, player.offered) == before
    assert works(player, theirs)


def test_a_shared_pad_plays_for_those_who_have_none(player):
    waiting, shared = seated(player, "mummy", (1, None))
    assert works(player, shared) and not works(player, waiting)


def test_when_the_deciders_pad_is_pulled_a_new_one_takes_over(player):
    theirs, waiting = seated(player, "mummy", (0, 1))
    theirs.pull()
    assert not works(player, waiting) and works(player, VirtualPad(player))


def test_a_waiting_pad_can_pause(player):
    _theirs, waiting = seated(player, "mummy", (0, 1))
    waiting.press("START"), waiting.choose("resume")
    assert "pause" in player.offered


def test_a_waiting_pad_cheers_and_pokes_while_a_finger_is_down(player, monkeypatch):
    _theirs, waiting = seated(player, "mummy", (0, 1))
    heard, before = [], player.match.snapshot
    monkeypatch.setattr(player.stage.sound, "play", lambda name, *_: heard.append(name))
    player.finger(pygame.FINGERDOWN, at := player.place_of("hint"))
    for act in (lambda: waiting.press("A"), lambda: waiting.push(1, -1)):
        heard.clear(), act()
        assert heard
    player.finger(pygame.FINGERUP, at), player.wait()
    assert "common/hint" in heard and player.match.snapshot == before


def test_two_children_pick_their_pads_at_seating_and_take_turns(player, monkeypatch):
    monkeypatch.setattr("game.screens.app.fresh_seed", lambda: 2)
    pads = VirtualPad(player), VirtualPad(player)
    pads[1].choose("box-mummy"), player.place_of("start")
    give(player, pads, (1, 2))
    for widget in ("seat-0-help", "animal-owl", "done", "start"):
        pads[0].choose(widget)
    player.stage.speed, deciders, rng = 10, [], Random(1)
    for _ in range(60):
        player.wait_until(lambda: player.scene.asking)
        seat = player.match.decider
        if isinstance(seat, int) and deciders[-1:] != [seat]:
            deciders.append(seat)
            assert not works(player, pads[1 - seat])
        if len(deciders) == 3:
            break
        wanted = rng.choice([id for id in player.offered if id not in ASIDE])
        pads[seat if isinstance(seat, int) else 0].choose(wanted)
    assert deciders in ([0, 1, 0], [1, 0, 1])
