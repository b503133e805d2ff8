"""The commands of café mode. The supervising process never loads pygame."""

import gc
import getpass
import logging
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path

from game.cli import mishaps
from game.cli.arguments import BadUsage, Options
from game.kiosk.config import pin
from game.kiosk.supervisor import Exit, Lifeline, Supervisor
from game.storage.folders import Folders

LOG = "game.log"
EXITED = "exited"
"""Tells the systemd unit that staff chose to exit, since cage passes on no exit status."""

log = logging.getLogger(__name__)


def run(options: Options) -> int:
    (_set_pin if options.command == "set-pin" else _supervise)(options)
    return 0


def _folder(options: Options) -> Path:
    return Folders.choose(options.data_dir).data / "kiosk"


def _set_pin(options: Options) -> None:
    try:
        if sys.stdin and sys.stdin.isatty():
            digits = getpass.getpass("New PIN: ").strip()
            if digits != getpass.getpass("Once more: ").strip():
                raise BadUsage("the two PINs differ; nothing was changed")
        else:
            digits = sys.stdin.readline(100).lstrip("\ufeffï»¿").strip() if sys.stdin else ""
    except (EOFError, UnicodeError):
        digits = ""
    if not pin.acceptable(digits):
        raise BadUsage(
            f"a PIN is {pin.SHORTEST} to {pin.LONGEST} digits, typed here or piped in; "
            "nothing was changed"
        )
    if not pin.Pin(_folder(options)).set(digits):
        raise BadUsage(f"cannot save the PIN in {_folder(options)}")
    print(f"The PIN is set for the kiosk in {_folder(options)}.")


def _supervise(options: Options) -> None:
    folder = _folder(options)
    with _only_copy(folder):
        ending = Supervisor(partial(_serve, options)).run()
        if ending is Exit.STAFF:
            with suppress(OSError):
                (folder / EXITED).touch()
    if ending in (Exit.NO_SCREEN, Exit.CRASH):
        trouble = "open a window" if ending is Exit.NO_SCREEN else "start"
        raise BadUsage(f"cannot {trouble}; {folder / LOG} says why")


@contextmanager
def _only_copy(folder: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    lock = FileLock(folder / "running.lock")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        lock.acquire(timeout=0)
    except Timeout as error:
        raise BadUsage(f"a kiosk is running already with {folder}") from error
    except OSError as error:
        if pin.never_set(folder) or not folder.is_dir():
            raise BadUsage(f"cannot keep a PIN in {folder}: {error.strerror}") from error
        log.warning("running without saving: %s", error)
    try:
        yield
    finally:
        lock.release()


def _serve(options: Options, pipe: Connection, set_aside: bool) -> None:
    """The game's process. Its log is its own: Windows cannot rotate a file that two have open."""
    lifeline = Lifeline(pipe)
    with mishaps.logging_to(_folder(options) / LOG) as log_file:
        try:
            status = _play(options, lifeline, set_aside, log_file)
        except Exception:
            log.exception("unexpected error")
            status = Exit.CRASH
    sys.exit(int(status))


def _play(options: Options, lifeline: Lifeline, set_aside: bool, log_file: mishaps.LogFile) -> Exit:
    from game.kiosk.computer import ThisComputer
    from game.kiosk.kiosk import Kiosk
    from game.stage.art.library import Art
    from game.stage.stage import Stage
    from game.stage.window import NoScreen, Window

    cache = Folders.choose(options.data_dir).cache
    try:
        stage = Stage(Window(renderer=options.renderer), Art(cache))
    except NoScreen as error:
        log.warning("cannot open a window: %s", error)
        return Exit.NO_SCREEN
    stage.window.occupy_screen()
    lifeline.beat("")
    gc.freeze()
    kiosk = Kiosk(
        stage,
        _folder(options),
        options.config,
        options.language,
        cache=cache,
        computer=ThisComputer(),
    )
    log_file.censor = kiosk.without_names
    kiosk.open(set_aside)

    def each_frame() -> None:
        lifeline.beat(kiosk.move)
        if lifeline.cut:
            stage.quit()

    stage.run(each_frame)
    kiosk.close()
    stage.close()
    return Exit.STOPPED if lifeline.cut else Exit.STAFF
