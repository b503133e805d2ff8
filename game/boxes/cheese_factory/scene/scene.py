"""The Cheese Factory table: who is asked what, and who may look."""

import math
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from game.animals import name_of
from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import choices, chronicle, words
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.cards import OPEN_HANDS, Cards
from game.boxes.cheese_factory.hint import hint
from game.boxes.cheese_factory.pictures import art
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.scene import finale, layout, lessons
from game.boxes.cheese_factory.scene.acts.flights import Kit
from game.boxes.cheese_factory.scene.animator import Animator
from game.boxes.cheese_factory.scene.book.book import Book, Chapter
from game.boxes.cheese_factory.scene.controls import buttons
from game.boxes.cheese_factory.scene.controls.hand_over import HandOver
from game.boxes.cheese_factory.scene.controls.opening import OpeningHands
from game.boxes.cheese_factory.scene.controls.options import Options
from game.boxes.cheese_factory.scene.controls.poll import Poll, draw_for_phones
from game.boxes.cheese_factory.scene.deeds import deeds
from game.boxes.cheese_factory.scene.pieces import marks
from game.boxes.cheese_factory.scene.pieces.bench import draw_round
from game.boxes.cheese_factory.scene.pieces.props import Props
from game.boxes.cheese_factory.scene.pieces.room import Room
from game.boxes.cheese_factory.scene.secrecy import Eyes, Secrecy
from game.boxes.cheese_factory.scene.table_top import TableTop
from game.boxes.cheese_factory.scene.tableau import Tableau
from game.boxes.cheese_factory.scene.things import Things
from game.boxes.cheese_factory.state import Acting, Burning, Discarding, Doubting
from game.boxes.cheese_factory.view import View
from game.language import _
from game.pieces.deeds import Deed
from game.pieces.effects import Particles, draw_hand
from game.pieces.finale import Finale
from game.pieces.lessons import Lesson
from game.pieces.table_scene import Host, TableScene
from game.stage.drawing.camera import Camera
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Point
from game.stage.input.listener import Turn
from game.stage.input.widget import find
from game.stage.motion import Script, glide, wait
from game.stage.stage import Stage
from game.table.match import UNDO_DEPTH, AnyMatch
from game.table.rules import Result

ANSWER_SECONDS = 0.8
"""A computer takes this long over a fire or a bluff, whatever it holds (F28)."""
RING_AGAIN_WITHIN = 4
FIRST_FOCUS = ("hand-over", "let-burn", "believe", choices.DECK)
_QUIET = ev.Drew | ev.ActionsSpent | ev.Reshuffled | ev.MustDiscard | ev.Discarded
"""What may happen during a look. All else is for the table to see."""


class Workshop(TableScene[act.Action, ev.Event, View]):
    big_moments = (("cheese-factory/points", "joy"), ("cheese-factory/fire", "trouble"))
    art = ("cheese-factory",)
    goals_area = layout.GOALS
    turn_token, hat = "cheese-factory/action", "cheese-factory/hat"
    passing_spot = (430, 866)

    def __init__(self, stage: Stage, match: AnyMatch, host: Host) -> None:
        people, turn = match.setup.people, match.view(None).turn.seat
        first = turn if turn in people or not people else people[0]
        self.secrecy = Secrecy(match.setup, first, self._eyes_changed)
        super().__init__(stage, match, host)
        self.secrecy.on_phones = self.on_phones
        self.cards = Cards(self.components, self.setup.house_rules)
        self.tableau = Tableau(self.cards, self.view, self.secrecy)
        particles = Particles()  # unlike the shared ones, these move with the camera
        self.kit = Kit(
            self.tableau,
            Things(self.tableau),
            Props(),
            Room(self.secrecy, particles, self.sound, self.outfit),
            particles,
            Camera(),
            self.setup.seats,
            self.setup.people,
            self.sound,
            self.scripts.start,
        )
        self.top = TableTop(self.kit, self, lambda: stage.canvas.widgets)
        self._animator = Animator(self.kit)
        self._poll: Poll | None = None
        self._shown: deque[Sequence[ev.Event]] = deque(maxlen=UNDO_DEPTH)
        self._pointing = ""
        self._hand_over = HandOver(self.secrecy, self.setup, self.cards.box.game.hand_limit)
        self._rang_at = -math.inf

    def name(self, seat: int) -> str:
        return name_of(self.setup.seats[seat])

    def play(self, action: act.Action) -> None:
        if self.choose(action):
            self._hand_over.begin(self.view)
            self.top.picking.offer(None)

    def object_to(self, refusal: Enum) -> None:
        self.refuse(self.explain(refusal))

    def viewer(self) -> int | None:
        """What a phone's seat holds never even reaches this scene."""
        return None if self.secrecy.host in self.on_phones else self.secrecy.host

    def restore(self) -> None:
        self._animator.match_up(self.view)

    def animate(self, events: Sequence[ev.Event], after: View) -> Script:
        self._move_on()
        self._shown.append(events)
        quiet = all(isinstance(event, _QUIET | ev.Moved | ev.MovedFaceDown) for event in events)
        if self.secrecy.looking and not quiet:
            self.secrecy.cover()
            self._animator.caption = _(words.EYES_OPEN)
            if not any(isinstance(event, ev.Crafted) for event in events):  # the vat is up already
                yield from wait(0.4)
        yield from self._animator.play(events)
        self._animator.match_up(after)
        if not isinstance(after.phase, Burning | Doubting):
            self._poll = None

    def animate_undo(self, after: View) -> Script:
        self._move_on()
        self._animator.caption = _("Taking that back")
        return self._animator.rewind(self._shown.pop() if self._shown else ())

    def before_decision(self) -> Script:
        seat, people = self.decider, self.setup.people
        takes_the_bench = seat != self.secrecy.host and (seat in people or not people)
        if self._acting and isinstance(seat, int) and takes_the_bench:
            yield from glide(self.top.bench, 0.14, away=1)
            self._move_in(seat)
            yield from glide(self.top.bench, 0.18, away=0)

    def show_choice(self, action: act.Action) -> Script:
        if isinstance(self.view.phase, Burning | Doubting):
            yield from wait(ANSWER_SECONDS)
            return
        in_the_market = isinstance(action, act.Craft) and action.chamber is None
        if in_the_market or isinstance(action, act.Draw | act.Take | act.Buy):
            self._pointing = self._first_step(action, self.view)
        yield from wait(0.45 if self._pointing else 0.2)

    def prompt(self) -> str:
        picking, view = self.top.picking, self.view
        if self.secrecy.eyes is Eyes.SHUTTING:
            return words.eyes_shut(self.name(self.secrecy.host))
        if picking.held:
            return picking.prompt(self.name)
        match view.phase:
            case Burning(fire) if self.asking:
                return words.caption(ev.FireStarted(fire), self.name) or ""
            case Doubting() if self.asking:
                return words.caption(ev.Bluffed(view.turn.seat, None), self.name) or ""
            case Discarding() if self.asking:
                excess = view.me.hand_size - self.cards.box.game.hand_limit
                return words.too_many(excess, self.tableau.covered)
            case Acting() if self.asking:
                return self._turn_prompt()
        return _("Who ate cheese last?") if self.asking else self._animator.caption

    def speaker(self) -> int | None:
        turn = self.tableau.now.turn
        return turn.seat if turn.number else None

    def whose_turn(self) -> int | None:
        return self.view.turn.seat if self.view.turn.number else None

    def seat_place(self, seat: int) -> Point:
        return layout.portrait(self.kit.things.board(seat))

    def hint(self) -> str:
        assert isinstance(self.decider, int)
        self.top.tidy_up()
        seat = self.secrecy.host if self.secrecy.looking else self.decider
        if not self.secrecy.shows(seat):
            self._pointing = f"look-{seat}"
            return _(words.LOOK_FIRST)
        view = self.view_of(seat)
        advice = hint(self.cards, view, self._poll.options(view) if self._poll else self.legal)
        step = self._first_step(advice.action, view)
        self._pointing = f"{step}-{seat}" if step in ("put-out", "doubt") else step
        return words.advice(advice, self.name)

    def lessons(self) -> Iterable[Lesson]:
        options = self.top.picking.options
        held = self.top.picking.held
        if held and held.step == choices.CHEF:
            yield lessons.of_the_chef()
        if options is None or options.discarding or held:
            return
        if self._handing_over or self._next_to_look is not None:
            return
        if self.secrecy.eyes is not Eyes.SHUTTING:
            yield from lessons.of_the_game(self.kit)
        if not self.secrecy.looking:
            yield from lessons.of_a_turn(self.kit, options)

    def nudge(self) -> Point | None:
        if self.top.picking.held or self._handing_over:
            return None
        seat = self._next_to_look
        return super().nudge() if seat is None else layout.eye(self.kit.things.board(seat)).centre

    def private(self) -> bool:
        return self.secrecy.eyes is Eyes.SHUT

    def explain(self, refusal: Enum) -> str:
        return _(words.REFUSALS[Refusal(refusal.value)])

    def finale(self, result: Result) -> Finale:
        return finale.finale(result, self.setup.seats, self.view.players, self._book)

    def deeds(self, seat: int) -> Iterable[Deed]:
        return deeds(chronicle.turns(self.history()), seat)

    @property
    def turn(self) -> Turn:
        """Any pad may answer a question to the table, or take over a turn that is spent."""
        anyone = self._poll or self._next_to_look is not None
        return replace(super().turn, decider=None) if anyone else super().turn

    @property
    def dozing(self) -> bool:
        """Only a blink now and then is going on."""
        busy = self.top.busy or self._pointing or self.secrecy.eyes is not Eyes.OPEN
        return (self.asking or self.awaits_phone) and not busy and self.time - self.asked_at > 2

    def update(self, seconds: float) -> None:
        self.secrecy.update(seconds, self.stage.idle_seconds, bool(self.top.picking.held))
        before = self.time
        super().update(seconds)
        if self.asking and self._acting and self.top.picking.options is None:
            self._offer_options()
        elif self.asking and isinstance(self.view.phase, Burning | Doubting):
            self._take_poll(self.view.phase, seconds)
        self.top.update(self.time - before)
        if self.top.picking.held and self._pointing not in ("", *self.top.picking.targets):
            self._pointing = ""
        self.first_focus = (*self.top.picking.targets, *FIRST_FOCUS)

    def back(self) -> None:
        if not self.top.tidy_up():
            self.pause()

    def pause(self) -> None:
        self._look_away()
        super().pause()

    def draw_table(self, canvas: Canvas) -> None:
        poll = self._poll if self._poll and not self._poll.closed and self.asking else None
        bluffing = isinstance(self.tableau.now.phase, Doubting)
        with canvas.through(self.kit.camera):
            with canvas.untouchable(self.kit.props.dimmed):
                self.top.draw(
                    canvas, self._animator.rolled, not (bluffing and self.tableau.covered)
                )
            self._draw_buttons(canvas)
            self.top.draw_choice(canvas)
            if self.secrecy.shared:
                self._draw_eyes(canvas, poll)
            if poll:
                poll.draw(canvas)
            elif self.awaits_phone and isinstance(phase := self.view.phase, Burning | Doubting):
                asked = [self.setup.seats[n] for n in sorted(phase.to_ask) if n in self.on_phones]
                draw_for_phones(canvas, isinstance(phase, Burning), asked)
            self.top.draw_above(canvas, self.time)
        draw_round(canvas, self.tableau)

    def draw_above(self, canvas: Canvas) -> None:
        if pointed := find(canvas.widgets, self._pointing):
            draw_hand(canvas, pointed.area.centre, self.time)
        if self.secrecy.looking:
            canvas.narrate(words.eyes_shut(self.name(self.secrecy.host)))
        elif self.secrecy.eyes is Eyes.OPENING:
            canvas.narrate(_(words.EYES_OPEN))
        question, picture = _("Who ate cheese last?"), marks.icon("confetti", 220)
        self.ask_who_starts(canvas, question, picture, act.AteCheeseLast)

    @property
    def _acting(self) -> bool:
        return isinstance(self.view.phase, Acting | Discarding)

    @property
    def _handing_over(self) -> bool:
        return self.asking and self._hand_over.is_due(self.view)

    @property
    def _next_to_look(self) -> int | None:
        return self._hand_over.follower(self.view) if self.asking else None

    def _turn_prompt(self) -> str:
        options, left = self.top.picking.options, self.view.turn.actions
        if self._handing_over:
            return words.come_and_look(self.name(self.secrecy.host))
        if self._next_to_look is not None:
            return words.pass_to(self.name(self._next_to_look))
        if not left:
            return _(words.NO_ACTIONS)
        return _(words.CAN_COOK) if options and options.can_cook else words.actions_left(left)

    def _first_step(self, action: act.Action, view: View) -> str:
        return next(choices.steps_to(action, view, self.setup.seats)).id

    def _offer_options(self) -> None:
        options = Options(self.tableau, self.view, self.legal, self.setup.seats, self.refusal)
        self.top.picking.offer(options)
        if self._hand_over.promised == self.secrecy.host:
            self._look(self.secrecy.host)

    def _take_poll(self, phase: Burning | Doubting, seconds: float) -> None:
        assert isinstance(self.decider, int)
        if self._poll is None:
            self._poll = Poll(phase, self.setup, self.secrecy, self.view_of, self.object_to)
        self._poll.update(seconds)
        if self._poll.closed:
            self.choose(self._poll.answer_of(self.decider))

    def _move_on(self) -> None:
        self._pointing = ""
        self.top.picking.offer(None)
        self.top.touch.forget()
        self.top.tidy_up()

    def _move_in(self, seat: int) -> None:
        self.secrecy.host = seat
        self.view = self.view_of(self.viewer())
        self.restore()

    def _look(self, seat: int) -> None:
        if self.secrecy.looking and self.secrecy.host == seat:
            self.secrecy.cover()
        elif self._acting and seat != self.decider:
            self._hand_over.promised = seat
            self.play(act.EndTurn())
        else:
            self._hand_over.promised = None
            if self._acting:
                self._hand_over.begin(self.view)
            self.secrecy.look()
            self._move_in(seat)

    def _look_away(self) -> None:
        self.top.tidy_up()
        self.secrecy.cover()

    def _eyes_changed(self) -> None:
        sounds = {Eyes.SHUTTING: art("eyes-shut"), Eyes.OPENING: art("eyes-open")}
        self.sound(sounds.get(self.secrecy.eyes, "common/card-flip"))
        self.hush()
        if self.asking:
            self._move_on()
            self.kit.props.drop_carried()

    def _ring(self) -> None:
        if (
            self.view.turn.actions
            and self.time - self._rang_at > RING_AGAIN_WITHIN * self.stage.speed
        ):
            self._rang_at = self.time
            self.say(_(words.RING_AGAIN))
        else:
            self._rang_at = -math.inf
            self.play(act.EndTurn())
        self.sound(art("bell"))

    def _book(self, chapter: Chapter) -> Book:
        turns = chronicle.turns(self.history())
        return Book(self.stage, chapter, self.cards, self.setup.seats, turns, self.view_of(None))

    def _open_book(self, chapter: Chapter) -> None:
        self._look_away()
        self.stage.push(self._book(chapter))

    def _ask_to_open_hands(self) -> None:
        self._look_away()
        rules = (*self.setup.house_rules, OPEN_HANDS)
        self.stage.push(OpeningHands(self.stage, partial(self.change_house_rules, rules)))

    def _draw_buttons(self, canvas: Canvas) -> None:
        secrecy, options, turn = self.secrecy, self.top.picking.options, self.view.turn
        opening = self._ask_to_open_hands if options and secrecy.shared else None
        with canvas.untouchable(self.kit.props.dimmed):
            buttons.draw_wall(canvas, self._open_book, opening)
        follower = self._next_to_look if options else None
        playing = options is not None and not options.discarding
        buttons.draw_bell(
            canvas, self._ring, playing, playing and not turn.actions and follower is None
        )

    def _draw_eyes(self, canvas: Canvas, poll: Poll | None) -> None:
        secrecy, options = self.secrecy, self.top.picking.options
        follower = self._next_to_look if options else None
        for seat in poll.people if poll else (secrecy.host, follower) if options else ():
            if seat is not None:
                area = layout.eye(self.kit.things.board(seat))
                buttons.draw_eye(
                    canvas, seat, area, secrecy, partial(self._look, seat), seat == follower
                )
        hand = layout.hand_area(len(self.view.me.secrets))
        if self._handing_over and not self.top.picking.held:
            player = self.setup.seats[secrecy.host]
            buttons.draw_hand_over(canvas, player, hand, partial(self._look, secrecy.host))
        else:
            buttons.draw_eyes_sign(canvas, secrecy, hand)
