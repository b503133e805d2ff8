"""The settings in force: the staff's file, with the last good value wherever it has a mistake."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from game.boxes.catalogue import CATALOGUE
from game.kiosk.config import config_file, logo
from game.kiosk.config.config_file import BadConfig
from game.kiosk.config.hours import text as hours_text
from game.kiosk.config.hours.week import Hours
from game.kiosk.config.values import Config
from game.language import _
from game.storage import disk
from game.storage.files import Files

FORMAT = 1
LOGO = "table-logo.png"
"""The copy that the table makes of a logo from a stick."""

log = logging.getLogger(__name__)


class LiveConfig:
    now: Config
    hours: Hours

    def __init__(self, files: Files, folder: Path, chosen: Path | None) -> None:
        self.path = chosen or folder / "kiosk.toml"
        self.mistakes: Sequence[str] = ()
        """For staff, in the language that was in use when the file was read."""
        self.unsaved = False
        """Whether a change could not be written to the file."""
        self._files, self._copy = files, folder / "last-good.json"
        self._last_good = _usable(files.read(self._copy, FORMAT, Config, sealed=True).data)
        self._unwritten: dict[str, Any] = {}
        self.reload()

    @property
    def games(self) -> list[str]:
        return [id for id in CATALOGUE if id in self.now.games] or list(CATALOGUE)

    @property
    def logo(self) -> Path | None:
        return self.path.parent / self.now.logo if self.now.logo else None

    @property
    def edited(self) -> bool:
        """Whether the file has changed since it was read."""
        return self._stamp != _stamp(self.path)

    def reload(self) -> None:
        self._stamp, known = _stamp(self.path), self.mistakes
        values, self.mistakes = self._read()
        if self.mistakes and self.mistakes != known:
            log.warning("%s: %s", self.path, "; ".join(self.mistakes))
        # A slip may have hidden any line, so with one, what is absent stays as it was.
        base = self._last_good if self.mistakes else Config()
        self.now = replace(base, **{**values, **self._unwritten})
        self.hours = hours_text.parse(self.now.opening_hours) if self.now.opening_hours else Hours()
        if not self.mistakes:
            self._keep(self.now)

    def change(self, **changes: Any) -> None:
        """Rewrites these lines alone, whatever is wrong with the others."""
        self._unwritten |= changes
        self._keep(replace(self._last_good, **changes))
        self._rewrite(self._unwritten, mend=False)

    def mend(self) -> None:
        """Turns the lines with mistakes into comments, and writes down what is in force."""
        self._rewrite(asdict(self.now), mend=True)

    def change_hours(self, hours: Hours) -> None:
        self.change(opening_hours=None if hours == Hours() else hours_text.write(hours))

    def adopt_logo(self, source: Path) -> str:
        """Copies it beside the file, and gives its name there. Raises ValueError or OSError."""
        content = logo.as_png(logo.load(source))
        self.path.parent.mkdir(parents=True, exist_ok=True)
        disk.write_now(self.path.with_name(LOGO), content, self._files.cache)
        return LOGO

    def _read(self) -> tuple[dict[str, Any], Sequence[str]]:
        customised = self._last_good != Config()
        if not customised and self._stamp is None:
            return {}, ()
        try:
            document = config_file.read(self.path)
        except BadConfig as error:
            return {}, [str(error).removeprefix(f"{self.path}: ")]
        if customised and not document.text.strip():
            return {}, [_("the file is empty")]
        reading = config_file.examine(document, self.path)
        return reading.value, [str(mistake) for mistake in reading.mistakes]

    def _rewrite(self, values: dict[str, Any], mend: bool) -> None:
        try:
            if config_file.is_blank(self.path):
                values, mend = {**asdict(self.now), **values}, True
            plain = msgspec.json.decode(msgspec.json.encode(values))
            config_file.rewrite(self.path, plain, self._files.cache, mend=mend)
        except (OSError, BadConfig) as error:
            log.warning("cannot change %s: %s", self.path, error)
            self.unsaved = True
        else:
            self._unwritten, self.unsaved = {}, False
        self.reload()

    def _keep(self, good: Config) -> None:
        if good != self._last_good or not self._files.exists(self._copy):
            self._last_good = good
            self._files.write(self._copy, FORMAT, good, sealed=True)


def _usable(copy: Config | None) -> Config:
    """The first release could keep hours that cannot be read again."""
    try:
        if copy and copy.opening_hours:
            hours_text.parse(copy.opening_hours)
    except ValueError:
        return replace(copy or Config(), opening_hours=None)
    return copy or Config()


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size
