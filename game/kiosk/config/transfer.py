"""Settings, logo and PIN on their way from one table to the next."""

from pathlib import Path

import msgspec
from msgspec.structs import asdict

from game.kiosk.config import config_file, logo
from game.kiosk.config.live import LOGO, LiveConfig
from game.kiosk.config.pin import Pin
from game.kiosk.config.values import Config
from game.language import _
from game.storage import disk

FOLDER = Path("topple-table", "settings")
FILE = "kiosk.toml"


def waits_on(stick: Path) -> bool:
    return not config_file.is_blank(stick / FOLDER / FILE)


def pin_on(stick: Path) -> Pin:
    return Pin(stick / FOLDER)


def give(config: LiveConfig, pin: Pin, stick: Path) -> None:
    """Raises ValueError or OSError. The settings go last, so that half a copy is never offered."""
    (folder := stick / FOLDER).mkdir(parents=True, exist_ok=True)
    (folder / FILE).unlink(missing_ok=True)
    if config.logo:
        disk.write_now(folder / LOGO, logo.as_png(logo.load(config.logo)))
    if not pin_on(stick).take_from(pin):
        raise ValueError(_("The PIN could not be saved. Is the disk full?"))
    values = {**asdict(config.now), "table_name": "", "logo": config.logo and LOGO}
    config_file.rewrite(folder / FILE, msgspec.json.decode(msgspec.json.encode(values)), mend=True)


def take(config: LiveConfig, pin: Pin, stick: Path) -> None:
    """All but the table's name. Raises ValueError, OSError or BadConfig."""
    folder = stick / FOLDER
    theirs: Config = config_file.load(folder / FILE)
    values = {key: value for key, value in asdict(theirs).items() if key != "table_name"}
    if theirs.logo:
        values["logo"] = config.adopt_logo(folder / theirs.logo)
    if not pin.take_from(pin_on(stick)):
        raise ValueError(_("The PIN could not be saved. Is the disk full?"))
    config.change(**values)
