"""Start, CPU at rest and memory of the Linux programs, beside Debian's pysiogame and monsterz.

It watches the screen, so it treats all of them alike. Build the Linux programs first.

Usage: .venv/bin/python -m build.measure.start [ROUNDS]
"""

import os
import shutil
import signal
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from PIL import Image, ImageGrab

from build.release.programs import downloaded
from build.release.rehearsal import Step, alike, rehearse
from build.release.systems import NAME, System
from build.virtual_desktop import Desktop, virtual_desktop, wait_for
from game.boxes.catalogue import CATALOGUE
from game.screens.benchmark import resident_bytes

SCREEN = (1920, 1080)
RIVALS = ("pysiogame", "monsterz")
POLL = 0.02
SETTLING, RESTING = 8, 30
PATIENCE = 120


def sampled(screen: Image.Image) -> Image.Image:
    return screen.resize((160, 90), Image.Resampling.NEAREST)


def look(desktop: Desktop) -> Image.Image:
    return sampled(ImageGrab.grab(xdisplay=desktop.display))


def has_picture(screen: Image.Image) -> bool:
    """An empty window is black, like the desktop."""
    return screen.convert("L").histogram()[0] < screen.width * screen.height * 0.95


def work_done(process: psutil.Process) -> float:
    """CPU seconds, with its workers'. Unlike the clock, other programs hardly change these."""
    seconds = 0.0
    for each in (process, *process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(each.cpu_times()[:4])
    return seconds


def drawing_art(process: psutil.Process) -> bool:
    before = work_done(process)
    time.sleep(3)
    return work_done(process) - before > 1


class Contestant:
    def __init__(self, command: list[str], home: Path, desktop: Desktop) -> None:
        self._command, self._desktop, self.home = command, desktop, home
        with self._running() as process:
            wait_for("the menu", lambda: not drawing_art(process), PATIENCE)
            self._menu = look(desktop)

    def start(self) -> tuple[float, float]:
        """Seconds to the first picture, and to the menu."""
        began, picture = time.perf_counter(), 0.0
        with self._running() as process:
            while (now := time.perf_counter() - began) < PATIENCE:
                screen = look(self._desktop)
                picture = picture or now * has_picture(screen)
                if picture and alike(screen, self._menu):
                    wait_for("the cache to fill", lambda: not drawing_art(process), PATIENCE)
                    return picture, now
                time.sleep(POLL)
        raise TimeoutError(f"{self._command[0]} never showed its menu")

    def open_box(self, shelf: Step, seating: Step) -> float:
        """Seconds from the earliest click of a first start to the box's seating."""
        shutil.rmtree(self.home)
        with self._running("--fullscreen"):
            wait_for("the shelf", lambda: alike(look(self._desktop), sampled(shelf.screen)))
            window = self._desktop.window()
            began = time.perf_counter()
            self._desktop.click(window, shelf.at)
            wait_for("the seating", lambda: alike(look(self._desktop), sampled(seating.screen)))
            return time.perf_counter() - began

    def rest(self, *arguments: str, minimised: bool = False) -> tuple[float, float]:
        """Per cent of a core, and megabytes, while nobody touches it after a second start."""
        with self._running(*arguments) as process:
            wait_for("the cache to fill", lambda: not drawing_art(process), PATIENCE)
        shutil.rmtree(self.home / ".local", ignore_errors=True)  # or it would ask about the save
        with self._running(*arguments) as process:
            if minimised:
                time.sleep(SETTLING)  # a window that is still opening comes back
                self._desktop.xdotool("windowminimize", self._desktop.window())
            time.sleep(SETTLING)
            before = work_done(process)
            time.sleep(RESTING)
            return 100 * (work_done(process) - before) / RESTING, resident_bytes(process) / 1e6

    @contextmanager
    def _running(self, *arguments: str) -> Iterator[psutil.Process]:
        env = {"HOME": str(self.home), "DISPLAY": self._desktop.display, "SDL_AUDIODRIVER": "dummy"}
        env["TMPDIR"] = str(self.home)  # a killed single file leaves its unpacked copy
        self.home.mkdir(exist_ok=True)
        command, nowhere = [*self._command, *arguments], subprocess.DEVNULL
        with subprocess.Popen(
            command, env=env, stdout=nowhere, stderr=nowhere, start_new_session=True
        ) as process:
            try:
                yield psutil.Process(process.pid)
            finally:
                os.killpg(process.pid, signal.SIGKILL)
                wait_for("the window to close", lambda: not has_picture(look(self._desktop)))


def compare_starts(contestants: dict[str, Contestant], rounds: int) -> None:
    times = defaultdict(list)
    for _ in range(rounds):
        for name, contestant in contestants.items():
            shutil.rmtree(contestant.home)
            times[name, "first"].append(contestant.start())
            times[name, "second"].append(contestant.start())
    for (name, start), runs in times.items():
        picture, menu = map(statistics.median, zip(*runs, strict=True))
        print(f"{name:<12} {start:<6} start: picture {picture:.2f} s, menu {menu:.2f} s")


def compare_openings(contestants: dict[str, Contestant], rounds: int, scratch: Path) -> None:
    for game in CATALOGUE:
        steps = rehearse([f"box-{game}", "start"], SCREEN, scratch)
        for name, contestant in contestants.items():
            seconds = statistics.median(contestant.open_box(*steps) for _ in range(rounds))
            print(f"{name:<12} first opening of {game}: {seconds:.2f} s", flush=True)


def compare_rests(contestants: dict[str, Contestant]) -> None:
    def report(name: str, figures: tuple[float, float]) -> None:
        print(f"{name:<22} at rest: {figures[0]:.1f}% of a core, {figures[1]:.0f} MB", flush=True)

    for name, contestant in contestants.items():
        report(name, contestant.rest(*([] if name in RIVALS else ["--fullscreen"])))
    for game in CATALOGUE:
        table = "play", game, "--seed", "1", "--seats", "human,normal", "--fullscreen"
        report(f"{game} table", contestants["installed"].rest(*table))
    playing = "play", "cakozaurus", "--seed", "1", "--seats", "normal,normal"
    report("minimised", contestants["installed"].rest(*playing, minimised=True))


def main() -> None:
    rounds = int(sys.argv[1]) if sys.argv[1:] else 5
    rivals = {name: shutil.which(name, path="/usr/games:/usr/bin") for name in RIVALS}
    if not all(rivals.values()):
        sys.exit(f"First: sudo apt install {' '.join(RIVALS)}")
    print(f"Medians of {rounds}. Load {os.getloadavg()[0]:.1f}, {os.cpu_count()} cores.")
    with TemporaryDirectory() as scratch, virtual_desktop(SCREEN) as desktop:
        ours = {built.label: built.file for built in downloaded(System("linux"), Path(scratch))}
        files = {**ours, "installed": Path(sys.executable).with_name(NAME), **rivals}
        contestants = {
            name: Contestant([str(file)], Path(scratch, name), desktop)
            for name, file in files.items()
        }
        compare_starts(contestants, rounds)
        own = {name: each for name, each in contestants.items() if name not in RIVALS}
        compare_openings(own, rounds, Path(scratch))
        compare_rests(contestants)


if __name__ == "__main__":
    main()
