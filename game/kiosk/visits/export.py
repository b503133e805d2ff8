"""The statistics as a spreadsheet's file, and the USB stick that takes it."""

import csv
import io
import os
import re
from pathlib import Path

import psutil

from game import language
from game.boxes.catalogue import CATALOGUE
from game.kiosk.visits.usage import Usage
from game.language import _

STICK_FOLDERS = ("/media/", "/run/media/", "/Volumes/")


def as_csv(usage: Usage, table_name: str) -> bytes:
    """As Excel wants it: a byte-order mark, and semicolons where numbers have a decimal comma."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter="," if language.current() == "en" else ";")
    writer.writerow((_("Date"), _("Table"), _("Game"), _("Plays"), _("Finished"), _("Minutes")))
    table = f"'{table_name}" if table_name.startswith(tuple("=+-@")) else table_name  # no formula
    for day, games in sorted(usage.days.items()):
        for id, tally in sorted(games.items()):
            title = _(CATALOGUE[id].title) if id in CATALOGUE else id
            writer.writerow((day, table, title, tally.plays, tally.finishes, tally.minutes))
    return text.getvalue().encode("utf-8-sig")


def file_name(usage: Usage, table_name: str) -> str:
    """With the table in it, so that one stick can go round the café."""
    words = re.findall(r"\w+", table_name.lower())
    return "-".join(("topple-table", *words, usage.today.isoformat())) + ".csv"


def sticks() -> list[Path]:
    return [
        Path(drive.mountpoint)
        for drive in psutil.disk_partitions()
        if "removable" in drive.opts or drive.mountpoint.startswith(STICK_FOLDERS)
    ]


def save(content: bytes, path: Path) -> None:
    """Synced, since the stick will be pulled out at once."""
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
