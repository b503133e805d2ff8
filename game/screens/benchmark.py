"""Measures the work of each drawn frame over whole games, on the real scenes."""

import statistics
import time

import psutil

from game.pieces.box import Box
from game.screens.demo import Demo
from game.stage.stage import FRAME, Stage
from game.table.match import AnyMatch

BUDGET_MS = {"median_ms": 3, "p99_ms": 8, "max_ms": 33}
"""At 1080p."""


def blit_ms(stage: Stage) -> float:
    """One opaque blit of the whole window: the least that a full frame can cost."""
    target = stage.window.surface
    source, began = target.copy(), time.perf_counter()
    for _ in range(100):
        target.blit(source)
    return round(10 * (time.perf_counter() - began), 2)


def measure(stage: Stage, box: Box, match: AnyMatch) -> dict[str, float] | None:
    """None if the window was closed first."""
    demo, process = Demo(stage, box, match), psutil.Process()
    costs: list[float] = []
    peak = 0

    def frame() -> None:
        nonlocal peak
        began = time.perf_counter() - demo.table.thinking_seconds
        if stage.frame(FRAME):
            costs.append(1000 * (time.perf_counter() - demo.table.thinking_seconds - began))
            if len(costs) % 30 == 1:
                peak = max(peak, process.memory_info().rss)

    demo.race(frame)
    if not demo.over:
        return None
    return {
        "median_ms": round(statistics.median(costs), 2),
        "p99_ms": round(statistics.quantiles(costs, n=100)[-1], 2),
        "max_ms": round(max(costs), 2),
        "peak_mb": round(peak / 1e6),
    }
