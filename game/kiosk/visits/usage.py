"""Visits and games by business day, and today's best. None of it holds a name."""

import secrets
from collections import Counter
from collections.abc import Callable, Mapping
from datetime import date, datetime
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.kiosk.config.live import LiveConfig
from game.pieces.box import Box
from game.storage.files import Files
from game.storage.stored import OnDisk
from game.table.rules import Result
from game.table.seating import MAX_SEATS, Avatar, Level, Setup
from game.today import seed_of

FORMAT = 1
KEPT_DAYS = 731
WRITE_EVERY = 60
"""Seconds of play."""
GROUP_SIZES = range(1, MAX_SEATS + 1)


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


class Traffic(Struct, frozen=True):
    groups: dict[int, int] = {}
    """Visits by the most people who sat down together."""
    seconds: dict[int, int] = {}
    """Of play, by the hour on the clock."""

    @property
    def visits(self) -> int:
        return sum(self.groups.values())

    @property
    def guests(self) -> int:
        return sum(size * count for size, count in self.groups.items())


class Ledger(Struct, frozen=True):
    days: dict[date, dict[str, Tally]] = {}
    best_on: date | None = None
    best: dict[str, dict[Level, Best]] = {}
    traffic: dict[date, Traffic] = {}
    mark: str = ""
    """Tells this table's figures on a stick from those of another with its name."""
    saved_as: Annotated[str, Meta(pattern=r"^[\w.-]*$")] = ""


def busy_hours(traffic: Mapping[date, Traffic]) -> Counter[tuple[int, int]]:
    """Seconds of play by weekday and hour."""
    seconds: Counter[tuple[int, int]] = Counter()
    for day, that_day in traffic.items():
        seconds.update({(day.weekday(), hour): spent for hour, spent in that_day.seconds.items()})
    return seconds


class Usage:
    def __init__(
        self, files: Files, folder: Path, config: LiveConfig, now: Callable[[], datetime]
    ) -> None:
        self._ledger, self._now = OnDisk(Ledger(), files, folder / "usage.json", FORMAT), now
        self._config = config
        self._unwritten: Counter[str] = Counter()
        self._fraction = 0.0

    @property
    def today(self) -> date:
        return self._config.hours.business_day(self._now())

    @property
    def ledger(self) -> Ledger:
        return self._ledger.now

    @property
    def mark(self) -> str:
        if not self.ledger.mark:
            self._ledger.change(mark=secrets.token_hex(4))
        return self.ledger.mark

    @property
    def days(self) -> dict[date, dict[str, Tally]]:
        return self._ledger.now.days

    @property
    def best(self) -> dict[str, dict[Level, Best]]:
        return self._ledger.now.best if self._ledger.now.best_on == self.today else {}

    def note_saved_as(self, name: str) -> None:
        self._ledger.change(saved_as=name)

    def add(self, game_id: str, more: Tally) -> None:
        today, hour = self.today, self._now().hour

        def added(old: Ledger) -> Ledger:
            games = old.days.get(today, {})
            days = {**old.days, today: {**games, game_id: games.get(game_id, Tally()) + more}}
            if len(days) > KEPT_DAYS:
                del days[min(days)]
            first = min(days)
            traffic = {day: kept for day, kept in old.traffic.items() if day >= first}
            before = traffic.get(today, Traffic())
            seconds = Counter(before.seconds) + Counter({hour: more.seconds})
            traffic[today] = replace(before, seconds=dict(seconds))
            return replace(old, days=days, traffic=traffic)

        self._ledger.update(added)

    def count_group(self, day: date, size: int, instead_of: int) -> None:
        """A group that grows is still one visit."""

        def counted(old: Ledger) -> Ledger:
            before = old.traffic.get(day, Traffic())
            groups = Counter(before.groups) - Counter([instead_of]) + Counter([size])
            return replace(old, traffic={**old.traffic, day: replace(before, groups=dict(groups))})

        self._ledger.update(counted)

    def played(self, game_id: str, seconds: float) -> None:
        whole, self._fraction = divmod(self._fraction + seconds, 1)
        self._unwritten[game_id] += int(whole)
        if self._unwritten.total() >= WRITE_EVERY:
            self.settle()

    def settle(self) -> None:
        self._ledger.catch_up()
        for game_id, seconds in (+self._unwritten).items():
            self.add(game_id, Tally(seconds=seconds))
        self._unwritten.clear()

    def finished(self, box: Box, result: Result, setup: Setup, seed: int) -> None:
        """Only today's table counts for the best, so that all have had the same deal."""
        self.add(box.id, Tally(finishes=1))
        for team in _teams(box, setup) if seed == seed_of(self.today) else ():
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
