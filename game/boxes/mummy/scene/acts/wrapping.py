"""A kept haul: out of the basket onto the rug, from there to the trays, and round the friends."""

from collections.abc import Mapping

from game.boxes.mummy.components import Paper, TrayColour, Trays
from game.boxes.mummy.scene.acts.effects import Effects
from game.boxes.mummy.scene.acts.sorting import Sorting
from game.boxes.mummy.scene.layout import BOX_MOUTH
from game.boxes.mummy.scene.pieces.basket import Rug, rolls_of
from game.boxes.mummy.scene.pieces.props import Props
from game.boxes.mummy.scene.pieces.trays import ROLL_SCALE
from game.boxes.mummy.state import Place
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import offset
from game.stage.motion import Script, after, glide, linear, staggered, together


class Wrapping:
    """Moves for a hand and the animator alike. Each changes `sorting` at once, then shows."""

    def __init__(
        self,
        cards: Mapping[Place, Paper],
        filled: Mapping[TrayColour, int],
        trays: Trays,
        props: Props,
        effects: Effects,
        by_hand: bool,
    ) -> None:
        """Unless `by_hand`, a row turns over as soon as it is full."""
        self._by_hand = by_hand
        self.sorting = Sorting(cards, filled, trays)
        self.rug = props.rug = Rug(len(cards))
        self.spots = {place: self.rug.spot(number) for number, place in enumerate(cards)}
        self.ready = False
        """Whether the rolls lie on the rug."""
        self._winding: set[TrayColour] = set()
        self._props, self._effects = props, effects
        self._under_way = 0

    @property
    def done(self) -> bool:
        return self.sorting.done and not self._under_way

    def lay_out(self) -> None:
        """With no animation."""
        self.rug.unrolled, self.ready = 1, True
        for place, card in self.sorting.waiting.items():
            del self._props.grids.cards[place]
            self.rug.rolls[place] = Sprite(rolls_of(card), self.spots[place], self.rug.scale)

    def tip_out(self) -> Script:
        rug, cards = self.rug, self._props.grids.cards
        rug.rolls = self._props.basket.tip_out()
        self._props.settle()
        self._props.watch(rug.area.centre)
        self._effects.sound("common/whoosh")
        gap = min(0.06, 0.4 / len(rug.rolls))
        for number, place in enumerate(self.spots):
            self._effects.meanwhile.start(self._put_away(cards.pop(place), gap * number, True))
        hops = (
            roll.fly(self.spots[place], 0.4, 90, scale=rug.scale, angle=0)
            for place, roll in rug.rolls.items()
        )
        yield from together(glide(rug, 0.35, unrolled=1), staggered(hops, gap))
        self.ready = True
        self._clear_spares()

    def roll_up(self) -> Script:
        yield from glide(self.rug, 0.3, unrolled=0)
        self._props.rug = None

    def send(self, place: Place, tray: TrayColour) -> None:
        card, roll = self.sorting.waiting[place], self.rug.rolls.pop(place)
        spaces = self.sorting.put(place, tray)
        self._effects.sound("common/card-slide")
        for number in range(card.rolls):
            apart = 32 * number - 16 * (card.rolls - 1)
            one = Sprite(f"mummy/roll-{card.colour}", offset(roll.at, apart, apart), roll.scale)
            if number < len(spaces):
                self._start(self._deliver(one, tray, spaces[number], 0.4 + 0.12 * number))
            else:
                self._start(self._put_away(one))
        while tray in self.sorting.full_rows and not self._by_hand:
            self.turn_over(tray)
        self._clear_spares()

    def hand_back(self, place: Place, tray: TrayColour) -> Script:
        """The friend takes a look, shakes their head and tosses it back."""
        roll, friend = self.rug.rolls[place], self._props.friends[tray]
        yield from roll.fly(offset(friend.at, 70, -90), 0.25, 30)
        self._effects.sound("mummy/not-mine")
        yield from friend.shake_head()
        yield from self.put_back(place, 0.4)

    def put_back(self, place: Place, seconds: float = 0.25) -> Script:
        if roll := self.rug.rolls.get(place):
            yield from roll.fly(self.spots[place], seconds, 40, scale=self.rug.scale, angle=0)
            roll.at = self.spots[place]

    def turn_over(self, tray: TrayColour) -> None:
        row = self.sorting.full_rows[tray]
        self.sorting.wrapped[tray] += 1
        self._start(self._wrap(tray, row))

    def _start(self, script: Script) -> None:
        def counted() -> Script:
            self._under_way += 1
            yield from script
            self._under_way -= 1

        self._effects.meanwhile.start(counted())

    def _clear_spares(self) -> None:
        for place in self.sorting.spares:
            del self.sorting.waiting[place]
            self._start(self._put_away(self.rug.rolls.pop(place), delay=0.4))

    def _deliver(self, roll: Sprite, colour: TrayColour, space: int, seconds: float) -> Script:
        tray, props = self._props.trays[colour], self._props
        at = tray.space_at(space)
        props.watch(roll)
        flight = roll.fly(at, seconds, 60, scale=ROLL_SCALE, angle=360)
        yield from props.while_flying(roll, flight)
        tray.fill(space)
        self._effects.sound("mummy/plop")
        self._effects.sparkle(at)
        self._effects.meanwhile.start(props.friends[colour].hop())

    def _put_away(self, thing: Sprite, delay: float = 0, quietly: bool = False) -> Script:
        flight = after(delay, thing.fly(BOX_MOUTH, 0.55, 120, scale=0.2, angle=90))
        yield from self._props.while_flying(thing, flight)
        self._effects.sound("mummy/box", 0.3 if quietly else 1)
        self._effects.puff(BOX_MOUTH, 1 if quietly else 4)

    def _wrap(self, colour: TrayColour, row: int) -> Script:
        friend, tray = self._props.friends[colour], self._props.trays[colour]
        while colour in self._winding or not tray.is_full(row):
            yield
        self._winding.add(colour)
        self._effects.sound("mummy/wrap")
        self._props.watch(offset(friend.at, 0, -150))
        friend.mood = "happy"
        yield from together(tray.turn_over(row), glide(friend, 1.1, linear, wrapped=row + 1))
        friend.wrapped = row + 1
        self._winding.remove(colour)
        self._effects.stars(offset(friend.at, 0, 70 * row - 160))
        yield from friend.hop()
        if colour not in self._winding:
            friend.mood = "calm"
