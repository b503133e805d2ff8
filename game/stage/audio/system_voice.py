"""The system's speech, made beside the loop, for a language that has no clips."""

import logging
import threading
from concurrent.futures import Future
from queue import SimpleQueue

from game.stage.audio import synthesisers

MOST_FAILURES = 3
"""In a row. Then the system counts as having no voice."""

log = logging.getLogger(__name__)


class SystemVoice:
    def __init__(self, language: str) -> None:
        self.found: bool | None = None
        """Whether the system speaks the language; None until that is known."""
        self._wishes: SimpleQueue[tuple[str, Future[bytes]] | None] = SimpleQueue()
        # A daemon, so that a program that hangs cannot keep the game from closing.
        threading.Thread(target=self._work, args=[language], name="speech", daemon=True).start()

    def render(self, words: str) -> Future[bytes]:
        """A WAV file, or no bytes if it fails. Cancel it if it is no longer wanted."""
        sound: Future[bytes] = Future()
        self._wishes.put((synthesisers.plain(words), sound))
        return sound

    def close(self) -> None:
        self._wishes.put(None)

    def _work(self, language: str) -> None:
        try:
            synthesiser = synthesisers.find(language)
        except OSError as error:
            log.info("the system has no voice for %s: %s", language, error)
            self.found = False
            return
        self.found, failures = True, 0
        while failures < MOST_FAILURES and (wish := self._wishes.get()):
            words, sound = wish
            if sound.set_running_or_notify_cancel():
                try:
                    sound.set_result(synthesiser.render(words))
                    failures = 0
                except OSError as error:
                    log.warning("the system's voice failed: %s", error)
                    sound.set_result(b"")
                    failures += 1
        self.found = False
        synthesiser.close()
