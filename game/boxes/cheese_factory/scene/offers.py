"""What can be done with a card, and the questions that lead from there to an action."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import ids, payment, words
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.refusals import Refusal
from game.boxes.cheese_factory.rules.checks import afford
from game.boxes.cheese_factory.scene.faces import HIDDEN
from game.boxes.cheese_factory.scene.panels import Choice, Gallery, Line, Picker, Shout, wrapped
from game.boxes.cheese_factory.scene.tableau import numbered
from game.boxes.cheese_factory.scene.touch import numbered_id
from game.boxes.cheese_factory.state import ROWS, Discarding, Row
from game.language import _
from game.stage.buttons import Handler

if TYPE_CHECKING:
    from game.boxes.cheese_factory.scene.workshop import Workshop

Kind = TypeVar("Kind", bound=act.Action)


@dataclass(frozen=True)
class Offer:
    id: str
    label: str
    on_tap: Handler
    cost: int | None = None
    refusal: Refusal | None = None


class Offers:
    """For the home seat, while it has the turn. A covered hand plays no part in them."""

    def __init__(self, scene: "Workshop") -> None:
        self._scene, self._tableau, self._cards = scene, scene.tableau, scene.cards
        self._view, self._me = scene.view, scene.view.me

    def of(self, card: Card, spot: ev.Spot | None) -> list[Offer]:
        costs, home = self._cards.costs, self._tableau.home
        match spot:
            case ev.Market(Row.CRAFT):
                return [self._act(_("Take it"), act.Take(card), costs.take_from_market)]
            case ev.Market(Row.MACHINE):
                return [self._act(_("Buy it"), act.Buy(card), self._cards.price[card])]
            case ev.Hand(seat) if seat == home:
                return self._of_held(card)
            case ev.Factory(seat) if seat == home:
                return [self._of_chef(card)] if card in ids.CHEFS else self._of_machine(card)
        return []

    def ways_to_pay(self, recipe: Card, chamber: int | None) -> list[act.Craft]:
        ways = payment.payments(self._cards, self._view, recipe, chamber)
        return [way for way in ways if not (way.cards and self._tableau.covered)]

    def of_recipe(self, recipe: Card, chamber: int | None, way: act.Craft | None) -> Offer:
        cost, scene = self._cards.costs.craft_recipe, self._scene
        if way is None and self._tableau.covered and recipe != ids.MUCHO:
            return Offer("peek-to-pay", _("Peek at my cards"), partial(scene.peek.turn, True))
        offer = self._act(_("Make it"), way or act.Craft(recipe, chamber=chamber), cost)
        if recipe == ids.BLUFF:
            return replace(offer, label=_("Pick cards"), on_tap=partial(self._bluff, chamber))
        if recipe == ids.MUCHO:
            return replace(offer, label=_("Pick machines"), on_tap=partial(self._mucho, chamber))
        return offer

    def _act(self, label: str, action: act.Action, cost: int | None, id: str = "do") -> Offer:
        scene = self._scene
        return Offer(id, label, partial(scene.choose, action), cost, self._refusal(action))

    def _refusal(self, action: act.Action) -> Refusal | None:
        refusal = self._scene.refusal(action)
        assert refusal is None or isinstance(refusal, Refusal)
        return refusal

    def _ask(
        self, label: str, kind: type[act.Action], ask: Handler, cost: int, otherwise: Refusal
    ) -> Offer:
        """Leads to a question, if any action of that kind is legal."""
        refusal = None
        if isinstance(self._view.phase, Discarding):
            refusal = Refusal.DISCARD_FIRST
        elif not self._legal(kind):
            refusal = afford(self._view, cost) or otherwise
        return Offer("do", label, ask, cost, refusal)

    def _legal(self, kind: type[Kind]) -> list[Kind]:
        return [action for action in self._scene.legal if isinstance(action, kind)]

    def _of_held(self, card: Card) -> list[Offer]:
        costs = self._cards.costs
        if isinstance(self._view.phase, Discarding):
            return [self._act(_("Throw it away"), act.Discard(card), None)]
        if card == ids.FOAM:
            return [
                self._act(
                    _(words.ROWS[row]),
                    act.PlayFoam(row),
                    costs.curd_foam or None,
                    f"foam-{row.name.lower()}",
                )
                for row in ROWS
            ]
        if card == ids.FIRE:
            none = Refusal.RIVAL_LACKS_MACHINE
            return [self._ask(_("Start a fire"), act.PlayFire, self._fire, costs.cheese_fire, none)]
        return []

    def _of_machine(self, card: Card) -> list[Offer]:
        box = self._cards.box
        if card == ids.CONVEYOR:
            return [self._act(_("Roll the belts"), act.RunConveyor(), box.conveyor_belt.use_cost)]
        if card == ids.TIME_MACHINE:
            used = self._view.turn.used.count(card) >= self._me.machines.count(card)
            why = Refusal.MACHINE_ALREADY_USED if used else Refusal.NOT_IN_DISCARDS
            cost = box.time_machine.use_cost
            return [self._ask(_("Bring one back"), act.Salvage, self._salvage, cost, why)]
        if card == ids.FIRESTARTER:
            kind, cost = act.UseFirestarter, box.firestarter.use_cost
            return [
                self._ask(_("Start a fire"), kind, self._firestarter, cost, Refusal.NO_SUCH_CHEESE)
            ]
        return []

    def _of_chef(self, chef: Card) -> Offer:
        powers: dict[Card, tuple[type[act.Action], Handler, Refusal]] = {
            "safety_first": (act.SafetyFirst, self._seal, Refusal.NO_SUCH_CHEESE),
            "free_market": (act.FreeMarket, self._free_market, Refusal.NOT_IN_MARKET),
            "lets_trade": (act.LetsTrade, self._trade, Refusal.RIVAL_LACKS_MACHINE),
            "le_yoink": (act.LeYoink, self._yoink, Refusal.RIVAL_HAS_NO_CARDS),
        }
        kind, ask, why = powers[chef]
        if self._me.chef_used:
            why = Refusal.CHEF_ALREADY_USED
        elif chef == "lets_trade" and not self._me.machines:
            why = Refusal.WRONG_NUMBER_OF_MACHINES
        return self._ask(_("Use the power"), kind, ask, self._cards.costs.chef_power, why)

    def _pick(self, title: str, picks: Sequence[tuple[Card, int, Handler]]) -> None:
        choices = [self._choice("pick", *pick) for pick in picks]
        self._scene.open(Gallery(title, wrapped(choices), _("Tap the one you want")))

    def _aim(self, title: str, aims: Sequence[tuple[int, Card, int, Handler]]) -> None:
        """Each aim is a rival's seat, their card, its `chamber`, and what picking it does."""
        lines = [
            Line(
                [self._choice(f"pick-{seat}", *aim[1:]) for aim in aims if aim[0] == seat],
                self._scene.setup.seats[seat],
            )
            for seat in self._tableau.rivals
        ]
        self._scene.open(Gallery(title, lines, _("Tap the one you want")))

    def _choice(self, kind: str, card: Card, chamber: int, on_tap: Handler) -> Choice:
        points = self._cards.points.get(card, 0)
        return Choice(numbered_id(kind, card, chamber), card, on_tap, points=points)

    def _do(self, action: act.Action) -> Handler:
        return partial(self._scene.choose, action)

    def _shout(self, action: act.Action) -> Handler:
        assert self._me.chef is not None
        return partial(self._scene.open, Shout(self._me.chef, self._do(action)))

    def _fire(self) -> None:
        fires = self._legal(act.PlayFire)
        aims = [(fire.target, fire.machine, fire.chamber, self._do(fire)) for fire in fires]
        self._aim(_("Which machine shall burn?"), aims)

    def _firestarter(self) -> None:
        fires = self._legal(act.UseFirestarter)
        self._aim(
            _("Which cheese shall burn?"), [(f.target, f.cheese, 0, self._do(f)) for f in fires]
        )

    def _salvage(self) -> None:
        picks = [(action.card, 0, self._do(action)) for action in self._legal(act.Salvage)]
        self._pick(_("Which ingredient comes back?"), picks)

    def _seal(self) -> None:
        picks = [(seal.cheese, 0, self._shout(seal)) for seal in self._legal(act.SafetyFirst)]
        self._pick(_("Which cheese will you seal?"), picks)

    def _free_market(self) -> None:
        picks = [(free.card, 0, self._shout(free)) for free in self._legal(act.FreeMarket)]
        self._pick(_("Which card will you take for free?"), picks)

    def _trade(self) -> None:
        by_gift: dict[tuple[Card, int], list[act.LetsTrade]] = {}
        for trade in self._legal(act.LetsTrade):
            gift = trade.give, trade.chamber if trade.give == ids.CHAMBER else 0
            by_gift.setdefault(gift, []).append(trade)
        picks = [(*gift, partial(self._trade_for, trades)) for gift, trades in by_gift.items()]
        self._pick(_("Which machine will you give?"), picks)

    def _trade_for(self, trades: Sequence[act.LetsTrade]) -> None:
        aims = [
            (t.target, t.take, t.chamber if t.take == ids.CHAMBER else 0, self._shout(t))
            for t in trades
        ]
        self._aim(_("Which machine do you want for it?"), aims)

    def _yoink(self) -> None:
        targets = list(dict.fromkeys(yoink.target for yoink in self._legal(act.LeYoink)))
        if len(targets) == 1:
            self._name_cards(targets[0])
            return
        lines = []
        for seat in targets:
            name, pick = self._scene.name(seat), partial(self._name_cards, seat)
            choices = [
                Choice(
                    numbered_id(f"pick-{seat}", *key), key[0], pick, label=name * (key[0] == HIDDEN)
                )
                for key in numbered(self._tableau.hand(seat))
            ]
            lines.append(Line(choices, self._scene.setup.seats[seat]))
        self._scene.open(Gallery(_("Whose cards will you yoink?"), lines, _("Tap a rival's cards")))

    def _name_cards(self, target: int) -> None:
        def named(picked: list[tuple[Card, int]]) -> None:
            self._shout(act.LeYoink(target, _cards_of(picked)))()

        held = self._tableau.hand(target)
        kinds = self._cards.craft_kinds if HIDDEN in held else tuple(dict.fromkeys(held))
        title = _("What is {name} holding?").format(name=self._scene.name(target))
        count = self._cards.guesses
        self._scene.open(Picker(title, numbered(kinds), count, _("That's my guess"), named))

    def _bluff(self, chamber: int | None) -> None:
        def lay(picked: list[tuple[Card, int]]) -> None:
            self._scene.choose(act.Craft(ids.BLUFF, _cards_of(picked), chamber))

        hand, count = numbered(self._view.hand), self._cards.box.bluff.cards
        picker = Picker(_("Which cards go face down?"), hand, count, _("“It's all milk!”"), lay)
        picker.private = True
        self._scene.open(picker)

    def _mucho(self, chamber: int | None) -> None:
        def give_up(picked: list[tuple[Card, int]]) -> None:
            spent = tuple(copy for card, copy in picked if card == ids.CHAMBER)
            self._scene.choose(act.Craft(ids.MUCHO, (), chamber, _cards_of(picked), spent))

        machines, count = numbered(self._me.machines), self._cards.box.mucho.machines
        picker = Picker(
            _("Which machines will you give up?"), machines, count, _("Make it"), give_up
        )
        picker.private = chamber is not None
        self._scene.open(picker)


def _cards_of(picked: Sequence[tuple[Card, int]]) -> tuple[Card, ...]:
    return tuple(card for card, _copy in picked)
