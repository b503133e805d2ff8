"""Between visits there is time to tidy up, which keeps a week's run as small as an hour's."""

import ctypes
import gc
import sys


def give_back() -> None:
    """Scenes refer to themselves, and glibc keeps what was freed of their pictures and music."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
