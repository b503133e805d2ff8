"""The places on a journey's map, and how each is drawn."""

from dataclasses import dataclass

from game.pieces.goals.tiles import PICTURE_SIZE, draw_stars
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Area, Point, offset
from game.stage.motion import comfort, ease_in
from game.storage.challenges import ChallengeFile

ROAD: tuple[Point, ...] = (
    (140, 630),
    (310, 400),
    (530, 630),
    (720, 400),
    (930, 630),
    (1130, 400),
    (1340, 630),
    (1730, 625),
    (1560, 375),
)
"""The rulebook's game, and then the challenges. Every map's road is drawn through them."""
ON_ROAD, IN_SKY = 190, 110
"""Sizes. A family's own challenges stand in a row above the land."""
IN_SIGHT = 3
"""So many challenges without a star are out of the clouds."""


@dataclass(eq=False)
class Stop:
    file: ChallengeFile | None
    """None for the rulebook's game."""
    picture: str
    at: Point
    size: float = ON_ROAD
    stars: int = 0
    cloud: float = 0
    """1 while it hides the picture. It only keeps a surprise: a tap blows it away."""
    grown: float = 1

    @property
    def id(self) -> str | None:
        return self.file.challenge.id if self.file else None

    @property
    def area(self) -> Area:
        return Area.around(self.at, self.size)

    @property
    def top(self) -> Point:
        return offset(self.at, 0, 10 - self.size * 0.52)

    def draw(self, canvas: Canvas, lift: float) -> None:
        at, size = offset(self.at, 0, -lift), self.size * self.grown
        if self.cloud < 1:
            canvas.picture(self.picture, at, size / PICTURE_SIZE)
        if self.file and self.cloud < 1:
            earned = [star < self.stars for star in range(len(self.file.challenge.goals))]
            draw_stars(canvas, offset(at, 0, 0.5 * size), 0.29 * self.size + 4, earned)
        gone = 0 if comfort.reduced_motion else ease_in(1 - self.cloud)
        blown = offset(at, 170 * gone, -110 * gone)
        canvas.picture("journey/cloud", blown, 0.92 + 0.4 * gone, alpha=min(1, 2 * self.cloud))


def in_sky(number: int) -> Point:
    return 560 + (IN_SKY + 22) * number, 82
