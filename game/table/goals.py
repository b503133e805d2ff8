"""What a game provides for challenges, and how a match stands against its goals."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec

from game.table.challenge import Goal
from game.table.seating import Level, Setup

Start = TypeVar("Start")

Tally = dict[str, int]
"""A number for each measure, and whatever helps to count them. What is absent is 0."""
Faults = Iterable[tuple[str, str]]
"""The key and the reason of each."""


@dataclass(frozen=True)
class Measure:
    """Something that the whole table can see and count."""

    kind: Literal["at least", "at most", "yes"]
    describe: Callable[[int], str]
    """The goal with this number, translated."""
    picture: str
    """About 100 pixels across."""
    can_fall: bool = False
    """Whether play can take it back, so that only the end tells."""


@dataclass(frozen=True)
class Twists:
    start_type: Any
    """A struct whose fields all have defaults."""
    check_start: Callable[[Any, Any], Faults]
    """Called with the start and the components."""
    rules: Callable[[Any, Setup], Any]
    """In place of the game's own."""
    measures: Mapping[str, Measure]
    count: Callable[[Any, Tally, Sequence[Any], Any], Tally]
    """A new tally, from the rules, the tally so far, a step's events and the state after it."""
    house_rules: tuple[str, ...]
    free_rules: tuple[str, ...] = ()
    """House rules of comfort, which stay the table's choice unless a challenge names them."""
    tricks: tuple[str, ...] = ()
    """With these, every challenge has a rival."""
    rival: Callable[[Any, Level, str], Any] | None = None
    """The rival's bot, from the rules, its level and its trick."""
    resolver: Callable[[Any], Any] | None = None


class Standing(NamedTuple):
    goal: Goal
    measure: Measure
    value: int
    verdict: bool | None
    """None while it could still go either way."""


def start_of(setup: Setup, kind: type[Start]) -> Start:
    return msgspec.convert(setup.challenge.start if setup.challenge else {}, kind)


def standing(
    twists: Twists, goals: Sequence[Goal], tally: Mapping[str, int], over: bool
) -> tuple[Standing, ...]:
    def of(goal: Goal) -> Standing:
        measure, value = twists.measures[goal.measure], tally.get(goal.measure, 0)
        met = value <= goal.number if measure.kind == "at most" else value >= goal.number
        decided = over or (not measure.can_fall and met != (measure.kind == "at most"))
        return Standing(goal, measure, value, met if decided else None)

    return tuple(map(of, goals))


def stars(parts: Sequence[Standing]) -> int:
    return sum(bool(part.verdict) for part in parts) if parts[0].verdict else 0
