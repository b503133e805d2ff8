"""Small positions, written as words: `g` is a green roll, `pp` a purple double, `R` a robber."""

from msgspec.structs import replace

from game.boxes.mummy.actions import Land, Reveal, Stop, Throw
from game.boxes.mummy.components import TRAYS, Paper, Robber
from game.boxes.mummy.game import GAME
from game.boxes.mummy.state import Phase, Place, State
from game.storage.components import built_in
from game.table.match import Match
from game.table.seating import Setup, seats_for

COMPONENTS = built_in(GAME)
COLOURS = {"g": "green", "y": "yellow", "b": "blue", "p": "purple"}


def cards(words):
    special = {"R": Robber(), ".": None}
    return tuple(
        special[word] if word in special else Paper(COLOURS[word[0]], len(word))
        for word in words.split()
    )


def new_match(players=(None, None), seed=1, **setup):
    return Match.new(GAME, COMPONENTS, Setup(seats_for(*players), **setup), seed)


def table(left, right="", trays=(0, 0, 0), players=(None, None), house_rules=(), **state):
    """A match at the start of the first seat's turn."""
    match = new_match(players, house_rules=house_rules)
    dice = (0,) * (3 - trays.count(9))
    filled = dict(zip(TRAYS, trays, strict=True))
    put(match, State(Phase.REVEAL, (cards(left), cards(right)), filled, dice, turns=1, **state))
    return match


def put(match, state):
    match.snapshot = replace(match.snapshot, now=replace(match.snapshot.now, state=state))


def reveal(match, *indices):
    side = match.state.active_side
    return [event for index in indices for event in match.act(Reveal(Place(side, index)))]


def keep(match, *indices):
    return [*reveal(match, *indices), *match.act(Stop())]


def throw(match, *steps):
    match.act(Throw())
    state, events = match.rules.apply(match.state, Land(steps or (0,) * len(match.state.dice)))
    put(match, state)
    return events


def filled(match):
    return tuple(match.state.trays.values())


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]
