"""Move one cake next door, or empty a display."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.boxes.cakozaurus.actions import Action, Empty, Move, Refusal
from game.boxes.cakozaurus.advice import Advice, Why, weigh
from game.boxes.cakozaurus.components import CAKES, DISPLAYS, Cake
from game.boxes.cakozaurus.orders import breaks_a_ready_order
from game.boxes.cakozaurus.scene import layout, words
from game.boxes.cakozaurus.scene.board import CUBE_SCALE, draw_display_glow
from game.boxes.cakozaurus.scene.control import Control, display_widget
from game.boxes.cakozaurus.scene.props import art, cake_picture, draw_count
from game.boxes.cakozaurus.state import neighbours
from game.language import N_, _
from game.pieces.lessons import Lesson
from game.pieces.question import Answer, draw_question
from game.stage.buttons import button, plate
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, GREEN, ORANGE, PAPER, PINK, SAND, YELLOW
from game.stage.geometry import Area, Point, offset, polar, row
from game.stage.input.widget import Widget
from game.stage.motion import Script, ease_out, progress, pulse, wait

if TYPE_CHECKING:
    from game.boxes.cakozaurus.scene.bakery import Bakery

REASONS = {
    Why.COMPLETES: N_("Move this cake there: it completes the order."),
    Why.BRINGS_CLOSER: N_("Move this cake there: that order needs it."),
    Why.SECOND_CHANCE: N_("Empty this display: its cakes may land where they are needed."),
    Why.HARMLESS: N_("No move helps just now, and this one does the least harm."),
}
TRAY = layout.PANEL._replace(y=392, height=layout.PANEL.bottom - 392)
EMPTY = Area.around((TRAY.centre[0], TRAY.bottom - 78), 298, 116)
KEEP_ORDER = (1210, 686)
REACH = 44
HELD_SCALE = 1.35 * CUBE_SCALE


class Arranging(Control):
    first_focus = ("keep-order",)

    def __init__(self, scene: "Bakery") -> None:
        super().__init__(scene)
        self._board, self._kinds = scene.show.board, scene.show.board.kinds
        self._display: int | None = None
        self._cube: int | None = None
        self._touched: int | None = None
        """The cube under the latest press."""
        self._doubt: tuple[Move | Empty, float] | None = None
        """A choice that would break a ready order, and since when it awaits a second yes."""
        self._opened = 0.0

    def prompt(self) -> str:
        if self._display is None:
            return _("Tap a cake to move, or a display to empty")
        if self._cube is not None:
            return _("Tap a glowing display to move the cake there")
        if all(self._kinds[cube] == "chilli" for cube in self.view.displays[self._display]):
            return _("Chillies stay put, but you can empty it")
        return _("Pick a cake to move, or empty the display")

    def hint(self) -> str:
        self._point_out(self._advice.action)
        return _(REASONS[self._advice.why])

    def lessons(self) -> Iterator[Lesson]:
        if self._doubt:
            return
        best = self._advice.action
        if self._display is None:
            goal = best.target if isinstance(best, Move) else best.display
            text = _("Each ticket shows the cakes that its display needs.")
            yield Lesson("tickets", text, layout.TICKETS[goal], passing=True)
            if isinstance(best, Move):
                yield Lesson("pick", _("Tap a cake to pick it up."), self.nudge())
            yield from self._cake_lessons()
        elif self._cube is not None:
            yield Lesson("place", _("Now tap a display next door to put it there."), self.nudge())
        if self._display is not None:
            text = _("Instead of moving a cake, you may pour this whole display again.")
            yield Lesson("empty", text, EMPTY.centre, passing=True)

    def nudge(self) -> Point:
        best = self._advice.action
        if self._doubt:
            return KEEP_ORDER
        if self._display is None:
            if isinstance(best, Empty):
                return layout.middle_of(best.display)
            return self._board.cubes[self._cube_of(best.source, best.cake)].at
        if self._cube is None:
            movable = [c for c in self.view.displays[self._display] if self._kinds[c] != "chilli"]
            return self._board.cubes[movable[0]].at if movable else EMPTY.centre
        if isinstance(best, Move) and best.source == self._display:
            return layout.middle_of(best.target)
        return layout.middle_of(neighbours(self._display)[1])

    @cached_property
    def _advice(self) -> Advice:
        return weigh(self.view, self.scene.legal, self._kinds)[0]

    def _cake_lessons(self) -> Iterator[Lesson]:
        places = {self._kinds[cube]: sprite.at for cube, sprite in self._board.cubes.items()}
        if "chilli" in places:
            text = _("Red chilli cakes are too hot to move.")
            yield Lesson("chilli", text, places["chilli"], passing=True)
        if "joker" in places:
            text = _("A joker with a star can stand in for any cake.")
            yield Lesson("joker", text, places["joker"], passing=True)

    def act_out(self, action: Action) -> Script:
        assert isinstance(action, Move | Empty)
        yield from wait(0.4)
        self._point_out(action)
        self.scene.sound("common/select")
        yield from wait(1)

    def draw_marks(self, canvas: Canvas) -> None:
        if self._display is None:
            for display, cubes in enumerate(self.view.displays):
                if cubes:
                    draw_display_glow(canvas, display, 0.3)
            movable = {s.at for c, s in self._board.cubes.items() if self._kinds[c] != "chilli"}
            for at in sorted(movable):
                canvas.glow(Area.around(at, 48), 20, self.glow)
        elif self._cube is None:
            draw_display_glow(canvas, self._display)
        else:
            for display in neighbours(self._display):
                draw_display_glow(canvas, display, self.glow)
            canvas.glow(Area.around(self._board.cubes[self._cube].at, 66), 18)

    def draw(self, canvas: Canvas) -> None:
        if self._display is not None:
            let_go = partial(self._select, None, None)
            canvas.offer(Widget("let-go", _("Let go"), canvas.window, let_go, backdrop=True))
        for display in range(DISPLAYS):
            press = partial(self._press, display)
            canvas.offer(
                display_widget(
                    display, self._tap, on_press=press, on_drag=self._drag, on_drop=self._drop
                )
            )
        if self._display is not None and self._cube is not None:
            for side in (-1, 1):
                heading = layout.heading(self._display) + side * (30 + 2 * pulse(self.scene.time))
                angle = layout.heading(self._display) + side * 120
                canvas.picture("common/arrow", polar(layout.HUB, 190, heading), 0.8, angle)
            self._board.cubes[self._cube].draw(canvas)

    def draw_panel(self, canvas: Canvas) -> None:
        if self._display is None:
            return
        with canvas.shifted(-360 * (1 - ease_out(progress(self.scene.time, self._opened, 0.2))), 0):
            canvas.slab(TRAY, CREAM, 36)
            canvas.offer(Widget("tray", "", TRAY, bool, backdrop=True))
            canvas.picture(art(f"sign-{self._display}"), (TRAY.centre[0], TRAY.y + 2), 1.3)
            counts = Counter(self._kinds[cube] for cube in self.view.displays[self._display])
            for number, cake in enumerate(CAKES):
                at = row(TRAY.centre[0], 2, 150)[number % 2], TRAY.y + 106 + 120 * (number // 2)
                self._draw_kind(canvas, cake, counts[cake], Area.around(at, 136, 110))
            empty = partial(self._attempt, Empty(self._display))
            button(
                canvas, "empty", _("Empty it"), EMPTY, empty, icon=art("icon-empty"), colour=ORANGE
            )

    def draw_question(self, canvas: Canvas) -> None:
        if self._doubt is None:
            return
        action, since = self._doubt
        canvas.veil(0.45)
        answers = (
            Answer(
                "break-order",
                _("Do it anyway"),
                "common/icon-next",
                partial(self._do, action),
                PINK,
            ),
            Answer("keep-order", _("Keep the order"), "common/icon-tick", self._think_again, GREEN),
        )
        text = _("That order is ready! If you take its cakes away, it will not count.")
        draw_question(canvas, text, "common/icon-warning", answers, self.scene.time - since)

    def _draw_kind(self, canvas: Canvas, cake: Cake, count: int, area: Area) -> None:
        if not count:
            canvas.patch(area, SAND, 26)
            canvas.picture(cake_picture(cake), area.centre, 0.6, alpha=0.2)
            return
        widget = Widget(f"kind-{cake}", _(words.CAKE_NAMES[cake]), area, partial(self._pick, cake))
        chosen = self._cube is not None and self._kinds[self._cube] == cake
        face = plate(canvas, widget, YELLOW if chosen else PAPER, 26)
        canvas.picture(cake_picture(cake), face.centre, 0.78)
        if count > 1:
            draw_count(canvas, count, offset(face.centre, 44, -34), 40)
        if chosen:
            canvas.picture("common/tick", offset(face.centre, 50, 38))

    def _select(self, display: int | None, cube: int | None) -> None:
        self._board.lay(self.scene.poses.board)
        if self._display is None:
            self._opened = self.scene.time
        if (display, cube) != (self._display, self._cube):
            self.hand = None
            self.scene.hush()
        self._display, self._cube = display, cube
        if cube is not None:
            held = self._board.cubes[cube]
            held.at, held.scale = offset(held.at, 0, -8), HELD_SCALE

    def _point_out(self, action: Move | Empty) -> None:
        if isinstance(action, Empty):
            self._select(action.display, None)
            self.hand = EMPTY.centre
        else:
            self._select(action.source, self._cube_of(action.source, action.cake))
            self.hand = layout.middle_of(action.target)

    def _cube_of(self, display: int, cake: Cake) -> int:
        return [cube for cube in self.view.displays[display] if self._kinds[cube] == cake][-1]

    def _pick(self, cake: Cake) -> None:
        assert self._display is not None
        self._hold(self._display, self._cube_of(self._display, cake))

    def _hold(self, display: int, cube: int | None) -> None:
        if cube is not None and self._kinds[cube] == "chilli":
            self._select(display, None)
            self._refuse(Refusal.CHILLI)
        else:
            self._select(display, cube)

    def _refuse(self, refusal: Refusal) -> None:
        self.scene.refuse(self.scene.explain(refusal))

    def _press(self, display: int, at: Point) -> None:
        self._touched = self._board.nearest(display, at, REACH)

    def _tap(self, display: int) -> None:
        touched, self._touched = self._touched, None
        holding = self._display is not None and self._cube is not None and display != self._display
        if holding and (touched is None or self.scene.refusal(self._move_to(display)) is None):
            self._attempt(self._move_to(display))
        elif not self.view.displays[display]:
            self._refuse(Refusal.EMPTY_DISPLAY)
        elif display == self._display and touched in (None, self._cube):
            self._select(None, None)
        else:
            self._hold(display, self._only_choice(display) if touched is None else touched)

    def _only_choice(self, display: int) -> int | None:
        movable = [cube for cube in self.view.displays[display] if self._kinds[cube] != "chilli"]
        return movable[-1] if len({self._kinds[cube] for cube in movable}) == 1 else None

    def _drag(self, at: Point) -> None:
        if (cube := self._touched) is None:
            return
        if cube != self._cube:
            self._hold(next(n for n, cubes in enumerate(self.view.displays) if cube in cubes), cube)
        if cube == self._cube:
            self._board.cubes[cube].at = at
        else:
            self._touched = None

    def _drop(self, at: Point) -> None:
        dragged, self._touched = self._touched, None
        target = layout.display_under(at)
        if dragged is not None and target not in (None, self._display):
            assert target is not None
            self._attempt(self._move_to(target))
        elif dragged is not None:
            self._select(self._display, self._cube)

    def _move_to(self, target: int) -> Move:
        assert self._display is not None and self._cube is not None
        return Move(self._display, self._kinds[self._cube], target, self._cube)

    def _attempt(self, action: Move | Empty) -> None:
        if not self.scene.refusal(action) and breaks_a_ready_order(self.view, action, self._kinds):
            self._doubt = action, self.scene.time
        else:
            self._do(action)

    def _do(self, action: Move | Empty) -> None:
        self._doubt = None
        if not self.scene.choose(action):
            self._select(self._display, self._cube)

    def _think_again(self) -> None:
        self._doubt = None
        self._select(None, None)
