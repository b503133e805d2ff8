"""What input needs of the stage and of a scene."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from pygame import Event

from game.stage.geometry import Viewport
from game.stage.input.intentions import Command, Direction, Intention


@dataclass(frozen=True)
class Turn:
    """Who sits at a table, by avatar, and who of them decides."""

    people: tuple[str, ...]
    decider: str | None
    """None while it is the computer, chance or the whole table."""
    cheer: Callable[[str], object]
    pause: Callable[[], object]
    taps_only: bool = False
    """Whether the one who decides has asked to tap in place of dragging."""


class Listener(Protocol):
    """See `Scene`."""

    @property
    def typing(self) -> bool: ...
    @property
    def digits(self) -> bool: ...
    @property
    def first_focus(self) -> tuple[str, ...]: ...
    @property
    def turn(self) -> Turn | None: ...
    def back(self) -> None: ...
    def typed(self, text: str) -> None: ...
    def erase(self) -> None: ...
    def enter(self) -> None: ...
    def pad_pushed(self, pad: int, direction: Direction) -> bool: ...
    def sound(self, name: str, volume: float = 1) -> None: ...


class Pane(Protocol):
    @property
    def minimised(self) -> bool: ...


class Host(Protocol):
    @property
    def window(self) -> Pane: ...
    @property
    def scenes(self) -> Sequence[Listener]: ...
    @property
    def ready(self) -> bool: ...
    @property
    def viewport(self) -> Viewport: ...
    def intercepts(self, event: Event, intention: Intention | None) -> bool: ...
    def obey(self, command: Command) -> None:
        """Quit, fullscreen or repaint."""

    def record(self) -> None:
        """Draw anew, and pass the widgets to `Dispatcher.meet`."""
