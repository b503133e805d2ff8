"""All that a challenge's file says, and the table that it asks for."""

from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from game.language import _
from game.table.challenge import Challenge
from game.table.seating import AVATARS, MAX_NAME, MAX_SEATS, Level, Seat, Setup


@dataclass(frozen=True)
class ChallengeFile:
    challenge: Challenge
    components: Any
    level: Level
    house_rules: tuple[str, ...]
    free_rules: tuple[str, ...]
    """House rules that stay the table's own choice."""
    rival: Seat | None

    @property
    def seats(self) -> int:
        """How many are left for the players."""
        return MAX_SEATS - bool(self.rival)

    def fit(self, setup: Setup) -> Setup:
        """For these players, who are joined by the rival."""
        if len(seats := setup.seats) > self.seats:
            raise ValueError(f"{self.challenge.id} leaves {self.seats} seats, not {len(seats)}")
        if rival := self.rival:
            taken = {seat.avatar for seat in seats}
            avatar = next(each for each in (rival.avatar, *AVATARS) if each not in taken)
            seats += (replace(rival, avatar=avatar, name=_(rival.name)[:MAX_NAME]),)
        rules = {*self.house_rules, *set(setup.house_rules) & set(self.free_rules)}
        return replace(
            setup,
            seats=seats,
            level=self.level,
            house_rules=tuple(sorted(rules)),
            challenge=self.challenge,
        )
