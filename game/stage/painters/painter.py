"""What the window asks of a painter."""

from typing import Protocol

from pygame import Surface

from game.stage.drawing.display_list import DisplayList, Size


class Painter(Protocol):
    name: str
    """As after `--renderer`."""
    device: str
    glides: bool
    """Whether it can afford a camera in motion."""
    vsync: bool
    """Whether `present` waits for the screen."""

    @property
    def size(self) -> Size:
        """In pixels, of which a high-density screen has several to a point."""

    def paint(self, frame: DisplayList, upside_down: bool) -> bool:
        """False if the screen shows this already. Otherwise `present` must follow."""

    def present(self) -> None: ...

    def photograph(self) -> Surface:
        """The last frame as it is on the glass."""

    def forget(self) -> None:
        """The window's content is lost, so the next frame paints all of it."""

    def release(self) -> None:
        """Drop all that was cached: nothing is moving, or the device has lost it."""

    def close(self) -> None: ...
