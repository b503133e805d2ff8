"""Tidying up while nothing moves keeps a week's run as small as an hour's."""

import gc
import sys


def give_back() -> None:
    """Scenes refer to themselves, and glibc keeps what was freed of their pictures and music."""
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
