"""What staff have set, and how each value of their file is understood."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Literal
from unicodedata import normalize

from msgspec import Struct

from game.boxes.catalogue import CATALOGUE
from game.kiosk.config import logo
from game.kiosk.config.hours import text as hours_text
from game.language import NAMES, Language, _
from game.storage.handwritten.document import Flaw, set_twice
from game.storage.handwritten.guesses import choices, plain
from game.storage.handwritten.structs import TRUTHS, number_between, unknown

LONGEST_NAME, LONGEST_HOURS = 60, 20_000
SECONDS = {"": 1, "s": 1, "sec": 1, "sek": 1, "m": 60, "min": 60, "mn": 60}
MINUTES = {"": 1, "m": 1, "min": 1, "mn": 1, "h": 60, "hou": 60, "heu": 60, "std": 60, "stu": 60}
PER_CENT = {"": 1, "%": 1}
"""Units go by their first three letters."""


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
    wait_for_staff: bool = False
    """Whether games start only while staff have released the table."""
    play_when_closed: bool = True
    phones: bool = False

    @property
    def flat(self) -> bool:
        return self.layout == "flat"


KEYS = Config.__struct_fields__


class _Unknown(ValueError):
    def __init__(self, word: str, known: Mapping[str, str]) -> None:
        self.word, self.known = word, known


def interpret(folder: Path, table: dict[str, Any]) -> tuple[dict[str, Any], list[Flaw]]:
    """The values that could be understood, and what is wrong with the others."""
    values, flaws = {}, []
    for written, value in table.items():
        if (key := plain(written)) not in KEYS:
            flaws.append(unknown((written,), written, KEYS))
        elif key in values:
            flaws.append(Flaw((written,), set_twice()))
        else:
            try:
                values[key] = understand(key, value, folder)
            except _Unknown as error:
                flaws.append(unknown((written,), error.word, error.known))
            except ValueError as error:
                flaws.append(Flaw((written,), str(error)))
    return values, flaws


def understand(key: str, value: object, folder: Path) -> Any:
    """The value as `Config` holds it. A ValueError says what is wrong."""
    readers: dict[str, Callable[[object], Any]] = {
        "venue_name": _name,
        "table_name": _name,
        "logo": partial(_logo, folder),
        "games": _games,
        "language": _language,
        "layout": partial(_one_of, {"upright": "upright", "flat": "flat"}),
        "opening_hours": _hours,
        "idle_seconds": partial(_number, SECONDS, 1, 7200),
        "play_minutes": partial(_number, MINUTES, 0, 1440),
        "max_volume": partial(_number, PER_CENT, 0, 100),
        "wait_for_staff": _truth,
        "play_when_closed": _truth,
        "phones": _truth,
    }
    return readers[key](value)


def _name(value: object) -> str:
    if type(value) not in (str, int):
        raise ValueError(_("it must be a text in quotes"))
    name = " ".join(normalize("NFC", str(value)).split())
    if len(name) > LONGEST_NAME or any(letter < " " for letter in name):
        raise ValueError(_("it may have {most} ordinary letters").format(most=LONGEST_NAME))
    return name


def _number(units: Mapping[str, int], least: int, most: int, value: object) -> int:
    found = re.fullmatch(r"\+?(\d{1,9})(?:[.,]00?)?\s*([a-z]*|%)\.?", str(value).strip().lower())
    unit = units.get(found[2][:3]) if found else None
    if not (found and unit and least <= int(found[1]) * unit <= most):
        raise ValueError(number_between(least, most))
    return int(found[1]) * unit


def _truth(value: object) -> bool:
    return TRUTHS[_one_of({word: word for word in TRUTHS}, value)]


def _one_of(known: Mapping[str, str], value: object) -> str:
    word = plain(str(value)).replace("_", "-")
    if word not in known:
        raise _Unknown(str(value).strip(), known)
    return known[word]


def _language(value: object) -> str | None:
    known = {word: str(code) for code, name in NAMES.items() for word in (code, name.lower())}
    known |= {"german": "de", "french": "fr", "spanish": "es", "espanol": "es", "italian": "it"}
    without_country = re.sub(r"^(\w\w)[-_]\w\w$", r"\1", str(value).strip())
    return _one_of(known, without_country) if without_country else None


def _games(value: object) -> tuple[str, ...]:
    names = value if isinstance(value, list) else re.split("[,;]", str(value))
    chosen = {_one_of({id: id for id in CATALOGUE}, name) for name in names if str(name).strip()}
    if not chosen:
        raise ValueError(_("name at least one game") + f"; {choices(CATALOGUE)}")
    return tuple(id for id in CATALOGUE if id in chosen)


def _hours(value: object) -> str | None:
    parts = map(str, value if isinstance(value, list) else [value])
    if len(text := ", ".join(part for part in parts if part.strip())) > LONGEST_HOURS:
        raise ValueError(_("it may have {most} ordinary letters").format(most=LONGEST_HOURS))
    return hours_text.write(hours_text.parse(text)) if text else None


def _logo(folder: Path, value: object) -> str | None:
    if not isinstance(value, str) or any(letter < " " for letter in value):
        raise ValueError(_("it must be a file’s name in quotes, with / between folders"))
    if not (name := value.strip().replace("\\", "/")):
        return None
    logo.load(folder / name)
    return name
