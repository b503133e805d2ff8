"""What the family has chosen on the settings screen."""

from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.storage.files import Files

FORMAT = 1

Pace = Literal["calm", "normal", "quick"]


class Settings(Struct, frozen=True):
    volume: Annotated[int, Meta(ge=0, le=100)] = 80
    muted: bool = False
    fullscreen: bool = False
    pace: Pace = "normal"


class StoredSettings:
    def __init__(self, files: Files, folder: Path) -> None:
        self._files, self._path = files, folder / "settings.json"
        self.now: Settings = files.read(self._path, FORMAT, Settings).data or Settings()

    def change(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)
        self._files.write(self._path, FORMAT, self.now)
