"""The Cakozaurus table."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.boxes.cakozaurus.actions import Action, Refusal, Start
from game.boxes.cakozaurus.components import Components
from game.boxes.cakozaurus.events import Event
from game.boxes.cakozaurus.scene import layout, tally, words
from game.boxes.cakozaurus.scene.arranging import Arranging
from game.boxes.cakozaurus.scene.carrying import Carrying
from game.boxes.cakozaurus.scene.control import Control
from game.boxes.cakozaurus.scene.finale import finale
from game.boxes.cakozaurus.scene.lessons import sights
from game.boxes.cakozaurus.scene.props import art
from game.boxes.cakozaurus.scene.rolling import Rolling
from game.boxes.cakozaurus.scene.scooping import Scooping
from game.boxes.cakozaurus.scene.show import Show
from game.boxes.cakozaurus.state import Phase, View
from game.boxes.cakozaurus.turn import WOBBLY_SCOOP
from game.language import _
from game.pieces.box import Finale
from game.pieces.effects import draw_hand
from game.pieces.lessons import Lesson
from game.pieces.players import draw_players, name_of
from game.pieces.table_scene import Host, TableScene
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Point
from game.stage.motion import Script, ease_out, instant, progress
from game.stage.stage import Stage
from game.table.match import AnyMatch
from game.table.rules import Result

SETTING_UP = (Phase.SHUFFLE, Phase.FIRST_POUR, Phase.STARTER)
PANEL_SLIDE = 0.25


def _paint_room(canvas: Canvas) -> None:
    canvas.backdrop(art("bakery"))
    canvas.picture(art("dispenser-back"), layout.TOWER)
    canvas.picture(art("board"), layout.HUB)


class Bakery(TableScene[Action, Event, View]):
    art = ("cakozaurus",)
    components: Components

    def __init__(self, stage: Stage, match: AnyMatch, host: Host) -> None:
        super().__init__(stage, match, host)
        self.show = Show(self, self.components)
        wobbly = WOBBLY_SCOOP in self.setup.house_rules
        self.safe_scoop = self.components.wobbly_scoop.safe_cakes if wobbly else None
        self._scoops = [self.components.scoop.suggested] * len(self.setup.seats)
        """What each seat scooped last."""
        self._control: Control | None = None
        self._leaving: Control | None = None
        self._control_changed = 0.0

    def restore(self) -> None:
        self.show.match_up(self.view, self.poses)

    def animate(self, events: Sequence[Event], after: View) -> Script:
        self._hand_control_to(None)
        for event in events:
            yield from self.show.event(event)
        yield from self.show.board.glide_to(self.poses.board)
        self.show.match_up(after, self.poses)

    def animate_undo(self, after: View) -> Script:
        self._hand_control_to(None)
        return self.show.board.glide_to(self.poses.board)

    def show_physics(self, frames: Iterator[Any]) -> Script:
        if self.view.phase is Phase.LANDING:
            return self.show.landing(frames)
        if self.view.phase in (Phase.MEAL, Phase.SPILL):
            self.show.caption = _("Munch, munch, munch…")
            return self.show.meal(frames)
        self.show.caption = _("Down they tumble!")
        return self.show.pour(frames)

    def before_decision(self) -> Script:
        match self.view.phase:
            case Phase.SCOOP:
                self._hand_control_to(Scooping(self, self._scoops[self.view.seat]))
            case Phase.ARRANGE:
                self._hand_control_to(Arranging(self))
            case Phase.ROLL | Phase.ROLL_AGAIN:
                self._hand_control_to(Rolling(self))
            case Phase.CARRY:
                self._hand_control_to(Carrying(self))
        return instant()

    def show_choice(self, action: Action) -> Script:
        assert self._control is not None
        name = name_of(self.setup.seats[self.view.seat])
        self.show.caption = _("{name} is playing").format(name=name)
        return self._control.act_out(action)

    def prompt(self) -> str:
        if self.view.phase is Phase.STARTER and self.asking:
            return _("Who ate cake last?")
        return self._control.prompt() if self._control and self.asking else self.show.caption

    def speaker(self) -> int | None:
        return None if self.view.phase in SETTING_UP else self.view.seat

    def hint(self) -> str:
        assert self._control is not None
        return self._control.hint()

    def lessons(self) -> Iterator[Lesson]:
        yield from sights(self.view, self.show)
        if self._control:
            yield from self._control.lessons()

    def nudge(self) -> Point | None:
        return self._control.nudge() if self._control and not self._control.hand else None

    @property
    def danger(self) -> float:
        return 0 if self.decider is None else progress(self.show.monster.frame.danger, 0.35, 0.55)

    @property
    def dozing(self) -> bool:
        settled = self.time - self.asked_at > PANEL_SLIDE + 1
        return self.asking and settled and not isinstance(self._control, Carrying)

    def explain(self, refusal: Refusal) -> str:
        return _(words.REFUSALS[refusal])

    def finale(self, result: Result) -> Finale:
        return finale(result, self.components.awards)

    def update(self, seconds: float) -> None:
        before = self.time
        super().update(seconds)
        if self._control:
            self._control.update(self.time - before)

    def draw_table(self, canvas: Canvas) -> None:
        control = self._control
        canvas.still("bakery", _paint_room)
        if control:
            control.draw_marks(canvas)
        taken = isinstance(control, Scooping) * self._slid
        self.show.draw(canvas, taken + isinstance(self._leaving, Scooping) * (1 - self._slid))
        draw_players(canvas, self.setup.seats, self.speaker(), layout.PLAYERS)
        with canvas.untouchable(not self.asking):
            if control:
                control.draw(canvas)
            self._draw_panels(canvas)
        if self.decider is not None:
            tally.draw_medal_track(canvas, self.show.completed, self.components.awards)
        self.show.draw_foreground(canvas, self.time)

    def draw_above(self, canvas: Canvas) -> None:
        if self._control:
            if self._control.hand and not self.teaching:
                draw_hand(canvas, self._control.hand, self.time)
            self._control.draw_question(canvas)
        self.ask_who_starts(canvas, _("Who ate cake last?"), art("slice"), Start)

    def _hand_control_to(self, control: Control | None) -> None:
        if isinstance(self._control, Scooping):
            self._scoops[self._control.view.seat] = self._control.cakes
        if control or self._control:
            self._leaving, self._control = self._control, control
            self._control_changed = self.time
            self.first_focus = control.first_focus if control else ()

    @property
    def _slid(self) -> float:
        return ease_out(progress(self.time, self._control_changed, PANEL_SLIDE))

    def _draw_panels(self, canvas: Canvas) -> None:
        slid, away = self._slid, canvas.window.x - layout.PANEL.right - 30
        if self._leaving and slid < 1:
            with canvas.shifted(away * slid, 0), canvas.untouchable():
                self._leaving.draw_panel(canvas)
        if self._control:
            with canvas.shifted(away * (1 - slid), 0):
                self._control.draw_panel(canvas)
