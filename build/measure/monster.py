"""Feeds Cakozaurus until he falls, many times, and prints how he behaves at each level.

Usage: python build/measure/monster.py [--games N] [--levels LEVEL ...] [--set-down CAKES]
"""

import argparse
import math
import random
import statistics
import time
from collections.abc import Sequence
from typing import NamedTuple

from physics.cubes import FRAME_RATE
from physics.monster import BALLAST, PIXELS_PER_MM, MonsterFrame, at_rest, eat, set_down
from physics.monster_shape import escaped

CAKES = 58
MEAL_WEIGHTS = {1: 30, 2: 30, 3: 22, 4: 11, 5: 7}
SET_DOWNS = ((0, 0), (1, -1), (3, -3), (6, -6), (6, 6))


class Game(NamedTuple):
    standing: list[MonsterFrame]  # before each meal
    waits: list[float]  # seconds from the last cube of a safe meal until he is still
    end: MonsterFrame


def play(ballast: float, seed: int, cakes: int = CAKES) -> Game:
    rng, frame = random.Random(seed), at_rest(ballast, None, {})
    standing, waits = [], []
    while not frame.fallen and (eaten := len(frame.cubes)) < cakes:
        standing.append(frame)
        (size,) = rng.choices(list(MEAL_WEIGHTS), list(MEAL_WEIGHTS.values()))
        meal = range(eaten, min(eaten + size, cakes))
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


def report_set_downs(ballast: float, games: int, cakes: int) -> None:
    ends = [play(ballast, seed, cakes).end for seed in range(games)]
    standing = [frame for frame in ends if not frame.fallen]
    print(f"  {len(standing)} stand with {cakes} cakes. Falls, by the sixths of drop and swing:")
    for drop, swing in SET_DOWNS:
        landings = (set_down(drop / 6, swing / 6, ballast, f.body, f.cubes) for f in standing)
        print(f"    {drop} {swing:+}: {sum(list(frames)[-1].fallen for frames in landings)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--levels", nargs="+", choices=BALLAST, default=list(BALLAST))
    parser.add_argument("--set-down", type=int, metavar="CAKES", help="put him down when so full")
    args = parser.parse_args()
    if args.games < 2:
        parser.error("a spread needs at least 2 games")
    for level in args.levels:
        if args.set_down is not None:
            print(f"{level}:")
            report_set_downs(BALLAST[level], args.games, args.set_down)
            continue
        started = time.process_time()
        games = [play(BALLAST[level], seed) for seed in range(args.games)]
        cost = (time.process_time() - started) / args.games
        print(f"{level}: {args.games} games, {cost:.2f} s of CPU each")
        print("  figures are least / p5 / median / p95 / most")
        report(games)


if __name__ == "__main__":
    main()
