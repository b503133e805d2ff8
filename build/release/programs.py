"""A built program as a family would have it: downloaded into a home of its own."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from build.release.systems import HOST, NAME, System, run, wine_prefix

LONGEST_RUN = 600


class Failure(Exception):
    pass


@dataclass(frozen=True)
class Program:
    label: str
    file: Path
    launcher: tuple[str, ...]
    env: dict[str, str]
    user_folder: Path
    """The user's own folders are somewhere in it."""

    @contextmanager
    def started(self, *arguments: str) -> Iterator[subprocess.Popen[str]]:
        with subprocess.Popen(
            [*self.launcher, self.file, *arguments],
            cwd=self.file.parent,
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        ) as process:
            try:
                yield process
            except (TimeoutError, subprocess.TimeoutExpired) as error:
                state = "still running" if process.poll() is None else f"ended {process.poll()}"
                raise Failure(f"{self.label} ({state}): {error}\n{self.log()}") from error
            finally:
                process.kill()
                for left in self.processes():
                    with suppress(psutil.NoSuchProcess):
                        psutil.Process(left).kill()

    def output(self, *arguments: str) -> str:
        with self.started(*arguments) as process:
            return self.finish(process)

    def finish(self, process: subprocess.Popen[str]) -> str:
        output, errors = process.communicate(timeout=LONGEST_RUN)
        if process.returncode:
            raise Failure(f"{process.args!r} ended with {process.returncode}\n{errors}{self.log()}")
        return output

    def processes(self) -> dict[int, str]:
        """Command lines by id, oldest first.

        Known by this copy's temporary path, since under Wine they are nobody's children.
        """
        place, found = "/".join(self.file.parts[-4:]), []
        for id in psutil.pids():
            with suppress(psutil.Error):
                process = psutil.Process(id)
                if place in (line := " ".join(process.cmdline()).replace("\\", "/")):
                    found.append((process.create_time(), id, line))
        return {id: line for _, id, line in sorted(found)}

    def own_folders(self) -> list[Path]:
        """Where it keeps saves, the log and its cache, if it has made them."""
        places = (".local/share", ".cache", "*/AppData/Local", "Library/*")
        return [found for place in places for found in self.user_folder.glob(f"{place}/{NAME}")]

    def forget(self) -> None:
        """So that the next start is a first start."""
        for folder in self.own_folders():
            shutil.rmtree(folder)

    def log(self) -> str:
        logs = (log for folder in self.own_folders() for log in folder.glob("*.log"))
        return "".join(log.read_text("utf-8") for log in logs)


def downloaded(system: System, scratch: Path) -> list[Program]:
    """The folder build and the single file. Spaces and accents in their paths are on purpose."""
    if not system.archive.exists():
        raise Failure(f"nothing is built yet: python build/dev.py package {system.name}")
    unpacked = scratch / "Jeux à part"
    if system.name == "macos":
        run("ditto", "-x", "-k", system.archive, unpacked)
    else:
        shutil.unpack_archive(system.archive, unpacked)
    files = {"folder": unpacked / system.program_in_archive}
    if system.single_file:
        (scratch / "Mes téléchargements").mkdir()
        files["single-file"] = Path(
            shutil.copy(system.single_file, scratch / "Mes téléchargements")
        )
    return [_in_new_home(system, *named, scratch) for named in files.items()]


def _in_new_home(system: System, label: str, file: Path, scratch: Path) -> Program:
    home = scratch / f"home-{label}"
    (temporary := home / "tmp").mkdir(parents=True)
    # As under `env -i`: no PATH, no locale, and no way to find a Python.
    env = {"HOME": str(home), "TMPDIR": str(temporary), "SDL_AUDIODRIVER": "dummy"}
    if system.under_wine:
        env |= {**wine_prefix(home / "wine"), "PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8"}
        del env["TMPDIR"]  # Debian's Wine would keep its server's socket there
        return Program(label, file, ("wine",), env, home / "wine" / "drive_c" / "users")
    if HOST == "windows":
        local = home / "user" / "AppData" / "Local"
        env = {**os.environ, **env, "PATH": "", "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(local)}
    return Program(label, file, (), env, home)
