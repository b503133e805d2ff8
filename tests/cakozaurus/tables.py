"""Tables laid out by hand, to state one rule at a time."""

from msgspec.structs import replace

from game.boxes.cakozaurus.game import GAME
from game.boxes.cakozaurus.state import Phase
from game.storage.components import built_in
from game.table.match import Match
from game.table.seating import Setup, seats_for

COMPONENTS = built_in(GAME)
KINDS = COMPONENTS.cubes
FAR_OFF = ("banana", "banana", "banana")


def new_match(seats=(None, None), level="normal", house_rules=(), seed=1):
    return Match.new(GAME, COMPONENTS, Setup(seats_for(*seats), level, house_rules), seed)


def table(displays=(), orders=(), phase=Phase.ARRANGE, setup=None, **changes):
    """`displays` and `orders` map display numbers to words, such as {0: "apple apple"}."""
    match, bag = new_match(**(setup or {})), list(range(len(KINDS)))

    def take(words):
        return tuple(bag.pop([KINDS[c] for c in bag].index(cake)) for cake in words.split())

    def order(number):
        words = dict(orders).get(number, " ".join(FAR_OFF))
        return words and tuple(words.split())

    laid = tuple(take(dict(displays).get(number, "")) for number in range(6))
    fields = {"bag": tuple(bag), "pile": (FAR_OFF,) * 14, "monster": 0, "turns": 1, **changes}
    state = replace(
        match.state, phase=phase, displays=laid, orders=tuple(map(order, range(6))), **fields
    )
    poses = GAME.resolver(match.rules).arrange(state, match.snapshot.now.poses)
    now = replace(match.snapshot.now, state=state, poses=poses)
    return Match(GAME, replace(match.snapshot, now=now))


def enter(match, *outcomes):
    """Feed outcomes to the rules in place of chance and the physics."""
    events = []
    for outcome in outcomes:
        state, happened = match.rules.apply(match.state, outcome)
        match.snapshot = replace(match.snapshot, now=replace(match.snapshot.now, state=state))
        events += happened
    return events


def cakes(match, display):
    return sorted(KINDS[cube] for cube in match.state.displays[display])
