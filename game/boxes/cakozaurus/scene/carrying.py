"""Carry him to the display that the die shows, and put him down with care (C18).

Moving him sets him swinging, and the swing dies away. What is left of it when he is let go is
what the physics gets.
"""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.boxes.cakozaurus.actions import ROUGHEST, Action, SetDown
from game.boxes.cakozaurus.scene import figure, layout
from game.boxes.cakozaurus.scene.board import draw_display_glow
from game.boxes.cakozaurus.scene.control import Control, display_widget
from game.boxes.cakozaurus.scene.props import art
from game.language import _
from game.pieces.lessons import Lesson
from game.stage.buttons import button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, GREEN, RASPBERRY, YELLOW
from game.stage.geometry import Area, Point, mix, offset, polar
from game.stage.input.widget import Widget
from game.stage.motion import Script, wait

if TYPE_CHECKING:
    from game.boxes.cakozaurus.scene.bakery import Bakery

LIFT, WIDEST_SWAY = 56, 34
SWINGS_A_SECOND = 1.1
CALMING = 0.9
"""The share of the swing that is lost in a second, as a rate."""
PIXELS_TO_FULL_SWING = 500
TRAY = layout.PANEL._replace(y=600, height=layout.PANEL.bottom - 600)
GAUGE = Area.around((TRAY.centre[0], TRAY.y + 160), 270, 40)
PUT_DOWN = Area.around((TRAY.centre[0], TRAY.bottom - 78), 298, 116)


class Carrying(Control):
    first_focus = ("carry",)

    def __init__(self, scene: "Bakery") -> None:
        super().__init__(scene)
        assert self.view.die is not None
        self._target = self.view.die
        self._lifted = self._arrived = self._flying = False
        self._swing = self._phase = 0.0

    def prompt(self) -> str:
        if self._arrived:
            return _("Let him stop swinging, then put him down")
        return _("Carry him to the glowing display")

    def hint(self) -> str:
        self.hand = self.nudge()
        return _("The less he swings when you let go, the safer he lands.")

    def lessons(self) -> Iterator[Lesson]:
        if self._arrived:
            text = _("Wait until the arrow is in the green, then put him down.")
            yield Lesson("put-down", text, self.nudge())
        elif not self._lifted:
            yield Lesson("carry", _("Drag him to this display, or just tap it."), self.nudge())

    def nudge(self) -> Point:
        if not self._arrived:
            return layout.middle_of(self._target)
        return PUT_DOWN.centre if self._swing < 0.15 else offset(GAUGE.centre, -90, 10)

    def act_out(self, action: Action) -> Script:
        yield from self._carry_over(0.3)
        yield from wait(0.6)

    def update(self, seconds: float) -> None:
        monster = self.show.monster
        self._swing *= math.exp(-CALMING * seconds)
        self._phase += math.tau * SWINGS_A_SECOND * seconds
        monster.sway = WIDEST_SWAY * self._swing * math.sin(self._phase)
        monster.lift = mix(LIFT, monster.lift, math.exp(-12 * seconds)) if self._lifted else 0

    def draw_marks(self, canvas: Canvas) -> None:
        draw_display_glow(canvas, self._target, self.glow)
        canvas.glow(Area.around(self._body(), 100), 50, self.glow)

    def draw(self, canvas: Canvas) -> None:
        if self._flying:
            return
        canvas.offer(display_widget(self._target, lambda _display: self._tap()))
        area = Area.around(self._body(), 140)
        canvas.offer(
            Widget(
                "figure", _("Cakozaurus"), area, self._tap, on_drag=self._drag, on_drop=self._drop
            )
        )

    def draw_panel(self, canvas: Canvas) -> None:
        canvas.slab(TRAY, CREAM, 36)
        canvas.picture(art("option-carry"), (TRAY.centre[0], TRAY.y + 50))
        third = GAUGE.width / 3
        for zone, colour in enumerate((GREEN, YELLOW, RASPBERRY)):
            canvas.slab(GAUGE._replace(x=GAUGE.x + third * zone, width=third), colour, 14, line=3)
        canvas.picture("common/tick", (GAUGE.x + third / 2, GAUGE.centre[1] - 2), 0.8)
        canvas.picture("common/icon-warning", (GAUGE.right - third / 2, GAUGE.centre[1] - 2), 0.5)
        needle = GAUGE.x + 10 + (GAUGE.width - 20) * self._swing, GAUGE.y - 14
        canvas.picture("common/arrow", needle, 0.5, -90)
        label = _("Put down") if self._arrived else _("Carry him")
        button(canvas, "carry", label, PUT_DOWN, self._tap, colour=GREEN, enabled=not self._flying)

    def _body(self) -> Point:
        sprite = self.show.figure.sprite
        return polar(sprite.at, -50 * sprite.scale, sprite.angle)

    def _tap(self) -> None:
        if self._arrived:
            self._put_down()
        else:
            self.scene.scripts.start(self._carry_over(1))

    def _carry_over(self, swing: float) -> Script:
        self._lifted = self._flying = True
        self.hand = None
        self.scene.sound("common/whoosh")
        self._swing = swing
        yield from self.show.figure.fly_to(self._target, 1.25)
        self._arrived, self._flying, self._swing = True, False, swing

    def _drag(self, at: Point) -> None:
        sprite, moved = self.show.figure.sprite, math.dist(self._body(), at)
        self._lifted, self._arrived, self.hand = True, False, None
        self._swing = min(1.0, self._swing + moved / PIXELS_TO_FULL_SWING)
        sprite.scale = 1.25
        sprite.angle = math.degrees(math.atan2(at[1] - layout.HUB[1], layout.HUB[0] - at[0]))
        sprite.at = polar(at, 50 * sprite.scale, sprite.angle)

    def _drop(self, at: Point) -> None:
        near_his_spot = math.dist(at, figure.spot(self._target)) < 150
        if near_his_spot or layout.display_under(at) == self._target:
            self._put_down()
        else:
            self.scene.refuse(_("He wants the display that the die shows."))

    def _put_down(self) -> None:
        roughness = round(self._swing * ROUGHEST - 0.3)
        direction = 1 if math.cos(self._phase) > 0 else -1
        self.scene.choose(SetDown(roughness, roughness * direction))
