"""The pictures that the scenes on the stage need, as surfaces at the window's real size."""

import io
import threading
from collections.abc import Collection, Generator, Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import pygame

from game.stage.art import cache as art_cache
from game.stage.geometry import Viewport
from game.stage.stamps import Stamp


class Master(NamedTuple):
    stamp: Stamp
    scale: float
    """Pixels to a stage pixel. After a resize it lags behind the window until new art is ready."""


class _Folder:
    """Decodes its pictures in a thread, since a backdrop alone takes two frames' time."""

    def __init__(self, rasters: Sequence[art_cache.Raster], viewport: Viewport) -> None:
        self.viewport = viewport
        self._rasters = {raster.name: raster for raster in rasters}
        self._masters: dict[str, Master] = {}
        self._wanted = True
        self._decoder = threading.Thread(target=self._decode_all, name="art")
        self._decoder.start()

    @property
    def decoded(self) -> bool:
        return not self._decoder.is_alive()

    def __getitem__(self, name: str) -> Master:
        return self._masters.get(name) or self._decode(self._rasters[name])

    def drop(self) -> None:
        self._wanted = False
        self._decoder.join()

    def _decode_all(self) -> None:
        for raster in sorted(self._rasters.values(), key=lambda raster: raster.opaque):
            if self._wanted and raster.name not in self._masters:
                self._decode(raster)

    def _decode(self, raster: art_cache.Raster) -> Master:
        surface = pygame.image.load(io.BytesIO(raster.png), "png")
        surface = surface.convert() if raster.opaque else surface.convert_alpha()
        master = Master(Stamp(surface, raster.pivot), self.viewport.scale)
        return self._masters.setdefault(raster.name, master)


class Art:
    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._folders: dict[str, _Folder] = {}
        self._loading: dict[tuple[str, Viewport], Iterator[bool]] = {}
        self._wanted: Collection[str] = ()
        self._starting = True
        self._wishes: Sequence[str] = ()
        self._prepared: set[tuple[str, Viewport]] = set()

    def __getitem__(self, name: str) -> Master:
        folder, _, picture = name.partition("/")
        try:
            return self._folders[folder][picture]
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
        """See to the loading of these folders; True if pictures in use were replaced."""
        for name in self._folders.keys() - folders:
            self._folders.pop(name).drop()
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
        replaced = False
        for job, steps in list(self._loading.items()):
            in_use = job[0] in self._folders
            if not next(steps, False):
                del self._loading[job]
                replaced |= in_use
        self._starting &= not self.has(folders)
        return replaced

    def close(self) -> None:
        self._loading.clear()
        for folder in self._folders.values():
            folder.drop()

    def _load(self, name: str, viewport: Viewport) -> Iterator[bool]:
        """Yields True for each frame that it must wait."""
        folder = Path(str(files("assets") / "art" / name))
        file = art_cache.cache_file(self._cache, folder, viewport)
        if name not in self._wanted and file.exists():
            self._prepared.add((name, viewport))
            return
        rasters = art_cache.read(file)
        if rasters is None:
            try:
                rasters = yield from _rasterised(folder, viewport, file)
            except art_cache.ArtFailed:
                # The worker may only have been killed or refused: for want of memory, say.
                rasters = yield from _rasterised(folder, viewport, file)
        self._prepared.add((name, viewport))
        if name not in self._wanted:
            return
        pictures = _Folder(rasters, viewport)
        try:
            # At the start there is no motion to disturb, so the first frame decodes what it needs.
            while not (pictures.decoded or self._starting):
                yield True
        except GeneratorExit:
            pictures.drop()
            raise
        if old := self._folders.get(name):
            old.drop()
        self._folders[name] = pictures


def _rasterised(
    folder: Path, viewport: Viewport, file: Path
) -> Generator[bool, None, list[art_cache.Raster]]:
    worker = art_cache.Worker(folder, viewport, file)
    try:
        while (rasters := worker.poll()) is None:
            yield True
        return rasters
    finally:
        worker.stop()
