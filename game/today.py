"""Today's table: one deal a day for each game, from the date alone."""

from datetime import date

_FIRST = 10**10
"""Beyond all fresh seeds, so that a seed says whether it is a day's."""


def seed_of(day: date) -> int:
    """It ends in the date: 10020260314."""
    return _FIRST + day.year * 10_000 + day.month * 100 + day.day


def day_of(seed: int) -> date | None:
    year, rest = divmod(seed - _FIRST, 10_000)
    try:
        return date(year, *divmod(rest, 100))
    except (ValueError, OverflowError):
        return None
