"""The payment for a recipe that has been picked up, which a tap on a card or machine changes."""

from collections import Counter
from collections.abc import Sequence

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import choices, ids
from game.boxes.cheese_factory.scene.tableau import HIDDEN, Tableau
from game.boxes.cheese_factory.scene.things import BACK, Thing


class Paying:
    def __init__(self, tableau: Tableau, recipe: Thing, ways: Sequence[act.Craft]) -> None:
        self._tableau, self._recipe, self._ways = tableau, recipe.card, ways
        self.way = ways[0] if ways else None
        self.blind = tableau.covered and recipe.card != ids.MUCHO
        """Whether nothing of the payment may be shown."""
        self._wishes: dict[str, int] = {}
        self._backs: list[int] = []

    @property
    def has_alternatives(self) -> bool:
        return not self.blind and len(self._ways) > 1

    @property
    def others(self) -> list[act.Craft]:
        """The nearest first. None are pressed on a player who is content with an ordinary one."""
        if self.blind or not (self._wishes or self._recipe in (ids.BLUFF, ids.MUCHO)):
            return []
        return [way for way in self._ways if way != self.way]

    def uses(self, thing: Thing) -> int:
        """How many of its copies are given up."""
        if self.blind or self.way is None:
            return thing.step == BACK and thing.twin in self._backs
        return max(0, min(thing.copies, self._parts(self.way)[thing.step] - thing.twin))

    def toggle(self, thing: Thing) -> bool:
        """Whether the thing could play a part."""
        if self.blind:
            return self._recipe == ids.BLUFF and thing.card == HIDDEN and self._mark(thing)
        if self.way is None or not any(thing.step in self._parts(way) for way in self._ways):
            return False
        now, used = self._parts(self.way), self.uses(thing)
        wanted = now[thing.step] + (1 if used < thing.copies else -used)
        self._wishes.pop(thing.step, None)
        self._wishes[thing.step] = wanted

        def distance(way: act.Craft) -> tuple[list[int], int]:
            parts = self._parts(way)
            unmet = [abs(parts[step] - count) for step, count in reversed(self._wishes.items())]
            return unmet, (parts - now).total() + (now - parts).total()

        self._ways = sorted(self._ways, key=distance)
        self.way = self._ways[0]
        return True

    def _mark(self, thing: Thing) -> bool:
        """Cards for a bluff are picked by their places; the best ones make up the number."""
        if thing.step != BACK:
            return False
        if thing.twin in self._backs:
            self._backs.remove(thing.twin)
        else:
            self._backs = [*self._backs, thing.twin][-self._tableau.cards.box.bluff.cards :]
        marked = Counter(map(self._tableau.card_under, self._backs))
        self.way = next(way for way in self._ways if marked <= Counter(way.cards))
        return True

    def _parts(self, way: act.Craft) -> Counter[str]:
        host, chambers = self._tableau.host, iter(way.spent_chambers)
        machines = (
            choices.machine_id(host, machine, next(chambers) if machine == ids.CHAMBER else 0)
            for machine in way.machines
        )
        return Counter([*map(choices.hand_id, way.cards), *machines])
