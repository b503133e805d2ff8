"""What a practised player knows about the decks before a game begins.

Ingredients are counted in one integer, a `Stock`: each kind has a field of bits, and its count is
how many of the lowest are set. What a recipe still lacks is then `needs & ~stock`.
"""

from collections import Counter
from collections.abc import Iterable

from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.components import MAX_NEEDS
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.state import Row

Stock = int


class Lore:
    def __init__(self, cards: Cards) -> None:
        self.cards = cards
        # The spare bit above each field takes the carry when a full field is added to.
        kinds = sorted(cards.ingredients.union(*cards.supplies.values(), *cards.needs.values()))
        self.unit = {card: 1 << n * (MAX_NEEDS + 1) for n, card in enumerate(kinds)}
        self.field = {card: unit * (2**MAX_NEEDS - 1) for card, unit in self.unit.items()}
        self.units = sum(self.unit.values())
        self.needs = {recipe: self.stock(needs) for recipe, needs in cards.needs.items()}

        crafts, recipes = cards.decks[Row.CRAFT], cards.decks[Row.RECIPE]
        self.odds = {card: count / len(crafts) for card, count in Counter(crafts).items()}
        """Of drawing each Craft card from a full deck."""
        self._demand: Counter[tuple[Card, int]] = Counter()
        for recipe in recipes:
            needs = cards.needs.get(recipe, ())
            for n, card in enumerate(needs):
                self._demand[card, needs[:n].count(card)] += cards.points[recipe]
        self._usual = max(1, sum(self._demand[card, 0] for card in kinds)) / len(kinds)

    def demand(self, ingredient: Card, held: int) -> float:
        """How many points call for one more, against 1 for the first of an average ingredient."""
        return self._demand.get((ingredient, held), 0) / self._usual

    def stock(self, held: Iterable[Card]) -> Stock:
        stock = 0
        for card in held:
            if card in self.unit:
                stock |= (stock + self.unit[card]) & self.field[card]
        return stock

    def plus(self, stocks: list[Stock], choices: Iterable[Card]) -> list[Stock]:
        """Every stock that adding one of the choices leads to."""
        unit, field = self.unit, self.field
        return list({s | (s + unit[card]) & field[card] for card in choices for s in stocks})
