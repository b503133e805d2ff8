"""Every card of one deck, or the chefs: how many there are, what each costs and what it does."""

import math
from collections import Counter
from functools import partial

from game.boxes.cheese_factory import ids, words
from game.boxes.cheese_factory.cards import Cards
from game.boxes.cheese_factory.scene.pieces import faces, marks
from game.boxes.cheese_factory.state import Row
from game.language import _
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Area, row
from game.stage.input.widget import Widget

_GRIDS = {Row.CRAFT: (8, 2), Row.RECIPE: (5, 2), Row.MACHINE: (4, 3), None: (4, 1)}
_ZOOMS = {Row.CRAFT: 1.35, Row.RECIPE: 1.08, Row.MACHINE: 1.0, None: 2.4}
LABEL = 58


class Almanac:
    def __init__(self, cards: Cards, seats: int, deck: Row | None) -> None:
        self._cards, self._seats, self._deck = cards, seats, deck
        self._copies = Counter[str](ids.CHEFS if deck is None else cards.decks[deck])
        self._columns, self._lines = _GRIDS[deck]
        self.count = math.ceil(len(self._copies) / (self._columns * self._lines))
        self.note, self._chosen = _("Tap a card to read its rule"), ""

    def draw(self, canvas: Canvas, page: int, area: Area, seconds: float) -> None:
        each, zoom = self._columns * self._lines, _ZOOMS[self._deck]
        kinds = sorted(self._copies, key=lambda card: self._cards.points.get(card, 0))
        xs = row(area.centre[0], self._columns, area.width / self._columns)
        ys = row(area.centre[1] - LABEL / 2, self._lines, area.height / self._lines)
        for number, card in enumerate(kinds[page * each : (page + 1) * each]):
            size = (
                faces.size_of(card) if self._deck is not Row.CRAFT else faces.size_of(ids.CHEFS[0])
            )
            at = xs[number % self._columns], ys[number // self._columns]
            place = Area.around(at, size[0] * zoom, size[1] * zoom)
            read = partial(self._read, card)
            canvas.offer(Widget(f"read-{card}", words.name(card), place, read))
            if card == self._chosen:
                marks.draw_ring(canvas, place, marks.HELPS)
            canvas.picture(faces.face(self._cards, card, size, zoom), at)
            y = place.bottom + LABEL / 2 + 4
            canvas.text(f"×{self._copies[card]}", (at[0] - 16, y), 38, align="right")
            canvas.picture(marks.price(self._cost(card)), (at[0] + 42, y))

    def _cost(self, card: ids.Card) -> int:
        costs = self._cards.costs
        if card in ids.CHEFS:
            return costs.chef_power
        if card in self._cards.points:
            return costs.craft_recipe
        return self._cards.price.get(card, costs.take_from_market)

    def _read(self, card: ids.Card) -> None:
        self._chosen, self.note = card, words.rule(self._cards, card, self._seats)
