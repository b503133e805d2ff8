"""The big screen's client of a session. Each game's scene fills in how things look."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import Any, Protocol

from game.animals import ANIMALS, name_of
from game.language import _, ngettext
from game.pieces import table_buttons
from game.pieces.deeds import Deed, share_out
from game.pieces.effects import Particles
from game.pieces.finale import Finale
from game.pieces.goals.table_goals import TableGoals
from game.pieces.guide import Guide
from game.pieces.helping import HINT_AFTER, Help
from game.pieces.keepsakes import Worn
from game.pieces.prompt import SPEAKER, SPEAKER_SIZE, Remark, Tone
from game.pieces.table_hooks import TableHooks
from game.pieces.turns.animals import Animals
from game.pieces.turns.passing import Passing
from game.pieces.turns.row import draw_row
from game.pieces.turns.who_starts import draw_who_starts
from game.stage.drawing.canvas import Canvas, Picture
from game.stage.input.listener import Turn
from game.stage.input.widget import Widget
from game.stage.motion import Script
from game.stage.stage import Stage
from game.table.history import Moment
from game.table.match import AnyMatch, Match
from game.table.playback import Replay
from game.table.rules import Action, Event, Mover, View
from game.table.seating import Seat
from game.table.session import AnySession, Frame, Intends, Session, Update

THINKING_SLICE = 0.006
"""Seconds of each frame that a computer player gets."""
HURRY = 3
SAVE_PATIENCE = 2


class Host(Protocol):
    """What surrounds a table: the screens, or a demonstration."""

    @property
    def saving_fails(self) -> bool: ...

    @property
    def saving(self) -> bool: ...

    def open_session(self, match: AnyMatch) -> AnySession: ...

    def sit_down(self, match: AnyMatch) -> None: ...

    def help(self, game_id: str, seat: Seat) -> Help: ...

    def outfit(self, game_id: str) -> Worn: ...

    def has_shown_goals(self, match: AnyMatch) -> bool: ...

    def pause(self) -> None: ...

    def finish(self, match: AnyMatch, finale: Finale) -> None: ...


class TableScene(TableHooks[Action, Event, View]):
    """Subclasses get views and filtered events, never the match or the session."""

    def __init__(self, stage: Stage, match: Match[Any, Action, Event, View], host: Host) -> None:
        super().__init__(stage)
        session: Session[Action, Event, View] = host.open_session(match)
        self.__session, self.__host, self.__match = session, host, match
        self.setup, self.components = session.setup, session.components
        self.on_phones = session.on_phones.seats
        """Never asked here, and their secrets never shown. A change lays the table afresh."""
        self.decider, self.view = session.decider, session.view(self.viewer())
        self.legal: Sequence[Action] = ()
        """Empty unless a person is being asked."""
        self.asked_at = 0.0
        self.particles = Particles()
        self.animals = Animals(self.setup.seats)
        self.thinking_seconds = 0.0
        """Spent on computer players so far, which benchmarks leave out."""
        self.__updates: deque[Update[Event, View]] = deque()
        self.__hurrying = False
        self.__passing = Passing(self.setup.seats, self.animals, self.seat_place, self.sound)
        self.__goals = TableGoals(stage, self.setup.challenge, session.standing())
        self.art += self.__goals.art
        self.help = host.help(match.game.id, self.setup.seats[0])
        """That of the person who was asked last."""
        self.outfit = host.outfit(match.game.id)
        self.art += (self.outfit.look,) if self.outfit.look else ()
        self.__guide, self.__hinted = Guide(self.help, stage.sound.voice), False
        self.music = match.game.id
        self.aliases = {s.name: _(ANIMALS[s.avatar]) for s in self.setup.seats if s.name}
        session.listen(self.__hear, self.viewer)
        self.scripts.start(self.__play())

    @property
    def asking(self) -> bool:
        return bool(self.legal)

    @property
    def awaits_phone(self) -> bool:
        return self.__session.question is not None and self.__session.decider in self.on_phones

    @property
    def teaching(self) -> bool:
        """Whether a lesson's hand is pointing, so that the scene should show none of its own."""
        return self.__guide.lesson is not None

    @property
    def poses(self) -> Any:
        """Where the physics left the pieces, after the latest action."""
        return self.__session.poses

    @property
    def turn(self) -> Turn:
        """For the pads, which belong to animals."""
        seats: dict[str, int] = {self.setup.seats[seat].avatar: seat for seat in self.setup.people}
        decider = next((avatar for avatar in seats if seats[avatar] == self.decider), None)
        taps = decider is not None and self.help.taps_only
        return Turn(tuple(seats), decider, lambda who: self.cheer(seats[who]), self.pause, taps)

    def view_of(self, seat: int | None) -> View:
        return self.__session.view(seat)

    def history(self, seat: int | None = None) -> Sequence[Moment[Event, View]]:
        """The match so far, with the step being animated. Too slow to ask for at every frame."""
        return self.__session.history(seat)

    def choose(self, action: Action) -> bool:
        """A person's decision. If it is refused, the prompt says why."""
        if not self.asking:
            return False
        if reason := self.refusal(action):
            self.refuse(self.explain(reason))
            return False
        self.__session.submit(self.__asked, action)
        return True

    def change_house_rules(self, house_rules: Sequence[str]) -> None:
        """Lays the table afresh, as a new scene."""
        self.__host.sit_down(self.__match.with_house_rules(house_rules))

    def refusal(self, action: Action) -> Enum | None:
        return self.__session.refusal(action)

    def refuse(self, why: str) -> None:
        self.sound("common/refuse")
        self.say(why, "refusal")

    def say(self, text: str, tone: Tone = "plain") -> None:
        self.__guide.remark = Remark(text, tone, self.time)
        self.__passing.cut_short()

    def hush(self) -> None:
        self.__guide.remark = None

    def cheer(self, seat: int) -> None:
        """What someone who waits can do at any time. It has no effect on the game."""
        if self.animals.mood(seat) != "cheer":
            self.sound("common/sparkle", 0.5)
        self.animals.react(seat, "cheer")
        self.particles.burst("common/heart", self.seat_place(seat), 3, speed=200, gravity=-700)

    def draw_players(self, canvas: Canvas) -> None:
        """For `draw_table`: everyone at their `seat_place`."""
        places = [self.seat_place(seat) for seat in range(len(self.setup.seats))]
        draw_row(canvas, self.animals, self.__passing, places, self.turn_token, self.cheer)

    def ask_who_starts(
        self, canvas: Canvas, question: str, picture: Picture, action: Callable[[int], Action]
    ) -> None:
        """For `draw_above`; shows only while the table is being asked."""
        if self.asking and self.decider is Mover.TABLE and self.stage.scenes[-1] is self:
            people = {seat: partial(self.choose, action(seat)) for seat in self.setup.people}
            canvas.withdraw_widgets()
            age = self.time - self.asked_at
            draw_who_starts(
                canvas,
                question,
                picture,
                self.turn_token,
                self.setup.seats,
                people,
                self.__leave_to_chance,
                age,
            )
            table_buttons.draw_pause(canvas, self.pause)

    def pose(self, canvas: Canvas) -> None:
        """For a picture of a game that is not being played."""
        self.restore()
        self.draw_table(canvas)

    def update(self, seconds: float) -> None:
        if self.asking:
            self.help = self.__host.help(self.__match.game.id, self.setup.seats[self.__asked])
        if self.asking and self.decider is not Mover.TABLE and not self.__passing.under_way:
            hesitation = min(self.stage.idle_seconds, self.time - self.asked_at)
            self.__guide.follow(self.help, self.lessons(), hesitation, self.time, seconds)
            busy = self.teaching or self.__guide.remark or self.stage.input.pressed
            if self.help.hints and hesitation > HINT_AFTER and not (self.__hinted or busy):
                self.__hint()
        else:
            self.__guide.follow(self.help, (), 0, self.time, seconds)
        seconds *= self.stage.speed * (HURRY if self.__hurrying else 1)
        self.particles.update(seconds)
        self.animals.update(seconds)
        self.__passing.update(seconds)
        super().update(seconds)

    def back(self) -> None:
        self.pause()

    def pause(self) -> None:
        self.__host.pause()

    def draw(self, canvas: Canvas) -> None:
        if not (self.asking or self.awaits_phone):
            canvas.offer(Widget("hurry", _("Hurry"), canvas.window, self.__hurry, backdrop=True))
        self.draw_table(canvas)
        self.particles.draw(canvas)
        if self.decider is not None:
            self.__draw_bar(canvas)
            self.__goals.draw(canvas, self.goals_area, self.time)
        self.draw_above(canvas)
        if self.decider is not None:
            self.__passing.draw(canvas, self.turn_token, self.passing_spot, self.hat)
        self.__guide.draw_hand(canvas, self.nudge, self.time)

    def __play(self) -> Script:
        session = self.__session
        yield  # a subclass has not finished `__init__` yet
        self.restore()
        self.__passing.holder = self.whose_turn()
        session.save()
        if not (self.__match.snapshot.now.outcomes or self.__host.has_shown_goals(self.__match)):
            yield from self.__goals.introduce(bool(self.setup.people))
        while session.decider is not None:
            yield from self.__let_the_save_catch_up()
            if successor := session.successor:
                self.__host.sit_down(successor)
                return
            self.decider = session.decider
            yield from self.__pass_the_turn()
            yield from self.__advance()
            if session.question:
                self.legal = () if self.awaits_phone else session.legal(self.__asked)
                self.asked_at, self.__hurrying, self.__hinted = self.time, False, False
            while not self.__updates:
                yield
            yield from self.__show(self.__updates.popleft())
            self.__goals.follow(session.standing(), self.time)
        self.decider = None
        yield from self.__goals.count_stars()
        finale = replace(self.finale(session.result()), deeds=self.__deeds(), hat=self.hat)
        self.__host.finish(self.__match, self.__goals.shown_beside(finale))

    def __let_the_save_catch_up(self) -> Script:
        """So that the disk is never more than one step behind. A disk that hangs is left behind."""
        patience = time.monotonic() + SAVE_PATIENCE
        while self.__host.saving and time.monotonic() < patience:
            yield

    def __pass_the_turn(self) -> Script:
        if (seat := self.whose_turn()) not in (None, self.__passing.holder):
            assert seat is not None
            # Hurrying through the computer's turn must not rush the next person's moment.
            self.__hurrying &= seat not in self.setup.people
            yield from self.__passing.to(seat)

    def __advance(self) -> Script:
        """Pace the session through one step, or up to a question."""
        work = self.__session.advance()
        if self.decider is Mover.PHYSICS:
            yield from self.show_physics(part.poses for part in work if isinstance(part, Frame))
            return
        if self.decider is not Mover.CHANCE:
            yield from self.before_decision()
        began = time.perf_counter()
        for part in work:
            spent = time.perf_counter() - began
            if isinstance(part, Intends) or spent > THINKING_SLICE:
                self.thinking_seconds += spent
                if isinstance(part, Intends):
                    yield from self.show_choice(part.action)
                else:
                    yield
                began = time.perf_counter()

    def __hear(self, update: Update[Event, View]) -> None:
        """The answer may have come from any client."""
        if self.asking:
            self.legal = ()
            self.__guide.move_on()
            self.__passing.cut_short()
        self.__updates.append(update)

    def __show(self, update: Update[Event, View]) -> Script:
        if update.undone:
            yield from self.animate_undo(update.view)
            self.view = update.view
            self.restore()
        else:
            yield from self.animate(update.events, update.view)
            self.view = update.view

    @property
    def __asked(self) -> int:
        """The seat that the big screen answers for."""
        assert self.__session.question is not None
        return self.__session.question.seats[0]

    def __deeds(self) -> list[Deed]:
        history, deeds = self.history(), []
        for seat in range(len(self.setup.seats)):
            moves = sum(moment.seat == seat and not moment.mover for moment in history)
            text = ngettext("Made {count} move", "Made {count} moves", moves).format(count=moves)
            plain = Deed(
                "moves", text if moves else _("Was there at the end"), self.turn_token, 0.66
            )
            deeds.append(list(self.deeds(seat)) or [plain])
        return share_out(deeds)

    def __hurry(self) -> None:
        self.__hurrying = bool(self.setup.people)

    def __leave_to_chance(self) -> None:
        if self.asking:
            self.__session.leave_to_chance(self.__asked)

    @property
    def __can_undo(self) -> bool:
        return self.asking and self.__session.can_undo(self.__asked)

    def __undo(self) -> None:
        if self.__can_undo:
            self.sound("common/undo")
            self.__session.undo(self.__asked)

    def __hint(self) -> None:
        if self.asking:
            self.__hinted = True
            self.sound("common/hint")
            self.say(self.hint(), "hint")

    def __draw_bar(self, canvas: Canvas) -> None:
        self.__passing.draw_frame(canvas)
        with canvas.shifted(0, self.__passing.prompt_sunk):
            line = self.__phone_prompt() if self.awaits_phone else self.prompt()
            shown = self.__guide.draw_prompt(canvas, line, self.time, self.pictures_for)
            if (speaker := self.speaker()) is not None:
                self.animals.draw(canvas, speaker, SPEAKER, SPEAKER_SIZE)
        canvas.narrate("" if self.private() else shown)
        if self.__host.saving_fails:
            table_buttons.draw_unsaved_notice(canvas)
        if isinstance(self.__session, Replay):
            table_buttons.draw_replay_bar(canvas, self.pause)
            return
        if (seat := self.decider) in self.on_phones:
            assert isinstance(seat, int)
            table_buttons.draw_take_back(canvas, partial(self.__session.on_phones.take_back, seat))
        else:
            can_hint = self.asking and self.decider is not Mover.TABLE
            table_buttons.draw_undo(canvas, self.__undo, self.__can_undo)
            table_buttons.draw_hint(canvas, self.__hint, can_hint)
        table_buttons.draw_pause(canvas, self.pause)

    def __phone_prompt(self) -> str:
        there = self.__session.on_phones.connected(self.__asked)
        text = (
            _("{name} plays on the phone") if there else _("{name}, wake your phone or play here")
        )
        return text.format(name=name_of(self.setup.seats[self.__asked]))
