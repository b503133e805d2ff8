"""What the shared contract suite needs to know about this game."""

from collections import Counter

from msgspec.structs import replace

from game.boxes.mummy.state import Place


def pieces(rules, state):
    on_table = [card for side in state.sides for card in side if card is not None]
    cards = [*on_table, *state.spent] or rules.components.cards.deck
    scared = sum(filled == rules.components.trays.spaces for filled in state.trays.values())
    return Counter(cards) + Counter(dice=len(state.dice) + scared)


def with_other_secrets(rules, state, seat, rng):
    """Shuffles every face-down card, seen before or not, except the marked robbers."""
    view = rules.view(state, seat)
    hidden = [place for place in view.face_down if place not in view.marked]
    # With marks, an unmarked card that has crossed is known to be paper.
    marks = bool(rules.setup.house_rules)
    groups = (
        [place for place in hidden if marks and state.has_crossed(place)],
        [place for place in hidden if not (marks and state.has_crossed(place))],
    )
    moved = {}
    for places in groups:
        moved.update(zip(places, map(state.card, rng.sample(places, len(places))), strict=True))
    sides = tuple(
        tuple(moved.get(Place(side, index), card) for index, card in enumerate(cards))
        for side, cards in enumerate(state.sides)
    )
    return replace(state, sides=sides)
