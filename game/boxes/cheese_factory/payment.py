"""How a recipe can be paid for (F12 to F17). All of it is worked out from a view."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import combinations

from msgspec import Struct

from game.boxes.cheese_factory.actions import Craft
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.ids import BLUFF, CHAMBER, MUCHO, ORB, Card
from game.boxes.cheese_factory.state import Row
from game.boxes.cheese_factory.view import View


class Source(Enum):
    MACHINE = auto()
    HAND = auto()
    ORB = auto()
    MISSING = auto()


class Part(Struct, frozen=True):
    """One ingredient of a recipe, and where it would come from."""

    ingredient: Card
    source: Source
    machine: Card | None = None


def recipes_on_offer(view: View) -> list[tuple[Card, int | None]]:
    """Each recipe that the viewer could aim for, with its `chamber`."""
    market: list[tuple[Card, int | None]] = [(card, None) for card in view.rows[Row.RECIPE].cards]
    return market + [(s.recipe, n) for n, s in enumerate(view.me.secrets) if s.recipe is not None]


def checklist(cards: Cards, view: View, recipe: Card) -> list[Part]:
    """The cheapest way to each of `cards.needs[recipe]`; empty for Bluff and Mucho Cheese.

    The table's view counts machines only, unless hands are open.
    """
    return parts(cards, view.me.machines, view.hand, recipe, machines_first=True)


def checklist_of(cards: Cards, view: View, craft: Craft) -> list[Part]:
    """The same for a payment that the player has chosen."""
    return parts(cards, view.me.machines, craft.cards, craft.recipe, machines_first=False)


def payments(cards: Cards, view: View, recipe: Card, chamber: int | None = None) -> list[Craft]:
    """Every way to pay, the cheapest first, whether or not an action is left for it."""

    def dearness(craft: Craft) -> tuple[int, ...]:
        lie = recipe == BLUFF and not cards.all_milk(craft.cards)
        owned = view.me.machines
        lost = sum(craft.machines.count(kind) == owned.count(kind) for kind in set(craft.machines))
        price = sum(cards.price[machine] for machine in craft.machines)
        return lie, craft.cards.count(ORB), len(craft.cards), lost, price

    return sorted(ways_to_pay(cards, view, recipe, chamber), key=dearness)


def cheapest(cards: Cards, view: View, recipe: Card, chamber: int | None = None) -> Craft | None:
    return next(iter(payments(cards, view, recipe, chamber)), None)


def ways_to_pay(cards: Cards, view: View, recipe: Card, chamber: int | None) -> Iterator[Craft]:
    if recipe == BLUFF:
        for laid in _selections(view.hand, cards.box.bluff.cards):
            yield Craft(recipe, laid, chamber)
    elif recipe == MUCHO:
        for machines in _selections(view.me.machines, cards.box.mucho.machines):
            for spent in combinations(range(len(view.me.secrets)), machines.count(CHAMBER)):
                yield Craft(recipe, (), chamber, machines, spent)
    else:
        needs = cards.needs[recipe]
        useful = tuple([card for card in view.hand if card in needs or card == ORB])
        for paid in _exact_payments(needs, _helpers(cards, view.me.machines, needs), useful):
            yield Craft(recipe, paid, chamber)


def parts(
    cards: Cards, machines: Sequence[Card], held: Sequence[Card], recipe: Card, machines_first: bool
) -> list[Part]:
    """Without `machines_first`, the cards are used up before any machine works."""
    needs = cards.needs.get(recipe, ())
    return _parts(needs, _helpers(cards, machines, needs), held, machines_first)


Helpers = tuple[tuple[Card, tuple[Card, ...]], ...]
"""The machines that could supply part of a recipe, each with its choice of ingredients."""


def _helpers(cards: Cards, machines: Sequence[Card], needs: tuple[Card, ...]) -> Helpers:
    wanted, supplies = set(needs), cards.supplies
    useful = [m for m in machines if m in supplies and not wanted.isdisjoint(supplies[m])]
    return tuple([(machine, supplies[machine]) for machine in sorted(useful)])


def _parts(
    needs: tuple[Card, ...], helpers: Helpers, held: Sequence[Card], machines_first: bool
) -> list[Part]:
    slots = range(len(needs))
    in_hand = [n for n in slots if needs[: n + 1].count(needs[n]) <= held.count(needs[n])]
    lacking = [n for n in slots if n not in in_hand]
    orbs = held.count(ORB)
    if machines_first:
        supplied = _assign(needs, helpers, lacking + in_hand, len(needs))
    else:
        supplied = _assign(needs, helpers, lacking, len(lacking) - orbs)
    by_orb = [n for n in lacking if n not in supplied][:orbs]
    sources = dict.fromkeys(in_hand, Source.HAND) | dict.fromkeys(by_orb, Source.ORB)
    sources |= dict.fromkeys(supplied, Source.MACHINE)
    return [Part(needs[n], sources.get(n, Source.MISSING), supplied.get(n)) for n in slots]


def _assign(
    needs: tuple[Card, ...], helpers: Helpers, slots: list[int], most: int
) -> dict[int, Card]:
    """Give machines to as many slots as possible, earlier slots first: a bipartite matching."""
    serving: dict[int, int] = {}

    def serve(slot: int, tried: set[int]) -> bool:
        for helper, (_, supplies) in enumerate(helpers):
            if needs[slot] in supplies and helper not in tried:
                tried.add(helper)
                if helper not in serving or serve(serving[helper], tried):
                    serving[helper] = slot
                    return True
        return False

    for slot in slots:
        if len(serving) < most:
            serve(slot, set())
    return {slot: helpers[helper][0] for helper, slot in serving.items()}


@lru_cache(maxsize=8192)
def _exact_payments(
    needs: tuple[Card, ...], helpers: Helpers, useful: tuple[Card, ...]
) -> tuple[tuple[Card, ...], ...]:
    def exact(paid: tuple[Card, ...]) -> bool:
        sources = [part.source for part in _parts(needs, helpers, paid, machines_first=False)]
        from_cards = len(needs) - sources.count(Source.MACHINE)
        return Source.MISSING not in sources and from_cards == len(paid)

    sizes = range(max(0, len(needs) - len(helpers)), len(needs) + 1)
    return tuple(paid for size in sizes for paid in _selections(useful, size) if exact(paid))


def _selections(held: Sequence[Card], size: int) -> list[tuple[Card, ...]]:
    return list(dict.fromkeys(combinations(sorted(held), size)))
