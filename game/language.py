"""Every text that a player reads goes through here."""

import gettext
from importlib.resources import files

DOMAIN = "topple-table"
LANGUAGES = ("en", "de", "fr")

_catalogue = gettext.NullTranslations()


def use(language: str) -> None:
    """Texts that have no translation stay English."""
    global _catalogue
    folder = str(files("assets") / "locale")
    _catalogue = gettext.translation(DOMAIN, folder, [language], fallback=True)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a constant for extraction; pass it through `_` when it is shown."""
    return message
