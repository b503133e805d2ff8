"""The program as one group of guests has it."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from game.boxes.catalogue import CATALOGUE
from game.kiosk.house import House
from game.kiosk.screens.best import TodaysBest
from game.kiosk.screens.notices import Held, TimeUp
from game.kiosk.screens.shelf import CafeShelf
from game.kiosk.screens.sides import Sides
from game.kiosk.screens.venue import Venue
from game.kiosk.usage import Tally, Usage
from game.kiosk.visit import Visit
from game.language import Language, _
from game.pieces.box import Box, Finale
from game.pieces.question import Answer
from game.pieces.table_scene import TableScene
from game.screens.answer_cards import our_game
from game.screens.app import App
from game.screens.dialog import Dialog, EraseQuestion
from game.screens.seating import Reseating, Seating
from game.screens.settings import SettingsScreen, apply_settings
from game.stage.drawing.palette import GREEN, MINT, ORANGE, PAPER, PINK, SKY, YELLOW
from game.stage.stage import Stage
from game.table.match import AnyMatch
from game.table.seating import Avatar


class Cafe(Protocol):
    """What outlasts a visit."""

    stage: Stage
    house: House
    usage: Usage
    venue: Venue

    @property
    def language(self) -> Language | None: ...

    def end_visit(self) -> None: ...


class Guests(App):
    def __init__(self, cafe: Cafe, visit: Visit) -> None:
        self.visit, self._cafe, self._stay = visit, cafe, visit.stay
        self._shelf_is_closed = False
        super().__init__(cafe.stage, CATALOGUE, visit.home)
        self.stage.art.prepare(cafe.house.games)

    @property
    def time_left(self) -> float | None:
        return self.visit.time_left(self._cafe.house.now.play_minutes)

    @property
    def _flat(self) -> bool:
        return self._cafe.house.now.layout == "flat"

    def apply_settings(self) -> None:
        theirs = self.home.settings.now
        settings = replace(theirs, language=theirs.language or self._cafe.language)
        apply_settings(self.stage, settings, self._cafe.house.now.max_volume)

    def carry_on(self) -> None:
        """Show what was on the screen, as after a restart."""
        stay = self._stay.now
        match = self.match or self.visit.game_in_hand() if stay.at_table and stay.in_hand else None
        if match is None:
            self.show_shelf()
            return
        self._lay_table(match)
        if self.visit.hold_left:
            self._show_hold()

    def take_over(self, match: AnyMatch) -> None:
        """A game that was cleared, and has been counted already."""
        self._stay.change(seeds={match.game.id: match.snapshot.seed})
        self.keep(match)
        self.sit_down(match)

    def face_decider(self) -> None:
        table = self.stage.scenes[-1]
        if isinstance(table, TableScene) and table.decider in table.setup.people:
            avatar = table.setup.seats[table.decider].avatar
            self.stage.turn(self._flat and avatar in self._stay.now.far_side)

    def mind_the_time(self) -> None:
        at_shelf = isinstance(self.stage.scenes[-1], CafeShelf)
        if at_shelf and self.time_left == 0 and not self._shelf_is_closed:
            self.show_shelf()

    def show_shelf(self) -> None:
        self.match = None
        self._stay.change(at_table=False)
        in_hand, self._shelf_is_closed = self._stay.now.in_hand, self.time_left == 0
        if self._shelf_is_closed and not in_hand:
            self.stage.show(TimeUp(self.stage, self._cafe.venue, self._cafe.end_visit))
            return
        offered = [] if self._shelf_is_closed else self._cafe.house.games
        boxes = [box for id, box in self.boxes.items() if id in offered or id == in_hand]
        saved = {box.id for box in boxes if self.home.saves.exists(box.id)}
        extras = self._cafe.venue, self._leaving
        self.stage.show(
            CafeShelf(self.stage, boxes, saved, self.open_box, self.shelf_choices, *extras)
        )

    def shelf_choices(self) -> Sequence[Answer]:
        turn = partial(self.stage.turn, not self.stage.window.turned)
        return (
            *[Answer("turn", _("Turn round"), "kiosk/icon-turn", turn, SKY)] * self._flat,
            Answer("best", _("Today’s best"), "common/icon-trophy", self._show_best, YELLOW),
            Answer("settings", _("Settings"), "common/icon-settings", self.show_settings, MINT),
        )

    def pause_choices(self) -> Sequence[Answer]:
        hold = Answer("hold", _("Hold our game"), "kiosk/icon-cup", self._hold, PAPER)
        return (*super().pause_choices(), hold, self._leaving())

    def show_settings(self) -> None:
        self.stage.push(SettingsScreen(self.stage, self.home.settings, self.changed, None))

    def sit_down(self, match: AnyMatch) -> None:
        top = self.stage.scenes[-1]
        if self._is_new(match) and self.time_left == 0:
            self._refuse_new_game()
        elif self._flat and match.setup.people and isinstance(top, Seating | Reseating):
            people = [match.setup.seats[number] for number in match.setup.people]
            done = partial(self._take_sides, match)
            self.stage.push(Sides(self.stage, people, self._stay.now.far_side, done))
        else:
            self._lay_table(match)

    def ended(self, match: AnyMatch) -> None:
        self._cafe.usage.finished(self.boxes[match.game.id], match.result(), match.setup)
        self._stay.change(in_hand="")

    def finish(self, match: AnyMatch, finale: Finale) -> None:
        self._cafe.usage.settle()
        super().finish(match, finale)

    def open_box(self, box: Box) -> None:
        if self.time_left != 0:
            super().open_box(box)
        elif match := self.visit.game_in_hand():
            self._lay_table(match)
        else:
            self._stay.change(in_hand="")
            self.show_shelf()

    def _is_new(self, match: AnyMatch) -> bool:
        return self._stay.now.seeds.get(match.game.id) != match.snapshot.seed

    def _take_sides(self, match: AnyMatch, far_side: Sequence[Avatar]) -> None:
        self._stay.change(far_side=tuple(far_side))
        self._lay_table(match)

    def _lay_table(self, match: AnyMatch) -> None:
        id = match.game.id
        if self._is_new(match):
            self._cafe.usage.add(id, Tally(plays=1))
        seeds = {**self._stay.now.seeds, id: match.snapshot.seed}
        self.keep(match)
        in_hand = id if match.decider is not None else ""
        self._stay.change(in_hand=in_hand, at_table=True, seeds=seeds)
        super().sit_down(match)

    def _refuse_new_game(self) -> None:
        if not self._stay.now.in_hand:
            self.show_shelf()
            return
        answers = [Answer("keep", _("Keep playing"), "common/icon-play", self.carry_on, GREEN)]
        text = _("Your time is up, but you may finish this game.")
        self.stage.push(Dialog(self.stage, text, "kiosk/icon-hourglass", answers))

    def _leaving(self) -> Answer:
        return Answer("we-are-done", _("We’re done"), "kiosk/icon-wave", self._ask_to_go, ORANGE)

    def _ask_to_go(self) -> None:
        leave = Answer("leave", _("We’re done"), "common/game-in-play", self._cafe.end_visit, PINK)
        ours = our_game(self.match.setup.seats if self.match else self.home.family.now.people)
        stay = Answer("stay", _("Keep playing"), ours, self.stage.pop, GREEN)
        text = _("Clear the table for the next guests?")
        self.stage.push(EraseQuestion(self.stage, text, leave, stay))

    def _hold(self) -> None:
        self.visit.hold()
        self.stage.pop()
        self._show_hold()

    def _show_hold(self) -> None:
        assert self.match is not None
        self.stage.push(Held(self.stage, self.visit, self.match.setup.seats))

    def _show_best(self) -> None:
        boxes = [self.boxes[id] for id in self._cafe.house.games]
        self.stage.show(TodaysBest(self.stage, boxes, self._cafe.usage, self.show_shelf))
