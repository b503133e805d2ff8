"""A desktop of its own, on Xvfb, for checks that need a real window and real clicks."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

Found = TypeVar("Found")

PACKAGES = {"Xvfb": "xvfb", "openbox": "openbox", "xdotool": "xdotool", "import": "imagemagick"}
"""The Debian package of each program."""
PATIENCE = 60
"""Seconds. Generous, since a busy machine is no fault of the game's."""


def missing() -> str | None:
    """What this machine lacks for a virtual desktop, and how to get it."""
    absent = {name: package for name, package in PACKAGES.items() if not shutil.which(name)}
    if not absent:
        return None
    return f"{', '.join(absent)} not found: sudo apt install {' '.join(absent.values())}"


def wait_for(what: str, find: Callable[[], Found | None], seconds: float = PATIENCE) -> Found:
    """Call `find` until it gives something true."""
    deadline = time.monotonic() + seconds
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(0.05)
    return found


@dataclass(frozen=True)
class Desktop:
    display: str

    @property
    def env(self) -> dict[str, str]:
        """This process's environment, changed so that a program opens here and is silent."""
        elsewhere = ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY")
        kept = {name: value for name, value in os.environ.items() if name not in elsewhere}
        return {**kept, "DISPLAY": self.display, "SDL_AUDIODRIVER": "dummy"}

    def xdotool(self, *arguments: object) -> str:
        return self._run("xdotool", *arguments).strip()

    def windows(self, title: str) -> list[str]:
        # `search --name` cannot read the encoding in which SDL gives its title.
        try:
            shown = self.xdotool("search", "--onlyvisible", "--class", ".").split()
            return [id for id in shown if self.xdotool("getwindowname", id) == title]
        except subprocess.CalledProcessError:
            return []

    def window(self, title: str = "Topple Table") -> str:
        """Its id, once it is open."""
        return wait_for(f"the window {title!r}", lambda: self.windows(title))[0]

    def click(self, window: str, at: tuple[float, float]) -> None:
        self.xdotool("mousemove", "--window", window, *map(round, at), "click", 1)

    def screenshot(self, path: Path, window: str = "root") -> None:
        self._run("import", "-silent", "-depth", 8, "-window", window, path)

    def _run(self, *command: object) -> str:
        words = [str(word) for word in command]
        return subprocess.check_output(words, env=self.env, text=True, timeout=PATIENCE)


@contextmanager
def virtual_desktop(size: tuple[int, int] = (1920, 1080)) -> Iterator[Desktop]:
    if lack := missing():
        raise FileNotFoundError(lack)
    with ExitStack() as stack:
        # Xvfb picks a free display, and prints its number once it takes connections.
        screen = ("-screen", "0", f"{size[0]}x{size[1]}x24")
        server = stack.enter_context(_running("Xvfb", "-displayfd", "1", "-noreset", *screen))
        assert server.stdout is not None
        if not (number := server.stdout.readline().strip()):
            raise RuntimeError("Xvfb did not start")
        desktop = Desktop(f":{number}")
        home = Path(stack.enter_context(TemporaryDirectory()))
        ready, env = home / "ready", {**desktop.env, "HOME": str(home)}
        stack.enter_context(_running("openbox", "--startup", f"touch '{ready}'", env=env))
        wait_for("openbox", ready.exists)
        yield desktop


@contextmanager
def _running(*command: str, env: dict[str, str] | None = None) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        command, env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield process
        finally:
            process.terminate()
