"""The people of a family: no two share a name or an animal."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.table.seating import AVATARS, MAX_NAME, Avatar, Hat, Seat

MAX_PEOPLE = len(AVATARS)
Hints = Literal["soon", "later", "never"]


class Person(Struct, frozen=True):
    id: int
    """Never given twice, so that a waiting game knows her under a new name or animal."""
    avatar: Avatar
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    taps: bool = False
    """Whether a touch that slides is still a tap, and never a drag."""
    hints: Hints = "later"
    lessons: dict[str, tuple[str, ...]] = {}
    """The ids of those learnt, by game."""
    hat: Hat | None = None
    games: int = 0
    """Finished."""
    stickers: tuple[str, ...] = ()
    """In the order earned."""
    stars: dict[str, dict[str, int]] = {}
    """Her best, by game and challenge."""

    @property
    def seat(self) -> Seat:
        return Seat(self.avatar, self.name, person=self.id, hat=self.hat)


def plain(name: str) -> str:
    """What is left to tell names apart by, once capitals, accents and spacing are gone."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(filter(str.isalnum, letters)) or name.strip()


def sitting_at(people: Sequence[Person], seat: Seat) -> Person | None:
    """A seat from before people were remembered goes by its name, or else by its animal."""
    if seat.computer:
        return None
    if seat.person is not None:
        return next((person for person in people if person.id == seat.person), None)
    if seat.name:
        return next((person for person in people if plain(person.name) == plain(seat.name)), None)
    return next((person for person in people if person.avatar == seat.avatar), None)


def free_animals(taken: Iterable[Person | Seat]) -> list[Avatar]:
    animals = {each.avatar for each in taken}
    return [avatar for avatar in AVATARS if avatar not in animals]


def joined(people: Sequence[Person], seats: Iterable[Seat], first_id: int) -> list[Person]:
    """With the strangers among `seats`, while there is room. A name gets first pick of animals."""
    everyone, humans = list(people), [seat for seat in seats if not seat.computer]
    for seat in sorted(humans, key=lambda seat: not seat.name):
        free = free_animals(everyone)
        if free and seat.person is None and not sitting_at(everyone, seat):
            spare = free_animals([*everyone, *humans]) or free
            avatar = seat.avatar if seat.avatar in free else spare[0]
            everyone.append(Person(first_id + len(everyone) - len(people), avatar, seat.name))
    return everyone
