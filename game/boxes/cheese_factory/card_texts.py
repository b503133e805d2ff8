"""What is printed on the cards: their names and their rules. `words` passes it on."""

from game.boxes.cheese_factory import ids
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.ids import Card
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


def name(card: Card) -> str:
    return _(NAMES[card])


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def some_cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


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
