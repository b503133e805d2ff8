"""The commands about this copy of the program: its menu entry and its licences."""

import re
import sys
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

import platformdirs

from game.cli.arguments import BadUsage, Options
from game.storage.folders import NAME

LICENCES = "LICENCES.txt"

ENTRY = """\
[Desktop Entry]
Type=Application
Name=Topple Table
Comment=Family board games on one screen
Exec={command}
Icon={icon}
Terminal=false
Categories=Game;BoardGame;
StartupWMClass=topple-table
"""


def run(options: Options) -> int:
    if options.command == "licences":
        _print_licences()
    else:
        _change_menu(options.remove)
    return 0


def desktop_entry(command: Sequence[str], icon: str) -> str:
    return ENTRY.format(command=_escaped(" ".join(map(_quoted, command))), icon=_escaped(icon))


def _quoted(word: str) -> str:
    """By the rules of a desktop entry's Exec key, which are not the shell's."""
    if re.fullmatch(r"[\w./-]+", word):
        return word
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") + '"'


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")


def _change_menu(remove: bool) -> None:
    if sys.platform != "linux":
        raise BadUsage("add-to-menu is for Linux; here, pin the program or make a shortcut to it")
    share = platformdirs.user_data_path()
    entry = share / "applications" / f"{NAME}.desktop"
    icon = share / "icons" / "hicolor" / "256x256" / "apps" / f"{NAME}.png"
    command = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "game"]
    try:
        if remove:
            entry.unlink(missing_ok=True)
            icon.unlink(missing_ok=True)
        else:
            _write(icon, (files("assets") / "icon.png").read_bytes())
            _write(entry, desktop_entry(command, str(icon)).encode(errors="surrogateescape"))
    except OSError as error:
        raise BadUsage(f"cannot change {error.filename or entry}: {error.strerror}") from error
    print(f"Topple Table is {'no longer' if remove else 'now'} in the menu: {entry}")


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _print_licences() -> None:
    bundled = files("assets") / LICENCES
    if bundled.is_file():
        sys.stdout.buffer.write(bundled.read_bytes())  # a Windows pipe's own encoding lacks letters
    else:
        print("Topple Table is under the MIT licence. This copy bundles no libraries.")
