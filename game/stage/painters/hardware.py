"""Tells a graphics card from a driver that imitates one on the processor, and far too slowly."""

import ctypes
import sys
from pathlib import Path

import pygame

from game.stage import sdl

IMITATIONS = (
    "llvmpipe",
    "softpipe",
    "swrast",
    "swiftshader",
    "software",
    "gdi generic",
    "microsoft basic",
)


def may_have_card() -> bool:
    """Asking OpenGL would load an imitation: a third of a second, and 100 MB for good."""
    devices = ("dri/render*", "nvidia[0-9]*", "dxg")
    return sys.platform != "linux" or any(any(Path("/dev").glob(name)) for name in devices)


def is_card(device: str) -> bool:
    return not any(imitation in device.lower() for imitation in IMITATIONS)


def device_behind(window: pygame.Window) -> str:
    """What paints for the window's renderer."""
    driver = sdl.renderer_driver(window)
    return sdl.gl_renderer() if driver.startswith("opengl") else f"{driver} {_adapter()}".strip()


def _adapter() -> str:
    if sys.platform != "win32":
        return ""

    class DisplayDevice(ctypes.Structure):
        _fields_ = (
            ("size", ctypes.c_uint32),
            ("name", ctypes.c_wchar * 32),
            ("description", ctypes.c_wchar * 128),
            ("flags", ctypes.c_uint32),
            ("id_and_key", ctypes.c_wchar * 256),
        )

    device = DisplayDevice(ctypes.sizeof(DisplayDevice))
    ctypes.windll.user32.EnumDisplayDevicesW(None, 0, ctypes.byref(device), 0)
    return str(device.description)
