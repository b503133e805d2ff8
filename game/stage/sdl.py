"""The few things that SDL can do and pygame does not offer."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Rect

GL_RENDERER = 0x1F01


def send_regions(window: pygame.Window, regions: Sequence[Rect]) -> bool:
    """`Window.flip` sends every pixel to the screen, which takes 3 ms at 4K."""
    numbers = (ctypes.c_int * (4 * len(regions)))(*(n for region in regions for n in region))
    return not _sdl().SDL_UpdateWindowSurfaceRects(_handle(window), numbers, len(regions))


def hint(name: str, value: str) -> None:
    """Unlike a variable of the environment, it is not passed on to the programs that we start."""
    _sdl().SDL_SetHint(name.encode(), value.encode())


def screens() -> list[Rect]:
    """Where each lies on the desktop, less its taskbars."""
    found, bounds = [], (ctypes.c_int * 4)()
    for number in range(pygame.display.get_num_displays()):
        if not _sdl().SDL_GetDisplayUsableBounds(number, bounds):
            found.append(Rect(*bounds))
    return found


def renderer_driver(window: pygame.Window) -> str:
    """Such as "opengl", "direct3d" or "metal"."""
    info = (ctypes.c_char_p * 32)()  # room for an SDL_RendererInfo, which begins with the name
    _sdl().SDL_GetRendererInfo(ctypes.c_void_p(_sdl().SDL_GetRenderer(_handle(window))), info)
    return (info[0] or b"").decode()


def gl_renderer() -> str:
    """The name of the device behind the current OpenGL context."""
    prototype = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_uint)
    get_string = prototype(_sdl().SDL_GL_GetProcAddress(b"glGetString"))
    return (get_string(GL_RENDERER) or b"").decode(errors="replace")


def _handle(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(_sdl().SDL_GetWindowFromID(window.id))


@cache
def _sdl() -> ctypes.CDLL:
    """The copy that pygame has loaded."""
    if sys.platform == "win32":  # the package holds a second copy, which loading would find
        loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        loaded.restype = ctypes.c_void_p
        sdl = ctypes.CDLL("SDL2.dll", handle=loaded("SDL2.dll"))
    else:  # a library also gives the functions of those that it links to
        sdl = ctypes.CDLL(sys.modules["pygame.window"].__file__)
    for function in (sdl.SDL_GetWindowFromID, sdl.SDL_GetRenderer, sdl.SDL_GL_GetProcAddress):
        function.restype = ctypes.c_void_p
    return sdl
