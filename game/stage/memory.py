"""Keeps a week's run as small as an hour's."""

import ctypes
import gc
import sys

M_ARENA_MAX = -8
"""From glibc's malloc.h."""


def share_one_heap() -> None:
    """Before any thread starts, or room that one frees is no use to another: 60 MB in a game."""
    _tell_glibc("mallopt", M_ARENA_MAX, 1)


def give_back() -> None:
    """Scenes refer to themselves, and glibc keeps what was freed of their pictures and music."""
    gc.collect()
    _tell_glibc("malloc_trim", 0)


def _tell_glibc(name: str, *numbers: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*numbers)
