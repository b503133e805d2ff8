"""The mixer: effects, music and speech, or silence where there is no audio device."""

import logging
import math
from importlib.resources import files
from pathlib import Path

import pygame

from game.stage.music import Music
from game.stage.voice import Voice

EFFECTS_GAIN, MUSIC_GAIN, SPEECH_GAIN = 0.6, 0.7, 0.6
"""With the peaks of the recordings, these leave the sum of all three below full scale."""
MOST_AT_ONCE = 1.3
"""Effects that begin together share this much volume."""
RINGING_SECONDS = 0.05

log = logging.getLogger(__name__)


class Sound:
    def __init__(self) -> None:
        self.volume = 1.0
        """Of the effects."""
        assets = Path(str(files("assets")))
        self._folder = assets / "sounds"
        self._loaded: dict[str, pygame.Sound | None] = {}
        self._ringing = 0.0
        reserved = _open_mixer()
        self.voice = Voice(assets / "voice", reserved[0] if reserved else None)
        self.music = Music(assets / "music", reserved[1:])
        self.set_volumes(1, 1, 1)

    def set_volumes(self, effects: float, music: float, speech: float) -> None:
        self.volume = effects * EFFECTS_GAIN
        self.music.volume, self.voice.volume = music * MUSIC_GAIN, speech * SPEECH_GAIN

    def play(self, name: str, volume: float = 1) -> None:
        """`name` is a folder of assets/sounds and a file, such as "common/tap"."""
        if name not in self._loaded:
            self._loaded[name] = self._load(name)
        sound, volume = self._loaded[name], min(1.0, volume, MOST_AT_ONCE - self._ringing)
        if sound and self.volume and volume > 0.02 and (channel := sound.play()):
            channel.set_volume(volume * self.volume)
            self._ringing += volume

    def update(self, seconds: float) -> None:
        self._ringing *= math.exp(-seconds / RINGING_SECONDS)

    def _load(self, name: str) -> pygame.Sound | None:
        # Opened even in silence, so that a missing file shows on machines with no speaker.
        with (self._folder / f"{name}.ogg").open("rb") as file:
            return pygame.Sound(file) if pygame.mixer.get_init() else None


def _open_mixer() -> list[pygame.Channel]:
    """The channels kept for speech and for the music's two layers; none in silence."""
    try:
        pygame.mixer.init(44100, buffer=2048)
    except pygame.error as error:
        log.info("playing in silence: %s", error)
        return []
    pygame.mixer.set_num_channels(24)
    pygame.mixer.set_reserved(3)
    return [pygame.Channel(number) for number in range(3)]
