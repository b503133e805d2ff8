"""Measures the dispenser over many seeded pours: evenness, faults, time to rest, cost and memory.

Usage: python build/measure/pours.py [--pours N] [--seed S] [--hands HAND ...]

Of every ten pours, five are of 2 to 4 cubes and three of 8, onto boards of up to 24 cubes; one is
of 2 to 8 onto a crowded board; one is of any size onto any board, let go one by one if the scoop
cannot hold it. Exits with 1 on any fault, or if the landings are uneven.
"""

import argparse
import gc
import math
import random
import statistics
import sys
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import combinations, pairwise

import pymunk

from physics import board
from physics.cubes import FRAME_RATE, Pose, add_cube
from physics.dispenser import PourFrame, frame_limit, pour
from physics.scoop import HEAP, Tipping

KINDS = [cube % 6 for cube in range(58)]
CASES = ["2 to 4"] * 5 + ["8"] * 3 + ["crowded", "any"]
HANDS = {
    "computer": Tipping(),
    "left-trickle": Tipping(-1, 0),
    "right-dump": Tipping(1, 1),
    "middle-dump": Tipping(0, 1),
}
USUAL_SECONDS = 2.5
LONGEST_STEP = 16.0  # mm in a frame; any more would be seen as a jump
TOLERANCE = 1.0  # mm that a resting cube may sink into another, or into a wall


@dataclass
class Tally:
    landings: Counter[int] = field(default_factory=Counter)
    faults: Counter[str] = field(default_factory=Counter)
    seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    cpu: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    poured_again: int = 0
    pairs: int = 0
    pairs_together: int = 0


def chi_square_p(counts: list[int]) -> float:
    """The chance of six counts this uneven or more, in closed form for 5 degrees of freedom."""
    expected = statistics.mean(counts)
    x = sum((count - expected) ** 2 / expected for count in counts)
    return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)


def set_up(case: str, chance: random.Random) -> tuple[list[int], dict[int, Pose]]:
    """The cubes to pour and the board they fall on, which may be very lopsided."""
    sizes = {"2 to 4": (2, 4), "8": (8, 8), "crowded": (2, 8), "any": (1, 58)}
    count = chance.randint(*sizes[case])
    lying = {"crowded": (30, 58 - count), "any": (0, 58 - count)}.get(case, (0, 24))
    cubes = chance.sample(range(58), count + chance.randint(*lying))
    weights = [chance.random() ** chance.choice((0, 1, 6)) for _ in range(board.DISPLAYS)]
    displays: list[list[int]] = [[] for _ in range(board.DISPLAYS)]
    for cube in cubes[count:]:
        chance.choices(displays, weights)[0].append(cube)
    return cubes[:count], board.arrange({}, displays, KINDS)


def is_misplaced(pose: Pose) -> bool:
    x, y, _ = pose
    distance, half = math.hypot(x, y), board.CUBE / 2 - TOLERANCE
    off_middle = math.remainder(math.atan2(y, x), board.WEDGE)
    to_divider = distance * math.sin(board.WEDGE / 2 - abs(off_middle)) - board.DIVIDER
    cramped = min(distance - board.HUB, board.RIM - distance, to_divider) < half
    return cramped or board.is_hidden(x, y)


def count_overlaps(poses: dict[int, Pose]) -> int:
    space = pymunk.Space()
    shapes = [add_cube(space, pose, board.CUBE - TOLERANCE)[1] for pose in set(poses.values())]
    return sum(len(space.shape_query(shape)) for shape in shapes) // 2


def count_jumps(before: PourFrame, after: PourFrame) -> int:
    """The tower's origin is the hub, so a cube's place carries over from the one to the other."""
    was, now = before.tower | before.board, after.tower | after.board
    return sum(math.dist(was[c][:2], now[c][:2]) > LONGEST_STEP for c in was.keys() & now.keys())


def measure(case: str, hand: Tipping, chance: random.Random, tally: Tally) -> None:
    cubes, before = set_up(case, chance)
    frames: list[PourFrame] = []
    tipping = hand if len(cubes) <= len(HEAP) else None
    started = time.process_time()
    running = pour(cubes, before, KINDS, chance.getrandbits(32), tipping)
    try:
        while True:
            frames.append(next(running))
    except StopIteration as end:
        after: dict[int, Pose] = end.value
    tally.cpu[case] += time.process_time() - started
    tally.seconds[case].append(len(frames) / FRAME_RATE)
    where = {cube: board.display_at(x, y) for cube, (x, y, _) in after.items()}
    tally.landings.update(where[cube] for cube in cubes)
    tally.poured_again += sum(
        len({*a.tower, *a.board} - {*b.tower, *b.board}) for a, b in pairwise(frames)
    )
    if len(cubes) <= 8:
        tally.pairs += math.comb(len(cubes), 2)
        tally.pairs_together += sum(where[a] == where[b] for a, b in combinations(cubes, 2))
    tally.faults.update(
        {
            "lost": len({*cubes, *before} ^ {*after}),
            "out of time": len(frames) == frame_limit(len(cubes)),
            "not where last shown": after != frames[-1].board,
            "jumps": sum(count_jumps(a, b) for a, b in pairwise(frames)),
            "misplaced": sum(map(is_misplaced, after.values())),
            "overlapping": count_overlaps(after),
            "changed display": sum(
                where[cube] != board.display_at(x, y) for cube, (x, y, _) in before.items()
            ),
        }
    )


def report(tally: Tally) -> bool:
    """Gives whether all is well."""
    counts = [tally.landings[display] for display in range(board.DISPLAYS)]
    print(f"landings {counts}, chi-square p = {chi_square_p(counts):.3f}")
    together = tally.pairs_together / tally.pairs
    print(f"two cubes of a scoop share a display {together:.1%} of the time (dice: 16.7%)")
    print("faults:", ", ".join(f"{name} {count:d}" for name, count in tally.faults.items()))
    print(f"poured again: {tally.poured_again} of {sum(counts)} cubes")
    for case, seconds in tally.seconds.items():
        seconds.sort()
        print(
            f"{case:>8}: {len(seconds)} pours at rest in median {statistics.median(seconds):.2f},"
            f" p95 {seconds[len(seconds) * 95 // 100]:.2f}, max {seconds[-1]:.2f} s"
            f" ({sum(taken > USUAL_SECONDS for taken in seconds)} over {USUAL_SECONDS} s);"
            f" {1000 * tally.cpu[case] / len(seconds):.1f} ms of CPU each"
        )
    return chi_square_p(counts) > 0.01 and not any(tally.faults.values())


def try_hand(hand: str, pours: int, seed: int) -> bool:
    chance, tally, objects = random.Random(f"{seed}/{hand}"), Tally(), []
    for number in range(1, pours + 1):
        measure(CASES[number % len(CASES)], HANDS[hand], chance, tally)
        if number % (pours // 5) == 0:
            gc.collect()
            objects.append(len(gc.get_objects()))
    print(f"{hand}, with live objects after each fifth of the run: {objects}")
    return report(tally)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pours", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--hands", nargs="+", choices=HANDS, default=list(HANDS))
    args = parser.parse_args()
    if args.pours < len(CASES):
        parser.error(f"--pours must be at least {len(CASES)}")
    sound = [try_hand(hand, args.pours, args.seed) for hand in args.hands]
    sys.exit(not all(sound))


if __name__ == "__main__":
    main()
