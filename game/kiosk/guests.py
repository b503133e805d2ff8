"""The policy under which one group of guests has the app."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, Protocol

from msgspec.structs import replace

from game.boxes.catalogue import CATALOGUE
from game.kiosk.config.live import LiveConfig
from game.kiosk.screens.best import TodaysBest
from game.kiosk.screens.notices import Held, StillPlaying, TimeUp
from game.kiosk.screens.shelf import CafeShelf
from game.kiosk.screens.sides import Sides
from game.kiosk.screens.venue import Venue
from game.kiosk.visits.usage import Tally, Usage
from game.kiosk.visits.visit import Visit
from game.language import Language, _
from game.pieces.box import Box
from game.pieces.question import Answer
from game.pieces.table_scene import TableScene
from game.screens.answer_cards import our_game
from game.screens.app import App
from game.screens.dialog import Dialog, EraseQuestion
from game.screens.policy import Policy
from game.screens.settings import apply_settings
from game.stage.buttons import Handler
from game.stage.drawing.palette import GREEN, ORANGE, PAPER, PINK, SKY, YELLOW
from game.stage.scene import Scene
from game.stage.stage import Stage
from game.storage.settings import Settings
from game.table.match import AnyMatch
from game.table.seating import Avatar

STILL_PLAYING = 60
"""A game counts towards the statistics for this long after the last input."""


class Cafe(Protocol):
    """What outlasts a visit."""

    stage: Stage
    config: LiveConfig
    usage: Usage
    venue: Venue

    @property
    def language(self) -> Language | None: ...

    def end_visit(self) -> None: ...


class Guests(Policy):
    opens_files = False

    def __init__(self, cafe: Cafe, visit: Visit) -> None:
        super().__init__(cafe.stage)
        self.visit, self._cafe, self._stay = visit, cafe, visit.stay
        self._table: TableScene[Any, Any, Any] | None = None
        self._open_shelf: Scene | None = None
        self._held: Held | None = None
        self._asking: StillPlaying | None = None
        self.app = App(cafe.stage, CATALOGUE, visit.home, self)
        self.stage.art.prepare(cafe.config.games)

    @property
    def time_left(self) -> float | None:
        return self.visit.time_left(self._cafe.config.now.play_minutes)

    @property
    def playing(self) -> bool:
        """Whether their game is on the screen, with nothing over it."""
        return self._in_view(self._table)

    def attend(self, seconds: float, idle_for: float) -> None:
        """Every frame, unless staff have the screen."""
        if self._table and self.playing:
            self._face_decider(self._table)
            if self.app.match and idle_for < STILL_PLAYING:
                self._cafe.usage.played(self.app.match.game.id, seconds)
        if self._asking and self._in_view(self._asking):
            self._asking.pass_time(seconds)
        elif self._in_view(self._held):
            if not self.visit.hold_left:
                self.stage.pop()
                self._ask_if_still_playing()
        elif idle_for >= self._cafe.config.now.idle_seconds:
            self._ask_if_still_playing()
        elif self._in_view(self._open_shelf) and self.time_left == 0:
            self.app.show_shelf()

    def carry_on(self) -> None:
        """Show what was on the screen, as after a restart."""
        stay, match = self._stay.now, None
        if stay.at_table and stay.in_hand:
            match = self.app.match or self.visit.game_in_hand()
        if match is None:
            self.app.show_shelf()
            return
        self.app.sit_down(match)
        if self.visit.hold_left:
            self._show_hold()

    def take_over(self, match: AnyMatch) -> None:
        """A game that was cleared, and has been counted already."""
        self._stay.change(seeds={match.game.id: match.snapshot.seed})
        self.app.sit_down(match)

    def apply(self, settings: Settings) -> None:
        settings = replace(settings, language=settings.language or self._cafe.language)
        apply_settings(self.stage, settings, self._cafe.config.now.max_volume)

    def on_offer(self, boxes: Mapping[str, Box]) -> Sequence[Box]:
        offered = [] if self.time_left == 0 else self._cafe.config.games
        return [box for id, box in boxes.items() if id in offered or id == self._stay.now.in_hand]

    def shelf(
        self,
        boxes: Sequence[Box],
        saved: Collection[str],
        open_box: Callable[[Box], object],
        choices: Callable[[], Sequence[Answer]],
    ) -> Scene:
        self._stay.change(at_table=False)
        self._table = None
        if not boxes:
            return TimeUp(self.stage, self._cafe.venue, self._cafe.end_visit)
        extras = self._cafe.venue, self._leaving
        shelf = CafeShelf(self.stage, boxes, saved, open_box, choices, *extras)
        self._open_shelf = None if self.time_left == 0 else shelf
        return shelf

    def shelf_choices(self, usual: Sequence[Answer]) -> Sequence[Answer]:
        turn = partial(self.stage.turn, not self.stage.window.turned)
        return (
            *[Answer("turn", _("Turn round"), "kiosk/icon-turn", turn, SKY)] * self._flat,
            Answer("best", _("Today’s best"), "common/icon-trophy", self._show_best, YELLOW),
            *(answer for answer in usual if answer.id == "settings"),
        )

    def pause_choices(self, usual: Sequence[Answer]) -> Sequence[Answer]:
        hold = Answer("hold", _("Hold our game"), "kiosk/icon-cup", self._hold, PAPER)
        return (*usual, hold, self._leaving())

    def open_box(self, as_usual: Handler) -> None:
        if self.time_left != 0:
            as_usual()
        elif match := self.visit.game_in_hand():
            self.app.sit_down(match)
        else:
            self._stay.change(in_hand="")
            self.app.show_shelf()

    def admit(self, match: AnyMatch, lay_table: Handler, *, new_seats: bool) -> None:
        def take_sides(far_side: Sequence[Avatar]) -> None:
            self._stay.change(far_side=tuple(far_side))
            lay_table()

        if self._is_new(match) and self.time_left == 0:
            self._refuse_new_game()
        elif self._flat and match.setup.people and new_seats:
            people = [match.setup.seats[number] for number in match.setup.people]
            self.stage.push(Sides(self.stage, people, self._stay.now.far_side, take_sides))
        else:
            lay_table()

    def laid(self, match: AnyMatch, table: TableScene[Any, Any, Any]) -> None:
        id, self._table = match.game.id, table
        if self._is_new(match):
            self._cafe.usage.add(id, Tally(plays=1))
        seeds = {**self._stay.now.seeds, id: match.snapshot.seed}
        self.app.keep(match)
        in_hand = id if match.decider is not None else ""
        self._stay.change(in_hand=in_hand, at_table=True, seeds=seeds)

    def ended(self, match: AnyMatch) -> None:
        self._cafe.usage.finished(CATALOGUE[match.game.id], match.result(), match.setup)
        self._cafe.usage.settle()
        self._stay.change(in_hand="")

    @property
    def _flat(self) -> bool:
        return self._cafe.config.now.layout == "flat"

    def _in_view(self, scene: Scene | None) -> bool:
        return self.stage.scenes[-1] is scene

    def _face_decider(self, table: TableScene[Any, Any, Any]) -> None:
        if table.decider in table.setup.people:
            avatar = table.setup.seats[table.decider].avatar
            self.stage.turn(self._flat and avatar in self._stay.now.far_side)

    def _ask_if_still_playing(self) -> None:
        self._asking = StillPlaying(self.stage, self._cafe.end_visit)
        self.stage.push(self._asking)

    def _is_new(self, match: AnyMatch) -> bool:
        return self._stay.now.seeds.get(match.game.id) != match.snapshot.seed

    def _refuse_new_game(self) -> None:
        if not self._stay.now.in_hand:
            self.app.show_shelf()
            return
        answers = [Answer("keep", _("Keep playing"), "common/icon-play", self.carry_on, GREEN)]
        text = _("Your time is up, but you may finish this game.")
        self.stage.push(Dialog(self.stage, text, "kiosk/icon-hourglass", answers))

    def _leaving(self) -> Answer:
        return Answer("we-are-done", _("We’re done"), "kiosk/icon-wave", self._ask_to_go, ORANGE)

    def _ask_to_go(self) -> None:
        leave = Answer("leave", _("We’re done"), "common/game-in-play", self._cafe.end_visit, PINK)
        ours = our_game(
            self._table.setup.seats if self._table else self.visit.home.family.now.people
        )
        stay = Answer("stay", _("Keep playing"), ours, self.stage.pop, GREEN)
        text = _("Clear the table for the next guests?")
        self.stage.push(EraseQuestion(self.stage, text, leave, stay))

    def _hold(self) -> None:
        self.visit.hold()
        self.stage.pop()
        self._show_hold()

    def _show_hold(self) -> None:
        assert self._table is not None
        self._held = Held(self.stage, self.visit, self._table.setup.seats)
        self.stage.push(self._held)

    def _show_best(self) -> None:
        boxes = [CATALOGUE[id] for id in self._cafe.config.games]
        self.stage.show(TodaysBest(self.stage, boxes, self._cafe.usage, self.app.show_shelf))
