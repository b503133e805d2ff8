"""Answers as large pictures, for those who cannot read."""

from collections.abc import Sequence
from datetime import date

from game.pieces.players import draw_avatar
from game.pieces.question import Answer
from game.stage.buttons import Handler, plate
from game.stage.drawing.canvas import Canvas, Composite, Picture
from game.stage.drawing.palette import PAPER, RASPBERRY, SAND, WHITE
from game.stage.geometry import Area, Point, mix, offset, polar, row
from game.stage.input.widget import Widget
from game.stage.motion import ease_in, progress, smooth
from game.table.seating import Seat

ERASE_SECONDS = 2.5
"""Longer than a small child's slowest tap."""
CAPTION, DOTS = 84, 12


def draw_card(canvas: Canvas, answer: Answer, area: Area, scale: float = 1) -> None:
    widget = Widget(answer.id, answer.label, area, answer.on_tap)
    canvas.picture(answer.icon, _draw_blank(canvas, widget, answer.colour).centre, scale)


def draw_erasing_card(
    canvas: Canvas, answer: Answer, area: Area, part: float, too_short: Handler, anew: bool
) -> None:
    """While it is held, its picture sinks into a bin, whose lid shuts as `part` reaches 1."""
    id, label, picture, erase, colour = answer
    widget = Widget(id, label, area, erase, hold=ERASE_SECONDS, on_cancel=too_short)
    window = _draw_blank(canvas, widget, colour)
    rim, fall = (window.centre[0] - 6, window.bottom - 116), ease_in(progress(part, 0, 0.85))
    canvas.picture("common/bin-mouth", rim)
    at = offset(rim, mix(-56, 0, smooth(fall)), mix(-104, 44, fall))
    canvas.picture(picture, at, mix(1, 0.4, smooth(fall)), angle=mix(-24, -80, fall))
    canvas.picture("common/bin", rim)
    lid = -112 * (1 - smooth(progress(part, 0.75, 0.25)))
    canvas.picture("common/bin-lid", offset(rim, 64, -4), angle=lid)
    _draw_timer(canvas, (window.x + 68, window.bottom - 66), part)
    if anew:
        canvas.picture("common/fresh-game", (window.right - 84, window.bottom - 62), 0.5)


def our_game(seats: Sequence[Seat]) -> Picture:
    """Those who play it, at a game that is under way."""

    def paint(canvas: Canvas) -> None:
        for seat, x in zip(seats, row(0, len(seats), 92), strict=True):
            draw_avatar(canvas, seat, (x, -78), 108)
        canvas.picture("common/our-game", (0, 54))
        canvas.picture("common/go-badge", (146, 84))

    return Composite(("our game", tuple(seats)), Area.around((0, 0), 410, 320), paint)


def faces(seats: Sequence[Seat], scale: float = 1) -> Picture:
    def paint(canvas: Canvas) -> None:
        pitch = min(96, 130 / max(1, len(seats) - 1))
        for number, x in enumerate(row(0, len(seats), pitch)):
            draw_avatar(canvas, seats[number], (x, 18 if number % 2 else -18), 112 * scale)

    return Composite(("faces", tuple(seats), scale), Area.around((0, 0), 270, 210 * scale), paint)


def draw_day(canvas: Canvas, day: date, at: Point) -> None:
    canvas.picture("common/calendar", at)
    canvas.text(str(day.day), offset(at, 0, 11), 38)


def _draw_blank(canvas: Canvas, widget: Widget, colour: str) -> Area:
    """Gives the place for the picture."""
    face = plate(canvas, widget, colour, 36)
    window = Area(face.x + 16, face.y + 18, face.width - 32, face.height - 18 - CAPTION)
    canvas.patch(window, PAPER, 24)
    size = 44 if face.width > 400 else 32
    at = face.centre[0], face.bottom - CAPTION / 2 - 3
    canvas.text(
        widget.label, at, size, width=face.width - 36, height=CAPTION - 14, lines=2, pitch=1
    )
    return window


def _draw_timer(canvas: Canvas, at: Point, part: float) -> None:
    canvas.slab(Area.around(at, 112), WHITE, 56, line=3, lip=0)
    for dot in range(DOTS):
        place = Area.around(polar(at, 42, 90 - 360 * dot / DOTS), 14)
        canvas.patch(place, RASPBERRY if dot < part * DOTS else SAND, 7)
    canvas.picture("common/hand", offset(at, -5, -27), 0.5)
