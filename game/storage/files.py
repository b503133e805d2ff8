"""Versioned JSON files that are replaced whole, with the previous copy kept."""

import contextlib
import logging
import os
import threading
import zlib
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any

import msgspec

from game.storage.lock import FolderLock

MAX_BYTES = 8_000_000

log = logging.getLogger(__name__)


class Trouble(Enum):
    RECOVERED = auto()
    """The file was damaged, and the previous copy is used."""
    DAMAGED = auto()
    """No copy could be read."""
    NEWER = auto()
    """A later version wrote it. It is neither read nor replaced."""


class _Envelope(msgspec.Struct, omit_defaults=True):
    format: int
    data: msgspec.Raw = msgspec.Raw()
    checksum: int | None = None


@dataclass(frozen=True)
class Loaded:
    data: Any = None
    trouble: Trouble | None = None


class Files:
    """One background thread writes in order, since a synced write can outlast a frame."""

    def __init__(self, lock: Path | None = None) -> None:
        """While one copy of the program holds `lock`, any other reads but does not write."""
        self._failed: set[Path] = set()
        self._queue: dict[Path, bytes | None] = {}
        self._protected: set[Path] = set()
        self._changed = threading.Condition()
        self._writer: threading.Thread | None = None
        self._lock = FolderLock(lock) if lock else None

    @property
    def busy(self) -> bool:
        return self._writer is not None

    @property
    def failing(self) -> bool:
        """Whether any file's latest write failed."""
        return bool(self._failed)

    def fails(self, path: Path) -> bool:
        return path in self._failed

    def exists(self, path: Path) -> bool:
        self.flush()
        return any(map(os.path.exists, (path, _previous(path))))

    def read(self, path: Path, version: int, kind: Any, *, sealed: bool = False) -> Loaded:
        """A `sealed` file counts as damaged unless it is just as it was written."""
        self.flush()
        damaged = False
        for copy in (path, _previous(path)):
            try:
                with copy.open("rb") as file:
                    envelope = msgspec.json.decode(file.read(MAX_BYTES), type=_Envelope)
                if envelope.format > version:
                    self._protected.add(path)
                    return Loaded(trouble=Trouble.NEWER)
                if sealed and envelope.checksum != _checksum(envelope.data):
                    raise ValueError("its checksum is wrong")
                data = msgspec.json.decode(envelope.data, type=kind)
                return Loaded(data, Trouble.RECOVERED if damaged else None)
            except (FileNotFoundError, NotADirectoryError):
                pass
            except (OSError, ValueError, RecursionError, msgspec.DecodeError) as error:
                log.warning("cannot read %s: %s", copy, error)
                damaged = True
                _set_aside(copy)
        return Loaded(trouble=Trouble.DAMAGED if damaged else None)

    def write(self, path: Path, version: int, data: object, *, sealed: bool = False) -> None:
        raw = msgspec.Raw(msgspec.json.encode(data))
        envelope = _Envelope(version, raw, _checksum(raw) if sealed else None)
        self._enqueue(path, msgspec.json.encode(envelope))

    def remove(self, path: Path) -> None:
        self._enqueue(path, None)

    def flush(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._writer is None)

    def _enqueue(self, path: Path, content: bytes | None) -> None:
        with self._changed:
            self._queue[path] = content  # a later state replaces one that is still waiting
            if self._writer is None:
                self._writer = threading.Thread(target=self._work, name="writer")
                self._writer.start()

    def _work(self) -> None:
        while True:
            with self._changed:
                if not self._queue:
                    self._writer = None
                    self._changed.notify_all()
                    return
                path = next(iter(self._queue))
                content = self._queue.pop(path)
            try:
                if path in self._protected:
                    raise OSError("it is from a newer version")
                if self._lock:
                    self._lock.insist()
                _store(path, content)
                self._failed.discard(path)
            except OSError as error:
                if path not in self._failed:
                    log.warning("cannot write %s: %s", path, error)
                self._failed.add(path)


def _checksum(data: msgspec.Raw) -> int:
    """Of the JSON without its spacing, so that a tidied file still opens."""
    return zlib.crc32(msgspec.json.format(bytes(data), indent=-1))


def _previous(path: Path) -> Path:
    return path.with_suffix(".previous.json")


def _store(path: Path, content: bytes | None) -> None:
    if content is None:
        # The older copy first, or a crash in between would bring it back.
        _previous(path).unlink(missing_ok=True)
        path.unlink(missing_ok=True)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    with contextlib.suppress(FileNotFoundError):
        path.replace(_previous(path))
    draft.replace(path)
    with contextlib.suppress(OSError):  # Windows and some file systems cannot sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _set_aside(path: Path) -> None:
    number = 1
    with contextlib.suppress(OSError):
        while (aside := path.with_suffix(f".damaged-{number}")).exists():
            number += 1
        path.rename(aside)
