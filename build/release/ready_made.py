"""The art at 1080p, drawn at build time so that a program's first start need not wait for it."""

import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from build.release.systems import ROOT
from game.stage.art import cache
from game.stage.art.sheets import rasterise
from game.stage.geometry import HEIGHT, WIDTH, Viewport

VIEWPORT = Viewport((WIDTH, HEIGHT))
KEPT = ROOT / ".work" / "release" / "ready-made"
"""Every system's build takes from it. The files' names follow the drawings."""


def copy_into(destination: Path) -> None:
    folders = sorted({sheet.parent for sheet in (ROOT / "assets" / "art").glob("*/*.svg")})
    destination.mkdir()
    with ProcessPoolExecutor() as workers:
        for file in workers.map(_drawn, folders):
            if not file.exists():
                sys.exit(f"{file} could not be written. Is the disk full?")
            shutil.copy(file, destination)


def _drawn(folder: Path) -> Path:
    file = cache.cache_file(KEPT, folder, VIEWPORT)
    if not cache.read(file):
        cache.write(file, list(rasterise(folder, VIEWPORT)))
    return file
