"""The systems that programs are built for, and where their files go."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NAME = "topple-table"
APP = "Topple Table.app"
LICENCES = "LICENCES.txt"
HOST = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
PROCESSORS = {"win-amd64": "x86_64", "win-arm64": "arm64", "aarch64": "arm64"}
"""Other names for them."""

INSTALLED_BY = {
    "gh": "sudo apt install gh",
    "ld": "sudo apt install binutils",
    "micromamba": "conda install -c conda-forge micromamba (or see mamba's installation guide)",
    "objdump": "sudo apt install binutils",
    "wine": "sudo apt install --no-install-recommends wine wine64",
}


def host_processor() -> str:
    """This Python's, which may not be the computer's: a 32-bit Pi OS has a 64-bit kernel."""
    if sys.maxsize < 2**32:
        return "32-bit"
    machine = sysconfig.get_platform() if HOST == "windows" else platform.machine()
    return PROCESSORS.get(machine, machine)


@dataclass(frozen=True)
class System:
    name: str
    processor: str = host_processor()

    def __str__(self) -> str:
        return f"{self.name}-{self.processor}"

    @property
    def under_wine(self) -> bool:
        return self.name == "windows" != HOST

    @property
    def dist(self) -> Path:
        return ROOT / "dist" / self.name

    @property
    def work(self) -> Path:
        return ROOT / ".work" / "release" / self.name

    @property
    def program(self) -> str:
        return f"{NAME}.exe" if self.name == "windows" else NAME

    @property
    def single_file(self) -> Path | None:
        """On macOS, the app is the one thing to download."""
        return None if self.name == "macos" else self.dist / self.program

    @property
    def archive(self) -> Path:
        return self.dist / f"{NAME}-{self.name}.{'tar.gz' if self.name == 'linux' else 'zip'}"

    @property
    def program_in_archive(self) -> Path:
        return Path(f"{APP}/Contents/MacOS" if self.name == "macos" else NAME, self.program)


SYSTEMS = (
    System("windows", "x86_64"),
    System("macos", "arm64"),
    System("macos", "x86_64"),
    System("linux", "x86_64"),
    System("linux", "arm64"),
)
"""All that a release is made for."""


def chosen_system(task: str, description: str | None) -> System:
    parser = argparse.ArgumentParser(f"python build/dev.py {task}", description=description)
    systems = ("linux", "windows", "macos")
    parser.add_argument(
        "system", nargs="?", choices=systems, default=HOST, help="default: this one"
    )
    system = System(parser.parse_args().system, host_processor())
    if system.name != HOST and (system.name, HOST) != ("windows", "linux"):
        parser.error(f"this is {HOST}, which cannot build or run programs for {system.name}")
    if system not in SYSTEMS:
        parser.error(f"there is no build for {system}, only for {', '.join(map(str, SYSTEMS))}")
    return system


def require(*tools: str) -> None:
    if absent := [tool for tool in tools if not shutil.which(tool)]:
        sys.exit("\n".join(f"{tool} is missing: {INSTALLED_BY[tool]}" for tool in absent))


def run(*command: str | Path, env: Mapping[str, str] | None = None) -> str:
    """Its output, which is shown only if it fails. Python under Wine needs that to be a pipe."""
    done = subprocess.run(
        command,
        env={**os.environ, **(env or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if done.returncode:
        sys.exit(f"{done.stdout}\nFailed: {' '.join(map(str, command))}")
    return done.stdout


def wine_prefix(folder: Path) -> dict[str, str]:
    """Makes a Windows 10 there, and gives the environment that uses it."""
    require("wine", "ld")
    env = {
        "WINEPREFIX": str(folder),
        "WINEDEBUG": "-all",
        # After a crash, winedbg would wait for a click and hold the program's pipes open.
        # Wine's Direct3D 12 aborts where there is no Vulkan; SDL tries it when all else fails.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,d3d12=",
    }
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        run("wine", "winecfg", "-v", "win10", env={**env, "DISPLAY": ""})
        run("wineserver", "--wait", env=env)
    _add_random_numbers(folder / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll")
    return env


def _add_random_numbers(library: Path) -> None:
    """resvg needs this part of Windows 10, which Wine 8 lacks. It has the same by another name."""
    if not library.exists():
        exports = library.with_suffix(".def")
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        run("ld", "-m", "i386pep", "--shared", "--entry", "0", "-o", library, exports)
