"""The `topple-table` command.

Every worker process imports this module first, so it imports next to nothing itself.
"""

import os
import sys
from collections.abc import Sequence

from game.cli.streams import provide_streams

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    provide_streams()
    if getattr(sys, "frozen", False):
        from game.cli import workers

        workers.work_if_worker()
        workers.take_workers_along()
    try:
        from game.cli.commands import run

        return run(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has what it wanted; keep Python from complaining as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
