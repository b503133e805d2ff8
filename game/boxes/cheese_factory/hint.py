"""Suggests an action, from nothing but what the player can see."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.ids import BLUFF, Card
from game.boxes.cheese_factory.payment import Source, checklist, recipes_on_offer
from game.boxes.cheese_factory.rivals import answers
from game.boxes.cheese_factory.rivals.judge import Judge, rate_of
from game.boxes.cheese_factory.rivals.lore import Lore
from game.boxes.cheese_factory.state import Burning
from game.boxes.cheese_factory.view import View


class Reason(Enum):
    MAKE_CHEESE = auto()
    REACH_TARGET = auto()
    """This cheese brings the score to the target."""
    RISK_A_BLUFF = auto()
    HELPS_RECIPE = auto()
    """The card or machine brings `Hint.recipe` nearer."""
    USEFUL_LATER = auto()
    TRY_YOUR_LUCK = auto()
    FRESH_MARKET = auto()
    SLOW_A_RIVAL = auto()
    KEEP_CHEESE_SAFE = auto()
    GOOD_TRADE = auto()
    RIVAL_MAY_HOLD_THESE = auto()
    NOTHING_LEFT_TO_DO = auto()
    NEEDED_LEAST = auto()
    SAVE_YOUR_OWN = auto()
    STOP_THE_LEADER = auto()
    """Putting out a rival's fire thwarts an attacker who is ahead."""
    KEEP_YOUR_TOKEN = auto()
    NO_TOKEN = auto()
    WORTH_DOUBTING = auto()
    DOUBT_TOO_RISKY = auto()
    ANYONE_MAY_START = auto()


class Hint(Struct, frozen=True):
    """As secret as the hand that it was worked out from."""

    action: act.Action
    reason: Reason
    recipe: Card | None = None


_REASONS: dict[type[act.Action], Reason] = {
    act.Draw: Reason.TRY_YOUR_LUCK,
    act.PlayFoam: Reason.FRESH_MARKET,
    act.RunConveyor: Reason.FRESH_MARKET,
    act.PlayFire: Reason.SLOW_A_RIVAL,
    act.UseFirestarter: Reason.SLOW_A_RIVAL,
    act.SafetyFirst: Reason.KEEP_CHEESE_SAFE,
    act.LetsTrade: Reason.GOOD_TRADE,
    act.LeYoink: Reason.RIVAL_MAY_HOLD_THESE,
    act.EndTurn: Reason.NOTHING_LEFT_TO_DO,
    act.Discard: Reason.NEEDED_LEAST,
    act.Doubt: Reason.WORTH_DOUBTING,
    act.Believe: Reason.DOUBT_TOO_RISKY,
    act.AteCheeseLast: Reason.ANYONE_MAY_START,
}


def hint(cards: Cards, view: View, legal: Sequence[act.Action]) -> Hint:
    """`view` is the decider's, and `legal` is not empty."""
    judge = Judge(Lore(cards), view, ((),) * len(view.players))
    action = max(answers.rank(judge, legal), key=rate_of)[1]
    last_action = view.turn.last_round and view.turn.actions <= cards.costs.draw_from_deck
    if isinstance(action, act.Draw) and last_action:
        action = act.EndTurn()  # the card could never be used
    advice = _explained(cards, view, legal, judge, action)
    last_card = None if isinstance(action, act.Craft) else _last_card(cards, view, legal)
    return last_card if last_card and last_card.recipe != advice.recipe else advice


def _explained(
    cards: Cards, view: View, legal: Sequence[act.Action], judge: Judge, action: act.Action
) -> Hint:
    match action:
        case act.Craft():
            return Hint(action, _why_craft(cards, view, action), action.recipe)
        case act.Take(card) | act.Buy(card) | act.Salvage(card) | act.FreeMarket(card):
            recipe = judge.mine.recipe_helped(card)
            return Hint(action, Reason.HELPS_RECIPE if recipe else Reason.USEFUL_LATER, recipe)
        case act.PutOut():
            own = isinstance(view.phase, Burning) and view.phase.fire.target == view.seat
            return Hint(action, Reason.SAVE_YOUR_OWN if own else Reason.STOP_THE_LEADER)
        case act.LetBurn():
            return Hint(action, Reason.KEEP_YOUR_TOKEN if len(legal) > 1 else Reason.NO_TOKEN)
    return Hint(action, _REASONS[type(action)])


def _last_card(cards: Cards, view: View, legal: Sequence[act.Action]) -> Hint | None:
    """A card in the market with which a cheese can be made in this very turn."""
    if view.turn.actions < cards.costs.take_from_market + cards.costs.craft_recipe:
        return None
    recipes = (recipe for recipe, _chamber in recipes_on_offer(view))
    for recipe in sorted(recipes, key=cards.points.__getitem__, reverse=True):
        parts = checklist(cards, view, recipe)
        lacking = [act.Take(part.ingredient) for part in parts if part.source is Source.MISSING]
        if len(lacking) == 1 and lacking[0] in legal:
            return Hint(lacking[0], Reason.HELPS_RECIPE, recipe)
    return None


def _why_craft(cards: Cards, view: View, craft: act.Craft) -> Reason:
    if craft.recipe == BLUFF and not cards.all_milk(craft.cards):
        return Reason.RISK_A_BLUFF
    reaches = view.me.score < cards.target <= view.me.score + cards.points[craft.recipe]
    return Reason.REACH_TARGET if reaches else Reason.MAKE_CHEESE
