"""A fire or a bluff asks the whole table once. The rules then get each seat's answer in turn."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.animals import name_of
from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import ids, words
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.pieces import marks
from game.boxes.cheese_factory.scene.pieces.chef import draw_head
from game.boxes.cheese_factory.scene.secrecy import Secrecy
from game.boxes.cheese_factory.state import Burning, Doubting
from game.boxes.cheese_factory.view import View
from game.language import _
from game.pieces.panel import draw_panel
from game.pieces.question import rise
from game.stage.buttons import button, plate
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, ORANGE, SKY, STEEL, YELLOW
from game.stage.geometry import Area, row
from game.stage.input.widget import Widget
from game.table.seating import Seat, Setup

ARMING = 0.5
"""So that a tap meant for the table does not answer."""
GRACE = 1.2
"""Seconds in which somebody who comes earlier in the rulings' order can still speak up."""
PANEL = layout.BELOW_RECIPES.grown(-16)


def draw_for_phones(canvas: Canvas, fire: bool, players: Sequence[Seat]) -> None:
    """While the question waits for phones, which all ask it at once."""
    draw_panel(canvas, PANEL, STEEL)
    x = PANEL.x + 858
    canvas.text(words.poll(fire, None)[0], (x, PANEL.y + 56), 46, width=860)
    for player, left in zip(players, row(x, len(players), 270), strict=True):
        draw_head(canvas, player, (left - 54, PANEL.y + 196), 130, "")
        canvas.picture("common/phone-asking", (left + 60, PANEL.y + 196), 0.8)
    canvas.text(_("Answer on your phones"), (x, PANEL.y + 330), 38, face="bold", width=860)


class Poll:
    def __init__(
        self,
        phase: Burning | Doubting,
        setup: Setup,
        secrecy: Secrecy,
        view_of: Callable[[int], View],
        object_to: Callable[[Refusal], object],
    ) -> None:
        self._fire, self._seats = isinstance(phase, Burning), setup.seats
        self._view_of, self._object_to = view_of, object_to
        here = (seat for seat in phase.to_ask if seat not in secrecy.on_phones)
        self.people = [seat for seat in here if seat in setup.people]
        """In the rulings' order."""
        self._willing = [seat for seat in self.people if secrecy.shared or self._able(seat)]
        self._speakers: set[int] = set()
        self._age, self._closes_at = 0.0, math.inf
        if (
            isinstance(phase, Burning)
            and not self._willing
            and phase.fire.target not in self.people
        ):
            self.keep_quiet()  # with no Token, nobody need be asked about another's fire

    @property
    def closed(self) -> bool:
        return self._age >= self._closes_at

    def update(self, seconds: float) -> None:
        self._age += seconds

    def options(self, view: View) -> list[act.Action]:
        """What the viewer could answer, whoever comes first."""
        if not self._fire:
            return [act.Doubt(), act.Believe()]
        return [act.PutOut(), act.LetBurn()] if self._able(view.own_seat) else [act.LetBurn()]

    def answer_of(self, seat: int) -> act.Action:
        if seat in self._speakers:
            return act.PutOut() if self._fire else act.Doubt()
        return act.LetBurn() if self._fire else act.Believe()

    def speak_up(self, seat: int) -> None:
        if not self._able(seat):
            self._object_to(Refusal.NO_TOKEN)
            return
        self._speakers.add(seat)
        grace = 0 if seat == self.people[0] else GRACE
        self._closes_at = min(self._closes_at, self._age + grace)

    def keep_quiet(self) -> None:
        self._closes_at = self._age

    def draw(self, canvas: Canvas) -> None:
        fire, alone = self._fire, len(self.people) == 1
        panel = PANEL.moved(0, rise(self._age))
        draw_panel(canvas, panel, STEEL)
        x, room = panel.x + 858, 860
        title, note = words.poll(fire, name_of(self._seats[self.people[0]]) if alone else None)
        canvas.text(title, (x, panel.y + 40), 46, width=room, height=52)
        canvas.text(
            note, (x, panel.y + 100), 28, face="bold", width=room, height=64, lines=2, pitch=1
        )
        with canvas.untouchable(self._age < ARMING):
            pitch = min(460, (room + 12) / len(self.people))
            for seat, left in zip(
                sorted(self.people), row(x, len(self.people), pitch), strict=True
            ):
                self._draw_speaker(
                    canvas, seat, Area.around((left, panel.y + 188), pitch - 12, 112)
                )
            id, icon = ("let-burn", ids.FIRE) if fire else ("believe", "goat_milk")
            button(
                canvas,
                id,
                words.no_objection(fire, alone),
                Area.around((x, panel.y + 310), 448, 112),
                self.keep_quiet,
                icon=marks.icon(icon, 92),
                colour=ORANGE if fire else GREEN,
                enabled=not self._speakers,
            )

    def _able(self, seat: int) -> bool:
        return not self._fire or ids.TOKEN in self._view_of(seat).hand

    def _draw_speaker(self, canvas: Canvas, seat: int, area: Area) -> None:
        id = f"put-out-{seat}" if self._fire else f"doubt-{seat}"
        label = _("Put it out") if self._fire else _("I doubt it!")
        spoke, player = seat in self._speakers, self._seats[seat]
        widget = Widget(id, f"{name_of(player)}: {label}", area, partial(self.speak_up, seat))
        colour = YELLOW if spoke else SKY if self._fire else ORANGE
        face = plate(canvas, widget, colour, 40, enabled=seat in self._willing)
        y, wide = face.centre[1], face.width > 400
        draw_head(canvas, player, (face.x + 58, y + 2), 88, "-shout" if spoke else "")
        if wide:
            marks.draw_icon(
                canvas, ids.TOKEN if self._fire else ids.BLUFF, (face.right - 56, y), 84
            )
        room = face.width - 120 - 92 * wide
        canvas.text(
            label, (face.x + 106 + room / 2, y), 38, width=room, height=84, lines=2, pitch=1
        )
