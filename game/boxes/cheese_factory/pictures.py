"""The names of the pictures that stand for cards, on the table and anywhere else."""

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


def art(name: str) -> str:
    return f"cheese-factory/{name}"


def row_of(card: Card) -> Row:
    return Row.RECIPE if card in _RECIPES else Row.MACHINE if card in _MACHINES else Row.CRAFT


def back(row: Row) -> str:
    return art(f"back-{row.name.lower()}")


def picture_of(card: Card) -> str:
    """Of a card or a chef's power."""
    return art(f"chef-{card}" if card in CHEFS else f"{_KINDS[row_of(card)]}-{card}")
