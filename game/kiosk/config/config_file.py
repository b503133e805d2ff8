"""Reads and rewrites the staff's TOML file, however Notepad has saved it."""

from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any

from game.boxes.catalogue import CATALOGUE
from game.kiosk.config.values import KEYS, Config, interpret
from game.storage import disk
from game.storage.handwritten import statements
from game.storage.handwritten.document import Document, Reading, Unreadable, key_of
from game.storage.handwritten.guesses import plain

MAX_BYTES = 100_000
HEADING = "# Topple Table in a café. `topple-table check FILE` says what this file sets.\n"


class BadConfig(Exception):
    """The message names the file, the line and what to write there."""


def load(path: Path) -> Config:
    return parse(read(path), path)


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


def parse(document: Document, path: Path) -> Config:
    """Reports every mistake at once, so that nobody has to walk to the table ten times."""
    reading: Reading[dict[str, Any]] = document.read(partial(interpret, path.parent))
    if reading.mistakes:
        raise BadConfig(reading.report(path))
    return Config(**reading.value)


def rewrite(path: Path, changes: Mapping[str, object], cache: Path | None = None) -> None:
    """Keeps the comments and all other lines. Raises BadConfig or OSError."""
    import tomlkit

    ours = read(path) if path.exists() else Document(statements.split(HEADING))
    parse(ours, path)
    document = tomlkit.parse(ours.text)
    spelling = {plain(written): written for written in document}
    for key, value in changes.items():
        document[spelling.get(key, key)] = value
    disk.write_now(path.resolve(), document.as_string().encode(), cache)
