"""The rim of a flat table, on which each player's name, and her prompt, face her own side."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.kiosk.visits.visit import OPPOSITE, Side
from game.pieces.players import draw_avatar, name_of
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.palette import CREAM, INK, PAPER, WOOD, YELLOW
from game.stage.geometry import Area, Point, row
from game.table.seating import Seat

ZOOM = 0.86
"""Of the game within the rim."""
ANGLES: dict[Side, float] = {"near": 0, "right": 90, "far": 180, "left": -90}
STRIP = Area.around((0, 0), 1040, 132)
GRAIN = "#d99a5b"


def draw_rim(
    canvas: Canvas, seats: Mapping[Seat, Side], turned: bool, decider: Seat | None, prompt: str
) -> None:
    """The picture turns to the long sides, so only the short ones need a prompt of their own."""
    window = canvas.window
    inner = Area.around(window.centre, window.width * ZOOM, window.height * ZOOM)
    _draw_wood(canvas, window, inner)
    (x, y), across, down = window.centre, inner.width / 2 + 67, inner.height / 2 + 38
    places: dict[Side, Point] = {
        "near": (x, y + down),
        "far": (x, y - down),
        "left": (x - across, y),
        "right": (x + across, y),
    }
    for side, at in places.items():
        on_glass = OPPOSITE[side] if turned else side
        if sitting := tuple(seat for seat, theirs in seats.items() if theirs == on_glass):
            asked = decider if decider in sitting else None
            words = prompt if asked and side in ("left", "right") else ""
            key = "rim", sitting, tuple(map(name_of, sitting)), asked, words
            paint = partial(_paint_strip, sitting, asked, words)
            canvas.picture(Composite(key, STRIP.grown(8), paint), at, angle=ANGLES[side])


def _draw_wood(canvas: Canvas, window: Area, inner: Area) -> None:
    across, down = inner.x - window.x + 2, inner.y - window.y + 2
    for plank in (
        Area(window.x - 1, window.y - 1, window.width + 2, down),
        Area(window.x - 1, inner.bottom - 1, window.width + 2, down + 1),
        Area(window.x - 1, window.y, across, window.height),
        Area(inner.right - 1, window.y, across + 1, window.height),
    ):
        canvas.patch(plank, WOOD, 0)
    for way in (-1, 1):
        x, y = window.centre[0] + way * (inner.width / 2 + 70), window.centre[1]
        canvas.picture("kiosk/grain", (x, y), angle=90 * way)
        y += way * (inner.height / 2 + 44)
        for along in (-1, 1):
            canvas.picture(
                "kiosk/fine-grain", (window.centre[0] + 480 * along, y), mirror=along < 0
            )
    canvas.patch(inner.grown(13), GRAIN, 22, line=10)
    canvas.patch(inner.grown(4), INK, 14, line=8)
    for x in (inner.x - 67, inner.right + 67):
        for y in (window.y + 38, window.bottom - 38):
            canvas.picture("common/stud", (x, y))


def _paint_strip(sitting: Sequence[Seat], asked: Seat | None, prompt: str, canvas: Canvas) -> None:
    y, height = (40, 44) if prompt else (0, 58)
    if prompt:
        bubble = Area(STRIP.x, STRIP.y, STRIP.width, 88)
        canvas.slab(bubble, PAPER, 40, line=4, lip=0)
        canvas.text(prompt, (0, bubble.centre[1] - 2), 36, width=980, height=70, lines=2, pitch=1)
    pitch = min(340, STRIP.width / len(sitting))
    for seat, x in zip(sitting, row(0, len(sitting), pitch), strict=True):
        plate = Area.around((x, y), pitch - 12, height)
        canvas.slab(plate, YELLOW if seat == asked else CREAM, height / 2, line=4, lip=0)
        draw_avatar(canvas, seat, (plate.x + 34, y), height + 10)
        canvas.text(name_of(seat), (x + 26, y), 34, width=plate.width - 88)
