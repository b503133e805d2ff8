"""The shows that last for several events: making a cheese, a fire and a bluff."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import ids
from game.boxes.cheese_factory.scene import faces, layout
from game.boxes.cheese_factory.scene.faces import HIDDEN, LARGE, art
from game.boxes.cheese_factory.scene.flights import LAID, Move
from game.boxes.cheese_factory.scene.spotlight import Prop
from game.boxes.cheese_factory.state import Fire, Row
from game.language import _
from game.stage.geometry import offset
from game.stage.motion import Script, ease_out, glide, shake, staggered, together, tween, wait

if TYPE_CHECKING:
    from game.boxes.cheese_factory.scene.show import Show

TILT = 6
"""The vat rattles in steps of so many degrees, and by so many steps to each side."""


class Drama:
    """While one is on, it decides how cards travel."""

    def __init__(self, show: "Show") -> None:
        self.show, self.tableau, self.spotlight = show, show.tableau, show.spotlight
        self.flights, self.sound = show.flights, show.scene.sound
        self.burst = show.scene.particles.burst
        self.spotlight.dimmed = True

    def move(self, move: Move) -> Script:
        return self.flights.fly(move)


class Cooking(Drama):
    """Everything goes into the vat, and out pops the cheese."""

    def __init__(self, show: "Show", crafted: ev.Crafted) -> None:
        super().__init__(show)
        self._crafted = crafted
        self._vat = self.spotlight.add(art("vat"), layout.VAT)
        self._mouth = offset(layout.VAT, 0, -80)

    def begin(self) -> Script:
        yield from self.spotlight.pop_up(self._vat)
        yield from staggered((self._supply(*supply) for supply in self._crafted.supplied), 0.15)

    def move(self, move: Move) -> Script:
        if move.card == ids.ORB:
            self.sound("cheese-factory/orb")
        yield from self._drop_in(self.flights.take_off(move))
        if not isinstance(move.to, ev.Shelf):
            self.tableau.put(move.card or HIDDEN, move.to)

    def serve(self) -> Script:
        seat, recipe, spotlight = self._crafted.seat, self._crafted.recipe, self.spotlight
        self.sound("cheese-factory/craft")
        self.burst(art("foam"), self._mouth, 9, speed=200, gravity=-500, scale=0.4, life=0.8)
        top = offset(layout.VAT, 0, -290)
        rays = spotlight.add("common/rays", top, 0.8)
        rays.alpha = 0  # they are made while the vat rattles
        yield from tween(0.72, self._rattle)
        rays.alpha = 1
        cheese = spotlight.add(faces.picture_of(recipe), self._mouth, 0.3)
        self.burst("common/star", top, 10, speed=520)
        yield from cheese.fly(top, 0.3, 0, ease_out, scale=1.2)
        worth = spotlight.add(faces.coin(self._crafted.points), offset(top, 190, 70))
        yield from spotlight.pop_up(worth)
        yield from wait(0.55)
        spotlight.remove(rays, self._vat, worth)
        spotlight.dimmed = False
        shelf = ev.Shelf(seat)
        yield from self.flights.carry(cheese, self.tableau.where(recipe, shelf, True), 0.26)
        spotlight.remove(cheese)
        self.tableau.put(recipe, shelf)

    def _supply(self, machine: ids.Card, ingredient: ids.Card) -> Script:
        at = self.tableau.where(machine, ev.Factory(self._crafted.seat))
        self.sound("common/pop", 0.6)
        self.burst("common/puff", at, 3, speed=90, gravity=-100, scale=0.5)
        yield from self._drop_in(self.spotlight.add(faces.picture_of(ingredient), at, 0.4))

    def _drop_in(self, prop: Prop) -> Script:
        yield from prop.fly(offset(self._mouth, 0, -130), 0.4, 70)
        yield from prop.fly(self._mouth, 0.14, 0, scale=0.2)
        self.spotlight.remove(prop)
        self.burst(art("foam"), self._mouth, 4, speed=240, scale=0.3, life=0.4)

    def _rattle(self, part: float) -> None:
        self._vat.angle = TILT * part * shake(part * 8 * math.pi)


class Blaze(Drama):
    """The card is held up in flames until somebody puts them out, or nobody does."""

    def __init__(self, show: "Show", fire: Fire) -> None:
        super().__init__(show)
        self._fire = fire
        self._spot: ev.Spot = ev.Factory(fire.target, fire.chamber)
        if fire.firestarter:
            self._spot = ev.Shelf(fire.target)
        points = self.tableau.cards.points.get(fire.card, 0)
        self._card = self.spotlight.add(
            faces.tall(fire.card, LARGE, points=points), layout.SPOTLIGHT
        )
        self._card.owner = show.scene.setup.seats[fire.target]
        self.spotlight.burning, self.spotlight.blaze = self._card, 1

    def begin(self) -> Script:
        fire, spotlight = self._fire, self.spotlight
        self._card.at, self._card.scale = self.tableau.where(fire.card, self._spot), 0.2
        spotlight.blaze = 0
        yield from self.flights.carry(self._card, layout.SPOTLIGHT, 1)
        means = ids.FIRESTARTER if fire.firestarter else ids.FIRE
        yield from self._throw(means, fire.attacker)
        self.sound("cheese-factory/fire")
        yield from glide(spotlight, 0.4, blaze=1)
        yield from wait(0.5)

    def put_out(self, seat: int) -> Script:
        yield from self._throw(ids.TOKEN, seat)
        self.sound("cheese-factory/put-out")
        self.burst(art("splash"), layout.SPOTLIGHT, 9, speed=420, scale=0.8)
        self.burst("common/puff", offset(layout.SPOTLIGHT, 0, 100), 7, gravity=-400, life=1)
        yield from glide(self.spotlight, 0.5, blaze=0)
        yield from wait(0.5)
        yield from self.flights.carry(
            self._card, self.tableau.where(self._fire.card, self._spot), 0.2
        )
        self.spotlight.clear()

    def burn(self) -> Script:
        self.sound("cheese-factory/burn")
        yield from glide(self.spotlight, 0.6, blaze=2.25)
        self.burst(art("smoke"), layout.SPOTLIGHT, 10, speed=300, gravity=-350, scale=1.4, life=1.1)
        yield from together(glide(self._card, 0.5, scale=0.3), glide(self.spotlight, 0.6, blaze=0))

    def move(self, move: Move) -> Script:
        if move.source != self._spot:
            yield from self.flights.fly(move)
            return
        self.tableau.lift(self._fire.card, self._spot)
        self.spotlight.dimmed = False
        yield from self.flights.land(self._card, move, LARGE)

    def _throw(self, card: ids.Card, seat: int) -> Script:
        start = self.tableau.where(HIDDEN, ev.Hand(seat))
        thrown = self.spotlight.add(faces.picture_of(card), start, 0.3)
        self.sound("common/whoosh")
        yield from thrown.fly(offset(layout.SPOTLIGHT, 330, 0), 0.4, 60, scale=1)
        yield from wait(0.35)
        yield from thrown.fly(offset(layout.SPOTLIGHT, 0, 90), 0.18, 30, scale=0.6)
        self.spotlight.remove(thrown)


class Bluffing(Drama):
    """Cards lie face down beside the Bluff Cheese until it is settled."""

    def __init__(self, show: "Show", seat: int) -> None:
        super().__init__(show)
        cards = self.tableau.cards
        picture = faces.tall(ids.BLUFF, LARGE, points=cards.points[ids.BLUFF])
        self._cheese = self.spotlight.add(picture, layout.BLUFF_CARD)
        self._cheese.owner = show.scene.setup.seats[seat]
        self._count = cards.box.bluff.cards
        self._laid = [self._lie_down(n) for n in range(len(self.tableau.now.laid))]
        self._marks: list[Prop] = []

    def begin(self) -> Script:
        self.sound("cheese-factory/bluff")
        return self.spotlight.pop_up(self._cheese)

    def move(self, move: Move) -> Script:
        if isinstance(move.to, ev.Laid):
            self._laid.append(prop := self.flights.take_off(move))
            to = layout.laid(len(self._laid) - 1, self._count)
            yield from self.flights.carry(prop, to, LAID, faces.back(Row.CRAFT))
            self.tableau.put(HIDDEN, move.to)
        elif isinstance(move.source, ev.Laid):
            self.tableau.lift(HIDDEN, move.source)
            yield from self.flights.land(self._laid.pop(0), move, LAID)
        else:
            yield from self.flights.fly(move)

    def turn_up(self, cards: Sequence[ids.Card], doubted: bool) -> Script:
        if doubted:
            self.sound("cheese-factory/doubt")
            yield from self.show.announce(_("I doubt it!"), 0.5)
        for prop, card in zip(self._laid, cards, strict=True):
            self.sound("common/card-flip")
            yield from prop.flip(faces.tall(card))
            prop.picture, prop.scale = faces.tall(card, LAID), 1
            mark = "common/tick" if self.tableau.cards.all_milk([card]) else art("cross")
            self._marks.append(self.spotlight.add(mark, offset(prop.at, 80, -96), 1.6))
            yield from wait(0.2)

    def verdict(self, honest: bool, doubted: bool) -> Script:
        self.sound("cheese-factory/caught" if doubted and not honest else "common/sparkle")
        text = _("All milk!") if honest else _("Caught!") if doubted else _("Fooled you!")
        yield from self.show.announce(text, 1.2)
        self.spotlight.remove(self._cheese, *self._marks)
        self.spotlight.dimmed = False

    def _lie_down(self, number: int) -> Prop:
        return self.spotlight.add(faces.back(Row.CRAFT), layout.laid(number, self._count), LAID)
