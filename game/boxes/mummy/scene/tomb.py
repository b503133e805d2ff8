"""The table: what can be touched, and what each touch means."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.boxes.mummy import haul
from game.boxes.mummy.actions import Action, Give, Refusal, Reveal, Start, Stop, Throw
from game.boxes.mummy.components import GRID_WIDTH, Paper, TrayColour
from game.boxes.mummy.events import Event
from game.boxes.mummy.hint import hint
from game.boxes.mummy.scene import endings, grids, pit, words
from game.boxes.mummy.scene.friends import NAMES
from game.boxes.mummy.scene.props import Props
from game.boxes.mummy.scene.show import Show
from game.boxes.mummy.state import Phase, Place
from game.boxes.mummy.view import View
from game.language import _
from game.pieces.box import Finale
from game.pieces.effects import draw_hand
from game.pieces.lessons import Lesson
from game.pieces.players import draw_players, name_of
from game.pieces.table_scene import Host, TableScene
from game.stage.buttons import round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN
from game.stage.geometry import Area, Point, mix, offset
from game.stage.input.widget import Widget
from game.stage.motion import Script, instant, overshoot, progress, pulse, wait
from game.stage.stage import Stage
from game.table.match import AnyMatch
from game.table.rules import Result

KEEP_BUTTONS: tuple[Point, Point] = ((732, 886), (1188, 886))
"""Beside whichever side is in play."""
PLAYERS: Point = (270, 1018)
PATIENCE = 6
"""Seconds before the hand points to the dice, or to the cards of a new turn."""
SETTLING = 1.2
"""Seconds until the last card has turned and its sparkles are gone."""
HAND_PERIOD = 0.9


class Tomb(TableScene[Action, Event, View]):
    art = ("mummy",)
    first_focus = ("throw",)

    def __init__(self, stage: Stage, match: AnyMatch, host: Host) -> None:
        super().__init__(stage, match, host)
        self.props = Props(self.components, self.view.mask_space)
        self._show = Show(self.props, self.particles, self.sound, self.scripts)
        self._pointing: Sequence[Action] = ()
        self.restore()

    @property
    def dozing(self) -> bool:
        return self.asking and self.time - self.asked_at > SETTLING

    def restore(self) -> None:
        self.props.show(self.view)
        self._pointing = ()

    def animate(self, events: Sequence[Event], after: View) -> Script:
        self._pointing = ()
        return self._show.perform(events, after)

    def before_decision(self) -> Script:
        nobody_will_go_on = self.view.phase is Phase.THROW and not self.setup.people
        return wait(1) if nobody_will_go_on and self.view.face_up else instant()

    def show_choice(self, action: Action) -> Script:
        yield from wait(0.35)
        self._pointing = (action,)
        yield from wait(0.5)

    def speaker(self) -> int | None:
        return None if self.view.phase in (Phase.DEAL, Phase.WHO_STARTS) else self.view.seat

    def prompt(self) -> str:
        seat = self.setup.seats[self.view.seat]
        if self._show.caption:
            return self._show.caption
        if seat.computer and not self.asking:
            return _("{name} is playing").format(name=name_of(seat))
        return words.question(self.view)

    def hint(self) -> str:
        self._pointing, reason = hint(self.view)
        return _(words.REASONS[reason])

    def lessons(self) -> Iterator[Lesson]:
        view, legal = self.view, self.legal
        if view.phase is Phase.PURPLE:
            text = _("A purple roll fits anyone: tap the friend who gets it.")
            yield Lesson("purple", text, self._target(legal[0]))
        elif view.phase is Phase.THROW:
            if view.face_up:
                text = _("A robber sends your cards over here: remember where he lies!")
                yield Lesson("robber", text, grids.centre_of(view.face_up[-1][0]), passing=True)
            text = _("Tap the dice: the robbers sneak that many steps towards the mask.")
            yield Lesson("throw", text, pit.AREA.centre)
        elif view.haul:
            for place, card in view.face_up:
                if isinstance(card, Paper) and card.rolls > 1:
                    text = _("A card with two rolls fills two spaces.")
                    yield Lesson("double", text, grids.centre_of(place), passing=True)
            text = _("Tap the basket to keep your rolls, or dare another card.")
            yield Lesson("keep", text, self._target(Stop()))
        else:
            text = _("Find paper to wrap up all three friends, before the robbers get the mask.")
            yield Lesson("goal", text, self.props.trays["yellow"].at, passing=True)
            yield Lesson(
                "reveal", _("Tap any card to turn it over."), self._target(legal[len(legal) // 2])
            )

    def nudge(self) -> Point | None:
        return None if self._pointing or self._obvious() else self._target(self.legal[-1])

    @property
    def danger(self) -> float:
        return (
            0
            if self.decider is None
            else progress(self.view.robbers_at / self.view.mask_space, 0.4, 0.5)
        )

    def explain(self, refusal: Refusal) -> str:
        return _(words.REFUSALS[refusal])

    def finale(self, result: Result) -> Finale:
        return endings.saved(result["turns"]) if result["won"] else endings.stolen(self.view)

    def draw_table(self, canvas: Canvas) -> None:
        self.props.draw_room(canvas, self.time)
        self._draw_invitations(canvas)
        self._draw_trays(canvas)
        if self.asking:
            self._offer_cards(canvas)
            self._offer_trays(canvas)
            throw = partial(self.choose, Throw())
            idle = Throw() not in self.legal
            canvas.offer(Widget("throw", _("Throw the dice"), pit.AREA, throw, backdrop=idle))
        self._draw_keep_button(canvas)
        self.props.draw_pieces(canvas, self.time)
        self._draw_waiting_purple(canvas)
        draw_players(canvas, self.setup.seats, self.speaker(), PLAYERS)

    def draw_above(self, canvas: Canvas) -> None:
        if self.view.phase is Phase.WHO_STARTS:
            self.ask_who_starts(canvas, _("Who is the youngest?"), "mummy/youngest", Start)
        elif not self.teaching and (actions := self._pointing or self._obvious()):
            # Among equal choices the hand wanders, so that it seems to recommend none.
            turn = int(self.time / HAND_PERIOD) * (7 if len(actions) % 7 else 1)
            draw_hand(canvas, self._target(actions[turn % len(actions)]), self.time)

    def _obvious(self) -> Sequence[Action]:
        """What to point out unasked, to someone who cannot read the prompt."""
        if not self.asking:
            return ()
        if haul.wins(self.view.needs, self.view.haul) and Stop() in self.legal:
            return (Stop(),)
        if self.view.phase is Phase.PURPLE:
            return self.legal
        stuck = not self.view.haul and self.time - self.asked_at > PATIENCE
        return hint(self.view).actions if stuck else ()

    def _target(self, action: Action) -> Point:
        match action:
            case Reveal(place):
                return grids.centre_of(place)
            case Give(tray):
                return self.props.trays[tray].at
            case Stop():
                return offset(KEEP_BUTTONS[self.view.active_side], 14, -14)
        return pit.AREA.centre

    def _draw_invitations(self, canvas: Canvas) -> None:
        """A glow behind what waits for a tap, and behind the cards to remember."""
        strength = 0.6 + 0.4 * pulse(self.time)
        if Throw() in self.legal:
            canvas.glow(pit.AREA, 60, strength)
            for place, _card in self.view.face_up:
                canvas.glow(Area.around(grids.centre_of(place), 96), 14)
        canvas.picture("mummy/basin", pit.AREA.centre)
        for colour, tray in self.props.trays.items():
            if Give(colour) in self.legal:
                canvas.glow(tray.area, 22, strength)

    def _haul_in_sight(self) -> list[Paper]:
        """Without cards that are still turning, which nothing may give away early."""
        if self._show.busy or not self.view.haul:
            return []
        cards = self.props.grids.cards
        return [
            card
            for place, card in self.view.face_up
            if isinstance(card, Paper) and cards[place].picture == grids.face_of(card)
        ]

    def _draw_waiting_purple(self, canvas: Canvas) -> None:
        if self.view.phase is Phase.PURPLE and self.asking:
            card = self.props.grids.cards[self.view.face_up[0][0]]
            scale = mix(card.scale, 0.92, overshoot(progress(self.time, self.asked_at, 0.25)))
            canvas.glow(Area.around(card.at, 128), 20)
            canvas.picture(card.picture, card.at, scale)

    def _draw_trays(self, canvas: Canvas) -> None:
        held = self._haul_in_sight()
        for colour, tray in self.props.trays.items():
            if self.view.phase is Phase.PURPLE and held:
                tray.draw(canvas, held[0].rolls, "purple")
            else:
                tray.draw(canvas, sum(card.rolls for card in held if card.colour == colour))

    def _draw_keep_button(self, canvas: Canvas) -> None:
        if self.view.phase is not Phase.REVEAL or not self._haul_in_sight():
            return
        at, stop = KEEP_BUTTONS[self.view.active_side], partial(self.choose, Stop())
        label = _("Keep the rolls")
        round_button(canvas, "keep", label, at, stop, icon="mummy/keep", colour=GREEN, size=122)

    def _offer_cards(self, canvas: Canvas) -> None:
        revealing = self.view.phase is Phase.REVEAL
        for place in sorted(self.props.grids.cards):
            down, across = divmod(place.index, GRID_WIDTH)
            label = _("Card in row {row}, column {column}").format(row=down + 1, column=across + 1)
            area = Area.around(grids.centre_of(place), grids.PITCH)
            waiting = self.view.phase is Phase.PURPLE and place == self.view.face_up[0][0]
            canvas.offer(
                Widget(
                    f"card-{place.side}-{place.index}",
                    label,
                    area,
                    partial(self.choose, Reveal(place)),
                    on_drag=partial(self._drag, place) if waiting else None,
                    on_drop=partial(self._drop, place) if waiting else None,
                    backdrop=not (revealing and place.side == self.view.active_side),
                )
            )

    def _offer_trays(self, canvas: Canvas) -> None:
        choosing = self.view.phase is Phase.PURPLE
        for colour in self.props.trays:
            tap = partial(self.choose, Give(colour)) if choosing else partial(self._tickle, colour)
            name, area = _(NAMES[colour]), self._corner(colour)
            canvas.offer(Widget(f"tray-{colour}", name, area, tap, backdrop=not choosing))

    def _tickle(self, colour: TrayColour) -> None:
        self.sound("common/pop")
        self.scripts.start(self.props.friends[colour].hop())

    def _corner(self, colour: TrayColour) -> Area:
        """A friend and the tray beside them."""
        tray = self.props.trays[colour].area
        return Area(tray.x - tray.width, tray.y, 2 * tray.width, tray.height + 20)

    def _drag(self, place: Place, to: Point) -> None:
        self.props.grids.cards[place].at = to

    def _drop(self, place: Place, at: Point) -> None:
        under = [colour for colour in self.props.trays if self._corner(colour).contains(at)]
        if not (under and self.choose(Give(under[0]))):
            self.scripts.start(self.props.grids.cards[place].fly(grids.centre_of(place), 0.2, 0))
