"""Runs, tests and packages Topple Table from a fresh clone, with nothing but Python installed."""

import argparse
import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / "build" / "constraints.txt"
OLDEST_PYTHON = (3, 11)

TASKS = {
    "play": ("open the game; further arguments go to topple-table", ""),
    "test": ("run the tests; further arguments go to pytest", "test"),
    "lint": ("run ruff, mypy and the import contracts", "lint,assets,package"),
    "package": ("build the programs into dist/; takes linux or windows", "package"),
    "smoke": ("play the built programs; takes linux or windows", "package"),
}
"""What each does, and the extras of pyproject.toml that it needs."""


def install(extras: str) -> None:
    """Make .venv and fill it, unless that was done for today's dependencies already."""
    if not PYTHON.exists():
        print("Making .venv …", flush=True)
        try:
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, SystemExit):
            PYTHON.unlink(missing_ok=True)
            sys.exit("This Python cannot make a .venv. On Debian: sudo apt install python3-venv")
    wanted = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes() + bytes(ROOT)
    stamp = VENV / f"installed-{extras}-{hashlib.sha256(wanted).hexdigest()[:12]}"
    if not stamp.exists():
        print("Installing dependencies …", flush=True)
        target = f".[{extras}]" if extras else "."
        if python("-m", "pip", "install", "-q", "-c", str(CONSTRAINTS), "-e", target):
            sys.exit("The dependencies could not be installed; pip's message is above.")
        stamp.touch()


def python(*arguments: str, folder: Path = ROOT) -> int:
    environment = {**os.environ, "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    return subprocess.call([str(PYTHON), *arguments], cwd=folder, env=environment)


def lint() -> int:
    contracts = "from importlinter.cli import lint_imports_command; lint_imports_command()"
    checks = (
        ("-m", "ruff", "check", "."),
        ("-m", "ruff", "format", "--check", "."),
        ("-m", "mypy"),
        ("-c", contracts),
    )
    failed = [check for check in checks if python(*check)]
    return 1 if failed else 0


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Topple Table needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    listing = "\n".join(f"  {name:<8} {does}" for name, (does, _) in TASKS.items())
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=listing, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("task", choices=TASKS)
    task, rest = parser.parse_args(sys.argv[1:2]).task, sys.argv[2:]
    install(TASKS[task][1])
    if task == "play":
        return python("-m", "game", *rest, folder=Path.cwd())
    if task == "test":
        return python("-m", "pytest", "-q", "-n", "auto", *rest)
    if task in ("package", "smoke"):
        return python("-m", f"build.release.{task}", *rest)
    return lint()


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
