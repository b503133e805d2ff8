"""What the table tells its guests about their time."""

import math
from collections.abc import Callable, Sequence
from datetime import datetime

from game.kiosk.screens.host import draw_host
from game.kiosk.screens.venue import Venue
from game.kiosk.visits.visit import HOLD_SECONDS, Visit
from game.language import _
from game.pieces.panel import draw_party_panel
from game.pieces.players import draw_avatar
from game.pieces.question import Answer, rise
from game.screens.dialog import Overlay, draw_ribbon
from game.stage.buttons import Handler, repeat_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, LILAC, MINT, ORANGE, PAPER, PINK, SAND, YELLOW
from game.stage.geometry import CENTRE, Area, row
from game.stage.input.widget import Widget
from game.stage.scene import Scene
from game.stage.stage import Stage
from game.table.seating import Seat

ASKING_SECONDS = 30
SOON = 5 * 60


def draw_time_left(canvas: Canvas, seconds: float, on_rim: bool) -> None:
    """With no `seconds`, it is the last game."""
    minutes = _("{minutes} min").format(minutes=math.ceil(seconds / 60))
    area = Area(canvas.window.x + 8, canvas.window.y + 8, 180 if seconds else 260, 46)
    if on_rim:
        area = area._replace(x=1780 - area.width, y=canvas.window.bottom - 58)
    canvas.slab(area, PAPER if seconds > SOON else YELLOW if seconds else PINK, 23, line=4, lip=0)
    canvas.picture("kiosk/icon-hourglass", (area.x + 32, area.centre[1]), 0.54)
    middle = area.centre[0] + 20, area.centre[1]
    canvas.text(minutes if seconds else _("Last game"), middle, 30, width=area.width - 68)


class StillPlaying(Overlay):
    first_focus = ("still-playing",)

    def __init__(self, stage: Stage, clear: Handler) -> None:
        super().__init__(stage)
        self._clear, self._left = clear, float(ASKING_SECONDS)
        self.sound("common/hint")

    def pass_time(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self._clear()

    def draw(self, canvas: Canvas) -> None:
        canvas.offer(Widget("anywhere", _("Keep playing"), canvas.window, self.back, backdrop=True))
        text = _("Touch the screen, or we will clear the table for the next guests.")
        answers = (
            Answer("still-playing", _("Keep playing"), "common/icon-play", self.back, GREEN),
        )
        panel = _draw_notice(canvas, self.time, _("Still playing?"), text, "asleep", answers)
        _draw_countdown(canvas, panel, self._left, ASKING_SECONDS)


class LastGame(Overlay):
    first_focus = ("ok",)

    def __init__(self, stage: Stage, closing: datetime) -> None:
        super().__init__(stage)
        self._closing = closing

    def draw(self, canvas: Canvas) -> None:
        text = _("We close soon, so this is the last game. Enjoy it!")
        answers = (Answer("ok", _("All right"), "common/icon-tick", self.back, GREEN),)
        panel = _draw_notice(canvas, self.time, _("Last game"), text, "waving", answers)
        x, y = panel.x + 920, panel.y + 430
        canvas.picture("kiosk/icon-moon", (x - 260, y))
        until = _("Open until {time}").format(time=f"{self._closing:%H:%M}")
        canvas.text(until, (x + 30, y), 46, width=480)


class Held(Overlay):
    """A stray touch does not end it."""

    first_focus = ("we-are-back",)

    def __init__(self, stage: Stage, visit: Visit, seats: Sequence[Seat]) -> None:
        super().__init__(stage)
        self._visit, self._people = visit, [seat for seat in seats if not seat.computer]

    @property
    def dozing(self) -> bool:
        return self.time > 1

    def back(self) -> None:
        self._visit.stay.change(held_until=0)
        super().back()

    def draw(self, canvas: Canvas) -> None:
        text = _("These players will be right back. Please leave their game as it is.")
        answers = (Answer("we-are-back", _("We’re back!"), "common/icon-play", self.back, GREEN),)
        panel = _draw_notice(canvas, self.time, _("Table reserved"), text, "waving", answers, 0.68)
        _draw_countdown(canvas, panel, self._visit.hold_left, HOLD_SECONDS)
        for seat, x in zip(self._people, row(panel.x + 290, len(self._people), 104), strict=True):
            draw_avatar(canvas, seat, (x, panel.bottom - 108), 116)


class NoGame(Scene):
    """In the shelf's place while no game may start. `words` gives the title and the reason."""

    art = ("shelf",)
    music = "shelf"

    def __init__(
        self,
        stage: Stage,
        venue: Venue,
        words: tuple[str, str],
        small_print: Callable[[], str],
        leave: Handler,
        call_staff: Handler,
    ) -> None:
        super().__init__(stage)
        self._venue, self._words, self._small_print = venue, words, small_print
        self._answers = (
            Answer("staff", _("Staff only"), "kiosk/icon-lock", call_staff, LILAC),
            Answer("leave", _("We’re done"), "kiosk/icon-wave", leave, ORANGE),
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shelf/cafe")
        panel = _draw_notice(canvas, self.time, *self._words, "waving", self._answers)
        if small_print := self._small_print():
            at = panel.x + 920, panel.y + 430
            canvas.text(small_print, at, 36, face="bold", width=700, lines=2)
        else:
            canvas.picture("kiosk/cake", (panel.x + 920, panel.y + 490), 0.6)
        if self._venue:
            self._venue.draw_plaque(
                canvas, Area.around((CENTRE[0], 1016), 560, 114), headroom=False
            )


def _draw_notice(
    canvas: Canvas,
    age: float,
    title: str,
    text: str,
    mood: str,
    answers: Sequence[Answer],
    answers_at: float = 0.5,
) -> Area:
    """Gives the panel, which has room to the right of the cup, from 360 to 470 down."""
    panel = Area.around((CENTRE[0], 560), 1340, 700).moved(0, rise(age))
    draw_party_panel(canvas, panel)
    draw_ribbon(canvas, title, (panel.centre[0], panel.y + 10), 0.95)
    canvas.patch(Area.around((panel.x + 290, panel.y + 300), 380), "#d7f3ec", 190)
    if mood == "asleep":
        canvas.picture("kiosk/cup-asleep", (panel.x + 290, panel.y + 480), 1.1)
    else:
        draw_host(canvas, (panel.x + 290, panel.y + 480), 1.1, age)
    canvas.text(text, (panel.x + 920, panel.y + 236), 46, width=700, lines=4)
    middle = panel.x + panel.width * answers_at
    for answer, x in zip(answers, row(middle, len(answers), 600), strict=True):
        answer.draw(canvas, Area.around((x, panel.bottom - 104), 560, 120))
    canvas.narrate(f"{title} {text}" if title[-1] in "?!" else text)
    repeat_button(canvas, (panel.x + 16, panel.y + 16))
    return panel


def _draw_countdown(canvas: Canvas, panel: Area, left: float, whole: float) -> None:
    seconds = math.ceil(max(0, left))
    track = Area(panel.x + 660, panel.y + 400, 440, 48)
    canvas.picture("kiosk/icon-hourglass", (track.x - 52, track.centre[1]))
    canvas.slab(track, SAND, 24, line=4, lip=0)
    filled = track._replace(width=48 + round((track.width - 48) * seconds / whole))
    canvas.slab(filled, MINT, 24, line=4, lip=6)
    clock = f"{seconds // 60}:{seconds % 60:02}"
    canvas.text(clock, (track.right + 24, track.centre[1]), 56, align="left")
