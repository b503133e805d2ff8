"""The policy under which one group of guests has the app."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import Any, Protocol

from msgspec.structs import replace

from game.boxes.catalogue import CATALOGUE
from game.kiosk.config.live import LiveConfig
from game.kiosk.screens import rim
from game.kiosk.screens.best import TodaysBest
from game.kiosk.screens.invitation import when_open
from game.kiosk.screens.notices import Held, LastGame, NoGame, StillPlaying, draw_time_left
from game.kiosk.screens.shelf import CafeShelf
from game.kiosk.screens.sides import Sides
from game.kiosk.screens.venue import Venue
from game.kiosk.visits.allowance import Allowance, Bar
from game.kiosk.visits.usage import Tally, Usage
from game.kiosk.visits.visit import Side, Stay, Visit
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
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, ORANGE, PAPER, PINK, SKY, YELLOW
from game.stage.scene import Scene
from game.stage.stage import Stage
from game.storage.settings import Settings
from game.table.match import AnyMatch
from game.table.seating import Avatar, Seat
from game.today import day_of

STILL_PLAYING = 60
"""A game counts towards the statistics for this long after the last input."""
WAITING = 60
"""Seconds until a table on which no game may start goes back to its invitation."""
LAST_GAME_MINUTES = 15
"""Before closing, or the game's usual length if that is more."""


class Cafe(Protocol):
    """What outlasts a visit."""

    stage: Stage
    config: LiveConfig
    usage: Usage
    venue: Venue
    allowance: Allowance
    now: Callable[[], datetime]

    @property
    def language(self) -> Language | None: ...

    def guests_leave(self) -> None: ...

    def ask_for_pin(self) -> None: ...


class Guests(Policy):
    opens_files, places = False, 1

    def __init__(self, cafe: Cafe, visit: Visit) -> None:
        super().__init__(cafe.stage)
        self.visit, self._cafe, self._stay = visit, cafe, visit.stay
        self._table: TableScene[Any, Any, Any] | None = None
        self._shelf: Scene | None = None
        self._shelf_bar: Bar | None = None
        self._told_of_closing: int | None = None
        """The seed of the game that they were told is their last."""
        self._held: Held | None = None
        self._asking: StillPlaying | None = None
        self.app = App(cafe.stage, CATALOGUE, visit.home, self)
        self.stage.art.prepare(cafe.config.games)

    @property
    def allows_phones(self) -> bool:
        return self._cafe.config.now.phones

    @property
    def today(self) -> date:
        return self._cafe.usage.today

    @property
    def bar(self) -> Bar | None:
        return self._cafe.allowance.bar(self.visit)

    @property
    def has_rim(self) -> bool:
        """Whether their game is in view, with players on several sides or on a short one."""
        return self.playing and set(self._sides.values()) not in (set(), {"near"}, {"far"})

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
        elif self._in_view(self._shelf) and self.bar is not self._shelf_bar:
            self.app.show_shelf()
        elif self._in_view(self._shelf) and self._shelf_bar and not self._stay.now.in_hand:
            if idle_for >= WAITING:
                self._cafe.guests_leave()
        elif idle_for >= self._cafe.config.now.idle_seconds:
            self._ask_if_still_playing()
        elif self._table and self.playing and self._table.asking:
            self._tell_of_closing()

    def draw_above(self, canvas: Canvas) -> None:
        if (table := self._table) and self.has_rim:
            prompt = canvas.narration or table.prompt() if self._decider(table) else ""
            rim.draw_rim(
                canvas, self._sides, self.stage.window.turned, self._decider(table), prompt
            )
        last = self._stay.now.in_hand and (self.bar or self._closes_soon)
        left = 0 if last else self._cafe.allowance.time_left(self.visit)
        if last or (left and not self.bar):
            draw_time_left(canvas, left or 0, self.has_rim)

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

    def take_over(self, match: AnyMatch, before: Stay) -> None:
        """A game that was cleared, and has been counted already."""
        self._stay.change(seeds={match.game.id: match.snapshot.seed}, sides=before.sides)
        self._stay.change(group=before.group, counted_on=before.counted_on)
        self.app.sit_down(match)

    def apply(self, settings: Settings) -> None:
        settings = replace(settings, language=settings.language or self._cafe.language)
        apply_settings(self.stage, settings, self._cafe.config.now.max_volume)

    def on_offer(self, boxes: Mapping[str, Box]) -> Sequence[Box]:
        offered = [] if self.bar else self._cafe.config.games
        return [box for id, box in boxes.items() if id in offered or id == self._stay.now.in_hand]

    def shelf(
        self,
        boxes: Sequence[Box],
        saved: Collection[str],
        open_box: Callable[[Box], object],
        choices: Callable[[], Sequence[Answer]],
    ) -> Scene:
        self._stay.change(at_table=False)
        self._table, self._shelf_bar, cafe = None, self.bar, self._cafe
        if boxes:
            extras = cafe.venue, self._leaving
            self._shelf = CafeShelf(self.stage, boxes, saved, open_box, choices, *extras)
        else:
            words = self._why_no_game(), self._small_print
            self._shelf = NoGame(
                self.stage, cafe.venue, *words, cafe.guests_leave, cafe.ask_for_pin
            )
        return self._shelf

    def shelf_choices(self, usual: Sequence[Answer]) -> Sequence[Answer]:
        turn = Answer("turn", _("Turn round"), "kiosk/icon-turn", self.stage.turn_round, SKY)
        return (
            *[turn] * self._cafe.config.now.flat,
            Answer("best", _("Today’s best"), "common/icon-trophy", self._show_best, YELLOW),
            *(answer for answer in usual if answer.id == "settings"),
        )

    def pause_choices(self, usual: Sequence[Answer]) -> Sequence[Answer]:
        hold = Answer("hold", _("Hold our game"), "kiosk/icon-cup", self._hold, PAPER)
        return (*usual, hold, self._leaving())

    def open_box(self, as_usual: Handler) -> None:
        if not self.bar:
            as_usual()
        elif match := self.visit.game_in_hand():
            self.app.sit_down(match)
        else:
            self._stay.change(in_hand="")
            self.app.show_shelf()

    def admit(self, match: AnyMatch, lay_table: Handler, *, new_seats: bool) -> None:
        def take_sides(sides: dict[Avatar, Side]) -> None:
            self._stay.change(sides={**self.visit.sides, **sides})
            lay_table()

        if self._is_new(match) and self.bar:
            self._refuse_new_game()
        elif self._cafe.config.now.flat and match.setup.people and new_seats:
            people = [match.setup.seats[number] for number in match.setup.people]
            self.stage.push(Sides(self.stage, people, self.visit.sides, take_sides))
        else:
            lay_table()

    def laid(self, match: AnyMatch, table: TableScene[Any, Any, Any]) -> None:
        id, self._table = match.game.id, table
        if self._is_new(match):
            self._cafe.usage.add(id, Tally(plays=1))
        self._cafe.allowance.start_clock(self.visit)
        if (size := max(1, len(match.setup.people))) > self._stay.now.group:
            day = self._stay.now.counted_on or self._cafe.usage.today
            self._cafe.usage.count_group(day, size, self._stay.now.group)
            self._stay.change(group=size, counted_on=day)
        seeds = {**self._stay.now.seeds, id: match.snapshot.seed}
        self.app.keep(match)
        in_hand = id if match.decider is not None else ""
        self._stay.change(in_hand=in_hand, at_table=True, seeds=seeds)

    def ended(self, match: AnyMatch) -> None:
        self._cafe.usage.finished(
            CATALOGUE[match.game.id], match.result(), match.setup, match.snapshot.seed
        )
        self._cafe.usage.settle()
        self._stay.change(in_hand="")

    def _in_view(self, scene: Scene | None) -> bool:
        return self.stage.scenes[-1] is scene

    @property
    def _sides(self) -> dict[Seat, Side]:
        if not (self._cafe.config.now.flat and self._table):
            return {}
        people = (self._table.setup.seats[number] for number in self._table.setup.people)
        return {seat: self.visit.sides.get(seat.avatar, "near") for seat in people}

    @property
    def _closes_soon(self) -> bool:
        box, closing = CATALOGUE.get(self._stay.now.in_hand), self._cafe.allowance.closing
        if not (box and closing and self._cafe.allowance.is_open):
            return False
        return closing - self._cafe.now() <= timedelta(minutes=max(LAST_GAME_MINUTES, box.minutes))

    def _decider(self, table: TableScene[Any, Any, Any]) -> Seat | None:
        return table.setup.seats[table.decider] if table.decider in table.setup.people else None

    def _face_decider(self, table: TableScene[Any, Any, Any]) -> None:
        """A picture that is wider than high cannot turn to the short sides; their rim speaks."""
        decider, sides = self._decider(table), self._sides
        taken = {side for side in sides.values() if side in ("near", "far")}
        if len(taken) == 1:
            self.stage.turn("far" in taken)
        elif decider and sides.get(decider) in taken:
            self.stage.turn(sides[decider] == "far")

    def _tell_of_closing(self) -> None:
        seed = self._stay.now.seeds.get(self._stay.now.in_hand)
        if seed != self._told_of_closing and self._closes_soon:
            self._told_of_closing = seed
            self.stage.push(LastGame(self.stage, self._cafe.allowance.closing or self._cafe.now()))

    def _why_no_game(self) -> tuple[str, str]:
        if self.bar is Bar.CLOSED:
            return _("We are closed"), _("The games are asleep. Do come again!")
        if self.bar is Bar.NOT_RELEASED and not self._stay.now.seeds:
            return _("Welcome!"), _("Please ask our staff, and they will open the games for you.")
        text = _("Your time is up. If you would like to play on, please ask our staff.")
        return _("Thanks for playing!"), text

    def _small_print(self) -> str:
        if self.bar is Bar.CLOSED:
            return when_open(self._cafe.config.hours, self._cafe.now())
        if self.bar is Bar.TIME_UP and (seconds := math.ceil(self._cafe.allowance.rest_left)):
            return _("New guests can start in {time}").format(
                time=f"{seconds // 60}:{seconds % 60:02}"
            )
        return ""

    def _ask_if_still_playing(self) -> None:
        self._asking = StillPlaying(self.stage, self._cafe.guests_leave)
        self.stage.push(self._asking)

    def _is_new(self, match: AnyMatch) -> bool:
        """Today's table has one seed, however often it is begun."""
        afresh = day_of(match.snapshot.seed) and self.app.begins_afresh(match)
        return bool(afresh) or self._stay.now.seeds.get(match.game.id) != match.snapshot.seed

    def _refuse_new_game(self) -> None:
        if not self._stay.now.in_hand:
            self.app.show_shelf()
            return
        answers = [Answer("keep", _("Keep playing"), "common/icon-play", self.carry_on, GREEN)]
        text = _("Your time is up, but you may finish this game.")
        if self.bar is Bar.CLOSED:
            text = _("We are closed now, but you may finish this game.")
        self.stage.push(Dialog(self.stage, text, "kiosk/icon-hourglass", answers))

    def _leaving(self) -> Answer:
        return Answer("we-are-done", _("We’re done"), "kiosk/icon-wave", self._ask_to_go, ORANGE)

    def _ask_to_go(self) -> None:
        leave = Answer(
            "leave", _("We’re done"), "common/game-in-play", self._cafe.guests_leave, PINK
        )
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
