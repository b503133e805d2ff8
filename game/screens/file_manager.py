"""Shows a folder in the system's file manager, without waiting for it."""

import logging
import os
import subprocess
import sys
from concurrent.futures import Future
from pathlib import Path
from threading import Thread

from game.stage.programs import users_environment

log = logging.getLogger(__name__)


class FileManager:
    def __init__(self) -> None:
        self._shown: Future[bool] | None = None

    def show(self, folder: Path) -> None:
        # A daemon, since xdg-open may last as long as the file manager's window does.
        shown = self._shown = Future()
        Thread(target=lambda: shown.set_result(_open(folder)), daemon=True).start()

    def has_failed(self) -> bool:
        """True once, when the latest `show` turns out to have come to nothing."""
        if self._shown is None or not self._shown.done():
            return False
        shown, self._shown = self._shown, None
        return not shown.result()


def _open(folder: Path) -> bool:
    try:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            subprocess.run(
                ["open" if sys.platform == "darwin" else "xdg-open", folder],
                env=users_environment(),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
                check=True,
            )
    except (OSError, subprocess.CalledProcessError) as error:
        log.warning("cannot open %s: %s", folder, error)
        return False
    return True
