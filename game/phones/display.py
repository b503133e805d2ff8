"""What a box puts on a phone. The page draws this and knows no rules."""

from collections.abc import Sequence
from typing import Any, Literal, Protocol, TypeVar

from msgspec import Struct

from game.table.choices import Choice
from game.table.rules import Action


class Token(Struct, frozen=True):
    """One thing that a card needs or gives."""

    label: str
    picture: str
    tint: str
    """Of its disc. Empty for a picture that needs none."""
    mark: str = ""
    """A small picture that says where it would come from."""
    missing: bool = False


class Tile(Struct, frozen=True):
    """A card. Tapping it shows its `text`, and the choice that has its `id`, if there is one."""

    id: str
    name: str
    picture: str
    tint: str
    text: str = ""
    note: str = ""
    """How it stands for this player, in a few words."""
    copies: int = 1
    points: int | None = None
    price: int | None = None
    tokens: tuple[Token, ...] = ()
    helps: tuple[str, ...] = ()
    """The ids of the tiles that it helps to make."""
    secret: bool = False


class Shelf(Struct, frozen=True):
    title: str
    shape: Literal["rows", "cards"]
    tiles: tuple[Tile, ...]


class Notice(Struct, frozen=True):
    """A matter for the whole table, which takes the place of the shelves."""

    pictures: tuple[str, ...]
    title: str
    text: str
    mood: Literal["plain", "alarm", "doubt", "party"] = "plain"


class Display(Struct, frozen=True):
    portrait: str
    score: int
    actions: tuple[bool, ...]
    """One for each action of her turn: whether it is left. Empty while others play."""
    prompt: str
    hand: tuple[Tile, ...]
    shelves: tuple[Shelf, ...]
    deck: Tile | None
    """Wanted so often that it floats over the shelves."""
    notice: Notice | None


class Fork(Struct, frozen=True):
    """How to ask for the rest of a choice."""

    title: str
    any_order: bool = False
    """The rest is a set, which the tree holds in one order only."""


View_contra = TypeVar("View_contra", contravariant=True)
Event_contra = TypeVar("Event_contra", contravariant=True)


class Companion(Protocol[Action, Event_contra, View_contra]):
    """A box's part. It is given one seat's view and events, and so can tell no other's secret."""

    def display(self, view: View_contra, legal: Sequence[Action]) -> Display:
        """`legal` is empty unless this seat is being asked."""

    def choices(self, view: View_contra, legal: Sequence[Action]) -> Sequence[Choice[Action]]: ...

    def fork(self, view: View_contra, path: Sequence[Choice[Action]]) -> Fork: ...

    def asked_with_others(self, view: View_contra) -> Sequence[Action]:
        """Her answers to a question that goes round the table, even before it reaches her."""

    def hint(self, view: View_contra, legal: Sequence[Action]) -> tuple[str, Action]: ...

    def news(self, events: Sequence[Event_contra]) -> str:
        """What one step did, in a sentence; empty if it is not worth one."""


AnyCompanion = Companion[Any, Any, Any]
