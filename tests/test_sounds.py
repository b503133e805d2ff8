"""Every sound effect, as the game's mixer decodes it."""

from array import array
from pathlib import Path

import pygame
import pytest

FOLDER = Path(__file__).parents[1] / "assets" / "sounds"
SOUNDS = sorted(FOLDER.rglob("*.ogg"))
RATE, FULL_SCALE = 44_100, 2**15


@pytest.fixture(scope="module")
def mixer():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, size=-16, channels=1, allowedchanges=0)
        yield pygame.mixer
        pygame.mixer.quit()


@pytest.fixture(scope="module", params=SOUNDS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def samples(request, mixer):
    return array("h", mixer.Sound(request.param).get_raw())


def peak(samples):
    return max(max(samples), -min(samples)) / FULL_SCALE


def test_there_are_sounds_to_check():
    assert SOUNDS


def test_a_sound_is_audible_and_does_not_clip(samples):
    assert 0.05 < peak(samples) < 0.9


def test_a_sound_ends_without_a_click(samples):
    # Silence may follow a sudden stop, so look at the last moment that can be heard.
    end = next(i for i in reversed(range(len(samples))) if abs(samples[i]) > 0.01 * FULL_SCALE)
    assert peak(samples[end - RATE // 200 : end]) < 0.08
    assert peak(samples[-RATE // 500 :]) < 0.003
