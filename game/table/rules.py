"""What a game must provide to be played, saved and simulated."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from game.table.goals import Twists
from game.table.seating import Level, Setup

State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")
View = TypeVar("View")

Result = dict[str, Any]
"""How a game ended, as plain JSON values."""


class Mover(Enum):
    """Who decides when it is not one seat."""

    TABLE = auto()
    """Any person may answer, or leave it to chance: who starts, for one."""
    CHANCE = auto()
    PHYSICS = auto()


Decider = int | Mover | None
"""A seat's number, another mover, or None once the game is over."""


class Refused(Exception):
    """An action against the rules. `reason` is one of the game's own refusals."""

    def __init__(self, reason: Enum) -> None:
        super().__init__(reason.name)
        self.reason = reason


View_co = TypeVar("View_co", covariant=True)


class Rules(Protocol[State, Action, Event, View_co]):
    """Pure functions over immutable states. Chance and physics enter as actions, too."""

    def start(self) -> State:
        """The table before anything is shuffled."""

    def decider(self, state: State) -> Decider: ...

    def legal_actions(self, state: State) -> Sequence[Action]:
        """What the deciding seat or the table may do; empty for chance and physics."""

    def refusal(self, state: State, action: Action) -> Enum | None:
        """Why the deciding seat or the table may not do this; None if it may."""

    def chance(self, state: State, rng: Random) -> Action:
        """The outcome, when chance decides or the table leaves it to chance."""

    def apply(self, state: State, action: Action) -> tuple[State, Sequence[Event]]:
        """Carry out an action that is not refused, or an outcome."""

    def view(self, state: State, seat: int | None) -> View_co:
        """What a seat may know; with None, what the whole table may."""

    def seen(self, event: Event, seat: int | None) -> Event | None:
        """As much of an event as a seat, or with None the whole table, may know."""

    def undoable(self, event: Event) -> bool:
        """True only for events known to show nothing new, so a new kind is safe by default."""

    def result(self, state: State) -> Result:
        """At least `turns` and `ending`."""


Seen_contra = TypeVar("Seen_contra", contravariant=True)
View_contra = TypeVar("View_contra", contravariant=True)
Memory = TypeVar("Memory")


class Bot(Protocol[Action, Seen_contra, View_contra, Memory]):
    """A computer player. All that it carries between decisions is its saved memory."""

    def blank_memory(self) -> Memory: ...

    def remember(self, memory: Memory, events: Sequence[Seen_contra], rng: Random) -> Memory: ...

    def decide(
        self, view: View_contra, legal: Sequence[Action], memory: Memory, rng: Random
    ) -> Generator[None, None, Action]:
        """Yields at least every millisecond or so, because a thread would starve the frames."""


State_contra = TypeVar("State_contra", contravariant=True)
Outcome_co = TypeVar("Outcome_co", covariant=True)
Frame_co = TypeVar("Frame_co", covariant=True)
Poses = TypeVar("Poses")


class Resolver(Protocol[State_contra, Outcome_co, Poses, Frame_co]):
    """Answers the rules' requests to the physics, and keeps where the pieces lie."""

    def blank_poses(self) -> Poses: ...

    def run(
        self, state: State_contra, poses: Poses, seed: int
    ) -> Generator[Frame_co, None, tuple[Outcome_co, Poses]]:
        """Yields one frame for each sixtieth of a second."""

    def arrange(self, state: State_contra, poses: Poses) -> Poses:
        """Poses that agree with the state, after the rules have moved pieces."""


@dataclass(frozen=True)
class Game(Generic[State, Action, Event, View]):
    """One game's headless parts. The `*_type` fields tell msgspec how to read a save."""

    id: str
    rules: Callable[[Any, Setup], Rules[State, Action, Event, View]]
    """Called with the components and the setup."""
    bot: Callable[[Any, Level], Bot[Action, Event, View, Any]]
    """Called with the rules and the seat's level."""
    components_type: Any
    state_type: Any
    event_type: Any
    memory_type: Any = None
    resolver: Callable[[Any], Resolver[State, Action, Any, Any]] | None = None
    """Called with the rules."""
    poses_type: Any = None
    turn_field: str | None = None
    """If that is all that a state knows of seats: its field for whose turn it is. Players can
    then join and leave in mid-game."""
    recap_length: int = 0
    """How many of the latest events a match keeps, to show a player what they missed."""
    action_type: Any = None
    """Decisions and outcomes, as a journal holds them."""
    start_action: Callable[[int], Action] | None = None
    """The table's answer that this seat starts."""
    twists: Twists | None = None
    """Without them, the game has no challenges."""


AnyGame = Game[Any, Any, Any, Any]
