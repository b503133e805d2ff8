"""The table as it is shown just now: behind the match while cards fly, and with hands covered."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import payment
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.ids import CHAMBER, Card
from game.boxes.cheese_factory.rules.draft import Draft
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.faces import HIDDEN
from game.boxes.cheese_factory.state import Piles, Player, Secret, State
from game.boxes.cheese_factory.view import PlayerView, View, clockwise
from game.stage.geometry import Area, Point, between

SETTLING = 14
"""How fast cards close up or make room, in parts of the way a second."""


class Twins(NamedTuple):
    """Machines that stand in one place. Chambers stand alone, since their recipes differ."""

    card: Card
    chamber: int
    copies: int


class Tableau:
    """Whatever draws a hand or a secret recipe reads it here, so covering them hides them."""

    def __init__(self, cards: Cards, view: View, home: int) -> None:
        self.cards = cards
        self.home = home
        """The seat whose factory and hand are shown large."""
        self.covered = False
        self._settling: dict[Hashable, Point] = {}
        self.lay_out(view)

    def lay_out(self, view: View) -> None:
        players = tuple(map(_stand_in, view.players))
        rows = tuple(Piles((HIDDEN,) * r.deck_size, r.discards, r.places) for r in view.rows)
        state = State(players, rows, view.turn, view.phase, (HIDDEN,) * len(view.laid))
        self.now = Draft(self.cards, state)
        self._seen_hands = [player.hand is not None for player in view.players]

    @property
    def rivals(self) -> list[int]:
        return clockwise(self.home, len(self.now.players))[1:]

    def sees_hand(self, seat: int) -> bool:
        return self._seen_hands[seat] and not self.covered

    def hand(self, seat: int) -> tuple[Card, ...]:
        hand = self.now.players[seat].hand
        return hand if self.sees_hand(seat) else (HIDDEN,) * len(hand)

    def secrets(self, seat: int) -> list[Card | None]:
        return [
            HIDDEN if secret.recipe and self.covered and not secret.known else secret.recipe
            for secret in self.now.players[seat].secrets
        ]

    def machines(self, seat: int) -> list[Twins]:
        return twins(self.now.players[seat].machines)

    def checklist(self, recipe: Card) -> list[payment.Part]:
        machines = self.now.players[self.home].machines
        return payment.parts(self.cards, machines, self.hand(self.home), recipe, True)

    def change(self, seat: int, **changes: object) -> None:
        self.now.players[seat] = replace(self.now.players[seat], **changes)

    def lift(self, card: Card, spot: ev.Spot) -> None:
        self.now.lift(self._as_kept(card, spot), spot)

    def put(self, card: Card, spot: ev.Spot) -> None:
        self.now.put(self._as_kept(card, spot), spot)

    def sign(self, seat: int) -> Area:
        rivals = self.rivals
        return layout.sign(rivals.index(seat), len(rivals))

    def where(self, card: Card, spot: ev.Spot, arriving: bool = False) -> Point:
        """Where a card lies, or where it will."""
        match spot:
            case ev.Deck():
                return layout.deck(spot.row)
            case ev.Discards():
                return layout.discards(spot.row)
            case ev.Market():
                return layout.place(spot.row, spot.place)
            case ev.Laid():
                return layout.laid(0, 1)
            case ev.Hand():
                return self._in_hand(card, spot.seat, arriving)
            case ev.Shelf():
                made = [cheese.recipe for cheese in self.now.players[spot.seat].cheeses]
                number = len(made) if arriving or card not in made else made.index(card)
                return self._owned(spot.seat, number, len(made) + arriving, cheeses=True)
            case ev.Chamber() if spot.seat == self.home:
                count = max(spot.chamber + 1, len(self.now.players[spot.seat].secrets))
                return layout.secret(spot.chamber, count)
        wanted = CHAMBER if isinstance(spot, ev.Chamber) else card, spot.chamber
        kinds = list(dict.fromkeys([*(kind[:2] for kind in self.machines(spot.seat)), wanted]))
        return self._owned(spot.seat, kinds.index(wanted), len(kinds), cheeses=False)

    def settle(self, seconds: float) -> None:
        part = min(1.0, SETTLING * seconds)
        self._settling = {
            key: _nearer(self._settling.get(key, goal), goal, part) for key, goal in self._goals()
        }

    def settled(self, key: Hashable, goal: Point) -> Point:
        """Where something of the home seat's is on its way to `goal`."""
        return self._settling.get((self.home, key), goal)

    def _goals(self) -> Iterator[tuple[Hashable, Point]]:
        home, hand, machines = self.home, self.hand(self.home), self.machines(self.home)
        for number, key in enumerate(numbered(hand)):
            yield (home, key), layout.fan(number, len(hand))[0]
        for number, kind in enumerate(machines):
            yield (home, kind[:2]), layout.machine(number, len(machines))
        cheeses = [cheese.recipe for cheese in self.now.players[home].cheeses]
        for number, key in enumerate(numbered(cheeses)):
            yield (home, key), layout.cheese(number, len(cheeses))

    def _in_hand(self, card: Card, seat: int, arriving: bool) -> Point:
        if seat != self.home:
            return layout.sign_hand(self.sign(seat))
        hand = sorted([*self.hand(seat), *[card] * arriving])
        # In a covered hand, a card's place among the sorted ones would tell on the others.
        number = hand.index(card) if self.sees_hand(seat) and card in hand else len(hand) - 1
        return layout.fan(number, len(hand))[0]

    def _owned(self, seat: int, number: int, count: int, cheeses: bool) -> Point:
        if seat == self.home:
            return (layout.cheese if cheeses else layout.machine)(number, count)
        board = self.sign(seat)
        return layout.sign_cheeses(board) if cheeses else layout.on_sign(board, number, count)[0]

    def _as_kept(self, card: Card, spot: ev.Spot) -> Card:
        unseen = isinstance(spot, ev.Hand) and not self._seen_hands[spot.seat]
        return HIDDEN if unseen or isinstance(spot, ev.Laid) else card


def twins(machines: Sequence[Card]) -> list[Twins]:
    return [
        Twins(card, copy, 1 if card == CHAMBER else machines.count(card))
        for card, copy in numbered(machines)
        if card == CHAMBER or not copy
    ]


def numbered(cards: Sequence[Card]) -> list[tuple[Card, int]]:
    """Each card, with how many of its twins come before it."""
    return [(card, cards[:number].count(card)) for number, card in enumerate(cards)]


def _stand_in(player: PlayerView) -> Player:
    hand = (HIDDEN,) * player.hand_size if player.hand is None else player.hand
    secrets = tuple(
        Secret((secret.recipe or HIDDEN) if secret.filled else None, secret.public)
        for secret in player.secrets
    )
    return Player(player.chef, player.chef_used, hand, player.machines, secrets, player.cheeses)


def _nearer(at: Point, goal: Point, part: float) -> Point:
    return goal if abs(at[0] - goal[0]) + abs(at[1] - goal[1]) < 1 else between(at, goal, part)
