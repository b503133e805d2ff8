"""The pictures and colours that stand for cards, on the table and anywhere else."""

from typing import get_args

from game.boxes.cheese_factory import ids
from game.boxes.cheese_factory.ids import CHEFS, Card
from game.boxes.cheese_factory.state import Row

_RECIPES = {*get_args(ids.RecipeId), ids.BLUFF, ids.MUCHO}
_MACHINES = {
    *get_args(ids.SupplierId),
    ids.CONVEYOR,
    ids.FIRESTARTER,
    ids.CHAMBER,
    ids.TIME_MACHINE,
}
_KINDS = {Row.CRAFT: "craft", Row.RECIPE: "cheese", Row.MACHINE: "machine"}
MACHINE_BLUE = "#dcecfb"
TINTS: dict[Card, str] = {
    "goat_milk": "#fff3f0",
    "snek_milk": "#b5eba4",
    "wayle_milk": "#a5d8ff",
    "moos_milk": "#e6c5a0",
    "moon_rock": "#c9b8f7",
    "marbo_chonk": "#ffc9e6",
    "curds": "#fff0a3",
    "stink": "#d8e57f",
    "grease": "#ffc58f",
    "colouring": "#93e6dc",
    "paperwork": "#d3d8e6",
    ids.ORB: "#f0c4ff",
    ids.FIRE: "#ffbdb3",
    ids.TOKEN: "#c4ecff",
    ids.FOAM: "#ccf5e3",
}


def art(name: str) -> str:
    return f"cheese-factory/{name}"


def row_of(card: Card) -> Row:
    return Row.RECIPE if card in _RECIPES else Row.MACHINE if card in _MACHINES else Row.CRAFT


def back(row: Row) -> str:
    return art(f"back-{row.name.lower()}")


def picture_of(card: Card) -> str:
    """Of a card or a chef's power."""
    return art(f"power-{card}" if card in CHEFS else f"{_KINDS[row_of(card)]}-{card}")


def tint(card: Card) -> str:
    """The colour behind a card's picture, on the card and on its token."""
    return TINTS.get(card, "#d5c4fa" if card in CHEFS else MACHINE_BLUE)
