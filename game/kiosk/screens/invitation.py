"""What a free table shows: an invitation by day, and a sleeping cup outside opening hours."""

import math
from collections.abc import Callable
from datetime import datetime

from game.kiosk.config.hours import Hours
from game.kiosk.screens.venue import Venue
from game.language import N_, _
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import WHITE
from game.stage.geometry import CENTRE, Area, offset
from game.stage.motion import blinking, pulse
from game.stage.scene import Scene
from game.stage.stage import Stage

NIGHT, MOONLIGHT = "#120c1c", "#b7a9d6"
MOVE_EVERY = 30
"""Seconds. The resting picture wanders, so that it cannot burn into the screen."""
WEEKDAYS = (
    *(N_("Monday"), N_("Tuesday"), N_("Wednesday"), N_("Thursday")),
    *(N_("Friday"), N_("Saturday"), N_("Sunday")),
)


def draw_invitation(canvas: Canvas, venue: Venue, seconds: float) -> None:
    """Covers the game's prompt and buttons, which would promise something else."""
    window = canvas.window
    for step in range(math.floor(window.x / 480), math.ceil(window.right / 480)):
        canvas.picture("kiosk/tablecloth", (480 * step, 930))
        for y in range(1090, math.ceil(window.bottom), 240):
            canvas.picture("kiosk/more-cloth", (480 * step, y))
    canvas.picture("common/ribbon", (CENTRE[0], 962), 1)
    canvas.text(_("Touch to play!"), (CENTRE[0], 948), 84, WHITE, width=740, outline=5)
    away = 14 * pulse(seconds, 0.9)
    canvas.picture("common/hand", (1300 + away / 2, 958 + away), angle=24)
    canvas.picture(
        "kiosk/cup-asleep" if blinking(seconds) else "kiosk/cup-waving", (1690, 1062), 0.8
    )
    if venue:
        venue.draw_plaque(canvas, Area(14, 954, 446, 114))
    else:
        canvas.picture("kiosk/cake", (230, 1056), 0.9)


class Resting(Scene):
    def __init__(self, stage: Stage, hours: Hours, now: Callable[[], datetime]) -> None:
        super().__init__(stage)
        self._hours, self._now = hours, now

    @property
    def dozing(self) -> bool:
        return True

    def draw(self, canvas: Canvas) -> None:
        step = self.time // MOVE_EVERY
        at = offset(CENTRE, 460 * math.sin(step * 2.4), 60 + 170 * math.sin(step * 1.1))
        canvas.veil(1, NIGHT)
        canvas.picture("kiosk/night", offset(at, 0, -150), alpha=0.8)
        canvas.picture("kiosk/cup-asleep", offset(at, 0, 60))
        canvas.picture("kiosk/nightcap", offset(at, 0, 60))
        opens = self._hours.next_opening(self._now())
        text = _("Back on {day} at {time}").format(
            day=_(WEEKDAYS[opens.weekday()]), time=f"{opens:%H:%M}"
        )
        canvas.text(text, offset(at, 0, 140), 48, MOONLIGHT, width=900)
