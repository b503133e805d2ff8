"""A loop for each place, with a second layer that swells with the danger."""

from collections.abc import Sequence
from pathlib import Path

import pygame

from game.stage.audio.decoder import Decoder, Recording

DUCKED = 0.35
"""The share of its volume that music keeps under speech."""
SWELL_SECONDS, DUCK_SECONDS, FADE_OUT_MS = 2.0, 0.25, 300
HUSH_SECONDS, RETURN_SECONDS = 0.15, 0.8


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

    def connect(self, channels: Sequence[pygame.Channel]) -> None:
        self._channels, self._chosen, self._coming = channels, None, []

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
            self._set_volumes()

    def _change_to(self, name: str | None) -> None:
        """The old loop fades out first, since decoding holds up whatever is playing."""
        if self._chosen:
            self._chosen, self._coming = None, []
            for channel in self._channels:
                channel.fadeout(FADE_OUT_MS)
        if name and not any(channel.get_busy() for channel in self._channels):
            files = (self._folder / f"{name}{layer}.ogg" for layer in ("", "-danger"))
            self._chosen = name
            self._coming = [self._decoder.decode(file) for file in files if file.exists()]

    def _set_volumes(self) -> None:
        loop, layer = self._channels
        volume = self.volume * self._level * self._presence
        loop.set_volume(volume)
        layer.set_volume(volume * self._danger)


def _towards(value: float, target: float, step: float) -> float:
    return min(value + step, max(value - step, target))
