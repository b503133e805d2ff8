"""What reaches the speaker, read from the file that SDL's disk driver plays into."""

import time

import pygame
import pytest

from build.virtual_desktop import wait_for
from game.stage.audio.sound import RETRY_SECONDS, Sound


class Speaker:
    def __init__(self, socket):
        self.socket, self.sound = socket, None

    def plug_in(self):
        self.socket.mkdir()

    def listen(self):
        """Whether the next few buffers hold any sound, while the shelf's music is wanted."""
        file = self.socket / "played"
        start = file.stat().st_size

        def played():
            self.sound.update(0.02)
            self.sound.music.follow("shelf", 0, False, 0.02)
            time.sleep(0.002)
            return file.read_bytes()[start:] if file.stat().st_size > start + 20_000 else None

        return any(wait_for("the mixer to play", played))

    def wait_until(self, audible):
        wait_for("sound" if audible else "silence", lambda: self.listen() == audible, 20)


@pytest.fixture
def speaker(tmp_path, monkeypatch):
    speaker = Speaker(tmp_path / "socket")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(speaker.socket / "played"))
    yield speaker
    speaker.sound.close()
    pygame.quit()


@pytest.fixture
def playing(speaker):
    speaker.plug_in()
    speaker.sound = Sound()
    speaker.wait_until(audible=True)
    return speaker


def test_no_device_is_logged_once_and_one_plugged_in_later_is_used(speaker, caplog):
    sound = speaker.sound = Sound()
    for _ in range(3):
        sound.update(RETRY_SECONDS), sound.play("common/tap")
    assert caplog.text.count("playing in silence") == 1
    speaker.plug_in()
    sound.update(RETRY_SECONDS), sound.play("common/tap")
    speaker.wait_until(audible=True)


def test_when_its_device_goes_the_music_moves_to_another(playing, tmp_path, monkeypatch):
    playing.socket = tmp_path / "other"
    playing.plug_in()
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(playing.socket / "played"))
    playing.sound.notice(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0))
    playing.wait_until(audible=True)


def test_nothing_is_heard_while_paused(playing):
    playing.sound.pause()
    playing.wait_until(audible=False)
    playing.sound.play("common/fanfare")
    assert not playing.listen()
    playing.sound.resume()
    playing.wait_until(audible=True)


def test_held_music_falls_silent_and_comes_back_by_itself(playing):
    playing.sound.music.hold(1000)
    playing.wait_until(audible=False)
    playing.sound.music.hold(0.1)
    playing.wait_until(audible=True)
