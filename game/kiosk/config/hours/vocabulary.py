"""The words of opening hours in all the product's languages: CLDR's names, and our own lists."""

import gettext
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from importlib.resources import files
from typing import Literal

from babel.dates import get_day_names, get_month_names

from game import language
from game.language import LANGUAGES, N_, _

Width = Literal["wide", "abbreviated", "narrow"]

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
    return {phrase: meaning for tongue in LANGUAGES for phrase, meaning in _phrases(tongue).items()}


def likely_languages(words: Collection[str]) -> Sequence[str]:
    """Those that have all the days among these words, and of them those that know the most."""
    days = list(filter(is_day, words))
    known = {
        tongue: sum(word in _phrases(tongue) for word in words)
        for tongue in LANGUAGES
        if all(_days(day, tongue) for day in days)
    }
    return [tongue for tongue in known if known[tongue] == max(known.values())] or LANGUAGES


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


def day_of(word: str, tongues: Iterable[str]) -> int:
    """Raises ValueError if they disagree: "Di" is a German Tuesday and a French Sunday."""
    days = {day for tongue in tongues for day in _days(word, tongue)}
    if len(days) > 1:
        one, other = (day_name(day) for day in sorted(days)[:2])
        text = _("is `{word}` {one} or {other}? Please spell it out")
        raise ValueError(text.format(word=word, one=one, other=other))
    return days.pop()


@cache
def _phrases(tongue: str) -> dict[str, str]:
    folder = str(files("assets") / "locale")
    catalogue = gettext.translation(language.DOMAIN, folder, [tongue], fallback=True)
    return {
        fold(phrase.strip()): meaning
        for meaning, english in PHRASES.items()
        for phrase in catalogue.gettext(english).split(",")
    }


@cache
def _days(word: str, tongue: str) -> frozenset[int]:
    """Any beginning of two letters or more, the plural, and initials where all seven differ."""
    if len(word) == 1:
        initials = [fold(day_name(day, "narrow", tongue)) for day in range(7)]
        return frozenset(
            day for day in range(7) if len(set(initials)) == 7 and initials[day] == word
        )
    return frozenset(
        day
        for day in range(7)
        if f"{fold(day_name(day, 'wide', tongue))}s".startswith(word)
        or word == fold(day_name(day, "abbreviated", tongue)).rstrip(".")
    )
