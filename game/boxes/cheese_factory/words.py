"""Every sentence of the game: names, rules, refusals, captions and hints."""

from collections.abc import Callable, Sequence

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import ids
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.hint import Hint, Reason
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.state import Row
from game.language import N_, _, ngettext

NAMES: dict[Card, str] = {
    "goat_milk": N_("Goat Milk"),
    "snek_milk": N_("Snek Milk"),
    "wayle_milk": N_("Wayle Milk"),
    "moos_milk": N_("Moos Milk"),
    "moon_rock": N_("Moon Rock"),
    "marbo_chonk": N_("Marbo Chonk"),
    "curds": N_("Curds"),
    "stink": N_("Stink"),
    "grease": N_("Grease"),
    "colouring": N_("Colouring"),
    "paperwork": N_("Paperwork"),
    ids.ORB: N_("Orb of Madness"),
    ids.FIRE: N_("Cheese Fire"),
    ids.TOKEN: N_("Non-Flammable Token"),
    ids.FOAM: N_("Curd Foam"),
    "vat_o_milk": N_("Vat O' Milk"),
    "ingredient_plucker": N_("Ingredient Plucker"),
    "curd_dispenser": N_("Curd Dispenser"),
    "stink_a_tron": N_("Stink-A-Tron 5000"),
    "greasinator": N_("Greasinator"),
    "coloration_station": N_("Coloration Station"),
    "paperwork_cube": N_("Paperwork Cube"),
    ids.CONVEYOR: N_("Conveyor Belt"),
    ids.FIRESTARTER: N_("Firestarter"),
    ids.CHAMBER: N_("Solidification Chamber"),
    ids.TIME_MACHINE: N_("Time Machine"),
    "cottage": N_("Cottage Cheese"),
    "string": N_("String Cheese"),
    "squeaky": N_("Squeaky Cheese"),
    "sock": N_("Sock Cheese"),
    "office": N_("Office Cheese"),
    "pebble": N_("Pebble Cheese"),
    "moos": N_("Moos Cheese"),
    "marbo": N_("Marbo Cheese"),
    "snek": N_("Snek Cheese"),
    "wayle": N_("Wayle Cheese"),
    "blue": N_("Blue Cheese"),
    "cave": N_("Cave Cheese"),
    "pizza": N_("Pizza Cheese"),
    "certified": N_("Certified Cheese"),
    "confetti": N_("Confetti Cheese"),
    "moon": N_("Moon Cheese"),
    "swamp": N_("Swamp Cheese"),
    "rainbow": N_("Rainbow Cheese"),
    "government": N_("Government Cheese"),
    "fossil": N_("Fossil Cheese"),
    "four_milk": N_("Four-Milk Cheese"),
    "royal": N_("Royal Cheese"),
    "forbidden": N_("Forbidden Cheese"),
    ids.BLUFF: N_("Bluff Cheese"),
    ids.MUCHO: N_("Mucho Cheese"),
    "safety_first": N_("Safety First!"),
    "free_market": N_("Free Market!"),
    "lets_trade": N_("Let's Trade!"),
    "le_yoink": N_("Le Yoink!"),
}
ROWS = {Row.CRAFT: N_("Craft cards"), Row.RECIPE: N_("Recipes"), Row.MACHINE: N_("Machines")}
SMALL_PRINT = {
    ids.CONVEYOR: N_("Rolls the belts"),
    ids.FIRESTARTER: N_("Burns a big cheese"),
    ids.CHAMBER: N_("Holds a secret recipe"),
    ids.TIME_MACHINE: N_("Brings a card back"),
}

_RULES: dict[Card, str] = {
    ids.ORB: N_("Stands in for any one ingredient when you make a cheese."),
    ids.FIRE: N_("Burns down one machine of a rival, unless somebody puts the fire out."),
    ids.TOKEN: N_(
        "Keep it until a fire starts. You will be asked whether to put the fire out, "
        "for yourself or for somebody else."
    ),
    ids.FOAM: N_("Washes away one whole belt of the market. New cards take its place."),
    ids.CONVEYOR: N_(
        "Once a turn, roll all three belts. The cards on the right drop off, "
        "and new ones come in on the left."
    ),
    ids.FIRESTARTER: N_(
        "Burns a rival's finished cheese worth {big} points or more, "
        "unless somebody puts the fire out."
    ),
    ids.CHAMBER: N_(
        "Holds a recipe that only you can make, and then finds you another. "
        "If the Chamber burns, its recipe goes too."
    ),
    ids.TIME_MACHINE: N_("Once a turn, take any ingredient back out of the crate of used cards."),
    ids.BLUFF: N_(
        "Lay {laid} cards face down and say they are all milk (Orbs count). "
        "If a rival catches you fibbing, you get no cheese. "
        "If they doubt you wrongly, they lose their whole hand."
    ),
    ids.MUCHO: N_("Needs no ingredients. Give up any {machines} of your machines to make it."),
    "safety_first": N_("Once a game, seal one of your cheeses. It gains {bonus} and cannot burn."),
    "free_market": N_("Once a game, take a Craft card or a machine from the market for free."),
    "lets_trade": N_(
        "Once a game, swap one of your machines for a different one of a rival's. "
        "They cannot say no."
    ),
    "le_yoink": N_(
        "Once a game, pick a rival and name {guesses}. You get one of each that they hold."
    ),
}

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
    Refusal.NO_ACTIONS_LEFT: N_("Your lamps are all out: end your turn"),
    Refusal.TOO_FEW_ACTIONS: N_("That costs more lamps than you have left"),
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
    ev.LetItBurn: N_("{seat} lets it burn"),
    ev.FirePutOut: N_("{seat} puts the fire out!"),
    ev.Bluffed: N_("{seat} says: “It's all milk!”"),
    ev.Believed: N_("{seat} believes it"),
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
    Reason.REACH_TARGET: N_("{advice}: that brings the last round!"),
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


def name(card: Card) -> str:
    return _(NAMES[card])


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def some_cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def owned(card: Card, owner: str) -> str:
    return _("{name}: {card}").format(name=owner, card=name(card))


def payment(cards: Sequence[Card]) -> str:
    if not cards:
        return _("The machines give it all")
    return _("Pay with {cards}").format(cards=", ".join(map(name, cards)))


def rule(cards: Cards, card: Card, seats: int) -> str:
    """In plain words, with the numbers of the components in play."""
    if card in cards.needs:
        return _("Gather these to make it and score {points}.").format(
            points=points(cards.points[card])
        )
    if card in cards.supplies:
        return _(
            "Gives one {ingredient} to every cheese you make, for free. It is never used up."
        ).format(ingredient=_(" or ").join(map(name, cards.supplies[card])))
    if card in cards.ingredients:
        return _("An ingredient. Collect the ones shown on a recipe, then tap that recipe.")
    box = cards.box
    text = _(_RULES[card]).format(
        big=box.firestarter.min_cheese_points,
        laid=box.bluff.cards,
        machines=box.mucho.machines,
        bonus=points(box.chef.safety_first.bonus_points),
        guesses=some_cards(cards.guesses),
    )
    if card == ids.FIRESTARTER and cards.one_shot_firestarter:
        return _("{rule} It works only once.").format(rule=text)
    if card == "lets_trade" and (drawn := cards.trade_cards(seats)):
        return _("{rule} Then draw {cards}.").format(rule=text, cards=some_cards(drawn))
    return text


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
    return _filled(DEEDS[type(event)], event, who) if type(event) in DEEDS else None


def deed(action: act.Action, who: Namer) -> str:
    """An action, as something to do."""
    return _filled(ADVICE[type(action)], action, who)


def advice(hint: Hint, who: Namer) -> str:
    return _(REASONS[hint.reason]).format(
        advice=deed(hint.action, who),
        recipe=name(hint.recipe) if hint.recipe else "",
    )


def _filled(text: str, source: ev.Event | act.Action, who: Namer) -> str:
    """Each placeholder is named after a field of the event or action."""
    fields = {}
    for field in source.__struct_fields__:
        value = getattr(source, field)
        if field in ("seat", "target"):
            fields[field] = who(value)
        elif field == "row":
            fields[field] = _(ROWS[value])
        elif field == "named":
            fields[field] = ", ".join(map(name, value))
        elif isinstance(value, str):
            fields[field] = name(value)
    return _(text).format(**fields)
