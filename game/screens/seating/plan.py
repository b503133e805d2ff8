"""A setup being agreed on: what each control of the seating screen changes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.pieces.box import Box
from game.storage import family as families
from game.storage.family import Family
from game.storage.people import free_animals
from game.storage.stored import Stored
from game.table.seating import Avatar, Level, Seat, Setup, seats_for

if TYPE_CHECKING:
    from game.storage.challenges import ChallengeFile


def first_setup(box: Box, family: Family) -> Setup:
    """As last time at this game; or the people who played last, with the computer if too few."""
    last, known = family.setups.get(box.id), {rule.name for rule in box.house_rules}
    usual = tuple(rule.name for rule in box.house_rules if "normal" in rule.usual_at)
    before = last.seats if last else family.people
    seats = [s for s in before if s.person is None or s.computer or family.member(s.person)]
    if not seats:
        seats = [person.seat for person in family.members[:1]] or [
            *seats_for(None, None if box.cooperative else "normal")
        ]
    seats = seats[: box.players[-1]]
    while len(seats) < box.players[0]:
        seats.append(Seat(free_animals(seats)[0], computer="normal"))
    for number, seat in enumerate(seats):
        if seat.computer and (seat.name or seat.hat or family.at(Seat(seat.avatar))):
            seats[number] = _computer(family, seats, seat.computer)
    rules = tuple(rule for rule in last.house_rules if rule in known) if last else usual
    return Setup(as_they_are(family, seats), last.level if last else "normal", rules)


def as_they_are(family: Family, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Each person as she is called and dressed today. Anyone else leaves her animal to her."""
    theirs: dict[int, Seat] = {}
    for number, seat in enumerate(seats):
        if (person := family.at(seat)) and person.seat not in theirs.values():
            theirs[number] = person.seat
    for number, seat in enumerate(seats):
        if number not in theirs:
            taken = [*theirs.values()]
            free = seat.avatar in free_animals(taken)
            avatar = seat.avatar if free else _spare_animal(family, [*taken, *seats])
            theirs[number] = replace(seat, avatar=avatar)
    return tuple(theirs[number] for number in range(len(seats)))


def dressed(family: Family, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """For a game under way. Nameless seats from the command line stay as they were given."""
    if not any(seat.person or seat.name for seat in seats):
        return seats
    new = as_they_are(family, seats)
    same = all(replace(one, person=old.person) == old for one, old in zip(new, seats, strict=True))
    return seats if same else new


def for_challenge(setup: Setup, file: "ChallengeFile") -> Setup | None:
    """Its rival takes the place of the computer's. None if people leave it no chair."""
    people = tuple(setup.seats[number] for number in setup.people)
    seats = (people or setup.seats[:1]) if file.rival else setup.seats
    return file.fit(replace(setup, seats=seats)) if len(seats) <= file.seats else None


def _spare_animal(family: Family, seats: Sequence[Seat]) -> Avatar:
    """Nobody's, if there is one."""
    return (free_animals([*family.members, *seats]) or free_animals(seats))[0]


def _computer(family: Family, seats: Sequence[Seat], level: Level) -> Seat:
    return Seat(_spare_animal(family, seats), computer=level)


class SeatingPlan:
    def __init__(
        self, box: Box, setup: Setup, family: Stored[Family], under_way: bool = False
    ) -> None:
        self._box, self.family, self._under_way = box, family, under_way
        self._players = [len(setup.seats)] if under_way and not box.cooperative else box.players
        self.origins: list[int | None] = list(range(len(setup.seats)))
        """Each seat's number in the first setup; None for one that was added."""
        self.seats, self.level = list(as_they_are(family.now, setup.seats)), setup.level
        self.house_rules, self.rival = set(setup.house_rules), setup.rival
        self._following_level = {
            rule.name: rule.usual_at
            for rule in box.house_rules
            if (rule.name in self.house_rules) == (self.level in rule.usual_at)
        }

    @property
    def setup(self) -> Setup:
        return Setup(tuple(self.seats), self.level, tuple(sorted(self.house_rules)))

    @property
    def can_add(self) -> bool:
        return len(self.seats) + 1 in self._players

    @property
    def can_remove(self) -> bool:
        return len(self.seats) - 1 in self._players

    def face(self, avatar: Avatar) -> Seat:
        """Whoever has that animal, or a newcomer."""
        person = self.family.now.at(Seat(avatar))
        return person.seat if person else Seat(avatar)

    def seat_of(self, avatar: Avatar) -> int | None:
        numbers = (n for n, seat in enumerate(self.seats) if seat.avatar == avatar)
        return next((number for number in numbers if not self.seats[number].computer), None)

    def sit(self, avatar: Avatar) -> bool:
        """On a free chair, or else on the computer's. False if there is neither."""
        face = self.face(avatar)
        computers = [
            number for number, seat in enumerate(self.seats[: self.rival]) if seat.computer
        ]
        hers = [n for n in computers if face.person and self.seats[n].person == face.person]
        if self.can_add and not hers:
            self._append(face)
        elif computers:
            self.seats[(hers or computers)[-1]] = face
        else:
            return False
        for number, seat in enumerate(self.seats):
            if seat.computer and seat.avatar == avatar:
                self.seats[number] = _computer(self.family.now, self.seats, seat.computer)
        return True

    def get_up(self, number: int) -> None:
        """The computer takes a chair that cannot stay empty."""
        if self.can_remove:
            del self.seats[number], self.origins[number]
        else:
            self.seat_computer(number)

    def add_person(self) -> None:
        self._append(self._next_face())

    def add_computer(self) -> None:
        self._append(_computer(self.family.now, self.seats, self._box.computer_at(self.level)))

    def seat_person(self, number: int) -> None:
        seat = self.seats[number]
        was_hers = self.family.now.member(seat.person)
        if was_hers and self.seat_of(was_hers.avatar) is None:
            self.sit(was_hers.avatar)
        elif seat.computer:
            stays = seat.name or not self.family.now.at(Seat(seat.avatar))
            self.seats[number] = replace(seat, computer=None) if stays else self.face(seat.avatar)
            self.catch_up()

    def seat_computer(self, number: int) -> None:
        """Again and again, it steps through the ways in which the computer can play."""
        seat, levels = self.seats[number], list(self._box.computers)
        level = self._box.computer_at(self.level)
        if seat.computer in levels:
            level = levels[(levels.index(seat.computer) + 1) % len(levels)]
        if seat.computer or self._under_way or seat.person is None:
            self.seats[number] = replace(seat, computer=level)
        else:
            self.seats[number] = _computer(self.family.now, self.seats, level)

    def welcome(self, only: int | None = None) -> None:
        """Newcomers join the family: all who are seated, or the one on that seat."""
        families.welcome(self.family, self.seats if only is None else [self.seats[only]])
        self.catch_up()

    def catch_up(self) -> None:
        """After a change in the family."""
        self.seats = list(as_they_are(self.family.now, self.seats))

    def forget(self, number: int) -> None:
        """That seat's person has left the family."""
        self.seats[number] = Seat(self.seats[number].avatar)
        self.get_up(number)

    def choose_level(self, level: Level) -> None:
        self.level = level
        usual = {name for name, levels in self._following_level.items() if level in levels}
        self.house_rules = self.house_rules - self._following_level.keys() | usual
        if not self._box.cooperative:
            self.seats = [replace(s, computer=level) if s.computer else s for s in self.seats]

    def set_house_rule(self, name: str, on: bool) -> None:
        self._following_level.pop(name, None)
        self.house_rules = self.house_rules | {name} if on else self.house_rules - {name}

    def _append(self, seat: Seat) -> None:
        self.seats.append(seat)
        self.origins.append(None)

    def _next_face(self) -> Seat:
        free = free_animals(self.seats)
        waiting = (person.avatar for person in self.family.now.members if person.avatar in free)
        return self.face(next(waiting, free[0]))
