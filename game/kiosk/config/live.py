"""The settings in force: the staff's file, or the last good one if that has been damaged."""

import logging
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from game.boxes.catalogue import CATALOGUE
from game.kiosk.config import config_file
from game.kiosk.config.config_file import BadConfig
from game.kiosk.config.hours import Hours
from game.kiosk.config.values import Config
from game.storage.files import Files

FORMAT = 1

log = logging.getLogger(__name__)


class LiveConfig:
    def __init__(self, files: Files, folder: Path, chosen: Path | None) -> None:
        self.path = chosen or folder / "kiosk.toml"
        self.fault = ""
        """Why the file is not in use, for staff."""
        self.unsaved = False
        """Whether a change could not be written to it."""
        self._files, self._copy = files, folder / "last-good.json"
        last_good: Config | None = files.read(self._copy, FORMAT, Config, sealed=True).data
        try:
            self.now = self._load(last_good, optional=chosen is None)
            self._keep_copy()
        except BadConfig as error:
            log.warning("using the last good settings: %s", error)
            self.fault, self.now = str(error), last_good or Config()

    @property
    def games(self) -> list[str]:
        return [id for id in CATALOGUE if id in self.now.games] or list(CATALOGUE)

    @property
    def hours(self) -> Hours | None:
        return Hours.parse(self.now.opening_hours) if self.now.opening_hours else None

    @property
    def logo(self) -> Path | None:
        return self.path.parent / self.now.logo if self.now.logo else None

    def change(self, **changes: Any) -> None:
        """A faulty file is left for staff to mend; the change goes to the copy in use."""
        self.now = replace(self.now, **changes)
        self._keep_copy()
        if self.fault:
            return
        try:
            config_file.rewrite(
                self.path, msgspec.json.decode(msgspec.json.encode(changes)), self._files.cache
            )
        except (OSError, BadConfig) as error:
            log.warning("cannot change %s: %s", self.path, error)
            self.unsaved = True

    def _keep_copy(self) -> None:
        self._files.write(self._copy, FORMAT, self.now, sealed=True)

    def _load(self, last_good: Config | None, optional: bool) -> Config:
        customised = last_good not in (None, Config())
        if optional and not customised and not self.path.exists():
            return Config()
        document = config_file.read(self.path)
        if customised and not document.text.strip():
            raise BadConfig(f"{self.path}: the file is empty")
        return config_file.parse(document, self.path)
