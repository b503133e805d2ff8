"""Every text that a player reads goes through here."""

import gettext
import os
import re
import sys
from collections.abc import Iterable
from importlib.resources import files
from typing import Literal

DOMAIN = "topple-table"

Language = Literal["en", "de", "fr", "es", "it"]
NAMES: dict[Language, str] = {
    "en": "English",
    "de": "Deutsch",
    "fr": "Français",
    "es": "Español",
    "it": "Italiano",
}
LANGUAGES = tuple(NAMES)

_language: Language = "en"
_catalogue = gettext.NullTranslations()


def use(language: Language) -> None:
    global _language, _catalogue
    folder = str(files("assets") / "locale")
    _catalogue = gettext.translation(DOMAIN, folder, [language], fallback=True)
    _language = language


def current() -> Language:
    return _language


def first_known(liked: Iterable[str]) -> Language:
    """Of the languages that the system says are `liked`, or that gettext's variables name."""
    asked = _named_by_variables() or liked
    return next((known for code in asked for known in LANGUAGES if known == code), "en")


def _named_by_variables() -> list[str]:
    """SDL reads LANG before LANGUAGE, and the other two not at all."""
    if sys.platform in ("win32", "darwin"):
        return []
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    names = (*os.environ.get("LANGUAGE", "").split(":"), locale)
    return [re.split("[_.@-]", name)[0] for name in names if name]


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a constant for extraction; pass it through `_` when it is shown."""
    return message
