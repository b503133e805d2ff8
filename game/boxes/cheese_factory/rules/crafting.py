"""Making cheese, honestly or not (F12 to F21)."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import payment
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.ids import BLUFF, CHAMBER, MUCHO, Card
from game.boxes.cheese_factory.payment import Source
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.rules.checks import afford, contains, unless
from game.boxes.cheese_factory.rules.draft import Draft
from game.boxes.cheese_factory.state import Acting, Doubting, Row, Secret
from game.boxes.cheese_factory.view import View, clockwise


def options(cards: Cards, view: View) -> Iterator[act.Action]:
    if view.turn.actions >= cards.costs.craft_recipe:
        for recipe, chamber in payment.recipes_on_offer(view):
            yield from payment.ways_to_pay(cards, view, recipe, chamber)


def refuse_craft(cards: Cards, view: View, action: act.Craft) -> Refusal | None:
    if (action.recipe, action.chamber) not in payment.recipes_on_offer(view):
        return Refusal.NOT_IN_MARKET if action.chamber is None else Refusal.NOT_YOUR_SECRET
    return (
        afford(view, cards.costs.craft_recipe)
        or unless(contains(view.hand, action.cards), Refusal.NOT_IN_HAND)
        or (_refuse_mucho if action.recipe == MUCHO else _refuse_cards)(cards, view, action)
    )


def _refuse_mucho(cards: Cards, view: View, action: act.Craft) -> Refusal | None:
    chambers = set(action.spent_chambers) & set(range(len(view.me.secrets)))
    chambers_named = len(chambers) == len(action.spent_chambers) == action.machines.count(CHAMBER)
    enough = len(action.machines) == cards.box.mucho.machines
    return (
        unless(not action.cards, Refusal.OVERPAID)
        or unless(enough, Refusal.WRONG_NUMBER_OF_MACHINES)
        or unless(contains(view.me.machines, action.machines), Refusal.NOT_YOUR_MACHINE)
        or unless(chambers_named, Refusal.NO_SUCH_CHAMBER)
    )


def _refuse_cards(cards: Cards, view: View, action: act.Craft) -> Refusal | None:
    if action.machines or action.spent_chambers:
        return Refusal.OVERPAID
    if action.recipe == BLUFF:
        return unless(len(action.cards) == cards.box.bluff.cards, Refusal.WRONG_NUMBER_OF_CARDS)
    sources = [part.source for part in payment.checklist_of(cards, view, action)]
    if Source.MISSING in sources:
        return Refusal.MISSING_INGREDIENTS
    from_cards = len(sources) - sources.count(Source.MACHINE)
    return unless(from_cards == len(action.cards), Refusal.OVERPAID)


def craft(draft: Draft, action: act.Craft) -> None:
    if action.recipe == BLUFF:
        _lay_bluff(draft, action)
        return
    cards, seat = draft.cards, draft.turn.seat
    machines = draft.players[seat].machines
    parts = payment.parts(cards, machines, action.cards, action.recipe, machines_first=False)
    supplied = tuple((part.machine, part.ingredient) for part in parts if part.machine)
    draft.tell(ev.Crafted(seat, action.recipe, cards.points[action.recipe], supplied))
    draft.spend(cards.costs.craft_recipe)
    for card in action.cards:
        draft.discard(seat, card)
    # The recipe leaves first, since a secret Mucho Cheese may spend its own Chamber (F21).
    _shelve(draft, action.recipe, action.chamber)
    chambers = list(action.spent_chambers)
    for machine in action.machines:
        draft.scrap(seat, machine, chambers.pop() if machine == CHAMBER else 0)


def doubt(draft: Draft, action: act.Doubt) -> None:
    assert isinstance(draft.phase, Doubting)
    _settle_bluff(draft, draft.phase.chamber, doubter=draft.phase.to_ask[0])


def believe(draft: Draft, action: act.Believe) -> None:
    assert isinstance(draft.phase, Doubting)
    believer, *others = draft.phase.to_ask
    draft.tell(ev.Believed(believer))
    if others:
        draft.phase = replace(draft.phase, to_ask=tuple(others))
    else:
        _settle_bluff(draft, draft.phase.chamber, doubter=None)


def _lay_bluff(draft: Draft, action: act.Craft) -> None:
    seat = draft.turn.seat
    draft.tell(ev.Bluffed(seat, action.chamber))
    draft.spend(draft.cards.costs.craft_recipe)
    if action.chamber is not None:
        draft.set_secret(seat, action.chamber, Secret(BLUFF, known=True))
    for card in action.cards:
        draft.move_face_down(card, ev.Hand(seat), ev.Laid(seat))
    draft.phase = Doubting(action.chamber, tuple(clockwise(seat, len(draft.players))[1:]))


def _settle_bluff(draft: Draft, chamber: int | None, doubter: int | None) -> None:
    seat, honest = draft.turn.seat, draft.cards.all_milk(draft.laid)
    draft.phase = Acting()
    draft.tell(ev.BluffSettled(seat, draft.laid, honest, doubter))
    for card in draft.laid:
        draft.move(card, ev.Laid(seat), ev.Discards(Row.CRAFT))
    if honest and doubter is not None:
        for card in draft.players[doubter].hand:
            draft.discard(doubter, card)
    if honest or doubter is None:
        draft.tell(ev.Crafted(seat, BLUFF, draft.cards.points[BLUFF]))
        _shelve(draft, BLUFF, chamber)


def _shelve(draft: Draft, recipe: Card, chamber: int | None) -> None:
    seat = draft.turn.seat
    if chamber is None:
        draft.move_from_market(Row.RECIPE, recipe, ev.Shelf(seat))
    else:
        draft.move(recipe, ev.Chamber(seat, chamber), ev.Shelf(seat))
    draft.scored(seat, draft.cards.points[recipe])
