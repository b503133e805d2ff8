"""Who sits at the table, and what they agreed before the game."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game.table.challenge import Challenge

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

Avatar = Literal[
    "fox",
    "panda",
    "frog",
    "owl",
    "cat",
    "rabbit",
    "penguin",
    "lion",
    "bear",
    "pig",
    "koala",
    "dog",
]
AVATARS: tuple[Avatar, ...] = get_args(Avatar)

Hat = Literal["party", "flowers", "propeller", "pirate", "viking", "wizard", "unicorn", "crown"]

MAX_SEATS = 4
MAX_NAME = 14


class Seat(Struct, frozen=True):
    avatar: Avatar
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    computer: Level | None = None
    """How well the computer plays this seat; None for a person."""
    person: int | None = None
    """Who of the family this is."""
    hat: Hat | None = None


class Setup(Struct, frozen=True):
    seats: Annotated[tuple[Seat, ...], Meta(min_length=1, max_length=MAX_SEATS)]
    level: Level = "normal"
    house_rules: tuple[str, ...] = ()
    challenge: Challenge | None = None
    """None for the rulebook's game."""

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(n for n, seat in enumerate(self.seats) if seat.computer is None)

    @property
    def rival(self) -> int | None:
        """The seat of a challenge's rival."""
        return len(self.seats) - 1 if self.challenge and self.challenge.trick else None


def seats_for(*players: Level | None) -> tuple[Seat, ...]:
    """Seats with the first avatars: None for a person, a level for the computer."""
    return tuple(Seat(AVATARS[n], computer=player) for n, player in enumerate(players))
