"""Cuts a TOML text into statements, so that a slip in one leaves the others readable."""

import codecs
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?\'{3,5}|"(?:\\[^\n]|[^"\\\n])*"|\'[^\'\n]*\''''
    r"|#[^\n]*|[][{},\n]",
    re.DOTALL,
)
_BEGINNING = re.compile(r"[ \t]*(?:\[+ *[A-Za-z][\w. -]*\]+[ \t]*(?:#.*)?$|[\w.-][\w. -]*=)", re.M)
_BARE_KEY = re.compile(r"^([ \t]*\[* *)(\w+(?: \w+)+)(?=[ \t]*[=\]])")
_CURLY = "“”„‟‘’‚«»″"  # noqa: RUF001
_CURLY_QUOTED = re.compile(
    rf"""(?<=[=\[,])(\s*)["'{_CURLY}] ?([^"\n]*?) ?["'{_CURLY}](?=\s*(?:[],}}#]|$))""", re.M
)
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_UNSEEN = re.compile("[\u200b\u2060\ufeff]")


@dataclass(frozen=True)
class Statement:
    """A `key = value`, a `[section]`, a comment or an empty line."""

    line: int
    text: str
    table: dict[str, Any] | None
    """What it says when read by itself; None if it cannot be read."""
    slip: int = 0
    """If it cannot: after how many of its lines the reading stopped."""

    @property
    def is_heading(self) -> bool:
        return self.text.lstrip().startswith("[")

    @property
    def lines(self) -> range:
        return range(self.line, self.line + self.text.count("\n") + 1)

    def line_of_item(self, index: int) -> int:
        """Where an item of its list ends."""
        depth = commas = 0
        for token in _TOKEN.finditer(self.text):
            depth += (token[0] in "[{") - (token[0] in "]}")
            if (token[0] == "," and depth == 1) or (token[0] == "]" and depth == 0):
                if commas == index:
                    return self.line + self.text[: token.start()].rstrip().count("\n")
                commas += 1
        return self.line


def decode(raw: bytes) -> str:
    """Whatever Notepad saves: UTF-8 with or without a mark, UTF-16 or Windows-1252."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252")


def split(text: str) -> list[Statement]:
    text = re.sub(r"\r+\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " ").lstrip("\ufeff")
    statements, line = [], 1
    for piece in _pieces(text.removesuffix("\n") + "\n"):
        statements.append(read(line, piece))
        line += piece.count("\n") + 1
    return statements


def read(line: int, text: str) -> Statement:
    """What is valid is taken as it stands. In the rest, a word processor's work is undone."""
    plain = _UNSEEN.sub("", _ODD_SPACES.sub(" ", text))
    plain = _BARE_KEY.sub(lambda found: found[1] + found[2].replace(" ", "_"), plain)
    for attempt in (text, plain, _CURLY_QUOTED.sub(r'\1"\2"', plain)):
        try:
            return Statement(line, attempt, tomllib.loads(attempt + "\n"))
        except ValueError as error:
            place = re.search(r"at line (\d+)", str(error))
    return Statement(line, attempt, None, min(int(place[1]) - 1, text.count("\n")) if place else 0)


def _pieces(text: str) -> Iterator[str]:
    """A bracket that is never closed reaches only as far as the next statement."""
    start = 0
    opened: list[str] = []
    for token in _TOKEN.finditer(text):
        if token[0] in "[{":
            opened.append(token[0])
        elif token[0] in "]}":
            del opened[-1:]
        elif token[0] == "\n":
            in_table = opened[-1:] == ["{"] and text.startswith((" ", "\t"), token.end())
            begins = _BEGINNING.match(text, token.end()) and not in_table
            if not opened or begins or token.end() == len(text):
                yield text[start : token.start()]
                start, opened = token.end(), []
