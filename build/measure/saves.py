"""What saving and undo cost in a game of the usual length, and in one ten times as long.

Only Cheese Factory can go on so long: here nobody ever makes a cheese.
Usage: .venv/bin/python build/measure/saves.py
"""

from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from game.boxes.cheese_factory.actions import Buy, Craft
from game.boxes.cheese_factory.game import GAME
from game.storage.components import built_in
from game.storage.files import Files
from game.storage.saves import Saves
from game.table.match import AnyMatch, Match
from game.table.seating import Setup, seats_for

USUAL_TURNS, SAMPLED_TURNS = 20, 10


def play_until(match: AnyMatch, turn: int, rng: Random, folder: Path) -> str:
    """The medians of the last few turns."""
    files, keeping, undoing, sizes = Files(), [], [], []
    saves = Saves(files, folder)
    while match.state.turn.number <= turn:
        if match.awaits_person:
            idle = [a for a in match.legal_actions() if not isinstance(a, Craft | Buy)]
            match.act(rng.choice(idle))
        else:
            match.leave_to_chance()
        if match.state.turn.number > turn - SAMPLED_TURNS:
            began = perf_counter()
            saves.keep(match)
            keeping.append(perf_counter() - began)
            files.flush()
            sizes.append((folder / "saves" / f"{GAME.id}.json").stat().st_size)
            if match.can_undo:
                now, began = match.snapshot, perf_counter()
                match.undo()
                undoing.append(perf_counter() - began)
                match.snapshot = now
    save, undo = 1000 * median(keeping), 1000 * median(undoing)
    return f"save {save:.2f} ms, undo {undo:.3f} ms, {median(sizes) / 1000:.1f} kB"


def main() -> None:
    match, rng = Match.new(GAME, built_in(GAME), Setup(seats_for(None, None)), 1), Random(1)
    with TemporaryDirectory() as folder:
        for turns in (USUAL_TURNS, 10 * USUAL_TURNS):
            print(f"Turn {turns}: {play_until(match, turns, rng, Path(folder))}")


if __name__ == "__main__":
    main()
