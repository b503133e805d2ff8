"""What the prompt says."""

from game.boxes.mummy import events as happened
from game.boxes.mummy import haul
from game.boxes.mummy.actions import Refusal
from game.boxes.mummy.components import Card, Robber
from game.boxes.mummy.hint import Reason
from game.boxes.mummy.scene.friends import NAMES
from game.boxes.mummy.state import Phase
from game.boxes.mummy.view import View
from game.language import N_, _, ngettext

REFUSALS = {
    Refusal.NOT_NOW: N_("Not just now"),
    Refusal.OTHER_SIDE: N_("Those cards are resting. Take one in the light"),
    Refusal.NO_CARD: N_("There is no card there"),
    Refusal.ALREADY_FACE_UP: N_("That card is turned over already"),
    Refusal.REVEAL_FIRST: N_("Turn over a card first"),
    Refusal.STOP_FIRST: N_("Tap the basket first, to keep your rolls"),
    Refusal.TRAY_FULL: N_("That friend is all wrapped up already"),
    Refusal.CHOOSE_A_TRAY: N_("First give the purple roll to a friend"),
    Refusal.THROW_THE_DICE: N_("Throw the dice first"),
}
REASONS = {
    Reason.NOTHING_TO_LOSE: N_("Turn any card you like: you have nothing to lose"),
    Reason.LITTLE_TO_LOSE: N_("Dare another card: you have little to lose"),
    Reason.WINS: N_("Keep these rolls: they win the game!"),
    Reason.FINISHES_A_FRIEND: N_("Keep these rolls: a whole mummy scares a die away"),
    Reason.GOOD_HAUL: N_("Keep these rolls: a robber would take them all"),
    Reason.ONLY_MARKED_LEFT: N_("Keep these rolls: only robbers are left here"),
    Reason.BEST_TRAY: N_("This friend: it brings the next mummy closest"),
    Reason.REMEMBER: N_("Look well where the robber lies, then throw the dice"),
    Reason.THROW: N_("Throw the dice, and hope for sleepy moons"),
}


def question(view: View) -> str:
    match view.phase:
        case Phase.WHO_STARTS:
            return _("The youngest starts")
        case Phase.WON | Phase.LOST:
            return ""
        case Phase.PURPLE:
            return _("Who gets the purple roll?")
        case Phase.THROW if view.face_up:
            return _("Remember the cards, then throw the dice")
        case Phase.THROW:
            return _("Throw the dice")
    if haul.wins(view.needs, view.haul):
        return _("Keep these rolls and you win!")
    return _("Turn another card, or keep the rolls") if view.haul else _("Turn over a card")


def caption(event: happened.Event) -> str:
    """Empty if the event needs no words of its own."""
    match event:
        case happened.Dealt():
            return _("Dealing the cards")
        case happened.Crossed():
            return _("Watch where the cards go")
        case happened.Placed():
            return _("More paper for the mummies!")
        case happened.Boxed():
            return _("Spare rolls go back in the box")
        case happened.RowWrapped(tray):
            return _("{friend} gets wrapped!").format(friend=_(NAMES[tray]))
        case happened.DieScared(tray):
            return _("Boo! {friend} scares a die away").format(friend=_(NAMES[tray]))
        case happened.SidesChanged():
            return _("Now we play on the other side")
        case happened.Thrown() | happened.Sneaked():
            return _("How far will the robbers get?")
        case happened.Ended(won):
            return _("The robbers run for it!") if won else _("The robbers have the mask!")
    return ""


def last_reveal(card: Card) -> str:
    return _("A robber!") if isinstance(card, Robber) else _("The last card on this side!")


def steps(count: int) -> str:
    if not count:
        return _("The robbers have dozed off!")
    text = ngettext("The robbers sneak {count} step", "The robbers sneak {count} steps", count)
    return text.format(count=count)
