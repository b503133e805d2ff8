"""Keeps the game running in a process of its own, and starts it again if it dies or hangs."""

import logging
import multiprocessing
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

BEAT_SECONDS = 0.25
HANG_SECONDS, START_SECONDS, STOP_SECONDS = 10.0, 45.0, 4.0
"""How long the game may be silent: once it runs, while it starts, and when asked to stop."""
SETTLED_SECONDS = 120
"""A failure this long after a start has nothing to do with the one before."""
FAULTS, FAILURES = 2, 6
"""So many crashes or hangs at one move, or so many ends of any kind, condemn the save."""
BREATHER = 1.0
NATIVE_FAULTS = (signal.SIGSEGV, signal.SIGABRT, signal.SIGFPE, signal.SIGILL)
WINDOWS_FAULTS = 0xC0000000

log = logging.getLogger(__name__)


class Exit(IntEnum):
    """How the game's process ends when it has a say."""

    STAFF = 64
    NO_SCREEN = 69
    CRASH = 70
    STOPPED = 75


class Lifeline:
    """The game's end of the pipe to its supervisor."""

    def __init__(self, pipe: Connection) -> None:
        self.cut = False
        """Whether it is time to stop."""
        self._pipe, self._sent_at, self._move = pipe, 0.0, ""
        # SDL would turn these into a request to close the window, which a kiosk ignores.
        _on_signals(lambda: setattr(self, "cut", True))

    def beat(self, move: str) -> None:
        """Called every frame, with something that changes whenever a game moves on."""
        if move != self._move or time.monotonic() - self._sent_at > BEAT_SECONDS:
            self._sent_at, self._move = time.monotonic(), move
            try:
                self._pipe.send(move)
                self.cut |= self._pipe.poll()
            except (OSError, EOFError):
                self.cut = True  # nobody would restart it, and a new supervisor would double it


class Suspicion:
    """Decides when it is the save that brings the game down."""

    def __init__(self) -> None:
        self.move = ""
        self.failures = self._faults = 0

    def saw(self, move: str) -> None:
        if move and move != self.move:
            self.move, self.failures, self._faults = move, 0, 0

    def condemns(self, fault: bool, lived: float) -> bool:
        if lived > SETTLED_SECONDS:
            self.failures = self._faults = 0
        self.failures += 1
        self._faults += fault
        if guilty := self._faults >= FAULTS or self.failures >= FAILURES:
            self.failures = self._faults = 0
        return guilty


class Supervisor:
    """`serve(pipe, set_aside)` is the game. It must be importable, as the process is spawned."""

    def __init__(
        self, serve: Callable[[Connection, bool], object], hang_seconds: float = HANG_SECONDS
    ) -> None:
        self._serve, self._hang_seconds = serve, hang_seconds
        self._suspicion = Suspicion()
        self._stopping = self._has_run = False

    def run(self) -> Exit:
        """Until staff exit, a signal comes, or the game proves unable to open its window at all."""
        _on_signals(lambda: setattr(self, "_stopping", True))
        set_aside = False
        while not self._stopping:
            began = time.monotonic()
            code = self._run_once(set_aside)
            if code == Exit.STAFF or (code in (Exit.NO_SCREEN, Exit.CRASH) and not self._has_run):
                return Exit(code)
            if self._stopping:
                break
            log.warning("the game %s", "hung" if code is None else f"ended with status {code}")
            lived = time.monotonic() - began
            if code != Exit.NO_SCREEN:
                set_aside = self._suspicion.condemns(_is_fault(code), lived)
            time.sleep(max(0, BREATHER - lived))
        return Exit.STOPPED

    def _run_once(self, set_aside: bool) -> int | None:
        """The exit status, or None if it hung."""
        context = multiprocessing.get_context("spawn")
        pipe, far_end = context.Pipe()
        game = context.Process(target=self._serve, args=(far_end, set_aside))
        game.start()
        far_end.close()
        try:
            self._listen(game, pipe)
            if self._stopping:
                with suppress(OSError):
                    pipe.send("stop")
                game.join(STOP_SECONDS)
            return game.exitcode
        finally:
            game.kill()
            game.join(STOP_SECONDS)
            pipe.close()

    def _listen(self, game: BaseProcess, pipe: Any) -> None:
        # Patience is counted in looks, so that a computer that has slept sees no hang.
        patience = START_SECONDS
        while patience > 0 and game.is_alive() and not self._stopping:
            patience -= BEAT_SECONDS
            try:
                if wait([pipe], BEAT_SECONDS):
                    self._suspicion.saw(pipe.recv())
                    patience, self._has_run = self._hang_seconds, True
            except (OSError, EOFError):
                game.join(BEAT_SECONDS)


def _is_fault(code: int | None) -> bool:
    """As opposed to being killed, for which a save is seldom to blame."""
    return code is None or code == Exit.CRASH or -code in NATIVE_FAULTS or code >= WINDOWS_FAULTS


def _on_signals(stop: Callable[[], object]) -> None:
    for name in ("SIGTERM", "SIGINT", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: stop())
