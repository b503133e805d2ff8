"""Reads and rewrites the staff's TOML file, however Notepad has saved it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from game.boxes.catalogue import CATALOGUE
from game.kiosk.config.values import KEYS, Config, interpret
from game.storage import disk
from game.storage.handwritten import statements
from game.storage.handwritten.document import Document, Reading, Unreadable, key_of
from game.storage.handwritten.guesses import plain
from game.storage.handwritten.statements import Statement

MAX_BYTES = 100_000
HEADING = "# Topple Table in a café. `topple-table check FILE` says what this file sets.\n"


class BadConfig(Exception):
    """The message names the file, the line and what to write there."""


def load(path: Path) -> Config:
    """Reports every mistake at once, so that nobody has to walk to the table ten times."""
    reading = examine(read(path), path)
    if reading.mistakes:
        raise BadConfig(reading.report(path))
    return Config(**reading.value)


def is_blank(path: Path) -> bool:
    """Absent or empty."""
    try:
        return not disk.read_start(path, MAX_BYTES).strip()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)


def is_for_kiosk(path: Path) -> bool:
    """As opposed to a components file, which is made of sections and names its game."""
    try:
        document = read(path)
    except BadConfig:
        return False
    said = [statement for statement in document.statements if statement.table != {}]
    if any(key_of(each.text) == "game" and (each.is_heading or "id" in each.text) for each in said):
        return False
    if any(get_close_matches(key_of(each.text), KEYS, 1, 0.85) for each in said):
        return True
    named_for_game = any(plain(id) in plain(path.stem) for id in CATALOGUE)
    return not (
        named_for_game or "components" in path.parts[-2:-1] or any(each.is_heading for each in said)
    )


def read(path: Path) -> Document:
    try:
        return replace(Document.open(path, MAX_BYTES), sections=False)
    except Unreadable as error:
        raise BadConfig(str(error)) from error


def examine(document: Document, path: Path) -> Reading[dict[str, Any]]:
    return document.read(partial(interpret, path.parent))


def rewrite(
    path: Path, values: Mapping[str, Any], cache: Path | None = None, *, mend: bool = False
) -> None:
    """Keeps the comments and all other lines. Raises BadConfig or OSError.

    With `mend`, lines with mistakes become comments, and only values that differ are written.
    """
    document = Document(statements.split(HEADING)) if is_blank(path) else read(path)
    reading = examine(document, path)
    faulty = {mistake.line for mistake in reading.mistakes}
    if mend:
        said = msgspec.json.decode(msgspec.json.encode(Config(**reading.value)))
        values = {key: value for key, value in values.items() if value != said[key]}
    left = dict(values)
    lines: list[str] = []
    for statement in document.statements:
        key = key_of(statement.text)
        if faulty.intersection(statement.lines) and (mend or key in values):
            lines += _as_comment(statement)
        elif statement.table and key in left:
            lines.append(_assignment(statement.text, key, left.pop(key)))
        else:
            lines.append(statement.text)
    lines += [_assignment("", key, value) for key, value in left.items()]
    path.parent.mkdir(parents=True, exist_ok=True)
    disk.write_now(path.resolve(), "".join(f"{line}\n" for line in lines).encode(), cache)


def _as_comment(statement: Statement) -> Iterator[str]:
    for line in statement.text.split("\n"):
        yield "# " + "".join(letter for letter in line if letter.isprintable())


def _assignment(old: str, key: str, value: object) -> str:
    """In the spelling of the `old` one, and with its comment."""
    import tomlkit

    document = tomlkit.parse(old)
    document[next(iter(document), key)] = "" if value is None else value
    return document.as_string().removesuffix("\n")
