"""Every sentence of the game: prompts, refusals, captions, hints and the cards' texts."""

from collections.abc import Callable, Sequence

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import ids
from game.boxes.cheese_factory.card_texts import NAMES as NAMES
from game.boxes.cheese_factory.card_texts import ROWS as ROWS
from game.boxes.cheese_factory.card_texts import SMALL_PRINT as SMALL_PRINT
from game.boxes.cheese_factory.card_texts import name as name
from game.boxes.cheese_factory.card_texts import points as points
from game.boxes.cheese_factory.card_texts import rule as rule
from game.boxes.cheese_factory.card_texts import some_cards as some_cards
from game.boxes.cheese_factory.chronicle import TurningPoint
from game.boxes.cheese_factory.hint import Hint, Reason
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.state import Turn
from game.language import N_, _, ngettext

REFUSALS = {
    Refusal.NOT_NOW: N_("That cannot be done just now"),
    Refusal.GAME_OVER: N_("The game is over"),
    Refusal.CHOOSE_STARTER_FIRST: N_("First say who ate cheese last"),
    Refusal.ANSWER_FIRE_FIRST: N_("First see to the fire"),
    Refusal.ANSWER_BLUFF_FIRST: N_("First say whether you believe it"),
    Refusal.DISCARD_FIRST: N_("Your hand is too full: throw a card away"),
    Refusal.NO_NEED_TO_DISCARD: N_("You can keep all your cards for now"),
    Refusal.NO_SUCH_PLAYER: N_("Nobody sits there"),
    Refusal.NOT_YOURSELF: N_("Pick a rival, not yourself"),
    Refusal.NO_ACTIONS_LEFT: N_("You have no actions left"),
    Refusal.TOO_FEW_ACTIONS: N_("That costs more wrenches than you have left"),
    Refusal.DECK_EMPTY: N_("There is no card left to draw"),
    Refusal.NOT_IN_MARKET: N_("That card is not in the market"),
    Refusal.NOT_IN_HAND: N_("That card is not in your hand"),
    Refusal.NO_FOAM: N_("You need Curd Foam for that"),
    Refusal.NOT_YOUR_MACHINE: N_("You do not have that machine"),
    Refusal.MACHINE_ALREADY_USED: N_("That machine works only once a turn"),
    Refusal.NO_SUCH_CHAMBER: N_("There is no such Chamber"),
    Refusal.NOT_AN_INGREDIENT: N_("Only ingredients can be brought back"),
    Refusal.NOT_IN_DISCARDS: N_("There is no such ingredient in the crate"),
    Refusal.NOT_YOUR_SECRET: N_("Only its owner can make that recipe"),
    Refusal.MISSING_INGREDIENTS: N_("Some ingredients are still missing"),
    Refusal.OVERPAID: N_("That is more than the recipe needs"),
    Refusal.WRONG_NUMBER_OF_CARDS: N_("You need more cards in your hand"),
    Refusal.WRONG_NUMBER_OF_MACHINES: N_("You need more machines"),
    Refusal.NO_FIRE_CARD: N_("You need a Cheese Fire for that"),
    Refusal.NO_TOKEN: N_("You need a Non-Flammable Token for that"),
    Refusal.RIVAL_LACKS_MACHINE: N_("Your rivals have no machine for that"),
    Refusal.NO_SUCH_CHEESE: N_("There is no finished cheese for that yet"),
    Refusal.CHEESE_TOO_SMALL: N_("Only big cheeses can burn"),
    Refusal.CHEESE_SEALED: N_("A sealed cheese cannot burn"),
    Refusal.NOT_YOUR_CHEF: N_("That is somebody else's chef"),
    Refusal.CHEF_ALREADY_USED: N_("A chef shouts only once a game"),
    Refusal.RECIPES_ARE_NOT_FREE: N_("Recipes are never free"),
    Refusal.SAME_MACHINE: N_("Swap for a different kind of machine"),
    Refusal.RIVAL_HAS_NO_CARDS: N_("There are no cards to yoink"),
    Refusal.NAME_DIFFERENT_CARDS: N_("Name different Craft cards"),
}

Namer = Callable[[int], str]
"""Gives the name of a seat."""

DEEDS: dict[type[ev.Event], str] = {
    ev.TurnStarted: N_("Over to {seat}"),
    ev.Drew: N_("{seat} draws a card"),
    ev.Took: N_("{seat} takes {card}"),
    ev.Bought: N_("{seat} gets the {machine}"),
    ev.Crafted: N_("{seat} makes {recipe}!"),
    ev.Foamed: N_("{seat} sprays Curd Foam!"),
    ev.ConveyorRan: N_("{seat} rolls the belts"),
    ev.Salvaged: N_("{seat} brings back {card}"),
    ev.FirePutOut: N_("{seat} puts the fire out!"),
    ev.Bluffed: N_("{seat} says: “It's all milk!”"),
    ev.Shouted: N_("{seat} shouts: “{chef}”"),
    ev.Sealed: N_("{seat} seals {cheese}"),
    ev.Traded: N_("{seat} swaps machines with {target}"),
    ev.Yoinked: N_("{seat} guesses what {target} is holding"),
    ev.MustDiscard: N_("{seat} has too many cards"),
    ev.Discarded: N_("{seat} throws away {card}"),
    ev.LastRound: N_("{seat} has enough points: last round!"),
    ev.Tied: N_("A tie! Everyone plays another round"),
    ev.Reshuffled: N_("The used cards are shuffled"),
}
ADVICE: dict[type[act.Action], str] = {
    act.Draw: N_("Draw a card"),
    act.Take: N_("Take {card}"),
    act.Buy: N_("Buy the {machine}"),
    act.Craft: N_("Make {recipe}"),
    act.PlayFoam: N_("Use Curd Foam on the {row}"),
    act.RunConveyor: N_("Roll the belts"),
    act.Salvage: N_("Bring back {card}"),
    act.PlayFire: N_("Pick {target} and burn their {machine}"),
    act.UseFirestarter: N_("Pick {target} and burn their {cheese}"),
    act.PutOut: N_("Put it out"),
    act.LetBurn: N_("Let it burn"),
    act.Doubt: N_("Doubt it"),
    act.Believe: N_("Believe it"),
    act.SafetyFirst: N_("Have your chef seal {cheese}"),
    act.FreeMarket: N_("Have your chef take {card}"),
    act.LetsTrade: N_("Swap with {target}, your {give} for their {take}"),
    act.LeYoink: N_("Ask {target} for {named}"),
    act.EndTurn: N_("End your turn"),
    act.Discard: N_("Throw away {card}"),
}
REASONS = {
    Reason.MAKE_CHEESE: N_("{advice}: you have all it needs."),
    Reason.REACH_TARGET: N_("{advice}: that is enough points!"),
    Reason.RISK_A_BLUFF: N_("{advice}: a fib may be worth the risk."),
    Reason.HELPS_RECIPE: N_("{advice}: it helps with {recipe}."),
    Reason.USEFUL_LATER: N_("{advice}: it will be useful later."),
    Reason.TRY_YOUR_LUCK: N_("{advice}: it is cheap, and you may be lucky."),
    Reason.FRESH_MARKET: N_("{advice}: new cards may suit you better."),
    Reason.SLOW_A_RIVAL: N_("{advice}: that slows them down."),
    Reason.KEEP_CHEESE_SAFE: N_("{advice}: it gains points and is safe."),
    Reason.GOOD_TRADE: N_("{advice}: it suits you better."),
    Reason.RIVAL_MAY_HOLD_THESE: N_("{advice}: your chef may yoink them."),
    Reason.NOTHING_LEFT_TO_DO: N_("{advice}: nothing else helps now."),
    Reason.NEEDED_LEAST: N_("{advice}: you need it least."),
    Reason.SAVE_YOUR_OWN: N_("{advice}: it is worth saving."),
    Reason.STOP_THE_LEADER: N_("{advice}: the attacker is ahead."),
    Reason.KEEP_YOUR_TOKEN: N_("{advice}: keep your Token for later."),
    Reason.NO_TOKEN: N_("{advice}: you have no Token."),
    Reason.WORTH_DOUBTING: N_("{advice}: it is worth the risk."),
    Reason.DOUBT_TOO_RISKY: N_("{advice}: doubting could cost your hand."),
}

AIMING: dict[Card, str] = {
    ids.FIRE: N_("Which machine shall burn?"),
    ids.FIRESTARTER: N_("Which cheese shall burn?"),
    ids.FOAM: N_("Which belt shall the foam wash away?"),
    ids.CONVEYOR: N_("Tap the belts to roll them"),
    ids.TIME_MACHINE: N_("Which ingredient comes back?"),
    ids.BLUFF: N_("Pick the cards to lay, then tap the vat"),
    ids.MUCHO: N_("Pick the machines to give up, then tap the vat"),
    "safety_first": N_("Which cheese will you seal?"),
    "free_market": N_("Which card will you take for free?"),
    "lets_trade": N_("Tap a machine of yours, and one of a rival's"),
    "le_yoink": N_("Whose cards will you yoink?"),
}
"""What is asked once that card has been picked up."""
TO_THE_HAND = N_("Tap your hand to take {card}")
TO_THE_FACTORY = N_("Tap your factory to buy the {card}")
TO_THE_CRATE = N_("Tap the crate to throw it away")
COOK = N_("Tap the vat to make {card}")
COOK_OTHERWISE = N_("Tap the vat, or a card to pay another way")
COOK_BLIND = N_("Tap the vat, if you have all it needs")
PLAY_BLIND = N_("A fire? Tap a machine. Curd Foam? Tap a belt")
CAN_COOK = N_("You can make a cheese! Tap its recipe")
NO_ACTIONS = N_("No wrenches left: ring the bell")
RING_AGAIN = N_("You still have wrenches! Ring again to end your turn")
LOOK_FIRST = N_("Look first: a hint gives your cards away")
EYES_OPEN = N_("Eyes open!")


def actions_left(count: int) -> str:
    return ngettext(
        "{count} wrench left: draw, or pick a card",
        "{count} wrenches left: draw, or pick a card",
        count,
    ).format(count=count)


def too_many(count: int, covered: bool) -> str:
    if covered:
        return _("Too many cards: pick one, or tap the crate to lose the worst")
    text = ngettext(
        "Too many cards: throw {count} away", "Too many cards: throw {count} away", count
    )
    return text.format(count=count)


def guess(rival: str, left: int) -> str:
    return _("What is {name} holding? Pick {cards}").format(name=rival, cards=some_cards(left))


def come_and_look(player: str) -> str:
    return _("{name}, tap to look").format(name=player)


def pass_to(player: str) -> str:
    return _("All done? Then {name} taps the eye").format(name=player)


def eyes_shut(player: str) -> str:
    return _("Eyes shut, everyone! Only {name} looks").format(name=player)


def poll(fire: bool, only: str | None) -> tuple[str, str]:
    """The question to the table, or to the `only` person who is asked; and what is at stake."""
    if fire:
        text = _("{name}, will you put the fire out?") if only else _("Who puts the fire out?")
        note = _("It takes one {token} from your hand.").format(token=name(ids.TOKEN))
    else:
        text = _("{name}, is it really all milk?") if only else _("Who doubts that it is all milk?")
        note = _("Catch a fib, and there is no cheese. Doubt the truth, and you lose your hand.")
    return text.format(name=only), note


def no_objection(fire: bool, alone: bool) -> str:
    return _("Let it burn") if fire else _("I believe it") if alone else _("We all believe it")


def round_number(number: int) -> str:
    return _("Round {count}").format(count=number)


def ending(turn: Turn, last_to_play: bool) -> str:
    """How near the end is; nothing before the last round."""
    if not turn.last_round:
        return ""
    return _("Last turn") if last_to_play else _("Tie-break") if turn.tied else _("Last round")


def turning_point(point: TurningPoint, player: str, target: int) -> str:
    text = {
        "lead": _("{name} takes the lead with {card}"),
        "burnt": _("{name} loses {card} to the flames"),
        "target": _("{name} reaches {count} with {card}"),
        "grand": _("{name} makes {card}"),
    }[point.kind]
    return text.format(name=player, card=name(point.cheese), count=target)


def owned(card: Card, owner: str) -> str:
    return _("{name}: {card}").format(name=owner, card=name(card))


def payment(cards: Sequence[Card]) -> str:
    if not cards:
        return _("The machines give it all")
    return _("Pay with {cards}").format(cards=", ".join(map(name, cards)))


def caption(event: ev.Event, who: Namer) -> str | None:
    match event:
        case ev.FireStarted(fire):
            return _("Look out, {target}! {attacker} sets your {card} on fire!").format(
                attacker=who(fire.attacker), target=who(fire.target), card=name(fire.card)
            )
        case ev.Burnt(fire):
            return _("{target} loses the {card} to the flames!").format(
                target=who(fire.target), card=name(fire.card)
            )
        case ev.BluffSettled(doubter=None):
            return _("It really was all milk!") if event.honest else _("A fib, and nobody noticed!")
        case ev.BluffSettled(doubter=int(doubter)):
            text = (
                _("All milk! {name} loses every card")
                if event.honest
                else _("{name} caught a fib!")
            )
            return text.format(name=who(doubter))
    return filled(DEEDS[type(event)], event, who) if type(event) in DEEDS else None


def deed(action: act.Action, who: Namer) -> str:
    """An action, as something to do."""
    return filled(ADVICE[type(action)], action, who)


def advice(hint: Hint, who: Namer) -> str:
    return _(REASONS[hint.reason]).format(
        advice=deed(hint.action, who),
        recipe=name(hint.recipe) if hint.recipe else "",
    )


def filled(text: str, source: ev.Event | act.Action, who: Namer) -> str:
    """Each placeholder is named after a field of the event or action."""
    fields = {}
    for field in source.__struct_fields__:
        value = getattr(source, field)
        if field in ("seat", "target"):
            fields[field] = who(value)
        elif field == "row":
            fields[field] = _(ROWS[value])
        elif field in ("named", "taken"):
            fields[field] = ", ".join(map(name, value))
        elif isinstance(value, str):
            fields[field] = name(value)
    return _(text).format(**fields)
