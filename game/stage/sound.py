"""Sound effects, or silence where there is no audio device."""

import logging
from importlib.resources import files
from pathlib import Path

import pygame

log = logging.getLogger(__name__)


class Sound:
    def __init__(self) -> None:
        self.volume = 1.0
        self._folder = Path(str(files("assets") / "sounds"))
        self._loaded: dict[str, pygame.Sound | None] = {}
        try:
            pygame.mixer.init(44100, buffer=1024)
            pygame.mixer.set_num_channels(24)
        except pygame.error as error:
            log.info("playing in silence: %s", error)

    def play(self, name: str, volume: float = 1) -> None:
        """`name` is a folder of assets/sounds and a file, such as "common/tap"."""
        if name not in self._loaded:
            self._loaded[name] = self._load(name)
        sound = self._loaded[name]
        if sound and self.volume and (channel := sound.play()):
            channel.set_volume(min(1.0, volume) * self.volume)

    def _load(self, name: str) -> pygame.Sound | None:
        # Opened even in silence, so that a missing file shows on machines with no speaker.
        with (self._folder / f"{name}.ogg").open("rb") as file:
            return pygame.Sound(file) if pygame.mixer.get_init() else None
