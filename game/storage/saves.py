"""One game in progress for each box."""

from pathlib import Path

from game.storage.files import Files, Loaded
from game.table.match import AnyMatch
from game.table.rules import AnyGame
from game.table.snapshot import snapshot_type

FORMAT = 1


class Saves:
    def __init__(self, files: Files, folder: Path) -> None:
        self._files, self._folder = files, folder / "saves"

    def exists(self, game_id: str) -> bool:
        """Cheap: it neither reads the save nor loads the game's code."""
        return self._files.exists(self._path(game_id))

    def load(self, game: AnyGame) -> Loaded:
        """Its data is a snapshot, if there is one."""
        return self._files.read(self._path(game.id), FORMAT, snapshot_type(game), sealed=True)

    def keep(self, match: AnyMatch) -> None:
        """Save the match, or drop the save of one that is over."""
        if match.decider is None:
            self._files.remove(self._path(match.game.id))
        else:
            self._files.write(self._path(match.game.id), FORMAT, match.snapshot, sealed=True)

    def drop(self, game_id: str) -> None:
        self._files.remove(self._path(game_id))

    def fails(self, game_id: str) -> bool:
        """Whether the latest try to keep this game came to nothing."""
        return self._files.fails(self._path(game_id))

    def _path(self, game_id: str) -> Path:
        return self._folder / f"{game_id}.json"
