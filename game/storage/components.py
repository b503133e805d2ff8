"""Reads the TOML files that list a game's cards, dice and numbers."""

import codecs
import os
import tomllib
from importlib.resources import files
from pathlib import Path
from typing import Any

import msgspec

from game.table.rules import AnyGame

MAX_BYTES = 1_000_000


class BadComponents(Exception):
    """The message names the file and the cause."""


def built_in(game: AnyGame) -> Any:
    return load(game, _built_in_file(game.id))


def is_there(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 (never raises, as `Path.exists` may)


def copy_built_in(game_id: str, to: Path) -> None:
    """Never over a file that is there."""
    to.parent.mkdir(parents=True, exist_ok=True)
    with to.open("xb") as copy:
        copy.write(_built_in_file(game_id).read_bytes())


def _built_in_file(game_id: str) -> Path:
    return Path(str(files("assets") / "components" / f"{game_id}.toml"))


def load(game: AnyGame, path: Path) -> Any:
    table = _read(path)
    if (named := _game_id(table, path)) != game.id:
        raise BadComponents(f"{path}: these components are for {named}, not {game.id}")
    try:
        return msgspec.convert(table, game.components_type, strict=False)
    except msgspec.ValidationError as error:
        raise BadComponents(f"{path}: {error}".replace("`$.", "`")) from error


def game_of(path: Path) -> str:
    """The id of the game that a file is for."""
    return _game_id(_read(path), path)


def _game_id(table: dict[str, Any], path: Path) -> str:
    match table:
        case {"game": {"id": str(named)}}:
            return named
    raise BadComponents(f"{path}: `game.id` is missing; it names the game that the file is for")


def _read(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
        if len(raw) > MAX_BYTES:
            raise BadComponents(f"{path}: larger than {MAX_BYTES:,} bytes")
        return tomllib.loads(decode(raw))
    except OSError as error:
        raise BadComponents(f"{path}: {error.strerror}") from error
    except RecursionError as error:
        raise BadComponents(f"{path}: nested too deeply") from error
    except ValueError as error:
        raise BadComponents(f"{path}: not valid TOML: {error}") from error


def decode(raw: bytes) -> str:
    """Whatever Notepad saves: UTF-8 with or without a mark, UTF-16 or Windows-1252."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252")
