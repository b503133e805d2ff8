"""Cards as things to tap."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import ids, words
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.scene.faces import HIDDEN, ring
from game.language import _
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Area, Point, offset
from game.stage.input.widget import Widget
from game.stage.motion import bounce, progress

_STARTS: dict[type[act.Action], str] = {
    act.Draw: "deck-craft",
    act.PlayFoam: f"hand-{ids.FOAM}",
    act.PlayFire: f"hand-{ids.FIRE}",
    act.RunConveyor: f"machine-{ids.CONVEYOR}",
    act.Salvage: f"machine-{ids.TIME_MACHINE}",
    act.UseFirestarter: f"machine-{ids.FIRESTARTER}",
    act.EndTurn: "end-turn",
    act.PutOut: "put-out",
    act.LetBurn: "let-burn",
    act.Doubt: "doubt",
    act.Believe: "believe",
}


def start_of(action: act.Action) -> str:
    """The id of the widget that a player taps first in order to do this."""
    match action:
        case act.Take(card) | act.Buy(card) | act.Craft(card, chamber=None):
            return f"market-{card}"
        case act.Craft():
            return f"secret-{action.chamber}"
        case act.Discard(card):
            return f"hand-{card}"
    return _STARTS.get(type(action), "chef")


def inviting(cards: Cards, legal: Iterable[act.Action], covered: bool) -> Iterator[str]:
    """What glows: cheeses that can be made, and cards that can be played."""
    for action in legal:
        match action:
            case act.Craft() if covered and (action.cards or action.chamber is not None):
                pass
            case act.Craft(ids.BLUFF, laid) if not cards.all_milk(laid):
                pass
            case act.Craft() | act.RunConveyor() | act.Salvage() | act.UseFirestarter():
                yield start_of(action)
            case act.PlayFire() | act.PlayFoam() | act.Discard() if not covered:
                yield start_of(action)


def numbered_id(kind: str, card: Card, copy: int) -> str:
    return f"{kind}-{card}-{copy}" if copy else f"{kind}-{card}"


@dataclass(frozen=True)
class Touch:
    on_tap: Callable[[Card, ev.Spot], object]
    glowing: Collection[str]
    actions: int
    """How many are left in this turn."""
    seconds: float

    def offer(
        self,
        canvas: Canvas,
        id: str,
        card: Card,
        spot: ev.Spot,
        area: Area,
        bare: Area | None = None,
    ) -> Point:
        """Call before drawing the card; gives its middle. `bare` is the part that others leave."""
        label = _("A face-down card") if card == HIDDEN else words.name(card)
        canvas.offer(Widget(id, label, bare or area, partial(self.on_tap, card, spot)))
        sunk = 3 if canvas.pressed == id else -5 if canvas.hovered == id else 0
        at = offset(area.centre, 0, sunk - (self._hop() if id in self.glowing else 0))
        if id in self.glowing and not isinstance(spot, ev.Hand):
            canvas.picture(ring(area.width, area.height), at)
        return at

    def _hop(self) -> float:
        """What is ready jumps for joy now and then."""
        return round(10 * bounce(progress(self.seconds % 2.4, 0, 0.3)))
