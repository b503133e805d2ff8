"""Cards on their way from one spot to another, and all else that a show needs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.pictures import back, row_of
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.pieces import faces, marks
from game.boxes.cheese_factory.scene.pieces.props import Props
from game.boxes.cheese_factory.scene.pieces.room import Room
from game.boxes.cheese_factory.scene.tableau import HIDDEN, Tableau
from game.boxes.cheese_factory.scene.things import Things
from game.boxes.cheese_factory.state import Row
from game.pieces.cards import Card as Prop
from game.pieces.effects import Particles
from game.stage.drawing.camera import Camera
from game.stage.drawing.canvas import Picture
from game.stage.geometry import Area, Point
from game.stage.motion import Script, instant, together, wait
from game.table.seating import Seat

Move = ev.Moved | ev.MovedFaceDown
SECONDS = 0.38


@dataclass(frozen=True)
class Kit:
    tableau: Tableau
    things: Things
    props: Props
    room: Room
    particles: Particles
    camera: Camera
    seats: Sequence[Seat]
    people: Sequence[int]
    sound: Callable[..., object]
    aside: Callable[[Script], object]
    """Starts a script that nothing waits for."""

    def announce(self, text: str, seconds: float, at: Point = layout.SPOTLIGHT) -> Script:
        ribbon = self.props.add(marks.banner(text), at)
        yield from self.props.pop_up(ribbon, 0.86)
        yield from wait(seconds)
        yield from self.props.fade([ribbon])


class Flights:
    """How cards travel when no show is on. Each show changes the part that it is about."""

    def __init__(self, kit: Kit) -> None:
        self.kit, self.tableau, self.props = kit, kit.tableau, kit.props

    def move(self, move: Move) -> Script:
        yield from self.land(self.take_off(move), move)

    def take_off(self, move: Move) -> Prop:
        card, source = move.card or HIDDEN, move.source
        area, (picture, size) = self.kit.things.where(card, source), self._look(move, source)
        if dropped := self.props.take_over(source):
            prop = self.props.add(picture, dropped)
        else:
            prop = self.props.add(picture, area.centre, _fitted(size, area))
        if not (isinstance(source, ev.Chamber) and isinstance(move.to, ev.Chamber)):
            self.tableau.lift(card, source)  # a traded Chamber has taken its recipe along already
        self.kit.sound("common/card-slide", 0.6)
        return prop

    def land(self, prop: Prop, move: Move) -> Script:
        card = move.card or HIDDEN
        area = self.kit.things.where(card, move.to, arriving=True)
        picture, size = self._look(move, move.to)
        turning = instant()
        if isinstance(prop.picture, str) != isinstance(picture, str):
            turning = prop.flip(picture, 0.8 * SECONDS)
        else:
            prop.picture = picture
        yield from together(prop.fly(area.centre, SECONDS, 50, scale=_fitted(size, area)), turning)
        self.props.remove(prop)
        self.tableau.put(card, move.to)

    def _look(self, move: Move, spot: ev.Spot) -> tuple[Picture, Point]:
        """With its size. Backs are plain pictures, and faces are composites."""
        secret = isinstance(move, ev.MovedFaceDown) and self.tableau.covered
        if move.card is None or secret or isinstance(spot, ev.Deck | ev.Laid):
            return back(_deck_of(move)), faces.BACK_SIZE
        size = faces.size_of(move.card)
        if row_of(move.card) is Row.CRAFT and not isinstance(spot, ev.Market):
            size = layout.HELD
        elif isinstance(spot, ev.Chamber):
            size = layout.SECRET
        return faces.face(self.tableau.cards, move.card, size), size


def _fitted(size: Point, area: Area) -> float:
    return min(1.0, area.width / size[0] if area.width > 130 else 1.2 * area.width / size[0])


def _deck_of(move: Move) -> Row:
    if isinstance(move.source, ev.Deck):
        return move.source.row
    return Row.RECIPE if isinstance(move.source, ev.Chamber) else Row.CRAFT
