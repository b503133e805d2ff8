"""Feeds Cakozaurus until he falls, many times, and prints how he behaves at each level.

Usage: python build/measure/monster.py [--games N] [--levels LEVEL ...] [--set-downs]
"""

import argparse
import math
import random
import statistics
import time
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from physics.cubes import FRAME_RATE
from physics.monster import BALLAST, PIXELS_PER_MM, MonsterFrame, at_rest, eat, set_down
from physics.monster_shape import escaped

CAKES = 58
MEAL_WEIGHTS = {1: 30, 2: 30, 3: 22, 4: 11, 5: 7}
SET_DOWNS = ((1.0, 0.0), (0.3, -1 / 3), (0.5, -1.0), (0.5, 1.0))
DANGER_BANDS = (0.0, 0.2, 0.4, 0.6, 0.7, 0.8, 0.9, 1.0)


class Game(NamedTuple):
    standing: list[MonsterFrame]  # before each meal
    waits: list[float]  # seconds from the last cube of a safe meal until he is still
    end: MonsterFrame


def play(ballast: float, seed: int) -> Game:
    rng, frame = random.Random(seed), at_rest(ballast, None, {})
    standing, waits = [], []
    while not frame.fallen and (eaten := len(frame.cubes)) < CAKES:
        standing.append(frame)
        (size,) = rng.choices(list(MEAL_WEIGHTS), list(MEAL_WEIGHTS.values()))
        meal = range(eaten, min(eaten + size, CAKES))
        frames = list(eat(meal, ballast, frame.body, frame.cubes, rng.getrandbits(32)))
        frame = frames[-1]
        if not frame.fallen:
            waits.append(sum(meal[-1] in each.cubes for each in frames) / FRAME_RATE)
    return Game(standing, waits, frame)


def spread(values: Sequence[float], digits: int = 0) -> str:
    low, *_, high = statistics.quantiles(values, n=20, method="inclusive")
    figures = min(values), low, statistics.median(values), high, max(values)
    return " / ".join(f"{figure:.{digits}f}" for figure in figures)


def report(games: list[Game]) -> None:
    ends = [game.end for game in games]
    standing = [frame for game in games for frame in game.standing]
    spilt = [100 * len(escaped(end.body, end.cubes)) / len(end.cubes) for end in ends]
    reach = [-min(x for x, _, _ in end.cubes.values()) * PIXELS_PER_MM for end in ends]
    print("  cakes at the fall   ", spread([len(end.cubes) for end in ends], 1))
    print("  % spilt             ", spread(spilt))
    print("  farthest cube, px   ", spread(reach))
    print("  safe meal settles, s", spread([wait for game in games for wait in game.waits], 2))
    print("  standing lean, deg  ", spread([math.degrees(each.body[2]) for each in standing], 1))
    print("  never fell          ", sum(not end.fallen for end in ends))
    print("  lost while standing ", sum(len(escaped(each.body, each.cubes)) for each in standing))


def report_set_downs(ballast: float, games: list[Game]) -> None:
    print("  topples at (drop, swing)", *(f"({d:.1f}, {s:.2f})" for d, s in SET_DOWNS))
    standing = [frame for game in games for frame in game.standing]
    for low, high in pairwise(DANGER_BANDS):
        band = [frame for frame in standing if low <= frame.danger < high][:20]
        falls = [
            sum(list(set_down(*how, ballast, each.body, each.cubes))[-1].fallen for each in band)
            for how in SET_DOWNS
        ]
        print(f"    danger {low} to {high}:", *(f"{n:>8}/{len(band)}" for n in falls))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--levels", nargs="+", choices=BALLAST, default=list(BALLAST))
    parser.add_argument("--set-downs", action="store_true", help="also put him down roughly")
    args = parser.parse_args()
    if args.games < 2:
        parser.error("a spread needs at least 2 games")
    print("Figures are least / p5 / median / p95 / most.")
    for level in args.levels:
        started = time.process_time()
        games = [play(BALLAST[level], seed) for seed in range(args.games)]
        cost = (time.process_time() - started) / args.games
        print(f"{level}: {args.games} games, {cost:.2f} s of CPU each")
        report(games)
        if args.set_downs:
            report_set_downs(BALLAST[level], games)


if __name__ == "__main__":
    main()
