"""Move one cake next door, or empty a display into the funnel."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial

from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.actions import Action, Empty, Move, Refusal
from game.boxes.cakozaurus.choices import EMPTY, display_id, follow, kind_id
from game.boxes.cakozaurus.components import CAKES, DISPLAYS, Cake
from game.boxes.cakozaurus.hint import Advice, weigh
from game.boxes.cakozaurus.orders import breaks_a_ready_order
from game.boxes.cakozaurus.pictures import art, block
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.controls import doubt
from game.boxes.cakozaurus.scene.controls.control import (
    Control,
    Player,
    customer_widget,
    display_widget,
)
from game.boxes.cakozaurus.scene.controls.handful import Handful
from game.boxes.cakozaurus.scene.lessons import lesson
from game.boxes.cakozaurus.scene.pieces.marks import draw_display_glow
from game.boxes.cakozaurus.scene.pieces.table import Table
from game.boxes.cakozaurus.state import View, neighbours
from game.language import _
from game.pieces.lessons import Lesson
from game.stage.buttons import plate
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import ORANGE
from game.stage.geometry import Area, Point, offset
from game.stage.input.widget import Widget
from game.stage.motion import Script, pulse, wait
from game.table.choices import actions_of

EMPTY_BUTTON = Area.around(offset(layout.TOWER, 0, -484), 124)
REACH = 46


class Arranging(Control):
    first_focus = ("keep-order",)
    hears_customers = True

    def __init__(self, table: Table, view: View, player: Player) -> None:
        super().__init__(table, view, player)
        self._board, self._kinds = table.board, table.kinds
        self._held = Handful(table.board)
        self._touched: int | None = None
        """The cube under the latest press."""
        self._doubt: tuple[Move | Empty, float] | None = None
        """A choice that would break a ready order, and since when it awaits a second yes."""

    @property
    def busy(self) -> bool:
        return self._held.moving

    def prompt(self) -> str:
        if self._doubt:
            return _(words.ASK_BREAK)
        if self._held.display is None or self._held.gathered:
            return _(words.ASK_ARRANGE)
        if self._held.cube is not None:
            return _(words.ASK_PLACE)
        return _(words.ASK_KIND if self._movable(self._held.display) else words.ASK_EMPTY)

    def hint(self) -> str:
        self._doubt = None
        self._point_out(self._advice.action)
        return _(words.REASONS[self._advice.why])

    def lessons(self) -> Iterator[Lesson]:
        if self._doubt or self._held.pointer:
            return
        best = self._advice.action
        if self._held.display is None:
            goal = best.target if isinstance(best, Move) else best.display
            yield lesson("tickets", layout.TICKETS[goal], passing=True)
            if isinstance(best, Move):
                yield lesson("pick", self.nudge())
            places = {self._kinds[cube]: sprite.at for cube, sprite in self._board.cakes.items()}
            odd: tuple[Cake, ...] = ("chilli", "joker")
            yield from (lesson(cake, places[cake], passing=True) for cake in odd if cake in places)
            return
        if self._held.cube is not None:
            yield lesson("place", self.nudge())
        yield lesson("empty", EMPTY_BUTTON.centre, passing=True)

    def nudge(self) -> Point:
        best, display = self._advice.action, self._held.display
        if self._doubt:
            return doubt.WISE.centre
        if display is None:
            if isinstance(best, Empty):
                return layout.middle_of(best.display)
            return self._board.home_of(self._cube_of(best.source, best.cake))
        if self._held.cube is None:
            movable = self._movable(display)
            return self._board.home_of(movable[0]) if movable else EMPTY_BUTTON.centre
        if isinstance(best, Move) and best.source == display:
            return layout.middle_of(best.target)
        return layout.middle_of(neighbours(display)[1])

    def act_out(self, action: Action) -> Script:
        assert isinstance(action, Move | Empty)
        yield from wait(0.4)
        self._point_out(action)
        self.table.sound("common/select", 1)
        yield from wait(0.9)

    def update(self, seconds: float) -> None:
        self._held.update(seconds)

    def draw_marks(self, canvas: Canvas) -> None:
        display = self._held.display
        if display is None:
            movable = {self._board.home_of(c) for n in range(DISPLAYS) for c in self._movable(n)}
            for at in sorted(movable) if self.player.choices() else ():
                canvas.glow(Area.around(at, 56), 24, self.glow)
        elif self._held.cube is None or self._held.gathered:
            draw_display_glow(canvas, display, 0.7)
        else:
            for other in neighbours(display):
                draw_display_glow(canvas, other, self.glow)

    def draw(self, canvas: Canvas) -> None:
        if self._doubt:
            self._draw_doubt(canvas, *self._doubt)
            return
        display = self._held.display
        if display is not None:
            let_go = partial(self._select, None, None)
            canvas.offer(Widget("let-go", _(words.LET_GO), canvas.window, let_go, backdrop=True))
        for number in range(DISPLAYS):
            self._offer(canvas, display_widget(number, partial(self._tap, number)), number)
        for number in self.table.crowd.waiting:
            ask = partial(self._tap_customer, number)
            canvas.offer(
                replace(customer_widget(f"ticket-{number}", "", number, ask), backdrop=True)
            )
        if display is not None:
            self._draw_ways_out(canvas, display)

    @cached_property
    def _advice(self) -> Advice:
        return weigh(self.view, list(actions_of(self.player.choices())), self._kinds)[0]

    def _offer(self, canvas: Canvas, widget: Widget, display: int) -> None:
        drag, drop = partial(self._drag, display), partial(self._drop, display)
        canvas.offer(
            replace(
                widget, on_press=self._press, on_drag=drag, on_drop=drop, on_cancel=self._put_back
            )
        )

    def _draw_ways_out(self, canvas: Canvas, display: int) -> None:
        tree = follow(self.player.choices(), display_id(display))
        steps = {choice.id: choice for choice in tree.further} if tree else {}
        for cake in CAKES:
            if (choice := steps.get(kind_id(cake))) and self._held.cube is None:
                area = Area.around(self._board.home_of(self._cube_of(display, cake)), 72)
                pick = partial(self._hold, display, self._cube_of(display, cake))
                self._offer(canvas, Widget(choice.id, choice.label, area, pick), display)
        if self._held.cube is not None and not self._held.gathered:
            for side in (-1, 1):
                _draw_arrow(canvas, layout.heading(display) + 30 * side, side, self.table.time)
        canvas.picture(art("funnel-glow"), layout.TOWER, alpha=self.glow)
        if not self._held.gathered:
            label, empty = _(words.EMPTY), partial(self._attempt, Empty(display))
            funnel = Widget(EMPTY, label, EMPTY_BUTTON, empty, shape=_is_funnel)
            canvas.picture(art("icon-empty"), plate(canvas, funnel, ORANGE, 62).centre, 1.1)

    def _draw_doubt(self, canvas: Canvas, action: Move | Empty, since: float) -> None:
        display = action.source if isinstance(action, Move) else action.display
        canvas.patch(layout.ticket_area(display).grown(9), ORANGE, 30, line=8, alpha=self.glow)
        picture = block(action.cake) if isinstance(action, Move) else art("icon-empty")
        keep = doubt.Answer(
            "keep-order", _(words.KEEP_ORDER), "common/icon-undo", self._think_again
        )
        spoil = doubt.Answer(
            "break-order", _(words.BREAK_ORDER), picture, partial(self._do, action)
        )
        customer = self.table.crowd.waiting[display].name
        doubt.draw_doubt(canvas, customer, keep, spoil, self.table.time - since)

    def _movable(self, display: int) -> list[int]:
        return [cube for cube in self.view.displays[display] if self._kinds[cube] != "chilli"]

    def _cube_of(self, display: int, cake: Cake) -> int:
        return max(cube for cube in self.view.displays[display] if self._kinds[cube] == cake)

    def _select(self, display: int | None, cube: int | None) -> None:
        if (display, cube) != (self._held.display, self._held.cube):
            self.hand = None
            self.player.hush()
        self._held.pick(display, cube)

    def _point_out(self, action: Move | Empty) -> None:
        if isinstance(action, Empty):
            self._select(action.display, None)
            self.hand = EMPTY_BUTTON.centre
        else:
            self._select(action.source, self._cube_of(action.source, action.cake))
            self.hand = layout.middle_of(action.target)

    def _hold(self, display: int, cube: int | None) -> None:
        if cube is not None and self._kinds[cube] == "chilli":
            self._select(display, None)
            self._refuse(Refusal.CHILLI, self._board.home_of(cube))
        else:
            self._select(display, cube)

    def _refuse(self, refusal: Refusal, at: Point) -> None:
        self.player.refuse(_(words.REFUSALS[refusal]))
        self.table.object_to(at, hot=refusal is Refusal.CHILLI)

    def _press(self, at: Point) -> None:
        self._touched = self._board.nearest(at, REACH)

    def _display_of(self, cube: int) -> int:
        return next(number for number, cubes in enumerate(self.view.displays) if cube in cubes)

    def _tap(self, display: int) -> None:
        touched, self._touched, held = self._touched, None, self._held
        display = display if touched is None else self._display_of(touched)
        elsewhere = held.display is not None and held.cube is not None and display != held.display
        if elsewhere and (touched is None or held.display in neighbours(display)):
            self._move_to(display)
        elif not self.view.displays[display]:
            self._refuse(Refusal.EMPTY_DISPLAY, layout.middle_of(display))
        elif display == held.display and touched in (None, held.cube):
            self._select(None, None)
        else:
            self._hold(display, self._only_choice(display) if touched is None else touched)

    def _tap_customer(self, display: int) -> None:
        """A customer takes a cake from next door, but never picks the display for emptying."""
        crowd = self.table.crowd
        if self._held.cube is not None and self._held.display in neighbours(display):
            self._move_to(display)
            return
        self._select(None, None)
        self.table.greet(crowd.waiting[display])
        if None in (has := crowd.has(display)):
            self.player.say(_(words.REFUSALS[Refusal.ORDER_NOT_READY]))
        else:
            waits = "joker" in has and not crowd.jokers_spent
            self.player.say(_(words.JOKER_AFTER_MOVE if waits else words.SERVED_AFTER_MOVE))
        self.hand = self.nudge()

    def _only_choice(self, display: int) -> int | None:
        movable = self._movable(display)
        return max(movable) if len({self._kinds[cube] for cube in movable}) == 1 else None

    def _drag(self, display: int, at: Point) -> None:
        """A cake comes alone, until it nears the funnel. A chilli or the floor brings them all."""
        if self._held.pointer is None:
            cube = self._touched
            display = display if cube is None else self._display_of(cube)
            if not self.view.displays[display]:
                return
            self._select(display, None if cube is None or self._kinds[cube] == "chilli" else cube)
        self._held.drag(at, gathered=self._held.cube is None or _is_funnel(at))

    def _drop(self, _display: int, at: Point) -> None:
        held, touched, self._touched = self._held, self._touched, None
        if held.pointer is None or held.display is None:
            return
        customer = layout.customer_under(at)
        target = customer if customer in self.table.crowd.waiting else layout.display_under(at)
        if _is_funnel(at):
            self._attempt(Empty(held.display))
            return
        if target is not None and target != held.display:
            if held.cube is not None:
                self._move_to(target)
                return
            if touched is not None:
                self._refuse(Refusal.CHILLI, at)
        self._put_back()

    def _put_back(self) -> None:
        self._touched = None
        if not self._doubt:
            self._held.pick(self._held.display, self._held.cube)

    def _move_to(self, target: int) -> None:
        source, cube = self._held.display, self._held.cube
        assert source is not None and cube is not None
        steps = display_id(source), kind_id(self._kinds[cube]), display_id(target)
        if follow(self.player.choices(), *steps):
            self._attempt(Move(source, self._kinds[cube], target, cube))
        else:
            self._refuse(Refusal.NOT_A_NEIGHBOUR, layout.middle_of(target))
            self._put_back()

    def _attempt(self, action: Move | Empty) -> None:
        if breaks_a_ready_order(self.view, action, self._kinds):
            self._put_back()
            self.player.hush()
            self._doubt, self.hand = (action, self.table.time), None
        else:
            self._do(action)

    def _do(self, action: Move | Empty) -> None:
        self._doubt = None
        if self.player.choose(action):
            self._held.let_go()

    def _think_again(self) -> None:
        self._doubt = None
        self._select(None, None)


def _is_funnel(at: Point) -> bool:
    return (
        layout.FUNNEL.contains(at)
        or EMPTY_BUTTON.contains(at)
        or (at[1] < layout.FUNNEL.y and abs(at[0] - layout.HUB[0]) < layout.FUNNEL.width / 2)
    )


def _draw_arrow(canvas: Canvas, divider: float, side: int, seconds: float) -> None:
    """Across the divider at this heading, or beyond the tower if that hides it."""
    heading = divider + side * (26 * (round(divider) % 360 == 90) + 2 * pulse(seconds))
    (x, y), (to_x, to_y) = layout.on_board(400, heading), layout.on_board(400, heading + side)
    canvas.picture("common/arrow", (x, y - 10), 0.7, math.degrees(math.atan2(y - to_y, to_x - x)))
