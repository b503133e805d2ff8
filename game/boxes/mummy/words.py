"""Every sentence at the table."""

from game.boxes.mummy import events as happened
from game.boxes.mummy import haul
from game.boxes.mummy.actions import Refusal
from game.boxes.mummy.components import GRID_WIDTH, Card, Colour, Robber, TrayColour
from game.boxes.mummy.hint import Reason
from game.boxes.mummy.state import Phase, Place
from game.boxes.mummy.view import View
from game.language import N_, _, ngettext

NAMES: dict[TrayColour, str] = {
    "green": N_("Kokosnuss"),
    "yellow": N_("Matilda"),
    "blue": N_("Oskar"),
}
ROLLS: dict[Colour, str] = {
    "green": N_("Green paper"),
    "yellow": N_("Yellow paper"),
    "blue": N_("Blue paper"),
    "purple": N_("Purple paper"),
}
KEEP, THROW, TURN_A_CARD = N_("Keep the rolls"), N_("Throw the dice"), N_("Turn over a card")
WHO_STARTS = N_("Who is the youngest?")
KEEP_OR_DARE = N_("Turn another card, or keep the rolls")
KEEP_TO_WIN = N_("Keep these rolls and you win!")
REMEMBER = N_("Remember the cards, then throw the dice")
SORT = N_("Take each roll to the friend of its colour")
PURPLE = N_("Who gets the purple roll?")
TURN_THE_ROW = N_("Turn the full row over!")
OTHER_COLOUR = N_("That is another friend’s colour")
ENOUGH = N_("That friend has enough paper coming")
MORE_PAPER = N_("More paper for the mummies!")
WATCH = N_("Watch where the cards go")
DEALING, HOW_FAR = N_("Dealing the cards"), N_("How far will the robbers get?")
SCENERY = N_("Something to poke")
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
    Reason.NOTHING_TO_LOSE: N_("Turn any card you like: your friends need paper"),
    Reason.TURN_COUNTS: N_(
        "The robbers are close, so this turn counts: think which cards were paper"
    ),
    Reason.LITTLE_TO_LOSE: N_("Dare another card: you have little to lose"),
    Reason.WINS: N_("Keep these rolls: they win the game!"),
    Reason.FINISHES_A_FRIEND: N_("Keep these rolls: a whole mummy scares a die away"),
    Reason.GOOD_HAUL: N_("Keep these rolls: a robber would take them all"),
    Reason.ONLY_MARKED_LEFT: N_("Keep these rolls: only robbers are left here"),
    Reason.BEST_TRAY: N_("This friend: it brings the next mummy closest"),
    Reason.REMEMBER: N_("Look well where the robber lies, then throw the dice"),
    Reason.THROW: N_("Throw the dice, and hope for sleepy moons"),
}
LESSONS = {
    "goal": N_("Find paper to wrap up all three friends, before the robbers get the mask."),
    "reveal": N_("Tap any card to turn it over."),
    "double": N_("A card with two rolls fills two spaces."),
    "keep": N_("Tap the basket to keep your rolls, or dare another card."),
    "sort": N_("Drag the roll to the friend of its colour, or tap that friend."),
    "purple": N_("A purple roll fits anyone: tap the friend who gets it."),
    "row": N_("This row is full: turn it over to wrap your friend."),
    "robber": N_("A robber sends your cards over here: remember where he lies!"),
    "throw": N_("Shake the dice or tap them: the robbers sneak that many steps towards the mask."),
}


def card_at(place: Place) -> str:
    down, across = divmod(place.index, GRID_WIDTH)
    return _("Card in row {row}, column {column}").format(row=down + 1, column=across + 1)


def player(seat: int) -> str:
    return _("Player {number}").format(number=seat + 1)


def playing(name: str) -> str:
    return _("{name} is playing").format(name=name)


def waiting_for(name: str) -> str:
    """After the computer has turned a robber (K6)."""
    return _("{name}, remember where the robber lies, then throw the dice").format(name=name)


def question(view: View) -> str:
    match view.phase:
        case Phase.WHO_STARTS:
            return _("The youngest starts")
        case Phase.WON | Phase.LOST:
            return ""
        case Phase.PURPLE:
            return _(PURPLE)
        case Phase.THROW if view.face_up:
            return _(REMEMBER)
        case Phase.THROW:
            return _(THROW)
        case Phase.TUMBLE:
            return _(HOW_FAR)
        case Phase.DEAL:
            return _(DEALING)
    if haul.wins(view.needs, view.haul):
        return _(KEEP_TO_WIN)
    return _(KEEP_OR_DARE if view.haul else TURN_A_CARD)


def caption(event: happened.Event) -> str:
    """Empty if the event needs no words of its own."""
    match event:
        case happened.Dealt():
            return _(DEALING)
        case happened.Crossed():
            return _(WATCH)
        case happened.Stopped() | happened.Placed():
            return _(MORE_PAPER)
        case happened.Boxed():
            return _("Spare rolls go back in the box")
        case happened.RowWrapped(tray):
            return _("{friend} gets wrapped!").format(friend=_(NAMES[tray]))
        case happened.DieScared(tray):
            return _("Boo! {friend} scares a die away").format(friend=_(NAMES[tray]))
        case happened.SidesChanged():
            return _("Now we play on the other side")
        case happened.Thrown() | happened.Sneaked():
            return _(HOW_FAR)
        case happened.TookShortCut():
            return _("The robbers slip through the secret door!")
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


def saved(turns: int) -> tuple[str, str]:
    """An ending's title and text."""
    text = ngettext(
        "Three mummies sent the robbers running, in {turns} turn.",
        "Three mummies sent the robbers running, in {turns} turns.",
        turns,
    )
    return _("The mask is safe!"), text.format(turns=turns)


def stolen(missing: int) -> tuple[str, str]:
    text = ngettext(
        "Just {count} more roll and you would have had them. Shall we try again?",
        "{count} more rolls and you would have had them. Shall we try again?",
        missing,
    )
    return _("They slipped away!"), text.format(count=missing)


def deed(kind: str, count: int) -> str:
    return {
        "mummies": ngettext("Finished {count} mummy", "Finished {count} mummies", count),
        "run": ngettext("Kept {count} card at once", "Kept {count} cards at once", count),
        "rolls": ngettext("Brought {count} roll", "Brought {count} rolls", count),
        "naps": ngettext("Gave the robbers {count} nap", "Gave the robbers {count} naps", count),
        "robbers": ngettext("Unmasked {count} robber", "Unmasked {count} robbers", count),
    }[kind].format(count=count)


PAGES = {
    "goal": (
        N_("Save the golden mask"),
        N_(
            "Robbers are creeping into the tomb! Dress all three friends as mummies "
            "before they reach the mask, and you all win."
        ),
    ),
    "reveal": (
        N_("Look for paper"),
        N_("On your turn, tap cards in the light, one by one, for as long as you dare."),
    ),
    "keep": (
        N_("Keep your rolls"),
        N_("Your rolls wait in the basket. Tap it to stop, and no robber can take them."),
    ),
    "sort": (
        N_("Wrap your friends"),
        N_(
            "Take each roll to the friend of its colour, and purple to anyone you like. "
            "Turn a full row over to wrap a part of that friend."
        ),
    ),
    "robber": (
        N_("Oh no, a robber!"),
        N_(
            "He takes all the cards you turned to the other side. Remember where they lie: "
            "when this side is empty, you play over there."
        ),
    ),
    "dice": (
        N_("Throw the dice"),
        N_(
            "Every turn ends with the dice. "
            "The robbers sneak one step for each spot, and a moon is no step at all."
        ),
    ),
    "scare": (N_("Boo!"), N_("Each finished mummy scares one die away for good.")),
}
"""How to play: each page's title and text."""
