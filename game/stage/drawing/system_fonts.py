"""Where to look for a letter that the bundled fonts lack. Nothing is looked at before one comes."""

import os
import sys
from functools import cache
from pathlib import Path

from game.stage.programs import output_of

MOST = 8
"""Of fontconfig's offers. The first is nearly always right."""
LIKELY = (
    *("seguiemj", "segoeuib", "segoeui.", "msyh", "yugoth", "malgun", "nirmala", "leela", "ebrima"),
    *("apple color emoji", "geezapro", "arialhb", "hiragino", "applesdgothic", "arial unicode"),
)
"""How the files begin that Windows and macOS themselves fall back on."""
PLACEHOLDERS = ("lastresort", "adobeblank")
"""They claim every letter, and draw a box or nothing."""


def likely_to_have(letter: str, system: str = sys.platform) -> list[Path]:
    """The likeliest first."""
    files = _installed(system) if system in ("win32", "darwin") else _by_fontconfig(letter)
    return [file for file in files if not file.name.lower().startswith(PLACEHOLDERS)]


def _by_fontconfig(letter: str) -> list[Path]:
    family = "emoji" if ord(letter) >= 0x1F000 and not letter.isalpha() else "sans-serif:bold"
    command = ["fc-match", "--sort", "--format=%{file}\n", f"{family}:charset={ord(letter):x}"]
    try:
        return [Path(os.fsdecode(line)) for line in output_of(command, "", 3).splitlines()[:MOST]]
    except OSError:
        return []


@cache
def _installed(system: str) -> list[Path]:
    if system == "win32":
        local = Path(os.environ.get("LOCALAPPDATA", "")) / "Microsoft" / "Windows"
        folders = [Path(os.environ.get("SYSTEMROOT", "C:/Windows")), local]
    else:
        folders = [Path("/System/Library"), Path("/Library"), Path.home() / "Library"]
    files = (file for folder in folders for file in (folder / "Fonts").rglob("*"))

    def rank(file: Path) -> tuple[int, str]:
        name = file.name.lower()
        return next((n for n, start in enumerate(LIKELY) if name.startswith(start)), 99), name

    return sorted((f for f in files if f.suffix.lower() in (".ttf", ".otf", ".ttc")), key=rank)
