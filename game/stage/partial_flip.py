"""pygame's `Window.flip` sends every pixel to the screen, 3 ms at 4K. SDL can send only some."""

import ctypes
import logging
import sys
from collections.abc import Callable, Sequence
from functools import cache

import pygame

log = logging.getLogger(__name__)

Send = Callable[[int, Sequence[pygame.Rect]], bool]


def flip(window: pygame.Window, regions: Sequence[pygame.Rect]) -> None:
    """Raises `pygame.error` as `Window.flip` does."""
    whole = regions == [window.get_surface().get_rect()]
    if whole or not _sender()(window.id, regions):
        window.flip()


@cache
def _sender() -> Send:
    """Calls the copy of SDL that pygame has loaded."""
    try:
        if sys.platform == "win32":  # the package holds a second copy, which loading would find
            loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
            loaded.restype = ctypes.c_void_p
            sdl = ctypes.CDLL("SDL2.dll", handle=loaded("SDL2.dll"))
        else:  # a library also gives the functions of those that it links to
            sdl = ctypes.CDLL(sys.modules["pygame.window"].__file__)
        find, update = sdl.SDL_GetWindowFromID, sdl.SDL_UpdateWindowSurfaceRects
    except (OSError, AttributeError) as error:
        log.info("whole frames are sent to the screen: %s", error)
        return lambda window_id, regions: False
    find.restype = ctypes.c_void_p

    def send(window_id: int, regions: Sequence[pygame.Rect]) -> bool:
        numbers = (ctypes.c_int * (4 * len(regions)))(*(n for region in regions for n in region))
        return not update(ctypes.c_void_p(find(window_id)), numbers, len(regions))

    return send
