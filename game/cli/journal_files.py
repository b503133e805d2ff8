"""The journals that `demo` writes and `replay` reads."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.boxes.catalogue import CATALOGUE
from game.cli.arguments import BadUsage
from game.pieces.box import Box
from game.storage import journals
from game.table.journal import Journal
from game.table.match import AnyMatch
from game.table.playback import Impossible, play_back


@contextmanager
def recording(match: AnyMatch, path: Path | None) -> Iterator[None]:
    """An unwritable file is reported before the game, and none is emptied until after it."""
    if path is None:
        yield
        return
    _write(path, "ab", b"")
    yield
    _write(path, "wb", journals.encode(match.journal))


def _write(path: Path, mode: str, content: bytes) -> None:
    try:
        with path.open(mode) as file:
            file.write(content)
    except OSError as error:
        raise BadUsage(f"--journal {path}: {error.strerror}") from error


def finished_game(path: Path) -> tuple[Box, Journal]:
    """Checked to its end, so that nobody watches half a game for nothing."""
    try:
        if (named := journals.game_of(path)) not in CATALOGUE:
            games = ", ".join(CATALOGUE)
            raise BadUsage(f"{path}: this is a journal of {named!r}, which is none of {games}")
        box = CATALOGUE[named]
        journal, damaged_line = journals.read(path, box.game())
        if damaged_line:
            raise BadUsage(f"{path}: the journal is damaged in line {damaged_line}")
        match = play_back(box.game(), journal)
    except journals.BadJournal as error:
        raise BadUsage(str(error)) from error
    except Impossible as error:
        raise BadUsage(f"{path}: the journal is damaged: {error}") from error
    if match.decider is not None:
        raise BadUsage(
            f"{path}: the journal stops after {len(journal.entries)} steps, before the game's end: "
            "it was cut off, or the game is still being played"
        )
    return box, journal
