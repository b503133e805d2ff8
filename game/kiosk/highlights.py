"""Finds a game that ends well and winds it forward to its last moves, a little at a time."""

from collections.abc import Callable, Generator
from typing import Any, NamedTuple

from game.pieces.box import Box
from game.storage import components
from game.table.chance import fresh_seed
from game.table.match import AnyMatch, Match
from game.table.rules import Mover, Result
from game.table.seating import Setup, seats_for

TRIES = 4


class Climax(NamedTuple):
    decisions: int = 6
    """How many before the end it begins."""
    worth_showing: Callable[[Result], bool] = lambda _result: True


CLIMAXES = {
    "cakozaurus": Climax(4, lambda result: result["ending"] == "toppled"),
    "mummy": Climax(4, lambda result: bool(result["won"])),
}


def opening(box: Box, seed: int | None = None) -> AnyMatch:
    game, players = box.game(), min(3, box.players[-1])
    setup = Setup(seats_for(*[box.computer_at("easy")] * players), "easy")
    return Match.new(game, components.built_in(game), setup, fresh_seed() if seed is None else seed)


def climax(box: Box) -> Generator[Any, None, AnyMatch]:
    """Yields every millisecond or so."""
    wanted = CLIMAXES.get(box.id, Climax())
    for _try in range(TRIES):
        trial = opening(box)
        while trial.decider is not None:
            yield from _step(trial)
        if wanted.worth_showing(trial.result()):
            break
    # Played again, since the results tell what each player did in the whole game.
    match = opening(box, trial.snapshot.seed)
    while match.snapshot.now.decisions < trial.snapshot.now.decisions - wanted.decisions:
        yield from _step(match)
    return match


def _step(match: AnyMatch) -> Generator[Any, None, None]:
    if match.decider is Mover.PHYSICS:
        yield from match.resolve()
    elif isinstance(match.decider, Mover):
        match.leave_to_chance()
    else:
        match.act((yield from match.think()))
    yield
