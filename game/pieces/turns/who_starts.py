"""The question before the first turn."""

from collections.abc import Mapping, Sequence

from game.animals import name_of
from game.language import _
from game.pieces.panel import draw_party_panel
from game.pieces.players import draw_avatar
from game.pieces.question import rise
from game.pieces.turns.animals import Mood, draw_animal, seat_colour
from game.pieces.turns.passing import in_paw
from game.stage.buttons import Handler, plate, repeat_button
from game.stage.drawing.canvas import Canvas, Picture
from game.stage.drawing.palette import GREEN, LILAC, PAPER
from game.stage.geometry import CENTRE, Area, Point, between, offset, row
from game.stage.input.widget import Widget
from game.stage.motion import comfort, ease_out, hump, progress, smooth
from game.table.seating import Seat

HAND_UP = 1.8
"""Seconds for which each animal in turn puts its paw up, and is shown going first."""


def draw_who_starts(
    canvas: Canvas,
    question: str,
    picture: Picture,
    token: Picture,
    seats: Sequence[Seat],
    people: Mapping[int, Handler],
    leave_to_chance: Handler,
    age: float,
) -> None:
    """Only `people` are offered, though the lot may fall on anyone. `picture` is about 200 wide."""
    canvas.veil(0.45 * progress(age, 0, 0.2))
    panel = Area.around((CENTRE[0], 570), 1200, 700).moved(0, rise(age))
    x = panel.centre[0]
    draw_party_panel(canvas, panel)
    draw_first(canvas, (x, panel.y - 10), 156)
    canvas.picture("common/wondering", (x + 150, panel.y - 70))
    canvas.picture(picture, (panel.x + 100, panel.y + 150), 0.45)
    canvas.text(question, (x, panel.y + 146), 64, width=panel.width - 320)
    turn, since = divmod(age, HAND_UP)
    last, keen = (list(people)[(int(turn) + step) % len(people)] for step in (-1, 0))
    lefts = dict(zip(people, row(x, len(people), 276), strict=True))
    for number, left in lefts.items():
        seat, area = seats[number], Area.around((left, panel.y + 364), 248, 290)
        widget = Widget(f"starter-{number}", name_of(seat), area, people[number])
        face = plate(canvas, widget, PAPER)
        canvas.patch(Area(face.x + 14, face.bottom - 68, 220, 54), seat_colour(seat), 20, alpha=0.5)
        canvas.text(name_of(seat), (left, face.bottom - 41), 36, width=204)
        mood: Mood = "wave" if number == keen else "calm"
        strength = ease_out(min(progress(since, 0, 0.2), progress(HAND_UP, since, 0.2)))
        draw_animal(canvas, seat, (left, face.y + 118), 190, mood, age, strength=strength)
        if number == keen:
            draw_first(canvas, (face.right - 26, face.y + 28), 92)
    flown = 1 if comfort.reduced_motion else smooth(progress(since, 0, 0.45))
    start, end = (in_paw((lefts[number], panel.y + 337), 190, 1) for number in (last, keen))
    canvas.picture(token, offset(between(start, end, flown), 0, -70 * hump(flown)), 0.8)
    _draw_lot(canvas, seats, Area.around((x, panel.bottom - 96), 660, 120), leave_to_chance)
    canvas.narrate(question)
    repeat_button(canvas, (panel.x + 16, panel.y + 16))


def draw_first(canvas: Canvas, at: Point, size: float) -> None:
    """The mark of whoever starts."""
    canvas.slab(Area.around(at, size), GREEN, size / 2, line=4, lip=0)
    canvas.text("1", at, 0.72 * size)


def _draw_lot(canvas: Canvas, seats: Sequence[Seat], area: Area, on_tap: Handler) -> None:
    """A die, and all whom it may choose."""
    label = _("Surprise us!")
    face = plate(canvas, Widget("starter-any", label, area, on_tap), LILAC, 44)
    y, last = face.centre[1], face.right - 56
    canvas.picture("common/icon-dice", (face.x + 62, y), 1.1)
    for number, seat in enumerate(reversed(seats)):
        draw_avatar(canvas, seat, offset((last, y), -48 * number, 0), 68)
    left, right = face.x + 112, last - 48 * len(seats)
    canvas.text(label, ((left + right) / 2, y), 44, width=right - left, height=94, lines=2, pitch=1)
