from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.cards import HOUSE_RULES
from game.boxes.cheese_factory.ids import CHAMBER
from game.boxes.cheese_factory.state import Row
from tests.cheese_factory.contract import pieces, with_other_secrets
from tests.cheese_factory.table import Table, player, random_game, rules_for


def test_f2_hands_and_secret_recipes_are_hidden_and_the_rest_is_open():
    table = Table(player("orb curds", "greasinator", "snek", "le_yoink", secrets="blue"))
    table.lay(Row.CRAFT, discards="stink")
    for seat in (1, None):
        view = table.view(seat)
        shown = view.players[0]
        assert (shown.hand, shown.hand_size, shown.secrets[0].recipe) == (None, 2, None)
        assert (shown.machines, shown.chef) == (("greasinator", CHAMBER), "le_yoink")
        assert shown.cheeses == table.state.players[0].cheeses
        assert (view.rows[Row.CRAFT].deck_size, view.rows[Row.CRAFT].discards) == (8, ("stink",))


@pytest.mark.parametrize("house_rules", [(), ("open-hands",)])
def test_dealing_the_secrets_again_changes_no_view_and_no_legal_action(house_rules):
    rules, rng = rules_for(3, *house_rules), Random(0)
    for _, _, _, state in random_game(rules, 2):
        decider = rules.decider(state)
        for seat in (None, decider if isinstance(decider, int) else 0):
            other = with_other_secrets(rules, state, seat, rng)
            assert other != state
            assert rules.view(other, seat) == rules.view(state, seat)
        assert rules.legal_actions(other) == rules.legal_actions(state)
        assert pieces(rules, other) == pieces(rules, state)


@pytest.mark.parametrize(
    "action", [act.Draw(), act.Buy(CHAMBER), act.Craft("bluff", ("curds", "orb", "stink"))]
)
def test_a_card_that_moves_face_down_is_named_to_its_owner_alone(action):
    def seen(seat, hand, decks):
        table = Table(player(hand)).lay(Row.CRAFT, deck=decks[0]).lay(Row.RECIPE, deck=decks[1])
        chosen = replace(action, cards=table.view(0).hand) if type(action) is act.Craft else action
        return [table.rules.seen(event, seat) for event in table.do(chosen).events]

    one, other = ("curds orb stink", ("orb", "blue")), ("goat_milk orb orb", ("stink", "cave"))
    assert seen(0, *one) != seen(0, *other)
    assert seen(1, *one) == seen(1, *other)
    assert seen(None, *one) == seen(None, *other)


def test_what_can_be_undone_would_have_gone_the_same_with_any_other_secrets():
    rules, rng, undone = rules_for(2), Random(0), set()
    for seed in range(12):
        for before, action, events, after in random_game(rules, seed):
            if all(map(rules.undoable, events)):
                seat = rules.decider(before)
                other, other_events = rules.apply(
                    with_other_secrets(rules, before, seat, rng), action
                )
                assert (rules.view(other, seat), other_events) == (rules.view(after, seat), events)
                undone.add(type(action))
    assert {act.Take, act.Buy, act.Salvage, act.Discard, act.LetsTrade} <= undone


def spots(state):
    """How many of each card lie where. Chambers are counted by owner, since they move up."""
    found = Counter((ev.Laid(state.turn.seat), card) for card in state.laid)
    for row, piles in zip(Row, state.rows, strict=True):
        found.update((ev.Deck(row), card) for card in piles.deck)
        found.update((ev.Discards(row), card) for card in piles.discards)
        found.update(
            {(ev.Market(row, n), s.card): s.height for n, s in enumerate(piles.places) if s}
        )
    for seat, each in enumerate(state.players):
        found.update((ev.Hand(seat), card) for card in each.hand)
        found.update((ev.Factory(seat), card) for card in each.machines)
        found.update((ev.Shelf(seat), cheese.recipe) for cheese in each.cheeses)
        found.update((ev.Chamber(seat, 0), s.recipe) for s in each.secrets if s.recipe)
    return found


def follow(found, event):
    def moved(change):
        return Counter({(change(spot), card): count for (spot, card), count in (+found).items()})

    match event:
        case ev.Moved(card, source, to) | ev.MovedFaceDown(card, source, to):
            source, to = (
                replace(s, chamber=0) if hasattr(s, "chamber") else s for s in (source, to)
            )
            assert found[source, card] > 0
            found[source, card] -= 1
            found[to, card] += 1
        case ev.Reshuffled(row):
            return moved(lambda spot: ev.Deck(row) if spot == ev.Discards(row) else spot)
        case ev.BeltsRolled():
            return moved(lambda s: replace(s, place=s.place + 1) if type(s) is ev.Market else s)
    return found


@pytest.mark.parametrize("house_rules", [(), HOUSE_RULES[1:]])
@pytest.mark.parametrize("seats", [2, 4])
def test_the_events_account_for_every_cards_journey(seats, house_rules):
    rules = rules_for(seats, *house_rules)
    for seed in range(3):
        found = spots(rules.start())
        for _, _, events, after in random_game(rules, seed):
            for event in events:
                found = follow(found, event)
            assert +found == spots(after)


def test_an_action_is_legal_exactly_when_it_is_not_refused():
    rules, rng = rules_for(3), Random(0)
    steps = [each for seed in range(3) for each in random_game(rules, seed)]
    tried = list(dict.fromkeys(action for _, action, _, _ in steps))
    for state, *_ in rng.sample(steps, 120):
        legal = rules.legal_actions(state)
        assert len(set(legal)) == len(legal)
        accepted = {a for a in tried + legal[:60] if rules.refusal(state, a) is None}
        assert accepted == set(legal) & set(tried + legal[:60])
