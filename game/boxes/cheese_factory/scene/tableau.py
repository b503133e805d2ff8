"""The table as it is shown just now: behind the match while cards fly, and with hands covered."""

from collections.abc import Sequence
from random import Random
from typing import Final

from msgspec.structs import replace

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import payment
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.rules.draft import Draft, without
from game.boxes.cheese_factory.scene.secrecy import Secrecy
from game.boxes.cheese_factory.state import Piles, Player, Secret, State
from game.boxes.cheese_factory.view import PlayerView, View, round_of

HIDDEN: Final = "?"
"""Stands for a card that lies face down."""
_mixing = Random()


class Tableau:
    """Whatever draws a hand or a secret recipe reads it here, masked as `Secrecy` says."""

    def __init__(self, cards: Cards, view: View, secrecy: Secrecy) -> None:
        self.cards, self.secrecy = cards, secrecy
        self._held: dict[int, tuple[Card, ...]] = {}
        self.lay_out(view)

    def lay_out(self, view: View) -> None:
        players = tuple(map(_stand_in, view.players))
        rows = tuple(Piles((HIDDEN,) * r.deck_size, r.discards, r.places) for r in view.rows)
        state = State(players, rows, view.turn, view.phase, (HIDDEN,) * len(view.laid))
        self.now = Draft(self.cards, state)
        self._known = [player.hand is not None for player in view.players]
        self._keep_order()

    @property
    def host(self) -> int:
        return self.secrecy.host

    @property
    def covered(self) -> bool:
        """Whether the hand on the bench lies face down."""
        return not self.shows_hand(self.host)

    @property
    def round(self) -> int:
        return round_of(self.now.turn, len(self.now.players))

    @property
    def last_to_play(self) -> bool:
        """Whether the round ends with this turn."""
        turn = self.now.turn
        return (turn.seat + 1) % len(self.now.players) == turn.starter

    def shows_hand(self, seat: int) -> bool:
        return self._known[seat] and self.secrecy.shows(seat)

    def hand(self, seat: int) -> tuple[Card, ...]:
        hand = self.now.players[seat].hand
        if not self.shows_hand(seat):
            return (HIDDEN,) * len(hand)
        return self._held[seat] if self.secrecy.shared else hand

    def card_under(self, back: int) -> Card:
        """The card at a place in the covered hand. It is for acting on, never for showing."""
        return self._held[self.host][back]

    def secrets(self, seat: int) -> list[Card | None]:
        shown = self.secrecy.shows(seat)
        return [
            HIDDEN if secret.recipe and not (shown or secret.known) else secret.recipe
            for secret in self.now.players[seat].secrets
        ]

    def checklist(self, recipe: Card) -> list[payment.Part]:
        machines = self.now.players[self.host].machines
        return payment.parts(self.cards, machines, self.hand(self.host), recipe, True)

    def change(self, seat: int, **changes: object) -> None:
        self.now.players[seat] = replace(self.now.players[seat], **changes)

    def lift(self, card: Card, spot: ev.Spot) -> None:
        self.now.lift(self._as_kept(card, spot), spot)
        self._keep_order()

    def put(self, card: Card, spot: ev.Spot) -> None:
        self.now.put(self._as_kept(card, spot), spot)
        self._keep_order()

    def single_out(self, back: int) -> None:
        """Move a covered card to the end, from where it is the first of its twins to leave."""
        held = self._held[self.host]
        self._held[self.host] = (*held[:back], *held[back + 1 :], held[back])

    def _keep_order(self) -> None:
        """Cards keep their places, so that they can be found again face down.

        New ones join at the end in any order: in a sorted hand, one card would tell on the rest.
        """
        for seat, player in enumerate(self.now.players):
            if self._known[seat]:
                kept, new = [], player.hand
                for card in self._held.get(seat, ()):
                    if card in new:
                        kept.append(card)
                        new = without(new, card)
                self._held[seat] = (*kept, *_mixing.sample(new, len(new)))

    def _as_kept(self, card: Card, spot: ev.Spot) -> Card:
        unknown = isinstance(spot, ev.Hand) and not self._known[spot.seat]
        return HIDDEN if unknown or isinstance(spot, ev.Laid) else card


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
