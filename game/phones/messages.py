"""All that travels between a phone and the table, as JSON. assets/phone/types.js mirrors it."""

from enum import IntEnum
from typing import Annotated, Literal, Protocol

import msgspec
from msgspec import Meta, Struct

from game.phones.display import Display, Fork

Short = Annotated[str, Meta(max_length=200)]


class _Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(_Message, frozen=True):
    """The first message of a connection, and only the first."""

    key: Short = ""
    code: Short = ""


class Sit(_Message, frozen=True):
    seat: int | None
    """None withdraws the wish."""


class Answer(_Message, frozen=True):
    question: int
    path: Annotated[tuple[Short, ...], Meta(min_length=1, max_length=32)]
    """The ids from the top of the tree of choices to a leaf."""


class Undo(_Message, frozen=True):
    question: int


class Hint(_Message, frozen=True):
    question: int


class Ping(_Message, frozen=True):
    """A page cannot see the protocol's own pings, yet must notice a dead line."""


Message = Hello | Sit | Answer | Undo | Hint | Ping
decode = msgspec.json.Decoder(Message).decode
PONG = b"null"


class Option(Struct, frozen=True, omit_defaults=True):
    """A choice, less its action."""

    id: str
    label: str
    picture: str
    fork: Fork | None = None
    further: "tuple[Option, ...]" = ()


class Asked(Struct, frozen=True):
    number: int
    options: tuple[Option, ...]
    can_undo: bool
    can_hint: bool
    hint: str
    hinted: str
    """The id of the option that the hint begins with."""


class Playing(Struct, frozen=True):
    display: Display
    asked: Asked | None
    answered: bool
    """Her answer is held until the question reaches her."""
    news: str


class Chair(Struct, frozen=True):
    seat: int
    name: str
    picture: str
    free: bool


Step = Literal["code", "wrong-code", "too-many", "closed", "wait", "seats", "confirm", "seated"]


class Screen(Struct, frozen=True):
    """All that a phone shows. Each replaces the last, so a phone that returns needs only one."""

    step: Step
    language: str
    words: dict[str, str]
    chairs: tuple[Chair, ...] = ()
    own: Chair | None = None
    key: str = ""
    playing: Playing | None = None
    paused: bool = False


class Farewell(IntEnum):
    """Why a connection is closed, as a WebSocket close code."""

    DONE = 1000
    NONSENSE = 1008
    BUSY = 1013
    REPLACED = 4000
    """The same key has come in on another connection."""


class Line(Protocol):
    """One phone's connection. Neither method waits."""

    @property
    def address(self) -> str: ...

    def send(self, screen: bytes) -> None: ...

    def hang_up(self, why: Farewell) -> None:
        """After what was sent."""


class Nonsense(Exception):
    """No page of ours would have sent that."""
