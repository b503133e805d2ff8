"""The buttons that every table has, and the notice that it cannot be saved."""

from game.language import _
from game.pieces.prompt import BAR
from game.stage.buttons import Handler, button, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import MINT, PINK, SKY, YELLOW
from game.stage.geometry import Area

UNDO_BUTTON, HINT_BUTTON, PAUSE_BUTTON = ((x, BAR.centre[1]) for x in (1610, 1726, 1842))


def draw_undo(canvas: Canvas, undo: Handler, enabled: bool) -> None:
    icon = "common/icon-undo"
    round_button(
        canvas, "undo", _("Undo"), UNDO_BUTTON, undo, icon=icon, colour=MINT, enabled=enabled
    )


def draw_hint(canvas: Canvas, hint: Handler, enabled: bool) -> None:
    icon = "common/icon-question"
    round_button(
        canvas, "hint", _("Hint"), HINT_BUTTON, hint, icon=icon, colour=YELLOW, enabled=enabled
    )


def draw_take_back(canvas: Canvas, take_back: Handler) -> None:
    """In the place of undo and hint, which a player with a phone has there."""
    area = Area(UNDO_BUTTON[0] - 62, UNDO_BUTTON[1] - 50, 230, 100)
    icon = "common/icon-big-screen"
    button(canvas, "take-back", _("Play here"), area, take_back, icon=icon, colour=SKY, size=32)


def draw_replay_bar(canvas: Canvas, leave: Handler) -> None:
    """In the place of all three."""
    sign = Area(UNDO_BUTTON[0] - 62, UNDO_BUTTON[1] - 36, 230, 72)
    canvas.slab(sign, SKY, 20, line=4, lip=0)
    canvas.text(_("Replay"), sign.centre, 36, width=sign.width - 24)
    icon = "common/icon-close"
    round_button(canvas, "pause", _("Close"), PAUSE_BUTTON, leave, icon=icon, colour=PINK)


def draw_pause(canvas: Canvas, pause: Handler) -> None:
    icon = "common/icon-pause"
    round_button(canvas, "pause", _("Pause"), PAUSE_BUTTON, pause, icon=icon, colour=PINK)


def draw_unsaved_notice(canvas: Canvas) -> None:
    notice = Area(660, 6, 600, 56)
    canvas.slab(notice, PINK, 28, line=3, lip=0)
    canvas.picture("common/icon-warning", (notice.x + 40, notice.centre[1]), 0.6)
    canvas.text(_("This game cannot be saved just now"), notice.moved(26, 0).centre, 28, width=510)
