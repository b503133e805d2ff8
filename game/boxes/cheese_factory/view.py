"""What one seat, or the whole table, may know (F2). It is built from the allowed fields only."""

from typing import get_args

from msgspec import Struct

from game.boxes.cheese_factory import events
from game.boxes.cheese_factory.events import Deck, Event, Moved, MovedFaceDown
from game.boxes.cheese_factory.ids import Card, Chef
from game.boxes.cheese_factory.state import Cheese, Phase, Player, Row, Stack, State, Turn


class SecretView(Struct, frozen=True):
    filled: bool
    recipe: Card | None
    """None if the Chamber is empty or its recipe is hidden from this view."""
    public: bool


class PlayerView(Struct, frozen=True):
    chef: Chef | None
    chef_used: bool
    hand: tuple[Card, ...] | None
    """None if it is hidden from this view."""
    hand_size: int
    machines: tuple[Card, ...]
    secrets: tuple[SecretView, ...]
    cheeses: tuple[Cheese, ...]
    score: int


class RowView(Struct, frozen=True):
    deck_size: int
    discards: tuple[Card, ...]
    places: tuple[Stack | None, ...]

    @property
    def cards(self) -> list[Card]:
        """The face-up cards, from left to right."""
        return [stack.card for stack in self.places if stack is not None]


class View(Struct, frozen=True):
    seat: int | None
    players: tuple[PlayerView, ...]
    rows: tuple[RowView, ...]
    """By `Row`."""
    turn: Turn
    phase: Phase
    laid: tuple[Card | None, ...]
    """The cards of a bluff, each None for all but the bluffer."""
    shuffling: Row | None

    @property
    def own_seat(self) -> int:
        """The viewer's seat. The table's view takes that of whoever has the turn."""
        return self.turn.seat if self.seat is None else self.seat

    @property
    def me(self) -> PlayerView:
        return self.players[self.own_seat]

    @property
    def hand(self) -> tuple[Card, ...]:
        """The cards of `me`, as far as this view shows them."""
        return self.players[self.own_seat].hand or ()

    @property
    def rivals(self) -> list[int]:
        return clockwise(self.own_seat, len(self.players))[1:]

    @property
    def round(self) -> int:
        return round_of(self.turn, len(self.players))


def clockwise(first: int, seats: int) -> list[int]:
    return [*range(first, seats), *range(first)]


def round_of(turn: Turn, seats: int) -> int:
    return (turn.number + seats - 1) // seats


def view_of(state: State, seat: int | None, open_hands: bool) -> View:
    return View(
        seat,
        tuple([_player(player, n == seat, open_hands) for n, player in enumerate(state.players)]),
        tuple([RowView(len(row.deck), row.discards, row.places) for row in state.rows]),
        state.turn,
        state.phase,
        state.laid if seat == state.turn.seat else (None,) * len(state.laid),
        state.shuffling,
    )


def _player(player: Player, own: bool, open_hands: bool) -> PlayerView:
    secrets = []
    for secret in player.secrets:
        public = open_hands or secret.known
        recipe = secret.recipe if own or public else None
        secrets.append(SecretView(secret.recipe is not None, recipe, public))
    return PlayerView(
        player.chef,
        player.chef_used,
        player.hand if own or open_hands else None,
        len(player.hand),
        player.machines,
        tuple(secrets),
        player.cheeses,
        player.score,
    )


_PUBLIC = frozenset(get_args(events.PublicEvent))
_SHOWING_NOTHING_NEW = frozenset(
    {
        events.ActionsSpent,
        events.Took,
        events.Bought,
        events.Crafted,
        events.Scored,
        events.Salvaged,
        events.Shouted,
        events.Sealed,
        events.Traded,
        events.MustDiscard,
        events.Discarded,
        events.LastRound,
    }
)


def seen_by(event: Event, seat: int | None) -> Event | None:
    if isinstance(event, MovedFaceDown):
        source = event.source
        held_it = not isinstance(source, Deck) and source.seat == seat
        card = event.card if held_it or event.to.seat == seat else None
        return MovedFaceDown(card, source, event.to)
    return event if type(event) in _PUBLIC else None


def shows_nothing_new(event: Event) -> bool:
    """Of the player who acts. Deeds that turn up a rival's cards are not on the list."""
    if isinstance(event, Moved):
        return not isinstance(event.source, Deck)
    return type(event) in _SHOWING_NOTHING_NEW
