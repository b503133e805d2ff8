"""Counts the taps and seconds of simulated games, played through the real screens.

python -m tests.cheese_factory.measure taps|seconds [--games N]
"""

import argparse
import os
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median
from unittest.mock import patch

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.rivals import answers
from game.boxes.cheese_factory.rivals.judge import Judge, rate_of
from game.boxes.cheese_factory.rivals.lore import Lore
from game.stage.art.library import Art
from game.stage.stage import Stage
from game.stage.window import Window
from game.table.seating import Setup, seats_for
from tests.cheese_factory.screen import ANSWERS, PLAYS_CARDS, do, look, until_asked
from tests.player import Player

FRAME = 1 / 60
DRAGGED = ("Take", "Buy", "Craft", "PlayFire", "PlayFoam", "UseFirestarter")
EXTRAS = {ev.BluffSettled, ev.LastRound, ev.Reshuffled}
"""Shows of their own, which can come in one step with a cheese."""


def advice(match):
    """As the first release's hint had it, so that the games are the same."""
    view = match.view(match.decider)
    judge = Judge(Lore(match.rules.cards), view, ((),) * len(view.players))
    return max(answers.rank(judge, match.legal_actions()), key=rate_of)[1]


def play_in_secret(player, seed, taps):
    """Three people play the best-rated move. Each looks as their turn begins, and again before
    playing cards if they have drawn one face down since."""
    player.sit_down("cheese-factory", Setup(seats_for(None, None, None)), seed)
    player.tap("starter-0")
    until_asked(player)
    match, turn = player.match, 0
    while match.decider is not None:
        if ANSWERS & {*player.offered}:
            answer(player)
            continue
        if turn != (turn := match.state.turn.number):
            look(player)
            unseen = False
        action, follower = advice(match), (match.decider + 1) % 3
        if action == act.EndTurn() and f"look-{follower}" in player.offered:
            look(player, follower)
        else:
            name, covered = type(action).__name__, player.scene.tableau.covered
            if unseen and covered and isinstance(action, PLAYS_CARDS):
                look(player)
                unseen = False
            unseen |= covered and isinstance(action, act.Draw | act.LetsTrade)
            taps[name].append(do(player, action, from_memory=True))
    return match


def answer(player):
    """Nobody is asked singly, so the first who would speak up does."""
    match = player.match
    rehearsal = type(match)(match.game, match.snapshot)
    for seat in match.state.phase.to_ask:
        if isinstance(said := advice(rehearsal), act.PutOut | act.Doubt):
            player.tap(f"put-out-{seat}" if said == act.PutOut() else f"doubt-{seat}")
            break
        rehearsal.act(said)
    else:
        player.tap(min(ANSWERS & {*player.offered}))
    player.wait_until(lambda: not ANSWERS & {*player.offered})
    until_asked(player)


def count_taps(player, games):
    taps = defaultdict(list)
    player.stage.speed = 12
    for seed in range(1, games + 1):
        with patch.object(player, "tap", wraps=player.tap) as tap:
            match = play_in_secret(player, seed, taps)
        print(f"seed {seed}: {tap.call_count} taps, scores {match.result()['scores']}", flush=True)
    print("most taps:", {name: max(counts) for name, counts in taps.items()})
    print("pairs of taps that one drag replaces:", sum(taps[name].count(2) for name in DRAGGED))


def time_rivals(player, games):
    """Three normal rivals, in frames that are counted and not drawn."""
    seconds = defaultdict(list)
    for seed in range(1, games + 1):
        player.sit_down("cheese-factory", Setup(seats_for(*["normal"] * 3)), seed)
        scene, began = player.scene, {}

        def timed(events, after, scene=scene, animate=scene.animate, began=began):
            start = scene.time
            yield from animate(events, after)
            kinds = {type(event) for event in events}
            if ev.Crafted in kinds:
                extras = sorted(kind.__name__ for kind in kinds & EXTRAS)
                seconds[" + ".join(["a cheese", *extras])].append(scene.time - start)
            if ev.TurnStarted in kinds:
                if began:
                    seconds["a rival's turn"].append(scene.time - began["turn"])
                began["turn"] = scene.time

        scene.animate = timed
        while player.scene is scene:
            scene.update(FRAME)
    for name, times in seconds.items():
        figures = median(times), sorted(times)[len(times) * 9 // 10], max(times)
        print(f"{name}: {len(times)}, median, p90, longest", *(f"{f:.2f}" for f in figures))


def main():
    measures = {"taps": count_taps, "seconds": time_rivals}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--games", type=int, default=5)
    options = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    stage = Stage(Window((640, 360)), Art(Path(__file__).parents[2] / ".work" / "test-art"))
    stage.window.paint = lambda items: False  # nobody looks, and painting takes most of the time
    with tempfile.TemporaryDirectory() as folder:
        player = Player(stage, Path(folder))
        player.skip_lessons()
        measures[options.measure](player, options.games)
        player.files.flush()
    stage.close()


if __name__ == "__main__":
    main()
