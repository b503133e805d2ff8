"""Only one copy of the program may write to a data folder."""

import contextlib
import threading
from pathlib import Path

FIRST_TRY_AFTER = 1.0
PATIENCE = 0.8
"""Seconds. On Windows, a virus scanner that holds the file looks like another copy."""


class FolderLock:
    """Taken at the first write or a second after the start, since its library is slow to load."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._held: object = None
        self._lost = False
        self._trying = threading.Lock()
        first_try = threading.Timer(FIRST_TRY_AFTER, self._try_quietly)
        first_try.daemon = True
        first_try.start()

    def insist(self) -> None:
        """Raise `OSError` unless this copy may write."""
        with self._trying:
            self._take()
        # For good: what this copy read at its start may be stale once the other has gone.
        if self._lost:
            raise OSError("another copy of the program is using the folder")

    def _try_quietly(self) -> None:
        # Each write tries again, and reports a failure.
        with self._trying, contextlib.suppress(OSError):
            self._take()

    def _take(self) -> None:
        import filelock

        if self._held or self._lost:
            return
        lock = filelock.FileLock(self._path, thread_local=False, is_singleton=True)
        try:
            lock.acquire(timeout=PATIENCE)
        except filelock.Timeout:
            self._lost = True
        else:
            self._held = lock
