"""Reads the TOML files that list a game's cards, dice and numbers."""

import errno
import os
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any

from game.language import _
from game.storage import disk
from game.storage.handwritten import structs
from game.storage.handwritten.document import Document, Flaw, Unreadable
from game.storage.handwritten.guesses import plain
from game.storage.handwritten.statements import decode as decode
from game.table.rules import AnyGame

MAX_BYTES = 1_000_000


class BadComponents(Exception):
    """The message names the file and the cause."""


def built_in(game: AnyGame) -> Any:
    return load(game, built_in_file(game.id))


def is_there(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 (never raises, as `Path.exists` may)


def copy_built_in(game_id: str, to: Path, cache: Path | None = None) -> None:
    """Never over a file that is there."""
    if is_there(to):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(to))
    to.parent.mkdir(parents=True, exist_ok=True)
    disk.write_now(to, built_in_file(game_id).read_bytes(), cache)


def built_in_file(game_id: str) -> Path:
    return Path(str(files("assets") / "components" / f"{game_id}.toml"))


def load(game: AnyGame, path: Path) -> Any:
    document = _open(path)
    if (named := _game_id(document)) not in (None, game.id):
        text = _("these components are for {named}, not {game}")
        raise BadComponents(f"{path}: {text.format(named=named, game=game.id)}")
    reading = document.read(partial(structs.fit, game.components_type))
    if reading.mistakes:
        raise BadComponents(reading.report(path))
    return reading.value


def game_of(path: Path) -> str:
    """The id of the game that a file is for."""
    document = _open(path)
    if named := _game_id(document):
        return named
    raise BadComponents(document.read(_find_game_id).report(path))


def _open(path: Path) -> Document:
    try:
        document = Document.open(path, MAX_BYTES)
    except Unreadable as error:
        raise BadComponents(str(error)) from error
    if document.is_blank:
        raise BadComponents(f"{path}: " + _("the file is empty; delete it and make a new copy"))
    return document


def _game_id(document: Document) -> str | None:
    for keys, statement in document.places():
        if keys[0] == "game" and statement.table:
            table = {"game": statement.table} if keys[1:] else statement.table
            if named := _find_game_id(table)[0]:
                return named
    return None


def _find_game_id(table: dict[str, Any]) -> tuple[str | None, list[Flaw]]:
    found: Any = table
    for wanted in ("game", "id"):
        entries = found.items() if isinstance(found, dict) else ()
        found = next((value for key, value in entries if plain(key) == wanted), None)
    if isinstance(found, str) and plain(found):
        return plain(found).replace("_", "-"), []
    return None, [Flaw(("game", "id"), _("it is missing; it names the game that the file is for"))]
