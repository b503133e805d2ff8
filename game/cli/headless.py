"""`simulate`: many games with no window."""

import json
import statistics
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from game.boxes.catalogue import CATALOGUE
from game.cli.arguments import Options
from game.cli.tables import components_for, seed_for, setup_for
from game.table.rules import Result
from game.table.simulation import simulate

BAR_WIDTH = 30


def run(options: Options) -> int:
    box, first = CATALOGUE[options.game], seed_for(options)
    setup, seeds = setup_for(box, options), range(first, first + options.games)
    results = simulate(box.game(), components_for(box, options), setup, seeds)
    if options.json:
        print(json.dumps(list(results)))
        return 0
    finished = list(_with_progress(results, len(seeds)))
    print(f"{box.id}: {len(seeds)} simulated games, seeds {first} to {seeds[-1]}")
    for key in finished[0]:
        if key not in ("game", "seed", "challenge"):
            print(f"  {key:<9} {_describe(key, [result[key] for result in finished])}")
    return 0


def _with_progress(results: Iterable[Result], total: int) -> Iterator[Result]:
    """Redrawn in place on a terminal; in a log, a line for each tenth."""
    live = sys.stderr is not None and sys.stderr.isatty()
    for done, result in enumerate(results, 1):
        if live or 10 * done // total > 10 * (done - 1) // total:
            bar = ("#" * (BAR_WIDTH * done // total)).ljust(BAR_WIDTH, "-")
            end = "\r" if live and done < total else "\n"
            print(f"[{bar}] {done}/{total}", end=end, file=sys.stderr, flush=True)
        yield result


def _describe(key: str, values: Sequence[Any]) -> str:
    if key == "stars":
        counts = Counter(values)
        return ", ".join(f"{stars} in {counts[stars] / len(values):.0%}" for stars in range(4))
    if type(values[0]) is int:
        mean, median = statistics.mean(values), statistics.median(values)
        return f"mean {mean:.1f}, median {median:g}, from {min(values)} to {max(values)}"
    if key == "winners":
        return _shares((f"seat {seat}" for seats in values for seat in seats), len(values))
    if not isinstance(values[0], list):
        return _shares((str(value).lower() for value in values), len(values))
    if type(values[0][0]) is int:
        means = (f"{statistics.mean(column):.1f}" for column in zip(*values, strict=True))
        return f"means {' / '.join(means)}"
    return _shares((item for items in values for item in items), len(values))


def _shares(names: Iterable[str], games: int) -> str:
    return ", ".join(f"{name} {count / games:.0%}" for name, count in Counter(names).most_common())
