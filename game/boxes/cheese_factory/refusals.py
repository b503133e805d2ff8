"""Why an action is against the rules."""

from enum import Enum, auto


class Refusal(Enum):
    NOT_NOW = auto()
    """It answers a question that is not open."""
    GAME_OVER = auto()
    CHOOSE_STARTER_FIRST = auto()
    ANSWER_FIRE_FIRST = auto()
    ANSWER_BLUFF_FIRST = auto()
    DISCARD_FIRST = auto()
    NO_NEED_TO_DISCARD = auto()
    NO_SUCH_PLAYER = auto()
    NOT_YOURSELF = auto()

    NO_ACTIONS_LEFT = auto()
    TOO_FEW_ACTIONS = auto()
    DECK_EMPTY = auto()
    NOT_IN_MARKET = auto()
    NOT_IN_HAND = auto()
    NO_FOAM = auto()

    NOT_YOUR_MACHINE = auto()
    MACHINE_ALREADY_USED = auto()
    NO_SUCH_CHAMBER = auto()
    NOT_AN_INGREDIENT = auto()
    NOT_IN_DISCARDS = auto()

    NOT_YOUR_SECRET = auto()
    MISSING_INGREDIENTS = auto()
    OVERPAID = auto()
    WRONG_NUMBER_OF_CARDS = auto()
    WRONG_NUMBER_OF_MACHINES = auto()

    NO_FIRE_CARD = auto()
    NO_TOKEN = auto()
    RIVAL_LACKS_MACHINE = auto()
    NO_SUCH_CHEESE = auto()
    CHEESE_TOO_SMALL = auto()
    CHEESE_SEALED = auto()

    NOT_YOUR_CHEF = auto()
    CHEF_ALREADY_USED = auto()
    RECIPES_ARE_NOT_FREE = auto()
    SAME_MACHINE = auto()
    RIVAL_HAS_NO_CARDS = auto()
    NAME_DIFFERENT_CARDS = auto()
    """Too few, too many, one twice, or one that is no Craft card of this game."""
