"""What the player at the bench can do, as far as the screen may tell."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import cached_property

from msgspec.structs import replace

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import choices, ids, payment
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.hint import hint
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.rules import fires, market
from game.boxes.cheese_factory.rules.checks import afford
from game.boxes.cheese_factory.scene.tableau import Tableau
from game.boxes.cheese_factory.scene.things import BACK, Thing
from game.boxes.cheese_factory.state import Discarding, Row
from game.boxes.cheese_factory.view import View
from game.table.choices import Choice
from game.table.seating import Seat

_NO_TARGET: dict[ids.Card, Refusal] = {
    ids.FIRE: Refusal.RIVAL_LACKS_MACHINE,
    ids.FOAM: Refusal.NO_FOAM,
    ids.FIRESTARTER: Refusal.CHEESE_TOO_SMALL,
    ids.BLUFF: Refusal.WRONG_NUMBER_OF_CARDS,
    ids.MUCHO: Refusal.WRONG_NUMBER_OF_MACHINES,
    "safety_first": Refusal.NO_SUCH_CHEESE,
    "free_market": Refusal.NOT_IN_MARKET,
    "lets_trade": Refusal.RIVAL_LACKS_MACHINE,
    "le_yoink": Refusal.RIVAL_HAS_NO_CARDS,
}


class Options:
    """While the hand is covered, all that it could hold is on offer, and the rules have the last
    word. So only a player's own attempt can tell the table anything."""

    def __init__(
        self,
        tableau: Tableau,
        view: View,
        legal: Sequence[act.Action],
        seats: Sequence[Seat],
        refusal: Callable[[act.Action], Enum | None],
    ) -> None:
        self._cards, self._view, self._seats, self._refusal = tableau.cards, view, seats, refusal
        self._legal, self.covered = legal, tableau.covered
        self.discarding = isinstance(view.phase, Discarding)
        self._apparent = [a for a in legal if not (self.covered and self._tells(a))]
        ordinary = [action for action in self._apparent if not isinstance(action, act.Power)]
        self._first = {choice.id: choice for choice in choices.choices(view, ordinary, seats)}
        if self.covered and not self.discarding:
            self._first[BACK] = Choice(BACK, "", "", further=self._blind_plays())

    def choice(self, step: str) -> Choice[act.Action] | None:
        return self._power if step == choices.CHEF else self._first.get(step)

    def ready(self, thing: Thing) -> bool:
        """Whether it should light up. What can merely be bought does not, or everything would."""
        if thing.step == choices.CHEF:
            return self._power_helps
        for_sale = isinstance(thing.spot, ev.Market) and thing.spot.row is not Row.RECIPE
        plain = self.discarding or for_sale or thing.step in (BACK, choices.DECK)
        return not plain and (thing.step in self._first or self._can_bluff(thing))

    @property
    def can_cook(self) -> bool:
        sure = (a for a in self._apparent if isinstance(a, act.Craft))
        return any(craft.recipe not in (ids.BLUFF, ids.MUCHO) for craft in sure)

    def ways_to_pay(self, recipe: Thing) -> list[act.Craft]:
        """The one to offer first. They are secret if the hand is."""
        chamber = recipe.spot.chamber if isinstance(recipe.spot, ev.Chamber) else None
        card = recipe.card if chamber is None else self._view.me.secrets[chamber].recipe
        ways = payment.payments(self._cards, self._view, card or "", chamber)
        if ways and card in (ids.BLUFF, ids.MUCHO):
            best = self.best_of(ways)
            ways.sort(key=lambda way: way != best)
        return ways

    def best_of(self, actions: Sequence[act.Action] = ()) -> act.Action:
        return hint(self._cards, self._view, actions or self._legal).action

    def why_not(self, thing: Thing) -> Enum | None:
        """None if it can be picked up, or is never played."""
        card, cards, view = thing.card, self._cards, self._view
        if self.choice(thing.step):
            return None
        match thing.spot:
            case ev.Hand() | ev.Factory() if thing.spot.seat != view.own_seat:
                return None
            case ev.Hand() if self.discarding:
                return None
            case _ if self.discarding:
                return Refusal.DISCARD_FIRST
            case ev.Deck():
                return self._refusal(act.Draw())
            case ev.Market(Row.CRAFT):
                return self._refusal(act.Take(card))
            case ev.Market(Row.MACHINE):
                return self._refusal(act.Buy(card))
            case ev.Market() | ev.Chamber():
                return afford(view, cards.costs.craft_recipe) or self._why_no_cheese(thing)
            case ev.Factory() if card == ids.CONVEYOR:
                return self._refusal(act.RunConveyor())
            case ev.Factory() if card == ids.TIME_MACHINE:
                return self._refusal(act.Salvage(min(cards.ingredients)))
            case ev.Factory() if card in ids.CHEFS and view.me.chef_used:
                return Refusal.CHEF_ALREADY_USED
            case ev.Hand() | ev.Factory() if card in _NO_TARGET:
                costs = {ids.FIRE: cards.costs.cheese_fire, ids.FOAM: cards.costs.curd_foam}
                cost = (costs | cards.use_costs).get(card, cards.costs.chef_power)
                return afford(view, cost) or _NO_TARGET[card]
        return None

    def _why_no_cheese(self, recipe: Thing) -> Refusal | None:
        if recipe.card in (ids.BLUFF, ids.MUCHO):
            return None if self._can_bluff(recipe) else _NO_TARGET[recipe.card]
        return None if self.covered else Refusal.MISSING_INGREDIENTS

    def _can_bluff(self, thing: Thing) -> bool:
        """Any cards will do, so the whole table knows."""
        enough = self._view.me.hand_size >= self._cards.box.bluff.cards
        on_offer = thing.card == ids.BLUFF and isinstance(thing.spot, ev.Market | ev.Chamber)
        return on_offer and enough and not afford(self._view, self._cards.costs.craft_recipe)

    @cached_property
    def _power(self) -> Choice[act.Action] | None:
        """Made only when it is wanted, since Le Yoink has over a thousand leaves."""
        powers = [action for action in self._legal if isinstance(action, act.Power)]
        return next(iter(choices.choices(self._view, powers, self._seats)), None)

    @cached_property
    def _power_helps(self) -> bool:
        if not any(isinstance(action, act.Power) for action in self._apparent):
            return False
        view = self._holding(()) if self.covered else self._view
        return isinstance(hint(self._cards, view, self._apparent).action, act.Power)

    def _tells(self, action: act.Action) -> bool:
        if isinstance(action, act.Craft):
            secrets, chamber = self._view.me.secrets, action.chamber
            return bool(action.cards) or not (chamber is None or secrets[chamber].public)
        return isinstance(action, act.PlayFire | act.PlayFoam | act.Discard)

    def _blind_plays(self) -> choices.Choices:
        cards = self._cards
        view = self._holding(tuple(c for c in (ids.FIRE, ids.FOAM) if c in cards.craft_kinds))
        plays = [*fires.options(cards, view), *market.options(cards, view)]
        tree = choices.choices(view, list(filter(self._tells, plays)), self._seats)
        return tuple(target for card in tree for target in card.further)

    def _holding(self, hand: tuple[ids.Card, ...]) -> View:
        """The view with another hand, and with no secret recipe."""
        view, me = self._view, self._view.me
        secrets = tuple(s if s.public else replace(s, recipe=None) for s in me.secrets)
        blind = replace(me, hand=hand, secrets=secrets)
        return replace(view, players=tuple(blind if p is me else p for p in view.players))
