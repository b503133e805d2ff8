"""Who plays here, what they chose last, and which lessons they have had."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.storage import people
from game.storage.people import MAX_PEOPLE, Person
from game.storage.stored import Stored
from game.table.seating import Seat, Setup

FORMAT = 2
EVERY_LESSON = "*"


class Family(Struct, frozen=True):
    people: tuple[Seat, ...] = ()
    """Those who sat down last, at any game."""
    setups: dict[str, Setup] = {}
    lessons: dict[str, tuple[str, ...]] = {}
    """The ids of those learnt at seats that are nobody's, by game."""
    members: Annotated[tuple[Person, ...], Meta(max_length=MAX_PEOPLE)] = ()
    next_id: int = 1
    gone: Person | None = None
    """Whoever was taken out of the family last."""
    outfits: dict[str, tuple[str, ...]] = {}
    """What each game's room and figures wear."""
    counted: int | None = None
    """A checksum of the last game's end, which a kill can bring about a second time."""

    def __post_init__(self) -> None:
        for mark in ("id", "avatar"):
            if len({getattr(person, mark) for person in self.members}) < len(self.members):
                raise ValueError(f"two people have the same {mark}")

    @property
    def names(self) -> set[str]:
        seats = (seat for setup in self.setups.values() for seat in setup.seats)
        people = (*self.members, *filter(None, [self.gone]))
        return {*(seat.name for seat in seats), *(person.name for person in people)} - {""}

    def member(self, id: int | None) -> Person | None:
        return next((person for person in self.members if person.id == id), None)

    def at(self, seat: Seat) -> Person | None:
        return people.sitting_at(self.members, seat)

    def around(self, seats: Iterable[Seat]) -> list[Person]:
        return list({person.id: person for person in filter(None, map(self.at, seats))}.values())

    def joined_by(self, seats: Iterable[Seat]) -> "Family":
        """The first people inherit what was learnt before anyone was remembered."""
        everyone = people.joined(self.members, seats, self.next_id)
        if not self.members:
            everyone = [replace(person, lessons=self.lessons) for person in everyone]
        newcomers = len(everyone) - len(self.members)
        return replace(self, members=tuple(everyone), next_id=self.next_id + newcomers)

    def changed(self, id: int, edit: Callable[[Person], Person]) -> "Family":
        members = tuple(edit(person) if person.id == id else person for person in self.members)
        return replace(self, members=members)

    def wearing(self, game_id: str, on: Collection[str], off: Collection[str]) -> "Family":
        worn = tuple(sorted({*self.outfits.get(game_id, ())}.difference(off).union(on)))
        return replace(self, outfits={**self.outfits, game_id: worn})

    def stars(self, game_id: str, among: Sequence[Person] | None = None) -> dict[str, int]:
        """The best of these people, or of all, by challenge."""
        best: dict[str, int] = {}
        for person in self.members if among is None else among:
            for challenge, stars in person.stars.get(game_id, {}).items():
                best[challenge] = max(stars, best.get(challenge, 0))
        return best


def upgraded(old: Family) -> Family:
    """Format 1 knew only the seats of the last games."""
    seats = (seat for setup in old.setups.values() for seat in setup.seats)
    return old.joined_by((*old.people, *seats))


def remember_setup(family: Stored[Family], game_id: str, setup: Setup) -> None:
    seats = tuple(setup.seats[number] for number in setup.people)
    family.update(
        lambda old: replace(old, people=seats or old.people, setups={**old.setups, game_id: setup})
    )


def welcome(family: Stored[Family], seats: Sequence[Seat]) -> None:
    family.update(lambda old: old.joined_by(seats))


def change(family: Stored[Family], id: int, **changes: Any) -> None:
    def changed(old: Family) -> Family:
        others = {person.avatar for person in old.members if person.id != id}
        if changes.get("avatar") in others:
            return old
        return old.changed(id, lambda person: replace(person, **changes))

    family.update(changed)


def take_out(family: Stored[Family], id: int) -> None:
    def without(old: Family) -> Family:
        members = tuple(person for person in old.members if person.id != id)
        gone = old.member(id)
        # A face that was tapped by mistake must not push a real person out of the bin.
        blank = gone is None or not (gone.name or gone.games)
        return replace(old, members=members, gone=old.gone if blank else gone)

    family.update(without)


def bring_back(family: Stored[Family]) -> None:
    """Without her name, or with another animal, if someone has taken them meanwhile."""

    def with_her(old: Family) -> Family:
        if (person := old.gone) is None or not (free := people.free_animals(old.members)):
            return old
        if person.name and old.at(Seat(person.avatar, person.name)):
            person = replace(person, name="")
        if person.avatar not in free:
            person = replace(person, avatar=free[0])
        return replace(old, members=(*old.members, person), gone=None)

    family.update(with_her)


class Lessons:
    """One game's page of a schoolbook. With no person, skipping and forgetting are for all."""

    def __init__(self, family: Stored[Family], game_id: str, person: int | None = None) -> None:
        self._family, self._game_id, self._person = family, game_id, person

    def knows(self, lesson: str) -> bool:
        return lesson in self._learnt or EVERY_LESSON in self._learnt

    def learn(self, lesson: str) -> None:
        if not self.knows(lesson):
            self._edit(lambda learnt: tuple(dict.fromkeys((*learnt, lesson))), everybody=False)

    def skip_all(self) -> None:
        self._edit(lambda _learnt: (EVERY_LESSON,))

    def forget_all(self) -> None:
        self._edit(lambda _learnt: ())

    @property
    def _learnt(self) -> tuple[str, ...]:
        family = self._family.now
        return (family.member(self._person) or family).lessons.get(self._game_id, ())

    def _edit(
        self, edit: Callable[[tuple[str, ...]], tuple[str, ...]], everybody: bool = True
    ) -> None:
        def page(owner: Any) -> Any:
            learnt = edit(owner.lessons.get(self._game_id, ()))
            return replace(owner, lessons={**owner.lessons, self._game_id: learnt})

        def edited(old: Family) -> Family:
            if self._person is not None:
                return old.changed(self._person, page)
            members = tuple(map(page, old.members)) if everybody else old.members
            family: Family = replace(page(old), members=members)
            return family

        self._family.update(edited)
