"""Opening hours, as a café writes them on its door: "Mon-Fri 8:00-18:00, Sat 10-14"."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple, Self

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
DAY = 24 * 60
EXAMPLE = 'write hours such as "8:00-18:00" or "Mon-Fri 8:00-18:00, Sat 10:00-14:00"'

_TIME = r"(\d{1,2})(?:[:.h](\d\d))?(?::00)?\s*([ap]m)?"
_SPAN = re.compile(rf"([a-z\s,;:-]*){_TIME}\s*-\s*{_TIME}[\s,;]*")


class Span(NamedTuple):
    days: tuple[int, ...]
    """From 0 for Monday."""
    opens: int
    """Minutes after midnight."""
    closes: int
    """No later than `opens` if that is on the next day."""

    def __str__(self) -> str:
        days = ",".join(DAYS[day][:3].title() for day in self.days) if len(self.days) < 7 else ""
        times = (f"{minutes // 60:02}:{minutes % 60:02}" for minutes in (self.opens, self.closes))
        return f"{days} {'-'.join(times)}".strip()


@dataclass(frozen=True)
class Hours:
    spans: tuple[Span, ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises ValueError. Times with no days before them are for the days named last."""
        rest = re.sub(r"[–—−]|\bto\b", "-", text.lower()).strip()
        spans, days = [], tuple(range(7))
        while rest:
            if not (found := _SPAN.match(rest)):
                raise ValueError(EXAMPLE)
            days = _days(found[1]) or days
            opens, closes = _minutes(*found.group(2, 3, 4)), _minutes(*found.group(5, 6, 7))
            if closes < opens <= 12 * 60 and not found[7] and not found[5].startswith("0"):
                hour, minute = divmod(closes, 60)
                night = f"{hour:02}:{minute:02}" + "am" * (hour >= 10)
                raise ValueError(f"does it close at {hour + 12}:{minute:02} or at {night}?")
            spans.append(Span(days, opens % DAY, closes))
            rest = rest[found.end() :]
        return cls(tuple(spans))

    def __str__(self) -> str:
        return ", ".join(map(str, self.spans))

    def open_at(self, now: datetime) -> bool:
        minute = now.weekday() * DAY + now.hour * 60 + now.minute
        return any(
            (minute - day * DAY - opens) % (7 * DAY) < ((closes - opens) % DAY or DAY)
            for days, opens, closes in self.spans
            for day in days
        )

    def next_opening(self, now: datetime) -> datetime:
        midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
        openings = (
            midnight + timedelta(days=ahead, minutes=span.opens)
            for span in self.spans
            for ahead in range(8)
            if (now.weekday() + ahead) % 7 in span.days
        )
        return min(opening for opening in openings if opening > now)


def _days(text: str) -> tuple[int, ...]:
    days: set[int] = set()
    for first, last in re.findall(r"([a-z]+)(?:\s*-\s*([a-z]+))?", text):
        start, end = (0, 6) if first == "daily" else (_day(first), _day(last or first))
        days.update((start + step) % 7 for step in range((end - start) % 7 + 1))
    return tuple(sorted(days))


def _day(name: str) -> int:
    for number, day in enumerate(DAYS):
        if len(name) >= 2 and day.startswith(name):
            return number
    raise ValueError(
        f"{name!r} is none of Mon, Tue, Wed, Thu, Fri, Sat, Sun; leave closed days out"
    )


def _minutes(hour: str, minute: str | None, half: str | None) -> int:
    hours, minutes = int(hour), int(minute or 0)
    if minutes > 59 or hours * 60 + minutes > DAY or (half and hours > 12):
        raise ValueError(f"{hour}:{minutes:02}{half or ''} is no time of day")
    if half:
        hours = hours % 12 + (12 if half == "pm" else 0)
    return hours * 60 + minutes
