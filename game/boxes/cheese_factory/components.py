"""The cards and numbers of a components file, and why a file may be refused."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.boxes.cheese_factory import ids
from game.boxes.cheese_factory.ids import Card, IngredientId, RecipeId, SupplierId
from game.table.seating import MAX_SEATS

MAX_HAND = 12
"""The most cards that the table can show in one hand."""
MAX_NEEDS = 5
"""The most ingredients that fit on a recipe card."""

Copies = Annotated[int, Meta(ge=0, le=20)]
Cost = Annotated[int, Meta(ge=1, le=5)]
CostOrFree = Annotated[int, Meta(ge=0, le=5)]
Points = Annotated[int, Meta(ge=1, le=30)]
Bonus = Annotated[int, Meta(ge=0, le=10)]
Target = Annotated[int, Meta(ge=1, le=60)]
Few = Annotated[int, Meta(ge=1, le=MAX_NEEDS)]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """A table of the file."""


class Basics(Section, frozen=True):
    id: Literal["cheese-factory"]
    target_points: Target
    short_game_points: Target
    actions_per_turn: Cost
    starting_hand: Annotated[int, Meta(ge=0, le=MAX_HAND)]
    starting_machines: Annotated[int, Meta(ge=0, le=4)]
    hand_limit: Annotated[int, Meta(ge=1, le=MAX_HAND)]
    market_slots: Annotated[int, Meta(ge=2, le=4)]


class ActionCosts(Section, frozen=True):
    draw_from_deck: Cost
    take_from_market: Cost
    cheese_fire: CostOrFree
    craft_recipe: Cost
    curd_foam: CostOrFree
    chef_power: CostOrFree


class Ingredient(Section, frozen=True):
    id: IngredientId
    count: Copies
    milk: bool = False


class Specials(Section, frozen=True):
    orb: Copies
    cheese_fire: Copies
    non_flammable: Copies
    curd_foam: Copies


class Machine(Section, frozen=True):
    count: Copies
    cost: Cost


class Supplier(Machine, frozen=True):
    id: SupplierId
    supplies: Annotated[tuple[IngredientId, ...], Meta(min_length=1, max_length=2)]


class Conveyor(Machine, frozen=True):
    use_cost: CostOrFree


class Firestarter(Machine, frozen=True):
    use_cost: Cost
    min_cheese_points: Points


class TimeMachine(Machine, frozen=True):
    use_cost: Cost


class Recipe(Section, frozen=True):
    id: RecipeId
    count: Copies
    points: Points
    needs: Annotated[dict[IngredientId, Few], Meta(min_length=1)]


class Bluff(Section, frozen=True):
    count: Copies
    points: Points
    cards: Few


class Mucho(Section, frozen=True):
    count: Copies
    points: Points
    machines: Annotated[int, Meta(ge=1, le=4)]


class SafetyFirst(Section, frozen=True):
    bonus_points: Bonus
    bonus_without_fires: Bonus


class LetsTrade(Section, frozen=True):
    cards_per_onlooker: Annotated[int, Meta(ge=0, le=3)]


class LeYoink(Section, frozen=True):
    guesses: Annotated[int, Meta(ge=1, le=4)]


class Chefs(Section, frozen=True):
    safety_first: SafetyFirst
    lets_trade: LetsTrade
    le_yoink: LeYoink


class Components(Section, frozen=True):
    game: Basics
    action_cost: ActionCosts
    ingredient: tuple[Ingredient, ...]
    special: Specials
    machine: tuple[Supplier, ...]
    conveyor_belt: Conveyor
    firestarter: Firestarter
    solidification_chamber: Machine
    time_machine: TimeMachine
    recipe: tuple[Recipe, ...]
    bluff: Bluff
    mucho: Mucho
    chef: Chefs

    def __post_init__(self) -> None:
        for check in (_repeats, _costs, _hand, _decks, _recipes, _targets):
            for key, reason in check(self):
                raise ValueError(f"`{key}`: {reason}")

    def craft_counts(self) -> dict[Card, int]:
        counts: dict[Card, int] = {card.id: card.count for card in self.ingredient}
        return counts | {key: getattr(self.special, key) for key in Specials.__struct_fields__}

    def machines(self) -> dict[Card, Machine]:
        machines: dict[Card, Machine] = {machine.id: machine for machine in self.machine}
        return machines | {
            ids.CONVEYOR: self.conveyor_belt,
            ids.FIRESTARTER: self.firestarter,
            ids.CHAMBER: self.solidification_chamber,
            ids.TIME_MACHINE: self.time_machine,
        }

    def recipes(self) -> dict[Card, Recipe | Bluff | Mucho]:
        recipes: dict[Card, Recipe | Bluff | Mucho] = {card.id: card for card in self.recipe}
        return recipes | {ids.BLUFF: self.bluff, ids.MUCHO: self.mucho}


Faults = Iterator[tuple[str, str]]
"""The key and the reason of each."""


def _repeats(box: Components) -> Faults:
    for key in ("ingredient", "machine", "recipe"):
        listed = [card.id for card in getattr(box, key)]
        for index, card in enumerate(listed):
            if card in listed[:index]:
                yield f"{key}[{index}].id", f"{card} is listed twice"


def _costs(box: Components) -> Faults:
    actions = box.game.actions_per_turn
    sections: dict[str, Section] = {"action_cost": box.action_cost}
    for index, machine in enumerate(box.machines().items()):
        sections[f"machine[{index}]" if index < len(box.machine) else machine[0]] = machine[1]
    for name, section in sections.items():
        for key in section.__struct_fields__:
            if "cost" in name + key and (cost := getattr(section, key)) > actions:
                yield f"{name}.{key}", f"costs {cost} actions, but a turn has only {actions}"


def _hand(box: Components) -> Faults:
    costs, game = box.action_cost, box.game
    cheapest = min(costs.draw_from_deck, costs.take_from_market, box.time_machine.use_cost)
    by_trade = box.chef.lets_trade.cards_per_onlooker * (MAX_SEATS - 2)
    gained = game.actions_per_turn // cheapest + max(by_trade, box.chef.le_yoink.guesses)
    for key in ("hand_limit", "starting_hand"):
        if (most := getattr(game, key) + gained) > MAX_HAND:
            yield f"game.{key}", f"a hand could grow to {most} cards; the table holds {MAX_HAND}"
    if box.bluff.count and box.bluff.cards > game.hand_limit:
        yield "bluff.cards", f"more than the {game.hand_limit} cards that a player may keep"


def _decks(box: Components) -> Faults:
    """Setup must succeed with any shuffle and with every house rule."""
    game = box.game
    crafts = box.craft_counts() | {ids.FIRE: 0, ids.TOKEN: 0}
    machines = {card: m.count for card, m in box.machines().items() if card != ids.FIRESTARTER}
    recipes = {recipe.id: recipe.count for recipe in box.recipe}
    for key, counts, dealt in (
        ("ingredient", crafts.values(), game.starting_hand),
        ("machine", machines.values(), game.starting_machines),
        ("recipe", recipes.values(), 0),
    ):
        stacked = sum(sorted(counts, reverse=True)[: game.market_slots - 1])
        if sum(counts) < stacked + 1 + dealt * MAX_SEATS:
            yield key, f"too few cards to fill the market and deal to {MAX_SEATS} players"
    if box.mucho.count and box.mucho.machines * MAX_SEATS > sum(machines.values()):
        yield "mucho.machines", "too few machines in the deck for everyone to own so many"


def _recipes(box: Components) -> Faults:
    in_deck = Counter(box.craft_counts())
    for index, recipe in enumerate(box.recipe):
        key, size = f"recipe[{index}].needs", sum(recipe.needs.values())
        if size > MAX_NEEDS:
            yield key, f"{size} ingredients, but a card holds {MAX_NEEDS}"
        if size > box.game.hand_limit:
            yield key, f"more than the {box.game.hand_limit} cards that a player may keep"
        for ingredient, needed in recipe.needs.items():
            if recipe.count and needed > in_deck[ingredient]:
                yield key, f"{needed} {ingredient}, but the deck has {in_deck[ingredient]}"


def _targets(box: Components) -> Faults:
    total = sum(recipe.points * recipe.count for recipe in box.recipe)
    for key in ("target_points", "short_game_points"):
        if getattr(box.game, key) > total:
            yield f"game.{key}", f"out of reach, since the recipes are worth {total} in all"
