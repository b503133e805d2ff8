"""Carry him to the display that the die shows, and put him down with care (C18).

Moving him sets him swinging, and the swing dies away. What is left of it when he is let go is
what the physics gets, with the speed at which the hand brought him down.
"""

import math
from collections.abc import Iterator

from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.actions import ROUGHEST, Action
from game.boxes.cakozaurus.pictures import art
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.controls.control import Control, Player, display_widget
from game.boxes.cakozaurus.scene.lessons import lesson
from game.boxes.cakozaurus.scene.pieces.jolts import Jolts, towards
from game.boxes.cakozaurus.scene.pieces.marks import draw_display_glow
from game.boxes.cakozaurus.scene.pieces.monster import BELLY
from game.boxes.cakozaurus.scene.pieces.table import Table
from game.boxes.cakozaurus.state import View
from game.language import _
from game.pieces.lessons import Lesson
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import WIDTH, Area, Point, mix, offset
from game.stage.input.widget import Velocity, Widget
from game.stage.motion import Script, tween, wait
from physics.dangling import Dangling

LIFT = 64
PIXELS_PER_MM = 2.1
GENTLE, WILD = 0.25, 0.9
"""Up to the first share of his widest swing he lands softly, and from the second at his worst."""
GENTLE_SPEED, SLAM = 300, 1500
"""The same for the speed of a hand on its way down."""
NEAR = 260
SINKS_AFTER = 2
"""Seconds. Left hanging still over the cushion, he comes down by himself."""


def _steps(amount: float, gentle: float, wild: float) -> int:
    return min(ROUGHEST, max(0, math.ceil(ROUGHEST * (amount - gentle) / (wild - gentle))))


class Carrying(Control):
    first_focus = ("carry",)

    def __init__(self, table: Table, view: View, player: Player) -> None:
        super().__init__(table, view, player)
        assert view.die is not None
        self._target, self._monster = view.die, table.monster
        self._cushion = layout.PLACES[view.die].monster
        self._dangling: Dangling | None = None
        self._jolts = Jolts(self._monster.feet, PIXELS_PER_MM)
        self._goal = self._monster.feet
        self._grip: Point = (0, 0)
        """From the hand to his feet."""
        self._pointer: Point | None = None
        self._flying = self._down = False
        self._still_for = 0.0

    @property
    def busy(self) -> bool:
        return self._dangling is not None

    def prompt(self) -> str:
        return _(words.ASK_PUT_DOWN if self._arrived else words.ASK_CARRY)

    def hint(self) -> str:
        self.hand = self.nudge()
        return _(words.HINT_CARRY)

    def lessons(self) -> Iterator[Lesson]:
        if self._arrived:
            yield lesson("put-down", self.nudge())
        elif not self.busy:
            yield lesson("carry", self.nudge())

    def nudge(self) -> Point:
        return offset(self._cushion, 0, -24)

    def act_out(self, action: Action) -> Script:
        yield from self._carry_over(0.9)
        while self._roughness:
            yield
        yield from wait(0.1)

    def update(self, seconds: float) -> None:
        monster, dangling = self._monster, self._dangling
        if dangling is None or self._down:
            return
        monster.feet = towards(monster.feet, self._goal, seconds, 16)
        headroom = max(LIFT / 3, monster.feet[1] - monster.area.height)
        monster.lift = mix(min(LIFT, headroom), monster.lift, math.exp(-14 * seconds))
        monster.face_tower()
        for right, up in self._jolts.frames(offset(monster.feet, 0, -monster.lift), seconds):
            dangling.advance((right, up), mirrored=monster.facing > 0)
            self.table.knock(dangling.impacts.take())
        monster.sway, monster.belly = -monster.facing * math.degrees(dangling.angle), dangling.cubes
        monster.expression = "alarmed" if self._roughness else "happy"
        left_hanging = self._arrived and self._pointer is None and not self._roughness
        self._still_for = self._still_for + seconds if left_hanging else 0
        if self._still_for > SINKS_AFTER:
            self._put_down(0)

    def draw_marks(self, canvas: Canvas) -> None:
        draw_display_glow(canvas, self._target, self.glow)
        self._draw_cushion(canvas)
        if not self.busy:
            canvas.glow(
                Area.around(self._monster.point(BELLY), 240 * self._monster.scale), 100, self.glow
            )

    def draw(self, canvas: Canvas) -> None:
        if self._arrived:
            sign = "common/icon-warning" if self._roughness else "common/tick"
            at = offset(self._cushion, math.copysign(170, layout.HUB[0] - self._cushion[0]), -50)
            canvas.picture(sign, at, 1.1 if self._roughness else 2.2)
        else:
            if self._monster.area.contains(self._cushion):  # it shimmers through him
                self._draw_cushion(canvas, 0.7 * self.glow)
            canvas.picture("common/arrow", offset(self._cushion, 0, -100 + 20 * self.glow), 1, -90)
        canvas.offer(display_widget(self._target, self._tap))
        label = _(words.PUT_DOWN if self._arrived else words.CARRY)
        canvas.offer(
            Widget(
                "cushion", label, Area.around(offset(self._cushion, 0, -50), 280, 110), self._tap
            )
        )
        canvas.offer(
            Widget(
                "carry",
                label,
                self._monster.area,
                self._tap,
                on_press=self._press,
                on_drag=self._drag,
                on_flick=self._let_go,
                on_cancel=self._hold_still,
            )
        )

    @property
    def _arrived(self) -> bool:
        near = math.dist(self._monster.feet, self._cushion) < NEAR or self._goal == self._cushion
        aimed = self._pointer is not None and self._is_at_target(self._pointer)
        return self.busy and not self._flying and (near or aimed)

    @property
    def _roughness(self) -> int:
        return _steps(abs(self._dangling.swing), GENTLE, WILD) if self._dangling else 0

    def _draw_cushion(self, canvas: Canvas, alpha: float = 1) -> None:
        state = "waiting" if not self._arrived else "rough" if self._roughness else "calm"
        at, scale = offset(self._cushion, 0, -14), 1.15 * layout.monster_scale(self._cushion)
        canvas.picture(art(f"cushion-{state}"), at, scale, alpha=alpha)

    def _is_at_target(self, at: Point) -> bool:
        return math.dist(at, self._cushion) < NEAR / 2 or layout.display_under(at) == self._target

    def _pick_up(self) -> None:
        monster, self.hand = self._monster, None
        if self._dangling is None:
            monster.stop()
            monster.carried, self._goal = True, monster.feet
            self._dangling = Dangling(monster.ballast, monster.belly)
            self._jolts = Jolts(monster.feet, PIXELS_PER_MM)
            self.table.play("whee")

    def _tap(self) -> None:
        if self._arrived:
            self._put_down(0)
        elif not self._flying:
            self.table.scripts.start(self._carry_over(0.45))

    def _carry_over(self, seconds: float) -> Script:
        self._pick_up()
        self._flying, (way, _length) = True, layout.way_round(self._monster.feet, self._cushion)
        yield from tween(seconds, lambda part: setattr(self, "_goal", way(part)))
        yield from wait(0.1)
        self._flying = False

    def _press(self, at: Point) -> None:
        feet = self._monster.feet
        self._grip = feet[0] - at[0], feet[1] - at[1]

    def _drag(self, at: Point) -> None:
        if not self._flying:
            self._pick_up()
            x, y = offset(at, *self._grip)
            self._pointer = at
            self._goal = min(max(x, 150), WIDTH - 150), min(max(y, 420), layout.FRONT)

    def _let_go(self, at: Point, speed: Velocity) -> None:
        if self._pointer is None:
            return
        if self._is_at_target(at) or math.dist(self._goal, self._cushion) < NEAR:
            self._put_down(speed[1])
        else:
            self.player.refuse(_(words.WRONG_DISPLAY))
            self.table.object_to(at)
            self.hand = self.nudge()
        self._hold_still()

    def _hold_still(self) -> None:
        """He hangs where he is, until he is taken hold of again."""
        self._pointer = None

    def _put_down(self, speed: float) -> None:
        assert self._dangling is not None
        drop = max(self._roughness, _steps(speed, GENTLE_SPEED, SLAM))
        swing = int(math.copysign(self._roughness, -self._dangling.swing * self._monster.facing))
        if drop and not self.player.knows("put-down"):
            self._goal = self._cushion  # nobody should fell him before she is told how not to
            return
        self._down = self.take(f"drop-{drop}", f"swing-{swing}")
        if drop and self._down:
            self.player.say(_(words.LESSONS["put-down"]))
