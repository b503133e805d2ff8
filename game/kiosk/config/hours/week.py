"""When a café is open: a week, and the dates that differ from it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

DAY, NOON = 24 * 60, 12 * 60
DAWN = 5 * 60
"""Play before this belongs to the evening before, unless the café opens earlier."""
HORIZON = 370
"""Days to look ahead."""


class Span(NamedTuple):
    opens: int
    """Minutes after midnight."""
    closes: int
    """After `opens`, by a day at most."""

    def overlaps(self, other: "Span") -> bool:
        return self.opens < other.closes and other.opens < self.closes


class Holiday(NamedTuple):
    year: int
    """0 is every year."""
    month: int
    day: int


Spans = tuple[Span, ...]
ALL_DAY = (Span(0, DAY),)


def tidied(spans: Iterable[Span]) -> Spans:
    """In order, and with no overlap."""
    kept: list[Span] = []
    for span in sorted(spans):
        if kept and kept[-1].overlaps(span):
            opens, closes = kept.pop()
            span = Span(opens, min(opens + DAY, max(closes, span.closes)))
        kept.append(span)
    return tuple(kept)


def clock(minutes: int) -> str:
    return "24:00" if minutes == DAY else f"{minutes % DAY // 60:02}:{minutes % 60:02}"


@dataclass(frozen=True)
class Hours:
    """As made here, always open."""

    week: tuple[Spans, ...] = (ALL_DAY,) * 7
    """From Monday."""
    dates: Mapping[Holiday, Spans] = field(default_factory=dict)

    def on(self, day: date) -> Spans:
        for year in (day.year, 0):
            if (holiday := Holiday(year, day.month, day.day)) in self.dates:
                return self.dates[holiday]
        return self.week[day.weekday()]

    def open_at(self, now: datetime) -> bool:
        return any(opens <= now < closes for opens, closes in self._from(now, 1))

    def next_opening(self, now: datetime) -> datetime | None:
        return next((opens for opens, _closes in self._from(now, HORIZON) if opens > now), None)

    def next_closing(self, now: datetime) -> datetime | None:
        """Now if it is closed, and None if it stays open for days."""
        until = now
        for opens, closes in self._from(now, 4):
            if opens <= until:
                until = max(until, closes)
        return until if until - now < timedelta(2) else None

    def last_closing(self, day: date) -> datetime | None:
        return _at(day, spans[-1].closes) if (spans := self.on(day)) else None

    def business_day(self, now: datetime) -> date:
        today, minute = now.date(), 60 * now.hour + now.minute
        yesterday = today - timedelta(1)
        begins = max((DAWN, *(span.closes - DAY for span in self.on(yesterday))))
        begins = min((begins, *(span.opens for span in self.on(today) if span.opens)))
        return today if minute >= begins else yesterday

    def _from(self, now: datetime, days: int) -> Iterator[tuple[datetime, datetime]]:
        """Beginning with yesterday, which may run past midnight."""
        for ahead in range(-1, days):
            day = now.date() + timedelta(ahead)
            for opens, closes in self.on(day):
                yield _at(day, opens), _at(day, closes)


def _at(day: date, minutes: int) -> datetime:
    return datetime.combine(day, time()) + timedelta(minutes=minutes)
