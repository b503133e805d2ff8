"""Walks the tree of choices: something is picked up, and then aimed at where it goes."""

from collections.abc import Callable
from enum import Enum
from typing import Protocol

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import choices, ids, words
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.scene.controls.options import Options
from game.boxes.cheese_factory.scene.controls.paying import Paying
from game.boxes.cheese_factory.scene.tableau import Tableau
from game.boxes.cheese_factory.scene.things import BACK, Thing
from game.boxes.cheese_factory.state import ROWS, Row
from game.language import _

HAND, VAT, CRATE = "to-hand", "vat", "to-crate"
"""Where things go that have no further step in the tree."""


class Referee(Protocol):
    def play(self, action: act.Action) -> object: ...

    def object_to(self, refusal: Enum) -> object: ...

    def sound(self, name: str, volume: float = 1) -> None: ...


class Picking:
    def __init__(self, tableau: Tableau, referee: Referee) -> None:
        self._tableau, self._referee = tableau, referee
        self.options: Options | None = None
        """None unless the player at the bench is to act."""
        self.put_back()

    def put_back(self) -> None:
        self.held: Thing | None = None
        self.picked: list[str] = []
        self.targets: tuple[str, ...] = ()
        """The steps that lead on, the most natural first."""
        self.paying: Paying | None = None
        self._further: choices.Choices = ()
        self._finish: Callable[[], object] | None = None

    def offer(self, options: Options | None) -> None:
        self.options = options
        self.put_back()

    def tap(self, thing: Thing) -> bool:
        """Whether the tap did something."""
        if self.held and thing.id == self.held.id:
            self.put_back()
        elif self.paying and self.paying.toggle(thing):
            self._referee.sound("common/card-slide", 0.5)
        elif thing.step in self.picked:
            self.picked.remove(thing.step)
            self._look_ahead()
        elif not self.aim(thing.step):
            if not self.pick_up(thing):
                return False
            if self._goes_without_saying(thing):
                self.aim(self.targets[0])
        return True

    def pick_up(self, thing: Thing) -> bool:
        self.put_back()
        if (options := self.options) is None:
            return False
        if refusal := options.why_not(thing):
            self._referee.object_to(refusal)
            return False
        choice = options.choice(thing.step)
        if isinstance(thing.spot, ev.Chamber) or thing.card in self._tableau.cards.points:
            if isinstance(thing.spot, ev.Shelf | ev.Discards):
                return False
            self.paying = Paying(self._tableau, thing, options.ways_to_pay(thing))
            self.targets, self._finish = (VAT,), self._cook
        elif options.discarding and thing.step == BACK:
            self.targets, self._finish = (CRATE,), lambda: self._discard(thing.twin)
        elif choice and (action := choice.action):
            self.targets, self._finish = self._goals(action), lambda: self._referee.play(action)
        elif choice and choice.further:
            self._further = choice.further
            self._look_ahead()
        else:
            return False
        self.held = thing
        self._referee.sound("common/select", 0.6)
        return True

    def aim(self, step: str) -> bool:
        """Whether that was one of the targets."""
        if step not in self.targets:
            return False
        if self._finish:
            self._finish()
        else:
            self.picked.append(step)
            self._look_ahead()
        return True

    def cook_with(self, way: act.Craft) -> None:
        self._referee.play(way)

    def prompt(self, who: words.Namer) -> str:
        assert self.held is not None
        card, paying = self.held.card, self.paying
        if paying and card not in words.AIMING:
            if paying.blind:
                return _(words.COOK_BLIND)
            text = words.COOK_OTHERWISE if paying.has_alternatives else words.COOK
        elif self.targets == (CRATE,):
            text = words.TO_THE_CRATE
        elif isinstance(self.held.spot, ev.Market) and not paying:
            text = words.TO_THE_HAND if self.held.spot.row is Row.CRAFT else words.TO_THE_FACTORY
        elif self.held.step == choices.DECK:
            return words.deed(act.Draw(), who)
        elif self.held.step == BACK:
            return _(words.PLAY_BLIND)
        elif card == "le_yoink" and self.picked:
            left = self._tableau.cards.guesses + 1 - len(self.picked)
            return words.guess(who(self._seats[self.picked[0]]), left)
        else:
            text = words.AIMING[card]
        return _(text).format(card=words.name(card) if card in words.NAMES else "")

    @property
    def _seats(self) -> dict[str, int]:
        return {choices.seat_id(seat): seat for seat in range(len(self._tableau.now.players))}

    def _goes_without_saying(self, thing: Thing) -> bool:
        """Whether a second tap would have nothing to choose, and no price to agree to."""
        belt = thing.card == ids.CONVEYOR and isinstance(thing.spot, ev.Factory)
        return belt or thing.step == choices.DECK or self.targets == (CRATE,)

    def _goals(self, action: act.Action) -> tuple[str, ...]:
        seat = choices.seat_id(self._tableau.host)
        match action:
            case act.Discard():
                return (CRATE,)
            case act.RunConveyor():
                return tuple(map(choices.row_id, ROWS))
            case act.Buy():
                return seat, HAND
        return HAND, seat

    def _look_ahead(self) -> None:
        outcome = choices.picking(self._further, self.picked)
        if not isinstance(outcome, dict):
            self.picked.pop()  # in case the rules refuse what a covered hand has tried
            self._referee.play(outcome)
            return
        rivals = tuple(step for step in outcome if step in self._seats)
        self.targets = rivals or self._worth_naming(tuple(outcome))
        if len(rivals) == 1:
            self.aim(rivals[0])

    def _worth_naming(self, steps: tuple[str, ...]) -> tuple[str, ...]:
        """Nobody would ask for a card that they can see a rival does not hold."""
        rival = self._seats.get(self.picked[0]) if self.picked else None
        if rival is None or not self._tableau.shows_hand(rival):
            return steps
        held = set(map(choices.pick_id, self._tableau.hand(rival)))
        return tuple(step for step in steps if step in held) or steps

    def _cook(self) -> None:
        if self.paying and self.paying.way:
            self.cook_with(self.paying.way)
        else:
            self.put_back()
            self._referee.object_to(Refusal.MISSING_INGREDIENTS)

    def _discard(self, back: int) -> None:
        card: ids.Card = self._tableau.card_under(back)
        self._tableau.single_out(back)
        self._referee.play(act.Discard(card))
