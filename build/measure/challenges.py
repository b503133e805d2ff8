"""How often two normal computer players, or one against a rival, earn each challenge's stars.

Usage: python -m build.measure.challenges [GAME | ID ...] [--games N] [--keep DIR] [--spread]

With --keep, what each game counted stays there, so that goals can be moved without playing again.
Empty that folder when rules, computer players or physics change.
"""

import argparse
import hashlib
import json
import statistics
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.boxes.catalogue import CATALOGUE
from game.storage import challenges
from game.storage.challenges import ChallengeFile
from game.table import goals
from game.table.goals import Tally
from game.table.match import Match
from game.table.rules import AnyGame
from game.table.seating import Setup, seats_for
from game.table.simulation import step

FIRST_AT_LEAST, LAST_BETWEEN = 0.85, (0.15, 0.5)


def tallies(game: AnyGame, file: ChallengeFile, games: int, keep: Path | None) -> list[Tally]:
    """Of the seeds from 0 on."""
    players = 1 if file.rival else 2
    setup = file.fit(Setup(seats_for(*[None] * players)))
    seats = tuple(replace(seat, computer=seat.computer or "normal") for seat in setup.seats)
    setup = replace(setup, seats=seats)
    played = file.components, file.challenge.start, file.challenge.trick, setup.house_rules
    digest = hashlib.sha256(msgspec.json.encode((played, setup.level))).hexdigest()[:12]
    path = keep / f"{game.id}-{file.challenge.id}-{digest}.json" if keep else None
    known: list[Tally] = json.loads(path.read_text()) if path and path.exists() else []
    for seed in range(len(known), games):
        match = Match.new(game, file.components, setup, seed)
        while match.decider is not None:
            step(match)
        known.append(match.snapshot.now.tally)
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(known))
    return known[:games]


def star_shares(game: AnyGame, file: ChallengeFile, counted: Sequence[Tally]) -> list[float]:
    """Of the games with at least one star, at least two, and three."""
    assert game.twists
    standings = (goals.standing(game.twists, file.challenge.goals, each, True) for each in counted)
    stars = Counter(map(goals.stars, standings))
    return [sum(stars[n] for n in range(least, 4)) / len(counted) for least in (1, 2, 3)]


def spread(game: AnyGame, counted: Sequence[Tally]) -> Iterator[str]:
    assert game.twists
    for name in game.twists.measures:
        values = [tally.get(name, 0) for tally in counted]
        tenths = " ".join(f"{tenth:.0f}" for tenth in statistics.quantiles(values, n=10))
        yield f"    {name:<11} mean {statistics.mean(values):5.2f}, tenths {tenths}"


def shortfalls(shares: Sequence[Sequence[float]]) -> Iterator[str]:
    firsts = [each[0] for each in shares]
    if firsts[0] < FIRST_AT_LEAST:
        yield "the first challenge is too hard"
    if not LAST_BETWEEN[0] <= firsts[-1] <= LAST_BETWEEN[1]:
        yield "the last challenge is too easy or too hard"
    if any(later >= earlier for earlier, later in pairwise(firsts)):
        yield "the share with a star does not fall at every step"
    if not all(each[2] for each in shares):
        yield "one challenge never gave three stars"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="GAME | ID")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--keep", type=Path, metavar="DIR")
    parser.add_argument("--spread", action="store_true", help="show how each measure fell")
    options = parser.parse_args()
    missed = []
    for id, box in CATALOGUE.items():
        game, shares = box.game(), []
        whole = id in options.only or not options.only
        for file in challenges.shipped(game):
            if whole or file.challenge.id in options.only:
                counted = tallies(game, file, options.games, options.keep)
                shares.append(star_shares(game, file, counted))
                figures = " | ".join(f"{share:4.0%}" for share in shares[-1])
                print(f"| {id} | {file.challenge.id:<16} | {figures} |", flush=True)
                if options.spread:
                    print(*spread(game, counted), sep="\n")
        missed += [f"{id}: {shortfall}" for shortfall in shortfalls(shares)] if whole else []
    print(*missed, sep="\n")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
