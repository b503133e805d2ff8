"""Cuts the text on a café's door into days, dates and times. Raises ValueError."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import Literal, NamedTuple

from game.kiosk.config.hours import vocabulary
from game.kiosk.config.hours.week import DAY, NOON, Holiday, Span, clock
from game.language import _

Days = frozenset[int] | frozenset[Holiday]
Token = Days | Span | Literal["closed", ","]

LEAP_YEAR = 2000
LONGEST_HOLIDAY = 92
SURELY_AFTERNOON = 6
"""No café that closes in the afternoon or evening opens before this hour."""

_STAND_INS = {"to": "-", "filler": "", "noon": "12pm", "midnight": "0:00", "all day": "0:00-24:00"}
_GROUPS = {"daily": range(7), "weekdays": range(5), "weekend": range(5, 7)}
_TIME = r"(\d\d?)(?:(?:[:.]|\s?h{gap})(\d\d)(?::00)?)?(?:\s?h\b)?\s*(?:([ap])m\b\.?)?"
_OPENS = _TIME.format(gap=r"\s?")
_CLOSES = _TIME.format(gap=r"(?:\s(?!\d\d\s?[-h:.]))?")
"""In "9h-12h 14h-19h", 14 begins the next span and is no minute."""
_SPAN = re.compile(rf"{_OPENS}\s*-\s*{_CLOSES}(?!\d)")
_NTH = r"(?P<day>\d{1,2})(?:\.|st|nd|rd|th|er|o|°)?"
_YEAR = r"(?:,? (?P<year>\d{4})\b)?"
_NO_TIME = r"(?![\d:]|\s*(?:[ap]m\b|h))"
_DATES = tuple(
    map(
        re.compile,
        (
            r"(?P<year>\d{4})-(?P<month>\d\d?)-(?P<day>\d\d?)\b",
            r"(?P<day>\d\d?)\.(?P<month>\d\d?)"
            r"(?:\.(?P<year>\d{4})|\.(?!\d)|(?=:? (?:closed|\d+[^h])))",
            r"(?P<one>\d\d?)/(?P<other>\d\d?)(?:/(?P<year>\d{4}))?\b",
            rf"{_NTH} ?(?P<month>[a-z]+)\b\.?{_YEAR}",
            rf"(?P<month>[a-z]+)\.? {_NTH}{_NO_TIME}{_YEAR}",
        ),
    )
)
_LONE_DAY = re.compile(rf"{_NTH}(?=:? (?:closed|\d))")
_FIRST_DAY = re.compile(rf"{_NTH} ?- ?")
_DASH = re.compile(r" ?- ?")
_DAYS = re.compile(r"([a-z]+)\.?(?: ?- ?([a-z]+)\.?)?")


class _Time(NamedTuple):
    hour: str
    minute: str | None
    half: str | None

    @property
    def minutes(self) -> int:
        hours, minutes = int(self.hour), int(self.minute or 0)
        if minutes > 59 or hours * 60 + minutes > DAY or (self.half and hours > 12):
            written = f"{self.hour}:{minutes:02}{f'{self.half}m' if self.half else ''}"
            raise ValueError(_("{time} is no time of day").format(time=written))
        if self.half:
            hours = hours % 12 + (12 if self.half == "p" else 0)
        return hours * 60 + minutes

    @property
    def either_half(self) -> bool:
        return not self.half and not self.hour.startswith("0") and int(self.hour) <= 12


def read(text: str) -> list[Token]:
    rest = _in_plain_words(text)
    days = filter(vocabulary.is_day, re.findall("[a-z]+", rest))
    others = vocabulary.phrases().keys() & re.findall("[a-z]+", vocabulary.fold(text))
    tongues = vocabulary.likely_languages({*days, *others})
    found: list[Token] = []
    while rest := rest.lstrip(" :.&+/"):
        token, length = _next(rest, tongues)
        found.append(token)
        rest = rest[length:]
    return found


def written(span: Span) -> str:
    """So that it reads back the same: "11:00-10:00" alone would be asked about."""
    closes = span.closes % DAY
    unclear = 10 * 60 <= closes < span.opens <= NOON
    return f"{clock(span.opens)}-{clock(span.closes)}{'am' * unclear}"


def _in_plain_words(text: str) -> str:
    text = re.sub(r"[;\n|]", ",", re.sub("[–—−‐]", "-", vocabulary.fold(text)))  # noqa: RUF001
    text = re.sub(r"(?<![a-z])([ap])\. ?m\b\.?", r"\1m", text)  # or its "a" would mean "to"
    text = re.sub(r"(^|[^\d ] *)\bam (?=[a-z\d])", r"\1", text)  # as in "am Sonntag"
    known = vocabulary.phrases()
    choices = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))

    def plain(found: re.Match[str]) -> str:
        meaning = known[found[0]]
        if meaning == "all day" and re.search(r"(\d|[hm]) ?- ?$", text[: found.start()]):
            return found[0]  # "10-24h" closes at midnight
        return f" {_STAND_INS.get(meaning, meaning)} "

    for numbers in (False, True):  # "to" must be a dash before "24h" is judged
        pattern = (
            rf"(?<![a-z\d])(?=\d)(?:{choices})" if numbers else rf"(?<![a-z])(?!\d)(?:{choices})"
        )
        text = " ".join(re.sub(rf"{pattern}(?![a-z]|(?<=h)\d)", plain, text).split())
    return text


def _next(rest: str, tongues: Sequence[str]) -> tuple[Token, int]:
    if rest.startswith((",", "-")):
        return ",", 1
    if rest.startswith("closed"):
        return "closed", len("closed")
    if dates := _dates(rest):
        return dates
    if found := _SPAN.match(rest):
        return _span(_Time(*found.group(1, 2, 3)), _Time(*found.group(4, 5, 6))), found.end()
    if found := _DAYS.match(rest):
        if found[1] in _GROUPS:
            return frozenset(_GROUPS[found[1]]), found.end(1)
        words = (found[1], found[1] if found[2] in (None, "closed") else found[2])
        for word in words:
            if not vocabulary.is_day(word):
                raise ValueError(_("`{word}` is no day of the week").format(word=word))
        first, last = (vocabulary.day_of(word, tongues) for word in words)
        days = frozenset((first + step) % 7 for step in range((last - first) % 7 + 1))
        return days, found.end(1 if found[2] == "closed" else 0)
    example = _("hours look like “Mon-Fri 8:00-18:00, Sat 10:00-14:00”")
    raise ValueError(_("cannot read `{text}`").format(text=rest[:30]) + f"; {example}")


def _span(start: _Time, end: _Time) -> Span:
    opens, closes = start.minutes, end.minutes
    if end.half == "p" and start.either_half and opens + NOON < closes:
        if int(start.hour) >= SURELY_AFTERNOON:
            text = _("does it open at {one} or at {other}? Please add am or pm")
            raise ValueError(text.format(one=clock(opens), other=clock(opens + NOON)))
        opens += NOON
    elif start.half == "p" and end.either_half and closes < opens < closes + NOON:
        closes += NOON
    elif end.either_half and closes < opens <= NOON:
        night = clock(closes) + "am" * (closes >= 10 * 60)
        text = _("does it close at {one} or at {other}?")
        raise ValueError(text.format(one=clock(closes + NOON), other=night))
    opens %= DAY
    return Span(opens, opens + ((closes - opens) % DAY or DAY))


def _dates(rest: str) -> tuple[frozenset[Holiday], int] | None:
    """One, or a run: "24.12.-2.1.", "24-26 Dec" or "Dec 24-26"."""
    if first := _date(rest, 0):
        (start, end), last = first, None
        if dash := _DASH.match(rest, end):
            last = _date(rest, dash.end())
            # In "mar 9-17", mar is a French Tuesday.
            weekday = vocabulary.is_day(re.split("[^a-z]", rest)[0])
            if not last and not weekday and (lone := _LONE_DAY.match(rest, dash.end())):
                last = start._replace(day=int(lone["day"])), lone.end()
            if not last and not rest.startswith("closed", dash.end()):
                return None
        stop, end = last or first
        return frozenset(_run(start, stop)), end
    if (lone := _FIRST_DAY.match(rest)) and (last := _date(rest, lone.end())):
        words = re.findall("[a-z]+", rest[lone.end() : last[1]])
        if (words and not vocabulary.is_day(words[-1])) or (not words and "." in lone[0]):
            return frozenset(_run(last[0]._replace(day=int(lone["day"])), last[0])), last[1]
    return None


def _date(text: str, at: int) -> tuple[Holiday, int] | None:
    for pattern in _DATES:
        if not (found := pattern.match(text, at)):
            continue
        parts, year = found.groupdict(), int(found["year"] or 0)
        if "one" in parts:
            month, day = sorted((int(parts["one"]), int(parts["other"])))
            if month != day <= 12:
                reason = _("in {date}, which is the month? Please use its name")
                raise ValueError(reason.format(date=found[0]))
            return Holiday(year, month, day), found.end()
        named = (
            int(parts["month"]) if parts["month"].isdigit() else vocabulary.month_of(parts["month"])
        )
        if named and (named <= 12 or year):
            return Holiday(year, named, int(parts["day"])), found.end()
    return None


def _run(start: Holiday, stop: Holiday) -> Iterator[Holiday]:
    wraps = stop[1:] < start[1:]
    year = start.year or (stop.year and stop.year - wraps)
    first = _checked(start._replace(year=year or LEAP_YEAR - wraps))
    last = _checked(stop._replace(year=stop.year or first.year + wraps))
    if not 0 <= (last - first).days < LONGEST_HOLIDAY:
        raise ValueError(_("a run of dates may have {most} days").format(most=LONGEST_HOLIDAY))
    for ahead in range((last - first).days + 1):
        day = first + timedelta(ahead)
        yield Holiday(day.year if year else 0, day.month, day.day)


def _checked(holiday: Holiday) -> date:
    try:
        return date(*holiday)
    except ValueError as error:
        text = _("month {month} has no day {day}")
        raise ValueError(text.format(month=holiday.month, day=holiday.day)) from error
