"""The Cakozaurus table."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.animals import name_of
from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.actions import Action, Refusal, Start
from game.boxes.cakozaurus.choices import Choices, choices
from game.boxes.cakozaurus.components import Components
from game.boxes.cakozaurus.events import Event, OrderCompleted
from game.boxes.cakozaurus.pictures import art
from game.boxes.cakozaurus.resolver import Poses, up_to_date
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.animator import Animator
from game.boxes.cakozaurus.scene.controls.arranging import Arranging
from game.boxes.cakozaurus.scene.controls.carrying import Carrying
from game.boxes.cakozaurus.scene.controls.control import Control, Player
from game.boxes.cakozaurus.scene.controls.rolling import Rolling
from game.boxes.cakozaurus.scene.controls.scooping import Scooping
from game.boxes.cakozaurus.scene.deeds import deeds_of
from game.boxes.cakozaurus.scene.encore import Encore
from game.boxes.cakozaurus.scene.finale import finale
from game.boxes.cakozaurus.scene.lessons import sights
from game.boxes.cakozaurus.scene.pieces.table import Table
from game.boxes.cakozaurus.scene.pieces.tally import tally
from game.boxes.cakozaurus.scene.rebus import rebus
from game.boxes.cakozaurus.state import Phase, View
from game.language import _
from game.pieces.deeds import Deed
from game.pieces.effects import draw_hand
from game.pieces.finale import Extra, Finale
from game.pieces.lessons import Lesson
from game.pieces.prompt import Icon
from game.pieces.table_scene import Host, TableScene
from game.pieces.turns.animals import Mood
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Point
from game.stage.motion import Script, instant, progress
from game.stage.stage import Stage
from game.table.match import AnyMatch
from game.table.rules import Result

SETTING_UP = (Phase.SHUFFLE, Phase.FIRST_POUR, Phase.STARTER)
VISIT_OVER = (Phase.STARTER, Phase.SCOOP, Phase.ROLL_AGAIN)
BY_HAND = (Phase.SCOOP, Phase.DRAW, Phase.TIP)
"""One drag goes on through these, although nobody is asked in between."""
DOZES_AFTER = 1.5


class Bakery(TableScene[Action, Event, View]):
    big_moments = (("cakozaurus/order", "joy"), ("cakozaurus/burp-fire", "trouble"))
    art = ("cakozaurus",)
    goals_area = layout.GOALS
    turn_token = "cakozaurus/bag-token"
    hat = "cakozaurus/bakers-hat"
    components: Components

    def __init__(self, stage: Stage, match: AnyMatch, host: Host) -> None:
        super().__init__(stage, match, host)
        self.table = Table(
            self.components, self.setup, self.sound, self.outfit, match.snapshot.seed
        )
        self._animator = Animator(self.table, stage.sound.music.hold, self._react)
        self._player = Player(
            self._choices,
            self.choose,
            self.say,
            self.refuse,
            self.hush,
            lambda lesson: self.help.book.knows(lesson),
        )
        self._tree: tuple[Sequence[Action], Choices] = (), ()
        self._scoops = [self.components.scoop.suggested] * len(self.setup.seats)
        """What each seat scooped last."""
        self._control: Control | None = None
        events = (event for moment in self.history() for event in moment.events)
        served_at = [event.display for event in events if isinstance(event, OrderCompleted)]
        self.table.lay_out(self.view, self._poses(self.view), served_at)

    def restore(self) -> None:
        self.table.match_up(self.view, self._poses(self.view))

    def animate(self, events: Sequence[Event], after: View) -> Script:
        if after.phase not in (Phase.DRAW, Phase.TIP):
            self._hand_control_to(None)
        for event in events:
            yield from self._animator.animate(event, after)
        yield from self.table.board.glide_to(self.poses.board)
        self.table.match_up(after, self.poses)
        if after.phase in VISIT_OVER:
            self._animator.step_aside()

    def animate_undo(self, after: View) -> Script:
        self._hand_control_to(None)
        return self.table.board.glide_to(self._poses(after).board)

    def show_physics(self, frames: Iterator[Any]) -> Script:
        return self._animator.physics(frames, self.view)

    def before_decision(self) -> Script:
        needs = self.table, self.view, self._player
        match self.view.phase:
            case Phase.TIP if self._control:
                pass  # the hand that dug is carrying the scoop
            case Phase.SCOOP | Phase.TIP:
                self._hand_control_to(Scooping(*needs, self._scoops[self.view.seat]))
            case Phase.ARRANGE:
                self._hand_control_to(Arranging(*needs))
            case Phase.ROLL | Phase.ROLL_AGAIN:
                self._hand_control_to(Rolling(*needs, self.help.nudges))
            case Phase.CARRY:
                self._hand_control_to(Carrying(*needs))
        return instant()

    def show_choice(self, action: Action) -> Script:
        if self._control is None:
            return instant()
        self._animator.caption = words.playing(name_of(self.setup.seats[self.view.seat]))
        return self._control.act_out(action)

    def prompt(self) -> str:
        if self.view.phase is Phase.STARTER and self.asking:
            return _(words.WHO_STARTS)
        in_hand = self._control and self._control.busy and self.view.seat in self.setup.people
        if self._control and (self.asking or in_hand):
            return self._control.prompt()
        return self._animator.caption

    def pictures_for(self, text: str) -> Sequence[Icon]:
        return rebus(text)

    def speaker(self) -> int | None:
        return None if self.view.phase in SETTING_UP else self.view.seat

    def hint(self) -> str:
        assert self._control is not None
        return self._control.hint()

    def lessons(self) -> Iterator[Lesson]:
        yield from sights(self.view, self.table.monster)
        if self._control:
            yield from self._control.lessons()

    def nudge(self) -> Point | None:
        return self._control.nudge() if self._control and not self._control.hand else None

    @property
    def danger(self) -> float:
        return 0 if self.decider is None else progress(self.table.monster.fullness, 0.35, 0.55)

    @property
    def dozing(self) -> bool:
        settled = min(self.time - self.asked_at, self.stage.idle_seconds) > DOZES_AFTER
        busy = self.table.stirring or bool(self._control and self._control.busy)
        return self.asking and settled and not busy

    def explain(self, refusal: Refusal) -> str:
        return _(words.REFUSALS[refusal])

    def finale(self, result: Result) -> Finale:
        again = Extra("watch-again", _(words.WATCH_AGAIN), art("icon-encore"), self._encore)
        extras = [again] if result["ending"] == "toppled" else []
        dropped = any(step.view.phase is Phase.LANDING for step in self.history()[-2:-1])
        return finale(result, self.components.awards, self.table.crowd.served, extras, dropped)

    def deeds(self, seat: int) -> Iterator[Deed]:
        return deeds_of(seat, self.history())

    def update(self, seconds: float) -> None:
        before = self.time
        super().update(seconds)
        if self._control:
            self._control.update(self.time - before)
        if self.decider is not None:
            self.table.update(self.time - before)

    def draw_table(self, canvas: Canvas) -> None:
        control = self._control
        with canvas.through(self.table.camera):
            heard = self.asking and control is not None and control.hears_customers
            self.table.draw(canvas, self._draw_beneath_pieces, greets=not heard)
            if control:
                with canvas.untouchable(not (self.asking or self.view.phase in BY_HAND)):
                    control.draw(canvas)
        self.draw_players(canvas)

    def draw_above(self, canvas: Canvas) -> None:
        if self._control and self._control.hand and not self.teaching:
            draw_hand(canvas, self._control.hand, self.time)
        self.ask_who_starts(canvas, _(words.WHO_STARTS), art("slice"), Start)

    def _draw_beneath_pieces(self, canvas: Canvas) -> None:
        if self.decider is not None:
            score = tally(self.table.completed, self.components.awards)
            canvas.picture(score, layout.MEDALS.centre)
        if self._control:
            self._control.draw_marks(canvas)

    def _choices(self) -> Choices:
        if self._tree[0] is not self.legal:
            self._tree = self.legal, choices(self.view, self.legal, self.setup.seats)
        return self._tree[1]

    def _poses(self, view: View) -> Poses:
        return up_to_date(self.poses, view.displays, self.table.kinds, self.setup.level)

    def _hand_control_to(self, control: Control | None) -> None:
        if isinstance(self._control, Scooping):
            self._scoops[self._control.view.seat] = self._control.cakes
        self._control, self.first_focus = control, control.first_focus if control else ()

    def _react(self, mood: Mood) -> None:
        for seat in range(len(self.setup.seats)):
            self.animals.react(seat, mood)

    def _encore(self) -> Encore:
        return Encore(self.stage, self.table, self._animator.suspense.last_moments())
