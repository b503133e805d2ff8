"""Every sentence of the bakery. Constants are marked with `N_`; functions translate."""

from game.boxes.cakozaurus import events as did
from game.boxes.cakozaurus.actions import Refusal
from game.boxes.cakozaurus.components import Awards, Cake, Medal
from game.boxes.cakozaurus.hint import Why
from game.boxes.cakozaurus.state import Ending
from game.language import N_, _, ngettext

CAKE_NAMES: dict[Cake, str] = {
    "banana": N_("Banana cake"),
    "chilli": N_("Chilli cake"),
    "blueberry": N_("Blueberry cake"),
    "strawberry": N_("Strawberry cake"),
    "apple": N_("Apple cake"),
    "joker": N_("Joker cake"),
}
MONSTER, CUSTOMER = N_("Cakozaurus"), N_("Customer")
POUR, EMPTY, ROLL, LET_GO = N_("Pour"), N_("Empty it"), N_("Roll"), N_("Let go")
USE_JOKERS, PUT_DOWN, CARRY = N_("Use jokers"), N_("Put down"), N_("Carry him")
KEEP_ORDER, BREAK_ORDER = N_("Keep the order"), N_("Do it anyway")
WATCH_AGAIN, BACK = N_("Watch again"), N_("Back")
SIDES = N_("Left"), N_("Middle"), N_("Right")
MANNERS = N_("Gently"), N_("Briskly"), N_("Roughly")

WHO_STARTS = N_("Who ate cake last?")
ASK_SCOOP = N_("Dig the scoop into the bag, or tap a scoopful")
ASK_TIP = N_("Tip the scoop into the funnel")
ASK_ARRANGE = N_("Move a cake next door, or a display's cakes to the funnel")
ASK_KIND = N_("Pick a cake to move, or tap the funnel to empty")
ASK_PLACE = N_("Tap a glowing display to move the cake there")
ASK_EMPTY = N_("Chillies stay put, but you can empty it")
ASK_BREAK = N_("That order is ready! If you take its cakes away, it will not count.")
ASK_JOKERS = N_("Tap a glowing order to use jokers, or roll")
ASK_JOKERS_FIRST = N_("A joker can finish an order. Serve it before he comes?")
ASK_ROLL = N_("Roll the die for Cakozaurus")
ASK_ROLL_AGAIN = N_("He ate a chilli! Roll the die again")
ASK_CARRY = N_("Carry him to the cushion")
ASK_PUT_DOWN = N_("Let him stop swinging, then put him down")

SERVED_AFTER_MOVE = N_("This order is ready. It is served after your move.")
JOKER_AFTER_MOVE = N_("A joker can finish this order after your move.")
WRONG_DISPLAY = N_("He wants the display that the die shows.")
TUMBLING, MUNCHING = N_("Down they tumble!"), N_("Munch, munch, munch…")
SPILLING, WOBBLING = N_("Oops, the scoop is spilling!"), N_("Uh-oh… he is wobbling!")
RECOVERED = N_("Phew! He is still standing")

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

HINT_LAST_CAKE = N_("Leave one cake in the bag: an empty bag ends the game.")
HINT_SAFE_SCOOP = N_("Scoop this many: any more might spill into his mouth.")
HINT_SCOOP = N_("A good scoop fills more orders, but it feeds him faster too.")
HINT_TIP = N_("Tip it as you like: every display has the same chance.")
HINT_JOKER = N_("Use the joker now, before he can eat these cakes.")
HINT_ROLL = N_("Nothing else is left to do: tap the die.")
HINT_CARRY = N_("The less he swings when you let go, the safer he lands.")
REASONS = {
    Why.COMPLETES: N_("Move this cake there: it completes the order."),
    Why.BRINGS_CLOSER: N_("Move this cake there: that order needs it."),
    Why.SECOND_CHANCE: N_("Empty this display: its cakes may land where they are needed."),
    Why.HARMLESS: N_("No move helps just now, and this one does the least harm."),
}

LESSONS = {
    "pour": N_("Push the scoop into the bag and pull it out, or just tap it."),
    "dip": N_("Push the scoop deeper for more cakes, as many as you dare."),
    "tip": N_("Carry the scoop to the funnel, and let go."),
    "tickets": N_("Each customer shows the cakes that their display needs."),
    "pick": N_("Tap a cake to pick it up."),
    "place": N_("Now tap a display next door to put it there."),
    "empty": N_("Instead of moving a cake, you may pour this whole display again."),
    "chilli": N_("Red chilli cakes are too hot to move."),
    "joker": N_("A joker with a star can stand in for any cake."),
    "use-joker": N_("Tap this ticket to finish the order with a joker."),
    "roll": N_("Tap the die: he will eat every cake in the display that it shows."),
    "roll-again": N_("A chilli makes him hungrier, so you must roll again."),
    "carry": N_("Drag him to this cushion, or just tap it."),
    "put-down": N_("Wait until the cushion is green, then put him down."),
    "medals": N_("The more orders you fill together, the finer your medal."),
    "belly": N_("What he eats stays in his tummy, and the game ends when he topples."),
}

PAGES = {
    "goal": (
        N_("You are the bakers"),
        N_(
            "You all play together. Fill as many cake orders as you can, "
            "while greedy Cakozaurus eats whatever he finds."
        ),
    ),
    "pour": (
        N_("Scoop and pour"),
        N_(
            "Start your turn by scooping cakes from the bag, as many as you like. "
            "They tumble through the tower and land in the six displays."
        ),
    ),
    "move": (
        N_("Move one cake…"),
        N_("Next, move one cake to the display next door. Chillies are too hot to touch!"),
    ),
    "empty": (
        N_("…or empty a display"),
        N_(
            "Instead of moving, you may pour a whole display through the tower again, chillies too."
        ),
    ),
    "orders": (
        N_("Fill the orders"),
        N_(
            "Once a display holds every cake on its ticket, the order is done and a new one "
            "comes. A joker with a star can stand in for any cake."
        ),
    ),
    "monster": (
        N_("Here he comes!"),
        N_(
            "Last, roll the die. Cakozaurus eats everything in the display that it shows. "
            "If he swallows a chilli, you must roll again."
        ),
    ),
    "carry": (
        N_("Handle with care"),
        N_(
            "If you carry him, let him stop swinging before you put him down. "
            "The fuller he is, the more easily he falls."
        ),
    ),
    "end": (
        N_("Until he topples"),
        N_(
            "The game ends when he falls over, the bag is empty or no order is left. "
            "The more orders you filled, the finer your medal."
        ),
    ),
}

ENDINGS: dict[Ending, str] = {
    "toppled": N_("Cakozaurus has toppled over!"),
    "bag-empty": N_("The bag is empty!"),
    "all-orders": N_("Every order is done!"),
}
DROPPED = N_("He fell over as he was put down!")
TITLES: dict[Medal | None, str] = {
    None: N_("He ate the lot!"),
    "bronze": N_("Apprentice Bakers!"),
    "silver": N_("Master Bakers!"),
    "gold": N_("Super Bakers!"),
    "star": N_("Star Bakers!"),
}
PRAISE: dict[Medal | None, str] = {
    None: N_("No order left the shop today, but one guest loved your cakes. Have another go!"),
    "bronze": N_("Your first customers are licking their fingers."),
    "silver": N_("There is a queue outside your door."),
    "gold": N_("The whole street smells of your baking."),
    "star": N_("Nobody has ever baked better!"),
}


def display_name(display: int) -> str:
    return _("Display {number}").format(number=display + 1)


def playing(name: str) -> str:
    return _("{name} is playing").format(name=name)


def cakes(count: int) -> str:
    return ngettext("{count} cake", "{count} cakes", count).format(count=count)


def orders(count: int) -> str:
    return ngettext("{count} order", "{count} orders", count).format(count=count)


def eaten(count: int) -> str:
    return ngettext("He ate {count} cake", "He ate {count} cakes", count).format(count=count)


def served(count: int) -> str:
    return ngettext("Served {count} order", "Served {count} orders", count).format(count=count)


def scooped(count: int) -> str:
    return ngettext("Scooped {count} cake", "Scooped {count} cakes", count).format(count=count)


def starved(count: int) -> str:
    text = ngettext("Rolled {count} empty display", "Rolled {count} empty displays", count)
    return text.format(count=count)


def wobbled(count: int) -> str:
    text = ngettext("Survived {count} wobble", "Survived {count} wobbles", count)
    return text.format(count=count)


def verdict(ending: Ending, completed: int, awards: Awards, dropped: bool) -> str:
    text = f"{_(DROPPED if dropped else ENDINGS[ending])} {_(PRAISE[awards.earned(completed)])}"
    if completed and (better := awards.next_after(completed)):
        count = awards.orders_for(better) - completed
        text += "\n" + ngettext(
            "Just {count} more order would win the next medal.",
            "Just {count} more orders would win the next medal.",
            count,
        ).format(count=count)
    return text


def caption(event: did.Event) -> str | None:
    match event:
        case did.OrdersDealt():
            return _("Six customers have ordered cakes")
        case did.Scooped(_cubes, spilt):
            return _(SPILLING if spilt else TUMBLING)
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
