"""The pictures that the scenes on the stage need, as surfaces at the window's real size."""

import io
import time
from collections.abc import Collection, Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import pygame

from game.stage import art_cache
from game.stage.geometry import Viewport

SLICE_SECONDS = 0.008


class Master(NamedTuple):
    surface: pygame.Surface
    pivot: tuple[float, float]
    scale: float
    """Pixels to a stage pixel. After a resize it lags behind the window until new art is ready."""


class _Folder(NamedTuple):
    viewport: Viewport
    masters: dict[str, Master]


class Art:
    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._folders: dict[str, _Folder] = {}
        self._loading: dict[tuple[str, Viewport], Iterator[bool]] = {}
        self._wanted: Collection[str] = ()
        self._wishes: Sequence[str] = ()
        self._prepared: set[tuple[str, Viewport]] = set()

    def __getitem__(self, name: str) -> Master:
        folder, _, picture = name.partition("/")
        try:
            return self._folders[folder].masters[picture]
        except KeyError:
            raise KeyError(f"no picture {name}") from None

    def has(self, folders: Collection[str]) -> bool:
        return all(folder in self._folders for folder in folders)

    @property
    def busy(self) -> bool:
        return bool(self._loading)

    def prepare(self, folders: Sequence[str]) -> None:
        """Fill the cache with these when there is nothing else to do, so that nobody waits."""
        self._wishes = folders

    def provide(self, folders: Collection[str], viewport: Viewport) -> bool:
        """Do a frame's share of loading these folders; True if pictures in use were replaced."""
        self._folders = {name: kept for name, kept in self._folders.items() if name in folders}
        stale = [
            (name, viewport)
            for name in folders
            if name not in self._folders or self._folders[name].viewport != viewport
        ]
        self._wanted = folders
        unprepared = [
            job for name in self._wishes if (job := (name, viewport)) not in self._prepared
        ]
        stale = stale or unprepared[:1]
        # Dropping a generator closes it, which stops its worker.
        self._loading = {job: self._loading.get(job) or self._load(*job) for job in stale}
        deadline = time.perf_counter() + SLICE_SECONDS
        replaced = False
        for job, steps in list(self._loading.items()):
            in_use = job[0] in self._folders
            for progressed in steps:
                if not progressed or time.perf_counter() > deadline:
                    break
            else:
                del self._loading[job]
                replaced |= in_use
        return replaced

    def close(self) -> None:
        self._loading.clear()

    def _load(self, name: str, viewport: Viewport) -> Iterator[bool]:
        """Yields False while it can only wait."""
        folder = Path(str(files("assets") / "art" / name))
        file = art_cache.cache_file(self._cache, folder, viewport)
        if name not in self._wanted and file.exists():
            self._prepared.add((name, viewport))
            return
        rasters = art_cache.read(file)
        if rasters is None:
            worker = art_cache.Worker(folder, viewport, file)
            try:
                while (rasters := worker.poll()) is None:
                    yield False
            finally:
                worker.stop()
        self._prepared.add((name, viewport))
        if name not in self._wanted:
            return
        masters = {}
        for raster in rasters:
            surface = pygame.image.load(io.BytesIO(raster.png), "png")
            surface = surface.convert() if raster.opaque else surface.convert_alpha()
            masters[raster.name] = Master(surface, raster.pivot, viewport.scale)
            yield True
        self._folders[name] = _Folder(viewport, masters)
