"""Where the window lies on the desktop."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

SMALLEST = (360, 360)
TITLE_BAR = 32


class Placement(NamedTuple):
    """In the desktop's points, as the window is when it is neither maximised nor fullscreen."""

    x: int
    y: int
    width: int
    height: int
    maximised: bool = False

    @classmethod
    def centred(cls, screen: Rect, size: tuple[int, int] | None) -> "Placement":
        """With no size, a comfortable one."""
        unit = int(min(screen.width * 0.9 / 16, screen.height * 0.85 / 9))
        frame = Rect((0, 0), size or max(SMALLEST, (16 * unit, 9 * unit)))
        frame.center = screen.center
        return cls(frame.x, frame.y, frame.width, frame.height)

    @property
    def frame(self) -> Rect:
        return Rect(self.x, self.y, self.width, self.height)

    def screen_among(self, screens: Sequence[Rect]) -> Rect:
        """The one that shows most of it, or else the first."""
        shared = [self.frame.clip(screen) for screen in screens]
        return screens[shared.index(max(shared, key=lambda part: part.width * part.height))]

    def within(self, screen: Rect) -> "Placement":
        """Moved and shrunk as little as will do, since screens come and go between starts."""
        room = Rect(screen.x, screen.y + TITLE_BAR, screen.width, screen.height - TITLE_BAR)
        size = map(max, SMALLEST, map(min, self.frame.size, room.size))
        frame = Rect(self.x, self.y, *size).clamp(room)
        return Placement(frame.x, frame.y, frame.width, frame.height, self.maximised)
