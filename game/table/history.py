"""The steps of a match that still stand, and what a seat may know of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, Generic, NamedTuple, TypeVar

from game.table.rules import Event, Mover, Rules, View

Kind = TypeVar("Kind")


@dataclass(frozen=True)
class Moment(Generic[Event, View]):
    """One step, as a seat or the whole table saw it."""

    seat: int | None
    """Who decided; for an outcome, who had decided last. None for the table, or one who has left.

    This is the seat's present number, while events and views number the seats as they were then.
    """
    mover: Mover | None
    """None if the step was that seat's own decision."""
    events: Sequence[Event]
    look: Callable[[], View] = field(repr=False, compare=False)

    @cached_property
    def view(self) -> View:
        """After the step."""
        return self.look()


class Step(NamedTuple):
    """Unfiltered, so it stays in the match."""

    seat: int | None
    mover: Mover | None
    rules: Rules[Any, Any, Any, Any]
    """As they were then."""
    events: Sequence[Any]
    state: Any

    def seen_by(self, viewer: int | None) -> Moment[Any, Any]:
        parts = (self.rules.seen(event, viewer) for event in self.events)
        events = [part for part in parts if part is not None]
        return Moment(self.seat, self.mover, events, partial(self.rules.view, self.state, viewer))


def events_of(history: Iterable[Moment[Any, Any]], seat: int, kind: type[Kind]) -> Iterator[Kind]:
    """The events of one kind that followed from a seat's decisions."""
    for moment in history:
        if moment.seat == seat:
            yield from (event for event in moment.events if isinstance(event, kind))
