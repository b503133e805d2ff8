"""What there is to earn in a box. None of it changes the odds. Importing this loads no pygame."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from game.table.history import Moment, events_of
from game.table.rules import Result
from game.table.seating import Setup

Kind = TypeVar("Kind")


def sticker_picture(id: str) -> str:
    return f"album/sticker-{id}"


@dataclass(frozen=True)
class Played:
    """One seat's finished game, as the whole table saw it."""

    seat: int
    setup: Setup
    history: Sequence[Moment[Any, Any]]
    result: Result

    def own(self, kind: type[Kind]) -> list[Kind]:
        """The events that followed from this seat's decisions."""
        return list(events_of(self.history, self.seat, kind))

    def all(self, kind: type[Kind]) -> list[Kind]:
        return [event for step in self.history for event in step.events if isinstance(event, kind)]

    def turns(self, beginning: type) -> Iterator[list[Any]]:
        """This seat's own events, turn by turn."""
        turn: list[Any] = []
        for step in self.history:
            for event in step.events:
                if isinstance(event, beginning):
                    yield turn
                    turn = []
                elif step.seat == self.seat:
                    turn.append(event)
        yield turn


@dataclass(frozen=True)
class Feat:
    id: str
    """Stored in albums, and unique among all boxes."""
    text: str
    """How to earn its sticker, marked with `N_`."""
    done: Callable[[Played], bool]

    @property
    def picture(self) -> str:
        return sticker_picture(self.id)


@dataclass(frozen=True)
class Outfit:
    """Something that shows in play, once the family has enough of the box's stickers and stars."""

    id: str
    """`look-…` for the room, which is also its art folder; `hat-…`; or `guest-…`."""
    needs: int

    @property
    def kind(self) -> str:
        return self.id.partition("-")[0]

    @property
    def picture(self) -> str:
        return f"album/outfit-{self.id}"


@dataclass(frozen=True)
class Worn:
    """A room has one look and a figure one hat, while any number of guests can come."""

    look: str | None = None
    hat: str | None = None
    guests: tuple[str, ...] = ()

    @classmethod
    def of(cls, outfits: Sequence[Outfit]) -> "Worn":
        ids = {outfit.kind: outfit.id for outfit in outfits}
        guests = (each.id.removeprefix("guest-") for each in outfits if each.kind == "guest")
        return cls(ids.get("look"), ids.get("hat"), tuple(guests))

    def backdrop(self, usual: str) -> str:
        return f"{self.look}/room" if self.look else usual


PLAIN = Worn()


@dataclass(frozen=True)
class Keepsakes:
    feats: Sequence[Feat] = ()
    """Six at most, which fill a page of the album."""
    outfits: Sequence[Outfit] = ()
