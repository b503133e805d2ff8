"""What a free table shows: an invitation by day, and a sleeping cup outside opening hours."""

import math
import re
from collections.abc import Callable
from datetime import datetime

from babel.dates import format_skeleton

from game import language
from game.kiosk.config.hours.vocabulary import day_name
from game.kiosk.config.hours.week import Hours
from game.kiosk.screens.host import draw_host
from game.kiosk.screens.venue import Venue, drawable
from game.language import _
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import PINK, WHITE
from game.stage.geometry import CENTRE, Area, offset
from game.stage.motion import pulse
from game.stage.scene import Scene
from game.stage.stage import Stage

NIGHT, MOONLIGHT = "#120c1c", "#b7a9d6"
MOVE_EVERY = 30
"""Seconds. The resting picture wanders, so that it cannot burn into the screen."""


def draw_invitation(canvas: Canvas, venue: Venue, seconds: float, waits_for_staff: bool) -> None:
    """Covers the game's prompt and buttons, which would promise something else."""
    window = canvas.window
    for step in range(math.floor(window.x / 480), math.ceil(window.right / 480)):
        canvas.picture("kiosk/tablecloth", (480 * step, 972))
        for y in range(1090, math.ceil(window.bottom), 240):
            canvas.picture("kiosk/more-cloth", (480 * step, y))
    x = CENTRE[0] + 110 * bool(venue)
    words = _("Ask us to play!") if waits_for_staff else _("Touch to play!")
    canvas.picture("common/ribbon", (x, 1012), 0.9)
    canvas.text(words, (x, 999), 76, WHITE, width=660, outline=5)
    if not waits_for_staff:
        away = 14 * pulse(seconds, 0.9)
        canvas.picture("common/hand", (x + 350 + away / 2, 990 + away), angle=24)
    draw_host(canvas, (1750, 1072), 0.66, seconds)
    if venue:
        venue.draw_plaque(canvas, Area(14, 960, 556, 114))
    else:
        canvas.picture("kiosk/cake", (230, 1066), 0.75)


def quoted(mistake: str) -> str:
    """With quotation marks for a terminal's backticks."""
    return drawable(re.sub("`([^`]*)`", r"“\1”", mistake))


def draw_mistake(canvas: Canvas, file_name: str, mistake: str) -> None:
    """A table that is started by a double click has nowhere else to say it."""
    area = Area.around((CENTRE[0], canvas.window.y + 62), 1560, 100)
    canvas.slab(area, PINK, 28, line=4, lip=0)
    canvas.picture("common/icon-warning", (area.x + 54, area.centre[1]))
    text = _("For staff: {file}, {mistake}").format(file=file_name, mistake=quoted(mistake[:170]))
    canvas.text(text, offset(area.centre, 40, 0), 28, face="bold", width=1420, lines=2)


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
        canvas.text(
            when_open(self._hours, self._now()), offset(at, 0, 140), 48, MOONLIGHT, width=900
        )


def when_open(hours: Hours, now: datetime) -> str:
    if (opens := hours.next_opening(now)) is None:
        return _("We are closed")
    day = day_name(opens.weekday())
    if (opens.date() - now.date()).days > 6:
        day = format_skeleton("MMMMd", opens, locale=language.current())
    return _("Back on {day} at {time}").format(day=day, time=f"{opens:%H:%M}")
