"""What goes into a program, and what PyInstaller finds but must leave out."""

import re
import tomllib
from pathlib import PureWindowsPath

from build.release.systems import ROOT

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
DEPENDENCIES: list[str] = _PROJECT["dependencies"]
FONTS = [
    re.split(r"[^\w-]", name)[0].replace("-", "_") for name in DEPENDENCIES if "fontpkg-" in name
]
LOCALES = {"root", "en", *(folder.name for folder in (ROOT / "assets" / "locale").iterdir())}
"""Of Babel's thousand."""
UNUSED_MODULES = [
    *("_ssl", "ssl", "bz2", "lzma", "readline", "curses", "sqlite3", "tkinter", "unittest"),
    *(f"PIL.{part}" for part in ("_avif", "_webp", "_imagingcms", "_imagingft", "_imagingtk")),
    *("doctest", "pydoc", "pdb", "xmlrpc", "setuptools", "distutils", "pkg_resources"),
    *("numpy", "yaml", "pycparser", "fontpkg"),
    "tzdata",  # PyInstaller wants it on Windows for Babel, which is given no time zone here
]
UNUSED_FILES = (
    "freesansbold.ttf",  # pygame's default font
    *(f"firasans-{cut}" for cut in ("black", "bolditalic", "extra", "italic", "light", "medium")),
    *("firasans-semibold", "firasans-thin"),  # the game uses Regular and Bold
    "libstdc++",  # the player's graphics driver needs the player's own
    "libgcc_s",
    "api-ms-win-",  # the Universal C Runtime is a part of Windows 10, which prefers its own
    "ucrtbase.dll",
)


def is_wanted(file: str) -> bool:
    # A Windows path takes both kinds of slash.
    path = PureWindowsPath(file)
    if path.parent.name == "locale-data" and path.suffix == ".dat":
        return path.stem in LOCALES
    return not path.name.lower().startswith(UNUSED_FILES)
