"""The next state while an action is being carried out."""

from msgspec.structs import replace

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.ids import CHAMBER, Card
from game.boxes.cheese_factory.state import Cheese, Row, Secret, Stack, State


class Draft:
    """Cards move only through here, so that the events and the state cannot disagree."""

    def __init__(self, cards: Cards, state: State) -> None:
        self.cards = cards
        self.players = list(state.players)
        self.rows = list(state.rows)
        self.turn = state.turn
        self.phase = state.phase
        self.laid = state.laid
        self.shuffling = state.shuffling
        self.drawing = state.drawing
        self.events: list[ev.Event] = []
        self.tell = self.events.append

    def state(self) -> State:
        return State(
            tuple(self.players),
            tuple(self.rows),
            self.turn,
            self.phase,
            self.laid,
            self.shuffling,
            self.drawing,
        )

    def spend(self, actions: int) -> None:
        if actions:
            self.turn = replace(self.turn, actions=self.turn.actions - actions)
            self.tell(ev.ActionsSpent(self.turn.seat, actions, self.turn.actions))

    def scored(self, seat: int, change: int) -> None:
        score = self.players[seat].score
        self.tell(ev.Scored(seat, change, score))
        if score >= self.cards.target and not self.turn.last_round:
            self.turn = replace(self.turn, last_round=True)
            self.tell(ev.LastRound(seat))

    def move(self, card: Card, source: ev.Spot, to: ev.Spot) -> None:
        self.lift(card, source)
        self.put(card, to)
        self.tell(ev.Moved(card, source, to))

    def move_face_down(
        self, card: Card, source: ev.Deck | ev.Hand, to: ev.Hand | ev.Chamber | ev.Laid
    ) -> None:
        if self.cards.open_hands:
            self.move(card, source, to)
        else:
            self.lift(card, source)
            self.put(card, to)
            self.tell(ev.MovedFaceDown(card, source, to))

    def discard(self, seat: int, card: Card) -> None:
        self.move(card, ev.Hand(seat), ev.Discards(Row.CRAFT))

    def scrap(self, seat: int, machine: Card, chamber: int = 0) -> None:
        """Discard a machine and, face up, any recipe in it (F22)."""
        if machine == CHAMBER and (recipe := self.players[seat].secrets[chamber].recipe):
            self.move(recipe, ev.Chamber(seat, chamber), ev.Discards(Row.RECIPE))
        self.move(machine, ev.Factory(seat, chamber), ev.Discards(Row.MACHINE))

    def place_of(self, row: Row, card: Card) -> ev.Market | None:
        for place, stack in enumerate(self.rows[row].places):
            if stack is not None and stack.card == card:
                return ev.Market(row, place)
        return None

    def move_from_market(self, row: Row, card: Card, to: ev.Spot) -> None:
        place = self.place_of(row, card)
        assert place is not None
        self.move(card, place, to)

    def room_for(self, seat: int, machine: Card) -> ev.Factory:
        return ev.Factory(seat, len(self.players[seat].secrets) if machine == CHAMBER else 0)

    def set_secret(self, seat: int, chamber: int, secret: Secret) -> None:
        secrets = list(self.players[seat].secrets)
        secrets[chamber] = secret
        self._player(seat, secrets=tuple(secrets))

    def lift(self, card: Card, spot: ev.Spot) -> None:
        match spot:
            case ev.Deck():
                self._row(spot.row, deck=self.rows[spot.row].deck[:-1])
            case ev.Hand():
                self._player(spot.seat, hand=without(self.players[spot.seat].hand, card))
            case ev.Market():
                self._stack(card, spot, -1)
            case ev.Factory():
                self._lift_machine(card, spot)
            case ev.Chamber():
                self.set_secret(spot.seat, spot.chamber, Secret())
            case ev.Discards():
                self._row(spot.row, discards=without(self.rows[spot.row].discards, card))
            case ev.Shelf():
                cheeses = list(self.players[spot.seat].cheeses)
                cheeses.remove(Cheese(card, self.cards.points[card]))
                self._player(spot.seat, cheeses=tuple(cheeses))
            case ev.Laid():
                self.laid = without(self.laid, card)

    def put(self, card: Card, spot: ev.Spot) -> None:
        match spot:
            case ev.Discards():
                self._row(spot.row, discards=(*self.rows[spot.row].discards, card))
            case ev.Market():
                self._stack(card, spot, 1)
            case ev.Hand():
                self._player(spot.seat, hand=tuple(sorted((*self.players[spot.seat].hand, card))))
            case ev.Factory():
                owner = self.players[spot.seat]
                secrets = (*owner.secrets, Secret()) if card == CHAMBER else owner.secrets
                self._player(spot.seat, machines=(*owner.machines, card), secrets=secrets)
            case ev.Shelf():
                cheese = Cheese(card, self.cards.points[card])
                self._player(spot.seat, cheeses=(*self.players[spot.seat].cheeses, cheese))
            case ev.Chamber():
                self.set_secret(spot.seat, spot.chamber, Secret(card))
            case ev.Laid():
                self.laid = (*self.laid, card)

    def _lift_machine(self, machine: Card, spot: ev.Factory) -> None:
        owner = self.players[spot.seat]
        secrets = list(owner.secrets)
        if machine == CHAMBER:
            del secrets[spot.chamber]
        self._player(spot.seat, machines=without(owner.machines, machine), secrets=tuple(secrets))
        # Of two twins, anyone would part with the one that has already worked this turn.
        if spot.seat == self.turn.seat and machine in self.turn.used:
            self.turn = replace(self.turn, used=without(self.turn.used, machine))

    def _stack(self, card: Card, spot: ev.Market, change: int) -> None:
        places = list(self.rows[spot.row].places)
        stack = places[spot.place]
        height = change + (0 if stack is None else stack.height)
        places[spot.place] = Stack(card, height) if height else None
        self._row(spot.row, places=tuple(places))

    def _row(self, row: Row, **changes: object) -> None:
        self.rows[row] = replace(self.rows[row], **changes)

    def _player(self, seat: int, **changes: object) -> None:
        self.players[seat] = replace(self.players[seat], **changes)


def without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """Leaves out the last copy, which in a pile is the one nearest the top."""
    index = len(cards) - 1 - cards[::-1].index(card)
    return cards[:index] + cards[index + 1 :]
