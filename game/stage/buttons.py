"""Buttons: drawn and offered in one call."""

from collections.abc import Callable, Hashable

from game.language import _
from game.stage.drawing.canvas import LEGIBLE, Canvas, Picture
from game.stage.drawing.palette import INK, MINT, PAPER, SAND, SKY, SOFT_INK, YELLOW
from game.stage.drawing.text import count_lines
from game.stage.geometry import Area, Point, offset
from game.stage.input.widget import Widget

Handler = Callable[[], object]


def plate(
    canvas: Canvas, widget: Widget, colour: str, radius: float = 28, enabled: bool = True
) -> Area:
    """The body of any button, which sinks when pressed. Gives the place for its face."""
    area = widget.area
    if not enabled:
        canvas.slab(area, SAND, radius, alpha=0.75)
    else:
        canvas.offer(widget)
        if canvas.pressed == widget.id:
            area = area.moved(0, 5)
        elif canvas.hovered == widget.id:
            area = area.moved(0, -3)
        canvas.slab(area, colour, radius)
    return area.moved(0, -3)


def button(
    canvas: Canvas,
    id: str,
    label: str,
    area: Area,
    on_tap: Handler,
    *,
    icon: Picture | None = None,
    colour: str = MINT,
    enabled: bool = True,
    size: float | None = None,
    subject: Hashable = None,
) -> None:
    widget = Widget(id, label, area, on_tap, subject=subject)
    face = plate(canvas, widget, colour, area.height * 0.36, enabled)
    x, y = face.centre
    room, icon_scale = face.width - 44, min(1.0, area.height / 104)
    if icon:
        side = 74 * icon_scale
        canvas.picture(icon, (face.x + 22 + side / 2, y), icon_scale, alpha=1 if enabled else 0.4)
        x, room = x + side / 2 + 5, room - side - 10
    size = size or min(48, max(30, area.height * 0.4))
    lines = 1 if count_lines(label, max(LEGIBLE, round(0.75 * size)), room) == 1 else 2
    ink = INK if enabled else SOFT_INK
    canvas.text(label, (x, y), size, ink, width=room, height=area.height - 26, lines=lines, pitch=1)


def round_button(
    canvas: Canvas,
    id: str,
    label: str,
    at: Point,
    on_tap: Handler,
    *,
    icon: Picture,
    colour: str = MINT,
    enabled: bool = True,
    size: float = 100,
    subject: Hashable = None,
) -> None:
    widget = Widget(id, label, Area.around(at, size), on_tap, subject=subject)
    face = plate(canvas, widget, colour, size, enabled)
    canvas.picture(icon, face.centre, min(1.0, size / 108), alpha=1 if enabled else 0.35)


def tile(
    canvas: Canvas,
    id: str,
    label: str,
    area: Area,
    on_tap: Handler,
    *,
    picture: Picture,
    scale: float = 1,
    chosen: bool = False,
) -> None:
    """A picture above its name. A tick marks it when chosen, so colour does not stand alone."""
    face = plate(canvas, Widget(id, label, area, on_tap), YELLOW if chosen else PAPER)
    x = face.centre[0]
    canvas.picture(picture, (x, face.y + (face.height - 56) / 2 + 6), scale)
    canvas.text(label, (x, face.bottom - 34), 28, width=face.width - 20)
    if chosen:
        canvas.picture("common/tick", offset((face.right, face.y), -12, 14))


def choice_button(
    canvas: Canvas,
    id: str,
    label: str,
    area: Area,
    on_tap: Handler,
    chosen: bool,
    icon: Picture | None = None,
) -> None:
    button(canvas, id, label, area, on_tap, icon=icon, colour=YELLOW if chosen else PAPER)
    if chosen:
        canvas.picture("common/tick", (area.right - 12, area.y + 10))


def repeat_button(canvas: Canvas, at: Point, size: float = 88) -> None:
    """Says the narration again. It is absent in a language that has no voice."""
    if canvas.repeat:
        label, icon = _("Say it again"), "common/icon-speak"
        round_button(canvas, "repeat", label, at, canvas.repeat, icon=icon, colour=SKY, size=size)
