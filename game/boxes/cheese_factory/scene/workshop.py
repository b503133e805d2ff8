"""The Cheese Factory table."""

from collections import deque
from collections.abc import Iterable, Sequence

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import words
from game.boxes.cheese_factory.cards import OPEN_HANDS, Cards
from game.boxes.cheese_factory.hint import hint
from game.boxes.cheese_factory.ids import MUCHO
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.scene import faces, galleries, home, layout, lessons
from game.boxes.cheese_factory.scene.bench import Bench
from game.boxes.cheese_factory.scene.curtain import Curtain
from game.boxes.cheese_factory.scene.finale import finale
from game.boxes.cheese_factory.scene.panels import Panel, Shout
from game.boxes.cheese_factory.scene.peek import Peek
from game.boxes.cheese_factory.scene.questions import draw_question
from game.boxes.cheese_factory.scene.show import Show
from game.boxes.cheese_factory.scene.spotlight import dim_table
from game.boxes.cheese_factory.scene.tableau import Tableau
from game.boxes.cheese_factory.scene.touch import start_of
from game.boxes.cheese_factory.state import Acting, Burning, Discarding, Doubting
from game.boxes.cheese_factory.view import View
from game.language import _, ngettext
from game.pieces.box import Finale
from game.pieces.effects import draw_hand
from game.pieces.lessons import Lesson
from game.pieces.players import name_of
from game.pieces.question import rise
from game.pieces.table_scene import Host, TableScene
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Point
from game.stage.input.widget import Widget, find
from game.stage.motion import Script, glide, wait
from game.stage.stage import Stage
from game.table.match import UNDO_DEPTH, AnyMatch
from game.table.rules import Result

ANSWER_SECONDS = 1.0
"""A computer takes this long over a fire or a bluff, whatever it holds (F28)."""


class Workshop(TableScene[act.Action, ev.Event, View]):
    art = ("cheese-factory",)
    first_focus = ("curtain", "shout", "do", "peek-to-pay", "done", "deck-craft")

    def __init__(self, stage: Stage, match: AnyMatch, host: Host) -> None:
        people, turn = match.setup.people, match.view(None).turn.seat
        self._home = turn if turn in people or not people else people[0]
        super().__init__(stage, match, host)
        self.cards = Cards(self.components, self.setup.house_rules)
        self.secret_hands = len(people) > 1 and OPEN_HANDS not in self.setup.house_rules
        self.tableau = Tableau(self.cards, self.view, self._home)
        self.tableau.covered = self.secret_hands
        self.show, self.peek, self.curtain = Show(self), Peek(self._peeked), Curtain()
        self._bench = Bench(self)
        self.panels: list[Panel] = []
        self._pointing = ""
        self._shown: deque[Sequence[ev.Event]] = deque(maxlen=UNDO_DEPTH)
        self._welcomed_turn = 0
        self._opened_at = self._pondering_since = -1.0
        self._dim = 0.0

    @property
    def question_open(self) -> bool:
        return isinstance(self.view.phase, Burning | Doubting)

    def name(self, seat: int) -> str:
        return name_of(self.setup.seats[seat])

    def open(self, panel: Panel) -> None:
        self.sound("common/card-flip", 0.6)
        if isinstance(panel, Shout):  # everyone is about to look
            self.peek.cover()
        self.panels.append(panel)
        self._opened_at = self.time

    def viewer(self) -> int:
        return self._home

    def restore(self) -> None:
        self.show.match_up(self.view)

    def animate(self, events: Sequence[ev.Event], after: View) -> Script:
        self._tidy_up()
        for_the_table = ev.TurnStarted | ev.FireStarted | ev.Bluffed | ev.Shouted | ev.GameEnded
        if self.question_open or any(isinstance(event, for_the_table) for event in events):
            self.peek.cover()
        self._shown.append(events)
        yield from self.show.play(events)
        self.show.match_up(after)

    def animate_undo(self, after: View) -> Script:
        self._tidy_up()
        self.show.caption = _("Taking that back")
        return self.show.rewind(self._shown.pop() if self._shown else ())

    def before_decision(self) -> Script:
        seat, people, turn = self.decider, self.setup.people, self.view.turn
        self._pondering_since = self.time
        if not isinstance(seat, int):
            return
        if self.question_open:
            self.show.caption = _("{name} is thinking…").format(name=self.name(seat))
        elif self.secret_hands and seat in people and self._welcomed_turn != turn.number:
            self._welcomed_turn = turn.number
            yield from self._hand_over(seat)
        elif seat != self._home and (seat in people or not people):
            yield from glide(self._bench, 0.2, away=1)
            self._move_in(seat)
            yield from glide(self._bench, 0.25, away=0)

    def show_choice(self, action: act.Action) -> Script:
        if self.question_open:
            yield from wait(ANSWER_SECONDS - (self.time - self._pondering_since))
            return
        if isinstance(action, act.Draw | act.Take | act.Buy | act.Craft):
            target = start_of(action)
            self._pointing = "" if target.startswith("secret") else target
        yield from wait(0.7 if self._pointing else 0.3)

    def prompt(self) -> str:
        if self.curtain.awaited:
            return _("Pass the screen to {name}").format(name=name_of(self.curtain.awaited))
        if not self.asking:
            return self.show.caption
        if self.panels:
            return self.panels[-1].prompt
        match self.view.phase:
            case Burning(fire):
                return words.caption(ev.FireStarted(fire), self.name) or ""
            case Doubting():
                return words.caption(ev.Bluffed(self.view.turn.seat, None), self.name) or ""
            case Discarding():
                count = self.view.me.hand_size - self.cards.box.game.hand_limit
                text = ngettext(
                    "Too many cards: throw {count} away",
                    "Too many cards: throw {count} away",
                    count,
                )
                return text.format(count=count)
            case Acting():
                return self._turn_prompt()
        return _("Who ate cheese last?")

    def speaker(self) -> int | None:
        if self.question_open and isinstance(self.decider, int):
            return self.decider
        turn = self.tableau.now.turn
        return turn.seat if turn.number else None

    def hint(self) -> str:
        assert isinstance(self.decider, int)
        self.panels.clear()
        if self.secret_hands and not self.peek.open:
            self._pointing = "peek"
            return _("Peek first: a hint gives your cards away")
        advice = hint(self.cards, self.view_of(self.decider), self.legal)
        self._pointing = start_of(advice.action)
        return words.advice(advice, self.name)

    def lessons(self) -> Iterable[Lesson]:
        if self.panels or not isinstance(self.view.phase, Acting):
            return ()
        return lessons.of_a_turn(self.tableau, self._bench.glowing, self._bench.turned_at >= 0)

    def nudge(self) -> Point | None:
        return None if self.panels else super().nudge()

    def private(self) -> bool:
        return self.peek.open

    def explain(self, refusal: Refusal) -> str:
        return _(words.REFUSALS[refusal])

    def finale(self, result: Result) -> Finale:
        return finale(result, self.setup.seats, self.view.players)

    @property
    def dozing(self) -> bool:
        """Only a blink now and then is going on."""
        waiting = self.asking and not (self.question_open or self._pointing or self.panels)
        return waiting and self.time - self.asked_at > 2 and not self._bench.glowing

    def update(self, seconds: float) -> None:
        self.peek.update(seconds, self.stage.canvas.pressed)
        before = self.time
        super().update(seconds)
        self.tableau.settle(self.time - before)
        dimmed = self.show.spotlight.dimmed or self.panels
        self._dim = min(1.0, max(0.0, self._dim + (5 if dimmed else -5) * (self.time - before)))
        if self._only_watching_a_fire:
            self.choose(act.LetBurn())

    def back(self) -> None:
        if self.panels:
            self._close()
        else:
            self.pause()

    def pause(self) -> None:
        self.peek.cover()
        self._bench.turned_at = -1  # or the cards would stay half turned behind the menu
        super().pause()

    def draw_table(self, canvas: Canvas) -> None:
        free = self.asking and not self.question_open
        with canvas.untouchable(not free or bool(self.panels)):
            if self.curtain.closed < 1:
                self._bench.draw(canvas)
            if not self.asking:
                self._draw_pointer(canvas)
        dim_table(canvas, self._dim)
        self.show.spotlight.draw(canvas, self.time)
        if self.panels and self.curtain.closed < 1:
            self._draw_panel(canvas)
        elif self.asking and self.question_open and isinstance(self.decider, int):
            draw_question(canvas, self, self.decider)
        self.curtain.draw(canvas)
        if self.tableau.now.turn.number and self.decider is not None and not self.curtain.closed:
            home.draw_lamps(canvas, self.tableau)

    def draw_above(self, canvas: Canvas) -> None:
        if self.asking:
            self._draw_pointer(canvas)
        if self.panels and self.panels[-1].narration and not self.private():
            canvas.narrate(self.panels[-1].narration)
        self.ask_who_starts(
            canvas, _("Who ate cheese last?"), faces.icon("confetti", 220), act.AteCheeseLast
        )

    @property
    def _only_watching_a_fire(self) -> bool:
        """A lone person with no Token need not be asked about somebody else's fire."""
        phase = self.view.phase
        if self.secret_hands or not isinstance(phase, Burning):
            return False
        return len(self.legal) == 1 and phase.fire.target != self.decider

    def _turn_prompt(self) -> str:
        left = self.view.turn.actions
        if not left:
            return _("Your lamps are out: end your turn")
        if any(
            id.startswith(("market", "secret")) and MUCHO not in id for id in self._bench.glowing
        ):
            return _("You can make a cheese! Tap its recipe")
        return ngettext(
            "{count} lamp left: draw, or tap a card",
            "{count} lamps left: draw, or tap a card",
            left,
        ).format(count=left)

    def _hand_over(self, seat: int) -> Script:
        self.sound("cheese-factory/curtain")
        yield from self.curtain.slide(1)
        self._move_in(seat)
        yield from self.curtain.wait_for(self.setup.seats[seat])
        if recap := galleries.recap(self.recap_for(None), self.setup.seats, seat):
            self.panels = [recap]
        self.sound("cheese-factory/curtain")
        yield from self.curtain.slide(0)

    def _move_in(self, seat: int) -> None:
        self._home = self.tableau.home = seat
        self.view = self.view_of(seat)
        self.restore()

    def _peeked(self) -> None:
        self.sound("common/card-flip", 0.6)
        self._bench.turned_at, self._pointing = self.time, ""
        self.hush()
        self.tableau.covered = not self.peek.open or self.question_open
        if not self.peek.open and any(panel.private for panel in self.panels):
            self.panels.clear()
        for panel in self.panels:
            panel.refresh()

    def _tidy_up(self) -> None:
        self.panels.clear()
        self._pointing = ""

    def _close(self) -> None:
        if self.panels:
            self.panels.pop()

    def _draw_panel(self, canvas: Canvas) -> None:
        canvas.offer(Widget("outside", _("Close"), canvas.window, self._close, backdrop=True))
        with (
            canvas.shifted(0, rise(self.time - self._opened_at)),
            canvas.untouchable(not self.asking),
        ):
            self.panels[-1].draw(canvas, self._close, self.time)
        if self.secret_hands and self.asking and not isinstance(self.panels[-1], Shout):
            self.peek.draw(canvas, layout.PEEK)

    def _draw_pointer(self, canvas: Canvas) -> None:
        if pointed := find(canvas.widgets, self._pointing):
            draw_hand(canvas, pointed.area.centre, self.time)
