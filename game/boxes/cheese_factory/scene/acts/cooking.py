"""Making a cheese: machines and cards throw their ingredients into the vat, and out it pops."""

import math
from collections.abc import Sequence

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import ids
from game.boxes.cheese_factory.pictures import art, picture_of
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.acts.flights import Flights, Kit, Move
from game.boxes.cheese_factory.scene.pieces import marks
from game.boxes.cheese_factory.scene.tableau import HIDDEN
from game.pieces.cards import Card as Prop
from game.stage.geometry import Point, offset, row
from game.stage.motion import Script, ease_out, glide, shake, staggered, together, tween, wait

MOUTH = offset(layout.VAT, 0, -76)
GRAND = 7
"""From so many points, the camera comes close."""
FEEDING = 0.2
"""Seconds within which all ingredients set off, however many there are."""


class Cooking(Flights):
    def __init__(self, kit: Kit, crafted: ev.Crafted) -> None:
        super().__init__(kit)
        self._crafted = crafted
        self._vat = self.props.add(art("vat"), layout.VAT)
        self.props.dimmed = True

    def play(self, moves: Sequence[Move], vat_is_up: bool) -> Script:
        """`moves` are those that come before the points."""
        supplied = self._crafted.supplied
        stands = row(layout.VAT[1] - 40, len(supplied), min(170, 300 / max(1, len(supplied) - 1)))
        feeds = [
            self._supply(machine, ingredient, (1230 - 150 * (number % 2), y))
            for number, ((machine, ingredient), y) in enumerate(zip(supplied, stands, strict=True))
        ]
        feeds += map(self.move, moves)
        if not vat_is_up:
            self.kit.aside(self.props.pop_up(self._vat))
        yield from staggered(feeds, FEEDING / len(feeds))
        yield from self._serve()

    def move(self, move: Move) -> Script:
        if move.card == ids.ORB:
            self.kit.sound("cheese-factory/orb")
        card = self.take_off(move)
        if isinstance(move.source, ev.Hand):
            yield from card.fly(offset(card.at, 0, -50), 0.2, 0, scale=1.1)
            card.picture, card.scale = marks.token(move.card or HIDDEN), 1
        yield from self._drop_in(card)
        if not isinstance(move.to, ev.Shelf):
            self.tableau.put(move.card or HIDDEN, move.to)

    def _supply(self, machine: ids.Card, ingredient: ids.Card, stand: Point) -> Script:
        """The machine steps out of its token, works, and goes home."""
        home = self.kit.things.where(machine, ev.Factory(self._crafted.seat)).centre
        prop = self.props.add(picture_of(machine), home, 0.25)

        def chug(part: float) -> None:
            prop.angle, prop.scale = 7 * shake(part * 4 * math.pi), 0.62 + 0.1 * part

        def go_home() -> Script:
            yield from wait(0.25)
            yield from prop.fly(home, 0.25, 20, scale=0.25)
            self.props.remove(prop)

        yield from prop.fly(stand, 0.18, 20, scale=0.62)
        self.kit.sound("cheese-factory/chug", 0.7)
        yield from tween(0.2, chug)
        self.kit.particles.burst("common/puff", stand, 3, speed=90, gravity=-200, scale=0.6)
        self.kit.aside(go_home())
        yield from self._drop_in(self.props.add(marks.token(ingredient), stand, 0.9))

    def _drop_in(self, prop: Prop) -> Script:
        yield from prop.fly(MOUTH, 0.3, 150, scale=0.4 if prop.scale > 0.5 else 0.25)
        self.props.remove(prop)
        self.kit.sound("common/pop", 0.5)
        self.kit.particles.burst(art("foam"), MOUTH, 4, speed=240, scale=0.3, life=0.4)

    def _serve(self) -> Script:
        kit, crafted, props = self.kit, self._crafted, self.props
        top, shelf = offset(layout.VAT, 0, -190), ev.Shelf(crafted.seat)
        kit.sound("cheese-factory/craft")
        if crafted.points >= GRAND:
            kit.aside(kit.camera.close_in(offset(layout.VAT, 0, -90), 1.35, 0.4))
        kit.particles.burst(art("foam"), MOUTH, 9, speed=200, gravity=-500, scale=0.4, life=0.7)
        yield from tween(0.3, self._rattle)
        rays = props.add("common/rays", top, 0.6)
        cheese = props.add(picture_of(crafted.recipe), MOUTH, 0.3)
        worth = props.add(marks.coin(crafted.points, 110), offset(top, 170, 60), 0)
        kit.particles.burst("common/star", top, 10, speed=520)
        kit.room.react(crafted.seat)
        yield from together(cheese.fly(top, 0.22, 0, ease_out, scale=1), props.pop_up(worth))
        yield from wait(0.22)
        kit.aside(props.fade([rays, self._vat]))
        kit.aside(kit.camera.pull_back(0.35))
        props.dimmed = False
        place = kit.things.where(crafted.recipe, shelf, arriving=True)
        yield from together(
            cheese.fly(place.centre, 0.3, 60, scale=place.width / marks.PICTURE_SIZE),
            worth.fly(layout.score(kit.things.board(crafted.seat)), 0.3, 40),
            glide(worth, 0.3, scale=0.7),
        )
        props.remove(cheese, worth)
        self.tableau.put(crafted.recipe, shelf)

    def _rattle(self, part: float) -> None:
        self._vat.angle = 7 * part * shake(part * 6 * math.pi)
