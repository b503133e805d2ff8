"""The one driver that runs a match on screen. Each game's scene fills in how things look."""

import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from enum import Enum
from functools import partial
from typing import Any, Generic, Protocol

from game.language import _
from game.pieces.box import Finale
from game.pieces.effects import Particles
from game.pieces.guide import Guide
from game.pieces.lessons import Lesson, Schoolbook
from game.pieces.players import ANIMALS
from game.pieces.prompt import BAR, Remark, Tone
from game.pieces.question import draw_who_starts
from game.stage.buttons import round_button
from game.stage.drawing.canvas import Canvas, Picture
from game.stage.drawing.palette import MINT, PINK, YELLOW
from game.stage.geometry import Area, Point
from game.stage.input.widget import Widget
from game.stage.motion import Script, instant, wait
from game.stage.scene import Scene
from game.stage.stage import Stage
from game.table.match import AnyMatch, Match
from game.table.rules import Action, Decider, Event, Mover, Result, View

THINKING_SLICE = 0.006
"""Seconds of each frame that a computer player gets."""
HURRY = 3
SAVE_PATIENCE = 2
HINT_BUTTON = (1726, BAR.centre[1])


class Host(Protocol):
    """What surrounds a table: the screens, or a demonstration."""

    @property
    def saving_fails(self) -> bool: ...

    @property
    def saving(self) -> bool: ...

    def keep(self, match: AnyMatch) -> None: ...

    def ended(self, match: AnyMatch) -> None:
        """The match has just been decided, though the table has yet to see how."""

    def schoolbook(self, game_id: str) -> Schoolbook: ...

    def pause(self) -> None: ...

    def finish(self, match: AnyMatch, finale: Finale) -> None: ...


class TableScene(Scene, Generic[Action, Event, View]):
    """Subclasses get views and filtered events, never the match."""

    def __init__(self, stage: Stage, match: Match[Any, Action, Event, View], host: Host) -> None:
        super().__init__(stage)
        self.__match, self.__host = match, host
        self.setup = match.setup
        self.components = match.snapshot.components
        self.decider: Decider = match.decider
        """Who decides, or decided what is being animated."""
        self.view: View = match.view(self.viewer())
        """What the screen shows: during `animate`, still the view from before the events."""
        self.legal: Sequence[Action] = ()
        """Empty unless a person is being asked."""
        self.asked_at = 0.0
        self.particles = Particles()
        self.thinking_seconds = 0.0
        """Spent on computer players so far, which benchmarks leave out."""
        self.__step: Callable[[], Sequence[Event] | None] | None = None
        self.__hurrying = False
        self.__guide = Guide(host.schoolbook(match.game.id), stage.sound.voice)
        self.music = match.game.id
        self.aliases = {s.name: _(ANIMALS[s.avatar]) for s in self.setup.seats if s.name}
        stage.reserve_memory()
        self.scripts.start(self.__play())

    def viewer(self) -> int | None:
        """Whose view and events the scene gets; None for what the whole table may know."""
        return None

    def restore(self) -> None:
        """Lay everything out from `self.view`: on opening, and after an undo."""

    def animate(self, events: Sequence[Event], after: View) -> Script:
        """Show the way from `self.view` to `after`. The match has moved on already."""
        raise NotImplementedError

    def animate_undo(self, after: View) -> Script:
        return instant()

    def show_physics(self, frames: Iterator[Any]) -> Script:
        """Show the resolver's frames, all of them."""
        raise NotImplementedError

    def before_decision(self) -> Script:
        """Runs before any seat or the table decides: the place for a curtain."""
        return instant()

    def show_choice(self, action: Action) -> Script:
        """Let the table follow what the computer is about to do."""
        return wait(0.5)

    def prompt(self) -> str:
        raise NotImplementedError

    def speaker(self) -> int | None:
        """The seat shown beside the prompt."""
        return self.decider if isinstance(self.decider, int) else None

    def hint(self) -> str:
        """Mark a good choice on the table and give the reason."""
        raise NotImplementedError

    def lessons(self) -> Iterable[Lesson]:
        """What could be explained to the person being asked, the most pressing first."""
        return ()

    def nudge(self) -> Point | None:
        """Where the hand points when a player hesitates; None if the scene shows its own."""
        return HINT_BUTTON

    def private(self) -> bool:
        """Whether the prompt is for the deciding player's eyes alone, and so not read out."""
        return False

    def explain(self, refusal: Any) -> str:
        raise NotImplementedError

    def finale(self, result: Result) -> Finale:
        raise NotImplementedError

    def draw_table(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_above(self, canvas: Canvas) -> None:
        """Drawn over the prompt and the buttons: questions, and the pointing hand."""

    @property
    def asking(self) -> bool:
        return bool(self.legal)

    @property
    def teaching(self) -> bool:
        """Whether a lesson's hand is pointing, so that the scene should show none of its own."""
        return self.__guide.lesson is not None

    @property
    def poses(self) -> Any:
        """Where the physics left the pieces, after the latest action."""
        return self.__match.snapshot.now.poses

    def view_of(self, seat: int | None) -> View:
        return self.__match.view(seat)

    def recap_for(self, seat: int | None) -> Sequence[Event]:
        return self.__match.recap(seat)

    def choose(self, action: Action) -> bool:
        """A person's decision. If it is refused, the prompt says why."""
        if not self.asking:
            return False
        if reason := self.refusal(action):
            self.refuse(self.explain(reason))
            return False
        self.__answer(partial(self.__match.act, action))
        return True

    def refusal(self, action: Action) -> Enum | None:
        return self.__match.refusal(action)

    def refuse(self, why: str) -> None:
        self.sound("common/refuse")
        self.say(why, "refusal")

    def say(self, text: str, tone: Tone = "plain") -> None:
        self.__guide.remark = Remark(text, tone, self.time)

    def hush(self) -> None:
        self.__guide.remark = None

    def ask_who_starts(
        self, canvas: Canvas, question: str, picture: Picture, action: Callable[[int], Action]
    ) -> None:
        """For `draw_above`; shows only while the table is being asked."""
        if self.asking and self.decider is Mover.TABLE and self.stage.scenes[-1] is self:
            seats = [
                (seat, partial(self.choose, action(number)))
                for number, seat in enumerate(self.setup.seats)
            ]
            by_chance = partial(self.__answer, self.__match.leave_to_chance)
            canvas.withdraw_widgets()
            draw_who_starts(canvas, question, picture, seats, by_chance, self.time - self.asked_at)
            self.__draw_pause(canvas)

    def update(self, seconds: float) -> None:
        if self.asking and self.decider is not Mover.TABLE:
            hesitation = min(self.stage.idle_seconds, self.time - self.asked_at)
            self.__guide.follow(self.lessons(), hesitation, self.time, seconds)
        else:
            self.__guide.follow((), 0, self.time, seconds)
        seconds *= self.stage.speed * (HURRY if self.__hurrying else 1)
        self.particles.update(seconds)
        super().update(seconds)

    def back(self) -> None:
        self.pause()

    def pause(self) -> None:
        self.__host.pause()

    def draw(self, canvas: Canvas) -> None:
        if not self.asking:
            canvas.offer(Widget("hurry", _("Hurry"), canvas.window, self.__hurry, backdrop=True))
        self.draw_table(canvas)
        self.particles.draw(canvas)
        if self.decider is not None:
            self.__draw_prompt(canvas)
            self.__draw_buttons(canvas)
        self.draw_above(canvas)
        self.__guide.draw_hand(canvas, self.nudge, self.time)

    def __play(self) -> Script:
        match = self.__match
        yield  # a subclass has not finished `__init__` yet
        self.restore()
        self.__host.keep(match)
        while match.decider is not None:
            yield from self.__let_the_save_catch_up()
            self.decider = match.decider
            events = yield from self.__decide()
            self.__host.keep(match)
            if match.decider is None:
                self.__host.ended(match)
            after = match.view(self.viewer())
            if events is None:
                yield from self.animate_undo(after)
                self.view = after
                self.restore()
            else:
                yield from self.animate(match.seen(events, self.viewer()), after)
                self.view = after
        self.decider = None
        self.__host.finish(match, self.finale(match.result()))

    def __let_the_save_catch_up(self) -> Script:
        """So that the disk is never more than one step behind. A disk that hangs is left behind."""
        patience = time.monotonic() + SAVE_PATIENCE
        while self.__host.saving and time.monotonic() < patience:
            yield

    def __decide(self) -> Generator[None, float, Sequence[Event] | None]:
        """The next step's events, or None for an undo."""
        match = self.__match
        if match.decider is Mover.PHYSICS:
            events: list[Event] = []

            def frames() -> Iterator[Any]:
                events.extend((yield from match.resolve()))

            yield from self.show_physics(frames())
            return events
        if match.decider is not Mover.CHANCE:
            yield from self.before_decision()
        if match.awaits_person:
            return (yield from self.__ask())
        if isinstance(match.decider, Mover):
            return match.leave_to_chance()
        action = yield from self.__think()
        yield from self.show_choice(action)
        return match.act(action)

    def __ask(self) -> Generator[None, float, Sequence[Event] | None]:
        self.legal, self.asked_at = self.__match.legal_actions(), self.time
        self.__hurrying = False
        while self.__step is None:
            yield
        step, self.__step = self.__step, None
        return step()

    def __think(self) -> Generator[None, float, Action]:
        thoughts = self.__match.think()
        while True:
            began = time.perf_counter()
            try:
                while time.perf_counter() - began < THINKING_SLICE:
                    next(thoughts)
            except StopIteration as end:
                action: Action = end.value
                return action
            finally:
                self.thinking_seconds += time.perf_counter() - began
            yield

    def __answer(self, step: Callable[[], Sequence[Event] | None]) -> None:
        self.legal, self.__step = (), step
        self.__guide.move_on()

    def __hurry(self) -> None:
        self.__hurrying = bool(self.setup.people)

    def __undo(self) -> None:
        self.sound("common/undo")
        self.__answer(self.__match.undo)

    def __hint(self) -> None:
        self.sound("common/hint")
        self.say(self.hint(), "hint")

    def __draw_prompt(self, canvas: Canvas) -> None:
        speaker = self.speaker()
        seat = None if speaker is None else self.setup.seats[speaker]
        shown = self.__guide.draw_prompt(canvas, seat, self.prompt(), self.time)
        canvas.narrate("" if self.private() else shown)
        if self.__host.saving_fails:
            notice = Area(660, 6, 600, 56)
            canvas.slab(notice, PINK, 28, line=3, lip=0)
            canvas.text(_("This game cannot be saved just now"), notice.centre, 28, width=560)

    def __draw_buttons(self, canvas: Canvas) -> None:
        y = BAR.centre[1]
        round_button(
            canvas,
            "undo",
            _("Undo"),
            (1610, y),
            self.__undo,
            icon="common/icon-undo",
            colour=MINT,
            enabled=self.asking and self.__match.can_undo,
        )
        round_button(
            canvas,
            "hint",
            _("Hint"),
            HINT_BUTTON,
            self.__hint,
            icon="common/icon-question",
            colour=YELLOW,
            enabled=self.asking and self.decider is not Mover.TABLE,
        )
        self.__draw_pause(canvas)

    def __draw_pause(self, canvas: Canvas) -> None:
        at, pause = (1842, BAR.centre[1]), self.pause
        round_button(canvas, "pause", _("Pause"), at, pause, icon="common/icon-pause", colour=PINK)
