"""Versioned JSON files that are replaced whole, with the previous copy kept."""

import contextlib
import logging
import threading
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from game.storage import disk
from game.storage.lock import FolderLock

MAX_BYTES = 8_000_000
TRY_AGAIN_AFTER = 3.0

log = logging.getLogger(__name__)

_Content = bytes | Callable[[], object] | None
"""What a file is to hold, a job that sees to that itself, or None to remove it."""


class Trouble(Enum):
    RECOVERED = auto()
    """The file was damaged, and the previous copy is used."""
    DAMAGED = auto()
    """No copy could be read."""
    NEWER = auto()
    """A later version wrote it. It is neither read nor replaced."""
    UNREADABLE = auto()
    """The system will not give it just now. It may be whole, so it is left as it is."""

    @property
    def leaves_the_file(self) -> bool:
        return self in (Trouble.NEWER, Trouble.UNREADABLE)


class _Envelope(msgspec.Struct, omit_defaults=True):
    format: int
    data: msgspec.Raw = msgspec.Raw()
    checksum: int | None = None
    written: datetime | None = None


@dataclass(frozen=True)
class Loaded:
    data: Any = None
    trouble: Trouble | None = None
    format: int | None = field(default=None, compare=False)
    written: datetime | None = field(default=None, compare=False)
    """On this computer's clock. Known only of sealed files."""


class Files:
    """One background thread writes in order, since a synced write can outlast a frame."""

    def __init__(self, lock: Path | None = None, cache: Path | None = None) -> None:
        """While one copy of the program holds `lock`, any other reads but does not write.

        The folder `cache` is deleted if a write needs its room.
        """
        self.cache = cache
        self._failed: dict[Path, _Content] = {}
        """What is still owed to each file whose latest write failed."""
        self._reminder: threading.Timer | None = None
        self._queue: dict[Path, _Content] = {}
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
        return any(map(_may_exist, (path, _previous(path))))

    def read(self, path: Path, version: int, kind: Any, *, sealed: bool = False) -> Loaded:
        """A `sealed` file counts as damaged unless it is just as it was written."""
        self.flush()
        damaged = False
        for copy in (path, _previous(path)):
            try:
                envelope = msgspec.json.decode(disk.read_start(copy, MAX_BYTES), type=_Envelope)
                if envelope.format > version:
                    self._protected.add(path)
                    return Loaded(trouble=Trouble.NEWER)
                if sealed and envelope.checksum != _checksum(envelope.data):
                    raise ValueError("its checksum is wrong")
                data = msgspec.json.decode(envelope.data, type=kind)
                written = _written(envelope, copy) if sealed else None
                return Loaded(
                    data, Trouble.RECOVERED if damaged else None, envelope.format, written
                )
            except (FileNotFoundError, NotADirectoryError):
                pass
            except (IsADirectoryError, ValueError, RecursionError, msgspec.DecodeError) as error:
                log.warning("cannot read %s: %s", copy, error)
                damaged = True
                _set_aside(copy)
            except OSError as error:
                log.warning("cannot read %s for now: %s", copy, error)
                return Loaded(trouble=Trouble.UNREADABLE)
        return Loaded(trouble=Trouble.DAMAGED if damaged else None)

    def write(self, path: Path, version: int, data: object, *, sealed: bool = False) -> None:
        raw = msgspec.Raw(msgspec.json.encode(data))
        envelope = _Envelope(version, raw)
        if sealed:
            envelope.checksum, envelope.written = _checksum(raw), datetime.now()
        self._enqueue(path, msgspec.json.encode(envelope))

    def update(self, path: Path, job: Callable[[], object]) -> None:
        """For a file in a format of its own. `job` runs in turn, and again if it fails."""
        self._enqueue(path, job)

    def is_newer(self, path: Path) -> bool:
        return path in self._protected

    def remove(self, path: Path) -> None:
        self._enqueue(path, None)

    def flush(self) -> None:
        """Waits for all writes. Those that had failed get another try."""
        self._try_again()
        with self._changed:
            self._changed.wait_for(lambda: self._writer is None)

    def abandon(self, folder: Path) -> None:
        """Gives up the failed writes in a folder, so that none brings it back once deleted."""
        with self._changed:
            self._changed.wait_for(lambda: self._writer is None)
            for path in [path for path in self._failed if path.is_relative_to(folder)]:
                del self._failed[path]

    def _try_again(self) -> None:
        with self._changed:
            if self._writer is None:  # or a later state might be on its way
                for path, content in self._failed.items():
                    self._enqueue(path, content)

    def _enqueue(self, path: Path, content: _Content) -> None:
        with self._changed:
            # A later state replaces one that is still waiting, and must not overtake its journal.
            self._queue.pop(path, None)
            self._queue[path] = content
            if self._writer is None:
                self._writer = threading.Thread(target=self._work, name="writer")
                self._writer.start()

    def _work(self) -> None:
        while True:
            with self._changed:
                if not self._queue:
                    self._writer = None
                    self._remind_of_failures()
                    self._changed.notify_all()
                    return
                path = next(iter(self._queue))
                content = self._queue.pop(path)
            store = partial(self._store, path, content)
            try:
                # The game waits for its saves, so a lasting refusal is waited out only once.
                known = path in self._failed
                disk.before_cache(self.cache, store if known else partial(disk.patiently, store))
                self._failed.pop(path, None)
            except OSError as error:
                if not known:
                    log.warning("cannot write %s: %s", path, error)
                self._failed[path] = content

    def _remind_of_failures(self) -> None:
        if self._reminder:
            self._reminder.cancel()
        if self._failed.keys() - self._protected:
            self._reminder = threading.Timer(TRY_AGAIN_AFTER, self._try_again)
            self._reminder.daemon = True
            self._reminder.start()

    def _store(self, path: Path, content: _Content) -> None:
        if path in self._protected:
            raise OSError("it is from a newer version")
        if self._lock:
            self._lock.insist()
        if content is None:
            # The older copy first, or a crash in between would bring it back.
            _previous(path).unlink(missing_ok=True)
            path.unlink(missing_ok=True)
        elif callable(content):
            content()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            disk.write_whole(path, content, _previous(path))


def _checksum(data: msgspec.Raw) -> int:
    """Of the JSON without its spacing, so that a tidied file still opens."""
    return zlib.crc32(msgspec.json.format(bytes(data), indent=-1))


def _written(envelope: _Envelope, path: Path) -> datetime:
    """The first format does not say."""
    written = envelope.written or datetime.fromtimestamp(path.stat().st_mtime)
    return written.replace(tzinfo=None)


def _previous(path: Path) -> Path:
    return path.with_suffix(".previous.json")


def _may_exist(path: Path) -> bool:
    try:
        path.stat()
    except OSError as error:
        return isinstance(error, PermissionError) or error.errno in disk.PASSING
    return True


def _set_aside(path: Path) -> None:
    number = 1
    with contextlib.suppress(OSError):
        while (aside := path.with_suffix(f".damaged-{number}")).exists():
            number += 1
        disk.patiently(partial(path.rename, aside))
