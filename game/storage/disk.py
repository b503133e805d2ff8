"""Reading and writing on a disk that others use too."""

import contextlib
import errno
import os
import shutil
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

Returned = TypeVar("Returned")

PAUSES = (0.01, 0.03, 0.06, 0.1, 0.2, 0.4)
"""Seconds between tries. A virus scanner or a backup holds a small file for less than all."""
PASSING = (errno.EACCES, errno.EPERM, errno.EBUSY, errno.EAGAIN, errno.EIO, errno.ESTALE)
FULL = (errno.ENOSPC, errno.EDQUOT)


def patiently(work: Callable[[], Returned]) -> Returned:
    """Tries again after an error of a kind that may pass."""
    for pause in PAUSES:
        try:
            return work()
        except OSError as error:
            if error.errno not in PASSING and not isinstance(error, PermissionError):
                raise
        time.sleep(pause)
    return work()


def before_cache(cache: Path | None, work: Callable[[], Returned]) -> Returned:
    """On a full disk, `work` gets the room that the cache takes."""
    try:
        return work()
    except OSError as error:
        if cache is None or error.errno not in FULL:
            raise
    shutil.rmtree(cache, ignore_errors=True)
    return work()


def read_start(path: Path, most: int) -> bytes:
    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(most)

    return patiently(read)


def write_whole(path: Path, content: bytes, previous: Path | None = None) -> None:
    """Synced under another name, then renamed. What was there moves to `previous`, if given."""
    draft = path.with_suffix(".draft")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if previous:
            with contextlib.suppress(FileNotFoundError):
                path.replace(previous)
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    with contextlib.suppress(OSError):  # Windows and some file systems cannot sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_now(path: Path, content: bytes, cache: Path | None = None) -> None:
    """For a caller that waits, and tells its user of an `OSError`."""
    before_cache(cache, partial(patiently, partial(write_whole, path, content)))
