"""The figures as sheets, for one table and for all that have visited the same stick."""

import csv
import io
import logging
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from pathlib import Path

import msgspec
from babel.numbers import get_decimal_symbol

from game import language
from game.boxes.catalogue import CATALOGUE
from game.kiosk.config.hours.vocabulary import day_name
from game.kiosk.visits.usage import GROUP_SIZES, Ledger, Tally, Traffic, Usage, busy_hours
from game.language import _
from game.storage import disk
from game.storage.files import MAX_BYTES

TABLES = Path("topple-table", "tables")
ALL_TABLES, BUSY_HOURS = "topple-table-all-tables.csv", "topple-table-busy-hours.csv"

Row = Sequence[object]

log = logging.getLogger(__name__)


class Table(msgspec.Struct, frozen=True):
    name: str
    ledger: Ledger


def save(usage: Usage, table_name: str, folder: Path) -> tuple[int, list[str]]:
    """Gives how many tables the sheets add up, and the files that had to be left out.

    All is synced, since the stick will be pulled out at once. Raises OSError.
    """
    usage.settle()
    words = re.findall(r"\w+", table_name.lower())
    own_sheet = "-".join(("topple-table", *words, usage.today.isoformat())) + ".csv"
    disk.write_now(folder / own_sheet, _as_csv(_games(usage.ledger, table_name)))
    (folder / TABLES).mkdir(parents=True, exist_ok=True)
    # Tables with cloned disks share their mark, so the name counts too.
    own, earlier = "-".join((*words, usage.mark)) + ".json", usage.ledger.saved_as
    disk.write_now(folder / TABLES / own, msgspec.json.encode(Table(table_name, usage.ledger)))
    if earlier and earlier != own:
        (folder / TABLES / earlier).unlink(missing_ok=True)
    usage.note_saved_as(own)
    tables, unread = _tables_in(folder / TABLES)
    disk.write_now(folder / ALL_TABLES, _as_csv(_visits(tables)))
    disk.write_now(folder / BUSY_HOURS, _as_csv(_hours(tables)))
    return len(tables), unread


def _tables_in(folder: Path) -> tuple[list[Table], list[str]]:
    tables, unread = [], []
    for file in sorted(folder.glob("[!.]*.json")):
        try:
            tables.append(msgspec.json.decode(disk.read_start(file, MAX_BYTES), type=Table))
        except (OSError, ValueError, RecursionError, msgspec.DecodeError) as error:
            log.warning("cannot add up %s: %s", file, error)
            unread.append(file.name)
    return tables, unread


def _as_csv(rows: Iterable[Row]) -> bytes:
    """As Excel wants it: a byte-order mark, and semicolons where numbers have a decimal comma."""
    text = io.StringIO()
    delimiter = ";" if get_decimal_symbol(language.current()) == "," else ","
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def _no_formula(name: str) -> str:
    return f"'{name}" if name.startswith(tuple("=+-@")) else name


def _title(game_id: str) -> str:
    return _(CATALOGUE[game_id].title) if game_id in CATALOGUE else game_id


def _games(ledger: Ledger, table_name: str) -> Iterator[Row]:
    yield _("Date"), _("Table"), _("Game"), _("Plays"), _("Finished"), _("Minutes")
    for day, games in sorted(ledger.days.items()):
        for id, tally in sorted(games.items()):
            yield (
                day,
                _no_formula(table_name),
                _title(id),
                tally.plays,
                tally.finishes,
                tally.minutes,
            )


def _visits(tables: Sequence[Table]) -> Iterator[Row]:
    """One line for each day and table, and one sum at the foot."""
    sizes = (_("Groups of {size}").format(size=size) for size in GROUP_SIZES)
    counts = _("Visits"), _("Guests"), *sizes, _("Minutes"), _("Plays"), _("Finished")
    yield _("Date"), _("Table"), *counts, *map(_title, CATALOGUE)
    lines = [
        (day, _no_formula(table.name), _figures(table.ledger, day))
        for table in tables
        for day in {*table.ledger.days, *table.ledger.traffic}
    ]
    for day, name, figures in sorted(lines):
        yield day, name, *figures
    columns = zip(*(figures for _day, _name, figures in lines), strict=True)
    yield _("Total"), _("All tables"), *map(sum, columns)


def _figures(ledger: Ledger, day: date) -> Sequence[int]:
    traffic, games = ledger.traffic.get(day, Traffic()), ledger.days.get(day, {})
    groups = (traffic.groups.get(size, 0) for size in GROUP_SIZES)
    total, plays = sum(games.values(), Tally()), (games.get(id, Tally()).plays for id in CATALOGUE)
    return (
        traffic.visits,
        traffic.guests,
        *groups,
        total.minutes,
        total.plays,
        total.finishes,
        *plays,
    )


def _hours(tables: Sequence[Table]) -> Iterator[Row]:
    seconds = sum(
        (busy_hours(table.ledger.traffic) for table in tables), Counter[tuple[int, int]]()
    )
    yield _("Minutes"), *(f"{hour:02}:00" for hour in range(24))
    for day in range(7):
        yield day_name(day), *(round(seconds[day, hour] / 60) for hour in range(24))
