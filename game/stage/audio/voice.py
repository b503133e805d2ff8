"""Reads out the line that is on screen, and never one that has gone."""

import os
from collections import deque
from collections.abc import Mapping
from pathlib import Path

import pygame

from game.stage.audio import phrases
from game.stage.audio.decoder import Decoder, Recording

SETTLE = 0.15
"""A line must stand this long before it is read, or quick captions would only stutter."""
CUT_MS = 60


class Voice:
    def __init__(self, folder: Path, channel: pygame.Channel | None, decoder: Decoder) -> None:
        self.volume = 1.0
        self.line = ""
        self.paused = False
        self.unspoken: set[str] = set()
        """The latest lines with words that no clip holds. The tests insist on none."""
        self._root, self._channel, self._decoder = folder, channel, decoder
        self._folder = folder
        self._clips: frozenset[str] = frozenset()
        self._waiting: deque[Recording] = deque()
        self._aliases: Mapping[str, str] = {}
        self._stood = 0.0
        self._read = self._cut = False

    @property
    def available(self) -> bool:
        """Whether this language has been recorded."""
        return bool(self._clips)

    @property
    def speaking(self) -> bool:
        return bool(self._channel and (self._waiting or self._channel.get_busy()))

    def connect(self, channel: pygame.Channel | None) -> None:
        self._channel = channel
        self._waiting.clear()

    def use_language(self, language: str) -> None:
        if (folder := self._root / language) != self._folder:
            names = os.listdir(folder) if folder.is_dir() else []  # noqa: PTH208 (ten times quicker)
            self._folder, self._clips = folder, frozenset(n.removesuffix(".ogg") for n in names)

    def follow(self, line: str, aliases: Mapping[str, str], seconds: float) -> None:
        """Called every frame with what should be heard."""
        if self.paused:
            return
        if line != self.line:
            self.line, self._aliases = line, aliases
            self.repeat()
        self._stood += seconds
        if self._cut and not self._decoder.busy:
            self._fall_silent()
        if not (self._read or self._cut) and self._stood >= SETTLE:
            self._read = True
            self._begin()
        if self._channel and self._waiting and not (self._decoder.busy or self._channel.get_busy()):
            self._channel.play(self._waiting.popleft().result())
            self._channel.set_volume(self.volume)

    def repeat(self) -> None:
        self._stood, self._read, self._cut = 0, False, True

    def _fall_silent(self) -> None:
        self._cut = False
        self._waiting.clear()
        if self._channel:
            self._channel.fadeout(CUT_MS)

    def _begin(self) -> None:
        if not (self.available and self.line):
            return
        reading = phrases.read(self.line, self._clips, self._aliases)
        if reading.unknown and len(self.unspoken) < 100:
            self.unspoken.add(self.line)
        if self._channel and self.volume:
            files = (self._folder / f"{clip}.ogg" for clip in reading.clips)
            self._waiting.extend(map(self._decoder.decode, files))
