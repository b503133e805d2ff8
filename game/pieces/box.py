"""What the shelf and the screens know of a game. Importing this loads no pygame."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.phones.display import AnyCompanion
from game.pieces.keepsakes import Keepsakes
from game.table.rules import AnyGame, Result
from game.table.seating import Level, Setup

if TYPE_CHECKING:
    from game.pieces.table_scene import TableScene
    from game.stage.drawing.canvas import Illustration


@dataclass(frozen=True)
class Option:
    """A choice at seating. Its texts are marked with `N_`."""

    label: str
    explanation: str
    picture: str
    """About 110 pixels across, or 224 by 132 where the box has six options at most."""


@dataclass(frozen=True)
class HouseRule:
    name: str
    """As typed after `--house-rule`."""
    on: Option
    off: Option | None = None
    """With this, the table picks one of two; without, the rule is a switch."""
    usual_at: tuple[Level, ...] = ()
    """At these levels seating offers it first, until the table chooses for itself."""


@dataclass(frozen=True)
class Page:
    """One page of how to play."""

    title: str
    text: str
    illustration: "Illustration"
    """Draws around (0, 0), within 1400×480, over the picture `page` of the game's art."""


@dataclass(frozen=True)
class Prize:
    picture: str
    scale: float
    """To make it about 90 pixels across."""


@dataclass(frozen=True)
class Scoring:
    """What a finished game leaves on the trophy shelf."""

    prizes: Mapping[str, Prize]
    judge: Callable[[Result, Setup], tuple[str | None, int | None]]
    """The prize that the people won and their score, either of which may be missing."""
    describe_best: Callable[[int], str]
    lowest_wins: bool = False

    def better(self, one: int | None, other: int | None) -> int | None:
        scores = [score for score in (one, other) if score is not None]
        return min(scores, default=None) if self.lowest_wins else max(scores, default=None)


@dataclass(frozen=True)
class Box:
    """Texts are marked with `N_`. The loaders import on first use, to keep the start quick."""

    id: str
    title: str
    players: range
    minutes: int
    needs_reading: bool
    cooperative: bool
    """If not, the level is that of the computer's rivals."""
    levels: Mapping[Level, str]
    """What each level means."""
    computers: Mapping[Level, str]
    """A short name for each way in which the computer can play a seat."""
    house_rules: Sequence[HouseRule]
    game: Callable[[], AnyGame]
    scene: "Callable[[], type[TableScene[Any, Any, Any]]]"
    pages: Callable[[], Sequence[Page]]
    scoring: Scoring = Scoring({}, lambda _r, _s: (None, None), str)
    keepsakes: Callable[[], Keepsakes] = Keepsakes
    phone: Callable[[Any, Setup], AnyCompanion] | None = None
    """If hands can be held on phones: what those show, given the components and the setup."""

    def computer_at(self, level: Level) -> Level:
        """How the computer plays unless its seat says otherwise."""
        return "normal" if self.cooperative else level
