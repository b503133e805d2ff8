"""Mistreats a built kiosk in a real window: close requests, a kill, a freeze and SIGTERM."""

import ctypes
import json
import struct
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import psutil

from build.release.programs import Failure, Program
from build.virtual_desktop import Desktop, wait_for
from game.stage.geometry import Viewport

CLIENT_MESSAGE = 33
SAVE = Path("visit", "saves", "mummy.json")
INTO_A_GAME = ((960, 528), (1550, 1000))
"""On the stage: the middle box of the shelf, and the button that starts a game."""


def heals(program: Program, desktop: Desktop) -> None:
    """Prints how long each recovery took; a busy machine is no reason to fail."""
    subprocess.run(
        [program.file, "set-pin"], input=b"2468", env=program.env, check=True, capture_output=True
    )
    (folder,) = (own / "kiosk" for own in program.own_folders() if (own / "kiosk").is_dir())
    with program.started("kiosk") as supervisor:
        window = desktop.window()
        move = _sit_down(desktop, window, folder)
        if kept := list(Path(program.env["TMPDIR"]).iterdir()):
            raise Failure(f"the kiosk keeps files where the system may clean them away: {kept}")
        for keys in ("alt+F4", "F11", "alt+Tab", "Escape"):
            desktop.xdotool("key", keys)
        _ask_to_close(desktop, window)
        time.sleep(2)
        if desktop.windows("Topple Table") != [window] or not _fills_screen(desktop, window):
            raise Failure("the kiosk gave way to a key or a close request")
        for harm in (psutil.Process.kill, psutil.Process.suspend):
            _recover(harm, desktop, folder / SAVE)
            if wait_for("the save", lambda: _move(folder)) != move:
                raise Failure(f"the game is at another move after a {harm.__name__}")
        supervisor.terminate()
        program.finish(supervisor)
        wait_for("the game to end with its supervisor", lambda: not program.processes())
    program.forget()


def _recover(harm: Callable[[psutil.Process], None], desktop: Desktop, save: Path) -> None:
    """A table that has been laid again shows it by saving its game."""
    game, written, began = _game(desktop), _written(save), time.monotonic()
    harm(psutil.Process(game))
    wait_for("a new window", lambda: _game(desktop) not in (0, game))
    wait_for("the table", lambda: _written(save) > written)
    print(f"    the table was back {time.monotonic() - began:.1f} s after a {harm.__name__}")
    time.sleep(3)


def _ask_to_close(desktop: Desktop, window: str) -> None:
    """As a window manager does. Alt+F4 cannot: the kiosk has taken the keyboard."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(desktop.display.encode()))
    kind, wish = (x11.XInternAtom(display, n, 0) for n in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
    message = struct.pack("iLiPLLil", CLIENT_MESSAGE, 0, 1, 0, int(window), kind, 32, wish)
    x11.XSendEvent(
        display, ctypes.c_ulong(int(window)), 0, ctypes.c_long(), message.ljust(192, b"\0")
    )
    x11.XCloseDisplay(display)


def _sit_down(desktop: Desktop, window: str, folder: Path) -> Any:
    """Gives the position at which the table waits for its guests."""
    width, height = map(int, desktop.xdotool("getdisplaygeometry").split())
    viewport = Viewport((width, height))

    def seated() -> bool:
        for place in INTO_A_GAME:
            if _move(folder):
                return True
            desktop.click(window, viewport.to_window(place))
            time.sleep(1.5)
        return False

    wait_for("a game on the table", seated, 180)
    time.sleep(5)
    return wait_for("its save", lambda: _move(folder))


def _move(folder: Path) -> Any:
    try:
        return json.loads((folder / SAVE).read_bytes())["data"]
    except FileNotFoundError:
        return None


def _written(save: Path) -> int:
    try:
        return save.stat().st_mtime_ns
    except FileNotFoundError:
        return 0


def _game(desktop: Desktop) -> int:
    """The process that has the window, or 0."""
    try:
        windows = desktop.windows("Topple Table")
        return int(desktop.xdotool("getwindowpid", windows[0])) if windows else 0
    except subprocess.CalledProcessError:
        return 0


def _fills_screen(desktop: Desktop, window: str) -> bool:
    size = desktop.xdotool("getdisplaygeometry").replace(" ", "x")
    return f"Geometry: {size}" in desktop.xdotool("getwindowgeometry", window)
