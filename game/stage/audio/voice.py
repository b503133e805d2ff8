"""Reads out the line that is on screen, and never begins one that has gone."""

import io
import logging
from collections import deque
from collections.abc import Mapping
from concurrent.futures import Future
from pathlib import Path

import pygame

from game.stage.audio.decoder import Decoder, Recording
from game.stage.audio.phrasebook import Phrasebook
from game.stage.audio.system_voice import SystemVoice

SETTLE = 0.15
"""A line must stand this long before it is read, or quick captions would only stutter."""
GRACE = 1.2
"""Seconds. A sentence with no more than this to go is finished, though its line has gone."""
CUT_MS = 60

log = logging.getLogger(__name__)


class Voice:
    def __init__(self, folder: Path, channel: pygame.Channel | None, decoder: Decoder) -> None:
        self.volume = 1.0
        self.line = ""
        self.paused = False
        self.unspoken: set[str] = set()
        """The latest lines with words that no clip holds. The tests insist on none."""
        self._root, self._channel, self._decoder = folder, channel, decoder
        self._folder = folder
        self._book = Phrasebook((), {})
        self._system: SystemVoice | None = None
        self._rendering: Future[bytes] | None = None
        self._waiting: deque[Recording] = deque()
        self._aliases: Mapping[str, str] = {}
        self._stood = self._to_go = 0.0
        self._read = self._cut = False

    @property
    def available(self) -> bool:
        """Whether this language has clips, or the system is known to speak it."""
        return bool(self._book.clips or (self._system and self._system.found))

    @property
    def lacking(self) -> bool:
        """Whether it is known that neither does."""
        return not self._book.clips and self._system is not None and self._system.found is False

    @property
    def speaking(self) -> bool:
        coming = self._waiting or (self._rendering and self._system and self._system.found)
        return bool(self._channel and (coming or self._channel.get_busy()))

    def connect(self, channel: pygame.Channel | None) -> None:
        self._channel = channel
        self._drop_what_waits()

    def use_language(self, language: str) -> None:
        if (folder := self._root / language) != self._folder:
            self.close()
            self._folder, self._book = folder, Phrasebook.open(folder)
            self._system = None if self._book.clips else SystemVoice(language)

    def close(self) -> None:
        self._drop_what_waits()
        if self._system:
            self._system.close()

    def follow(self, line: str, aliases: Mapping[str, str], seconds: float) -> None:
        """Called every frame with what should be heard."""
        if self.paused:
            return
        self._to_go -= seconds
        if line != self.line:
            self.line, self._aliases = line, aliases
            self._start_over(cut=self._cut or self._to_go > GRACE)
        self._stood += seconds
        if self._cut and not self._decoder.busy:
            self._cut, self._to_go = False, 0
            if self._channel:
                self._channel.fadeout(CUT_MS)
        if not (self._read or self._cut) and self._stood >= SETTLE:
            self._begin()
        if self._rendering and self._rendering.done():
            if sound := self._rendering.result():
                self._waiting.append(self._decoder.decode(io.BytesIO(sound)))
            self._rendering = None
        if self._channel and self._waiting and not (self._decoder.busy or self._channel.get_busy()):
            self._play(self._channel, self._waiting.popleft())

    def repeat(self) -> None:
        self._start_over(cut=True)

    def _start_over(self, cut: bool) -> None:
        self._stood, self._read, self._cut = 0, False, cut
        self._drop_what_waits()

    def _drop_what_waits(self) -> None:
        self._waiting.clear()
        if self._rendering:
            self._rendering.cancel()
            self._rendering = None

    def _begin(self) -> None:
        self._read = True
        clips: tuple[str, ...] = ()
        if self._book.clips:
            reading = self._book.reading(self.line, self._aliases)
            if reading.unknown and len(self.unspoken) < 100:
                self.unspoken.add(self.line)
            clips = reading.clips
        if not (self.line and self._channel and self.volume):
            return
        if clips:
            self._waiting.extend(self._decoder.decode(self._folder / clip) for clip in clips)
        else:  # in a recorded language too: a family's own challenge has words of its own
            self._system = self._system or SystemVoice(self._folder.name)
            if self._system.found is not False:
                self._rendering = self._system.render(self._book.wording(self.line, self._aliases))

    def _play(self, channel: pygame.Channel, recording: Recording) -> None:
        if error := recording.exception():
            log.warning("speech cannot be decoded: %s", error)
            return
        channel.play(recording.result())
        channel.set_volume(self.volume)
        self._to_go = recording.result().get_length()
