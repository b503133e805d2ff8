"""Cards on their way from one spot to another."""

from collections.abc import Callable

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.scene import faces
from game.boxes.cheese_factory.scene.faces import HIDDEN
from game.boxes.cheese_factory.scene.market import CRATED, NAMELESS, TOP_ANGLE
from game.boxes.cheese_factory.scene.spotlight import Prop, Spotlight
from game.boxes.cheese_factory.scene.tableau import Tableau
from game.boxes.cheese_factory.state import Row
from game.stage.drawing.canvas import Picture
from game.stage.geometry import Point
from game.stage.motion import Script, instant, together

Move = ev.Moved | ev.MovedFaceDown
LAID = 1.4
SECONDS = 0.45


class Flights:
    def __init__(
        self, tableau: Tableau, spotlight: Spotlight, sound: Callable[[str, float], object]
    ) -> None:
        self._tableau, self._spotlight, self._sound = tableau, spotlight, sound

    def fly(self, move: Move) -> Script:
        prop = self.take_off(move)
        yield from self.land(prop, move)

    def take_off(self, move: Move) -> Prop:
        tableau, card, source = self._tableau, move.card or HIDDEN, move.source
        at = tableau.where(card, source)
        prop = self._spotlight.add(self._look(move, source), at, self.size_at(source))
        if not (isinstance(source, ev.Chamber) and isinstance(move.to, ev.Chamber)):
            tableau.lift(card, source)  # a traded Chamber has taken its recipe along already
        self._sound("common/card-slide", 0.6)
        return prop

    def land(self, prop: Prop, move: Move, drawn: float = 1) -> Script:
        """`drawn` is the size at which the prop's picture is drawn, if it is enlarged."""
        tableau, card = self._tableau, move.card or HIDDEN
        look = prop.picture if drawn != 1 else self._look(move, move.to)
        to = tableau.where(card, move.to, arriving=True)
        unseen = [self._crated(card)] if isinstance(move.to, ev.Discards) else []
        yield from self.carry(prop, to, self.size_at(move.to) / drawn, look)
        self._spotlight.remove(prop, *unseen)
        tableau.put(card, move.to)

    def carry(self, prop: Prop, to: Point, scale: float, look: Picture | None = None) -> Script:
        turning = prop.flip(look, SECONDS * 0.8) if look and look != prop.picture else instant()
        return together(prop.fly(to, SECONDS, 50, scale=scale), turning)

    def size_at(self, spot: ev.Spot) -> float:
        match spot:
            case ev.Discards():
                return CRATED
            case ev.Deck() | ev.Market() | ev.Laid():
                return 1
            case ev.Hand() | ev.Chamber() if spot.seat == self._tableau.home:
                return 1
        return 0.5 if spot.seat == self._tableau.home else 0.36

    def _crated(self, card: Card) -> Prop:
        """Invisible, to have the card's picture in the crate made while it flies there."""
        prop = self._spotlight.add(faces.tall(card, label=NAMELESS), (0, 0), CRATED)
        prop.angle, prop.alpha = TOP_ANGLE, 0
        return prop

    def _look(self, move: Move, spot: ev.Spot) -> Picture:
        tableau = self._tableau
        secret = isinstance(move, ev.MovedFaceDown) and tableau.covered
        if move.card is None or secret or isinstance(spot, ev.Deck):
            return faces.back(_deck_of(move))
        return self._face(move.card, spot)

    def _face(self, card: Card, spot: ev.Spot) -> Picture:
        if isinstance(spot, ev.Discards):
            return faces.tall(card)
        return faces.face(self._tableau.cards, card)


def _deck_of(move: Move) -> Row:
    if isinstance(move.source, ev.Deck):
        return move.source.row
    return Row.RECIPE if isinstance(move.source, ev.Chamber) else Row.CRAFT
