"""From the text on a café's door to its hours, and back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from game.kiosk.config.hours import tokens, vocabulary
from game.kiosk.config.hours.tokens import Token
from game.kiosk.config.hours.week import ALL_DAY, Holiday, Hours, Span, Spans, tidied
from game.language import _

WEEK = range(7)


@dataclass
class _Rule:
    days: set[int | Holiday] = field(default_factory=set)
    spans: list[Span] = field(default_factory=list)
    closed: bool = False

    @property
    def weekdays(self) -> set[int]:
        return {day for day in self.days if isinstance(day, int)} if self.days else set(WEEK)


def parse(text: str) -> Hours:
    """A ValueError gives the reason.

    A later rule replaces an earlier one on its days, unless its times lie clear of the earlier
    ones: then it is a second opening, as after lunch.
    """
    rules = list(_rules(tokens.read(text)))
    timed = any(rule.spans and rule.weekdays for rule in rules)
    week: list[Spans] = [() if timed else ALL_DAY] * 7
    dates: dict[Holiday, Spans] = {}
    for number, rule in enumerate(rules):
        for earlier in rules[:number]:
            _refuse_if_cancelled(earlier, rule)
        for day in rule.weekdays:
            replaces = rule.closed or _overlap(week[day], rule.spans)
            week[day] = tidied(rule.spans if replaces else (*week[day], *rule.spans))
        dates |= {day: tidied(rule.spans) for day in rule.days if isinstance(day, Holiday)}
    return Hours(tuple(week), dates)


def write(hours: Hours) -> str:
    """In English, so that the text means the same on every table."""
    days_of: dict[Span, list[int]] = {}
    for day in WEEK:
        for span in hours.week[day]:
            days_of.setdefault(span, []).append(day)
    # Times with no days before them are for every day only at the very beginning.
    spans = sorted(days_of, key=lambda span: len(days_of[span]) < 7)
    rules = [f"{_names(days_of[span])} {tokens.written(span)}".strip() for span in spans]
    for holiday in sorted(hours.dates):
        times = ", ".join(map(tokens.written, hours.dates[holiday])) or "closed"
        rules.append(f"{_date(holiday)} {times}")
    return ", ".join(rules if spans else ["Mon-Sun closed", *rules])


def _names(days: Sequence[int]) -> str:
    runs: list[list[str]] = []
    for day in days:
        if day - 1 not in days:
            runs.append([])
        runs[-1].append(vocabulary.day_name(day, "abbreviated", "en"))
    names = (f"{run[0]}-{run[-1]}" if len(run) > 2 else ",".join(run) for run in runs)
    return ",".join(names) if len(days) < 7 else ""


def _date(holiday: Holiday) -> str:
    if holiday.year:
        return "{:04}-{:02}-{:02}".format(*holiday)
    return f"{holiday.day} {vocabulary.month_name(holiday.month, 'wide', 'en')}"


def _overlap(some: Sequence[Span], others: Sequence[Span]) -> bool:
    return any(one.overlaps(other) for one in some for other in others)


def _refuse_if_cancelled(earlier: _Rule, later: _Rule) -> None:
    if not earlier.weekdays or not earlier.weekdays < later.weekdays:
        return
    if earlier.closed != later.closed or _overlap(earlier.spans, later.spans):
        text = _("a later rule would undo the one for {day}; put the exception last")
        raise ValueError(text.format(day=vocabulary.day_name(min(earlier.weekdays))))


def _rules(found: Sequence[Token]) -> Iterator[_Rule]:
    rule, times_came_first, previous = _Rule(), False, found[0] if found else None
    for number, token in enumerate(found):
        following = found[number + 1] if number + 1 < len(found) else None
        if isinstance(token, frozenset):
            if times_came_first and isinstance(previous, Span) and following in (",", None):
                raise ValueError(_("put the days before their times"))
            if rule.spans or (rule.closed and rule.days and not _goes_on(found, number)):
                yield rule
                rule = _Rule()
            rule.days |= token
        elif isinstance(token, Span):
            if rule.closed:
                raise ValueError(_("a day cannot be closed and have hours"))
            times_came_first = number == 0 or previous == ","
            rule.spans.append(token)
        elif token == "closed":
            if rule.spans or rule.closed:
                yield rule
                rule = _Rule()
            rule.closed = True
        previous = token
    if rule.days and not (rule.spans or rule.closed):
        raise ValueError(_("the last days have no hours"))
    if rule.closed and not rule.days:
        raise ValueError(_("which days are closed?"))
    yield rule


def _goes_on(found: Sequence[Token], number: int) -> bool:
    """Whether these days still belong to a "closed" that stands before its days."""
    closed_at = max(at for at in range(number) if found[at] == "closed")
    if closed_at and isinstance(found[closed_at - 1], frozenset):
        return False
    for token in found[number:]:
        if token == ",":
            break
        if not isinstance(token, frozenset):
            return False
    # "closed Mon, Tue, Wed 10-18" could close two days or one.
    ahead = next(
        (token for token in found[number:] if isinstance(token, Span) or token == "closed"), None
    )
    if isinstance(ahead, Span) and found[number - 1] == ",":
        raise ValueError(_("which days are closed?"))
    return True
