"""What each action of a player's own turn is worth, by rules of thumb and with no look ahead."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory.ids import BLUFF, FIRE, FOAM, MUCHO, Card
from game.boxes.cheese_factory.rivals.lore import Lore
from game.boxes.cheese_factory.rivals.memory import Memory, known_hand
from game.boxes.cheese_factory.rivals.outlook import Outlook
from game.boxes.cheese_factory.state import Row
from game.boxes.cheese_factory.view import View

FREE = 0.3
"""Stands in for the cost of a free action, which ranks it early without dividing by zero."""
FIRE_WORKS = 0.85
"""The chance that nobody puts a fire out."""
LIE_PASSES = 0.3
"""The chance that one rival with cards to lose believes a bluff."""
FRESH_RECIPE = 2.5
"""What an unseen recipe promises."""
FRESH_ROW = 1.6
"""What the best card of an unseen row of Craft cards or machines brings."""

Ranked = list[tuple[float, act.Action]]
"""Actions with their points for each action spent. Ending the turn has 0."""


class Judge:
    def __init__(self, lore: Lore, view: View, memory: Memory) -> None:
        self.lore, self.cards, self.view, self.memory = lore, lore.cards, view, memory
        self.mine = Outlook(lore, view, view.own_seat, view.hand)
        self._theirs: dict[int, Outlook] = {}
        self._gains: dict[tuple[Card, bool], float] = {}

    def theirs(self, seat: int) -> Outlook:
        if seat not in self._theirs:
            hand = known_hand(self.view, self.memory, seat)
            self._theirs[seat] = Outlook(self.lore, self.view, seat, hand)
        return self._theirs[seat]

    def rank(self, legal: Sequence[act.Action]) -> Ranked:
        """Of the many ways to trade, to yoink or to pay for one recipe, only the best is listed."""
        ranked: Ranked = []
        crafts: list[act.Craft] = []
        trades: list[act.LetsTrade] = []
        plain = [action for action in legal if type(action) is not act.LeYoink]
        for action in plain:
            if isinstance(action, act.Craft):
                crafts.append(action)
            elif isinstance(action, act.LetsTrade):
                trades.append(action)
            else:
                ranked.append((_RATES[type(action)](self, action), action))
        if crafts:
            ranked += self._best_payments(crafts)
        if trades:
            ranked.append(max(self._trades(trades), key=rate_of))
        if len(plain) < len(legal):
            ranked.append(max(self._yoinks(), key=rate_of))
        return ranked

    def gain(self, card: Card, cost: int) -> float:
        key = card, self.view.turn.actions - cost >= self.cards.costs.craft_recipe
        if key not in self._gains:
            self._gains[key] = self.mine.gain(*key)
        return self._gains[key]

    def _fetch(self, card: Card, cost: int) -> float:
        return self.gain(card, cost) / cost

    def _draw(self, action: act.Draw) -> float:
        cost = self.cards.costs.draw_from_deck
        return self._unseen_card(cost) / cost

    def _unseen_card(self, cost: int) -> float:
        return sum([odds * self.gain(card, cost) for card, odds in self.lore.odds.items()])

    def _take(self, action: act.Take) -> float:
        return self._fetch(action.card, self.cards.costs.take_from_market)

    def _buy(self, action: act.Buy) -> float:
        return self._fetch(action.machine, self.cards.price[action.machine])

    def _salvage(self, action: act.Salvage) -> float:
        return self._fetch(action.card, self.cards.box.time_machine.use_cost)

    def _best_payments(self, crafts: list[act.Craft]) -> Ranked:
        loss = cache(lambda card: self.mine.loss([card]))
        ways: dict[tuple[Card, int | None], list[act.Craft]] = {}
        for craft in crafts:
            ways.setdefault((craft.recipe, craft.chamber), []).append(craft)
        best = []
        for (recipe, _), payments in ways.items():
            if recipe == MUCHO:
                payments = [min(payments, key=lambda way: sum(map(loss, way.machines)))]
            elif recipe == BLUFF:
                honest = [way for way in payments if self.cards.all_milk(way.cards)]
                payments = honest or [min(payments, key=lambda way: sum(map(loss, way.cards)))]
            best.append(max([(self._craft(way), way) for way in payments], key=rate_of))
        return list(best)

    def _craft(self, action: act.Craft) -> float:
        points = self.mine.points[action.recipe]
        if action.recipe == BLUFF and not self.cards.all_milk(action.cards):
            for seat in self.view.rivals:
                points *= LIE_PASSES if self.view.players[seat].hand_size else 0
        loss = self.mine.loss(action.cards + action.machines, made=action.recipe)
        return (points - loss) / self.cards.costs.craft_recipe

    def _foam(self, action: act.PlayFoam) -> float:
        spare = len(self.view.hand) > self.cards.box.game.hand_limit
        loss = 0.0 if spare else self.mine.loss([FOAM])
        places = range(len(self.view.rows[action.row].places))
        return _per(self._renewal(action.row, places) - loss, self.cards.costs.curd_foam)

    def _conveyor(self, action: act.RunConveyor) -> float:
        last = [len(self.view.rows[Row.CRAFT].places) - 1]
        gain = sum(self._renewal(row, last) for row in Row)
        return _per(gain, self.cards.box.conveyor_belt.use_cost)

    def _renewal(self, row: Row, places: Sequence[int]) -> float:
        """From replacing the cards at those places with unseen ones."""
        stacks = self.view.rows[row].places
        going = [stack.card for place in places if (stack := stacks[place])]
        if row is Row.RECIPE:
            return self._recipe_renewal(going)
        cost = self.cards.costs.take_from_market
        best = max(self.view.rows[row].cards, key=lambda c: self.gain(c, cost), default=None)
        if best is None or self.view.turn.actions < cost:
            return 0.0
        usual = FRESH_ROW * self.mine.future
        if self.gain(best, cost) > usual:
            return usual - self.gain(best, cost) if best in going else 0.0
        return 0.12 * len(going) * (usual - self.gain(best, cost))

    def _recipe_renewal(self, going: list[Card]) -> float:
        def loss(outlook: Outlook) -> float:
            promises = dict(zip(outlook.recipes, outlook.promises, strict=True))
            staying = [promise for recipe, promise in promises.items() if recipe not in going]
            fresh = FRESH_RECIPE * outlook.future * len(going) ** 0.5
            return max(outlook.promises, default=0) - max([*staying, fresh])

        harm = max(self.mine.rivalry(s) * loss(self.theirs(s)) for s in self.view.rivals)
        return 0.5 * harm - loss(self.mine)

    def _fire(self, action: act.PlayFire) -> float:
        harm = self.theirs(action.target).loss([action.machine])
        gain = FIRE_WORKS * self.mine.rivalry(action.target) * harm
        spare = len(self.view.hand) > self.cards.box.game.hand_limit
        return _per(gain - (0 if spare else self.mine.loss([FIRE])), self.cards.costs.cheese_fire)

    def _firestarter(self, action: act.UseFirestarter) -> float:
        gain = FIRE_WORKS * self.mine.rivalry(action.target) * self.cards.points[action.cheese]
        return gain / self.cards.box.firestarter.use_cost

    def _safety_first(self, action: act.SafetyFirst) -> float:
        points, bonus = (
            self.cards.points[action.cheese],
            self.cards.box.chef.safety_first.bonus_points,
        )
        at_risk = points >= self.cards.box.firestarter.min_cheese_points
        gain = bonus + at_risk * points * self.mine.burn_risk
        if self.view.turn.last_round or self.view.me.score + bonus >= self.cards.target:
            return _per(gain, self.cards.costs.chef_power)
        return self._power(gain - bonus)

    def _free_market(self, action: act.FreeMarket) -> float:
        return self._power(self.gain(action.card, self.cards.costs.chef_power))

    def _trades(self, trades: list[act.LetsTrade]) -> Iterator[tuple[float, act.Action]]:
        cost = self.cards.costs.chef_power
        drawn = self.cards.trade_cards(len(self.view.players))
        bonus = drawn * self._unseen_card(cost) if drawn else 0.0

        @cache
        def giving(seat: int, machine: Card) -> float:
            theirs = self.mine.rivalry(seat) * self.theirs(seat).gain(machine)
            return self.mine.loss([machine]) + theirs

        @cache
        def taking(seat: int, machine: Card) -> float:
            theirs = self.mine.rivalry(seat) * self.theirs(seat).loss([machine])
            return self.gain(machine, cost) + theirs

        for trade in trades:
            gain = taking(trade.target, trade.take) - giving(trade.target, trade.give)
            yield self._power(gain + bonus), trade

    def _yoinks(self) -> Iterator[tuple[float, act.Action]]:
        for seat in self.view.rivals:
            if self.view.players[seat].hand_size:
                worth = {card: self._yoink(seat, card) for card in self.cards.craft_kinds}
                named = sorted(worth, key=worth.__getitem__)[-self.cards.guesses :]
                gain = sum(worth[card] for card in named)
                yield self._power(gain), act.LeYoink(seat, tuple(named))

    def _yoink(self, seat: int, card: Card) -> float:
        known = known_hand(self.view, self.memory, seat)
        gain, rivalry = self.gain(card, self.cards.costs.chef_power), self.mine.rivalry(seat)
        if card in known:
            return gain + rivalry * self.theirs(seat).loss([card])
        unknown = self.view.players[seat].hand_size - len(known)
        return (1 - (1 - self.lore.odds[card]) ** unknown) * (gain + rivalry * 0.6)

    def _power(self, gain: float) -> float:
        """A power is kept until it brings more than it is likely to later."""
        return _per(gain - self.mine.chef_worth, self.cards.costs.chef_power)


def rate_of(ranked: tuple[float, act.Action]) -> float:
    return ranked[0]


def _per(gain: float, cost: int) -> float:
    return gain / (cost or FREE)


_RATES: dict[type[act.Action], Callable[[Judge, Any], float]] = {
    act.Draw: Judge._draw,
    act.Take: Judge._take,
    act.Buy: Judge._buy,
    act.Salvage: Judge._salvage,
    act.PlayFoam: Judge._foam,
    act.RunConveyor: Judge._conveyor,
    act.PlayFire: Judge._fire,
    act.UseFirestarter: Judge._firestarter,
    act.SafetyFirst: Judge._safety_first,
    act.FreeMarket: Judge._free_market,
    act.EndTurn: lambda judge, action: 0.0,
}
