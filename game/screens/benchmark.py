"""Measures the work of each drawn frame over whole games, on the real scenes."""

import statistics
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from game.pieces.box import Box
from game.screens.demo import Demo
from game.stage.stage import FRAME, Stage
from game.storage.files import Files
from game.storage.saves import Saves
from game.table.match import AnyMatch

BUDGETS_MS = {"software": {"median_ms": 3, "p99_ms": 8, "max_ms": 33}, "gpu": {"p99_ms": 3}}
"""The software painter's is for 1080p."""


def blit_ms(stage: Stage) -> float:
    """One opaque blit of the whole window: the least that a full frame costs in software."""
    target = stage.photograph()
    source, began = target.copy(), time.perf_counter()
    for _ in range(100):
        target.blit(source)
    return round(10 * (time.perf_counter() - began), 2)


class _SavedDemo(Demo):
    def __init__(self, stage: Stage, box: Box, match: AnyMatch, saves: Saves) -> None:
        self._saves = saves
        super().__init__(stage, box, match)

    def keep(self, match: AnyMatch) -> None:
        self._saves.keep(match)


def resident_bytes(program: psutil.Process) -> int:
    """With its workers'."""
    total = 0
    for process in (program, *program.children(recursive=True)):
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total


def measure(stage: Stage, box: Box, match: AnyMatch) -> dict[str, float] | None:
    """Every step is saved as in real play, to a scratch folder. None if the window was closed."""
    files = Files()
    with TemporaryDirectory() as folder:
        try:
            return _measure(stage, _SavedDemo(stage, box, match, Saves(files, Path(folder))))
        finally:
            files.flush()


def _measure(stage: Stage, demo: Demo) -> dict[str, float] | None:
    costs: list[float] = []
    peak = 0

    def frame() -> None:
        nonlocal peak
        began = time.perf_counter() - demo.table.thinking_seconds
        if stage.work(FRAME):
            painter, worked = stage.window.painter, time.perf_counter()
            painter.present()
            # A graphics card paints when it is told to present, and that is not our work.
            ended = worked if painter.name == "gpu" else time.perf_counter()
            costs.append(1000 * (ended - demo.table.thinking_seconds - began))
            if len(costs) % 30 == 1:
                peak = max(peak, resident_bytes(psutil.Process()))

    demo.race(frame)
    if not demo.over:
        return None
    return {
        "median_ms": round(statistics.median(costs), 2),
        "p99_ms": round(statistics.quantiles(costs, n=100)[-1], 2),
        "max_ms": round(max(costs), 2),
        "peak_mb": round(peak / 1e6),
    }
