"""Drawing, taking, buying, and all that refills or stirs the market (F5 to F11, F20, F23)."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.ids import CONVEYOR, FOAM, TIME_MACHINE, Card
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.rules.checks import afford, unless
from game.boxes.cheese_factory.rules.draft import Draft
from game.boxes.cheese_factory.state import ROWS, Row
from game.boxes.cheese_factory.view import View


def options(cards: Cards, view: View) -> Iterator[act.Action]:
    left, crafts = view.turn.actions, view.rows[Row.CRAFT]
    if left >= cards.costs.draw_from_deck and (crafts.deck_size or crafts.discards):
        yield act.Draw()
    if left >= cards.costs.take_from_market:
        yield from map(act.Take, crafts.cards)
    for machine in view.rows[Row.MACHINE].cards:
        if left >= cards.price[machine]:
            yield act.Buy(machine)
    if left >= cards.costs.curd_foam and FOAM in view.hand:
        yield from map(act.PlayFoam, ROWS)
    if not _refuse_use(view, CONVEYOR, cards.box.conveyor_belt.use_cost):
        yield act.RunConveyor()
    if not _refuse_use(view, TIME_MACHINE, cards.box.time_machine.use_cost):
        yield from map(act.Salvage, sorted(cards.ingredients.intersection(crafts.discards)))


def refuse_draw(cards: Cards, view: View, action: act.Draw) -> Refusal | None:
    row = view.rows[Row.CRAFT]
    empty = unless(row.deck_size or row.discards, Refusal.DECK_EMPTY)
    return empty or afford(view, cards.costs.draw_from_deck)


def draw(draft: Draft, action: act.Draw) -> None:
    draft.tell(ev.Drew(draft.turn.seat))
    draft.spend(draft.cards.costs.draw_from_deck)
    draft.drawing = 1


def refuse_take(cards: Cards, view: View, action: act.Take) -> Refusal | None:
    return on_offer(view, Row.CRAFT, action.card) or afford(view, cards.costs.take_from_market)


def take(draft: Draft, action: act.Take, free: bool = False) -> None:
    seat = draft.turn.seat
    draft.tell(ev.Took(seat, action.card))
    draft.spend(0 if free else draft.cards.costs.take_from_market)
    draft.move_from_market(Row.CRAFT, action.card, ev.Hand(seat))


def refuse_buy(cards: Cards, view: View, action: act.Buy) -> Refusal | None:
    return on_offer(view, Row.MACHINE, action.machine) or afford(view, cards.price[action.machine])


def buy(draft: Draft, action: act.Buy, free: bool = False) -> None:
    seat, machine = draft.turn.seat, action.machine
    draft.tell(ev.Bought(seat, machine))
    draft.spend(0 if free else draft.cards.price[machine])
    draft.move_from_market(Row.MACHINE, machine, draft.room_for(seat, machine))


def refuse_foam(cards: Cards, view: View, action: act.PlayFoam) -> Refusal | None:
    return unless(FOAM in view.hand, Refusal.NO_FOAM) or afford(view, cards.costs.curd_foam)


def foam(draft: Draft, action: act.PlayFoam) -> None:
    draft.tell(ev.Foamed(draft.turn.seat, action.row))
    draft.spend(draft.cards.costs.curd_foam)
    draft.discard(draft.turn.seat, FOAM)
    for place in range(draft.cards.box.game.market_slots):
        _clear(draft, action.row, place)


def refuse_conveyor(cards: Cards, view: View, action: act.RunConveyor) -> Refusal | None:
    return _refuse_use(view, CONVEYOR, cards.box.conveyor_belt.use_cost)


def run_conveyor(draft: Draft, action: act.RunConveyor) -> None:
    draft.tell(ev.ConveyorRan(draft.turn.seat))
    _use(draft, CONVEYOR, draft.cards.box.conveyor_belt.use_cost)
    for row in ROWS:
        _clear(draft, row, draft.cards.box.game.market_slots - 1)
    draft.rows = [replace(piles, places=(None, *piles.places[:-1])) for piles in draft.rows]
    draft.tell(ev.BeltsRolled())


def refuse_salvage(cards: Cards, view: View, action: act.Salvage) -> Refusal | None:
    return (
        _refuse_use(view, TIME_MACHINE, cards.box.time_machine.use_cost)
        or unless(action.card in cards.ingredients, Refusal.NOT_AN_INGREDIENT)
        or unless(action.card in view.rows[Row.CRAFT].discards, Refusal.NOT_IN_DISCARDS)
    )


def salvage(draft: Draft, action: act.Salvage) -> None:
    draft.tell(ev.Salvaged(draft.turn.seat, action.card))
    _use(draft, TIME_MACHINE, draft.cards.box.time_machine.use_cost)
    draft.move(action.card, ev.Discards(Row.CRAFT), ev.Hand(draft.turn.seat))


def reshuffle(draft: Draft, outcome: act.Reshuffle) -> None:
    draft.rows[outcome.row] = replace(draft.rows[outcome.row], deck=outcome.deck, discards=())
    draft.shuffling = None
    draft.tell(ev.Reshuffled(outcome.row, len(outcome.deck)))


def replenish(draft: Draft) -> None:
    """Deal every card that is owed, stopping where a deck must be shuffled first (F7)."""
    while draft.drawing and (card := _top(draft, Row.CRAFT)):
        draft.drawing -= 1
        draft.move_face_down(card, ev.Deck(Row.CRAFT), ev.Hand(draft.turn.seat))
    if draft.shuffling is None:
        draft.drawing = 0
    for row in ROWS:
        while None in (places := draft.rows[row].places) and (card := _top(draft, row)):
            place = draft.place_of(row, card) or ev.Market(row, places.index(None))
            draft.move(card, ev.Deck(row), place)
    for seat, player in enumerate(draft.players):
        for chamber, secret in enumerate(player.secrets):
            if secret.recipe is None and (card := _top(draft, Row.RECIPE)):
                draft.move_face_down(card, ev.Deck(Row.RECIPE), ev.Chamber(seat, chamber))


def on_offer(view: View, row: Row, card: Card) -> Refusal | None:
    return unless(card in view.rows[row].cards, Refusal.NOT_IN_MARKET)


def _top(draft: Draft, row: Row) -> Card | None:
    """The next card of a deck, if one can be dealt now. Asks for a shuffle if that would help."""
    if draft.shuffling is not None:
        return None
    piles = draft.rows[row]
    if piles.deck:
        return piles.deck[-1]
    if piles.discards:
        draft.shuffling = row
    return None


def _clear(draft: Draft, row: Row, place: int) -> None:
    while stack := draft.rows[row].places[place]:
        draft.move(stack.card, ev.Market(row, place), ev.Discards(row))


def _refuse_use(view: View, machine: Card, cost: int) -> Refusal | None:
    owned = view.me.machines.count(machine)
    if not owned:
        return Refusal.NOT_YOUR_MACHINE
    rested = view.turn.used.count(machine) < owned
    return unless(rested, Refusal.MACHINE_ALREADY_USED) or afford(view, cost)


def _use(draft: Draft, machine: Card, cost: int) -> None:
    draft.spend(cost)
    draft.turn = replace(draft.turn, used=(*draft.turn.used, machine))
