"""What an attentive player remembers, and tables that fit all that they know."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.events import Event, Hand, Laid, Moved
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.rules.draft import without
from game.boxes.cheese_factory.state import Piles, Player, Row, Secret, State
from game.boxes.cheese_factory.view import View

Memory = tuple[tuple[Card, ...], ...]
"""By seat, the cards that were seen to enter a hand and not to leave it.

Those laid in a bluff still count until they are turned up.
"""


def remember(memory: Memory, events: Iterable[Event]) -> Memory:
    known = list(memory)
    for event in events:
        if isinstance(event, Moved):
            source, to = event.source, event.to
            if isinstance(source, (Hand, Laid)) and event.card in known[source.seat]:
                known[source.seat] = without(known[source.seat], event.card)
            if isinstance(to, Hand):
                known[to.seat] += (event.card,)
    return tuple(known)


def known_hand(view: View, memory: Memory, seat: int) -> tuple[Card, ...]:
    hand = view.players[seat].hand
    return memory[seat] if hand is None else hand


def unseen(cards: Cards, view: View, memory: Memory) -> list[list[Card]]:
    """By row, the cards that the viewer cannot place."""
    left = Counter(card for deck in cards.decks for card in deck)
    for row in view.rows:
        left.subtract(row.discards)
        left.subtract({stack.card: stack.height for stack in row.places if stack})
    for seat, player in enumerate(view.players):
        left.subtract(known_hand(view, memory, seat) + player.machines)
        left.subtract(secret.recipe for secret in player.secrets if secret.recipe)
        left.subtract(cheese.recipe for cheese in player.cheeses)
    return [[card for card in dict.fromkeys(d) for _ in range(left[card])] for d in cards.decks]


def deal_again(view: View, memory: Memory, hidden: list[list[Card]], rng: Random) -> State:
    """One table that a seat could be facing in its own turn; `hidden` is from `unseen`."""
    pools = [rng.sample(pool, len(pool)) for pool in hidden]
    players = []
    for seat, player in enumerate(view.players):
        hand = list(known_hand(view, memory, seat))
        hand += [pools[Row.CRAFT].pop() for _ in range(player.hand_size - len(hand))]
        secrets = tuple(
            Secret((s.recipe or pools[Row.RECIPE].pop()) if s.filled else None, s.public)
            for s in player.secrets
        )
        hand.sort()
        players.append(
            Player(
                player.chef, player.chef_used, tuple(hand), player.machines, secrets, player.cheeses
            )
        )
    rows = (Piles(tuple(p), r.discards, r.places) for p, r in zip(pools, view.rows, strict=True))
    return State(tuple(players), tuple(rows), view.turn, view.phase)
