"""A setup being agreed on: what each control of the seating screen changes."""

from typing import Any

from msgspec.structs import replace

from game.pieces.box import Box
from game.table.seating import AVATARS, Avatar, Level, Seat, Setup, seats_for


def first_setup(box: Box, last: Setup | None, people: tuple[Seat, ...]) -> Setup:
    """As last time at this game; or the people who played last, with the computer if too few."""
    known = {rule.name for rule in box.house_rules}
    if last and len(last.seats) in box.players:
        return replace(last, house_rules=tuple(r for r in last.house_rules if r in known))
    seats = people[: box.players[-1]] or seats_for(None, None if box.cooperative else "normal")
    free = [avatar for avatar in AVATARS if avatar not in {seat.avatar for seat in seats}]
    missing = max(0, box.players[0] - len(seats))
    setup = Setup((*seats, *(Seat(avatar, computer="normal") for avatar in free[:missing])))
    usual = tuple(rule.name for rule in box.house_rules if setup.level in rule.usual_at)
    return replace(setup, house_rules=usual)


class SeatingPlan:
    def __init__(self, box: Box, setup: Setup, fixed_seats: bool = False) -> None:
        self._box = box
        self._players = [len(setup.seats)] if fixed_seats else box.players
        self.origins: list[int | None] = list(range(len(setup.seats)))
        """Each seat's number in the first setup; None for one that was added."""
        self.seats, self.level = list(setup.seats), setup.level
        self.house_rules = set(setup.house_rules)
        self._following_level = {
            rule.name: rule.usual_at
            for rule in box.house_rules
            if (rule.name in self.house_rules) == (self.level in rule.usual_at)
        }

    @property
    def setup(self) -> Setup:
        seats = tuple(replace(seat, name=seat.name.strip()) for seat in self.seats)
        return Setup(seats, self.level, tuple(sorted(self.house_rules)))

    @property
    def can_add(self) -> bool:
        return len(self.seats) + 1 in self._players

    @property
    def can_remove(self) -> bool:
        return len(self.seats) - 1 in self._players

    def add(self) -> None:
        self.seats.append(Seat(self._free_avatars(0)[0]))
        self.origins.append(None)

    def remove(self, number: int) -> None:
        del self.seats[number], self.origins[number]

    def change_avatar(self, number: int, forward: bool) -> None:
        free = self._free_avatars(AVATARS.index(self.seats[number].avatar))
        self._change(number, avatar=free[0 if forward else -1])

    def rename(self, number: int, name: str) -> None:
        self._change(number, name=name)

    def seat_person(self, number: int) -> None:
        self._change(number, computer=None)

    def seat_computer(self, number: int) -> None:
        """Again and again, it steps through the ways in which the computer can play."""
        now, levels = self.seats[number].computer, list(self._box.computers)
        if now in levels:
            self._change(number, computer=levels[(levels.index(now) + 1) % len(levels)])
        else:
            self._change(number, computer=self._box.computer_at(self.level))

    def choose_level(self, level: Level) -> None:
        self.level = level
        usual = {name for name, levels in self._following_level.items() if level in levels}
        self.house_rules = self.house_rules - self._following_level.keys() | usual
        if not self._box.cooperative:
            self.seats = [replace(s, computer=level) if s.computer else s for s in self.seats]

    def set_house_rule(self, name: str, on: bool) -> None:
        self._following_level.pop(name, None)
        self.house_rules = self.house_rules | {name} if on else self.house_rules - {name}

    def _change(self, number: int, **changes: Any) -> None:
        self.seats[number] = replace(self.seats[number], **changes)

    def _free_avatars(self, start: int) -> list[Avatar]:
        taken = {seat.avatar for seat in self.seats}
        return [avatar for avatar in AVATARS[start:] + AVATARS[:start] if avatar not in taken]
