"""One take of one clip, by any model."""

from typing import Protocol

from build.assets.narration.cast import RETAKES, ROLES, Role, respelt
from build.assets.narration.mastering import Wave, mastered
from build.assets.narration.script import Clip


class Speaker(Protocol):
    def speak(self, words: str, role: Role) -> Wave: ...


def recording(speaker: Speaker, clip: Clip, language: str, take: int = 0) -> bytes:
    words, role = respelt(clip.words, language), ROLES[clip.role]
    role = role._replace(speed=role.speed * RETAKES[take])
    return mastered(speaker.speak(words, role), role.yells)
