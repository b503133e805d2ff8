"""Dig the scoop into the bag, blind; carry it to the funnel; and tip it."""

import math
from collections.abc import Iterator
from functools import partial

from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.actions import FARTHEST, FASTEST, Action, Scoop, Tip
from game.boxes.cakozaurus.bot import modest_scoop
from game.boxes.cakozaurus.choices import scoop_id
from game.boxes.cakozaurus.pictures import art
from game.boxes.cakozaurus.resolver import tipping_of
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.controls.control import Control, Player
from game.boxes.cakozaurus.scene.lessons import lesson
from game.boxes.cakozaurus.scene.pieces.scoop import BAG_MOUTH, DEEP, SHALLOW, WAITING, dipped
from game.boxes.cakozaurus.scene.pieces.table import Table
from game.boxes.cakozaurus.state import Phase, View
from game.language import _
from game.pieces.lessons import Lesson
from game.stage.buttons import plate
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.palette import PAPER, PINK, YELLOW
from game.stage.geometry import WIDTH, Area, Point, offset, row
from game.stage.input.widget import Velocity, Widget
from game.stage.motion import Script, ease_out, progress, pulse, wait

RAIL = Area(188, 22, 1152, 100)
"""The scoopfuls hang over the funnel, where they hide nobody."""
WIDEST = 114
PULLED_OUT = 46
"""How far the scoop must come back up, or aside, before it has been taken from the bag."""
IN_HAND = (110, -6)
"""From the hand to the middle of a full scoop, so that a finger hides no cake."""
OVER_FUNNEL = 270
"""How far to either side of the tower the scoop can be tipped."""
HOVER_SECONDS = 0.8
"""Held still over the funnel for so long, it trickles by itself."""
BRISKEST = 900
"""The speed of a hand that tips it all at once."""


def scoopful(cakes: int) -> Composite:
    """A size of scoop, as a picture."""

    def paint(canvas: Canvas) -> None:
        layers = (4, 4, 4) if cakes > 9 else (4, 3, 2) if cakes > 6 else (3, 2, 1)
        for up, room in enumerate(layers):
            for x in row(4, min(room, cakes - sum(layers[:up])), 22):
                canvas.picture(art("tiny-cake"), (x, 5 - 21 * up))
        canvas.picture(art("tiny-scoop"), (0, 16))

    return Composite(("scoopful", cakes), Area(-54, -54, 108, 98), paint)


class Scooping(Control):
    """It lasts from the question of how many, through the draw, to the tipping."""

    first_focus = ("pour",)

    def __init__(self, table: Table, view: View, player: Player, cakes: int) -> None:
        super().__init__(table, view, player)
        self._scoop, self._limit = table.scoop, view.scoop_limit
        self.cakes = min(cakes, self._limit)
        self._drawn = view.phase is not Phase.SCOOP
        self._pointer: Point | None = None
        self._pressed_at, self._deepest = 0.0, 0.0
        """How far down the hand pressed, less the scoop's depth then; and the most since."""
        self._pressed_x = self._hovered = 0.0

    @property
    def busy(self) -> bool:
        return self._pointer is not None or self._drawn

    def prompt(self) -> str:
        return _(words.ASK_TIP if self._drawn else words.ASK_SCOOP)

    def hint(self) -> str:
        if self._drawn:
            self.hand = self.nudge()
            return _(words.HINT_TIP)
        safe = self.table.safe_cakes
        self._dip(modest_scoop(self.view, safe or 4))
        self.hand = self._tile(self.cakes).centre
        if self.cakes == self.view.bag - 1:
            return _(words.HINT_LAST_CAKE)
        return _(words.HINT_SAFE_SCOOP if safe else words.HINT_SCOOP)

    def lessons(self) -> Iterator[Lesson]:
        if self._drawn:
            yield lesson("tip", self.nudge())
        elif self._pointer is None:
            yield lesson("pour", self.nudge())
            yield lesson("dip", self._tile(self._limit).centre, passing=True)

    def nudge(self) -> Point:
        if not self._drawn:
            return offset(BAG_MOUTH, 10, -60)
        return layout.FUNNEL.centre if self._pointer else self._scoop.at

    def act_out(self, action: Action) -> Script:
        if isinstance(action, Scoop):
            self._dip(action.cakes)
            yield from wait(0.6)
            self._drawn = True
        else:
            yield from self._scoop.fly(WAITING, 0.6)

    def update(self, seconds: float) -> None:
        scoop = self._scoop
        if not self._drawn:
            if self._pointer is None and scoop.goal:
                scoop.goal = dipped((self.cakes - 1) / max(1, self._limit - 1))
        elif self._pointer:
            scoop.goal = _clear_of_tower(offset(self._pointer, *IN_HAND))
            still = self._over_funnel and scoop.speed < 90
            self._hovered = self._hovered + seconds if still else 0
            scoop.tilt = -6 * self._over_funnel - 14 * self._hovered / HOVER_SECONDS
            if self._hovered > HOVER_SECONDS:
                self._tip(0)

    def draw_marks(self, canvas: Canvas) -> None:
        if self.player.choices() and not self.busy:
            canvas.glow(Area.around(offset(layout.BAG, 0, -112), 210, 220), 80, self.glow)

    def draw(self, canvas: Canvas) -> None:
        if self._drawn and self.player.choices():
            canvas.picture(art("funnel-glow"), layout.TOWER, alpha=self.glow)
            if not self._over_funnel:
                canvas.picture("common/arrow", offset(layout.TOWER, 0, -480), 0.9, -90)
        elif not self._drawn:
            self._draw_sizes(canvas)
        if self.player.choices() or self._pointer:
            canvas.offer(
                Widget(
                    "pour",
                    _(words.POUR),
                    self._scoop.area,
                    self._tap,
                    on_press=self._press,
                    on_drag=self._drag,
                    on_flick=self._let_go,
                    on_cancel=self._put_by,
                    subject=self._drawn,
                )
            )

    def _tile(self, cakes: int) -> Area:
        width = min(WIDEST, RAIL.width / self._limit)
        first = min(layout.HUB[0] - width * self._limit / 2, RAIL.right - width * self._limit)
        return Area(first + width * (cakes - 1) + 2, RAIL.y, width - 4, RAIL.height)

    def _draw_sizes(self, canvas: Canvas) -> None:
        """Each pours at once, so none is marked as chosen, but for what the hand is digging."""
        safe, choices = self.table.safe_cakes or self._limit, self.player.choices()
        for cakes, choice in enumerate(choices, start=1):
            slid = ease_out(progress(self.table.time, self.since + 0.015 * cakes, 0.2))
            with canvas.shifted(0, (canvas.window.y - 140) * (1 - slid)):
                tile = self._tile(cakes)
                widget = Widget(choice.id, choice.label, tile, partial(self._pour, cakes))
                dug = cakes == self.cakes and bool(self._pointer or self.hand)
                face = plate(
                    canvas, widget, YELLOW if dug else PAPER if cakes <= safe else PINK, 28
                )
                canvas.picture(scoopful(cakes), offset(face.centre, 0, 4), tile.width / WIDEST)
                if cakes > safe:
                    canvas.picture("common/icon-warning", (face.x + 14, face.y + 14), 0.4)
        if choices and not self._pointer:
            at = layout.HUB[0], RAIL.bottom + 44 + 8 * pulse(self.table.time)
            canvas.picture("common/arrow", at, 0.7, -90)

    @property
    def _over_funnel(self) -> bool:
        x, y = self._scoop.at
        return abs(x - layout.HUB[0]) < OVER_FUNNEL and y < layout.FUNNEL.bottom

    def _dip(self, cakes: int) -> None:
        if cakes != self.cakes:
            self.cakes = cakes
            self.table.play("dip")
            self._scoop.stir_bag()

    def _pour(self, cakes: int) -> None:
        self._dip(cakes)
        self._drawn = self.take(scoop_id(cakes))

    def _tap(self) -> None:
        if self._drawn:
            self.player.choose(Tip(spilt=tuple(self._scoop.spilt)))
        else:
            self._pour(self.cakes)

    def _press(self, at: Point) -> None:
        self._deepest = min(max(self._scoop.at[1], SHALLOW), DEEP)
        self._pressed_at, self._pressed_x = at[1] - self._deepest, at[0]

    def _drag(self, at: Point) -> None:
        self._pointer, self.hand = at, None
        if self._drawn:
            return
        # Pushed past the bottom of the bag, the hand slips along the handle.
        self._pressed_at = max(self._pressed_at, at[1] - DEEP)
        depth = at[1] - self._pressed_at
        self._deepest = max(self._deepest, depth)
        self._dip(1 + round((self._limit - 1) * (self._deepest - SHALLOW) / (DEEP - SHALLOW)))
        self._scoop.goal = dipped(0)[0], depth
        if max(self._deepest - depth, (at[0] - self._pressed_x) / 3) > PULLED_OUT:
            self._drawn = self.player.choose(Scoop(self.cakes, by_hand=True))

    def _let_go(self, at: Point, speed: Velocity) -> None:
        aimed = abs(at[0] + IN_HAND[0] - layout.HUB[0]) < OVER_FUNNEL and at[1] < layout.HUB[1]
        if not (self._drawn and aimed and self._tip(max(math.hypot(*speed), BRISKEST / 4))):
            self._put_by()

    def _tip(self, speed: float) -> bool:
        assert self._pointer is not None
        x = self._pointer[0] + IN_HAND[0]
        places = range(-FARTHEST, FARTHEST + 1)
        place = min(places, key=lambda n: abs(_above(n)[0] - x))
        pace = round(FASTEST * min(1, speed / BRISKEST))
        if tipped := self.player.choose(Tip(place, pace, tuple(self._scoop.spilt))):
            self._pointer = None
        return tipped

    def _put_by(self) -> None:
        """A scoop that is let go elsewhere waits at the funnel, since no cake can be put back."""
        held, self._pointer, self._scoop.tilt = self._pointer, None, 0
        if self._drawn and held:
            self.table.scripts.start(
                self._scoop.fly(WAITING, 0.25 + math.dist(self._scoop.at, WAITING) / 800)
            )


def _above(place: int) -> Point:
    return layout.in_tower(tipping_of(place, 0).pose_after(0))


def _clear_of_tower(at: Point) -> Point:
    """The scoop rides up over the funnel, and stays in the room."""
    x, top = min(max(at[0], 130), WIDTH - 150), WAITING[1]
    lowest = top + 2.2 * max(0, abs(x - layout.HUB[0]) - OVER_FUNNEL + 40)
    return x, min(max(at[1], top - 20), lowest, layout.FRONT - 100)
