"""Every card on the table with its place. They glide as they close up or make room."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.boxes.cheese_factory import choices
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.ids import CHAMBER, Card
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.layout import Spread, Zones
from game.boxes.cheese_factory.scene.tableau import HIDDEN, Tableau, numbered
from game.boxes.cheese_factory.state import ROWS
from game.stage.geometry import Area, mix

SETTLING = 14
"""In parts of the way a second."""
BACK = "back"
"""The step that stands for any card of a covered hand."""


class Thing(NamedTuple):
    step: str
    """Its id in the tree of choices, which twins share."""
    card: Card
    spot: ev.Spot
    area: Area
    twin: int = 0
    """How many with the same step come before it."""
    copies: int = 1
    """How many lie here on one another."""

    @property
    def id(self) -> str:
        return f"{self.step}+{self.twin}" if self.twin else self.step


class Things:
    def __init__(self, tableau: Tableau) -> None:
        self._tableau = tableau
        self._spread: Mapping[int, Spread] = {}
        self._arranged_for: object = None
        self._goals: dict[str, Thing] = {}
        self._moving: dict[str, Area] = {}

    def __iter__(self) -> Iterator[Thing]:
        self._arrange()
        for id, thing in self._goals.items():
            yield thing._replace(area=self._moving[id]) if id in self._moving else thing

    @property
    def moving(self) -> bool:
        return bool(self._moving)

    def find(self, id: str) -> Thing | None:
        self._arrange()
        return self._goals.get(id)

    def settle(self, seconds: float, wanted: Mapping[int, Spread]) -> None:
        """`wanted` says what should be large enough to touch, at each seat."""
        self._spread = {seat: kind for seat, kind in wanted.items() if self._crowded(seat, kind)}
        self._arrange()
        part = min(1.0, SETTLING * seconds)
        self._moving = {
            id: Area(*(mix(*pair, part) for pair in zip(area, self._goals[id].area, strict=True)))
            for id, area in self._moving.items()
            if max(abs(a - b) for a, b in zip(area, self._goals[id].area, strict=True)) > 1
        }

    def board(self, seat: int) -> Area:
        return layout.seat(seat, len(self._tableau.now.players))

    def spread(self, seat: int) -> Spread:
        return self._spread.get(seat)

    def too_small(self, seat: int) -> bool:
        """Whether its machines cannot be touched one by one until they are spread out."""
        return not self.spread(seat) and self._crowded(seat, "machines")

    def zones(self, seat: int) -> Zones:
        return self._zones(seat, self.spread(seat))

    def free_mounts(self, seat: int) -> list[Area]:
        return layout.mounts(self.zones(seat).machines, len(self._kinds(seat)))

    def where(self, card: Card, spot: ev.Spot, arriving: bool = False) -> Area:
        """Where a card lies, or where it will."""
        match spot:
            case ev.Deck():
                return layout.deck(spot.row)
            case ev.Discards():
                crate = layout.crate(spot.row)
                return Area.around(crate.centre, 0.6 * crate.width)
            case ev.Market():
                return layout.place(spot.row, spot.place)
            case ev.Laid():
                return layout.laid(0, 1)
            case ev.Hand():
                return self._in_hand(card, spot.seat, arriving)
            case ev.Shelf():
                made = [cheese.recipe for cheese in self._tableau.now.players[spot.seat].cheeses]
                number = len(made) if arriving or card not in made else made.index(card)
                return self._cheese_places(spot.seat, max(number + 1, len(made)))[number]
            case ev.Chamber() if spot.seat == self._tableau.host:
                count = len(self._tableau.now.players[spot.seat].secrets)
                return layout.secret(spot.chamber, max(spot.chamber + 1, count))
        wanted = CHAMBER if isinstance(spot, ev.Chamber) else card, spot.chamber
        kinds = list(dict.fromkeys([*self._kinds(spot.seat), wanted]))
        return self._machine_places(spot.seat, len(kinds))[kinds.index(wanted)]

    def _arrange(self) -> None:
        tableau = self._tableau
        hand = tableau.hand(tableau.host)
        now = *tableau.now.players, *tableau.now.rows, tableau.host, hand, tableau.covered
        if (now, self._spread) == self._arranged_for:
            return
        self._arranged_for = now, self._spread
        before = {id: self._moving.get(id, thing.area) for id, thing in self._goals.items()}
        self._goals = {thing.id: thing for thing in self._lay_out()}
        self._moving = {
            id: before[id]
            for id, thing in self._goals.items()
            if before.get(id, thing.area) != thing.area and not isinstance(thing.spot, ev.Market)
        }

    def _lay_out(self) -> Iterator[Thing]:
        tableau, host = self._tableau, self._tableau.host
        for belt in ROWS:
            for number, stack in enumerate(tableau.now.rows[belt].places):
                if stack:
                    spot, area = ev.Market(belt, number), layout.place(belt, number)
                    yield Thing(
                        choices.market_id(stack.card), stack.card, spot, area, 0, stack.height
                    )
        hand, secrets = tableau.hand(host), tableau.secrets(host)
        for (card, twin), area in zip(numbered(hand), self._hand_places(len(hand)), strict=True):
            step = BACK if card == HIDDEN else choices.hand_id(card)
            yield Thing(step, card, ev.Hand(host), area, twin)
        for number, recipe in enumerate(secrets):
            if recipe:
                area = layout.secret(number, len(secrets))
                yield Thing(
                    choices.recipe_id(recipe, number), recipe, ev.Chamber(host, number), area
                )
        for seat in range(len(tableau.now.players)):
            yield from self._at_seat(seat)

    def _at_seat(self, seat: int) -> Iterator[Thing]:
        player, kinds = self._tableau.now.players[seat], self._kinds(seat)
        for (card, chamber), area in zip(
            kinds, self._machine_places(seat, len(kinds)), strict=True
        ):
            copies = 1 if card == CHAMBER else player.machines.count(card)
            step = choices.machine_id(seat, card, chamber)
            yield Thing(step, card, ev.Factory(seat, chamber), area, 0, copies)
        made = numbered([cheese.recipe for cheese in player.cheeses])
        for (card, twin), area in zip(made, self._cheese_places(seat, len(made)), strict=True):
            yield Thing(choices.cheese_id(seat, card), card, ev.Shelf(seat), area, twin)

    def shown_hand(self, seat: int, count: int) -> list[Area]:
        """The places of an open hand on its seat's board."""
        return layout.pack(self.zones(seat).hand, count, 72, overlap=1.5, align=1)

    def hand_pile(self, seat: int) -> Area:
        """The place of a hidden one."""
        zone = self.zones(seat).hand
        size = min(58, zone.height)
        beside_eye = 92 * (self._tableau.secrecy.shared and not self.spread(seat))
        return Area.around((zone.right - beside_eye - size / 2, zone.centre[1]), 0.8 * size, size)

    def _kinds(self, seat: int) -> Sequence[tuple[Card, int]]:
        """Twins share a place. Chambers stand alone, since their recipes differ."""
        machines = numbered(self._tableau.now.players[seat].machines)
        return [(card, twin) for card, twin in machines if card == CHAMBER or not twin]

    def _zones(self, seat: int, spread: Spread) -> Zones:
        tableau, share = self._tableau, 0.36 if self._tableau.secrecy.shared else 0.2
        if tableau.secrecy.open_hands:
            player = tableau.now.players[seat]
            cards, cheeses = max(3, len(player.hand)), max(3, len(player.cheeses))
            share = cards / (cards + 0.7 * cheeses)
        return layout.zones(self.board(seat), share, spread)

    def _crowded(self, seat: int, kind: Spread) -> bool:
        zones = self._zones(seat, None)
        if kind == "machines":
            places = layout.machines(zones.machines, len(self._kinds(seat)))
        else:
            places = layout.pack(zones.cheeses, len(self._tableau.now.players[seat].cheeses), 96)
        return any(area.width < layout.TARGET for area in places)

    def _machine_places(self, seat: int, count: int) -> list[Area]:
        return layout.machines(self.zones(seat).machines, count)

    def _cheese_places(self, seat: int, count: int) -> list[Area]:
        zone = self.zones(seat).cheeses
        overlap = 1 if zone.height >= layout.TARGET else 2
        return layout.pack(zone, count, 96, overlap, align=0)

    def _hand_places(self, count: int) -> list[Area]:
        return layout.hand(count, len(self._tableau.now.players[self._tableau.host].secrets))

    def _in_hand(self, card: Card, seat: int, arriving: bool) -> Area:
        tableau = self._tableau
        if seat != tableau.host and not tableau.shows_hand(seat):
            return self.hand_pile(seat)
        hand = [*tableau.hand(seat), *[card] * arriving] or [card]
        if not tableau.secrecy.shared:
            hand.sort()
        last = len(hand) - 1
        number = last - hand[::-1].index(card) if card in hand and not tableau.covered else last
        if seat == tableau.host:
            return self._hand_places(len(hand))[number]
        return self.shown_hand(seat, len(hand))[number]
