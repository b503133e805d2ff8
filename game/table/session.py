"""The turn loop. A scene, a phone and a test are its clients alike.

One client sets the pace, by calling `advance`. Any client may answer the open question, and every
client that `listen`s hears of each step.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, Protocol, TypeVar

from game.table import goals
from game.table.history import Moment
from game.table.match import AnyMatch, Match
from game.table.rules import Action, Decider, Event, Mover, Refused, Result, View
from game.table.seating import Setup

Returned = TypeVar("Returned")


class Denial(Enum):
    """Why a session refuses an answer before the rules have seen it."""

    GAME_OVER = auto()
    STALE_QUESTION = auto()
    """That question has been answered, or nobody is being asked just now."""
    WRONG_SEAT = auto()
    NOTHING_TO_UNDO = auto()
    NOT_FOR_CHANCE = auto()


@dataclass(frozen=True)
class Question:
    number: int
    """No two questions of a match share one, even across an undo."""
    seats: tuple[int, ...]
    """Who may answer: one person, or all of them if the table is asked."""


@dataclass(frozen=True)
class Update(Generic[Event, View]):
    """One step, with no more than its listener may know."""

    events: Sequence[Event]
    view: View
    undone: bool = False


@dataclass(frozen=True)
class Thinking:
    """A computer player has used up a slice of about a millisecond."""


@dataclass(frozen=True)
class Intends(Generic[Action]):
    """What a computer player is about to do. It may be secret, so it is only for the pacer."""

    action: Action


@dataclass(frozen=True)
class Frame:
    """A sixtieth of a second of physics."""

    poses: Any


Progress = Thinking | Intends[Any] | Frame


@dataclass(frozen=True)
class OnPhones:
    """Seats whose people hold their cards elsewhere. The big screen leaves those to them."""

    seats: frozenset[int] = frozenset()
    connected: Callable[[int], bool] = lambda _: False
    take_back: Callable[[int], object] = lambda _: None


class Keeper(Protocol):
    def keep(self, match: AnyMatch) -> None:
        """Called after every step, before any client hears of it."""

    def ended(self, match: AnyMatch) -> None:
        """The match has just been decided, though the table has yet to see how."""


class Session(Generic[Action, Event, View]):
    def __init__(
        self,
        match: Match[Any, Action, Event, View],
        keeper: Keeper | None = None,
        starter: int | None = None,
    ) -> None:
        """With a `starter`, the table is not asked who starts."""
        self._match, self._keeper = match, keeper
        start = match.game.start_action
        self._start = start(starter) if start and starter is not None else None
        self._listeners: dict[
            Callable[[Update[Event, View]], object], Callable[[], int | None]
        ] = {}
        self.question: Question | None = None
        """The one that is open."""
        self.on_phones = OnPhones()

    @property
    def setup(self) -> Setup:
        return self._match.setup

    @property
    def components(self) -> Any:
        return self._match.snapshot.components

    @property
    def decider(self) -> Decider:
        return self._match.decider

    @property
    def successor(self) -> AnyMatch | None:
        """The match to lay afresh if seats or house rules change by themselves, as in a replay."""
        return None

    @property
    def poses(self) -> Any:
        """Where the physics left the pieces, after the latest step."""
        return self._match.snapshot.now.poses

    def view(self, seat: int | None) -> View:
        return self._match.view(seat)

    def history(self, seat: int | None) -> Sequence[Moment[Event, View]]:
        return self._match.history(seat)

    def result(self) -> Result:
        return self._match.result()

    def standing(self) -> Sequence[goals.Standing]:
        return self._match.standing()

    def legal(self, seat: int) -> Sequence[Action]:
        """Empty unless that seat is being asked, since a seat's choices give its secrets away."""
        return self._match.legal_actions() if self._asks(seat) else ()

    def refusal(self, action: Action) -> Enum | None:
        """What the rules would say to whoever decides."""
        return self._match.refusal(action)

    def can_undo(self, seat: int) -> bool:
        return self._asks(seat) and self._match.can_undo

    def listen(
        self, hear: Callable[[Update[Event, View]], object], viewer: Callable[[], int | None]
    ) -> None:
        """`viewer` says at each step whose eyes the listener has; None for the whole table's."""
        self._listeners[hear] = viewer

    def stop_listening(self, hear: Callable[[Update[Event, View]], object]) -> None:
        self._listeners.pop(hear, None)

    def submit(self, seat: int, action: Action, question: int | None = None) -> None:
        """Carry out a person's decision, or raise `Refused` with a `Denial` or the rules' reason.

        A client that can lag behind gives the number of the question that it is answering.
        """
        self._admit(seat, question)
        self._announce(self._match.act(action))

    def leave_to_chance(self, seat: int, question: int | None = None) -> None:
        """Answer a question to the whole table by lot."""
        self._admit(seat, question)
        if self.decider is not Mover.TABLE:
            raise Refused(Denial.NOT_FOR_CHANCE)
        self._announce(self._match.leave_to_chance())

    def undo(self, seat: int, question: int | None = None) -> None:
        self._admit(seat, question)
        if not self._match.can_undo:
            raise Refused(Denial.NOTHING_TO_UNDO)
        self._match.undo()
        self._announce((), undone=True)

    def save(self) -> None:
        if self._keeper:
            self._keeper.keep(self._match)

    def advance(self) -> Generator[Progress, None, None]:
        """Take one step in slices, or open the question if people decide.

        Nothing changes until the generator ends, so it may be dropped at any point.
        """
        match, decider = self._match, self.decider
        if decider is None:
            return
        if decider is Mover.TABLE and self._start is not None and not match.refusal(self._start):
            self._announce(match.act(self._start))
        elif match.awaits_person:
            seats = (decider,) if isinstance(decider, int) else self.setup.people
            self.question = Question(len(match.journal.entries), seats)
        elif decider is Mover.PHYSICS:
            self._announce(match.enter((yield from relay(match.try_physics(), Frame))))
        elif isinstance(decider, Mover):
            self._announce(match.leave_to_chance())
        else:
            action = yield from relay(match.think(), lambda _: Thinking())
            yield Intends(action)
            self._announce(match.act(action))

    def run(self) -> None:
        """Advance with no pause, until a person is asked or the game is over."""
        while self.decider is not None and self.question is None:
            for _ in self.advance():
                pass

    def _asks(self, seat: int) -> bool:
        return self.question is not None and seat in self.question.seats

    def _admit(self, seat: int, question: int | None) -> None:
        if self.decider is None:
            raise Refused(Denial.GAME_OVER)
        if self.question is None or question not in (None, self.question.number):
            raise Refused(Denial.STALE_QUESTION)
        if not self._asks(seat):
            raise Refused(Denial.WRONG_SEAT)

    def _announce(self, events: Sequence[Event], undone: bool = False) -> None:
        self.question = None
        self.save()
        if self._keeper and self.decider is None:
            self._keeper.ended(self._match)
        for hear, viewer in list(self._listeners.items()):
            seat = viewer()
            hear(Update(self._match.seen(events, seat), self.view(seat), undone))


AnySession = Session[Any, Any, Any]


def relay(
    work: Generator[Any, None, Returned], wrap: Callable[[Any], Progress]
) -> Generator[Progress, None, Returned]:
    """Pass on what `work` yields as progress, and give what it returns."""
    try:
        while True:
            yield wrap(next(work))
    except StopIteration as end:
        returned: Returned = end.value
        return returned
