"""The kiosk's long checks, in a small unseen window on a fast clock. Status 1 if one fails.

python build/measure/soak_kiosk.py inputs [200000]
python build/measure/soak_kiosk.py visits [200]
"""

import argparse
import os
import sys
import tempfile
import time
from datetime import timedelta
from pathlib import Path
from typing import Any

import psutil

ROOT = Path(__file__).resolve().parents[2]
SIZE = (640, 360)
SETTLED, GROWTH, DISK_BYTES = 20, 1.1, 1_000_000
BATCH = 10_000
FADE_SECONDS = 0.4
NAME = "Zebulon"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=("inputs", "visits"))
    parser.add_argument("count", type=int, nargs="?")
    parser.add_argument("--seed", type=int, default=1, help="of the inputs")
    options = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    sys.path.insert(0, str(ROOT))
    from game.stage.art.library import Art
    from game.stage.stage import Stage
    from game.stage.window import Window
    from tests.kiosk.cafe import Cafe
    from tests.kiosk.rowdy_guest import CONFIG, RowdyGuest

    stage = Stage(Window(SIZE), Art(ROOT / ".work" / "test-art"))
    with tempfile.TemporaryDirectory() as folder:
        if options.check == "inputs":
            stage.window.paint = lambda frame: False  # type: ignore[method-assign]  # nobody looks
            cafe, inputs = Cafe(stage, Path(folder), CONFIG), options.count or 200_000
            guest = RowdyGuest(cafe, options.seed)
            for done in range(0, inputs, BATCH):
                guest.play(min(BATCH, inputs - done))
                print(f"{min(inputs, done + BATCH)} inputs changed nothing", flush=True)
            print(f"Frames by screen: {dict(guest.tally)}")
            passed = True
        else:
            cafe = Cafe(stage, Path(folder), 'language = "en"')
            passed = _soak(cafe, max(SETTLED, options.count or 200))
        cafe.kiosk.close()
    stage.close()
    print(f"{time.process_time():.0f} s of CPU")
    return 0 if passed else 1


def _soak(cafe: Any, visits: int) -> bool:
    """Memory is the resident size ten seconds after each visit."""
    games, memory, disk = cafe.kiosk.config.games, [], []
    for number in range(1, visits + 1):
        cafe.arrive()
        _play(cafe, games[number % len(games)])
        cafe.tap("shelf")
        cafe.leave()
        time.sleep(FADE_SECONDS)  # the mixer keeps real time, whatever the clock says
        cafe.pass_time(10)
        memory.append(psutil.Process().memory_info().rss / 1e6)
        cafe.now += timedelta(hours=1)
        stored = cafe.stored()
        disk.append(len(stored))
        if NAME.encode() in stored:
            sys.exit(f"A name was kept after visit {number}.")
        if number == SETTLED:
            print(f"settled at {memory[-1]:.1f} MB")
        if number % 10 == 0:
            print(f"visit {number}: up to {max(memory[-10:]):.1f} MB, {disk[-1]} bytes", flush=True)
    finished = sum(t.finishes for day in cafe.kiosk.usage.days.values() for t in day.values())
    settled, most = memory[SETTLED - 1], max(memory[SETTLED - 1 :])
    print(f"{finished} games finished. Disk: at most {max(disk)} bytes.")
    print(f"Memory: {settled:.1f} MB after visit {SETTLED}, then at most {most:.1f} MB.")
    return bool(finished == visits and most <= GROWTH * settled and max(disk) < DISK_BYTES)


def _play(cafe: Any, game_id: str) -> None:
    """The guests type a name and let the computer play their seats to the end."""
    cafe.tap(f"box-{game_id}")
    cafe.tap("seat-0-name")
    cafe.type(NAME)
    cafe.tap("key-done")
    for id in ("seat-0-computer", "seat-1-computer", "level-easy"):
        cafe.tap(id)
    if "rule-short-game" in cafe.offered:
        cafe.tap("rule-short-game")
    cafe.tap("start")
    cafe.hurry_to_the_end()


if __name__ == "__main__":
    sys.exit(main())
