"""Decodes recordings beside the loop: one can take longer than a frame."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from io import BytesIO
from pathlib import Path

import pygame

Recording = Future[pygame.Sound]


class Decoder:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "decoder")
        self._last: Recording | None = None

    @property
    def busy(self) -> bool:
        """Leave the channels alone meanwhile: SDL locks the mixer, and a call would wait for it."""
        if self._last and self._last.done():
            self._last = None
        return self._last is not None

    def decode(self, file: Path | BytesIO) -> Recording:
        self._last = self._thread.submit(pygame.Sound, file)
        return self._last

    def finish(self) -> None:
        if self._last:
            wait([self._last])

    def close(self) -> None:
        """Before the mixer is closed."""
        self._thread.shutdown(cancel_futures=True)
