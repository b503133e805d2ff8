"""A loop for each place, a layer that swells with the danger, and answers to big moments."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import pygame

from game.stage.audio.decoder import Decoder, Recording

DUCKED = 0.35
"""The share of its volume that music keeps under speech."""
SWELL_SECONDS, DUCK_SECONDS, FADE_OUT_MS = 2.0, 0.25, 300
HUSH_SECONDS, RETURN_SECONDS = 0.15, 0.8
ANSWER_AFTER = 0.45
"""Seconds, so that the moment's own effect is heard first."""
ANSWER_EVERY = 15
"""Seconds at least, or the answers would leave nothing of the tune."""

Answer = Literal["joy", "trouble"]


class Music:
    def __init__(self, folder: Path, channels: Sequence[pygame.Channel], decoder: Decoder) -> None:
        self.volume = 1.0
        self.name: str | None = None
        self.paused = False
        self._folder, self._channels, self._decoder = folder, channels, decoder
        self._chosen: str | None = None
        self._coming: list[Recording] = []
        """The chosen loop's layers, until they play."""
        self._level = self._danger = 0.0
        self._held_for, self._presence = 0.0, 1.0
        self._answer: Recording | None = None
        self._answer_in: float = -ANSWER_EVERY

    def connect(self, channels: Sequence[pygame.Channel]) -> None:
        self._channels, self._chosen, self._coming = channels, None, []
        self._answer = None

    def answer(self, mood: Answer) -> None:
        """The place's own band breaks off for two bars of joy or trouble."""
        file = self._folder / f"{self._chosen}-{mood}.ogg"
        if self._answer_in <= -ANSWER_EVERY and not self.paused and file.exists():
            self._answer, self._answer_in = self._decoder.decode(file), ANSWER_AFTER

    def hold(self, seconds: float) -> None:
        """Fall silent for a moment of suspense, then swell back. A later call replaces this one."""
        self._held_for = seconds

    def follow(self, name: str | None, danger: float, ducked: bool, seconds: float) -> None:
        """Called every frame with what should be heard."""
        self.name = name
        if self._held_for > 0:
            self._presence = _towards(self._presence, 0, seconds / HUSH_SECONDS)
        else:
            self._presence = _towards(self._presence, 1, seconds / RETURN_SECONDS)
        self._held_for -= seconds
        self._answer_in -= seconds
        if self.paused or not self._channels or self._decoder.busy:
            return
        wanted = name if self.volume else None
        if wanted != self._chosen:
            self._change_to(wanted)
        elif self._coming:
            for channel, layer in zip(self._channels, self._coming, strict=False):
                channel.play(layer.result(), loops=-1)
            self._coming, self._level, self._danger = [], 0, 0
            self._set_volumes()
        elif self._chosen:
            self._level = _towards(self._level, DUCKED if ducked else 1, seconds / DUCK_SECONDS)
            self._danger = _towards(self._danger, danger, seconds / SWELL_SECONDS)
            self._play_the_answer()
            self._set_volumes()

    def _play_the_answer(self) -> None:
        if self._answer and self._answer_in <= 0:
            self._channels[-1].play(answer := self._answer.result())
            self.hold(max(self._held_for, answer.get_length() - RETURN_SECONDS))
            self._answer = None

    def _change_to(self, name: str | None) -> None:
        """The old loop fades out first, since decoding holds up whatever is playing."""
        if self._chosen:
            self._chosen, self._coming, self._answer = None, [], None
            for channel in self._channels:
                channel.fadeout(FADE_OUT_MS)
        if name and not any(channel.get_busy() for channel in self._channels):
            files = (self._folder / f"{name}{layer}.ogg" for layer in ("", "-danger"))
            self._chosen = name
            self._coming = [self._decoder.decode(file) for file in files if file.exists()]

    def _set_volumes(self) -> None:
        loop, layer, answer = self._channels
        answer.set_volume(self.volume * self._level)
        volume = self.volume * self._level * self._presence
        loop.set_volume(volume)
        layer.set_volume(volume * self._danger)


def _towards(value: float, target: float, step: float) -> float:
    return min(value + step, max(value - step, target))
