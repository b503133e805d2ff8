"""Somewhere to print, also for a program whose standard output is absent or full."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any


class OutputFailed(Exception):
    """The message names the cause."""


class _Output:
    """Tells a failure to print from every other `OSError`."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._stream, name)
        return _Output(found) if name == "buffer" else found

    def write(self, content: Any) -> int:
        with self._watched():
            return int(self._stream.write(content))

    def flush(self) -> None:
        with self._watched():
            self._stream.flush()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            raise
        except OSError as error:
            # Or Python would try the rest once more at exit, and complain in its own words.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            raise OutputFailed(f"cannot write the output: {error.strerror}") from error


@contextmanager
def watched_output() -> Iterator[None]:
    """Flushes at the end, while a closed pipe or a full disk can still be answered."""
    with redirect_stdout(_Output(sys.stdout)) as output:
        try:
            yield
        finally:
            output.flush()


def warn(text: str) -> None:
    with suppress(OSError):
        print(f"topple-table: warning: {text}", file=sys.stderr)


def provide_streams() -> None:
    """The terminal that the command was typed into, or else the void."""
    absent = [name for name in ("stdout", "stderr") if getattr(sys, name) is None]
    if not absent:
        return
    # A double click gives no arguments, and a worker has nothing to say.
    typed = len(sys.argv) > 1 and sys.argv[1] != "--multiprocessing-fork"
    attached = typed and _attach_to_terminal()
    for name in absent:
        _replace(name, "CONOUT$" if attached else os.devnull, "w")
    if attached and sys.stdin is None:
        _replace("stdin", "CONIN$", "r")


def _replace(name: str, target: str, mode: str) -> None:
    stream = open(target, mode, buffering=1, encoding="utf-8", errors="replace")  # noqa: SIM115, PTH123
    setattr(sys, name, stream)
    setattr(sys, f"__{name}__", stream)  # or getpass would not hide what is typed


def _attach_to_terminal() -> bool:
    """Windows gives a program with no console window none of its caller's either, unless asked."""
    if sys.platform == "win32":
        import ctypes

        import psutil

        try:
            # The single file's parent is itself, unpacking; the terminal is one further up.
            caller = psutil.Process().parent()
            if caller and caller.exe().casefold() == sys.executable.casefold():
                caller = caller.parent()
        except psutil.Error:
            return False
        return bool(caller and ctypes.windll.kernel32.AttachConsole(caller.pid))
    return False
