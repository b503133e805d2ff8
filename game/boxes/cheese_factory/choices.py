"""The legal actions as a tree. Each step is a thing on the table, and its id names that thing.

| First step                   | Then                                                        |
|------------------------------|-------------------------------------------------------------|
| `deck`, `end-turn`           |                                                             |
| `market-CARD`, `secret-N`    | for a recipe its payments, the one with fewest Orbs first   |
| `hand-CARD`                  | for a fire a machine; for Curd Foam a row; else a discard   |
| `machine-SEAT-CARD`          | for the Time Machine a used card; the Firestarter, a cheese |
| `chef`                       | a cheese, a market card, two machines, or a rival and cards |

Every action is one leaf. So where several cards are picked (a bluff, Mucho Cheese, Le Yoink) the
tree holds each set in one order only, and `picking` lets a player choose them in any.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.animals import name_of
from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import ids, words
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.pictures import art, back, picture_of
from game.boxes.cheese_factory.state import Row
from game.boxes.cheese_factory.view import View
from game.language import _
from game.table.choices import Choice, Step, tree_of
from game.table.seating import Seat, seats_for

DECK, CHEF, END_TURN = "deck", "chef", "end-turn"
Choices = tuple[Choice[act.Action], ...]


def market_id(card: Card) -> str:
    return f"market-{card}"


def recipe_id(recipe: Card, chamber: int | None) -> str:
    return market_id(recipe) if chamber is None else f"secret-{chamber}"


def hand_id(card: Card) -> str:
    return f"hand-{card}"


def machine_id(seat: int, machine: Card, chamber: int = 0) -> str:
    return f"machine-{seat}-{machine}" + (f"-{chamber}" if machine == ids.CHAMBER else "")


def cheese_id(seat: int, cheese: Card) -> str:
    return f"cheese-{seat}-{cheese}"


def row_id(row: Row) -> str:
    return f"row-{row.name.lower()}"


def seat_id(seat: int) -> str:
    return f"seat-{seat}"


def pick_id(card: Card) -> str:
    """A card that is named, or taken from the used ones."""
    return f"pick-{card}"


def choices(view: View, legal: Sequence[act.Action], seats: Sequence[Seat] = ()) -> Choices:
    """`view` is the decider's. Without `seats`, players go by the first animals."""
    seats = seats or seats_for(*[None] * len(view.players))
    in_order = sorted(legal, key=_dearness)
    return tree_of([(tuple(steps_to(action, view, seats)), action) for action in in_order])


def picking(among: Choices, picked: Sequence[str]) -> act.Action | dict[str, Step]:
    """The action that the picked steps make, in whatever order; or else what may be picked next."""
    have = Counter(picked)
    following: dict[str, Step] = {}
    for steps, action in _paths(among):
        wanted = Counter(step.id for step in steps)
        if wanted == have:
            return action
        if have <= wanted:
            following |= {step.id: step for step in steps if wanted[step.id] > have[step.id]}
    return following


def steps_to(action: act.Action, view: View, seats: Sequence[Seat]) -> Iterator[Step]:
    me = view.own_seat

    def owned(id: str, seat: int, card: Card) -> Step:
        label = words.owned(card, name_of(seats[seat])) if seat != me else words.name(card)
        return Step(id, label, picture_of(card))

    def machine(seat: int, card: Card, chamber: int = 0) -> Step:
        return owned(machine_id(seat, card, chamber), seat, card)

    def player(id: str, seat: int) -> Step:
        return Step(id, name_of(seats[seat]), f"common/avatar-{seats[seat].avatar}")

    def whole(id: str, picture: str) -> Step:
        return Step(id, words.deed(action, lambda seat: name_of(seats[seat])), picture)

    if isinstance(action, act.Power):
        yield _card(CHEF, view.me.chef or "")
    match action:
        case act.AteCheeseLast(seat):
            yield player(f"starter-{seat}", seat)
        case act.Draw():
            yield whole(DECK, back(Row.CRAFT))
        case act.Take(card) | act.Buy(card) | act.FreeMarket(card):
            yield whole(market_id(card), picture_of(card))
        case act.Craft(recipe, cards, chamber):
            yield whole(recipe_id(recipe, chamber), picture_of(recipe))
            if recipe == ids.MUCHO:
                spent = iter(action.spent_chambers)
                for card in action.machines:
                    yield machine(me, card, next(spent) if card == ids.CHAMBER else 0)
            elif recipe == ids.BLUFF:
                yield from (_card(hand_id(card), card) for card in cards)
            else:
                picture = picture_of(cards[0]) if cards else art("cog")
                yield Step("-".join(("pay", *cards)), words.payment(cards), picture)
        case act.PlayFoam(row):
            yield _card(hand_id(ids.FOAM), ids.FOAM)
            yield Step(row_id(row), _(words.ROWS[row]), back(row))
        case act.RunConveyor():
            yield whole(machine_id(me, ids.CONVEYOR), picture_of(ids.CONVEYOR))
        case act.Salvage(card):
            yield from (machine(me, ids.TIME_MACHINE), _card(pick_id(card), card))
        case act.PlayFire(target, card, chamber):
            yield from (_card(hand_id(ids.FIRE), ids.FIRE), machine(target, card, chamber))
        case act.UseFirestarter(target, card):
            yield from (machine(me, ids.FIRESTARTER), owned(cheese_id(target, card), target, card))
        case act.SafetyFirst(card):
            yield _card(cheese_id(me, card), card)
        case act.LetsTrade(give, target, take, chamber):
            yield from (machine(me, give, chamber), machine(target, take, chamber))
        case act.LeYoink(target, named):
            yield player(seat_id(target), target)
            yield from (_card(pick_id(card), card) for card in named)
        case act.Discard(card):
            yield whole(hand_id(card), picture_of(card))
        case _:
            yield whole(*_ANSWERS[type(action)])


_ANSWERS: dict[type[act.Action], tuple[str, str]] = {
    act.EndTurn: (END_TURN, art("bell")),
    act.PutOut: ("put-out", picture_of(ids.TOKEN)),
    act.LetBurn: ("let-burn", picture_of(ids.FIRE)),
    act.Doubt: ("doubt", picture_of(ids.BLUFF)),
    act.Believe: ("believe", picture_of("goat_milk")),
}
_Path = tuple[tuple[Step, ...], act.Action]


def _card(id: str, card: Card) -> Step:
    return Step(id, words.name(card), picture_of(card))


def _dearness(action: act.Action) -> tuple[int, int]:
    cards = action.cards if isinstance(action, act.Craft) else ()
    return cards.count(ids.ORB), len(cards)


def _paths(among: Choices) -> Iterator[_Path]:
    for choice in among:
        step = Step(choice.id, choice.label, choice.picture)
        if choice.action is not None:
            yield (step,), choice.action
        yield from (((step, *steps), action) for steps, action in _paths(choice.further))
