"""Whose turn it is, who starts, and what the results say of everyone."""

import pytest

from game.boxes.catalogue import CATALOGUE
from game.pieces.deeds import Deed, share_out
from game.pieces.turns.animals import seat_colour
from game.table.rules import Mover
from game.table.seating import Seat, Setup
from tests.table.games import play

MIA, ROBOT, TOM = Seat("frog", "Mia"), Seat("lion", computer="easy"), Seat("owl", "Tom")
FAMILY = Setup((MIA, ROBOT, TOM))
every_game = pytest.mark.parametrize("game_id", CATALOGUE)


def frame_colour(player):
    picture = player.stage.photograph()
    return "#{:02x}{:02x}{:02x}".format(*picture.get_at((1, picture.height // 2))[:3])


@every_game
def test_the_starter_is_a_person_and_is_called_by_name_with_no_tap(player, game_id):
    player.sit_down(game_id, FAMILY)
    player.place_of("starter-0")
    assert [id for id in player.offered if id.startswith("starter")] == [
        "starter-0",
        "starter-2",
        "starter-any",
    ]
    player.tap("starter-2")
    player.wait_until(lambda: player.reads("Your turn, Tom!"), 30)
    assert player.stage.sound.voice.line == "Your turn, Tom!"
    assert player.scene.turn_token in player.pictures()
    player.wait(2)
    assert not player.reads("Your turn, Tom!") or game_id == "cheese-factory"  # its hand-over
    assert frame_colour(player) == seat_colour(TOM)


def test_the_frame_and_the_pads_follow_the_turn_and_those_who_wait_can_cheer(player):
    player.sit_down("mummy", Setup((MIA, TOM)))
    player.tap("starter-0"), player.place_of("hint"), player.wait(1)
    table = player.scene
    assert (frame_colour(player), table.turn.decider) == (seat_colour(MIA), "frog")
    before = player.match.snapshot
    table.turn.cheer("owl")
    assert "common/heart" in player.pictures() and player.match.snapshot == before
    while not player.reads("Your turn, Tom!"):
        if table.asking:
            table.choose(table.legal[-1])
        player.wait()
    player.place_of("hint"), player.wait(1)
    assert (frame_colour(player), table.turn.decider) == (seat_colour(TOM), "owl")


@every_game
def test_results_praise_everyone_and_play_again_passes_the_start_on(player, game_id):
    player.sit_down(game_id, FAMILY)
    player.tap("starter-0")
    player.app.sit_down(play(player.match))
    player.place_of("play-again"), player.wait(1)
    said = player.stage.sound.voice.line
    for name in ("Mia", "Lion", "Tom"):
        deed = said.split(f"{name}: ")[-1].split(".")[0]
        assert name in player.stage.canvas.texts and f"{name}: " in said and player.reads(deed)
    player.tap("play-again")
    player.wait_until(lambda: not isinstance(player.match.decider, Mover), 30)
    assert player.match.decider == 2


def test_players_are_praised_for_different_things_and_only_for_their_own():
    def deed(kind, amount):
        return Deed(kind, f"{kind} {amount}", "", amount=amount)

    deeds = [
        [deed("served", 1), deed("poured", 9)],
        [deed("served", 4), deed("poured", 2)],
        [deed("rolled", 1)],
    ]
    assert [d.text for d in share_out(deeds)] == ["poured 9", "served 4", "rolled 1"]
