"""The row of seats, as both the seating screen and the pause screen show it."""

from functools import partial

from game.language import _
from game.pieces.box import Box
from game.pieces.players import draw_avatar, name_of
from game.screens.keyboard import Keyboard
from game.screens.seating_plan import SeatingPlan
from game.stage.buttons import button, plate, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, GREEN, INK, PAPER, PINK, SOFT_INK, WHITE, YELLOW
from game.stage.geometry import CENTRE, Area, row
from game.stage.input.widget import Widget
from game.stage.stage import Stage


class SeatCards:
    def __init__(self, stage: Stage, box: Box, plan: SeatingPlan) -> None:
        self._stage, self._box, self._plan = stage, box, plan

    def draw(self, canvas: Canvas, y: float) -> None:
        seats = len(self._plan.seats)
        for number, x in enumerate(row(CENTRE[0], seats + self._plan.can_add, 442)):
            card = Area.around((x, y), 414, 448)
            if number < seats:
                self._draw_seat(canvas, number, card)
            else:
                self._draw_free_seat(canvas, card)

    def _draw_seat(self, canvas: Canvas, number: int, card: Area) -> None:
        plan, x, y = self._plan, card.centre[0], card.y + 126
        canvas.slab(card, CREAM, 40)
        draw_avatar(canvas, plan.seats[number], (x, y), 200)
        for forward, label, icon in (
            (False, _("Previous animal"), "back"),
            (True, _("Next animal"), "next"),
        ):
            round_button(
                canvas,
                f"seat-{number}-{icon}",
                label,
                (x + (152 if forward else -152), y + 30),
                partial(self._change_animal, number, forward),
                icon=f"common/icon-{icon}",
                size=78,
            )
        self._draw_name(canvas, number, Area.around((x, card.y + 282), 366, 78))
        self._draw_player_switch(canvas, number, Area.around((x, card.y + 378), 366, 84))
        if plan.can_remove:
            round_button(
                canvas,
                f"seat-{number}-remove",
                _("Remove this player"),
                (card.right - 42, card.y + 42),
                partial(plan.remove, number),
                icon="common/icon-close",
                colour=PINK,
                size=72,
                subject=plan.seats[number].avatar,
            )

    def _change_animal(self, number: int, forward: bool) -> None:
        old = self._plan.seats[number].avatar
        self._plan.change_avatar(number, forward)
        self._stage.input.pads.change_owner(old, self._plan.seats[number].avatar)

    def _draw_name(self, canvas: Canvas, number: int, area: Area) -> None:
        seat = self._plan.seats[number]
        widget = Widget(f"seat-{number}-name", _("Name"), area, partial(self._ask_name, number))
        face = plate(canvas, widget, WHITE, 22)
        canvas.picture("common/icon-pencil", (face.right - 38, face.centre[1]), 0.66)
        at, colour = (face.centre[0] - 24, face.centre[1]), INK if seat.name else SOFT_INK
        canvas.text(name_of(seat), at, 40, colour, width=290)

    def _ask_name(self, number: int) -> None:
        rename = partial(self._plan.rename, number)
        self._stage.push(Keyboard(self._stage, self._plan.seats[number], rename))

    def _draw_player_switch(self, canvas: Canvas, number: int, area: Area) -> None:
        level, skills = self._plan.seats[number].computer, self._box.computers
        computer = _(skills.get(level, skills["normal"])) if level else _("Computer")
        split = 84 if level else area.width - 94
        left = area._replace(width=split)
        right = area._replace(x=left.right + 10, width=area.width - split - 10)
        for kind, label, chosen, part, change in (
            ("person", _("Person"), not level, left, self._plan.seat_person),
            ("computer", computer, bool(level), right, self._plan.seat_computer),
        ):
            id, icon, on_tap = (
                f"seat-{number}-{kind}",
                f"common/icon-{kind}",
                partial(change, number),
            )
            if chosen:
                button(
                    canvas, id, label, part, on_tap, icon=icon, colour=YELLOW, size=30, subject=id
                )
            else:
                face = plate(canvas, Widget(id, label, part, on_tap, subject=id), PAPER)
                canvas.picture(icon, face.centre, 0.8)

    def _draw_free_seat(self, canvas: Canvas, card: Area) -> None:
        add = Widget("add-seat", _("Add a player"), card.grown(-50), self._plan.add)
        x, y = plate(canvas, add, PAPER, 40).centre
        canvas.slab(Area.around((x, y - 40), 150), GREEN, 75)
        canvas.picture("common/icon-plus", (x, y - 43), 1.3)
        canvas.text(add.label, (x, y + 96), 40, width=280, lines=2)
