"""A challenge as a match carries it. All of it is in the save, so its file may change or go."""

from typing import Annotated, Any

from msgspec import Meta, Struct

MOST_STARS = 3


class Goal(Struct, frozen=True):
    measure: str
    """One of the game's own."""
    number: int = 1


class Challenge(Struct, frozen=True):
    id: str
    title: str
    line: str
    """What is different, in one spoken sentence. Like the title, it goes through `_`."""
    picture: str
    goals: Annotated[tuple[Goal, ...], Meta(min_length=1, max_length=MOST_STARS)]
    """A star for each, but none without the first."""
    start: dict[str, Any] = {}
    """The game's `start_type`, as JSON values."""
    trick: str | None = None
    """Set if the last seat is a rival's, who shares no stars: what that rival likes to do."""

    def __hash__(self) -> int:
        return hash((self.id, self.goals))
