"""Where things are kept: in the user's own folders, never beside the program."""

from dataclasses import dataclass
from pathlib import Path

import platformdirs

NAME = "topple-table"


@dataclass(frozen=True)
class Folders:
    data: Path
    cache: Path

    @classmethod
    def choose(cls, data_dir: Path | None) -> "Folders":
        """With `data_dir`, everything goes there."""
        if data_dir:
            return cls(data_dir, data_dir / "cache")
        return cls(
            platformdirs.user_data_path(NAME, appauthor=False),
            platformdirs.user_cache_path(NAME, appauthor=False),
        )

    @property
    def log(self) -> Path:
        return self.data / f"{NAME}.log"
