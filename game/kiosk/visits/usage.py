"""What was played, by game and day, and today's best. Neither holds a name."""

from collections import Counter
from collections.abc import Callable
from datetime import date, datetime
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.pieces.box import Box
from game.storage.files import Files
from game.storage.stored import OnDisk
from game.table.rules import Result
from game.table.seating import Avatar, Level, Setup

FORMAT = 1
KEPT_DAYS = 731
WRITE_EVERY = 60
"""Seconds of play."""


class Tally(Struct, frozen=True):
    plays: int = 0
    finishes: int = 0
    seconds: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.plays + other.plays, self.finishes + other.finishes, self.seconds + other.seconds
        )

    @property
    def minutes(self) -> int:
        return round(self.seconds / 60)


class Best(Struct, frozen=True):
    score: int
    avatars: tuple[Avatar, ...]


class Ledger(Struct, frozen=True):
    days: dict[date, dict[str, Tally]] = {}
    best_on: date | None = None
    best: dict[str, dict[Level, Best]] = {}


class Usage:
    def __init__(self, files: Files, folder: Path, now: Callable[[], datetime]) -> None:
        self._ledger, self._now = OnDisk(Ledger(), files, folder / "usage.json", FORMAT), now
        self._unwritten: Counter[str] = Counter()
        self._fraction = 0.0

    @property
    def today(self) -> date:
        return self._now().date()

    @property
    def days(self) -> dict[date, dict[str, Tally]]:
        return self._ledger.now.days

    @property
    def best(self) -> dict[str, dict[Level, Best]]:
        return self._ledger.now.best if self._ledger.now.best_on == self.today else {}

    def add(self, game_id: str, more: Tally) -> None:
        games = self.days.get(self.today, {})
        days = {**self.days, self.today: {**games, game_id: games.get(game_id, Tally()) + more}}
        if len(days) > KEPT_DAYS:
            del days[min(days)]
        self._ledger.change(days=days)

    def played(self, game_id: str, seconds: float) -> None:
        whole, self._fraction = divmod(self._fraction + seconds, 1)
        self._unwritten[game_id] += int(whole)
        if self._unwritten.total() >= WRITE_EVERY:
            self.settle()

    def settle(self) -> None:
        for game_id, seconds in (+self._unwritten).items():
            self.add(game_id, Tally(seconds=seconds))
        self._unwritten.clear()

    def finished(self, box: Box, result: Result, setup: Setup) -> None:
        self.add(box.id, Tally(finishes=1))
        for team in _teams(box, setup):
            score, levels = box.scoring.judge(result, team)[1], self.best.get(box.id, {})
            old = levels.get(setup.level)
            if score is not None and (not old or box.scoring.better(old.score, score) != old.score):
                new = Best(score, tuple(team.seats[number].avatar for number in team.people))
                best = {**self.best, box.id: {**levels, setup.level: new}}
                self._ledger.change(best_on=self.today, best=best)


def _teams(box: Box, setup: Setup) -> list[Setup]:
    """Those who score together, each as a table at which they are the only people."""
    if box.cooperative:
        return [setup] if setup.people else []
    others = [replace(seat, computer=setup.level) for seat in setup.seats]
    return [
        replace(setup, seats=(*others[:number], setup.seats[number], *others[number + 1 :]))
        for number in setup.people
    ]
