"""Fits a typed table to a `Struct`: names in any case, and flaws in words that a parent can use."""

import re
from collections.abc import Collection
from typing import Any

import msgspec
from msgspec import inspect

from game.language import _
from game.storage.handwritten.document import Flaw, Keys, set_twice
from game.storage.handwritten.guesses import choices, nearest, plain

TRUTHS = {"yes": True, "no": False, "true": True, "false": False}


def fit(kind: Any, table: dict[str, Any]) -> tuple[Any, list[Flaw]]:
    """The struct, or None and all that is wrong."""
    flaws: list[Flaw] = []
    tidy = _tidy(table, inspect.type_info(kind), (), flaws)
    if flaws:
        return None, flaws
    try:
        return msgspec.convert(tidy, kind, strict=False), []
    except msgspec.ValidationError as error:
        return None, [_flaw_of(str(error))]


def unknown(keys: Keys, word: str, known: Collection[str]) -> Flaw:
    meant = nearest(word, known)
    reason = _("`{word}` is unknown").format(word=word[:80])
    return Flaw(keys, f"{reason}; {choices(known)}", (word, meant) if meant else None)


def number_between(least: object, most: object) -> str:
    if most is None:
        return _("it must be a whole number, {least} or more").format(least=least or 0)
    return _("it must be a whole number from {least} to {most}").format(least=least or 0, most=most)


def _flaw_of(message: str) -> Flaw:
    """A struct's own checks name their key first, and msgspec adds the struct's place last."""
    found = re.fullmatch(r"(?:`([\w.\[\]]+)`: )?(.*?)(?: - at `\$(.*)`)?", message, re.DOTALL)
    assert found
    words = re.findall(r"\w+", f"{found[3] or ''} {found[1] or ''}")
    return Flaw(tuple(int(word) if word.isdigit() else word for word in words), found[2])


def _tidy(value: Any, kind: inspect.Type, keys: Keys, flaws: list[Flaw]) -> Any:
    match kind:
        case inspect.StructType() | inspect.DictType() if not isinstance(value, dict):
            flaws.append(Flaw(keys, _("it must be a section, with names and values")))
        case inspect.StructType(fields=fields):
            kinds = {field.encode_name: field.type for field in fields}
            needed = [field.encode_name for field in fields if field.required]
            return _tidy_table(value, kinds, needed, keys, flaws)
        case inspect.DictType(key_type=inspect.LiteralType(values=names)):
            kinds = dict.fromkeys(map(str, names), kind.value_type)
            return _tidy_table(value, kinds, [], keys, flaws)
        case inspect.VarTupleType():
            return _tidy_list(value, kind, keys, flaws)
        case inspect.LiteralType(values=words) if all(isinstance(word, str) for word in words):
            known = {plain(str(word)): str(word) for word in words}
            if plain(str(value)) in known:
                return known[plain(str(value))]
            flaws.append(unknown(keys, str(value), known.values()))
        case inspect.IntType(ge=least, le=most):
            number = _whole_number(value)
            if number is not None and (least is None or least <= number):  # noqa: SIM102
                if most is None or number <= most:
                    return number
            flaws.append(Flaw(keys, number_between(least, most)))
        case inspect.BoolType() if isinstance(value, str):
            return TRUTHS.get(plain(value), value)
    return value


def _tidy_table(
    table: dict[str, Any],
    kinds: dict[str, inspect.Type],
    needed: Collection[str],
    keys: Keys,
    flaws: list[Flaw],
) -> dict[str, Any]:
    names, tidy, misspelt = {plain(name): name for name in kinds}, {}, set()
    for written, value in table.items():
        if (name := names.get(plain(written))) is None:
            flaws.append(unknown((*keys, written), written, kinds))
            misspelt.add(nearest(written, kinds))
        elif name in tidy:
            flaws.append(Flaw((*keys, written), set_twice()))
        else:
            tidy[name] = _tidy(value, kinds[name], (*keys, name), flaws)
    if missing := [f"`{name}`" for name in needed if name not in tidy and name not in misspelt]:
        flaws.append(Flaw(keys, _("missing: {names}").format(names=", ".join(missing))))
    return tidy


def _tidy_list(value: Any, kind: inspect.VarTupleType, keys: Keys, flaws: list[Flaw]) -> list[Any]:
    items = value if isinstance(value, list) else [value]
    if isinstance(value, str):
        items = [item for item in re.split("[,;]", value) if item.strip()]
    least, most = kind.min_length or 0, kind.max_length
    if len(items) < least:
        reason = _("it lists {count}, but needs at least {least}")
        flaws.append(Flaw(keys, reason.format(count=len(items), least=least)))
    elif most is not None and len(items) > most:
        reason = _("it lists {count}, but has room for {most}")
        flaws.append(Flaw(keys, reason.format(count=len(items), most=most)))
    return [_tidy(item, kind.item_type, (*keys, n), flaws) for n, item in enumerate(items)]


def _whole_number(value: Any) -> int | None:
    if isinstance(value, str) and (found := re.fullmatch(r"\s*\+?(\d{1,9})(?:[.,]00?)?\s*", value)):
        return int(found[1])
    try:
        return msgspec.convert(value, int, strict=False)
    except msgspec.ValidationError:
        return None
