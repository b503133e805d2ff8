"""Acts out the events with the props."""

import math
from collections.abc import Collection, Sequence
from itertools import groupby

from game.boxes.mummy import events as happened
from game.boxes.mummy import words
from game.boxes.mummy.components import Paper, Robber, Trays
from game.boxes.mummy.events import Event
from game.boxes.mummy.scene import layout
from game.boxes.mummy.scene.acts.effects import Effects
from game.boxes.mummy.scene.acts.sneaking import Sneaking
from game.boxes.mummy.scene.acts.wrapping import Wrapping
from game.boxes.mummy.scene.layout import centre_of
from game.boxes.mummy.scene.pieces import grids
from game.boxes.mummy.scene.pieces.basket import HEAPED_SCALE, rolls_of
from game.boxes.mummy.scene.pieces.grids import CARD_SCALE
from game.boxes.mummy.scene.pieces.props import LONG_RUN, Props
from game.boxes.mummy.state import Phase, Place
from game.boxes.mummy.view import View
from game.pieces.cards import Card
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import offset
from game.stage.motion import (
    Script,
    glide,
    linear,
    overshoot,
    shake,
    staggered,
    together,
    tween,
    wait,
)

_AFTER_SORTING = happened.DieScared | happened.SidesChanged | happened.Ended


class Animator:
    def __init__(
        self, view: View, trays: Trays, props: Props, effects: Effects, by_hand: Collection[int]
    ) -> None:
        """`by_hand` are the seats that sort their own rolls, whose events then need no showing."""
        self.caption = ""
        """What is happening, for the prompt."""
        self.busy = False
        self._sorting_seats = by_hand
        self.wrapping: Wrapping | None = None
        self.sneaking = Sneaking(props, effects)
        self._trays, self._props, self._effects = trays, props, effects
        self._before = self._after = view
        self._turning = 0
        self._held_back: list[Event] = []
        if view.phase is Phase.PURPLE:
            self._begin_wrapping(_paper(view)).lay_out()

    @property
    def by_hand(self) -> bool:
        return self._before.seat in self._sorting_seats

    def perform(self, events: Sequence[Event], before: View, after: View) -> Script:
        self._before, self._after = before, after
        match events:
            case [happened.Revealed(card=Paper()) as only] if after.phase is Phase.REVEAL:
                # A quick player may turn the next card while this one is still turning.
                self._effects.meanwhile.start(self._reveal(only))
                return
        self.busy = True
        while self._turning:
            yield
        for _, alike in groupby(events, _moves_with):
            acts = [self.animate(event) for event in alike if not self._hold_back(event)]
            yield from staggered(acts, 0.28)
        self.busy, self.caption = False, ""
        if self.wrapping and (after.phase is Phase.WON or not self.by_hand):
            yield from self._wait_for_the_rolls(self.wrapping)

    def catch_up(self, view: View) -> None:
        """Once a hand has sorted all, show what the rules made of it."""
        if self.wrapping and self.wrapping.done and view.phase is Phase.THROW and not self.busy:
            self._effects.meanwhile.start(self._finish(self.wrapping))

    def animate(self, event: Event) -> Script:
        self.caption = words.caption(event) or self.caption
        props, wrapping = self._props, self.wrapping
        match event:
            case happened.Dealt(count):
                self._effects.sound("common/shuffle")
                yield from staggered((self._deal(Place(0, n)) for n in range(count)), 0.03)
            case happened.TurnBegan():
                self._effects.meanwhile.start(props.grids.invite(True))
                props.settle()
                props.watch(layout.SIDES[self._after.active_side])
            case happened.Revealed(place, Robber()):
                yield from self._reveal(event)
                self.caption = words.last_reveal(event.card)
                yield from self._gloat(place)
            case happened.Revealed(place, Paper() as card):
                yield from self._reveal(event)
                self.caption = words.last_reveal(card)
                yield from wait(0.7)
                yield from self._keep({**_paper(self._before), place: card})
            case happened.Stopped():
                yield from self._keep(_paper(self._before))
            case happened.Crossed(source, target, card):
                yield from self._cross(source, target, grids.face_of(card))
            case happened.Placed(place, tray=tray) if (
                wrapping and place in wrapping.sorting.waiting
            ):
                wrapping.send(place, tray)
            case happened.DieScared(tray):
                yield from self.sneaking.scare(props.friends[tray])
            case happened.SidesChanged(side):
                self._effects.sound("mummy/sides")
                props.watch(props.grids.lamp)
                yield from props.grids.light(side)
            case happened.Thrown(hidden):
                self._hide(hidden)
            case happened.Sneaked(dice, _, end):
                props.watch(layout.DICE.centre)
                yield from props.dice.land_on(dice)
                self.caption = words.steps(sum(dice))
                yield from self.sneaking.walk(end) if any(dice) else self.sneaking.doze()
            case happened.TookShortCut(end):
                yield from self.sneaking.take_short_cut(end)
            case happened.Ended(won):
                yield from self.sneaking.flee() if won else self.sneaking.steal()

    def _hold_back(self, event: Event) -> bool:
        if self.wrapping and isinstance(event, _AFTER_SORTING):
            self._held_back.append(event)
            return True
        return self.by_hand and isinstance(
            event, happened.Placed | happened.Boxed | happened.RowWrapped
        )

    def _begin_wrapping(self, cards: dict[Place, Paper]) -> Wrapping:
        filled, props = self._before.trays, self._props
        self.wrapping = Wrapping(cards, filled, self._trays, props, self._effects, self.by_hand)
        return self.wrapping

    def _wait_for_the_rolls(self, wrapping: Wrapping) -> Script:
        if self._after.phase is not Phase.PURPLE:
            while not wrapping.done:
                yield
            yield from self._finish(wrapping)

    def _finish(self, wrapping: Wrapping) -> Script:
        events, self._held_back = self._held_back, []
        self.wrapping, self.busy, self.caption = None, True, words.caption(happened.Stopped())
        yield from wrapping.roll_up()
        self._props.settle()
        for event in events:
            yield from self.animate(event)
        self._props.watch(layout.DICE.centre)
        self.busy, self.caption = False, ""

    def _deal(self, place: Place) -> Script:
        card = self._props.grids.cards[place] = Card(grids.BACK, layout.BOX_MOUTH, 0.2, angle=40)
        yield from card.fly(centre_of(place), 0.45, 80, scale=CARD_SCALE, angle=0)
        card.at, card.scale = centre_of(place), CARD_SCALE

    def _reveal(self, event: happened.Revealed) -> Script:
        card = self._props.grids.cards[event.place]
        self._props.watch(card)
        self._effects.sound("common/card-flip")
        self._turning += 1
        yield from card.flip(grids.face_of(event.card))
        if isinstance(event.card, Paper):
            yield from self._collect(event.place, event.card)
        self._turning -= 1

    def _collect(self, place: Place, card: Paper) -> Script:
        props, basket = self._props, self._props.basket
        self._effects.sound(f"mummy/found-{card.rolls}")
        self._effects.sparkle(centre_of(place))
        for colour, friend in props.friends.items():
            if card.colour in (colour, "purple") and friend.wrapped < 3:
                self._effects.meanwhile.start(friend.hop())
        roll = Sprite(rolls_of(card), centre_of(place), 0.7)
        props.watch(roll)
        flight = roll.fly(basket.spot(len(basket.rolls)), 0.42, 130, scale=HEAPED_SCALE)
        yield from props.while_flying(roll, flight)
        basket.heap(place, card)
        self._effects.sound("mummy/gasp" if len(basket.rolls) >= LONG_RUN else "mummy/plop")
        props.settle()
        props.watch(layout.SIDES[place.side])
        self._effects.meanwhile.start(glide(basket, 0.3, greed=props.temptation))

    def _keep(self, cards: dict[Place, Paper]) -> Script:
        props = self._props
        if len(cards) >= LONG_RUN:
            self._effects.sound("mummy/phew")
            for friend in props.friends.values():
                self._effects.puff(offset(friend.at, 0, -120), 3, 0.35)
        self._effects.meanwhile.start(glide(props.basket, 0.3, greed=0))
        self._effects.meanwhile.start(props.grids.invite(False))
        return self._begin_wrapping(cards).tip_out()

    def _gloat(self, place: Place) -> Script:
        """He wags, and the basket's rolls are cards again."""
        props, card = self._props, self._props.grids.cards[place]
        self._effects.sound("mummy/robber")
        self._effects.meanwhile.start(props.grids.invite(False))
        lost = props.basket.tip_out()
        props.feel("worried")
        self._effects.react("worried")
        props.labyrinth.feel("glee")

        def wag(part: float) -> None:
            card.angle = 10 * shake(3 * math.tau * part)

        def show_off() -> Script:
            yield from glide(card, 0.2, overshoot, scale=1)
            yield from tween(0.8, wag, linear)
            yield from glide(card, 0.15, scale=CARD_SCALE, angle=0)

        snatched = (
            props.while_flying(roll, roll.fly(centre_of(home), 0.7, 110, scale=0.5, angle=360))
            for home, roll in lost.items()
        )
        yield from together(show_off(), glide(props.basket, 0.9, greed=0), *snatched)

    def _cross(self, source: Place, target: Place, face: str) -> Script:
        cards = self._props.grids.cards
        card = cards[target] = cards.pop(source)
        if card.picture != face:  # a challenge shows cards that nobody has turned
            yield from card.flip(face)
        self._effects.sound("common/card-slide")
        self._props.watch(card)
        yield from card.fly(centre_of(target), 0.7, 130)
        card.at, card.scale = centre_of(target), CARD_SCALE

    def _hide(self, places: Sequence[Place]) -> None:
        cards = self._props.grids.cards
        flips = [cards[place].flip(grids.back_of(place, self._after), 0.3) for place in places]
        self._effects.meanwhile.start(staggered(flips, min(0.04, 0.5 / (1 + len(flips)))))


def _paper(view: View) -> dict[Place, Paper]:
    return {place: card for place, card in view.face_up if isinstance(card, Paper)}


def _moves_with(event: Event) -> object:
    """Events with the same answer overlap on screen; all others take turns."""
    if isinstance(event, happened.Placed | happened.Boxed | happened.RowWrapped):
        return "kept"
    return "crossed" if isinstance(event, happened.Crossed) else event
