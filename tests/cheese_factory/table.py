"""Lays out a position to play from."""

from random import Random

from msgspec.structs import replace

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory.game import GAME
from game.boxes.cheese_factory.ids import CHAMBER
from game.boxes.cheese_factory.state import (
    Acting,
    Cheese,
    Piles,
    Player,
    Secret,
    Stack,
    State,
    Turn,
)
from game.storage.components import built_in
from game.table.rules import Mover
from game.table.seating import Setup, seats_for

BOX = built_in(GAME)
MARKET = (
    "goat_milk snek_milk moon_rock curds",
    "cottage moon bluff mucho",
    "vat_o_milk greasinator conveyor_belt solidification_chamber",
)
DECKS = (
    "stink grease colouring paperwork wayle_milk moos_milk marbo_chonk orb",
    "sock office pebble moos marbo snek",
    "curd_dispenser stink_a_tron paperwork_cube time_machine firestarter",
)


def rules_for(seats, *house_rules, box=BOX):
    return GAME.rules(box, Setup(seats_for(*[None] * seats), house_rules=house_rules))


def player(hand="", machines="", cheeses="", chef=None, secrets=""):
    """Cards are separated by spaces. Each of the `secrets` comes with its Chamber."""
    points = {card: recipe.points for card, recipe in BOX.recipes().items()}
    return Player(
        chef=chef or "safety_first",
        chef_used=chef is None,
        hand=tuple(sorted(hand.split())),
        machines=(*machines.split(), *[CHAMBER for _ in secrets.split()]),
        secrets=tuple(map(Secret, secrets.split())),
        cheeses=tuple(Cheese(recipe, points[recipe]) for recipe in cheeses.split()),
    )


class Table:
    """Seat 0 has the turn, and a lone player is given a rival with nothing."""

    def __init__(self, *players, house_rules=(), **turn):
        players = (*players, player(), player())[: max(2, len(players))]
        self.rules = rules_for(len(players), *house_rules)
        self.cards = self.rules.cards
        empty = (Piles((), (), ()),) * 3
        self.state = State(players, empty, Turn(**{"number": 1, "actions": 3} | turn), Acting())
        for row in range(3):
            self.lay(row, market=MARKET[row], deck=DECKS[row])
        self.events = []

    def lay(self, row, market=None, deck=None, discards=None):
        """A deck is written from its top; in the market, `curds*2` is a stack and `-` a gap."""
        piles = self.state.rows[row]
        if market is not None:
            piles = replace(piles, places=tuple(map(_stack, market.split())))
        if deck is not None:
            piles = replace(piles, deck=tuple(reversed(deck.split())))
        if discards is not None:
            piles = replace(piles, discards=tuple(discards.split()))
        rows = tuple(piles if n == row else old for n, old in enumerate(self.state.rows))
        self.state = replace(self.state, rows=rows)
        return self

    def do(self, *actions):
        """Afterwards `events` holds what these actions, and any shuffles, caused."""
        self.events = []
        for action in actions:
            assert self.refusal(action) is None
            self._apply(action)
            while self.decider is Mover.CHANCE:
                self._apply(self.rules.chance(self.state, Random(0)))
        return self

    def end_turns(self, count):
        return self.do(*[act.EndTurn()] * count)

    def refusal(self, action):
        refusal = self.rules.refusal(self.state, action)
        assert (refusal is None) == (action in self.legal)
        return refusal

    def view(self, seat):
        return self.rules.view(self.state, seat)

    def market(self, row):
        return " ".join(map(_written, self.state.rows[row].places))

    def discards(self, row):
        return " ".join(self.state.rows[row].discards)

    def hand(self, seat=0):
        return " ".join(self.state.players[seat].hand)

    def machines(self, seat=0):
        return " ".join(self.state.players[seat].machines)

    def secrets(self, seat=0):
        return [secret.recipe for secret in self.state.players[seat].secrets]

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def legal(self):
        return self.rules.legal_actions(self.state)

    @property
    def decider(self):
        return self.rules.decider(self.state)

    @property
    def actions(self):
        return self.state.turn.actions

    @property
    def scores(self):
        return [player.score for player in self.state.players]

    @property
    def result(self):
        return self.rules.result(self.state)

    def _apply(self, action):
        self.state, events = self.rules.apply(self.state, action)
        self.events += events


def random_game(rules, seed):
    """Each step of a game of random actions, as (state before, action, events, state after)."""
    rng, state = Random(seed), rules.start()
    while (decider := rules.decider(state)) is not None:
        by_chance = decider is Mover.CHANCE
        action = rules.chance(state, rng) if by_chance else rng.choice(rules.legal_actions(state))
        after, events = rules.apply(state, action)
        yield state, action, events, after
        state = after


def _stack(written):
    card, _, height = written.partition("*")
    return None if card == "-" else Stack(card, int(height or 1))


def _written(stack):
    if stack is None:
        return "-"
    return stack.card if stack.height == 1 else f"{stack.card}*{stack.height}"
