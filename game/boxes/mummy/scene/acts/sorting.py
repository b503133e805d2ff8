"""A haul on its way to the trays, in whatever order a hand takes it.

The rules place a haul at once and in their own order (K14). Matching colours decides nothing, so
the table lets a child catch up by hand, and accepts only what ends the same as the rules.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, auto

from game.boxes.mummy import haul
from game.boxes.mummy.components import TRAYS, Paper, TrayColour, Trays
from game.boxes.mummy.state import Place

Wish = tuple[int, TrayColour | None]
"""A purple card's rolls, and its tray if that has been chosen."""


class Misfit(Enum):
    OTHER_COLOUR = auto()
    ENOUGH = auto()


class Sorting:
    def __init__(
        self, cards: Mapping[Place, Paper], filled: Mapping[TrayColour, int], trays: Trays
    ) -> None:
        """`cards` are in the order revealed."""
        self.waiting = dict(cards)
        self.filled = dict(filled)
        self.wrapped = {tray: spaces // trays.rolls_per_row for tray, spaces in filled.items()}
        self._trays = trays
        self._purple = {place: card for place, card in cards.items() if card.colour == "purple"}
        self._gifts: dict[Place, TrayColour] = {}
        own = {tray: sum(c.rolls for c in cards.values() if c.colour == tray) for tray in TRAYS}
        self._room = {tray: max(0, trays.spaces - filled[tray] - own[tray]) for tray in TRAYS}
        """For purple."""

    @property
    def full_rows(self) -> dict[TrayColour, int]:
        """The next row to turn over, of each tray that has one."""
        width = self._trays.rolls_per_row
        return {t: row for t, row in self.wrapped.items() if row < self.filled[t] // width}

    @property
    def spares(self) -> list[Place]:
        return [p for p in self.waiting if all(self.misfit(p, tray) for tray in TRAYS)]

    @property
    def done(self) -> bool:
        return not (self.waiting or self.full_rows)

    def misfit(self, place: Place, tray: TrayColour) -> Misfit | None:
        colour = self.waiting[place].colour
        if colour == "purple":
            gifts = {**self._gifts, place: tray}
            wishes = [(card.rolls, gifts.get(p)) for p, card in self._purple.items()]
            return None if _can_grant(wishes, self._room) else Misfit.ENOUGH
        if colour != tray:
            return Misfit.OTHER_COLOUR
        return Misfit.ENOUGH if self.filled[tray] == self._trays.spaces else None

    def best_tray(self, place: Place) -> TrayColour:
        """For a roll that is not spare."""
        fitting = [tray for tray in TRAYS if not self.misfit(place, tray)]
        if len(fitting) == 1:
            return fitting[0]
        given = dict.fromkeys(TRAYS, 0)
        for other, tray in self._gifts.items():
            given[tray] += self._purple[other].rolls
        needs = {tray: max(0, self._room[tray] - given[tray]) for tray in fitting}
        rest = [card for p, card in self._purple.items() if p in self.waiting and p != place]
        return haul.best_tray(needs, [self._purple[place], *rest])

    def put(self, place: Place, tray: TrayColour) -> range:
        """Gives the spaces that it fills."""
        card, before = self.waiting.pop(place), self.filled[tray]
        if card.colour == "purple":
            self._gifts[place] = tray
        self.filled[tray] = min(before + card.rolls, self._trays.spaces)
        return range(before, self.filled[tray])

    def gift_for(self, place: Place) -> TrayColour | None:
        """Where a purple card was put, to tell the rules when they ask."""
        return self._gifts.get(place)


def _can_grant(wishes: Sequence[Wish], room: Mapping[TrayColour, int]) -> bool:
    """Whether the rules, taking the cards in their order, could put each where it is wished."""
    if not wishes or not any(room.values()):
        return not any(tray for _, tray in wishes)
    (rolls, wished), *rest = wishes
    return any(
        _can_grant(rest, {**room, tray: max(0, spaces - rolls)})
        for tray, spaces in room.items()
        if spaces and wished in (None, tray)
    )
