"""The cards, dice and track, as a components file describes them."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game.table.seating import Level

TrayColour = Literal["green", "yellow", "blue"]
Colour = Literal["green", "yellow", "blue", "purple"]
TRAYS: tuple[TrayColour, ...] = get_args(TrayColour)

GRID_WIDTH = 6
GRID_PLACES = GRID_WIDTH * GRID_WIDTH
TRAY_ROWS = 3
LONGEST_TRACK = 40

Rolls = Annotated[int, Meta(ge=1, le=2)]
Space = Annotated[int, Meta(ge=2, le=LONGEST_TRACK)]


class Paper(Struct, frozen=True, tag=True):
    colour: Colour
    rolls: Rolls = 1


class Robber(Struct, frozen=True, tag=True):
    pass


Card = Paper | Robber


class _Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Title(_Section, frozen=True):
    id: Literal["mummy"]


class Dice(_Section, frozen=True):
    # Each of the first two mummies scares one away, and one must be left to throw.
    count: Annotated[int, Meta(ge=len(TRAYS), le=4)]
    faces: Annotated[tuple[Annotated[int, Meta(ge=0, le=6)], ...], Meta(min_length=6, max_length=6)]

    def __post_init__(self) -> None:
        if not any(self.faces):
            raise ValueError("`faces` are all 0, so the robbers could never move")


class MaskSpaces(_Section, frozen=True):
    easy: Space
    normal: Space
    hard: Space


class Track(_Section, frozen=True):
    mask_space: MaskSpaces

    def length(self, level: Level) -> int:
        space: int = getattr(self.mask_space, level)
        return space


class Trays(_Section, frozen=True):
    rolls_per_row: Annotated[int, Meta(ge=1, le=3)]

    @property
    def spaces(self) -> int:
        return self.rolls_per_row * TRAY_ROWS


class PaperCards(_Section, frozen=True):
    colour: Colour
    rolls: Rolls
    count: Annotated[int, Meta(ge=0, le=GRID_PLACES)]


class Cards(_Section, frozen=True):
    robbers: Annotated[int, Meta(ge=1, le=GRID_PLACES)]
    paper: tuple[PaperCards, ...]

    def __post_init__(self) -> None:
        total = self.robbers + sum(kind.count for kind in self.paper)
        if total > GRID_PLACES:
            raise ValueError(
                f"`robbers` and `paper` make {total} cards, but the grid holds {GRID_PLACES}"
            )

    @property
    def deck(self) -> tuple[Card, ...]:
        paper = (Paper(kind.colour, kind.rolls) for kind in self.paper for _ in range(kind.count))
        return (*paper, *[Robber()] * self.robbers)


class Components(_Section, frozen=True):
    game: Title
    dice: Dice
    track: Track
    trays: Trays
    cards: Cards

    def __post_init__(self) -> None:
        for colour in TRAYS:
            rolls = sum(k.rolls * k.count for k in self.cards.paper if k.colour == colour)
            if rolls < self.trays.spaces:
                raise ValueError(
                    f"`cards.paper` has {rolls} {colour} rolls, "
                    f"but the {colour} tray needs {self.trays.spaces}"
                )
