"""The page's own words. It has none built in, so it speaks the table's language."""

from game.language import N_, _

_WORDS = {
    "code": N_("Type the code from the big screen"),
    "wrong-code": N_("That is not the code on the big screen"),
    "too-many": N_("Too many tries. Wait a minute."),
    "closed": N_("On the big screen, choose “Use phones”"),
    "wait": N_("Waiting for the table"),
    "seats": N_("Who are you?"),
    "confirm": N_("Now say yes on the big screen"),
    "seated": N_("Your cards will show here"),
    "join": N_("Join"),
    "taken": N_("Taken"),
    "cancel": N_("Cancel"),
    "close": N_("Close"),
    "back": N_("Back"),
    "done": N_("Done"),
    "undo": N_("Undo"),
    "hint": N_("Hint"),
    "hand": N_("Your hand"),
    "empty": N_("No cards"),
    "points": N_("Points"),
    "actions": N_("Actions left"),
    "price": N_("Cost"),
    "playable": N_("Can be played"),
    "helps": N_("Helps to make"),
    "paused": N_("The table is paused"),
    "answered": N_("Waiting for the others"),
    "offline": N_("Looking for the table…"),
    "offline-help": N_("Is the game running, and is this phone on the same Wi-Fi?"),
    "replaced": N_("Your cards are open in another tab"),
    "here": N_("Show them here"),
}


def page_words() -> dict[str, str]:
    return {name: _(text) for name, text in _WORDS.items()}
