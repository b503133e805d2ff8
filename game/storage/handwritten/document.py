"""A typed file as its reader understands it, with each mistake's line and a tried remedy."""

import re
import tomllib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from game.language import _
from game.storage import disk
from game.storage.handwritten import guesses, statements
from game.storage.handwritten.statements import Statement

Value = TypeVar("Value")
Keys = tuple[str | int, ...]

MOST_MISTAKES = 12
"""So many are told at once."""
LONGEST_LINE = 400
"""Nobody typed a longer one, so no remedy is sought for it."""


class Unreadable(Exception):
    """The file as a whole. The message names it and the cause."""


@dataclass(frozen=True)
class Flaw:
    """Valid TOML that makes no sense to its reader."""

    keys: Keys
    reason: str
    swap: tuple[str, str] | None = None
    """A word, and what may have been meant by it."""


@dataclass(frozen=True)
class Mistake:
    line: int
    reason: str
    key: str = ""
    """The name at the start of the line, as `guesses.plain` gives it."""
    remedy: str = ""
    """The line as it would work."""

    def __str__(self) -> str:
        text = _("line {number}: {reason}").format(number=self.line, reason=self.reason)
        return (
            _("{mistake}; write {line}").format(mistake=text, line=self.remedy)
            if self.remedy
            else text
        )


Interpreter = Callable[[dict[str, Any]], tuple[Value, Sequence[Flaw]]]
_Found = tuple[Mistake, Flaw | None]


@dataclass(frozen=True)
class Reading(Generic[Value]):
    value: Value
    mistakes: Sequence[Mistake]

    def report(self, path: Path) -> str:
        return "\n".join(f"{path}: {mistake}" for mistake in self.mistakes[:MOST_MISTAKES])


@dataclass(frozen=True)
class Document:
    statements: Sequence[Statement]
    sections: bool = True
    """Without them, a heading is a mistake that hides nothing below it."""

    @classmethod
    def open(cls, path: Path, max_bytes: int) -> Self:
        try:
            if len(raw := disk.read_start(path, max_bytes + 1)) <= max_bytes:
                return cls(statements.split(statements.decode(raw)))
            cause = _("larger than {count} bytes").format(count=f"{max_bytes:,}")
        except OSError as error:
            cause = error.strerror or str(error)
        except UnicodeError:
            cause = _("not a text file; save it as UTF-8")
        except RecursionError:
            cause = _("nested too deeply")
        raise Unreadable(f"{path}: {cause}")

    @property
    def text(self) -> str:
        return "".join(f"{statement.text}\n" for statement in self.statements)

    @property
    def is_blank(self) -> bool:
        return all(statement.table == {} for statement in self.statements)

    def places(self) -> Iterator[tuple[Keys, Statement]]:
        """Each statement that can be read, under the plain keys that lead to it."""
        section: Keys = ()
        repeats: Counter[str] = Counter()
        for statement in self.statements:
            if not statement.table or (statement.is_heading and not self.sections):
                continue
            if not statement.is_heading:
                yield (*section, guesses.plain(next(iter(statement.table)))), statement
                continue
            section, inner = (), statement.table
            while isinstance(inner, dict) and inner:
                ((name, inner),) = inner.items()
                repeats[name] += isinstance(inner, list)
                section += (guesses.plain(name), *[repeats[name] - 1] * bool(repeats[name]))
            yield section, statement

    def read(self, interpret: Interpreter[Value]) -> Reading[Value]:
        value, found = self._examine(interpret)
        # What a slip has taken out of a section would only be missed a second time.
        told = [each for each in found if self.sections and each[1] is None] or found
        advised = [self._advise(interpret, len(found), *each) for each in told[:MOST_MISTAKES]]
        return Reading(value, [*advised, *(mistake for mistake, _flaw in told[MOST_MISTAKES:])])

    def _examine(self, interpret: Interpreter[Value]) -> tuple[Value, list[_Found]]:
        table, slips = self._table()
        value, flaws = interpret(table)
        places = list(self.places()) if flaws else []
        found: list[_Found] = [(slip, None) for slip in slips]
        found += [(_placed(flaw, places), flaw) for flaw in flaws[: 10 * MOST_MISTAKES]]
        return value, sorted(found, key=lambda each: each[0].line)

    def _table(self) -> tuple[dict[str, Any], list[Mistake]]:
        slips, kept = [], []
        for statement in self.statements:
            if statement.table is None:
                slips.append(_slip(statement))
            elif statement.is_heading and not self.sections:
                reason = _("this file has no sections; take the line out")
                slips.append(Mistake(statement.line, reason))
            elif statement.table:
                kept.append(statement)
        for _attempt in range(10 * MOST_MISTAKES):
            text = "".join(f"{statement.text}\n" for statement in kept)
            try:
                return tomllib.loads(text), slips
            except tomllib.TOMLDecodeError as error:  # each is valid by itself
                place = re.search(r"at line (\d+)", str(error))
                owners = [statement for statement in kept for _line in statement.lines]
                again = owners[int(place[1]) - 1 if place else -1]
                kept.remove(again)
                key = key_of(again.text)
                slips.append(Mistake(again.line, f"`{key}`: {set_twice()}", key))
        return {}, slips

    def _advise(
        self, interpret: Interpreter[Any], count: int, mistake: Mistake, flaw: Flaw | None
    ) -> Mistake:
        index = next(n for n, each in enumerate(self.statements) if mistake.line in each.lines)
        statement, reason = self.statements[index], None
        for line, guess in _guesses(statement, mistake.line, flaw):
            lines = statement.text.split("\n")
            lines[line - statement.line] = guess
            mended = statements.read(statement.line, "\n".join(lines))
            if mended.table is None:
                continue
            others = [*self.statements[:index], mended, *self.statements[index + 1 :]]
            left = [each for each, _flaw in replace(self, statements=others)._examine(interpret)[1]]
            here = [each for each in left if each.line in (line, mistake.line)]
            if not here and len(left) < count:
                if flaw is None and line != mistake.line:
                    mistake = _slip(replace(statement, slip=line - statement.line))
                return replace(mistake, remedy=guess.strip())
            reason = reason or (here[0].reason if here else None)
        if flaw or statement.table is not None:
            return mistake
        return replace(mistake, reason=f"{mistake.reason}; {reason or _form_of(statement)}")


def set_twice() -> str:
    return _("it is set twice; take one of the lines out")


def key_of(line: str) -> str:
    found = re.match(r"""[ \t]*\[*["']?([\w -]+?)["']?[ \t]*(?:[=.:\]]|$)""", line)
    return guesses.plain(found[1]) if found else ""


def _slip(statement: Statement) -> Mistake:
    line = statement.text.split("\n")[statement.slip].strip()
    shown = "".join(letter if letter.isprintable() else "?" for letter in line[:80])
    reason = _("cannot read `{text}`").format(text=shown)
    return Mistake(statement.line + statement.slip, reason, key_of(statement.text))


def _form_of(statement: Statement) -> str:
    if statement.is_heading:
        return _("a heading is a name between square brackets")
    if not re.search(r"=\s*[^\s#]", statement.text):
        return _("a line needs a name, = and a value, or a # before it to make it a comment")
    return _("a text stands between straight quotes, a list between square brackets, with commas")


def _placed(flaw: Flaw, places: Sequence[tuple[Keys, Statement]]) -> Mistake:
    keys = tuple(guesses.plain(key) if isinstance(key, str) else key for key in flaw.keys)
    path = "".join(f".{key}" if isinstance(key, str) else f"[{key}]" for key in flaw.keys)
    reason = f"`{path[1:]}`: {flaw.reason}" if path else flaw.reason
    for length in range(len(keys), 0, -1):
        found = [each for at, each in places if at in (keys[:length], (*keys[:length], 0))]
        # Of two spellings of one name, the flaw holds the one that it means.
        spelt = [each for each in found if flaw.keys[length - 1] in (each.table or ())]
        for statement in spelt or found:
            item = keys[length] if length < len(keys) and not statement.is_heading else None
            line = statement.line_of_item(item) if isinstance(item, int) else statement.line
            return Mistake(line, reason, key_of(statement.text))
    return Mistake(1, reason)


def _guesses(statement: Statement, line: int, flaw: Flaw | None) -> Iterator[tuple[int, str]]:
    lines = dict(zip(statement.lines, statement.text.split("\n"), strict=True))
    if len(lines[line]) > LONGEST_LINE:
        return
    if flaw and flaw.swap:
        wrong, meant = flaw.swap
        for found in re.finditer(rf"(?<!\w){re.escape(wrong)}(?!\w)", lines[line]):
            yield line, lines[line][: found.start()] + meant + lines[line][found.end() :]
    elif statement.table is None:
        # A missing comma or bracket is noticed only further down.
        filled = [n for n, text in lines.items() if n < line and text.partition("#")[0].strip()]
        for number in (line, *filled[-1:]):
            for guess in dict.fromkeys(guesses.rewritings(lines[number][:LONGEST_LINE])):
                yield number, guess
