"""The ids of the cards. Pictures and words are named after them, so a file cannot add any."""

from typing import Final, Literal, get_args

Card = str
"""The id of a Craft card, a machine or a recipe. No two decks share one."""

IngredientId = Literal[
    "goat_milk",
    "snek_milk",
    "wayle_milk",
    "moos_milk",
    "moon_rock",
    "marbo_chonk",
    "curds",
    "stink",
    "grease",
    "colouring",
    "paperwork",
]
SupplierId = Literal[
    "vat_o_milk",
    "ingredient_plucker",
    "curd_dispenser",
    "stink_a_tron",
    "greasinator",
    "coloration_station",
    "paperwork_cube",
]
RecipeId = Literal[
    "cottage",
    "string",
    "squeaky",
    "sock",
    "office",
    "pebble",
    "moos",
    "marbo",
    "snek",
    "wayle",
    "blue",
    "cave",
    "pizza",
    "certified",
    "confetti",
    "moon",
    "swamp",
    "rainbow",
    "government",
    "fossil",
    "four_milk",
    "royal",
    "forbidden",
]
Chef = Literal["safety_first", "free_market", "lets_trade", "le_yoink"]
CHEFS: tuple[Chef, ...] = get_args(Chef)

ORB: Final = "orb"
FIRE: Final = "cheese_fire"
TOKEN: Final = "non_flammable"
FOAM: Final = "curd_foam"

CONVEYOR: Final = "conveyor_belt"
FIRESTARTER: Final = "firestarter"
CHAMBER: Final = "solidification_chamber"
TIME_MACHINE: Final = "time_machine"

BLUFF: Final = "bluff"
MUCHO: Final = "mucho"
