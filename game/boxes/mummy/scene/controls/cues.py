"""What to do, and why not, said in pictures."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.boxes.mummy.actions import Action, Reveal, Stop
from game.boxes.mummy.components import Robber, TrayColour
from game.boxes.mummy.hint import Hint, Reason
from game.boxes.mummy.scene import layout
from game.boxes.mummy.scene.controls.sorting import Misfit
from game.boxes.mummy.state import Place
from game.boxes.mummy.view import View
from game.pieces.effects import draw_hand
from game.stage.drawing.canvas import Canvas, Composite, Picture
from game.stage.drawing.palette import PAPER
from game.stage.geometry import Area, Point, between, offset, row
from game.stage.motion import comfort, overshoot, progress, smooth
from game.table.seating import Seat

Icon = tuple[Picture, float]
"""With the scale that makes it about 90 pixels across."""

TURN: Icon = "mummy/turn-a-card", 0.9
KEEP: Icon = "mummy/keep", 0.95
DICE: Icon = "common/icon-dice", 1.15
MASK: Icon = "mummy/mask", 0.38
THEN: Icon = "common/arrow", 0.6
OR: Icon = "common/icon-question", 1
ASLEEP: Icon = "mummy/dream", 0.95
FULL: Icon = "mummy/basket-tick", 1.1
MUMMY: Icon = "mummy/portrait-mummy", 1
_LEFT = Composite(
    "arrow to the left",
    Area.around((0, 0), 120),
    lambda canvas: canvas.picture("common/arrow", (0, 0), mirror=True),
)
_PITCH, _SHRUNK = 84, 0.88
_ABOVE_BASKET: Point = layout.BASKET.centre[0] + 40, layout.BASKET.y - 44
BASKET_HANDLE = offset(layout.BASKET.centre, 34, 20)


@dataclass(frozen=True)
class Cue:
    icons: Sequence[Icon] = ()
    """In a bubble."""
    tip: Point = (0, 0)
    """What the bubble points at."""
    hand: Point | None = None
    hand_from: Point | None = None
    """Makes the hand drag, not tap."""
    cards: Sequence[Place] = ()
    """They beckon all together. No hand ever picks one of them."""
    tail: bool = True
    eye: Point | None = None

    def draw(self, canvas: Canvas, age: float, with_hand: bool) -> None:
        if self.icons:
            self._draw_bubble(canvas, age)
        if self.eye:
            canvas.picture("common/look", self.eye, overshoot(progress(age, 0, 0.3)))
        if self.hand and with_hand:
            part = 1 if comfort.reduced_motion else smooth(progress(age % 2.4, 0.4, 1))
            draw_hand(canvas, between(self.hand_from or self.hand, self.hand, part), age)

    def _draw_bubble(self, canvas: Canvas, age: float) -> None:
        (x, y), width = self.tip, _PITCH * len(self.icons) + 28
        side = 1 if y < 320 else -1
        room = layout.LABYRINTH
        # Between the two sides it keeps off the cards.
        left = max(x, room.x + width / 2) if room.x < x < room.right else x
        middle = left, y + 76 * side
        with canvas.shifted(0, -24 * side * (1 - overshoot(progress(age, 0, 0.25)))):
            canvas.slab(Area.around(middle, width, 108), PAPER, 40, lip=0)
            if self.tail:
                canvas.picture("mummy/bubble-tail", (x, y + 24 * side), angle=90 + 90 * side)
            for (picture, scale), left in zip(
                self.icons, row(middle[0], len(self.icons), _PITCH), strict=True
            ):
                canvas.picture(picture, (left, middle[1]), scale * _SHRUNK)


def turn_a_card(cards: Sequence[Place], *why: Icon) -> Cue:
    """Its bubble stands beside the lit side, and points at no card."""
    if cards[0].side:
        icons, way = (*why, TURN, THEN), 1
    else:
        icons, way = ((_LEFT, 0.6), TURN, *why), -1
    x = layout.LABYRINTH.centre[0] + way * (260 - _PITCH * len(icons) / 2)
    return Cue(icons, (x, layout.BASKET.y), cards=cards, tail=False)


def keep(*why: Icon) -> Cue:
    return Cue((KEEP, *why), _ABOVE_BASKET, BASKET_HANDLE)


def keep_or_dare(cards: Sequence[Place]) -> Cue:
    return Cue((TURN, OR, KEEP), _ABOVE_BASKET, cards=cards)


def throw(seat: Seat | None = None, robber: Place | None = None) -> Cue:
    """With whose tap is waited for, where the empty basket stands, and an eye on the robber."""
    icons = ((f"common/avatar-{seat.avatar}", 0.52), THEN) if seat else ()
    eye = offset(layout.centre_of(robber), 46, 46) if robber else None
    beside = offset(layout.BASKET.centre, 0, 76)
    return Cue(icons, beside, offset(layout.DICE.centre, 0, -10), tail=False, eye=eye)


def asleep(place: Place, cards: Sequence[Place]) -> Cue:
    return Cue((ASLEEP,), offset(layout.centre_of(place), 0, -30), cards=cards)


def take(roll: Point, tray: TrayColour) -> Cue:
    return Cue(hand=layout.TRAY_PLACES[tray], hand_from=roll)


def any_of(takers: Sequence[TrayColour], above: Point) -> Cue:
    heads = ((f"mummy/portrait-{tray}", 1.0) for tray in takers)
    return Cue((("mummy/roll-purple", 0.85), THEN, *heads), above, tail=False)


def handed_back(tray: TrayColour, misfit: Misfit) -> Cue:
    """The friend shows which paper they want, or that they have all they need."""
    wanted = (f"mummy/roll-{tray}", 0.9) if misfit is Misfit.OTHER_COLOUR else FULL
    return Cue((wanted,), offset(layout.NICHES[tray], -20, -70))


def robber_in_sight(view: View) -> Place | None:
    return next((place for place, card in view.face_up if isinstance(card, Robber)), None)


def for_hint(hint: Hint, view: View) -> Cue:
    cards = [action.place for action in hint.actions if isinstance(action, Reveal)]
    match hint.reason:
        case Reason.TURN_COUNTS:
            return turn_a_card(cards, ("mummy/robber-head", 0.9), ("common/icon-clock", 1.1))
        case Reason.NOTHING_TO_LOSE | Reason.LITTLE_TO_LOSE:
            return turn_a_card(cards)
        case Reason.WINS:
            return keep(THEN, MASK)
        case Reason.FINISHES_A_FRIEND:
            return keep(THEN, MUMMY)
        case Reason.GOOD_HAUL | Reason.ONLY_MARKED_LEFT:
            return keep(("mummy/no-robber", 1))
    return throw(robber=robber_in_sight(view))


def for_computer(action: Action) -> Cue:
    """Its own hand, on what it has chosen."""
    if isinstance(action, Reveal):
        return Cue(hand=layout.centre_of(action.place))
    return Cue(hand=BASKET_HANDLE) if action == Stop() else Cue()
