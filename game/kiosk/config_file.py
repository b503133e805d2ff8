"""Reads and rewrites the staff's TOML file, however Notepad has saved it."""

import os
import re
import tomllib
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from game.kiosk.config import KEYS, Config, suggestion, understand
from game.storage.components import decode

MAX_BYTES = 100_000
HEADING = "# Topple Table in a café. `topple-table check FILE` says what this file sets.\n"

_ASSIGNMENT = re.compile(r"""[ \t]*\[*["']?([\w -]+?)["']?[ \t]*(?:[=.:\]]|$)""")
_BARE_KEY = re.compile(r"^([ \t]*)([A-Za-z]+(?: [A-Za-z]+)+)(?=[ \t]*=)", re.MULTILINE)


class BadConfig(Exception):
    """The message names the file, the line and what to write there."""


def load(path: Path) -> Config:
    return parse(read(path), path)


def is_for_kiosk(path: Path) -> bool:
    """As opposed to a components file, which is made of tables and names its game."""
    try:
        text = read(path)
    except BadConfig:
        return False
    if re.search(r"^\s*(\[game\]|game\s*(\.|=\s*\{))", text, re.MULTILINE):
        return False
    ours = any(get_close_matches(_key_of(line), KEYS, 1, 0.85) for line in text.split("\n"))
    return ours or not re.search(r"^\s*\[", text, re.MULTILINE)


def read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
        if len(raw) > MAX_BYTES:
            raise BadConfig(f"{path}: larger than {MAX_BYTES:,} bytes")
        text = decode(raw)
    except OSError as error:
        raise BadConfig(f"{path}: {error.strerror}") from error
    except UnicodeError as error:
        raise BadConfig(f"{path}: not a text file; save it as UTF-8") from error
    text = re.sub(r"\r+\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " ").lstrip("\ufeff")
    return _BARE_KEY.sub(lambda found: found[1] + found[2].replace(" ", "_"), text)


def parse(text: str, path: Path) -> Config:
    """Reports every fault at once, so that nobody has to walk to the table ten times."""
    lines, values, faults = text.split("\n"), {}, []
    for written, value in _table(text, path).items():
        key = _plain(written)
        numbers = [number for number, line in enumerate(lines, 1) if _key_of(line) == key] or [1]
        try:
            if key not in KEYS:
                raise ValueError(_unknown(key, value))
            if key in values:
                numbers.reverse()
                raise ValueError("it is set twice; take one of the lines out")
            values[key] = understand(key, value, path.parent)
        except ValueError as error:
            faults.append(f"{path}, line {numbers[0]}: `{written}`: {error}")
    if faults:
        raise BadConfig("\n".join(faults))
    return Config(**values)


def rewrite(path: Path, changes: Mapping[str, object]) -> None:
    """Keeps the comments and all other lines. Raises BadConfig or OSError."""
    import tomlkit

    text = read(path) if path.exists() else HEADING
    parse(text, path)
    document = tomlkit.parse(text)
    spelling = {_plain(written): written for written in document}
    for key, value in changes.items():
        document[spelling.get(key, key)] = value
    path = path.resolve()
    draft = path.with_suffix(".draft")
    with draft.open("w", encoding="utf-8") as file:
        file.write(document.as_string())
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def _plain(key: str) -> str:
    return re.sub(r"[\s-]+", "_", key.strip().lower())


def _key_of(line: str) -> str:
    return _plain(found[1]) if (found := _ASSIGNMENT.match(line)) else ""


def _unknown(key: str, value: object) -> str:
    if isinstance(value, dict):
        return "this file has no sections; take the line out"
    return f"no such setting; {suggestion(key, KEYS)}"


def _table(text: str, path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except RecursionError as error:
        raise BadConfig(f"{path}: nested too deeply") from error
    except ValueError as error:
        lines, place = text.rstrip().split("\n"), re.search(r"line (\d+)", str(error))
        number = min(int(place[1]), len(lines)) if place else len(lines)
        if "array" in str(error) or not place:  # the fault is where the bracket was opened
            number = next((n for n in range(number, 0, -1) if "=" in lines[n - 1]), number)
        line = lines[number - 1].strip()
        advice = _advice(line, str(error))
        raise BadConfig(f"{path}, line {number}: cannot read {line[:80]!r}; {advice}") from error


def _advice(line: str, error: str) -> str:
    key, equals, value = (part.strip() for part in line.partition("="))
    if "overwrite" in error:
        return f"`{key}` is set twice; take one of the lines out"
    if not equals:
        return "write `key = value`, or begin the line with # to make it a comment"
    if re.search("[“”„‘’«»]", value) and not re.fullmatch('".*"', value):  # noqa: RUF001
        return 'use straight quotes (")'
    if "\\" in value:
        return "write / in place of \\"
    if value.startswith("["):
        return f'write a list as {key} = ["one", "other"]'
    if re.fullmatch(r"0\d+", value):
        return f"write {key} = {int(value)}"
    bare = value.partition("#")[0].strip("\"' ")
    return f'write {key} = "{bare}"'
