"""A packaged program's worker processes, which are that same program started again."""

import atexit
import multiprocessing
import struct
import sys

EXTENDED_LIMITS, KILL_ON_CLOSE = 9, 0x2000
LIMITS = struct.Struct("16xI124x")
"""JOBOBJECT_EXTENDED_LIMIT_INFORMATION of 64-bit Windows, with nothing but its flags."""


def work_if_worker() -> None:
    """A worker does its work here, and exits."""
    try:
        multiprocessing.freeze_support()
    except (OSError, EOFError):
        sys.exit(1)  # its parent went while it was starting


def take_workers_along() -> None:
    """If this process is killed, a worker that is just starting would stay in an error box."""
    if sys.platform == "win32":
        import ctypes
        from ctypes.wintypes import HANDLE

        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = HANDLE
        job, this_process = HANDLE(kernel.CreateJobObjectW(None, None)), HANDLE(-1)

        def limit(flags: int) -> None:
            kernel.SetInformationJobObject(job, EXTENDED_LIMITS, LIMITS.pack(flags), LIMITS.size)

        limit(KILL_ON_CLOSE)
        kernel.AssignProcessToJobObject(job, this_process)
        atexit.register(limit, 0)  # a usual exit leaves other programs that it opened running
