"""What the shared contract suite needs to know about this game."""

from collections import Counter

from msgspec.structs import replace

from game.boxes.mummy.components import Robber
from game.boxes.mummy.state import Place


def pieces(rules, state):
    on_table = [card for side in state.sides for card in side if card is not None]
    cards = [*on_table, *state.spent] or rules.components.cards.deck
    scared = sum(filled == rules.components.trays.spaces for filled in state.trays.values())
    return Counter(cards) + Counter(dice=len(state.dice) + scared)


def with_other_secrets(rules, state, seat, rng):
    """Shuffles every face-down card, seen before or not, except the marked robbers."""
    hidden = [*state.face_down(0), *state.face_down(1)]
    # Worked out here, not taken from the view, so that a view which tells too much is caught.
    marks = "robber-marks" in rules.setup.house_rules
    known = [place for place in hidden if marks and (place.side or state.side_changes)]
    groups = (
        [place for place in known if state.card(place) != Robber()],
        [place for place in hidden if place not in known],
    )
    moved = {}
    for places in groups:
        moved.update(zip(places, map(state.card, rng.sample(places, len(places))), strict=True))
    sides = tuple(
        tuple(moved.get(Place(side, index), card) for index, card in enumerate(cards))
        for side, cards in enumerate(state.sides)
    )
    return replace(state, sides=sides)
