"""The table: what can be touched, and what each touch means."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from game.animals import name_of
from game.boxes.mummy import challenges, choices, haul, words
from game.boxes.mummy.actions import Action, Give, Refusal, Reveal, Start, Stop, Throw
from game.boxes.mummy.components import TrayColour
from game.boxes.mummy.events import Event
from game.boxes.mummy.hint import hint
from game.boxes.mummy.scene import finale, layout, lessons, rebus
from game.boxes.mummy.scene.acts.effects import Effects
from game.boxes.mummy.scene.acts.sorting import Misfit
from game.boxes.mummy.scene.animator import Animator
from game.boxes.mummy.scene.controls import cues
from game.boxes.mummy.scene.controls.cues import Cue
from game.boxes.mummy.scene.controls.pokes import Pokes
from game.boxes.mummy.scene.controls.sorter import Sorter
from game.boxes.mummy.scene.deeds import deeds_of
from game.boxes.mummy.scene.pieces.props import Props
from game.boxes.mummy.state import Phase, Place
from game.boxes.mummy.view import View
from game.language import _
from game.pieces.deeds import Deed
from game.pieces.finale import Finale
from game.pieces.lessons import Lesson
from game.pieces.prompt import Icon
from game.pieces.table_scene import Host, TableScene
from game.pieces.turns.animals import Mood
from game.stage.buttons import plate
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN
from game.stage.geometry import Area, Point
from game.stage.input.widget import Widget
from game.stage.motion import Script, bounce, instant, progress, pulse, wait
from game.stage.stage import Stage
from game.table.choices import Choice
from game.table.goals import start_of
from game.table.match import AnyMatch
from game.table.rules import Mover, Result

SELF_SORTING = "self-sorting"
PATIENCE = 6
"""Seconds before the table shows a hesitant player what can be done."""
WARNING_SECONDS = 3


class Tomb(TableScene[Action, Event, View]):
    big_moments = (("mummy/boo", "joy"), ("mummy/robber", "trouble"))
    art = ("mummy",)
    first_focus = (choices.THROW, choices.tray_id("yellow"))
    turn_token = "mummy/torch"
    _cue: Cue | None
    _cue_since: float
    _cue_until: float

    def __init__(self, stage: Stage, match: AnyMatch, host: Host) -> None:
        super().__init__(stage, match, host)
        self.restore()
        self.scripts.start(self._keep_up())

    def restore(self) -> None:
        """All anew, so that nothing that was under way outlives an undo."""
        self._effects = effects = Effects(self.sound, self._react)
        self.props = Props(self.components, self.view, self.sound, effects.meanwhile)
        start = start_of(self.setup, challenges.Start)
        if start.short_cut:
            door, exit = start.short_cut
            self.props.labyrinth.dig(door, exit, challenges.is_shut(start, self.view.needs))
        by_hand = () if SELF_SORTING in self.setup.house_rules else self.setup.people
        self._animator = Animator(self.view, self.components.trays, self.props, effects, by_hand)
        self._pokes = Pokes(self.props, effects)
        self._sorter: Sorter | None = None
        self._choices: tuple[Sequence[Action], dict[str, Choice[Action]]] = (), {}
        self._show(None)

    @property
    def dozing(self) -> bool:
        at_rest = not (self._effects.meanwhile or self._cue or self.stage.canvas.pressed)
        return self.asking and at_rest and self._hesitation > 1

    @property
    def danger(self) -> float:
        return 0 if self.decider is None else progress(self.props.labyrinth.share, 0.4, 0.5)

    def animate(self, events: Sequence[Event], after: View) -> Script:
        self._show(None)
        while self._pokes.is_playing("robbers") and after.phase is not Phase.REVEAL:
            yield
        yield from self._animator.perform(events, self.view, after)

    def before_decision(self) -> Script:
        nobody_will_go_on = self.view.phase is Phase.THROW and not self.setup.people
        return wait(1) if nobody_will_go_on and self.view.face_up else instant()

    def show_choice(self, action: Action) -> Script:
        yield from wait(0.35)
        self._show(cues.for_computer(action))
        yield from wait(0.5 if isinstance(action, Reveal | Stop) else 0.1)

    def whose_turn(self) -> int | None:
        return None if self.view.phase in (Phase.DEAL, Phase.WHO_STARTS) else self.view.seat

    def speaker(self) -> int | None:
        return self._helper if self._helper is not None else self.whose_turn()

    def prompt(self) -> str:
        seat = self.setup.seats[self.view.seat]
        if self._sorter:
            return self._sorter.question
        if self._animator.caption:
            return self._animator.caption
        if self._helper is not None:
            return words.waiting_for(name_of(self.setup.seats[self._helper]))
        if seat.computer and not self.asking:
            return words.playing(name_of(seat))
        return words.question(self.view)

    def pictures_for(self, text: str) -> Sequence[Icon]:
        if icons := rebus.rebus(text, self._sorter.colour_in_hand if self._sorter else None):
            return icons
        if self._helper is not None:
            return rebus.REMEMBER
        return (
            rebus.WAIT if text == words.playing(name_of(self.setup.seats[self.view.seat])) else ()
        )

    def hint(self) -> str:
        if self._sorter:
            self._show(self._sorter.advice())
            return self._sorter.reason
        advice = hint(self.view)
        self._show(cues.for_advice(advice.actions, self.view))
        return _(words.REASONS[advice.reason])

    def lessons(self) -> Iterable[Lesson]:
        if self._sorter:
            return lessons.while_sorting(self._sorter)
        return lessons.otherwise(self.view) if self._may_act else ()

    def nudge(self) -> Point | None:
        return None

    def explain(self, refusal: Refusal) -> str:
        return _(words.REFUSALS[refusal])

    def finale(self, result: Result) -> Finale:
        return finale.saved(result["turns"]) if result["won"] else finale.stolen(self.view)

    def deeds(self, seat: int) -> Iterable[Deed]:
        return deeds_of(seat, self.history())

    def draw_table(self, canvas: Canvas) -> None:
        props, sorter, (cue, age) = self.props, self._sorter, self._cue_now()
        with canvas.through(self._effects.camera):
            props.draw_room(canvas, self.outfit.backdrop("mummy/tomb"), self.time)
            self._pokes.offer(canvas, self._animator.sneaking.squabble if self._calm else None)
            self._draw_dice_tray(canvas)
            if sorter:
                sorter.draw_behind_trays(canvas, self.time)
            props.draw_friends(canvas, self.time)
            self._draw_basket(canvas)
            self._offer_cards(canvas)
            props.grids.draw(canvas, cue.cards, bounce(progress(age % 2.5, 0, 0.4)))
            props.draw_front(canvas, self.time)
            if sorter:
                sorter.draw(canvas, self.time)
                sorter.offer(canvas)
            props.draw_loose(canvas)
            self._effects.particles.draw(canvas)
        self.draw_players(canvas)

    def draw_above(self, canvas: Canvas) -> None:
        if self.view.phase is Phase.WHO_STARTS:
            self.ask_who_starts(canvas, _(words.WHO_STARTS), "mummy/youngest", Start)
        else:
            cue, age = self._cue_now()
            cue.draw(canvas, age, with_hand=not self.teaching)

    @property
    def _may_act(self) -> bool:
        """The rules may be asking already while the table is still being sorted."""
        begun = self.view.phase is not Phase.WHO_STARTS
        return self.asking and begun and not (self._animator.wrapping or self._animator.busy)

    @property
    def _calm(self) -> bool:
        return self._may_act and self.view.phase is Phase.REVEAL

    @property
    def _helper(self) -> int | None:
        """The person whose tap a computer's turn waits for (K6): the next to play."""
        if not (self.asking and self.decider is Mover.TABLE and self.view.phase is Phase.THROW):
            return None
        return min(self.setup.people, key=lambda s: (s - self.view.seat) % len(self.setup.seats))

    @property
    def _hesitation(self) -> float:
        return self.time - max(self.asked_at, self._cue_since)

    @property
    def _offered(self) -> dict[str, Choice[Action]]:
        if self._choices[0] is not self.legal:
            tree = choices.choices(self.view, self.legal)
            leaves = (leaf for choice in tree for leaf in choice.further or (choice,))
            self._choices = self.legal, {leaf.id: leaf for leaf in leaves}
        return self._choices[1] if self._may_act else {}

    def _keep_up(self) -> Script:
        while True:
            seconds = yield
            self._effects.meanwhile.advance(seconds)
            self._effects.particles.update(seconds)
            self._follow_the_sorting()
            if self._cue and self.time > self._cue_until:
                self._cue = None

    def _follow_the_sorting(self) -> None:
        animator, wrapping, view = self._animator, self._animator.wrapping, self.view
        choosing = self.asking and view.phase is Phase.PURPLE
        if not (wrapping and wrapping.ready and (animator.by_hand or choosing)) or wrapping.done:
            self._sorter = None
        elif self._sorter is None:
            self._sorter = Sorter(wrapping, self.props, self._effects, self._sorted, self._misfit)
            self._show(None)
        if wrapping and choosing and (tray := wrapping.sorting.gift_for(view.face_up[0][0])):
            self.choose(Give(tray))
        if self.asking:
            animator.catch_up(view)
        if animator.busy:
            self._cue_since = self.time

    def _react(self, mood: Mood) -> None:
        for seat in range(len(self.setup.seats)):
            self.animals.react(seat, mood)

    def _sorted(self) -> None:
        self.hush()
        self._show(None)

    def _misfit(self, tray: TrayColour, misfit: Misfit) -> None:
        self.say(_(words.OTHER_COLOUR if misfit is Misfit.OTHER_COLOUR else words.ENOUGH))
        self._show(cues.handed_back(tray, misfit), WARNING_SECONDS)

    def _show(self, cue: Cue | None, seconds: float = float("inf")) -> None:
        self._cue, self._cue_since, self._cue_until = cue, self.time, self.time + seconds

    def _cue_now(self) -> tuple[Cue, float]:
        """With its age. Unasked, only what is certain is shown, and the rest to the hesitant."""
        waited, view = self._hesitation, self.view
        if self._cue:
            return self._cue, self.time - self._cue_since
        if self.props.dice.moving or not (self._may_act or self._sorter):
            return Cue(), 0
        if self._helper is not None:
            return cues.throw(view, self.setup.seats[self._helper]), waited
        if waited > PATIENCE and self.help.nudges:
            return self._what_now(), waited - PATIENCE
        if self._sorter:
            return Cue() if self._sorter.in_hand else self._sorter.advice(), waited
        if view.phase is Phase.THROW and view.face_up:
            return replace(cues.throw(view), hand=None), waited
        wins = haul.wins(view.needs, view.haul) and len(self.props.basket.cards) == len(view.haul)
        return cues.KEEP if wins else Cue(), waited

    def _what_now(self) -> Cue:
        view = self.view
        if self._sorter:
            return self._sorter.advice()
        if view.haul and not haul.wins(view.needs, view.haul):
            return Cue(cards=view.choices)
        return cues.for_advice(hint(view).actions, view)

    def _try(self, action: Action) -> None:
        """A refusal is shown as well as said."""
        if self._sorter:
            self.refuse(self._sorter.question)
            self._show(self._sorter.advice(), WARNING_SECONDS)
        elif self._may_act and not self.choose(action):
            cue, view = self._what_now(), self.view
            if self.refusal(action) is Refusal.STOP_FIRST:
                cue = cues.KEEP
            elif self.refusal(action) is Refusal.OTHER_SIDE and isinstance(action, Reveal):
                cue = cues.asleep(action.place, view.choices)
            self._show(cue, WARNING_SECONDS)

    def _draw_dice_tray(self, canvas: Canvas) -> None:
        throw = partial(self._try, Throw())
        if choice := self._offered.get(choices.THROW):
            canvas.glow(layout.DICE, 52, 0.6 + 0.4 * pulse(self.time))
            canvas.offer(self.props.dice.widget(choice.id, choice.label, layout.DICE, throw))
            for place, _card in self.view.face_up:
                canvas.glow(Area.around(layout.centre_of(place), 96), 14)
        elif self._may_act:
            canvas.offer(Widget("idle-dice", _(words.THROW), layout.DICE, throw, backdrop=True))
        canvas.picture("mummy/dice-tray", layout.DICE.centre)

    def _draw_basket(self, canvas: Canvas) -> None:
        """It waits for its first roll, or the button would give away a card that still turns."""
        basket, stop = self.props.basket, partial(self._try, Stop())
        if (choice := self._offered.get(choices.KEEP)) and basket.rolls:
            widget = Widget(
                choice.id,
                choice.label,
                layout.BASKET,
                stop,
                on_drag=basket.tug,
                on_drop=lambda _at: stop(),
                on_cancel=basket.let_go,
            )
            face = plate(canvas, widget, GREEN, 40)
            basket.draw(canvas, face.y - layout.BASKET.y, ticked=True)
            return
        canvas.patch(layout.BASKET, "#4a2c44", 40, alpha=0.6)
        basket.draw(canvas)
        if self._may_act:
            canvas.offer(Widget("idle-basket", _(words.KEEP), layout.BASKET, stop, backdrop=True))

    def _offer_cards(self, canvas: Canvas) -> None:
        offered, basket = self._offered, self.props.basket
        for place in sorted(self.props.grids.cards) if self._may_act or self._sorter else ():
            id, area = choices.card_id(place), Area.around(layout.centre_of(place), layout.PITCH)
            turn = partial(self._try, Reveal(place))
            lit = self.view.phase is Phase.REVEAL and place.side == self.view.active_side
            label = offered[id].label if id in offered else words.card_at(place)
            widget = Widget(id, label, area, turn, backdrop=not (lit and offered))
            if choices.KEEP in offered and place in basket.rolls:
                drop = partial(self._drop_card, place)
                widget = replace(widget, on_drag=basket.tug, on_drop=drop, on_cancel=basket.let_go)
            canvas.offer(widget)

    def _drop_card(self, place: Place, at: Point) -> None:
        """Whoever takes a turned card to a friend wants to keep the rolls."""
        self.props.basket.let_go()
        self._try(Stop() if layout.tray_at(at) else Reveal(place))
