"""What to do, and why not, shown on the table itself. The prompt's pictures are in rebus.py."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.boxes.mummy.actions import Action, Reveal, Stop
from game.boxes.mummy.components import Robber, TrayColour
from game.boxes.mummy.scene import layout
from game.boxes.mummy.scene.acts.sorting import Misfit
from game.boxes.mummy.scene.rebus import ASLEEP, FULL, THEN
from game.boxes.mummy.state import Place
from game.boxes.mummy.view import View
from game.pieces.effects import draw_hand
from game.pieces.prompt import Icon
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import PAPER
from game.stage.geometry import Area, Point, between, offset, row
from game.stage.motion import comfort, overshoot, progress, smooth
from game.table.seating import Seat

BASKET_HANDLE = offset(layout.BASKET.centre, 66, -30)
"""A hand here hides none of the rolls."""
_PITCH, _SHRUNK = 84, 0.88


@dataclass(frozen=True)
class Bubble:
    icons: Sequence[Icon]
    at: Point
    tail: int = 0
    """1 to point up, -1 to point down."""

    def draw(self, canvas: Canvas, age: float) -> None:
        x, y = offset(self.at, 0, 24 * (1 - overshoot(progress(age, 0, 0.25))))
        canvas.slab(Area.around((x, y), _PITCH * len(self.icons) + 28, 112), PAPER, 40, lip=0)
        if self.tail:
            canvas.picture("mummy/bubble-tail", (x, y - 54 * self.tail), angle=90 + 90 * self.tail)
        places = row(x, len(self.icons), _PITCH)
        for (picture, scale), left in zip(self.icons, places, strict=True):
            canvas.picture(picture, (left, y), scale * _SHRUNK)


@dataclass(frozen=True)
class Cue:
    hand: Point | None = None
    hand_from: Point | None = None
    """Makes the hand drag, not tap."""
    cards: Sequence[Place] = ()
    """They beckon all together. No hand ever picks one of them."""
    eye: Point | None = None
    bubble: Bubble | None = None

    def draw(self, canvas: Canvas, age: float, with_hand: bool) -> None:
        if self.bubble:
            self.bubble.draw(canvas, age)
        if self.eye:
            canvas.picture("common/look", self.eye, overshoot(progress(age, 0, 0.3)))
        if self.hand and with_hand:
            part = 1 if comfort.reduced_motion else smooth(progress(age % 2.4, 0.4, 1))
            draw_hand(canvas, between(self.hand_from or self.hand, self.hand, part), age)


KEEP = Cue(hand=BASKET_HANDLE)


def throw(view: View, by: Seat | None = None) -> Cue:
    """With an eye on the robber, and beside the dice whose throw is waited for."""
    robbers = [layout.centre_of(place) for place, card in view.face_up if isinstance(card, Robber)]
    beside = offset(layout.BASKET.centre, 0, 20)
    return Cue(
        hand=offset(layout.DICE.centre, 0, -10),
        eye=offset(robbers[0], 40, 44) if robbers else None,
        bubble=Bubble(((f"common/avatar-{by.avatar}", 0.52), THEN), beside) if by else None,
    )


def asleep(place: Place, awake: Sequence[Place]) -> Cue:
    return Cue(cards=awake, bubble=Bubble((ASLEEP,), offset(layout.centre_of(place), 0, -104), -1))


def take(roll: Point, tray: TrayColour) -> Cue:
    return Cue(hand=layout.TRAY_PLACES[tray], hand_from=roll)


def row_handle(full_row: Area) -> Point:
    """A hand here lies beside the tray, and not on the row below."""
    return full_row.right - 4, full_row.centre[1] - 14


def handed_back(tray: TrayColour, misfit: Misfit) -> Cue:
    """The friend shows which paper they want, or that they have all they need."""
    wanted = (f"mummy/roll-{tray}", 0.9) if misfit is Misfit.OTHER_COLOUR else FULL
    return Cue(bubble=Bubble((wanted,), offset(layout.NICHES[tray], -20, 6), 1))


def for_advice(actions: Sequence[Action], view: View) -> Cue:
    if cards := [action.place for action in actions if isinstance(action, Reveal)]:
        return Cue(cards=cards)
    return KEEP if Stop() in actions else throw(view)


def for_computer(action: Action) -> Cue:
    """Its own hand, on what it has chosen."""
    if isinstance(action, Reveal):
        return Cue(hand=layout.centre_of(action.place))
    return KEEP if action == Stop() else Cue()
