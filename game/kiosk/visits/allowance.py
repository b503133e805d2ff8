"""Whether a game may start just now: by the hours, the time limit, and what staff have granted."""

from collections.abc import Callable
from datetime import datetime, timedelta
from enum import Enum, auto
from pathlib import Path

from msgspec import Struct

from game.kiosk.config.live import LiveConfig
from game.kiosk.visits.visit import Visit
from game.storage.files import Files
from game.storage.stored import OnDisk

FORMAT = 1
REST = timedelta(minutes=3)
"""Whoever begins sooner than this after the last touch of a visit is taken for the same group."""
LATER = timedelta(hours=1)


class Bar(Enum):
    """Why no game may start."""

    CLOSED = auto()
    NOT_RELEASED = auto()
    TIME_UP = auto()


class Grants(Struct, frozen=True):
    """They belong to the table and outlast a visit, so leaving and coming back renews nothing."""

    released_until: datetime | None = None
    open_late: tuple[datetime, datetime] | None = None
    spent: int = 0
    """Seconds of the limit that the last group used."""
    left_at: datetime | None = None


class Allowance:
    def __init__(
        self, files: Files, folder: Path, config: LiveConfig, now: Callable[[], datetime]
    ) -> None:
        self._grants = OnDisk(Grants(), files, folder / "grants.json", FORMAT)
        self._config, self._now = config, now

    @property
    def is_open(self) -> bool:
        late, now = self.open_late, self._now()
        return bool(late and late[0] <= now) or self._config.hours.open_at(now)

    @property
    def open_late(self) -> tuple[datetime, datetime] | None:
        late = self._grants.now.open_late
        return late if late and self._now() < late[1] else None

    @property
    def closing(self) -> datetime | None:
        """Now if it is closed, and None if it stays open for days."""
        closing, late = self._config.hours.next_closing(self._now()), self.open_late
        return max(closing, late[1]) if closing and late and late[0] <= closing else closing

    @property
    def rest_left(self) -> float:
        """Seconds until a new group gets a whole allowance."""
        left_at, now = self._grants.now.left_at, self._now()
        return (
            (left_at + REST - now).total_seconds()
            if left_at and left_at <= now < left_at + REST
            else 0
        )

    def time_left(self, visit: Visit | None) -> float | None:
        """In seconds; None with no limit."""
        if self._config.now.wait_for_staff:
            until = self._grants.now.released_until
            return max(0, (until - self._now()).total_seconds()) if until else 0
        if not (limit := 60 * self._config.now.play_minutes):
            return None
        own = visit.seconds - visit.stay.now.extra_seconds if visit else 0
        return max(0, limit - own - self._carried)

    def bar(self, visit: Visit | None) -> Bar | None:
        if not (self._config.now.play_when_closed or self.is_open):
            return Bar.CLOSED
        if self.time_left(visit) != 0:
            return None
        return Bar.NOT_RELEASED if self._config.now.wait_for_staff else Bar.TIME_UP

    def start_clock(self, visit: Visit) -> None:
        """The time of a group that has only just left becomes this one's."""
        if carried := self._carried:
            visit.seconds += carried
            visit.stay.change(seconds=int(visit.seconds))
        self._grants.change(spent=0, left_at=None)

    def note_leaving(self, visit: Visit, idle_for: float) -> None:
        if self._config.now.play_minutes and visit.seconds:
            spent = max(0, round(visit.seconds) - visit.stay.now.extra_seconds)
            self._grants.change(spent=spent, left_at=self._now() - timedelta(seconds=idle_for))

    def grant(self, visit: Visit, minutes: int) -> None:
        """From now, if the time has run out already."""
        if self._config.now.wait_for_staff:
            start = max(self._now(), self._grants.now.released_until or self._now())
            self._grants.change(released_until=start + timedelta(minutes=minutes))
        else:
            self.start_clock(visit)
            visit.extend(minutes, self._config.now.play_minutes)

    def reset(self) -> None:
        """Staff have ended the visit, so whoever comes next is a new group."""
        self._grants.change(released_until=None, spent=0, left_at=None)

    def stay_open_later(self) -> None:
        hours, now = self._config.hours, self._now()
        usual = max(now, hours.last_closing(hours.business_day(now)) or now)
        start, end = self.open_late or (usual, usual)
        self._grants.change(open_late=(start, end + LATER))

    def close_as_usual(self) -> None:
        self._grants.change(open_late=None)

    @property
    def _carried(self) -> int:
        return self._grants.now.spent if self.rest_left else 0
