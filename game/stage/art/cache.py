"""Rasterised art folders on disk, and the worker process that makes them.

resvg holds the GIL, so a thread would freeze the window.
"""

import contextlib
import os
import zlib
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from game.stage.geometry import Viewport

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

KEPT_SIZES = 8
"""Window sizes remembered for each folder."""


class Raster(NamedTuple):
    name: str
    png: bytes
    pivot: tuple[int, int]
    opaque: bool


class ArtFailed(Exception):
    pass


def cache_file(cache: Path, folder: Path, viewport: Viewport) -> Path:
    """Named after the drawings themselves, so changed art is never taken from the cache."""
    sheets = sorted(folder.glob("*.svg"))
    if not sheets:
        raise ArtFailed(f"no pictures in {folder}")
    digest = 0
    for sheet in (folder.parent / "style.svg", *sheets):
        digest = zlib.crc32(sheet.read_bytes(), digest)
    width, height = viewport.size
    return cache / f"{folder.name}.{width}x{height}.{digest:08x}.art"


def read(file: Path) -> list[Raster] | None:
    """None when the file is missing or damaged."""
    try:
        checksum, packed = msgspec.msgpack.decode(file.read_bytes(), type=tuple[int, bytes])
        if zlib.crc32(packed) == checksum:
            return msgspec.msgpack.decode(packed, type=list[Raster])
    except (OSError, msgspec.DecodeError):
        pass
    return None


def _write(file: Path, rasters: list[Raster]) -> None:
    """A cache that cannot be written only costs time at the next start."""
    packed = msgspec.msgpack.encode(rasters)
    with contextlib.suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}")
        draft.write_bytes(msgspec.msgpack.encode((zlib.crc32(packed), packed)))
        draft.replace(file)
        sizes = file.parent.glob(f"{file.name.split('.')[0]}.*")
        for old in sorted(sizes, key=lambda path: path.stat().st_mtime)[:-KEPT_SIZES]:
            old.unlink()


class Worker:
    """Rasterises one folder in another process."""

    def __init__(self, folder: Path, viewport: Viewport, file: Path) -> None:
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        self._folder = folder
        self._rasters: list[Raster] = []
        self._pipe, far_end = context.Pipe(duplex=False)
        self._process = context.Process(
            target=_work, args=(folder, viewport, file, far_end), daemon=True
        )
        try:
            self._process.start()
        except OSError as error:
            self._pipe.close()
            raise ArtFailed(f"no process could be started to draw {folder}: {error}") from error
        finally:
            far_end.close()

    def poll(self) -> list[Raster] | None:
        """The whole folder once it is done."""
        try:
            while self._pipe.poll():
                match self._pipe.recv():
                    case None:
                        return self._rasters
                    case str(cause):
                        raise ArtFailed(f"cannot draw {self._folder}: {cause}")
                    case raster:
                        self._rasters.append(raster)
        except (EOFError, OSError) as error:
            raise ArtFailed(f"the process drawing {self._folder} ended early") from error
        return None

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


def _work(folder: Path, viewport: Viewport, file: Path, pipe: "Connection") -> None:
    from game.stage.art.sheets import rasterise

    rasters = []
    # Sending each picture at once also ends this process soon after its parent has gone.
    with contextlib.suppress(BrokenPipeError, KeyboardInterrupt):
        try:
            for raster in rasterise(folder, viewport):
                rasters.append(raster)
                pipe.send(raster)
        except (SyntaxError, ValueError, KeyError) as error:
            pipe.send(repr(error))
            return
        _write(file, rasters)
        pipe.send(None)
