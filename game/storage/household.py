"""All that is kept between one start and the next."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from game.storage import family, records, settings
from game.storage.best_games import BestGames
from game.storage.family import Family
from game.storage.files import Files
from game.storage.records import Records
from game.storage.saves import PLACES, Saves
from game.storage.settings import Settings
from game.storage.stored import OnDisk, Stored


@dataclass(frozen=True)
class Household:
    folder: Path
    files: Files
    saves: Saves
    settings: Stored[Settings]
    family: Stored[Family]
    records: Stored[Records]

    @classmethod
    def open(cls, folder: Path, files: Files | None = None, cache: Path | None = None) -> Self:
        """Whoever brings `files` of their own also sees to it that no other copy writes there."""
        files = files or Files(folder / "lock", cache)
        return cls(
            folder,
            files,
            Saves(files, folder),
            OnDisk(Settings(), files, folder / "settings.json", settings.FORMAT),
            OnDisk(Family(), files, folder / "family.json", family.FORMAT, family.upgraded),
            OnDisk(Records(), files, folder / "records.json", records.FORMAT),
        )

    @property
    def kept(self) -> tuple[Stored[Any], ...]:
        return self.settings, self.family, self.records

    def settle(self) -> None:
        """Tries once more whatever could not be read or written, and waits for the disk."""
        for stored in self.kept:
            stored.catch_up()
        self.files.flush()

    @cached_property
    def places(self) -> tuple[Saves, ...]:
        """Where games wait. The first is `saves`."""
        return self.saves, *(Saves(self.files, self.folder, n) for n in range(2, PLACES + 1))

    @cached_property
    def best_games(self) -> BestGames:
        return BestGames(self.files, self.folder, self.records)

    @cached_property
    def bin(self) -> Saves:
        """Of each box, the game that was given up last."""
        return Saves(self.files, self.folder / "bin")

    def own_components(self, game_id: str) -> Path:
        """Where the family's copy of a game's components lies, if they have made one."""
        return self.folder / "components" / f"{game_id}.toml"
