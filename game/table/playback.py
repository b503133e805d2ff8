"""Following a journal: to watch it, and to give a loaded game its past again."""

from collections.abc import Generator, Iterator, Sequence
from typing import Any

from msgspec.structs import astuple

from game.table.journal import Agreed, Chanced, Decided, Entry, Journal, Reseated, Resolved, Undone
from game.table.match import AnyMatch, Match
from game.table.rules import AnyGame, Mover, Refused
from game.table.seating import Setup
from game.table.session import Frame, Intends, Progress, Session, relay
from game.table.snapshot import AnySnapshot


class Impossible(Exception):
    """The rules do not allow an entry where it stands."""

    def __init__(self, number: int) -> None:
        super().__init__(f"step {number} is against the rules")


def follow(match: AnyMatch, entry: Entry) -> tuple[AnyMatch, Sequence[Any]]:
    """The match after an entry, and its events. Nothing is drawn by lot or worked out again."""
    decider, number = match.decider, len(match.journal.entries) + 1
    try:
        match entry:
            case Decided(seat, action) if decider == (Mover.TABLE if seat is None else seat):
                return match, match.act(action)
            case Chanced() if decider in (Mover.CHANCE, Mover.TABLE):
                return match, match.enter(entry)
            case Resolved() if decider is Mover.PHYSICS:
                return match, match.enter(entry)
            case Undone() if match.can_undo:
                match.undo()
                return match, ()
            case Reseated(seats, origins) if len(seats) == len(origins):
                return match.reseated(seats, origins), ()
            case Agreed(house_rules):
                return match.with_house_rules(house_rules), ()
    # The rules trust their outcomes, so a made-up one can fail in any of these ways.
    except (Refused, ValueError, LookupError, TypeError, AttributeError, AssertionError) as error:
        raise Impossible(number) from error
    raise Impossible(number)


def retrace(game: AnyGame, journal: Journal) -> Iterator[AnyMatch]:
    """The match at its opening and after each entry. It is changed in place as it goes."""
    match = Match(game, journal.opening)
    yield match
    for entry in journal.entries:
        match, _ = follow(match, entry)
        yield match


def play_back(game: AnyGame, journal: Journal) -> AnyMatch:
    *_, last = retrace(game, journal)
    return last


def resume(game: AnyGame, saved: AnySnapshot, journal: Journal) -> AnyMatch:
    """The save decides. The journal is cut back to it, or starts afresh if it never gets there."""
    reached = None
    try:
        for match in retrace(game, journal):
            if _place(match.snapshot) == _place(saved):
                reached = len(match.journal.entries)
    except Impossible:
        pass  # what came before it may still reach the save
    if reached is None:
        return Match(game, saved)
    return play_back(game, Journal(journal.opening, journal.entries[:reached])).restored(saved)


def _place(snapshot: AnySnapshot) -> tuple[object, ...]:
    now = snapshot.now
    return now.decisions, now.outcomes, snapshot.seed, snapshot.setup, now.state


class _Watched(Setup, frozen=True):
    @property
    def people(self) -> tuple[int, ...]:
        """They still have their seats, but no client is to wait for them."""
        return ()


class Replay(Session[Any, Any, Any]):
    """A session in which the journal makes every move. `match` has followed it so far."""

    def __init__(self, match: AnyMatch, journal: Journal) -> None:
        super().__init__(match)
        self._entries = journal.entries

    @property
    def setup(self) -> Setup:
        return _Watched(*astuple(self._match.setup))

    @property
    def successor(self) -> AnyMatch | None:
        entry = self._next
        return follow(self._match, entry)[0] if isinstance(entry, Reseated | Agreed) else None

    def advance(self) -> Generator[Progress, None, None]:
        entry = self._next
        if isinstance(entry, Resolved):
            # Only for show: if the pieces fall otherwise today, the recorded outcome stands.
            yield from relay(self._match.try_physics(), Frame)
        elif isinstance(entry, Decided) and entry.seat is not None:
            yield Intends(entry.action)
        _, events = follow(self._match, entry)
        self._announce(events, undone=isinstance(entry, Undone))

    @property
    def _next(self) -> Entry:
        return self._entries[len(self._match.journal.entries)]
