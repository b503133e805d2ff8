"""What the bakery says about events and refusals."""

from game.boxes.cakozaurus import events as did
from game.boxes.cakozaurus.actions import Refusal
from game.boxes.cakozaurus.components import Cake
from game.boxes.cakozaurus.state import Ending
from game.language import N_, _

CAKE_NAMES: dict[Cake, str] = {
    "banana": N_("Banana cake"),
    "chilli": N_("Chilli cake"),
    "blueberry": N_("Blueberry cake"),
    "strawberry": N_("Strawberry cake"),
    "apple": N_("Apple cake"),
    "joker": N_("Joker cake"),
}
REFUSALS = {
    Refusal.NOT_NOW: N_("That cannot be done just now."),
    Refusal.EMPTY_SCOOP: N_("Scoop at least one cake."),
    Refusal.SCOOP_TOO_BIG: N_("There are not that many cakes to scoop."),
    Refusal.EMPTY_DISPLAY: N_("There are no cakes in that display."),
    Refusal.NO_SUCH_CAKE: N_("That cake is not in this display."),
    Refusal.CHILLI: N_("Ouch! Chilli cakes are too hot to move."),
    Refusal.NOT_A_NEIGHBOUR: N_("A cake can only move next door."),
    Refusal.ORDER_NOT_READY: N_("That order still lacks a cake."),
}
ENDINGS: dict[Ending, str] = {
    "toppled": N_("Cakozaurus has toppled over!"),
    "bag-empty": N_("The bag is empty!"),
    "all-orders": N_("Every order is done!"),
}


def uh_oh() -> str:
    return _("Uh-oh… he is wobbling!")


def toppled() -> str:
    return _(ENDINGS["toppled"])


def caption(event: did.Event) -> str | None:
    match event:
        case did.OrdersDealt():
            return _("Six customers have ordered cakes")
        case did.Scooped(_cubes, spilt):
            return _("Oops, the scoop is spilling!") if spilt else _("Down they tumble!")
        case did.DisplayEmptied():
            return _("Back into the funnel they go!")
        case did.OrderCompleted():
            return _("An order is ready!")
        case did.DieRolled():
            return _("Where will he go?")
        case did.MonsterArrived():
            return _("Here comes Cakozaurus!")
        case did.FoundNothing():
            return _("Phew! Nothing to eat here")
        case did.Swallowed(_cubes, rolls_again):
            return _("Hot chilli! Now he wants more") if rolls_again else None
        case did.GameEnded(ending):
            return _(ENDINGS[ending])
    return None
