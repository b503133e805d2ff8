"""A first game explains each thing when it first matters."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from game.stage.geometry import Point

SECONDS_A_LETTER, LEAST_SECONDS = 0.075, 4


@dataclass(frozen=True)
class Lesson:
    id: str
    """Unique in its game, and stored once it is learnt."""
    text: str
    """One sentence."""
    at: Point
    """Where the hand points."""
    passing: bool = False
    """It explains something and goes by itself. Other lessons stay until the player acts."""


class Schoolbook(Protocol):
    """What one player has learnt of one game."""

    def knows(self, lesson: str) -> bool: ...

    def learn(self, lesson: str) -> None: ...

    def skip_all(self) -> None: ...


class Teacher:
    def __init__(self, book: Schoolbook) -> None:
        self.lesson: Lesson | None = None
        self.book, self._shown_for = book, 0.0

    def follow(self, relevant: Iterable[Lesson], seconds: float, speaking: bool) -> None:
        """Show the first lesson that is new. One that stops being relevant has been acted on."""
        new = [lesson for lesson in relevant if not self.book.knows(lesson.id)]
        if self.lesson is None:
            self.lesson, self._shown_for = next(iter(new), None), 0
            return
        self._shown_for += seconds
        same = next((lesson for lesson in new if lesson.id == self.lesson.id), None)
        read = self._shown_for > max(LEAST_SECONDS, SECONDS_A_LETTER * len(self.lesson.text))
        if same is None or (same.passing and read and not speaking):
            self.move_on()
            self.follow(new, 0, speaking)
        else:
            self.lesson = same

    def move_on(self) -> None:
        if self.lesson:
            self.book.learn(self.lesson.id)
        self.lesson = None

    def skip_all(self) -> None:
        self.book.skip_all()
        self.lesson = None
