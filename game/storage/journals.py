"""Journals on disk: one line of JSON for each step, only ever added at the end."""

import os
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

from game.storage import disk
from game.table.journal import Journal, entry_type
from game.table.rules import AnyGame
from game.table.snapshot import snapshot_type

FORMAT = 1
MAX_BYTES = 32_000_000
_GARBLED = (ValueError, RecursionError, msgspec.DecodeError)


class BadJournal(Exception):
    """The message names the file and the cause."""


class _Heading(msgspec.Struct):
    journal: Literal["topple-table"]
    format: int
    game: str = ""


class _Line(msgspec.Struct):
    data: msgspec.Raw
    checksum: int
    """Of this line's data and all before it, so that a line lost or moved is noticed too."""


class Reading(NamedTuple):
    journal: Journal
    """Up to the first damaged line."""
    damaged_line: int | None


def game_of(path: Path) -> str:
    return _heading(path, _lines(path)).game


def read(path: Path, game: AnyGame) -> Reading:
    lines = _lines(path)
    if (named := _heading(path, lines).game) != game.id:
        raise BadJournal(f"{path}: this is a journal of {named!r}, not of {game.id}")
    parts = list(_whole_parts(lines[1:], game))
    if not parts:
        raise BadJournal(f"{path}: the journal is damaged in line 2")
    journal = Journal(parts[0], parts[1:])
    return Reading(journal, len(parts) + 2 if len(parts) + 1 < len(lines) else None)


def _lines(path: Path) -> list[bytes]:
    try:
        raw = disk.read_start(path, MAX_BYTES + 1)
    except OSError as error:
        raise BadJournal(f"{path}: {error.strerror}") from error
    if len(raw) > MAX_BYTES:
        raise BadJournal(f"{path}: larger than {MAX_BYTES:,} bytes, so it is no journal")
    return raw.removeprefix(b"\xef\xbb\xbf").rstrip().splitlines()


def _heading(path: Path, lines: list[bytes]) -> _Heading:
    try:
        heading = msgspec.json.decode(lines[0] if lines else b"", type=_Heading)
    except _GARBLED as error:
        raise BadJournal(
            f"{path}: not a Topple Table journal (`demo GAME --journal FILE` writes one)"
        ) from error
    if heading.format > FORMAT:
        raise BadJournal(f"{path}: this journal is from a newer Topple Table")
    return heading


def _whole_parts(lines: Iterable[bytes], game: AnyGame) -> Iterator[Any]:
    """The opening, and then the entries."""
    checksum = 0
    decoder = msgspec.json.Decoder(snapshot_type(game))
    entries = msgspec.json.Decoder(entry_type(game))
    for text in lines:
        try:
            line = msgspec.json.decode(text, type=_Line)
            checksum = zlib.crc32(msgspec.json.format(bytes(line.data), indent=-1), checksum)
            if checksum != line.checksum:
                return
            yield decoder.decode(line.data)
        except _GARBLED:
            return
        decoder = entries


@dataclass(frozen=True)
class _Written:
    journal: Journal
    entries: int
    size: int
    checksum: int


class JournalFile:
    """Remembers what it has written, so that a step costs one line however long the game is."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._written: _Written | None = None

    def catch_up(self, journal: Journal) -> None:
        """Another journal, or a file that is not as it was left, is written whole."""
        written, count = self._written, len(journal.entries)
        if written and written.journal is journal and self._size() == written.size:
            text, checksum = _encode(journal.entries[written.entries : count], written.checksum)
            with self.path.open("ab") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            size = written.size + len(text)
        else:
            text, checksum = _whole(journal, count)
            self.path.parent.mkdir(parents=True, exist_ok=True)
            disk.write_whole(self.path, text)
            size = len(text)
        self._written = _Written(journal, count, size, checksum)

    def _size(self) -> int | None:
        try:
            return self.path.stat().st_size
        except FileNotFoundError:
            return None


def encode(journal: Journal) -> bytes:
    """A whole file."""
    return _whole(journal, len(journal.entries))[0]


def _whole(journal: Journal, count: int) -> tuple[bytes, int]:
    heading = _Heading("topple-table", FORMAT, journal.opening.game)
    text, checksum = _encode((journal.opening, *journal.entries[:count]), 0)
    return msgspec.json.encode(heading) + b"\n" + text, checksum


def _encode(parts: Iterable[object], checksum: int) -> tuple[bytes, int]:
    lines = []
    for part in parts:
        data = msgspec.json.encode(part)
        checksum = zlib.crc32(data, checksum)
        lines.append(msgspec.json.encode(_Line(msgspec.Raw(data), checksum)) + b"\n")
    return b"".join(lines), checksum
