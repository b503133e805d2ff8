"""Plays the built programs as a family would, and fails at the first thing that is wrong."""

import json
import shutil
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from PIL import Image

from build.release import kiosk_trial, phone_trial, ready_made
from build.release.checksums import damaged
from build.release.programs import Failure, Program, downloaded
from build.release.rehearsal import Step, alike, rehearse
from build.release.systems import HOST, ROOT, System, chosen_system
from build.virtual_desktop import Desktop, missing, virtual_desktop, wait_for
from game import __version__
from game.boxes.catalogue import CATALOGUE
from game.table.simulation import FEW_GAMES

CLICKED_SIZE = (1280, 720)
SMALL = "640x360"
FIRST_GAME = next(iter(CATALOGUE))
QUICKEST_GAME = "mummy"
TABLE = ("--seed", "1", "--level", "easy")


def main() -> None:
    system = chosen_system("smoke", __doc__)
    if HOST == "linux" and (lack := missing()):
        sys.exit(lack)
    shots = system.work / "screenshots"
    shutil.rmtree(shots, ignore_errors=True)
    shots.mkdir(parents=True)
    try:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            _smoke(system, Path(scratch).resolve(), shots)
    except Failure as failure:
        sys.exit(f"FAILED: {failure}")
    print(f"All is well. The screenshots are in {shots.relative_to(ROOT)}")


def _smoke(system: System, scratch: Path, shots: Path) -> None:
    programs = downloaded(system, scratch)
    if names := damaged(system.dist):
        raise Failure(f"these do not match their checksums: {', '.join(names)}")
    steps = rehearse([f"box-{FIRST_GAME}", "start"], CLICKED_SIZE, scratch)
    with ThreadPoolExecutor() as threads:
        list(threads.map(partial(_try_out, steps=steps, shots=shots), programs))


def _try_out(program: Program, steps: list[Step], shots: Path) -> None:
    def passes(what: str, check: Callable[..., None], *arguments: object) -> None:
        began = time.monotonic()
        try:
            check(program, *arguments)
        except Exception:
            print(f"NO  {program.label:<12} {what}", flush=True)  # the other build goes on
            raise
        if log := program.log():
            raise Failure(f"the {program.label} build {what}, but wrote to its log:\n{log}")
        print(f"ok  {program.label:<12} {what} ({time.monotonic() - began:.0f} s)", flush=True)

    shipped = set(program.file.parent.rglob("*"))
    with ExitStack() as stack:
        passes("prints its version and licences", _prints)
        passes("knows the days of the week in German", _reads_hours)
        if HOST == "linux":
            desktop = stack.enter_context(virtual_desktop((1440, 900)))
            program.env["DISPLAY"] = desktop.display
            passes("takes clicks into a game, and saves", _takes_clicks, desktop, steps, shots)
            if program.label == "folder" and not program.launcher:
                passes("stays locked as a kiosk, and heals", kiosk_trial.heals, desktop)
        passes("leaves no worker behind when it is killed", _workers_end)
        passes("serves phones", _serves_phones)
        passes("simulates in several processes", _simulates)
        # Both builds hold the same files, so they share out the long games.
        shares = HOST == "linux" and program.label == "folder"
        if shares:
            passes("logs it when the GPU painter cannot draw", _admits_to_no_gpu)
            passes(f"plays {QUICKEST_GAME} with the GPU painter", _plays, QUICKEST_GAME, "gpu")
        for game in [QUICKEST_GAME] if shares else CATALOGUE:
            passes(f"plays {game} with the software painter", _plays, game, "software")
        passes("brings its art for 1080p", _brings_art)
    if written := set(program.file.parent.rglob("*")) - shipped:
        raise Failure(f"the {program.label} build wrote beside itself: {written}")


def _prints(program: Program) -> None:
    for argument, expected in (("--version", __version__), ("licences", "SIL Open Font License")):
        if expected not in (said := program.output(argument)):
            raise Failure(f"`{argument}` does not print {expected!r}, but {said[:200]!r}")


def _reads_hours(program: Program) -> None:
    """The package holds only a few of Babel's files."""
    with TemporaryDirectory() as folder:
        (file := Path(folder, "kiosk.toml")).write_text('opening_hours = "Dienstag 9-18 Uhr"')
        hours = json.loads(program.output("check", str(file)))["opening_hours"]
    if hours != "Tue 09:00-18:00":
        raise Failure(f"`check` read the hours as {hours}")


def _takes_clicks(program: Program, desktop: Desktop, steps: list[Step], shots: Path) -> None:
    def shows(screen: Image.Image, name: str) -> bool:
        time.sleep(0.3)  # screenshots in a row would take a core from the game
        desktop.screenshot(shot := shots / f"{program.label}-{name}.png", window)
        with Image.open(shot) as seen:
            return alike(seen, screen)

    def saves() -> list[Path]:
        return [save for folder in program.own_folders() for save in folder.glob("saves/*.json")]

    with program.started("--size", "{}x{}".format(*CLICKED_SIZE)) as process:
        window = desktop.window()
        for step in steps:
            wait_for(f"the screen with {step.widget}", partial(shows, step.screen, step.widget))
            desktop.click(window, step.at)
        wait_for("a save in the user's folder", saves)
        time.sleep(2)  # for the table to fade in
        desktop.screenshot(shots / f"{program.label}-desktop.png")
        desktop.xdotool("key", "alt+F4")
        program.finish(process)


def _workers_end(program: Program) -> None:
    def drawing() -> bool:
        return any("--multiprocessing-fork" in line for line in program.processes().values())

    program.forget()
    with program.started("--size", SMALL):
        wait_for("a worker that draws the art", drawing)
        own = [id for id, line in program.processes().items() if "multiprocessing" not in line]
        # The single file's first process only unpacks. The newest may be a worker, just forked.
        psutil.Process(own[1 if program.label == "single-file" else 0]).kill()
        wait_for("the workers to end", lambda: not program.processes())


def _serves_phones(program: Program) -> None:
    with _without_screen(program).started(*phone_trial.ARGUMENTS) as process:
        phone_trial.visit(process)
    wait_for("its processes to end", lambda: not program.processes())


def _simulates(program: Program) -> None:
    arguments = ("simulate", QUICKEST_GAME, "--games", str(FEW_GAMES), "--json", *TABLE)
    seeds = [result["seed"] for result in json.loads(program.output(*arguments))]
    if seeds != list(range(1, FEW_GAMES + 1)):
        raise Failure(f"`simulate` played the seeds {seeds}")


def _demo(game: str, renderer: str, size: str = SMALL) -> tuple[str, ...]:
    return "demo", game, "--fast", "--renderer", renderer, "--size", size, *TABLE


def _without_screen(program: Program) -> Program:
    return replace(program, env={**program.env, "SDL_VIDEODRIVER": "dummy"})


def _admits_to_no_gpu(program: Program) -> None:
    """This is why an empty log after a demo shows that the painter it asked for drew it."""
    with _without_screen(program).started(*_demo(QUICKEST_GAME, "gpu")):
        wait_for("a warning in the log", lambda: "no GPU painter" in program.log())
    wait_for("its processes to end", lambda: not program.processes())
    program.forget()


def _brings_art(program: Program) -> None:
    """A demo waits for its art, and all art that had to be drawn stays in the cache."""
    size = "{}x{}".format(*ready_made.VIEWPORT.size)
    _without_screen(program).output(*_demo(QUICKEST_GAME, "software", size))
    cached = [file for folder in program.own_folders() for file in folder.rglob("*.art")]
    if (sizes := {file.name.split(".")[1] for file in cached}) != {SMALL}:
        raise Failure(f"it has drawn art for {sizes}, but should have only for {SMALL}")


def _plays(program: Program, game: str, renderer: str) -> None:
    shown = json.loads(program.output(*_demo(game, renderer)))
    simulated = json.loads(program.output("simulate", game, "--games", "1", "--json", *TABLE))
    if [shown] != simulated:
        raise Failure(f"`demo` gave {shown}, but `simulate` gave {simulated}")


if __name__ == "__main__":
    main()
