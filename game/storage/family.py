"""Who plays here, what they chose last, and which lessons they have had."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from game.storage.stored import Stored
from game.table.seating import Seat, Setup

FORMAT = 1
EVERY_LESSON = "*"


class Family(Struct, frozen=True):
    people: tuple[Seat, ...] = ()
    """Those who sat down last, at any game."""
    setups: dict[str, Setup] = {}
    lessons: dict[str, tuple[str, ...]] = {}
    """The ids of those learnt, by game."""


def remember_setup(family: Stored[Family], game_id: str, setup: Setup) -> None:
    people = tuple(setup.seats[number] for number in setup.people)
    family.update(
        lambda old: replace(old, people=people or old.people, setups={**old.setups, game_id: setup})
    )


class Lessons:
    """One game's page of the family's schoolbook."""

    def __init__(self, family: Stored[Family], game_id: str) -> None:
        self._family, self._game_id = family, game_id

    def knows(self, lesson: str) -> bool:
        return lesson in self._learnt or EVERY_LESSON in self._learnt

    def learn(self, lesson: str) -> None:
        if not self.knows(lesson):
            self._edit(lambda learnt: tuple(dict.fromkeys((*learnt, lesson))))

    def skip_all(self) -> None:
        self._edit(lambda _learnt: (EVERY_LESSON,))

    def forget_all(self) -> None:
        self._edit(lambda _learnt: ())

    @property
    def _learnt(self) -> tuple[str, ...]:
        return self._family.now.lessons.get(self._game_id, ())

    def _edit(self, edit: Callable[[tuple[str, ...]], tuple[str, ...]]) -> None:
        def edited(old: Family) -> Family:
            learnt = edit(old.lessons.get(self._game_id, ()))
            return replace(old, lessons={**old.lessons, self._game_id: learnt})

        self._family.update(edited)
