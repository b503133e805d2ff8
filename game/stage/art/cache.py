"""Rasterised art folders on disk, and the worker process that makes them.

resvg holds the GIL, so a thread would freeze the window.
"""

import contextlib
import shutil
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from game.stage.art.sheets import BORROWED, Raster, rasterise
from game.stage.geometry import Viewport

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

KEPT_SIZES = 8
"""Window sizes remembered for each folder."""
ROOM_TO_LEAVE = 64_000_000
"""Bytes. On a disk with no more than this, saves need the room."""


class ArtFailed(Exception):
    pass


def cache_file(cache: Path, folder: Path, viewport: Viewport) -> Path:
    """Named after the drawings themselves, so changed art is never taken from the cache."""
    sheets = sorted(folder.glob("*.svg"))
    if not sheets:
        raise ArtFailed(f"no pictures in {folder}")
    drawings = b"".join(sheet.read_bytes() for sheet in (folder.parent / "style.svg", *sheets))
    digest = zlib.crc32(drawings)
    for lender in sorted(set(BORROWED.findall(drawings))):
        for sheet in sorted((folder.parent / lender.decode()).glob("*.svg")):
            digest = zlib.crc32(sheet.read_bytes(), digest)
    width, height = viewport.size
    return cache / f"{folder.name}.{width}x{height}.{digest:08x}.art"


def other_sizes(file: Path, places: Iterable[Path]) -> list[tuple[Path, Viewport]]:
    """The same drawings as made for any window, the most like the `file`'s first."""

    def viewport(path: Path) -> Viewport:
        width, height = path.name.split(".")[1].split("x")
        return Viewport((int(width), int(height)))

    name, _, digest, _ = file.name.split(".")
    paths = [path for place in places for path in place.glob(f"{name}.*x*.{digest}.art")]
    found, wanted = [(path, viewport(path)) for path in paths], viewport(file).scale
    # Shrinking looks better than enlarging.
    return sorted(
        found, key=lambda each: max(each[1].scale / wanted, (wanted / each[1].scale) ** 3)
    )


def read(file: Path) -> list[Raster] | None:
    """None when the file is missing or damaged."""
    try:
        checksum, packed = msgspec.msgpack.decode(file.read_bytes(), type=tuple[int, bytes])
        if zlib.crc32(packed) == checksum:
            return msgspec.msgpack.decode(packed, type=list[Raster])
    except (OSError, msgspec.DecodeError):
        pass
    return None


def write(file: Path, rasters: list[Raster]) -> None:
    """A cache that cannot be written only costs time at the next start."""
    packed, draft = msgspec.msgpack.encode(rasters), file.with_suffix(".part")
    with contextlib.suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        name = file.name.split(".")[0]
        sizes = sorted(file.parent.glob(f"{name}.*.art"), key=lambda path: path.stat().st_mtime)
        for old in set(file.parent.glob(f"{name}.*")) - set(sizes[1 - KEPT_SIZES :]):
            old.unlink()  # half-written ones too, which a killed worker leaves
        if shutil.disk_usage(file.parent).free > len(packed) + ROOM_TO_LEAVE:
            try:
                draft.write_bytes(msgspec.msgpack.encode((zlib.crc32(packed), packed)))
                draft.replace(file)
            finally:
                draft.unlink(missing_ok=True)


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
        write(file, rasters)
        pipe.send(None)
