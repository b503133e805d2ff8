"""Times the start of the Linux programs and of Debian's pysiogame, by watching the screen.

Usage: .venv/bin/python -m build.measure_start [ROUNDS]
"""

import os
import shutil
import signal
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from PIL import Image, ImageGrab

from build.release.programs import downloaded
from build.release.rehearsal import alike
from build.release.systems import NAME, System
from build.virtual_desktop import Desktop, virtual_desktop, wait_for

SCREEN = (1280, 720)
POLL = 0.02
PATIENCE = 120


def look(desktop: Desktop) -> Image.Image:
    return ImageGrab.grab(xdisplay=desktop.display).resize((160, 90), Image.Resampling.NEAREST)


def has_picture(screen: Image.Image) -> bool:
    """An empty window is black, like the desktop."""
    return screen.convert("L").histogram()[0] < screen.width * screen.height / 2


def work_done(process: psutil.Process) -> float:
    """CPU seconds, with its workers'. Unlike the clock, other programs hardly change these."""
    seconds = 0.0
    for each in (process, *process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(each.cpu_times()[:4])
    return seconds


def at_rest(process: psutil.Process) -> bool:
    before = work_done(process)
    time.sleep(3)
    return work_done(process) - before < 0.15


class Contestant:
    def __init__(self, command: list[str], home: Path, desktop: Desktop) -> None:
        self._command, self._desktop = command, desktop
        self.home = home
        self._menu: Image.Image | None = None
        self.start()

    def start(self) -> tuple[float, float, float]:
        """Seconds to the first picture and to the menu, and CPU seconds by then."""
        env = {"HOME": str(self.home), "DISPLAY": self._desktop.display, "SDL_AUDIODRIVER": "dummy"}
        env["TMPDIR"] = str(self.home)  # a killed single file leaves its unpacked copy
        self.home.mkdir(exist_ok=True)
        began, nowhere = time.perf_counter(), subprocess.DEVNULL
        with subprocess.Popen(
            self._command, env=env, stdout=nowhere, stderr=nowhere, start_new_session=True
        ) as process:
            try:
                return self._watch(psutil.Process(process.pid), began)
            finally:
                os.killpg(process.pid, signal.SIGKILL)
                wait_for("the window to close", lambda: not has_picture(look(self._desktop)))

    def _watch(self, process: psutil.Process, began: float) -> tuple[float, float, float]:
        if self._menu is None:
            wait_for("the menu", lambda: at_rest(process), PATIENCE)
            self._menu = look(self._desktop)
        picture = 0.0
        while (now := time.perf_counter() - began) < PATIENCE:
            screen = look(self._desktop)
            picture = picture or now * has_picture(screen)
            if picture and alike(screen, self._menu):
                return picture, now, work_done(process)
            time.sleep(POLL)
        raise TimeoutError(f"{self._command[0]} never showed its menu")


def main() -> None:
    rounds = int(sys.argv[1]) if sys.argv[1:] else 7
    times = defaultdict(list)
    with TemporaryDirectory() as scratch, virtual_desktop(SCREEN) as desktop:
        files = {built.label: built.file for built in downloaded(System("linux"), Path(scratch))}
        files["installed"] = Path(sys.executable).with_name(NAME)
        if rival := shutil.which("pysiogame", path="/usr/games:/usr/bin"):
            files["pysiogame"] = Path(rival)
        contestants = {
            name: Contestant([str(file)], Path(scratch, name), desktop)
            for name, file in files.items()
        }
        for _ in range(rounds):
            for name, contestant in contestants.items():
                shutil.rmtree(contestant.home)
                times[name, "first"].append(contestant.start())
                times[name, "second"].append(contestant.start())
    print(
        f"Medians of {rounds}, in seconds. Load {os.getloadavg()[0]:.1f}, {os.cpu_count()} cores."
    )
    for (name, start), runs in times.items():
        picture, menu, work = map(statistics.median, zip(*runs, strict=True))
        print(
            f"{name:<12} {start:<6} start: picture {picture:.2f}, menu {menu:.2f}, CPU {work:.2f}"
        )


if __name__ == "__main__":
    main()
