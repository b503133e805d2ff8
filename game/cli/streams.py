"""Somewhere to print, for a program that was started with no standard output."""

import os
import sys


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
