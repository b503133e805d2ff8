"""The frame of a staff page, and the controls that the pages share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.kiosk.screens.staff.access import StaffAccess
from game.language import _
from game.pieces.panel import draw_party_panel
from game.pieces.question import Answer, rise
from game.screens.dialog import Dialog, Overlay, draw_ribbon
from game.stage.buttons import Handler, button, plate, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, LILAC, PAPER, RASPBERRY, SAND, SOFT_INK, WHITE, YELLOW
from game.stage.geometry import Area, row
from game.stage.input.widget import Widget
from game.stage.stage import Stage

PANEL = Area(50, 84, 1820, 966)


class Step(NamedTuple):
    """A page's place in the first start."""

    number: int
    of: int
    back: Handler | None
    onward: Handler


class Page(Overlay):
    art = ("shelf",)
    title = ""
    """Marked with `N_`, like `advice`."""
    advice = ""

    def __init__(self, access: StaffAccess, step: Step | None = None) -> None:
        super().__init__(access.stage)
        self.access, self.step = access, step

    def back(self) -> None:
        if self.step is None:
            super().back()
        elif self.step.back:
            self.step.back()

    def go_on(self) -> None:
        (self.step.onward if self.step else self.back)()

    def draw(self, canvas: Canvas) -> None:
        panel = PANEL.moved(0, rise(self.time))
        draw_party_panel(canvas, panel)
        draw_ribbon(canvas, _(self.title), (panel.centre[0], panel.y + 10))
        self.draw_page(canvas, Area(panel.x + 50, panel.y + 106, 1720, 704))
        self.draw_foot(canvas, Area(panel.x + 50, panel.bottom - 136, 1720, 112))
        if self.step is None:
            self.close_button(canvas, panel)

    def draw_page(self, canvas: Canvas, area: Area) -> None:
        raise NotImplementedError

    def draw_foot(self, canvas: Canvas, area: Area) -> None:
        onward, y = Area(area.right - 340, area.y, 340, area.height), area.centre[1]
        last = self.step is None or self.step.number + 1 == self.step.of
        label, icon = (_("Done"), "tick") if last else (_("Next"), "next")
        button(
            canvas, "onward", label, onward, self.go_on, icon=f"common/icon-{icon}", colour=GREEN
        )
        if self.step and self.step.back:
            place, icon = onward._replace(x=area.x), "common/icon-back"
            button(canvas, "back", _("Back"), place, self.back, icon=icon, colour=LILAC)
        if self.step:
            for number, x in enumerate(row(area.centre[0], self.step.of, 44)):
                colour = RASPBERRY if number <= self.step.number else SAND
                size = 30 if number == self.step.number else 20
                canvas.patch(Area.around((x, area.bottom - 10), size), colour, size / 2)
        if self.advice:
            at, width = ((area.centre[0], y - 18), 1000) if self.step else ((area.x + 670, y), 1320)
            canvas.text(
                _(self.advice), at, 30, SOFT_INK, face="bold", width=width, lines=2, pitch=1.1
            )

    def draw_setting(
        self,
        canvas: Canvas,
        key: str,
        steps: Sequence[int],
        describe: Callable[[int], str],
        area: Area,
    ) -> None:
        now = getattr(self.access.config.now, key)
        lower = max((step for step in steps if step < now), default=None)
        higher = min((step for step in steps if step > now), default=None)
        draw_stepper(
            canvas,
            key,
            describe(now),
            area,
            lower,
            higher,
            lambda to: self.access.change(**{key: to}),
        )

    def draw_switch(self, canvas: Canvas, key: str, label: str, about: str, area: Area) -> None:
        on = getattr(self.access.config.now, key)
        widget = Widget(key, label, area, partial(self.access.change, **{key: not on}))
        face = plate(canvas, widget, YELLOW if on else PAPER)
        (x, y), width = face.centre, face.width - 230
        canvas.picture(f"kiosk/switch-{'on' if on else 'off'}", (face.x + 100, y))
        canvas.text(label, (x + 85, y - 42), 40, width=width)
        canvas.text(about, (x + 85, y + 26), 28, face="bold", width=width, lines=2)


def draw_stepper(
    canvas: Canvas,
    id: str,
    shown: str,
    area: Area,
    lower: int | None,
    higher: int | None,
    change: Callable[[int], object],
) -> None:
    size = area.height
    canvas.slab(
        Area.around(area.centre, area.width - 2 * size - 16, size - 16), WHITE, 20, line=4, lip=0
    )
    canvas.text(shown, area.centre, 42, width=area.width - 2 * size - 32)
    for sign, label, x, value in (
        ("minus", _("Less"), area.x + size / 2, lower),
        ("plus", _("More"), area.right - size / 2, higher),
    ):
        at, on_tap, icon = (x, area.centre[1]), partial(change, value or 0), f"common/icon-{sign}"
        enabled = value is not None
        round_button(
            canvas, f"{id}-{sign}", label, at, on_tap, icon=icon, enabled=enabled, size=size
        )


def draw_card(canvas: Canvas, area: Area) -> None:
    canvas.slab(area, PAPER, 28, line=4, lip=0)


class StaffDialog(Dialog):
    """Like the staff's pages, it is not read out."""

    def draw(self, canvas: Canvas) -> None:
        canvas.repeat = None
        super().draw(canvas)
        canvas.narrate("")


def tell(stage: Stage, text: str, icon: str = "common/icon-warning", detail: str = "") -> None:
    answers = [Answer("ok", _("All right"), "common/icon-tick", stage.pop, GREEN)]
    stage.push(StaffDialog(stage, text, icon, answers, detail[:300]))
