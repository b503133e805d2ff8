"""Cheese Fires, the Firestarter and Non-Flammable Tokens (F24 to F30)."""

from collections.abc import Iterator, Sequence

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.ids import FIRE, FIRESTARTER, TOKEN
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.rules import checks
from game.boxes.cheese_factory.rules.checks import afford, unless
from game.boxes.cheese_factory.rules.draft import Draft
from game.boxes.cheese_factory.state import Acting, Burning, Fire, Row
from game.boxes.cheese_factory.view import View, clockwise


def options(cards: Cards, view: View) -> Iterator[act.Action]:
    left, firestarter = view.turn.actions, cards.box.firestarter
    if left >= cards.costs.cheese_fire and FIRE in view.hand:
        for seat in view.rivals:
            for machine, chamber in checks.distinct_machines(view.players[seat]):
                yield act.PlayFire(seat, machine, chamber)
    if left >= firestarter.use_cost and FIRESTARTER in view.me.machines:
        for seat in view.rivals:
            for cheese in dict.fromkeys(view.players[seat].cheeses):
                if not cheese.sealed and cheese.points >= firestarter.min_cheese_points:
                    yield act.UseFirestarter(seat, cheese.recipe)


def refuse_fire(cards: Cards, view: View, action: act.PlayFire) -> Refusal | None:
    if FIRE not in view.hand:
        return Refusal.NO_FIRE_CARD
    if refusal := checks.rival(view, action.target):
        return refusal
    target = view.players[action.target]
    return (
        unless(action.machine in target.machines, Refusal.RIVAL_LACKS_MACHINE)
        or checks.which_chamber(target, action.machine, action.chamber)
        or afford(view, cards.costs.cheese_fire)
    )


def play_fire(draft: Draft, action: act.PlayFire) -> None:
    fire = Fire(draft.turn.seat, action.target, action.machine, chamber=action.chamber)
    draft.tell(ev.FireStarted(fire))
    draft.spend(draft.cards.costs.cheese_fire)
    draft.discard(fire.attacker, FIRE)
    _ask(draft, fire, _defenders(draft, fire))


def refuse_firestarter(cards: Cards, view: View, action: act.UseFirestarter) -> Refusal | None:
    if FIRESTARTER not in view.me.machines:
        return Refusal.NOT_YOUR_MACHINE
    if refusal := checks.rival(view, action.target):
        return refusal
    firestarter = cards.box.firestarter
    twins = [c for c in view.players[action.target].cheeses if c.recipe == action.cheese]
    return (
        unless(twins, Refusal.NO_SUCH_CHEESE)
        or unless(any(not cheese.sealed for cheese in twins), Refusal.CHEESE_SEALED)
        or unless(
            cards.points[action.cheese] >= firestarter.min_cheese_points, Refusal.CHEESE_TOO_SMALL
        )
        or afford(view, firestarter.use_cost)
    )


def use_firestarter(draft: Draft, action: act.UseFirestarter) -> None:
    fire = Fire(draft.turn.seat, action.target, action.cheese, firestarter=True)
    draft.tell(ev.FireStarted(fire))
    draft.spend(draft.cards.box.firestarter.use_cost)
    _ask(draft, fire, _defenders(draft, fire))


def refuse_put_out(cards: Cards, view: View, action: act.PutOut) -> Refusal | None:
    return unless(TOKEN in view.hand, Refusal.NO_TOKEN)


def put_out(draft: Draft, action: act.PutOut) -> None:
    assert isinstance(draft.phase, Burning)
    seat, fire = draft.phase.to_ask[0], draft.phase.fire
    draft.tell(ev.FirePutOut(seat, fire))
    draft.discard(seat, TOKEN)
    _end(draft, fire)


def let_burn(draft: Draft, action: act.LetBurn) -> None:
    assert isinstance(draft.phase, Burning)
    draft.tell(ev.LetItBurn(draft.phase.to_ask[0]))
    _ask(draft, draft.phase.fire, draft.phase.to_ask[1:])


def _defenders(draft: Draft, fire: Fire) -> list[int]:
    """With secret hands, asking only those who hold a Token would give them away (F28)."""
    hands = [player.hand for player in draft.players]
    return [
        seat
        for seat in clockwise(fire.target, len(hands))
        if seat != fire.attacker
        and (TOKEN in hands[seat] if draft.cards.open_hands else hands[seat])
    ]


def _ask(draft: Draft, fire: Fire, seats: Sequence[int]) -> None:
    if seats:
        draft.phase = Burning(fire, tuple(seats))
        return
    draft.tell(ev.Burnt(fire))
    if fire.firestarter:
        draft.move(fire.card, ev.Shelf(fire.target), ev.Discards(Row.RECIPE))
        draft.scored(fire.target, -draft.cards.points[fire.card])
    else:
        draft.scrap(fire.target, fire.card, fire.chamber)
    _end(draft, fire)


def _end(draft: Draft, fire: Fire) -> None:
    draft.phase = Acting()
    if fire.firestarter and draft.cards.one_shot_firestarter:
        draft.scrap(fire.attacker, FIRESTARTER)
