"""Acts out the events with the props."""

import math
from collections.abc import Callable, Sequence
from itertools import groupby

from game.boxes.mummy import events as happened
from game.boxes.mummy.components import Robber, TrayColour
from game.boxes.mummy.events import Event
from game.boxes.mummy.scene import grids, words
from game.boxes.mummy.scene.friends import LARGEST, Friend
from game.boxes.mummy.scene.grids import CARD_SCALE, centre_of
from game.boxes.mummy.scene.pit import toss
from game.boxes.mummy.scene.props import BOX_MOUTH, NICHES, Props
from game.boxes.mummy.scene.trays import ROLL_SCALE
from game.boxes.mummy.state import Place
from game.boxes.mummy.view import View
from game.pieces.cards import Card
from game.pieces.effects import Particles
from game.stage.geometry import CENTRE, Point, between, offset
from game.stage.motion import (
    Script,
    Scripts,
    Sprite,
    glide,
    hump,
    linear,
    overshoot,
    shake,
    staggered,
    together,
    tween,
    wait,
)


class Show:
    def __init__(
        self,
        props: Props,
        particles: Particles,
        sound: Callable[..., object],
        scripts: Scripts,
    ) -> None:
        self.caption = ""
        """What is happening, for the prompt."""
        self.busy = False
        self._turning = 0
        self._props, self._particles, self._sound = props, particles, sound
        self._meanwhile = scripts

    def perform(self, events: Sequence[Event], after: View) -> Script:
        match events:
            case [happened.Revealed(card=card) as only] if not isinstance(card, Robber):
                # A quick player may turn the next card while this one is still turning.
                self._meanwhile.start(self._reveal(only))
                return
        self.busy = True
        while self._turning:
            yield
        for _, alike in groupby(events, _moves_with):
            yield from staggered((self._act(event, after) for event in alike), 0.28)
        self.busy, self.caption = False, ""

    def _act(self, event: Event, after: View) -> Script:
        self.caption = words.caption(event) or self.caption
        match event:
            case happened.Dealt():
                self._sound("common/shuffle")
                yield from staggered(map(self._deal, after.face_down), 0.03)
            case happened.TurnBegan():
                self._props.settle()
                self._props.watch(grids.SIDES[after.active_side])
                self._sound("common/turn")
            case happened.Revealed(place, card):
                yield from self._reveal(event)
                self.caption = words.last_reveal(card)
                yield from self._gloat(place) if isinstance(card, Robber) else wait(0.9)
            case happened.Crossed(source, target):
                yield from self._cross(source, target)
            case happened.Placed():
                yield from self._place(event)
            case happened.Boxed(place):
                yield from self._put_away(self._props.grids.cards.pop(place))
            case happened.RowWrapped(tray, row):
                yield from self._wrap(tray, row)
            case happened.DieScared(tray):
                yield from self._scare(self._props.friends[tray])
            case happened.SidesChanged(side):
                self._sound("mummy/sides")
                self._props.watch(grids.SIDES[side])
                yield from together(self._props.grids.light(side), wait(1.3))
            case happened.Thrown(hidden):
                yield from self._hide(hidden, after)
            case happened.Sneaked():
                yield from self._sneak(event)
            case happened.Ended(won):
                yield from self._chase_out() if won else self._steal()

    def _deal(self, place: Place) -> Script:
        card = self._props.grids.cards[place] = Card(grids.BACK, BOX_MOUTH, 0.2, angle=40)
        yield from card.fly(centre_of(place), 0.45, 80, scale=CARD_SCALE, angle=0)
        card.at, card.scale = centre_of(place), CARD_SCALE

    def _reveal(self, event: happened.Revealed) -> Script:
        card = self._props.grids.cards[event.place]
        self._props.watch(card.at)
        self._sound("common/card-flip")
        self._turning += 1
        yield from card.flip(grids.face_of(event.card))
        self._turning -= 1
        if not isinstance(event.card, Robber):
            self._sound(f"mummy/found-{event.card.rolls}")
            self._particles.burst("common/sparkle", card.at, 5, speed=190, scale=0.7, life=0.5)
            for colour, friend in self._props.friends.items():
                if event.card.colour in (colour, "purple") and friend.wrapped < 3:
                    self._meanwhile.start(friend.hop())

    def _gloat(self, place: Place) -> Script:
        card = self._props.grids.cards[place]
        self._sound("mummy/robber")
        self._props.feel("worried")
        self._props.labyrinth.robbers.mood = "glee"

        def wag(part: float) -> None:
            card.angle = 10 * shake(3 * math.tau * part)

        yield from glide(card, 0.2, overshoot, scale=1)
        yield from tween(0.8, wag, linear)
        yield from glide(card, 0.15, scale=CARD_SCALE, angle=0)

    def _cross(self, source: Place, target: Place) -> Script:
        cards = self._props.grids.cards
        card = cards[target] = cards.pop(source)
        self._sound("common/card-slide")
        self._props.watch(centre_of(target))
        yield from card.fly(centre_of(target), 0.7, 130)
        card.at, card.scale = centre_of(target), CARD_SCALE

    def _place(self, event: happened.Placed) -> Script:
        card = self._props.grids.cards.pop(event.place)
        self._props.watch(self._props.trays[event.tray].at)
        self._sound("common/card-slide")
        rolls = (self._deliver(event, card.at, number) for number in range(event.card.rolls))
        fading = self._while_flying(card, glide(card, 0.25, scale=0.3, alpha=0))
        yield from together(fading, staggered(rolls, 0.14))

    def _deliver(self, event: happened.Placed, start: Point, number: int) -> Script:
        roll = Sprite(f"mummy/roll-{event.card.colour}", start, 0.9)
        if number >= event.rolls:
            yield from self._put_away(roll)
            return
        tray, space = self._props.trays[event.tray], event.first_space + number
        at = tray.space_at(space)
        yield from self._while_flying(roll, roll.fly(at, 0.55, 90, scale=ROLL_SCALE, angle=360))
        tray.fill(space)
        self._sound("mummy/plop")
        self._particles.burst("common/sparkle", at, 4, speed=150, scale=0.6, life=0.4)

    def _put_away(self, thing: Sprite) -> Script:
        yield from self._while_flying(thing, thing.fly(BOX_MOUTH, 0.6, 120, scale=0.25, angle=90))
        self._boxed()

    def _boxed(self) -> None:
        self._sound("mummy/box")
        self._particles.burst("common/puff", BOX_MOUTH, 4, speed=90, gravity=-90, scale=0.5)

    def _while_flying(self, sprite: Sprite, flight: Script) -> Script:
        self._props.flying.append(sprite)
        yield from flight
        self._props.flying.remove(sprite)

    def _wrap(self, tray: TrayColour, row: int) -> Script:
        friend = self._props.friends[tray]
        self._sound("mummy/wrap")
        friend.mood = "happy"
        turning = self._props.trays[tray].turn_over(row)
        yield from together(turning, glide(friend, 1.1, linear, wrapped=row + 1))
        friend.wrapped = row + 1
        self._particles.burst(
            "common/star", offset(friend.at, 0, 70 * row - 160), 8, speed=420, scale=0.6
        )
        yield from friend.hop()
        self._props.settle()

    def _scare(self, mummy: Friend) -> Script:
        robbers, pit = self._props.labyrinth.robbers, self._props.pit
        side = 1 if robbers.at[0] < CENTRE[0] else -1
        self._props.in_front, mummy.mood, mummy.watching = mummy, "fierce", robbers.at
        yield from _leap(mummy, (CENTRE[0] + 270 * side, 800), LARGEST)
        self._sound("mummy/boo")
        robbers.mood, robbers.facing, facing = "scared", side, robbers.facing
        yield from mummy.hop(3)
        self._sound("mummy/flee")
        yield from toss(pit.dice[-1], BOX_MOUTH, 0.9, size=36)
        pit.dice.pop()
        self._boxed()
        mummy.mood = "happy"
        yield from together(_leap(mummy, NICHES[mummy.colour], 1), pit.close_ranks())
        self._props.in_front, robbers.facing = None, facing
        self._props.settle()

    def _hide(self, places: Sequence[Place], after: View) -> Script:
        cards = self._props.grids.cards
        flips = [cards[place].flip(grids.back_of(place, after), 0.3) for place in places]
        self._sound("common/die-shake")
        yield from together(staggered(flips, 0.04), self._props.pit.pick_up())

    def _sneak(self, event: happened.Sneaked) -> Script:
        props = self._props
        labyrinth, steps = props.labyrinth, event.end - event.start
        props.watch(labyrinth.robbers.at)
        yield from props.pit.roll(
            event.dice, lambda strength: self._sound("common/die-bounce", strength)
        )
        self.caption = words.steps(sum(event.dice))
        props.feel("worried" if steps else "happy")
        labyrinth.robbers.mood = "sly" if steps else "asleep"
        if not steps:
            self._sound("mummy/snore")
            dream = Sprite("mummy/dream", offset(labyrinth.robbers.at, 64, -136), 0.3)
            drift = dream.fly(offset(dream.at, 14, -24), 0.9, 0, overshoot, scale=1)
            yield from self._while_flying(dream, drift)
        yield from wait(0.3)
        for space in range(event.start + 1, event.end + 1):
            yield from labyrinth.walk_to(space, 0.42)
            self._sound(f"mummy/step-{space % 2}")
            props.watch(labyrinth.robbers.at)
        yield from wait(0.25)

    def _chase_out(self) -> Script:
        labyrinth = self._props.labyrinth
        self._props.feel("happy")
        labyrinth.robbers.mood = "scared"
        self._sound("mummy/flee")
        hops = (friend.hop(5) for friend in self._props.friends.values())
        yield from together(labyrinth.leave(), *hops)

    def _steal(self) -> Script:
        labyrinth = self._props.labyrinth
        robbers = labyrinth.robbers
        robbers.mood = "glee"
        self._sound("mummy/robber")
        yield from labyrinth.mask.fly(robbers.loot_at, 0.7, 110, scale=0.9 * robbers.scale)
        robbers.has_mask = True
        yield from wait(0.4)
        yield from labyrinth.leave()


def _moves_with(event: Event) -> object:
    """Events with the same answer overlap on screen; all others take turns."""
    if isinstance(event, happened.Placed | happened.Boxed):
        return "kept"
    return "crossed" if isinstance(event, happened.Crossed) else event


def _leap(friend: Friend, to: Point, scale: float) -> Script:
    start, first_scale = friend.at, friend.scale

    def step(part: float) -> None:
        friend.at, friend.height = between(start, to, part), 110 * hump(part)
        # In tenths, since every new size of every part has to be worked out.
        friend.scale = round(first_scale + (scale - first_scale) * part, 1)

    return tween(0.5, step)
