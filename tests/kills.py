"""Kills the program at random moments. `python -m tests.kills N` does so N times a game.

The victim plays on the real screens with a fast clock, and reports each step as it is taken.
After each kill its save must hold that step or the one before, exactly as an undisturbed game has
it, seed and counters included: so the same dice and cubes are to come. Its journal must lead
there from the very start.

Another victim finishes game after game for a family, while a second game waits. However it is
killed, each game must count exactly once, and each best game must play to its recorded score.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from functools import cache
from itertools import count, islice
from pathlib import Path
from random import Random

from game.boxes.catalogue import CATALOGUE
from game.storage import challenges
from game.storage.components import built_in
from game.storage.files import Files
from game.storage.household import Household
from game.storage.saves import Saves
from game.table import playback
from game.table.journal import Journal
from game.table.match import Match
from game.table.rules import Mover
from game.table.seating import Seat, Setup, seats_for
from game.table.simulation import step

SETUP = Setup(seats_for("normal", "easy"))
ROOT = Path(__file__).parent.parent
QUIET = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
WAITS = 999_998
"""The seed of the family's other game."""


def steps_of(snapshot):
    return snapshot.now.decisions + snapshot.now.outcomes


def new_match(game_id, seed):
    """Every other seed plays a challenge."""
    game = CATALOGUE[game_id].game()
    if seed % 2:
        file = Random(seed).choice(challenges.shipped(game))
        return Match.new(game, file.components, file.fit(SETUP), seed)
    return Match.new(game, built_in(game), SETUP, seed)


@cache
def undisturbed(game_id, seed):
    match = new_match(game_id, seed)
    snapshots = [match.snapshot]
    while match.decider is not None:
        step(match)
        snapshots.append(match.snapshot)
    return snapshots


def victim(game_id, seed, folder):
    from game.screens.app import App
    from game.stage.art.library import Art
    from game.stage.stage import Stage
    from game.stage.window import Window

    class Reporting(App):
        def keep(self, match):
            print(steps_of(match.snapshot), flush=True)
            super().keep(match)

    stage, home = (
        Stage(Window((640, 360)), Art(ROOT / ".work" / "test-art")),
        Household.open(Path(folder)),
    )
    app, match = Reporting(stage, CATALOGUE, home), new_match(game_id, int(seed))
    stage.art.prepare(())
    saved = home.saves.load(match.game).data
    app.sit_down(home.saves.resume(match.game, saved) if saved else match)
    stage.speed = 3
    while True:
        stage.frame(0.1)


def kill_repeatedly(game_id, kills, folder, seed=0):
    rng, tally = Random(game_id), Counter()
    game, saves = CATALOGUE[game_id].game(), Saves(Files(), folder)
    while tally["kills"] < kills:
        command = [sys.executable, "-m", "tests.kills", "victim", game_id, str(seed), folder]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, cwd=ROOT, env=os.environ | QUIET
        ) as run:
            reports = [run.stdout.readline(), run.stdout.readline()]
            # Short delays fall inside the write that follows a report.
            time.sleep(rng.uniform(0, rng.choice((0.003, 0.3))))
            run.kill()
            last = int([*reports, *run.stdout.readlines()][-1])
        history, loaded = undisturbed(game_id, seed), saves.load(game)
        assert loaded.trouble is None
        if last >= len(history) - 2:
            seed += 1
            for copy in (folder / "saves").iterdir():
                copy.unlink()
            continue
        assert loaded.data in history[last - 1 : last + 1], f"{last}: {loaded.data}"
        journal = saves.resume(game, loaded.data).journal
        assert (journal.opening, len(journal.entries)) == (history[0], steps_of(loaded.data))
        tally["kills"] += 1
        tally["in a challenge"] += loaded.data.setup.challenge is not None
        tally["one step back"] += steps_of(loaded.data) < last
        tally["in mid-write"] += any((folder / "saves").glob("*.draft"))
        tally["in mid-physics"] += Match(game, history[last]).decider is Mover.PHYSICS
    return tally


def nearly_won(seed):
    """A person takes over from a sharp memory, one step before the end."""
    game = CATALOGUE["mummy"].game()
    match = Match.new(game, built_in(game), Setup(seats_for("hard"), "easy"), seed)
    while match.decider is not None:
        step(match)
    *before, last = match.journal.entries
    match = playback.play_back(game, Journal(match.journal.opening, before))
    return match.reseated([Seat("owl", "Ida")], [0]), last


def family_victim(first_seed, games, folder):
    """Finishes the game that it finds, if any, and `games` more. It reports each once saved."""
    from game.screens.app import App
    from game.stage.art.library import Art
    from game.stage.stage import Stage
    from game.stage.window import Window

    home, game = Household.open(Path(folder)), CATALOGUE["mummy"].game()
    app = App(Stage(Window((640, 360)), Art(ROOT / ".work" / "test-art")), CATALOGUE, home)
    found = home.places[1].load(game).data
    seeds = count(found.seed if found else int(first_seed))
    for seed in islice(seeds, int(games) + bool(found)):
        match, last = nearly_won(seed)
        app.keep(match), home.files.flush()
        print(seed, flush=True)
        playback.follow(match, last)
        app.keep(match), app.ended(match), home.files.flush()


def kill_a_family(kills, folder):
    rng, tally, played, game = Random(0), Counter(), 0, CATALOGUE["mummy"].game()
    other, saves = new_match("mummy", WAITS), Saves(files := Files(), folder)
    saves.keep(other), files.flush()
    for games in [99] * kills + [0]:
        command = [sys.executable, "-m", "tests.kills", "family", str(played), str(games), folder]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, cwd=ROOT, env=os.environ | QUIET
        ) as run:
            reports = [run.stdout.readline()]
            if games:
                time.sleep(rng.uniform(0, rng.choice((0.01, 0.04))))
                run.kill()
            reports += run.stdout.readlines()
        played = max([played, *(int(seed) + 1 for seed in reports if seed)])
        home = Household.open(folder, files)  # which leaves the lock to the victims
        assert not any(stored.trouble for stored in home.kept)
        assert home.saves.load(game).data == other.snapshot
        for best in home.best_games.of("mummy"):
            watched = playback.play_back(game, home.best_games.journal(game, best))
            assert watched.result()["turns"] == best.score
        counted = sum(person.games for person in home.family.now.members)
        recorded = home.records.now.of("mummy", "easy").plays
        tally["kills"] += bool(games)
        tally["between two files"] += counted != recorded
        tally["counted, and still waiting"] += counted == played and home.places[1].exists("mummy")
    assert counted == recorded == played and home.best_games.of("mummy")
    return tally


if __name__ == "__main__":
    if sys.argv[1] == "victim":
        victim(*sys.argv[2:])
    if sys.argv[1] == "family":
        sys.exit(family_victim(*sys.argv[2:]))
    with tempfile.TemporaryDirectory() as folder:
        print("family", dict(kill_a_family(int(sys.argv[1]), Path(folder))), flush=True)
    for game_id in CATALOGUE:
        tally = Counter()
        for seed in (0, 1):
            with tempfile.TemporaryDirectory() as folder:
                tally += kill_repeatedly(
                    game_id, (int(sys.argv[1]) + seed) // 2, Path(folder), seed
                )
        print(game_id, dict(tally), flush=True)
