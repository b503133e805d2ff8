"""One frame dissolves into the next."""

from game.stage.drawing.display_list import DisplayList, Group, Item, Size

SECONDS = 0.2


class Fade:
    def __init__(self) -> None:
        self._before: Item | None = None
        self._left = 0.0

    @property
    def running(self) -> bool:
        return self._before is not None

    def begin(self, frame: DisplayList, size: Size, upside_down: bool = False) -> None:
        if frame and self._before and frame[-1].picture is self._before.picture:
            frame = frame[:-1]  # or fades in quick succession would nest without end
        picture = Group(frame, size, (0, 0), opaque=True)
        self._before = Item(picture, *size, angle=180) if upside_down else Item(picture)
        self._left = SECONDS

    def advance(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self.stop()

    def stop(self) -> None:
        self._before = None

    def items(self) -> list[Item]:
        return [self._before._replace(alpha=self._left / SECONDS)] if self._before else []
