"""The cards and numbers in play, once the house rules have had their say."""

from collections.abc import Collection, Iterable
from typing import Final

from msgspec.structs import replace

from game.boxes.cheese_factory.components import Components
from game.boxes.cheese_factory.ids import (
    BLUFF,
    CONVEYOR,
    FIRE,
    FIRESTARTER,
    ORB,
    TIME_MACHINE,
    TOKEN,
    Card,
)

NO_FIRES: Final = "no-fires"
ONE_SHOT_FIRESTARTER: Final = "one-shot-firestarter"
SHORT_GAME: Final = "short-game"
OPEN_HANDS: Final = "open-hands"
HOUSE_RULES = (NO_FIRES, ONE_SHOT_FIRESTARTER, SHORT_GAME, OPEN_HANDS)


class Cards:
    """Look-ups by card id. Numbers with no attribute of their own are read from `box`."""

    def __init__(self, box: Components, house_rules: Collection[str] = ()) -> None:
        if unknown := sorted(set(house_rules) - set(HOUSE_RULES)):
            raise ValueError(f"Cheese Factory has no house rule {', '.join(unknown)}")
        self.box = _without_fires(box) if NO_FIRES in house_rules else box
        self.costs = box.action_cost
        self.open_hands = OPEN_HANDS in house_rules
        self.one_shot_firestarter = ONE_SHOT_FIRESTARTER in house_rules
        short = SHORT_GAME in house_rules
        self.target = box.game.short_game_points if short else box.game.target_points
        self.guesses = 1 if self.open_hands else box.chef.le_yoink.guesses

        left_out = {FIRE, TOKEN, FIRESTARTER} if NO_FIRES in house_rules else set()
        left_out |= {BLUFF} if self.open_hands else set()
        machines, recipes = box.machines(), box.recipes()
        self.decks = (
            _deck(box.craft_counts().items(), left_out),
            _deck(((card, recipe.count) for card, recipe in recipes.items()), left_out),
            _deck(((card, machine.count) for card, machine in machines.items()), left_out),
        )
        """Every copy of every card, by `Row`."""
        self.craft_kinds = tuple(dict.fromkeys(self.decks[0]))
        self.guesses = min(self.guesses, len(self.craft_kinds))

        self.ingredients: frozenset[Card] = frozenset(card.id for card in box.ingredient)
        self.milks: frozenset[Card] = frozenset(card.id for card in box.ingredient if card.milk)
        self.price = {card: machine.cost for card, machine in machines.items()}
        self.use_costs: dict[Card, int] = {
            CONVEYOR: box.conveyor_belt.use_cost,
            FIRESTARTER: box.firestarter.use_cost,
            TIME_MACHINE: box.time_machine.use_cost,
        }
        self.supplies: dict[Card, tuple[Card, ...]] = {m.id: m.supplies for m in box.machine}
        self.points = {card: recipe.points for card, recipe in recipes.items()}
        self.needs: dict[Card, tuple[Card, ...]] = {
            recipe.id: _deck(recipe.needs.items(), ()) for recipe in box.recipe
        }
        """One entry for each ingredient, twins repeated. Bluff and Mucho Cheese have none."""

    def trade_cards(self, seats: int) -> int:
        """How many cards come with Let's Trade: some for each player who only looks on (F34)."""
        return self.box.chef.lets_trade.cards_per_onlooker * (seats - 2)

    def all_milk(self, laid: Iterable[Card]) -> bool:
        return all(card in self.milks or card == ORB for card in laid)


def _without_fires(box: Components) -> Components:
    """With nothing to be safe from, Safety First needs a larger bonus (F41)."""
    power = box.chef.safety_first
    power = replace(power, bonus_points=power.bonus_without_fires)
    return replace(box, chef=replace(box.chef, safety_first=power))


def _deck(counts: Iterable[tuple[Card, int]], left_out: Collection[Card]) -> tuple[Card, ...]:
    return tuple(card for card, count in counts if card not in left_out for _ in range(count))
