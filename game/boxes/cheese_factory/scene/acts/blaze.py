"""A fire: the card is held up in flames until somebody puts them out, or nobody does."""

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import ids
from game.boxes.cheese_factory.pictures import art, picture_of
from game.boxes.cheese_factory.scene.acts.flights import SECONDS, Flights, Kit, Move
from game.boxes.cheese_factory.scene.layout import AT_STAKE
from game.boxes.cheese_factory.scene.pieces import faces
from game.boxes.cheese_factory.scene.pieces.chef import Mood, chef
from game.boxes.cheese_factory.scene.tableau import HIDDEN
from game.boxes.cheese_factory.state import Fire
from game.stage.geometry import offset
from game.stage.motion import Script, glide, together, wait


class Blaze(Flights):
    def __init__(self, kit: Kit, fire: Fire) -> None:
        super().__init__(kit)
        self._fire = fire
        self._spot = (
            ev.Shelf(fire.target) if fire.firestarter else ev.Factory(fire.target, fire.chamber)
        )
        self._place = offset(AT_STAKE, 0, 40 if fire.firestarter else 30)
        top = self._place[1] - faces.size_of(fire.card)[1] / 2
        size = 0.34 if fire.firestarter else 0.5
        self._owner = self.props.add(
            self._owner_looks("-hiding"), (AT_STAKE[0], top - 130 * size), size
        )
        self._card = self.props.add(faces.face(self.tableau.cards, fire.card), self._place)
        self.props.burning, self.props.blaze, self.props.dimmed = self._card, 1, True

    def begin(self) -> Script:
        kit, fire = self.kit, self._fire
        self._card.at, self._card.scale = kit.things.where(fire.card, self._spot).centre, 0.25
        self.props.blaze = self._owner.alpha = 0
        source = ev.Factory(fire.attacker) if fire.firestarter else ev.Hand(fire.attacker)
        yield from together(
            self._card.fly(self._place, SECONDS, scale=1),
            self._throw(ids.FIRESTARTER if fire.firestarter else ids.FIRE, source),
        )
        kit.sound("cheese-factory/fire")
        kit.room.react(fire.target, "-hiding")
        yield from together(
            glide(self.props, 0.35, blaze=1), glide(self._owner, 0.2, alpha=1), kit.camera.shake(8)
        )

    def put_out(self, seat: int) -> Script:
        kit = self.kit
        kit.room.react(seat)
        yield from self._throw(ids.TOKEN, ev.Hand(seat))
        kit.sound("cheese-factory/put-out")
        kit.particles.burst(art("splash"), self._place, 9, speed=420, scale=0.8)
        kit.particles.burst("common/puff", offset(self._place, 0, 80), 7, gravity=-400, life=1)
        self._owner.picture = self._owner_looks("-shout")
        yield from glide(self.props, 0.4, blaze=0)
        yield from wait(0.4)
        self.props.remove(self._owner)
        home = kit.things.where(self._fire.card, self._spot).centre
        yield from self._card.fly(home, SECONDS, scale=0.25)
        self.props.clear()

    def burn(self) -> Script:
        kit = self.kit
        kit.sound("cheese-factory/burn")
        yield from together(glide(self.props, 0.5, blaze=2), kit.camera.shake(14, 0.5))
        kit.particles.burst(
            art("smoke"), self._place, 10, speed=300, gravity=-350, scale=1.4, life=1
        )
        kit.aside(self.props.fade([self._owner]))
        yield from together(glide(self._card, 0.35, scale=0.4), glide(self.props, 0.35, blaze=0))

    def move(self, move: Move) -> Script:
        if move.source == self._spot and move.card == self._fire.card:
            self.tableau.lift(self._fire.card, self._spot)
            self.props.dimmed = False
            yield from self.land(self._card, move)
        elif isinstance(move.source, ev.Hand) and move.card:  # it has been thrown already
            self.tableau.lift(move.card, move.source)
            self.tableau.put(move.card, move.to)
        else:
            yield from super().move(move)

    def _owner_looks(self, mood: Mood) -> str:
        return chef(self.kit.seats[self._fire.target], mood)

    def _throw(self, card: ids.Card, source: ev.Hand | ev.Factory) -> Script:
        seen = card if isinstance(source, ev.Factory) or not self.tableau.covered else HIDDEN
        start = self.props.take_over(source) or self.kit.things.where(seen, source).centre
        thrown = self.props.add(picture_of(card), start, 0.35)
        self.kit.sound("common/whoosh")
        yield from thrown.fly(offset(self._place, 340, -20), SECONDS, 60, scale=0.9)
        yield from wait(0.25)
        yield from thrown.fly(offset(self._place, 0, 60), 0.16, 30, scale=0.5)
        self.props.remove(thrown)
