"""The bell that ends a turn, the eyes that start a private look, and the things on the wall."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from game.animals import name_of
from game.boxes.cheese_factory import choices, words
from game.boxes.cheese_factory.pictures import art
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.pieces import marks
from game.boxes.cheese_factory.scene.pieces.chef import draw_head
from game.boxes.cheese_factory.scene.secrecy import IDLE, Eyes, Secrecy
from game.language import _
from game.stage.buttons import Handler, plate
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import INK, LILAC, PAPER, WHITE, YELLOW
from game.stage.geometry import Area, offset
from game.stage.input.widget import Widget
from game.stage.motion import overshoot, progress
from game.table.seating import Seat

NIGHT = "#3d3470"


def draw_bell(canvas: Canvas, ring: Handler, enabled: bool, due: bool) -> None:
    if due:
        marks.draw_ring(canvas, layout.BELL)
    widget = Widget(choices.END_TURN, _("End turn"), layout.BELL, ring)
    face = plate(canvas, widget, YELLOW if due else PAPER, 24, enabled)
    x = face.centre[0]
    canvas.picture(art("bell"), (x, face.y + 54), 0.7, alpha=1 if enabled else 0.5)
    canvas.text(_("End turn"), (x, face.y + 126), 32, width=108, height=66, lines=2, pitch=0.95)


def draw_wall(
    canvas: Canvas, read: Callable[[Literal["log", "craft"]], object], open_hands: Handler | None
) -> None:
    """The log and the almanac, and the way to open hands if there is one."""
    for id, label, picture, at, on_tap in (
        ("log", _("Log"), "log", layout.LOG, partial(read, "log")),
        ("almanac", _("Almanac"), "almanac", layout.ALMANAC, partial(read, "craft")),
        ("open-hands", _("Open hands"), "option-open-hands", layout.OPEN_HANDS, open_hands),
    ):
        if on_tap:
            canvas.offer(Widget(id, label, Area.around(at, 88), on_tap))
            size = 0.86 if on_tap is open_hands else 1
            canvas.picture(art(picture), at, size * (1.1 if canvas.hovered == id else 1))


def draw_eye(
    canvas: Canvas, seat: int, area: Area, secrecy: Secrecy, on_tap: Handler, due: bool
) -> None:
    """On a seat's board. While its owner looks, it shows how soon the hand will cover itself."""
    looking = secrecy.looking and secrecy.host == seat
    id, label = (f"cover-{seat}", _("Cover")) if looking else (f"look-{seat}", _("Look"))
    if due:
        marks.draw_ring(canvas, area.grown(-2))
    face = plate(canvas, Widget(id, label, area, on_tap), YELLOW if due or looking else LILAC, 22)
    canvas.picture(art("eye-shut" if looking else "eye-open"), offset(face.centre, 0, 3), 0.72)
    if looking and secrecy.eyes is Eyes.SHUT:
        left = 1 - round(secrecy.idle) / IDLE
        canvas.patch(Area(face.x + 12, face.y + 14, 4 + 48 * left, 8), INK, 4)


def draw_hand_over(canvas: Canvas, player: Seat, over: Area, on_tap: Callable[[], object]) -> None:
    """It lies on the covered hand, and so hides nothing."""
    area, label = _sign(over), words.come_and_look(name_of(player))
    marks.draw_ring(canvas, area, radius=40)
    face = plate(canvas, Widget("hand-over", label, area, on_tap), YELLOW, 40)
    y = face.centre[1]
    draw_head(canvas, player, (face.x + 70, y + 4), 100)
    canvas.picture(art("eye-open"), (face.right - 66, y + 2), 1.1)
    canvas.text(label, face.centre, 42, width=face.width - 250, height=96, lines=2, pitch=1)


def draw_eyes_sign(canvas: Canvas, secrecy: Secrecy, over: Area) -> None:
    if secrecy.eyes not in (Eyes.SHUTTING, Eyes.OPENING):
        return
    shut = secrecy.eyes is Eyes.SHUTTING
    area = _sign(over).moved(0, 30 * (1 - overshoot(progress(secrecy.age, 0, 0.25))))
    canvas.slab(area, NIGHT if shut else YELLOW, 40)
    for x in (area.x + 70, area.right - 70):
        canvas.patch(Area.around((x, area.centre[1] - 3), 96), LILAC if shut else WHITE, 48)
        canvas.picture(art("eye-shut" if shut else "eye-open"), (x, area.centre[1] - 2))
    text, colour = (_("Eyes shut!"), WHITE) if shut else (_("Eyes open!"), INK)
    canvas.text(text, offset(area.centre, 0, -4), 64, colour, width=area.width - 260)


def _sign(over: Area) -> Area:
    return Area.around((max(over.centre[0], over.x + 320), over.centre[1]), 640, 132)
