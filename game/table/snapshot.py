"""A match as plain data: all that a save holds."""

from typing import Any, Generic, TypeVar

from msgspec import Struct

from game.table.rules import AnyGame, Event, Memory, Poses, State
from game.table.seating import Setup

Components = TypeVar("Components")


class Position(Struct, Generic[State, Event, Memory, Poses], frozen=True):
    """One moment of a match."""

    state: State
    poses: Poses
    memories: dict[int, Memory]
    """By seat, for the computer's seats."""
    recap: tuple[Event, ...] = ()
    outcomes: int = 0
    """How often chance or the physics has decided. With the seed, it fixes the next outcome."""
    decisions: int = 0
    tally: dict[str, int] = {}
    """What a challenge's goals count."""


class Snapshot(Struct, Generic[Components, State, Event, Memory, Poses], frozen=True):
    game: str
    seed: int
    setup: Setup
    components: Components
    now: Position[State, Event, Memory, Poses]
    undo: tuple[Position[State, Event, Memory, Poses], ...] = ()


AnySnapshot = Snapshot[Any, Any, Any, Any, Any]


def snapshot_type(game: AnyGame) -> Any:
    """The type that decodes and checks this game's saves."""
    generic: Any = Snapshot
    return generic[
        game.components_type, game.state_type, game.event_type, game.memory_type, game.poses_type
    ]
