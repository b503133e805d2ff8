"""The map, and the goals before, during and after play, by real input."""

import pytest

from game.boxes.catalogue import CATALOGUE
from game.boxes.mummy.events import TookShortCut
from game.screens.journey.map import ChallengeMap
from game.table.match import Match
from game.table.simulation import step
from tests.challenges.tables import OURS, new_match, shipped, write


def open_map(player, stars=(), own_folder=None):
    chosen = []
    box, stage = CATALOGUE["mummy"], player.stage
    stage.push(ChallengeMap(stage, box, dict(stars), None, chosen.append, own_folder))
    player.wait()
    return chosen


def pictured(player):
    return [
        id for id, file in shipped("mummy").items() if file.challenge.picture in player.pictures()
    ]


def test_the_map_opens_at_the_first_challenge_without_a_star_and_hides_the_far_ones(player):
    chosen = open_map(player, {"little-tomb": 3, "lantern": 1})
    assert player.offered[0] == "rulebook" and player.reads("4 / 24")
    assert pictured(player) == list(shipped("mummy"))[:5]
    assert player.stage.canvas.narration == shipped("mummy")["purple-night"].challenge.line
    player.tap("choose")
    assert chosen == [shipped("mummy")["purple-night"]] and "box-mummy" in player.offered


@pytest.mark.parametrize("id", ["midnight", None])
def test_nothing_on_the_map_is_locked(player, id):
    chosen = open_map(player)
    player.tap(f"stop-{id}" if id else "rulebook")
    player.wait(0.6)
    assert ("midnight" in pictured(player)) == bool(id)
    player.tap("choose")
    assert chosen == [shipped("mummy").get(id)]


def test_a_familys_own_challenge_is_on_the_map_and_so_is_a_mistake(player, tmp_path):
    write(tmp_path, OURS.replace("12", "twelve"), "broken.toml")
    chosen = open_map(player, own_folder=write(tmp_path).parent)
    player.tap("mistake")
    assert player.reads("broken.toml: line 11")
    for id in ("ok", "stop-ours", "choose"):
        player.tap(id)
    assert chosen[0].challenge.title == "Grandma’s tomb"
    player.stage.sound.voice.unspoken.discard(chosen[0].challenge.line)


def test_the_goals_show_before_and_during_play(player):
    player.app.sit_down(new_match("mummy", "lantern"))
    player.wait(8)
    assert player.reads("Never turn up a robber.") and not player.match.journal.entries
    player.tap("onward")
    player.wait_until(lambda: player.scene.asking)
    assert player.pictures().count("mummy/card-robber") >= 6 and player.reads("0/8")
    assert not player.reads("0/0"), "a goal of none at all has no count"
    player.tap("goals")
    assert player.reads("Keep 8 cards in one turn.")


def last_step_before(match, happens):
    while match.decider is not None:
        before = match.snapshot
        if happens(step(match)):
            return Match(match.game, before)
    return None


def test_the_stars_are_counted_and_stay_beside_the_results(player):
    match = new_match("mummy", "little-tomb", ["normal"])
    player.app.sit_down(last_step_before(match, lambda events: match.decider is None))
    player.wait_until(lambda: player.reads("How many stars?"))
    assert "journey/star" not in player.pictures()
    player.wait_until(lambda: "play-again" in player.offered)
    assert player.pictures().count("journey/star") == match.result()["stars"] > 0


def test_the_robbers_are_seen_to_come_out_of_the_short_cut(player):
    matches = (new_match("mummy", "short-cut", ["normal"], seed) for seed in range(20))
    found = (
        last_step_before(match, lambda events: TookShortCut(20) in events) for match in matches
    )
    player.app.sit_down(next(filter(None, found)))
    player.wait_until(lambda: player.reads("slip through the secret door"))
    labyrinth = player.scene.props.labyrinth
    player.wait_until(lambda: not player.reads("slip through the secret door"))
    assert labyrinth.pawn == labyrinth.short_cut.exit and labyrinth.lanky.height == 0


def test_a_challenge_from_the_map_waits_like_any_game_and_leaves_the_rulebooks_alone(player):
    for id in ("box-mummy", "journey", "stop-last-friend", "choose", "starter-0"):
        player.tap(id)
    player.wait_until(lambda: player.scene.asking)
    before = player.match.snapshot
    player.restart()
    for id in ("box-mummy", "continue", "goals"):
        player.tap(id)
    assert player.match.snapshot == before and player.reads("The last friend")
    player.restart()
    for id in ("box-mummy", "new-game", "start"):
        player.tap(id)
    assert player.match.setup.challenge is None and len(player.match.state.dice) == 3
