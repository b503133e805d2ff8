"""Every decision and outcome of a match, in order.

Outcomes are written out, so a journal does not depend on its seed giving the same game again.
"""

from dataclasses import dataclass, field
from typing import Any, Generic

from msgspec import Struct

from game.table.rules import Action, AnyGame, Poses
from game.table.seating import Seat
from game.table.snapshot import AnySnapshot


class Decided(Struct, Generic[Action], frozen=True, tag="decided"):
    seat: int | None
    """None for the whole table."""
    action: Action


class Chanced(Struct, Generic[Action], frozen=True, tag="chance"):
    outcome: Action


class Resolved(Struct, Generic[Action, Poses], frozen=True, tag="physics"):
    outcome: Action
    poses: Poses


class Undone(Struct, frozen=True, tag="undo"):
    pass


class Reseated(Struct, frozen=True, tag="seats"):
    seats: tuple[Seat, ...]
    origins: tuple[int | None, ...]
    """Each seat's old number, or None for a newcomer."""


class Agreed(Struct, frozen=True, tag="house-rules"):
    house_rules: tuple[str, ...]


Entry = Decided[Any] | Chanced[Any] | Resolved[Any, Any] | Undone | Reseated | Agreed


@dataclass(frozen=True)
class Journal:
    opening: AnySnapshot
    """The table before the first entry: a new game, or a save that came without a journal."""
    entries: list[Entry] = field(default_factory=list)
    """Only ever added to, by the match."""

    def continued(self, entry: Entry) -> "Journal":
        return Journal(self.opening, [*self.entries, entry])


def entry_type(game: AnyGame) -> Any:
    """The type that decodes and checks this game's entries."""
    generic: tuple[Any, Any, Any] = Decided, Chanced, Resolved
    decided, chanced, resolved = generic
    action, poses = game.action_type, game.poses_type
    return decided[action] | chanced[action] | resolved[action, poses] | Undone | Reseated | Agreed
