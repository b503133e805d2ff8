"""Plays Cakozaurus by taps on the real screens, and counts the seconds that players must wait.

Usage: python build/measure/bakery_pace.py [--games N] [--carry]

Two bakers on normal scoop three cakes and make the best move, with no pause for thought. Time is
counted in frames, so the machine makes no difference. It plays the checkout that it is started in,
which may be that of the first release.
"""

import argparse
import inspect
import os
import statistics
import sys
import tempfile
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any
from unittest.mock import patch

FRAME = 1 / 30
THINKING = 5
"""Seconds that the shelf's minutes allow for each decision."""
CALMING = 2.2
"""Seconds for which a careful baker lets him swing out."""


def taps_for(player: Any) -> Iterator[str]:
    """The taps of the next decision. A move is picked up by the hint, in place of its first tap."""
    from game.boxes.cakozaurus.actions import Move, UseJokers
    from game.boxes.cakozaurus.advice import weigh
    from game.boxes.cakozaurus.state import Phase

    match = player.match
    legal, phase = match.legal_actions(), match.state.phase
    if phase is Phase.SCOOP:
        yield "pour"
    elif phase is Phase.ARRANGE:
        best = weigh(match.view(None), legal, match.rules.kinds)[0].action
        yield "hint"
        yield f"display-{best.target}" if isinstance(best, Move) else "empty"
        if "break-order" in player.offered:
            yield "break-order"
    elif phase is Phase.CARRY:
        yield "carry"
        player.wait(CALMING)
        yield "carry"
    else:
        yield f"order-{legal[0].display}" if isinstance(legal[0], UseJokers) else "die"


def play(player: Any, seed: int, carry: bool) -> tuple[list[float], float]:
    """The seconds of each turn but the last, and the minutes of the game with time to think."""
    from game.table.seating import Setup, seats_for

    player.sit_down("cakozaurus", Setup(seats_for(None, None), "normal", ("carry",) * carry), seed)
    table, starts, decisions = player.scene, [], 1
    player.tap("starter-0")
    while True:
        player.wait(FRAME)
        player.wait_until(lambda: {"hint", "play-again"} & set(player.offered))
        if player.match.decider is None:
            break
        if player.match.state.phase.name == "SCOOP":
            starts.append(table.time)
        for widget in taps_for(player):
            player.tap(widget)
        decisions += 1
    turns = [end - start for start, end in pairwise(starts)]
    return turns, (table.time + THINKING * decisions) / 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8)
    parser.add_argument("--carry", action="store_true")
    args = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    sys.path.insert(0, str(Path.cwd()))
    from tests import conftest
    from tests import player as playing

    # The tests know how their own checkout opens a stage. Nothing needs to be painted.
    fixture = inspect.unwrap(conftest.stage)(Path.cwd() / ".work" / "test-art")
    stage = next(fixture)
    paint = "paint" if hasattr(stage.window, "paint") else "show"
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.object(playing, "STEP", FRAME),
        patch.object(stage.window, paint, lambda *_: False),
    ):
        player = playing.Player(stage, Path(folder))
        player.skip_lessons()
        games = [play(player, seed, args.carry) for seed in range(args.games)]
        player.files.flush()
    stage.close()
    turns = [seconds for game, _ in games for seconds in game]
    mean, median = statistics.mean(turns), statistics.median(turns)
    print(f"{len(turns)} turns: mean {mean:.2f} s, median {median:.2f} s")
    print("minutes a game:", *sorted(f"{minutes:4.1f}" for _, minutes in games))


if __name__ == "__main__":
    main()
