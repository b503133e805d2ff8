"""The name under which `hint` was released, for programs that import it."""

from game.boxes.cakozaurus.hint import JOKER_PRICE, WORTH_BY_MISSING, Advice, Why, weigh

__all__ = ["JOKER_PRICE", "WORTH_BY_MISSING", "Advice", "Why", "weigh"]
