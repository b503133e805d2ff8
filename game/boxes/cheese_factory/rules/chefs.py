"""The chefs' powers, each once a game (F31 to F35)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.ids import CHAMBER, Card, Chef
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.rules import checks, market
from game.boxes.cheese_factory.rules.checks import unless
from game.boxes.cheese_factory.rules.draft import Draft
from game.boxes.cheese_factory.state import Cheese, Row
from game.boxes.cheese_factory.view import View


def options(cards: Cards, view: View) -> Sequence[act.Action]:
    me = view.me
    if me.chef_used or view.turn.actions < cards.costs.chef_power:
        return []
    if me.chef == "safety_first":
        return [act.SafetyFirst(cheese.recipe) for cheese in dict.fromkeys(me.cheeses)]
    if me.chef == "free_market":
        return list(map(act.FreeMarket, view.rows[Row.CRAFT].cards + view.rows[Row.MACHINE].cards))
    if me.chef == "lets_trade":
        return list(_trades(view))
    targets = tuple(seat for seat in view.rivals if view.players[seat].hand_size)
    return _yoinks(targets, cards.craft_kinds, cards.guesses)


def _trades(view: View) -> Iterator[act.LetsTrade]:
    mine = list(checks.distinct_machines(view.me))
    for seat in view.rivals:
        for take, their_chamber in checks.distinct_machines(view.players[seat]):
            for give, my_chamber in mine:
                if give != take:
                    yield act.LetsTrade(give, seat, take, my_chamber or their_chamber)


@lru_cache(maxsize=32)
def _yoinks(
    targets: tuple[int, ...], kinds: tuple[Card, ...], guesses: int
) -> tuple[act.LeYoink, ...]:
    return tuple(
        act.LeYoink(seat, named) for seat in targets for named in combinations(kinds, guesses)
    )


def refuse_safety_first(cards: Cards, view: View, action: act.SafetyFirst) -> Refusal | None:
    made = any(cheese.recipe == action.cheese for cheese in view.me.cheeses)
    return _refuse_shout(cards, view, "safety_first") or unless(made, Refusal.NO_SUCH_CHEESE)


def safety_first(draft: Draft, action: act.SafetyFirst) -> None:
    seat = _shout(draft, "safety_first")
    points, bonus = (
        draft.cards.points[action.cheese],
        draft.cards.box.chef.safety_first.bonus_points,
    )
    cheeses = list(draft.players[seat].cheeses)
    index = cheeses.index(Cheese(action.cheese, points))
    cheeses[index] = Cheese(action.cheese, points + bonus, sealed=True)
    draft.players[seat] = replace(draft.players[seat], cheeses=tuple(cheeses))
    draft.tell(ev.Sealed(seat, action.cheese))
    if bonus:
        draft.scored(seat, bonus)


def refuse_free_market(cards: Cards, view: View, action: act.FreeMarket) -> Refusal | None:
    row = Row.MACHINE if action.card in cards.price else Row.CRAFT
    return (
        _refuse_shout(cards, view, "free_market")
        or unless(action.card not in cards.points, Refusal.RECIPES_ARE_NOT_FREE)
        or market.on_offer(view, row, action.card)
    )


def free_market(draft: Draft, action: act.FreeMarket) -> None:
    _shout(draft, "free_market")
    if action.card in draft.cards.price:
        market.buy(draft, act.Buy(action.card), free=True)
    else:
        market.take(draft, act.Take(action.card), free=True)


def refuse_lets_trade(cards: Cards, view: View, action: act.LetsTrade) -> Refusal | None:
    if refusal := _refuse_shout(cards, view, "lets_trade") or checks.rival(view, action.target):
        return refusal
    target = view.players[action.target]
    owner, machine = (view.me, CHAMBER) if action.give == CHAMBER else (target, action.take)
    return (
        unless(action.give in view.me.machines, Refusal.NOT_YOUR_MACHINE)
        or unless(action.take in target.machines, Refusal.RIVAL_LACKS_MACHINE)
        or unless(action.give != action.take, Refusal.SAME_MACHINE)
        or checks.which_chamber(owner, machine, action.chamber)
    )


def lets_trade(draft: Draft, action: act.LetsTrade) -> None:
    seat = _shout(draft, "lets_trade")
    draft.tell(ev.Traded(seat, action.give, action.target, action.take))
    _hand_over(draft, action.give, action.chamber, seat, action.target)
    _hand_over(draft, action.take, action.chamber, action.target, seat)
    draft.drawing = draft.cards.trade_cards(len(draft.players))


def refuse_le_yoink(cards: Cards, view: View, action: act.LeYoink) -> Refusal | None:
    different = set(action.named).intersection(cards.craft_kinds)
    return (
        _refuse_shout(cards, view, "le_yoink")
        or checks.rival(view, action.target)
        or unless(view.players[action.target].hand_size, Refusal.RIVAL_HAS_NO_CARDS)
        or unless(
            len(different) == len(action.named) == cards.guesses, Refusal.NAME_DIFFERENT_CARDS
        )
    )


def le_yoink(draft: Draft, action: act.LeYoink) -> None:
    seat = _shout(draft, "le_yoink")
    taken = tuple(card for card in action.named if card in draft.players[action.target].hand)
    draft.tell(ev.Yoinked(seat, action.target, action.named, taken))
    for card in taken:
        draft.move(card, ev.Hand(action.target), ev.Hand(seat))


def _refuse_shout(cards: Cards, view: View, chef: Chef) -> Refusal | None:
    return (
        unless(view.me.chef == chef, Refusal.NOT_YOUR_CHEF)
        or unless(not view.me.chef_used, Refusal.CHEF_ALREADY_USED)
        or checks.afford(view, cards.costs.chef_power)
    )


def _shout(draft: Draft, chef: Chef) -> int:
    seat = draft.turn.seat
    draft.tell(ev.Shouted(seat, chef))
    draft.spend(draft.cards.costs.chef_power)
    draft.players[seat] = replace(draft.players[seat], chef_used=True)
    return seat


def _hand_over(draft: Draft, machine: Card, chamber: int, giver: int, taker: int) -> None:
    room = draft.room_for(taker, machine)
    if machine != CHAMBER:
        draft.move(machine, ev.Factory(giver), room)
        return
    secret = draft.players[giver].secrets[chamber]
    draft.move(machine, ev.Factory(giver, chamber), room)
    draft.set_secret(taker, room.chamber, secret)
    if secret.recipe is not None:
        journey = ev.Moved if secret.known or draft.cards.open_hands else ev.MovedFaceDown
        source, to = ev.Chamber(giver, chamber), ev.Chamber(taker, room.chamber)
        draft.tell(journey(secret.recipe, source, to))
