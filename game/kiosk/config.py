"""What staff have set, and how each value of their file is understood."""

import re
from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any, Literal
from unicodedata import normalize

from msgspec import Struct

from game.boxes.catalogue import CATALOGUE
from game.kiosk.hours import Hours
from game.language import NAMES, Language

LONGEST_NAME = 60
PICTURE_STARTS = (b"\x89PNG", b"\xff\xd8\xff")


class Config(Struct, frozen=True):
    venue_name: str = ""
    table_name: str = ""
    logo: str | None = None
    """Relative to the file's folder."""
    games: tuple[str, ...] = tuple(CATALOGUE)
    language: Language | None = None
    """None follows the system."""
    layout: Literal["upright", "flat"] = "upright"
    opening_hours: str | None = None
    """None is always."""
    idle_seconds: int = 180
    play_minutes: int = 0
    """0 is no limit."""
    max_volume: int = 100


KEYS = Config.__struct_fields__


def understand(key: str, value: object, folder: Path) -> Any:
    """The value as `Config` holds it. A ValueError says what to write instead."""
    readers: dict[str, Callable[[object], Any]] = {
        "venue_name": _name,
        "table_name": _name,
        "logo": partial(_logo, folder),
        "games": _games,
        "language": _language,
        "layout": partial(_one_of, {"upright": "upright", "flat": "flat"}),
        "opening_hours": _hours,
        "idle_seconds": partial(_number, 1, 7200),
        "play_minutes": partial(_number, 0, 1440),
        "max_volume": partial(_number, 0, 100),
    }
    return readers[key](value)


def suggestion(word: str, known: Collection[str]) -> str:
    if close := get_close_matches(word, known, 1, 0.55):
        return f'did you mean "{close[0]}"?'
    return f"choose from {', '.join(known)}"


def _name(value: object) -> str:
    if type(value) not in (str, int):
        raise ValueError('write a text in quotes, such as "Table 4"')
    name = " ".join(normalize("NFC", str(value)).split())
    if len(name) > LONGEST_NAME or any(letter < " " for letter in name):
        raise ValueError(f"write at most {LONGEST_NAME} ordinary letters")
    return name


def _number(least: int, most: int, value: object) -> int:
    found = re.fullmatch(r"\+?(\d{1,9})(?:[.,]00?)?", str(value).strip())
    if not found or not least <= int(found[1]) <= most:
        raise ValueError(f"write a whole number from {least} to {most}, with no unit")
    return int(found[1])


def _one_of(choices: Mapping[str, str], value: object) -> str:
    word = re.sub(r"[\s_]+", "-", normalize("NFKC", str(value)).strip(" .").lower())
    if word not in choices:
        raise ValueError(f'"{value}" is unknown; {suggestion(word, choices)}')
    return choices[word]


def _language(value: object) -> str | None:
    choices = {word: str(code) for code, name in NAMES.items() for word in (code, name.lower())}
    choices |= {"german": "de", "french": "fr"}
    without_country = re.sub(r"^(\w\w)[-_]\w\w$", r"\1", str(value).strip())
    return _one_of(choices, without_country) if without_country else None


def _games(value: object) -> tuple[str, ...]:
    names = value if isinstance(value, list) else re.split("[,;]", str(value))
    chosen = {_one_of({id: id for id in CATALOGUE}, name) for name in names if str(name).strip()}
    if not chosen:
        raise ValueError(f"name at least one of {', '.join(CATALOGUE)}")
    return tuple(id for id in CATALOGUE if id in chosen)


def _hours(value: object) -> str | None:
    parts = map(str, value if isinstance(value, list) else [value])
    return ", ".join(str(Hours.parse(part)) for part in parts if part.strip()) or None


def _logo(folder: Path, value: object) -> str | None:
    if not isinstance(value, str) or any(letter < " " for letter in value):
        raise ValueError('write a file\'s name in quotes, with / and not \\, such as "logo.png"')
    if not (name := value.strip().replace("\\", "/")):
        return None
    try:
        with (folder / name).open("rb") as file:
            start = file.read(4)
    except OSError as error:
        raise ValueError(f"{error.strerror}; put the picture at {folder / name}") from error
    if not start.startswith(PICTURE_STARTS):
        raise ValueError("save the picture as PNG or JPEG")
    return name
