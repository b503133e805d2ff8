"""At a flat table, each player says on which side they sit."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.language import _
from game.pieces.players import AVATAR_SIZE, name_of
from game.screens.dialog import Overlay
from game.stage.buttons import button, plate, repeat_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, PAPER, WHITE
from game.stage.geometry import CENTRE, Area, mix, row
from game.stage.input.widget import Widget
from game.stage.motion import Script, comfort, smooth, tween
from game.stage.stage import Stage
from game.table.seating import Avatar, Seat

REACH = 228
"""From the middle of the table to a chair."""


class Sides(Overlay):
    """Near and far are as the picture faces just now; `done` gets the far side of the glass."""

    first_focus = ("sides-done",)

    def __init__(
        self,
        stage: Stage,
        people: Sequence[Seat],
        far_side: Collection[Avatar],
        done: Callable[[Sequence[Avatar]], object],
    ) -> None:
        super().__init__(stage)
        self._people, self._done, self._turned = people, done, stage.window.turned
        self._across = {seat.avatar: seat.avatar in far_side for seat in people}
        if self._turned:
            self._across = {seat.avatar: seat.avatar not in far_side for seat in people}
        if all(self._across.values()):  # whoever reads this sits on this side
            self._across = dict.fromkeys(self._across, False)
        self._part = {avatar: float(across) for avatar, across in self._across.items()}

    def draw(self, canvas: Canvas) -> None:
        panel = self.panel(canvas, Area(210, 84, 1500, 968), _("Where do you sit?"))
        y = panel.y + 452
        text = _("Tap a chair. The picture will turn to face you.")
        canvas.picture("kiosk/flat-table", (CENTRE[0], y))
        canvas.text(text, (CENTRE[0], y - 4), 42, WHITE, width=860, lines=2, outline=3)
        canvas.narrate(text)
        repeat_button(canvas, (panel.x + 16, panel.y + 16))
        for seat, x in zip(self._people, row(CENTRE[0], len(self._people), 270), strict=True):
            self._draw_player(canvas, seat, x, y)
        area = Area.around((CENTRE[0], panel.bottom - 88), 560, 116)
        label, icon = _("Let’s play!"), "common/icon-play"
        button(canvas, "sides-done", label, area, self._finish, icon=icon, colour=GREEN)

    def _draw_player(self, canvas: Canvas, seat: Seat, x: float, y: float) -> None:
        for across, side, label in ((False, "near", _("This side")), (True, "far", _("Far side"))):
            area = Area.around((x, y + (-REACH if across else REACH)), 200)
            sit = partial(self._sit, seat.avatar, across)
            widget = Widget(f"{side}-{seat.avatar}", f"{name_of(seat)}: {label}", area, sit)
            middle = plate(canvas, widget, PAPER, 100).centre
            canvas.picture("kiosk/cushion", middle)
            canvas.picture(f"common/avatar-{seat.avatar}", middle, 0.5, 180 * across, 0.35)
        part = self._part[seat.avatar]
        at, angle = (x, mix(y + REACH, y - REACH, part) - 3), 15 * round(12 * part)
        canvas.picture(f"common/avatar-{seat.avatar}", at, 196 / AVATAR_SIZE, angle)

    def _sit(self, avatar: Avatar, across: bool) -> None:
        if across != self._across[avatar]:
            self._across[avatar] = across
            self.sound("common/whoosh")
            self.scripts.start(self._walk(avatar, across))

    def _walk(self, avatar: Avatar, across: bool) -> Script:
        start = self._part[avatar]

        def step(part: float) -> None:
            self._part[avatar] = mix(start, across, part)

        return tween(0.05 if comfort.reduced_motion else 0.35, step, smooth)

    def _finish(self) -> None:
        self._done([avatar for avatar, across in self._across.items() if across != self._turned])
