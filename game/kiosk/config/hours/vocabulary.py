"""The words of opening hours in all the product's languages: CLDR's names, and our own lists."""

import gettext
import unicodedata
from collections.abc import Collection, Iterable
from functools import cache
from importlib.resources import files
from typing import Literal

from babel.dates import get_day_names, get_month_names

from game import language
from game.language import LANGUAGES, N_, _

Width = Literal["wide", "abbreviated"]

PHRASES = {
    "closed": N_("closed, shut, off"),
    "daily": N_("daily, every day, everyday, all week"),
    "weekdays": N_("weekdays, weekday"),
    "weekend": N_("weekends, weekend"),
    "all day": N_("all day, 24 hours, 24h, 24/7"),
    "noon": N_("noon, midday"),
    "midnight": N_("midnight"),
    "to": N_("to, until, till, through, thru"),
    "filler": N_("from, and, on, open, o’clock, hrs"),
}
"""Translators list what a door may say in their language, with commas."""


def fold(text: str) -> str:
    """Without case and accents."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def day_name(day: int, width: Width = "wide", tongue: str | None = None) -> str:
    return str(get_day_names(width, "stand-alone", tongue or language.current())[day])


def month_name(month: int, width: Width = "wide", tongue: str | None = None) -> str:
    return str(get_month_names(width, "stand-alone", tongue or language.current())[month])


@cache
def phrases() -> dict[str, str]:
    """What each phrase of any language means, as a key of `PHRASES`."""
    folder = str(files("assets") / "locale")
    found: dict[str, str] = {}
    for tongue in LANGUAGES:
        catalogue = gettext.translation(language.DOMAIN, folder, [tongue], fallback=True)
        for meaning, english in PHRASES.items():
            found |= {fold(word.strip()): meaning for word in catalogue.gettext(english).split(",")}
    return found


def is_day(word: str) -> bool:
    return any(_days(word, tongue) for tongue in LANGUAGES)


def month_of(word: str) -> int | None:
    months = {
        month
        for tongue in LANGUAGES
        for month in range(1, 13)
        if len(word) >= 3 and fold(month_name(month, "wide", tongue)).startswith(word)
    }
    return months.pop() if len(months) == 1 else None


def day_of(word: str, beside: Collection[str]) -> int:
    """ "Di" is Tuesday beside "So", and Sunday beside "Lu". Raises ValueError if nothing tells."""
    fitting = [tongue for tongue in LANGUAGES if all(_days(other, tongue) for other in beside)]
    days = _among(word, fitting or LANGUAGES)
    if len(days) > 1:
        one, other = (day_name(day) for day in sorted(days)[:2])
        text = _("is `{word}` {one} or {other}? Please spell it out")
        raise ValueError(text.format(word=word, one=one, other=other))
    return days.pop()


def _among(word: str, tongues: Iterable[str]) -> set[int]:
    return {day for tongue in tongues for day in _days(word, tongue)}


@cache
def _days(word: str, tongue: str) -> frozenset[int]:
    """Any beginning of two letters or more, and the plural."""
    return frozenset(
        day
        for day in range(7)
        if len(word) >= 2
        and (
            f"{fold(day_name(day, 'wide', tongue))}s".startswith(word)
            or word == fold(day_name(day, "abbreviated", tongue)).rstrip(".")
        )
    )
