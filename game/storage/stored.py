"""One small record that is read at the start and written at every change."""

from collections.abc import Callable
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
        self.update(lambda record: replace(record, **changes))

    def update(self, edit: Callable[[Record], Record]) -> None:
        """For a change that builds on what is there, which may be known only later."""
        self.now = edit(self.now)

    def catch_up(self) -> None:
        """Reads a file that could not be read before, and adds what has changed meanwhile."""

    @property
    def unsaved(self) -> bool:
        return False


class OnDisk(Stored[Record]):
    def __init__(
        self,
        blank: Record,
        files: Files,
        path: Path,
        version: int,
        upgrade: Callable[[Record], Record] | None = None,
    ) -> None:
        """`upgrade` completes a record of an older format. The file stays until a change."""
        super().__init__(blank)
        self._upgrade = upgrade
        self._blank, self._files, self._path, self._version = blank, files, path, version
        self._waiting: list[Callable[[Record], Record]] = []
        self._read()

    @property
    def unsaved(self) -> bool:
        return bool(self._waiting) or self._files.fails(self._path)

    def update(self, edit: Callable[[Record], Record]) -> None:
        before, self.now = self.now, edit(self.now)
        if self.trouble is Trouble.UNREADABLE:
            self._waiting.append(edit)
        elif self.now != before:
            self._files.write(self._path, self._version, self.now)

    def catch_up(self) -> None:
        if self.trouble is Trouble.UNREADABLE:
            self._read()

    def _read(self) -> None:
        loaded = self._files.read(self._path, self._version, type(self._blank))
        self.trouble = loaded.trouble
        if self.trouble is not Trouble.UNREADABLE:
            self.now, waiting, self._waiting = loaded.data or self._blank, self._waiting, []
            if self._upgrade and loaded.format is not None and loaded.format < self._version:
                self.now = self._upgrade(self.now)
            for edit in waiting:
                self.update(edit)
