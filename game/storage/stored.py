"""One small record that is read at the start and written at every change."""

from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.storage.files import Files, Trouble

Record = TypeVar("Record", bound=Struct)


class Stored(Generic[Record]):
    """As made here it lives in memory only, as a café guest's choices do."""

    def __init__(self, blank: Record) -> None:
        self.now = blank
        self.trouble: Trouble | None = None

    def change(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)


class OnDisk(Stored[Record]):
    def __init__(self, blank: Record, files: Files, path: Path, version: int) -> None:
        loaded = files.read(path, version, type(blank))
        super().__init__(loaded.data or blank)
        self.trouble = loaded.trouble
        self._files, self._path, self._version = files, path, version

    def change(self, **changes: Any) -> None:
        before = self.now
        super().change(**changes)
        if self.now != before:
            self._files.write(self._path, self._version, self.now)
