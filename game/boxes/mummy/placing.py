"""A turn's second step: the revealed cards go to the trays, the box or the other side."""

from msgspec.structs import replace

from game.boxes.mummy.components import Paper, TrayColour, Trays
from game.boxes.mummy.events import (
    Boxed,
    Crossed,
    DieScared,
    Ended,
    Event,
    Placed,
    RowWrapped,
    SidesChanged,
)
from game.boxes.mummy.state import Phase, Place, Side, State


class Placing:
    """Moves cards one by one, collecting the events on the way."""

    def __init__(self, state: State, trays: Trays, *events: Event) -> None:
        self.state = state
        self.events = list(events)
        self._trays = trays

    def cross(self) -> None:
        """K4, K5: all of this turn's cards, in the order revealed, into the next free places."""
        other = 1 - self.state.active_side
        for source in self.state.face_up:
            card = self.state.card(source)
            target = Place(other, len(self.state.sides[other]))
            self._take(source)
            self._lay_out(other, (*self.state.sides[other], card))
            self.state = replace(self.state, face_up=(*self.state.face_up, target))
            self.events.append(Crossed(source, target, card))
        self._finish()

    def keep(self) -> None:
        """K14: the coloured cards first, then purple as long as there is nothing to choose."""
        for place, card in self._haul():
            if card.colour != "purple":
                self._put(place, card, card.colour)
        for place, card in self._haul():
            if len(unfinished := self._unfinished()) > 1:
                self.state = replace(self.state, phase=Phase.PURPLE)
                return
            self._put(place, card, unfinished[0] if unfinished else None)
        self._finish()

    def give(self, tray: TrayColour) -> None:
        self._put(*self._haul()[0], tray)
        self.keep()

    def _haul(self) -> list[tuple[Place, Paper]]:
        cards = ((place, self.state.card(place)) for place in self.state.face_up)
        return [(place, card) for place, card in cards if isinstance(card, Paper)]

    def _unfinished(self) -> list[TrayColour]:
        return [tray for tray, filled in self.state.trays.items() if filled < self._trays.spaces]

    def _put(self, place: Place, card: Paper, tray: TrayColour | None) -> None:
        self._take(place)
        self.state = replace(self.state, spent=(*self.state.spent, card))
        if tray is None or tray not in self._unfinished():
            self.events.append(Boxed(place))
            return
        before, width = self.state.trays[tray], self._trays.rolls_per_row
        after = min(before + card.rolls, self._trays.spaces)
        self.state = replace(self.state, trays={**self.state.trays, tray: after})
        self.events.append(Placed(place, card, tray, before, after - before))
        self.events += [RowWrapped(tray, row) for row in range(before // width, after // width)]
        if after == self._trays.spaces:
            self.state = replace(self.state, dice=self.state.dice[:-1])
            self.events.append(DieScared(tray))

    def _take(self, place: Place) -> None:
        side = self.state.sides[place.side]
        self._lay_out(place.side, (*side[: place.index], None, *side[place.index + 1 :]))
        face_up = tuple(other for other in self.state.face_up if other != place)
        self.state = replace(self.state, face_up=face_up)

    def _lay_out(self, side: int, cards: Side) -> None:
        left, right = self.state.sides
        self.state = replace(self.state, sides=(left, cards) if side else (cards, right))

    def _finish(self) -> None:
        if not self._unfinished():
            self.state = replace(self.state, phase=Phase.WON)
            self.events.append(Ended(won=True))
            return
        active = self.state.active_side
        if all(card is None for card in self.state.sides[active]):
            self._lay_out(active, ())
            self.state = replace(self.state, side_changes=self.state.side_changes + 1)
            self.events.append(SidesChanged(self.state.active_side))
        self.state = replace(self.state, phase=Phase.THROW)
