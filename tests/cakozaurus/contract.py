from collections import Counter

from msgspec.structs import replace


def pieces(rules, state):
    cubes = [*state.bag, *state.funnel, *state.spilt, *state.belly]
    cubes += [cube for display in state.displays for cube in display]
    cards = [*state.pile, *state.completed, *filter(None, state.orders)]
    return Counter([*cubes, *cards])


def with_other_secrets(rules, state, seat, rng):
    pile, bag = (tuple(rng.sample(hidden, len(hidden))) for hidden in (state.pile, state.bag))
    return replace(state, pile=pile, bag=bag)
