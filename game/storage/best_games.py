"""The best games of each box, whose journals are kept to be watched again."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from game.storage import journals
from game.storage.files import Files
from game.storage.records import BestGame, Better, Records, best_of
from game.storage.stored import Stored
from game.table.journal import Journal
from game.table.rules import AnyGame


class BestGames:
    """A journal goes into a file that the records do not name, so a kill spoils none they do."""

    def __init__(self, files: Files, folder: Path, records: Stored[Records]) -> None:
        self._files, self._folder, self._records = files, folder / "best-games", records

    def of(self, game_id: str) -> Sequence[BestGame]:
        return self._records.now.best_games.get(game_id, ())

    def offer(self, journal: Journal, game: BestGame, better: Better) -> None:
        """Kept if it is among the best."""
        id, now = journal.opening.game, self._records.now
        if self._records.trouble and self._records.trouble.leaves_the_file:
            return  # which files are taken is not known
        if any(kept.end == game.end for kept in self.of(id)):
            return
        taken = {kept.file for kept in (*self.of(id), *now.cleared_games.get(id, ()))}
        game = replace(game, file=next(number for number in count(1) if number not in taken))
        if game in (best := best_of(id, (game, *self.of(id)), better)):
            path = self._path(id, game)
            self._files.update(path, partial(journals.JournalFile(path).catch_up, journal))
            self._records.change(best_games={**now.best_games, id: best})

    def journal(self, game: AnyGame, kept: BestGame) -> Journal:
        """Or raises `BadJournal`."""
        self._files.flush()
        path = self._path(game.id, kept)
        journal, damaged_line = journals.read(path, game)
        if damaged_line:
            raise journals.BadJournal(f"{path}: the journal is damaged in line {damaged_line}")
        return journal

    def _path(self, game_id: str, game: BestGame) -> Path:
        return self._folder / f"{game_id}-{game.file}.jsonl"
