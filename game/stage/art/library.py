"""The pictures that the scenes on the stage need, as surfaces at the window's real size."""

import io
import threading
from collections.abc import Collection, Generator, Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import pygame

from game.stage.art import cache as art_cache
from game.stage.art.sheets import Raster
from game.stage.drawing.display_list import Image, blittable
from game.stage.geometry import Viewport

READY_MADE = Path(str(files("assets") / "ready-made"))
"""The packaged programs bring a cache for 1080p."""
SKETCH = Viewport((960, 540))
"""With nothing to stand in, art is first drawn this small, which is quick."""
SLOW_TO_DECODE = 150_000
"""Pixels, which take about 1.5 ms."""


class Master(NamedTuple):
    image: Image
    scale: float
    """Pixels to a stage pixel. Art made for another window stands in until its own is ready."""


class _Folder:
    """Decodes large pieces ahead, in a thread. The rest wait, since many are never shown."""

    def __init__(self, rasters: Sequence[Raster], viewport: Viewport) -> None:
        self.viewport = viewport
        self._rasters = {raster.name: raster for raster in rasters}
        self._masters: dict[str, Master] = {}
        self._turns = {name: threading.Lock() for name in self._rasters}
        self._wanted = True
        self._decoder = threading.Thread(target=self._decode_ahead, name="art")
        self._decoder.start()

    @property
    def decoded(self) -> bool:
        return not self._decoder.is_alive()

    def __getitem__(self, name: str) -> Master:
        if name not in self._masters:
            with self._turns[name]:  # the other thread may be half way through it
                if name not in self._masters:
                    self._masters[name] = self._decode(self._rasters[name])
        return self._masters[name]

    def drop(self) -> None:
        self._wanted = False
        self._decoder.join()

    def _decode_ahead(self) -> None:
        # A backdrop is first shown as a scene begins, when no motion can stutter.
        for raster in self._rasters.values():
            if self._wanted and raster.pixels > SLOW_TO_DECODE and not raster.opaque:
                self[raster.name]

    def _decode(self, raster: Raster) -> Master:
        surface = pygame.image.load(io.BytesIO(raster.png), "png")
        image = Image(blittable(surface, raster.opaque), raster.pivot)
        return Master(image, self.viewport.scale * raster.detail)


class Art:
    def __init__(self, cache: Path, stand_ins: bool = False) -> None:
        """With `stand_ins`, nobody waits for art at the window's own size."""
        self._cache, self._stand_ins = cache, stand_ins
        self._folders: dict[str, _Folder] = {}
        self._loading: dict[tuple[str, Viewport], Iterator[bool]] = {}
        self._wanted: Collection[str] = ()
        self._starting, self._busy = True, False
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
        return self._busy

    def prepare(self, folders: Sequence[str]) -> None:
        """Fill the cache with these when there is nothing else to do, so that nobody waits."""
        self._wishes = folders

    def provide(self, folders: Collection[str], viewport: Viewport) -> bool:
        """See to the loading of these folders; True if pictures were dropped or replaced."""
        before = dict(self._folders)
        for name in before.keys() - folders:
            self._folders.pop(name).drop()
        self._wanted = folders
        absent = [name for name in folders if name not in self._folders]
        stale = [name for name, folder in self._folders.items() if folder.viewport != viewport]
        unprepared = [name for name in self._wishes if (name, viewport) not in self._prepared]
        jobs = [(name, viewport) for name in absent or stale or unprepared[:1]]
        # Dropping a generator closes it, which stops its worker.
        self._loading = {job: self._loading.get(job) or self._load(*job) for job in jobs}
        self._loading = {job: steps for job, steps in self._loading.items() if next(steps, False)}
        self._busy = bool(jobs)
        self._starting &= not self.has(folders)
        return any(self._folders.get(name) is not folder for name, folder in before.items())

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
        rasters = art_cache.read(file) or art_cache.read(READY_MADE / file.name)
        if not rasters and self._stand_ins and name in self._wanted and name not in self._folders:
            for other, made_for in art_cache.other_sizes(file, (self._cache, READY_MADE)):
                if rasters := art_cache.read(other):
                    viewport = made_for
                    break
            else:
                viewport = min(viewport, SKETCH, key=lambda each: each.scale)
                file = art_cache.cache_file(self._cache, folder, viewport)
        if not rasters:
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
) -> Generator[bool, None, list[Raster]]:
    worker = art_cache.Worker(folder, viewport, file)
    try:
        while (rasters := worker.poll()) is None:
            yield True
        return rasters
    finally:
        worker.stop()
