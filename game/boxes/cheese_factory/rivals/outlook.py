"""What one seat's cards and machines are worth, in cheese points.

The weights are estimates, most of them tuned in simulated games between rivals that differed in
them. After changing one, measure again with build/measure/cheese.py.
"""

from collections.abc import Sequence
from functools import cached_property

from game.boxes.cheese_factory import ids
from game.boxes.cheese_factory.ids import BLUFF, MUCHO, ORB, Card
from game.boxes.cheese_factory.rivals.lore import Lore, Stock
from game.boxes.cheese_factory.rules.draft import without
from game.boxes.cheese_factory.state import Row
from game.boxes.cheese_factory.view import View

ACTION = 0.7
"""What an action usually earns."""
READY = 0.62
"""The chance of making a cheese that lacks nothing, if it has to wait for the next turn."""
ON_OFFER = 0.52
"""What is left of that chance for each missing ingredient that the market has."""
SCARCE = 0.3
"""And for each that it has not."""
RUNNER_UP = 0.42
"""How much each recipe counts against the next more promising one."""
ORB_SPENT = 0.6
"""What a goal loses for each Orb that it would use up."""
SUPPLIER = 2.3
"""An average ingredient machine with the whole game ahead; `GADGETS` has the other machines."""
INGREDIENT = 0.48
"""An average ingredient that fits no recipe on offer; `KEPT` has the other Craft cards."""
KEPT = {ORB: 1.1, ids.FIRE: 0.3, ids.TOKEN: 0.7, ids.FOAM: 0.15}
GADGETS = {ids.CONVEYOR: 2.4, ids.CHAMBER: 2.3, ids.TIME_MACHINE: 1.3, ids.FIRESTARTER: 10.0}
CHEF = 4.0
"""An unused power with the whole game ahead."""
RIVALRY = {2: 1.0, 3: 0.7, 4: 0.55}
"""By number of players, what the leading rival's loss is worth: the others profit from it too."""
BURN_RISK = 0.15
"""The share of a big cheese that is written off while no rival has the Firestarter."""
FEAR = 0.7
"""How far the risk of fire puts a player off making a big cheese."""
OVERTIME = 0.1
"""How much the future counts in the last round, since a tie may prolong the game."""


class Outlook:
    def __init__(self, lore: Lore, view: View, seat: int, hand: tuple[Card, ...]) -> None:
        self.lore, self.cards, self.view = lore, lore.cards, view
        self.seat, self.hand = seat, hand
        self.player = view.players[seat]
        self.machines = self.player.machines
        self.recipes = view.rows[Row.RECIPE].cards
        self.recipes += [secret.recipe for secret in self.player.secrets if secret.recipe]

        lead = max([player.score for player in view.players]) / self.cards.target
        self.future = OVERTIME if view.turn.last_round else 1.0
        self.horizon = self.future * (1 - 0.8 * min(1.0, lead))
        """How much of the game is left for a machine to earn its price."""
        self.burn_risk = self._burn_risk()
        least, points = self.cards.box.firestarter.min_cheese_points, self.cards.points
        kept = 1 - FEAR * self.burn_risk
        self.points = {r: points[r] * (kept if points[r] >= least else 1) for r in self.recipes}
        """What is likely to be left of each recipe's points at the end."""
        self._offered = _on_offer(lore, view)
        self._stocks = self._stocked(hand, self.machines)
        self.promises = self._promises(self._stocks, hand, self.machines, self.recipes)
        """What each of `recipes` is worth as a goal."""
        self.prospects = _blend(self.promises)

    def standing(self) -> float:
        """The score, and all that may yet add to it."""
        held = sum(self._kept(card, self.hand[:n]) for n, card in enumerate(self.hand))
        owned = sum(self._lasting(m, self.machines[:n]) for n, m in enumerate(self.machines))
        chef = 0.0 if self.player.chef_used else self.chef_worth
        safe = self.player.score - self.burn_risk * self.burnable(self.seat)
        return safe + self.prospects + held + owned + chef

    @property
    def chef_worth(self) -> float:
        return CHEF * self.horizon

    def gain(self, card: Card, in_time: bool = False) -> float:
        """From one more Craft card or machine; `in_time` if an action is left to craft with."""
        hand, machines, stocks = self.hand, self.machines, self._stocks
        if card in self.cards.price:
            worth = self._lasting(card, machines)
            machines += (card,)
            choices = self.cards.supplies.get(card)
        else:
            worth = self._kept(card, hand)
            hand += (card,)
            choices = (card,) if card in self.lore.unit else None
        if choices:
            stocks = self.lore.plus(stocks, choices)
        if not self._may_help(card, choices or ()):
            return worth
        promises = self._promises(stocks, hand, machines, self.recipes, in_time)
        return worth + _blend(promises) - (self._prospects_now if in_time else self.prospects)

    def loss(self, lost: Sequence[Card], made: Card | None = None) -> float:
        """From parting with Craft cards and machines, leaving aside the recipe that they make."""
        hand, machines, worth = self.hand, self.machines, 0.0
        for card in lost:
            if card in self.cards.price:
                machines = without(machines, card)
                worth += self._lasting(card, machines)
            else:
                hand = without(hand, card)
                worth += self._kept(card, hand)
        recipes, before = list(self.recipes), list(self.promises)
        if made is not None:
            index = recipes.index(made)
            del recipes[index], before[index]
        after = self._promises(self._stocked(hand, machines), hand, machines, recipes)
        return worth + _blend(before) - _blend(after)

    def recipe_helped(self, card: Card) -> Card | None:
        """The goal that one more Craft card or machine would bring on most."""
        is_machine = card in self.cards.price
        hand = self.hand if is_machine else (*self.hand, card)
        machines = (*self.machines, card) if is_machine else self.machines
        after = self._promises(self._stocked(hand, machines), hand, machines, self.recipes)
        steps = [(a - b, r) for a, b, r in zip(after, self.promises, self.recipes, strict=True)]
        return max((step for step in steps if step[0] > 0), default=(0, None))[1]

    def burnable(self, seat: int) -> int:
        least = self.cards.box.firestarter.min_cheese_points
        cheeses = self.view.players[seat].cheeses
        return sum([c.points for c in cheeses if c.points >= least and not c.sealed])

    def _burn_risk(self) -> float:
        view = self.view
        if ids.FIRESTARTER in self.machines or ids.FIRESTARTER not in self.cards.decks[Row.MACHINE]:
            return 0.0
        if any(ids.FIRESTARTER in player.machines for player in view.players):
            return 0.4 if ids.TOKEN in self.hand else 0.7
        if ids.FIRESTARTER in view.rows[Row.MACHINE].cards:
            return 0.3 if ids.TOKEN in self.hand else 0.6
        return 0.0 if ids.FIRESTARTER in view.rows[Row.MACHINE].discards else BURN_RISK

    def rivalry(self, seat: int) -> float:
        """What it is worth to this seat when that one loses a point: most if it leads."""
        players = self.view.players
        best = max([player.score for n, player in enumerate(players) if n != self.seat])
        behind = (best - players[seat].score) / self.cards.target
        return max(0.2, 1 - 1.5 * behind) * RIVALRY[len(players)]

    def _may_help(self, card: Card, choices: Sequence[Card]) -> bool:
        """Most cards fit no recipe on offer, and seeing that is much quicker than weighing them."""
        if card in self.cards.price:
            if MUCHO in self.recipes:
                return True
        elif card == ORB or (card in self.cards.milks and BLUFF in self.recipes):
            return True
        return any(self._lacking & self.lore.field[choice] for choice in choices)

    @cached_property
    def _lacking(self) -> Stock:
        lacking = 0
        for recipe in self.recipes:
            for stock in self._stocks:
                lacking |= self.lore.needs.get(recipe, 0) & ~stock
        return lacking

    @cached_property
    def _prospects_now(self) -> float:
        return _blend(self._promises(self._stocks, self.hand, self.machines, self.recipes, True))

    def _stocked(self, hand: Sequence[Card], machines: Sequence[Card]) -> list[Stock]:
        """One stock for each way in which the machines with a choice could choose."""
        supplies = [self.cards.supplies[m] for m in machines if m in self.cards.supplies]
        stocks = [self.lore.stock([*hand, *[only[0] for only in supplies if len(only) == 1]])]
        for choices in supplies:
            if len(choices) > 1:
                stocks = self.lore.plus(stocks, choices)
        return stocks

    def _promises(
        self,
        stocks: list[Stock],
        hand: Sequence[Card],
        machines: Sequence[Card],
        recipes: list[Card],
        in_time: bool = False,
    ) -> list[float]:
        orbs, later = hand.count(ORB), READY * self.future
        promises = []
        for recipe in recipes:
            if recipe == MUCHO:
                wanted = self.cards.box.mucho.machines
                chance, price = ON_OFFER ** max(0, wanted - len(machines)), wanted * self.horizon
            elif recipe == BLUFF:
                milks = orbs + len([card for card in hand if card in self.cards.milks])
                chance, price = ON_OFFER ** max(0, self.cards.box.bluff.cards - milks), 0.0
            else:
                chance, spent = self._reach(self.lore.needs[recipe], stocks, orbs)
                price = spent * ORB_SPENT * self.future
            worth = max(0.0, self.points[recipe] - ACTION - price)
            promises.append(worth if in_time and chance == 1 else worth * chance * later)
        return promises

    def _reach(self, needs: Stock, stocks: list[Stock], orbs: int) -> tuple[float, int]:
        """The chance of gathering what is missing, and how many Orbs that would use up."""
        chance, spent = 0.0, orbs
        for stock in stocks:
            lack = needs & ~stock
            missing = lack.bit_count() - orbs
            if missing <= 0:
                chance, spent = 1.0, min(spent, orbs + missing)
            else:
                # The sum has only the next bit of each field, so each kind counts once.
                offered = (lack & (stock + self.lore.units) & self._offered).bit_count()
                offered = min(offered, missing)
                chance = max(chance, ON_OFFER**offered * SCARCE ** (missing - offered))
        return chance, spent

    def _kept(self, card: Card, others: Sequence[Card]) -> float:
        """A Craft card's worth for what may yet turn up."""
        twins = others.count(card)
        if card not in KEPT:
            return INGREDIENT * self.future * (0.5 + 0.5 * self.lore.demand(card, twins))
        if card == ids.TOKEN and self.burnable(self.seat):
            return KEPT[card] + self.burn_risk * self.burnable(self.seat) * 0.4 / (1 + twins)
        return KEPT[card] * self.future / (1 if card == ORB else 1 + twins)

    def _lasting(self, machine: Card, others: Sequence[Card]) -> float:
        """A machine's worth for what may yet turn up."""
        twins = others.count(machine)
        if machine in self.cards.supplies:
            demand = [self.lore.demand(card, twins) for card in self.cards.supplies[machine]]
            return SUPPLIER * self.horizon * (0.25 + 0.75 * sum(demand))
        worth = GADGETS[machine] * self.horizon / (1 + twins)
        if machine == ids.FIRESTARTER and not twins:
            rivals = [seat for seat in range(len(self.view.players)) if seat != self.seat]
            prey = [self.rivalry(seat) * self.burnable(seat) for seat in rivals]
            worth += 0.6 * (max(prey) if self.cards.one_shot_firestarter else sum(prey))
        return worth


def _on_offer(lore: Lore, view: View) -> Stock:
    """The full field of each ingredient that the market has, as a card or from a machine."""
    offered = 0
    for card in view.rows[Row.CRAFT].cards:
        offered |= lore.field.get(card, 0)
    for machine in view.rows[Row.MACHINE].cards:
        for card in lore.cards.supplies.get(machine, ()):
            offered |= lore.field[card]
    return offered


def _blend(promises: list[float]) -> float:
    total = 0.0
    for promise in sorted(promises):
        total = total * RUNNER_UP + promise
    return total
