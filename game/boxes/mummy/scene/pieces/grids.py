"""The cards on both sides of the labyrinth."""

from collections.abc import Collection

from game.boxes.mummy.components import Card as Face
from game.boxes.mummy.components import Paper
from game.boxes.mummy.scene.layout import LARGEST, SIDES, centre_of
from game.boxes.mummy.state import Phase, Place
from game.boxes.mummy.view import View
from game.pieces.cards import Card
from game.stage.drawing.canvas import Canvas, Composite, Picture
from game.stage.drawing.palette import GLOW
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import Area, offset
from game.stage.motion import Script, glide, wait

CARD_SCALE = 1 / LARGEST
DIMMED = 0.3
BACK = "mummy/card-back"


def _paint_marked(canvas: Canvas) -> None:
    canvas.picture(BACK, (0, 0))
    canvas.picture("mummy/robber-mark", (0, 0))


MARKED_BACK = Composite("marked card back", Area.around((0, 0), 160), _paint_marked)


def face_of(card: Face) -> str:
    if isinstance(card, Paper):
        return f"mummy/card-{card.colour}-{card.rolls}"
    return "mummy/card-robber"


def back_of(place: Place, view: View) -> Picture:
    return MARKED_BACK if place in view.marked else BACK


class Grids:
    """Torchlight lies on the side in play; the cards on the other rest in the dark."""

    def __init__(self) -> None:
        self.cards: dict[Place, Card] = {}
        self.lamp = Sprite("mummy/lit-floor", SIDES[0])
        self._lit = 0

    def show(self, view: View) -> None:
        pictures = {place: back_of(place, view) for place in view.face_down}
        pictures |= {place: face_of(card) for place, card in view.face_up}
        self.cards = {p: Card(look, centre_of(p), CARD_SCALE) for p, look in pictures.items()}
        self._lit, self.lamp.at = view.active_side, SIDES[view.active_side]
        self.lamp.alpha = DIMMED if view.phase in (Phase.PURPLE, Phase.THROW) else 1

    def invite(self, so: bool) -> Script:
        """The light is low while no card may be turned."""
        return glide(self.lamp, 0.3, alpha=1 if so else DIMMED)

    def light(self, side: int) -> Script:
        yield from self.lamp.fly(SIDES[side], 0.7, arc=0, alpha=1)
        self._lit = side
        yield from wait(0.5)
        yield from self.invite(False)

    def draw_floor(self, canvas: Canvas) -> None:
        self.lamp.draw(canvas)

    def draw(self, canvas: Canvas, beckoning: Collection[Place] = (), hop: float = 0) -> None:
        """Cards that beckon do so all as one, so that none stands out. Moving ones lie on top."""
        moving = []
        for place, card in self.cards.items():
            if card.lift or card.at != centre_of(place) or card.scale != CARD_SCALE:
                moving.append(card)
                continue
            if place in beckoning:
                at = offset(card.at, 0, -7 * hop)
                canvas.picture(card.picture, at, CARD_SCALE)
                canvas.patch(Area.around(at, 98, 96), GLOW, 13, line=6)
                continue
            card.draw(canvas)
            if place.side != self._lit and card.picture in (BACK, MARKED_BACK):
                canvas.picture("mummy/card-shade", card.at)
        for card in moving:
            card.draw(canvas)
