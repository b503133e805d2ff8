"""What one player's phone shows. All of it is worked out from her own view."""

from collections import Counter
from collections.abc import Sequence

from game.animals import name_of
from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import choices, ids, words
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory.components import Components
from game.boxes.cheese_factory.hint import hint
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.payment import Part, Source, checklist, recipes_on_offer
from game.boxes.cheese_factory.pictures import art, back, picture_of, tint
from game.boxes.cheese_factory.rules import CheeseRules
from game.boxes.cheese_factory.state import (
    Burning,
    ChoosingStarter,
    Discarding,
    Doubting,
    Over,
    Row,
)
from game.boxes.cheese_factory.view import View
from game.language import N_, _, ngettext
from game.phones.display import Display, Fork, Notice, Shelf, Tile, Token
from game.table.choices import Choice
from game.table.seating import Setup

RECIPE_TINT, DECK_TINT = "#ebe1fd", "#c9f3ea"
_SOURCES = {
    Source.HAND: ("common/tick", N_("{card}: in your hand")),
    Source.MACHINE: (art("cog"), N_("{card}: from a machine")),
    Source.ORB: (picture_of(ids.ORB), N_("{card}: an Orb stands in")),
    Source.MISSING: ("", N_("{card}: missing")),
}
_SETS = {ids.BLUFF: N_("Pick the cards to lay"), ids.MUCHO: N_("Pick the machines to give up")}
_LOOT = N_("{seat} yoinks from {target}: {taken}")
_NO_LOOT = N_("{seat} gets nothing from {target}")


class CheesePhone:
    def __init__(self, components: Components, setup: Setup) -> None:
        self._rules, self._seats = CheeseRules(components, setup), setup.seats
        self._cards = self._rules.cards

    def display(self, view: View, legal: Sequence[act.Action]) -> Display:
        turn, mine = view.turn, view.turn.seat == view.seat and view.turn.number > 0
        each_turn = self._cards.box.game.actions_per_turn if mine else 0
        plans = {
            (recipe, chamber): checklist(self._cards, view, recipe)
            for recipe, chamber in recipes_on_offer(view)
        }
        tiles = _Tiles(self._rules, view, plans)
        recipes = [tiles.recipe(*offer) for offer in plans]
        secrets = tuple(tile for tile in recipes if tile.secret)
        shelves = (
            Shelf(_("Your secret recipes"), "rows", secrets),
            Shelf(_(words.ROWS[Row.RECIPE]), "rows", tuple(t for t in recipes if not t.secret)),
            Shelf(_(words.ROWS[Row.CRAFT]), "cards", tiles.market(Row.CRAFT)),
            Shelf(_(words.ROWS[Row.MACHINE]), "cards", tiles.market(Row.MACHINE)),
            Shelf(_("Your factory"), "cards", tiles.factory()),
        )
        alarmed = isinstance(view.phase, Burning) and view.phase.fire.target == view.seat
        return Display(
            portrait=self._chef(view.own_seat, "-shout" * alarmed),
            score=view.me.score,
            actions=tuple(number < turn.actions for number in range(each_turn)),
            prompt=self._prompt(view, legal),
            hand=(*tiles.hand(), *secrets),
            shelves=tuple(shelf for shelf in shelves if shelf.tiles),
            deck=tiles.deck() if mine else None,
            notice=self._notice(view),
        )

    def choices(self, view: View, legal: Sequence[act.Action]) -> Sequence[Choice[act.Action]]:
        return choices.choices(view, legal, self._seats)

    def fork(self, view: View, path: Sequence[Choice[act.Action]]) -> Fork:
        leaf = path[-1]
        while leaf.further:
            leaf = leaf.further[0]
        match leaf.action:
            case act.Craft(recipe) if recipe in _SETS:
                return Fork(_(_SETS[recipe]), any_order=True)
            case act.Craft():
                return Fork(path[-1].label)
            case act.LeYoink(target, named) if len(path) > 1:
                return Fork(words.guess(self._name(target), len(named)), any_order=True)
            case act.LetsTrade():
                first = len(path) == 1
                return Fork(_("Which machine will you give?") if first else _("And which for it?"))
            case act.PlayFire():
                card = ids.FIRE
            case act.UseFirestarter():
                card = ids.FIRESTARTER
            case act.PlayFoam():
                card = ids.FOAM
            case act.Salvage():
                card = ids.TIME_MACHINE
            case _:
                card = view.me.chef or ""
        return Fork(_(words.AIMING[card]))

    def asked_with_others(self, view: View) -> Sequence[act.Action]:
        asked = isinstance(view.phase, Burning | Doubting) and view.seat in view.phase.to_ask
        return self._rules.options(view) if asked else ()

    def hint(self, view: View, legal: Sequence[act.Action]) -> tuple[str, act.Action]:
        advice = hint(self._cards, view, legal)
        return words.advice(advice, self._name), advice.action

    def news(self, events: Sequence[ev.Event]) -> str:
        for event in events:
            if isinstance(event, ev.Yoinked):  # the table shows what went, and a phone must say it
                return words.filled(_LOOT if event.taken else _NO_LOOT, event, self._name)
        return next(filter(None, (words.caption(event, self._name) for event in events)), "")

    def _name(self, seat: int) -> str:
        return name_of(self._seats[seat])

    def _chef(self, seat: int, mood: str = "") -> str:
        return art(f"chef-{self._seats[seat].avatar}{mood}")

    def _prompt(self, view: View, legal: Sequence[act.Action]) -> str:
        match view.phase:
            case Burning(fire):
                return words.caption(ev.FireStarted(fire), self._name) or ""
            case Doubting():
                return words.caption(ev.Bluffed(view.turn.seat, None), self._name) or ""
            case _ if isinstance(view.phase, Over) or not view.turn.number:
                return self._name(view.own_seat)
            case _ if view.turn.seat != view.seat:
                return _("{name} is playing").format(name=self._name(view.turn.seat))
            case Discarding():
                return words.too_many(view.me.hand_size - self._cards.box.game.hand_limit, False)
        # Not by `legal`, or the words would change each time that the table is busy for a moment.
        open_to_her = legal or self._rules.options(view)
        if any(isinstance(one, act.Craft) and one.recipe not in _SETS for one in open_to_her):
            return _(words.CAN_COOK)
        return words.actions_left(view.turn.actions) if view.turn.actions else _(words.NO_ACTIONS)

    def _notice(self, view: View) -> Notice | None:
        match view.phase:
            case ChoosingStarter():
                return Notice((picture_of("cottage"),), _("Who ate cheese last?"), "")
            case Burning(fire):
                title, text = self._poll(view, fire=True)
                if text and ids.TOKEN not in view.hand:
                    text = _("You would need a {token}.").format(token=words.name(ids.TOKEN))
                pictures = art("flame-0"), picture_of(fire.card), art("flame-1")
                return Notice(pictures, title, text, "alarm")
            case Doubting():
                laid = (picture_of(card) if card else back(Row.CRAFT) for card in view.laid)
                return Notice(tuple(laid), *self._poll(view, fire=False), "doubt")
            case Over(winners=winners):
                names = ", ".join(map(self._name, winners))
                title = ngettext("{names} wins!", "{names} win!", len(winners)).format(names=names)
                proud = (*map(self._chef, winners), art("trophy"))
                text = _("You made {points}.").format(points=words.points(view.me.score))
                return Notice(proud, title, text, "party")
        return None

    def _poll(self, view: View, fire: bool) -> tuple[str, str]:
        if self.asked_with_others(view):
            return words.poll(fire, self._name(view.own_seat))
        return _("Waiting for the others"), ""


class _Tiles:
    """Each has the id that its card has in the tree of choices."""

    def __init__(
        self, rules: CheeseRules, view: View, plans: dict[tuple[Card, int | None], list[Part]]
    ) -> None:
        self._cards, self._view, self._plans = rules.cards, view, plans

    def recipe(self, recipe: Card, chamber: int | None) -> Tile:
        parts, box = self._plans[recipe, chamber], self._cards.box
        tokens = tuple(map(_ticked, parts))
        missing = sum(token.missing for token in tokens)
        if recipe in _SETS:
            bluff = recipe == ids.BLUFF
            row = Row.CRAFT if bluff else Row.MACHINE
            count = box.bluff.cards if bluff else box.mucho.machines
            missing = max(0, count - len(self._view.hand if bluff else self._view.me.machines))
            have = Token(_(words.ROWS[row]), back(row), "", "common/tick")
            lack = Token(_(words.ROWS[row]), back(row), "", missing=True)
            tokens = (have,) * (count - missing) + (lack,) * missing
        note = ngettext("{count} missing", "{count} missing", missing).format(count=missing)
        return Tile(
            choices.recipe_id(recipe, chamber),
            words.name(recipe),
            picture_of(recipe),
            RECIPE_TINT,
            self._rule(recipe),
            note if missing else _("You have it all!"),
            points=self._cards.points[recipe],
            price=self._cards.costs.craft_recipe,
            tokens=tokens,
            secret=chamber is not None,
        )

    def deck(self) -> Tile:
        text = _("Take the top card. Nobody else sees it.")
        price = self._cards.costs.draw_from_deck
        return Tile(choices.DECK, _("Draw a card"), back(Row.CRAFT), DECK_TINT, text, price=price)

    def market(self, row: Row) -> tuple[Tile, ...]:
        prices, usual = self._cards.price, self._cards.costs.take_from_market
        return tuple(
            self._card(choices.market_id(card), card, stack.height, prices.get(card, usual))
            for stack in self._view.rows[row].places
            if stack and (card := stack.card)
        )

    def hand(self) -> tuple[Tile, ...]:
        held = Counter(self._view.hand)
        prices = {ids.FIRE: self._cards.costs.cheese_fire}
        return tuple(self._card(choices.hand_id(c), c, held[c], prices.get(c)) for c in held)

    def factory(self) -> tuple[Tile, ...]:
        me, seat = self._view.me, self._view.own_seat
        chef = [self._card(choices.CHEF, me.chef, 1)] if me.chef and not me.chef_used else []
        machines = (
            self._card(
                choices.machine_id(seat, card), card, copies, self._cards.use_costs.get(card)
            )
            for card, copies in Counter(me.machines).items()
        )
        return *chef, *machines

    def _card(self, id: str, card: Card, copies: int, price: int | None = None) -> Tile:
        gives = self._cards.supplies.get(card, ())
        # What is for sale helps where something is missing; what she has, where it is used.
        for_sale = id == choices.market_id(card)
        wanted = [Source.MISSING] if for_sale else [Source.HAND, Source.MACHINE]
        helps = tuple(
            choices.recipe_id(*offer)
            for offer, parts in self._plans.items()
            if any(part.source in wanted and part.ingredient in (card, *gives) for part in parts)
        )
        tokens = tuple(Token(words.name(one), picture_of(one), tint(one)) for one in gives)
        face = words.name(card), picture_of(card), tint(card), self._rule(card)
        return Tile(id, *face, copies=copies, price=price, tokens=tokens, helps=helps)

    def _rule(self, card: Card) -> str:
        return words.rule(self._cards, card, len(self._view.players))


def _ticked(part: Part) -> Token:
    (mark, text), card = _SOURCES[part.source], part.ingredient
    label = _(text).format(card=words.name(card))
    return Token(label, picture_of(card), tint(card), mark, part.source is Source.MISSING)
