"""Measures Cheese Factory's rivals and balance in simulated games, on one core.

python build/measure/cheese.py strength|balance|variants [--games N] [--seed S] [--components FILE]
"""

import argparse
import gc
from array import array
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, quantiles
from time import process_time

from game.boxes.cheese_factory.actions import Action
from game.boxes.cheese_factory.cards import HOUSE_RULES
from game.boxes.cheese_factory.components import Components
from game.boxes.cheese_factory.game import GAME
from game.boxes.cheese_factory.ids import CHEFS
from game.storage.components import BadComponents, built_in, load
from game.table.chance import generator
from game.table.match import AnyMatch, Match
from game.table.rules import Result
from game.table.seating import Level, Setup, seats_for
from game.table.simulation import play_out, step

DUELS: tuple[tuple[Level, Level | None], ...] = (
    ("easy", None),
    ("normal", "easy"),
    ("hard", "normal"),
)
"""None plays legal actions at random."""
GAMES = {"strength": 400, "balance": 2000, "variants": 1000}


class Stopwatch:
    """Processor time in milliseconds, for each decision with a choice and each slice of it."""

    def __init__(self) -> None:
        self.decisions: list[float] = []
        self.slices = array("d")  # a list this long would slow the garbage collector

    def think(self, match: AnyMatch) -> Action:
        work, first = match.think(), len(self.slices)
        while True:
            start = process_time()
            try:
                next(work)
            except StopIteration as end:
                action: Action = end.value
                break
            finally:
                self.slices.append((process_time() - start) * 1000)
        self.decisions.append(sum(self.slices[first:]))
        return action


def duel(
    box: Components, levels: Sequence[Level | None], timed: int, seed: int, watch: Stopwatch
) -> Result:
    match = Match.new(GAME, box, Setup(seats_for(*levels)), seed)
    rng = generator(seed, "random play")
    while match.decider is not None:
        if match.decider in match.setup.people:
            match.act(rng.choice(match.legal_actions()))
        elif match.decider == timed and len(match.legal_actions()) > 1:
            match.act(watch.think(match))
        else:
            step(match)
    return match.result()


def strength(box: Components, games: int, first_seed: int) -> None:
    """Each deal is played twice, with the seats swapped."""
    header("Rival", "Against", "Wins %", "Decision ms: mean / longest", "Slice ms: p99 / longest")
    for level, other in DUELS:
        watch, wins = Stopwatch(), 0
        for game in range(games):
            seat = game % 2
            levels = (other, level) if seat else (level, other)
            wins += duel(box, levels, seat, first_seed + game // 2, watch)["winners"] == [seat]
        row(
            level,
            other or "random",
            figures(100 * wins / games),
            figures(fmean(watch.decisions), max(watch.decisions)),
            figures(quantiles(watch.slices, n=100)[-1], max(watch.slices)),
        )


def balance(box: Components, seeds: range, variants: Sequence[tuple[str, ...]]) -> None:
    """Seats are counted from the starter, since chance picks who that is."""
    header(
        "House rule",
        "Players",
        "Wins % in turn order",
        "Wins % Safety / Market / Trade / Yoink",
        "Furthest from fair",
        "Rounds: mean / longest",
    )
    for house_rules in variants:
        for players in (2, 3, 4):
            setup = Setup(seats_for("normal") * players, house_rules=house_rules)
            results = [play_out(GAME, box, setup, seed) for seed in seeds]
            by_order, by_chef = shares(results, players)
            rounds = [result["rounds"] for result in results]
            row(
                ", ".join(house_rules) or "none",
                str(players),
                figures(*by_order),
                figures(*by_chef),
                figures(max(abs(share - 100 / players) for share in by_order + by_chef)),
                f"{fmean(rounds):.1f} / {max(rounds)}",
            )


def shares(results: Sequence[Result], players: int) -> tuple[list[float], list[float]]:
    """Percentages won, by place in the turn order and by chef. Joint winners split a game."""
    by_order, by_chef = [0.0] * players, dict.fromkeys(CHEFS, 0.0)
    dealt = Counter(chef for result in results for chef in result["chefs"])
    for result in results:
        for seat in result["winners"]:
            share, chef = 100 / len(result["winners"]), result["chefs"][seat]
            by_order[(seat - result["starter"]) % players] += share / len(results)
            by_chef[chef] += share / dealt[chef]
    return by_order, list(by_chef.values())


def figures(*values: float) -> str:
    return " / ".join(f"{value:.1f}" for value in values)


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def header(*titles: str) -> None:
    row(*titles)
    row(*["---"] * len(titles))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", choices=GAMES)
    parser.add_argument("--games", type=int, help="for each row of the table")
    parser.add_argument("--seed", type=int, default=7_000_000, help="of the first game")
    parser.add_argument("--components", type=Path)
    args = parser.parse_args()
    games = GAMES[args.measure] if args.games is None else args.games
    if games < 1:
        parser.error("--games must be at least 1")
    try:
        box = load(GAME, args.components) if args.components else built_in(GAME)
    except BadComponents as error:
        parser.error(str(error))
    if args.measure == "strength":
        gc.freeze()  # as the game does
        strength(box, games, args.seed)
    else:
        variants = [(rule,) for rule in HOUSE_RULES] if args.measure == "variants" else [()]
        balance(box, range(args.seed, args.seed + games), variants)


if __name__ == "__main__":
    main()
