"""Only one copy of the program may write to a data folder."""

import threading
from pathlib import Path


class FolderLock:
    """Taken in the background, since importing the library would slow the start."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._held: object = None
        self._lost = False
        self._first_try = threading.Thread(target=self._try_quietly, name="lock")
        self._first_try.start()

    def insist(self) -> None:
        """Raise `OSError` unless this copy may write."""
        self._first_try.join()
        self._take()
        # For good: what this copy read at its start may be stale once the other has gone.
        if self._lost:
            raise OSError("another copy of the program is using the folder")

    def _try_quietly(self) -> None:
        try:
            self._take()
        except OSError:
            return  # each write tries again, and reports it

    def _take(self) -> None:
        import filelock

        if self._held or self._lost:
            return
        lock = filelock.FileLock(self._path, thread_local=False, is_singleton=True)
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            self._lost = True
        else:
            self._held = lock
