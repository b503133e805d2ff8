"""What may have been meant by a line. None of it is shown before it has been tried."""

import json
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from unicodedata import normalize

from game.language import _

_QUOTES = "\"'“”„‘’«»"  # noqa: RUF001
_ASSIGNMENT = re.compile(r"(\s*[\w.\"'-][\w.\"' -]*?)\s*(?::?=+|:)\s*(.*)")
_BARE_WORD = re.compile(
    r"""("[^"]*"|#.*)|\b(?!(?:true|false)\b)([^\W\d][\w -]*?|0\d+)(?=\s*(?:[],}#]|$))"""
)
_NO_COMMA = re.compile(r"""("[^"]*"|\d|[]}])\s+(?=["\w{[])|("[^"]*"|#.*)""")


def plain(word: str) -> str:
    """Names are the same in any case, and with spaces, hyphens or underscores."""
    return re.sub(r"[\s_-]+", "_", normalize("NFKC", word).strip().strip(" .").lower())


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def nearest(word: str, known: Collection[str]) -> str | None:
    by_plain = {plain(name): name for name in known}
    return next(
        (by_plain[name] for name in get_close_matches(plain(word), by_plain, 1, 0.55)), None
    )


def choices(known: Collection[str]) -> str:
    return _("choose from {choices}").format(choices=", ".join(known))


def rewritings(line: str) -> Iterator[str]:
    """Of a line that is no TOML. Those that keep every word come first."""
    if heading := re.fullmatch(r"\s*(\[+)\s*([\w.]+)\s*\]*(\s*#.*)?", line):
        yield from (f"{'[' * n}{heading[2]}{']' * n}{heading[3] or ''}" for n in (1, 2))
    found = _ASSIGNMENT.fullmatch(line.rstrip())
    start, value = (f"{found[1]} = ", found[2]) if found else ("", line.rstrip())
    if found:
        yield start + value
    # One space before a # may be part of a name, as in "Table #1".
    cuts = [gap.start() for gap in re.finditer(r"\s+#", value)]
    sure = [gap.start() for gap in re.finditer(rf"(?:\s{{2,}}|(?<=[]{_QUOTES}])\s+)#", value)]
    for cut in (*sure[:1], len(value), *cuts[:3]):
        said, comment = value[:cut], value[cut:]
        for guess in _values(said) if found else _lists(said):
            yield start + guess + comment


def _values(said: str) -> Iterator[str]:
    if said.startswith(("[", "{")):
        yield from _lists(said)
    elif said:
        yield said.rstrip(",;")
        if said[0] in _QUOTES:
            yield quoted(said[1:-1] if said[-1] in _QUOTES else said[1:])
        else:
            yield quoted(said[:-1] if said[-1] == '"' and said.count('"') == 1 else said)
        if "," in said:
            yield from _lists(f"[{said.strip('()')}]")


def _lists(said: str) -> Iterator[str]:
    said += '"' * (said.count('"') % 2)
    said = _BARE_WORD.sub(lambda found: found[1] or quoted(found[2]), said.replace(";", ","))
    said = _NO_COMMA.sub(lambda found: found[2] or f"{found[1]}, ", said)
    said = re.sub(r",\s*(?=,|}$)", "", said)
    yield from (said + ending for ending in ("", ",", "]", "}", " },"))
