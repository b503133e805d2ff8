"""A loop for each place, with a second layer that swells with the danger."""

import threading
from collections.abc import Sequence
from pathlib import Path

import pygame

DUCKED = 0.35
"""The share of its volume that music keeps under speech."""
SWELL_SECONDS, DUCK_SECONDS, FADE_OUT_MS = 2.0, 0.25, 300


class Music:
    def __init__(self, folder: Path, channels: Sequence[pygame.Channel]) -> None:
        self.volume = 1.0
        self.name: str | None = None
        self._folder, self._channels = folder, channels
        self._loader: threading.Thread | None = None
        self._loaded: tuple[str, list[pygame.Sound]] | None = None
        self._playing: str | None = None
        self._level = self._danger = 0.0

    def follow(self, name: str | None, danger: float, ducked: bool, seconds: float) -> None:
        """Called every frame with what should be heard."""
        self.name = name
        if not self._channels:
            return
        wanted = name if self.volume else None
        if wanted is None:
            self._loaded = None  # a loop that was decoded too late would lie here for good
        if wanted != self._playing:
            self._change_to(wanted)
            return
        self._level = _towards(self._level, DUCKED if ducked else 1, seconds / DUCK_SECONDS)
        self._danger = _towards(self._danger, danger, seconds / SWELL_SECONDS)
        if self._playing:
            self._set_volumes()

    def close(self) -> None:
        if self._loader:
            self._loader.join()

    def _change_to(self, name: str | None) -> None:
        if self._playing:
            self._playing = None
            for channel in self._channels:
                channel.fadeout(FADE_OUT_MS)
        if name is None or (self._loader and self._loader.is_alive()):
            return
        if self._loaded is None or self._loaded[0] != name:
            # Decoding takes several frames' time, and lets other threads run meanwhile.
            self._loaded = name, []
            self._loader = threading.Thread(target=self._load, args=(name,), name="music")
            self._loader.start()
        elif not any(channel.get_busy() for channel in self._channels):
            self._playing, self._level, self._danger = name, 0, 0
            for channel, layer in zip(self._channels, self._loaded[1], strict=False):
                channel.play(layer, loops=-1)
            self._set_volumes()
            self._loaded = None

    def _load(self, name: str) -> None:
        layers = (self._folder / f"{name}{layer}.ogg" for layer in ("", "-danger"))
        self._loaded = name, [pygame.Sound(path) for path in layers if path.exists()]

    def _set_volumes(self) -> None:
        loop, layer = self._channels
        loop.set_volume(self.volume * self._level)
        layer.set_volume(self.volume * self._level * self._danger)


def _towards(value: float, target: float, step: float) -> float:
    return min(value + step, max(value - step, target))
