"""Brings assets/locale/ up to date with the game's texts, and lists what is untranslated."""

import argparse
import io
import sys
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.language import DOMAIN, LANGUAGES

ROOT = Path(__file__).resolve().parents[2]
LOCALE = ROOT / "assets" / "locale"
TRANSLATED = tuple(language for language in LANGUAGES if language != "en")
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}
HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class Undated(Catalog):
    """Without dates and addresses, so that the same texts always give the same files."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [(name, value) for name, value in super().mime_headers if name in HEADERS]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


@cache
def source_texts() -> Catalog:
    texts = Catalog()
    for path in sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix):
        place = path.relative_to(ROOT).as_posix()
        for _line, text, _comments, _context in extract_from_file("python", path, KEYWORDS):
            texts.add(text, locations=[(place, 0)])
    for path in sorted((ROOT / "assets" / "challenges").rglob("*.toml"), key=Path.as_posix):
        file = tomllib.loads(path.read_text(encoding="utf-8"))
        rival = [file["rival"]["name"]] if "rival" in file else []
        for text in (file["challenge"]["title"], file["challenge"]["line"], *rival):
            texts.add(text, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    return texts


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A text, or its singular and plural."""
    return (text,) if isinstance(text, str) else tuple(text or ("",))


def po_file(language: str) -> Path:
    return LOCALE / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def read(language: str) -> Catalog:
    if not po_file(language).exists():
        return Catalog(language)
    with po_file(language).open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(known: Catalog) -> Catalog:
    """Today's texts, with the translations that `known` has for them."""
    assert known.locale
    header = f"# Topple Table in {known.locale.get_display_name('en')}. Model-made."
    catalogue = Undated(known.locale, header_comment=header, fuzzy=False)
    catalogue.mime_headers = [("Plural-Forms", known.plural_forms)]
    for text in source_texts():
        if text.id:
            old = known.get(text.id)
            if old is None or forms(old.id) != forms(text.id):
                old = Message(text.id)
            catalogue.add(
                text.id,
                old.string,
                text.locations,
                flags=old.flags & {"fuzzy"},
                user_comments=old.user_comments,
            )
    return catalogue


def untranslated(catalogue: Catalog) -> list[str]:
    return [
        forms(text.id)[0]
        for text in catalogue
        if text.id and (text.fuzzy or not all(forms(text.string)))
    ]


def compiled(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def write(catalogue: Catalog) -> None:
    path = po_file(str(catalogue.locale))
    path.parent.mkdir(parents=True, exist_ok=True)
    file = io.BytesIO()
    write_po(file, catalogue, width=0, include_lineno=False)
    path.write_bytes(file.getvalue().rstrip() + b"\n")
    path.with_suffix(".mo").write_bytes(compiled(catalogue))


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    complete = True
    for language in TRANSLATED:
        catalogue = updated(read(language))
        write(catalogue)
        missing = untranslated(catalogue)
        print(f"{language}: {len(catalogue) - len(missing)} of {len(catalogue)} translated")
        for text in missing:
            print(f"  {text!r}")
        complete = complete and not missing
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())
