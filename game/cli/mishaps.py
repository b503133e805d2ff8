"""The log, and what a player is told after an unexpected error."""

import logging
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from game import __version__
from game.language import _

LOG_BYTES = 256_000
"""For the log, and as much again for the one before it."""
ENTRY_LETTERS = 16_000

log = logging.getLogger(__name__)


class LogFile(RotatingFileHandler):
    """Made only once there is something to say. Failing to write it never stops the game."""

    def __init__(self, path: Path) -> None:
        super().__init__(
            path, "a", LOG_BYTES, 1, encoding="utf-8", delay=True, errors="backslashreplace"
        )
        self.path, self.failed = Path(self.baseFilename), False
        self.censor: Callable[[str], str] = str
        """Takes out what must not be kept."""
        layout = f"%(asctime)s {__version__} {sys.platform} %(levelname)s %(name)s: %(message)s"
        self.setFormatter(logging.Formatter(layout))

    def format(self, record: logging.LogRecord) -> str:
        entry, half = self.censor(super().format(record)), ENTRY_LETTERS // 2
        return entry if len(entry) <= ENTRY_LETTERS else f"{entry[:half]} … {entry[-half:]}"

    def emit(self, record: logging.LogRecord) -> None:
        self.failed = False
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        self.failed = True

    def close(self) -> None:
        with suppress(OSError):  # a full disk
            super().close()


@contextmanager
def logging_to(path: Path) -> Iterator[LogFile]:
    file, usual_hook = LogFile(path), threading.excepthook
    logging.root.addHandler(file)
    threading.excepthook = _log_thread_error
    try:
        yield file
    finally:
        threading.excepthook = usual_hook
        logging.root.removeHandler(file)
        file.close()


def apologise(file: LogFile, on_screen: bool) -> None:
    """For the exception that is being handled."""
    log.exception("unexpected error")
    sorry = _("Sorry! Something went wrong, and Topple Table had to stop. Please start it again.")
    if file.failed:
        details = _("The details could not be written to this file:\n{path}")
        traceback.print_exc()
    else:
        details = _("If it happens again, this file helps to find out why:\n{path}")
    message = f"{sorry}\n\n{details.format(path=file.path)}"
    with suppress(OSError):
        print(message, file=sys.stderr)
    if on_screen:
        _show(message)


def _show(message: str) -> None:
    """In the system's own box: what went wrong may be the game's drawing."""
    try:
        import pygame

        pygame.display.message_box("Topple Table", message, message_type="warn")
    except Exception as error:
        log.warning("cannot show the message: %r", error)


def _log_thread_error(failure: threading.ExceptHookArgs) -> None:
    log.error("unexpected error in a thread", exc_info=failure.exc_value)
