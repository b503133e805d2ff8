"""Whole games between computer seats, with no screen."""

import os
from collections.abc import Generator, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from game.table.match import AnyMatch, Match
from game.table.rules import AnyGame, Mover, Result
from game.table.seating import Setup

Returned = TypeVar("Returned")

FEW_GAMES = 16
"""Fewer than these are over before other processes have started."""


def drain(work: Generator[Any, None, Returned]) -> Returned:
    """Run a generator to its end and give what it returns."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        returned: Returned = end.value
        return returned


def step(match: AnyMatch) -> Sequence[Any]:
    """Let whoever must decide do so, as long as that is no person."""
    decider = match.decider
    if decider is Mover.PHYSICS:
        return drain(match.resolve())
    if isinstance(decider, Mover):
        return match.leave_to_chance()
    return match.act(drain(match.think()))


def play_out(game: AnyGame, components: object, setup: Setup, seed: int) -> Result:
    match = Match.new(game, components, setup, seed)
    while match.decider is not None:
        step(match)
    return match.result()


def simulate(game: AnyGame, components: object, setup: Setup, seeds: range) -> Iterator[Result]:
    """One result for each seed, in order, using every core."""
    play = partial(play_out, game, components, setup)
    if len(seeds) < FEW_GAMES or os.cpu_count() == 1:
        yield from map(play, seeds)
        return
    import multiprocessing
    import signal

    # Ctrl+C reaches every process; only the parent should answer it.
    quiet = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(None, signal.signal, quiet) as pool:
        yield from pool.imap(play, seeds, chunksize=4)
