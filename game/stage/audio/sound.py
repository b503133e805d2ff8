"""The mixer: effects, music and speech, or silence where there is no audio device."""

import logging
import math
from importlib.resources import files
from pathlib import Path

import pygame

from game.stage.audio.decoder import Decoder, Recording
from game.stage.audio.music import Music
from game.stage.audio.voice import Voice

EFFECTS_GAIN, MUSIC_GAIN, SPEECH_GAIN = 0.6, 0.7, 0.6
"""With the peaks of the recordings, these leave the sum of all three below full scale."""
MOST_AT_ONCE = 1.3
"""Effects that begin together share this much volume."""
RINGING_SECONDS = 0.05
RETRY_SECONDS = 5
"""With no device, an effect tries for one again, but no sooner than this after the last try."""

log = logging.getLogger(__name__)


class Sound:
    def __init__(self) -> None:
        self.volume = 1.0
        """Of the effects."""
        assets = Path(str(files("assets")))
        self._folder = assets / "sounds"
        self._decoder = Decoder()
        self._effects: dict[str, Recording | None] = {}
        self._due: list[tuple[Recording, float]] = []
        self._ringing = 0.0
        self._paused = self._complained = False
        self._since_try = 0.0
        self.voice = Voice(assets / "voice", None, self._decoder)
        self.music = Music(assets / "music", (), self._decoder)
        self.set_volumes(1, 1, 1)
        self._open()

    def set_volumes(self, effects: float, music: float, speech: float) -> None:
        self.volume = effects * EFFECTS_GAIN
        self.music.volume, self.voice.volume = music * MUSIC_GAIN, speech * SPEECH_GAIN

    def play(self, name: str, volume: float = 1) -> None:
        """`name` is a folder of assets/sounds and a file, such as "common/tap"."""
        if self._paused:
            return
        if self._since_try >= RETRY_SECONDS and not pygame.mixer.get_init():
            self._open()
        if name not in self._effects:
            self._effects[name] = self._load(name)
        if (effect := self._effects[name]) and self.volume:
            self._due.append((effect, volume))

    def update(self, seconds: float) -> None:
        """Starts the effects of this frame. On its first use, an effect may be a frame late."""
        self._since_try += seconds
        self._ringing *= math.exp(-seconds / RINGING_SECONDS)
        if not self._decoder.busy:
            for effect, volume in self._due:
                self._ring(effect.result(), volume)
            self._due.clear()

    def pause(self) -> None:
        """Music and speech stop where they are, and no effect begins, until `resume`."""
        self._set_paused(True)

    def resume(self) -> None:
        self._set_paused(False)

    def notice(self, event: pygame.Event) -> None:
        """SDL goes on playing into a device that has gone, so change to another."""
        if event.type == pygame.AUDIODEVICEREMOVED and event.which and not event.iscapture:
            self._decoder.finish()
            pygame.mixer.quit()
            self._open()

    def close(self) -> None:
        self.voice.close()
        self._decoder.close()

    def _set_paused(self, paused: bool) -> None:
        if paused != self._paused:
            self._paused = self.voice.paused = self.music.paused = paused
            self._due.clear()
            if pygame.mixer.get_init():
                (pygame.mixer.pause if paused else pygame.mixer.unpause)()

    def _open(self) -> None:
        self._since_try, self._effects, self._due = 0, {}, []
        try:
            speech, *music = _open_mixer()
        except pygame.error as error:
            if not self._complained:
                log.warning("playing in silence until a sound device can be opened: %s", error)
            self._complained = True
            self.voice.connect(None)
            self.music.connect(())
        else:
            self._complained = False
            self.voice.connect(speech)
            self.music.connect(music)

    def _ring(self, effect: pygame.Sound, volume: float) -> None:
        volume = min(1.0, volume, MOST_AT_ONCE - self._ringing)
        if volume > 0.02 and (channel := effect.play()):
            channel.set_volume(volume * self.volume)
            self._ringing += volume

    def _load(self, name: str) -> Recording | None:
        path = self._folder / f"{name}.ogg"
        path.stat()  # so that a missing file shows on machines with no speaker too
        return self._decoder.decode(path) if pygame.mixer.get_init() else None


def _open_mixer() -> list[pygame.Channel]:
    """The channels kept for speech and for the music's two layers and its answers."""
    # Every recording is mono, and SDL spreads that over the speakers.
    any_rate = pygame.AUDIO_ALLOW_FREQUENCY_CHANGE
    pygame.mixer.init(44100, channels=1, buffer=2048, allowedchanges=any_rate)
    pygame.mixer.set_num_channels(24)
    pygame.mixer.set_reserved(4)
    return [pygame.Channel(number) for number in range(4)]
