"""Games in progress and their journals. A `Saves` has one place for each box."""

import logging
from functools import partial
from pathlib import Path

from game.storage import journals
from game.storage.files import Files, Loaded
from game.table import playback
from game.table.match import AnyMatch, Match
from game.table.rules import AnyGame
from game.table.snapshot import AnySnapshot, snapshot_type

FORMAT = 2
PLACES = 5
"""How many games of a box can wait."""

log = logging.getLogger(__name__)


class Saves:
    def __init__(self, files: Files, folder: Path, place: int = 1) -> None:
        self._files, self._folder = files, folder / "saves"
        self._suffix = f"-{place}" if place > 1 else ""
        self._journals: dict[str, journals.JournalFile] = {}

    def exists(self, game_id: str) -> bool:
        """Cheap: it neither reads the save nor loads the game's code."""
        return self._files.exists(self._path(game_id))

    def load(self, game: AnyGame) -> Loaded:
        """Its data is a snapshot, if there is one."""
        return self._files.read(self._path(game.id), FORMAT, snapshot_type(game), sealed=True)

    def resume(self, game: AnyGame, saved: AnySnapshot) -> AnyMatch:
        """With its past, if the journal leads to this save. The game goes on either way."""
        path = self._journal(game.id).path
        try:
            return playback.resume(game, saved, journals.read(path, game).journal)
        except journals.BadJournal as error:
            log.info("the game goes on with a new journal: %s", error)
            return Match(game, saved)

    def keep(self, match: AnyMatch) -> None:
        """Save the match, or drop the save of one that is over. Its journal stays."""
        if not self._files.is_newer(self._path(match.game.id)):
            # First, since a journal that is ahead of its save can be cut back to it.
            file = self._journal(match.game.id)
            self._files.update(file.path, partial(file.catch_up, match.journal))
        if match.decider is None:
            self._files.remove(self._path(match.game.id))
        else:
            self._files.write(self._path(match.game.id), FORMAT, match.snapshot, sealed=True)

    def drop(self, game_id: str) -> None:
        self._files.remove(self._path(game_id))
        self._files.remove(self._journal(game_id).path)

    def fails(self, game_id: str) -> bool:
        """Whether the latest try to keep this game came to nothing."""
        return self._files.fails(self._path(game_id))

    def _journal(self, game_id: str) -> journals.JournalFile:
        path = self._folder.with_name("journals") / f"{game_id}{self._suffix}.jsonl"
        return self._journals.setdefault(game_id, journals.JournalFile(path))

    def _path(self, game_id: str) -> Path:
        return self._folder / f"{game_id}{self._suffix}.json"
