"""Acts out events, one after another."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from game.animals import name_of
from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import ids, words
from game.boxes.cheese_factory.pictures import back
from game.boxes.cheese_factory.scene import layout
from game.boxes.cheese_factory.scene.acts import tricks
from game.boxes.cheese_factory.scene.acts.blaze import Blaze
from game.boxes.cheese_factory.scene.acts.bluffing import Bluffing
from game.boxes.cheese_factory.scene.acts.cooking import Cooking
from game.boxes.cheese_factory.scene.acts.flights import Flights, Kit, Move
from game.boxes.cheese_factory.scene.tableau import HIDDEN
from game.boxes.cheese_factory.state import Burning, Doubting
from game.boxes.cheese_factory.view import View
from game.language import _
from game.stage.motion import Script, glide, staggered, together, wait


class Animator:
    def __init__(self, kit: Kit) -> None:
        self._kit, self._tableau = kit, kit.tableau
        self._show = Flights(kit)
        self._payment: list[Move] = []
        self._crafted: ev.Crafted | None = None
        self.caption = _("Setting up the workshop…")
        self.rolled = 0.0
        """How far the belts have carried their cards, in places."""

    def match_up(self, view: View) -> None:
        self._tableau.lay_out(view)
        self._kit.props.clear()
        if isinstance(view.phase, Burning):
            self._show = Blaze(self._kit, view.phase.fire)
        elif isinstance(view.phase, Doubting):
            self._show = Bluffing(self._kit, view.turn.seat)
        else:
            self._show = Flights(self._kit)

    def play(self, events: Sequence[ev.Event]) -> Script:
        """Cards that move one after another fly together."""
        for moving, group in groupby(events, lambda e: isinstance(e, Move | ev.BeltsRolled)):
            if moving:
                yield from self._travel(list(group))
            else:
                for event in group:
                    yield from self.animate(event)

    def rewind(self, events: Sequence[ev.Event]) -> Script:
        """Send the cards back the way they came."""
        moves = [move for move in reversed(events) if isinstance(move, ev.Moved)]
        return self._travel([ev.Moved(move.card, move.to, move.source) for move in moves])

    def animate(self, event: ev.Event) -> Script:
        kit, tableau, show = self._kit, self._tableau, self._show
        if not isinstance(event, ev.BluffSettled):
            self._say(event)
        match event:
            case ev.Moved() | ev.MovedFaceDown() | ev.BeltsRolled():
                yield from self._travel([event])
            case ev.ChefDealt():
                tableau.change(event.seat, chef=event.chef)
                kit.room.react(event.seat)
                kit.sound("common/pop")
                yield from wait(0.15)
            case ev.TurnStarted():
                turn = tableau.now.turn
                starter = turn.starter if turn.number else event.seat
                changes = {"seat": event.seat, "starter": starter, "actions": event.actions}
                tableau.now.turn = replace(turn, number=turn.number + 1, used=(), **changes)
            case ev.ActionsSpent():
                tableau.now.turn = replace(tableau.now.turn, actions=event.left)
                kit.sound("cheese-factory/wrench")
            case ev.Reshuffled():
                yield from self._reshuffle(event)
            case ev.Bought():
                kit.sound("cheese-factory/buy")
            case ev.Salvaged():
                kit.sound("cheese-factory/time-machine")
                yield from tricks.hold_up(kit, ids.TIME_MACHINE, ev.Factory(event.seat))
            case ev.ConveyorRan():
                yield from tricks.hold_up(kit, ids.CONVEYOR, ev.Factory(event.seat))
            case ev.Foamed():
                yield from tricks.foam(kit, event)
            case ev.Crafted():
                self._crafted, self._payment = event, []
            case ev.Scored():
                yield from self._score(event)
            case ev.FireStarted():
                self._show = blaze = Blaze(kit, event.fire)
                yield from blaze.begin()
            case ev.FirePutOut() if isinstance(show, Blaze):
                yield from show.put_out(event.seat)
            case ev.Burnt() if isinstance(show, Blaze):
                yield from show.burn()
            case ev.Bluffed():
                self._show = bluffing = Bluffing(kit, event.seat)
                yield from bluffing.begin()
            case ev.BluffSettled() if isinstance(show, Bluffing):
                yield from show.turn_up(event.cards, event.doubter)
                self._say(event)
                yield from show.verdict(event.honest, event.doubter is not None)
            case ev.Shouted():
                yield from tricks.shout(kit, event)
            case ev.Sealed():
                yield from tricks.seal(kit, event)
            case ev.Traded():
                kit.sound("cheese-factory/trade")
            case ev.Yoinked():
                yield from tricks.yoink(kit, event)
            case ev.LastRound() if not tableau.last_to_play:
                kit.sound("cheese-factory/last-round")
                yield from kit.announce(_("Last round!"), 1.3)
            case ev.Tied():
                kit.sound("cheese-factory/last-round")
                yield from kit.announce(_("One more round!"), 1.3)

    def _say(self, event: ev.Event) -> None:
        if isinstance(event, ev.LastRound) and self._tableau.last_to_play:
            return
        said = words.caption(event, lambda seat: name_of(self._kit.seats[seat]))
        self.caption = said or self.caption

    def _travel(self, events: list[ev.Event]) -> Script:
        if self._crafted:
            self._payment += [move for move in events if isinstance(move, Move)]
            return
        if ev.BeltsRolled() in events:
            middle = events.index(ev.BeltsRolled())
            dropping = [self._show.move(move) for move in events[:middle] if isinstance(move, Move)]
            yield from together(*dropping, self._roll())
            events = events[middle + 1 :]
        moves = [move for move in events if isinstance(move, Move)]
        yield from staggered(map(self._show.move, moves), 0.08 if len(moves) > 3 else 0.14)

    def _roll(self) -> Script:
        self._kit.sound("cheese-factory/belt")
        yield from glide(self, 0.66, rolled=1)
        now, self.rolled = self._tableau.now, 0
        now.rows = [replace(piles, places=(None, *piles.places[:-1])) for piles in now.rows]

    def _reshuffle(self, event: ev.Reshuffled) -> Script:
        rows, belt, props = self._tableau.now.rows, event.row, self._kit.props

        def fly_home() -> Script:
            card = props.add(back(belt), layout.crate(belt).centre, 0.5)
            deck = layout.deck(belt)
            yield from card.fly(deck.centre, 0.45, 70, scale=deck.width / 156)
            props.remove(card)
            rows[belt] = replace(rows[belt], deck=(HIDDEN,) * event.size)

        self._kit.sound("common/shuffle")
        rows[belt] = replace(rows[belt], discards=())
        yield from staggered((fly_home() for _card in range(min(6, event.size))), 0.07)

    def _score(self, event: ev.Scored) -> Script:
        kit = self._kit
        if crafted := self._crafted:
            self._crafted, self._show = None, Flights(kit)
            by_hand = crafted.seat in kit.people and crafted.recipe != ids.BLUFF
            yield from Cooking(kit, crafted).play(self._payment, vat_is_up=by_hand)
        if event.change > 0:
            kit.sound("cheese-factory/points")
            kit.particles.burst("common/sparkle", layout.score(kit.things.board(event.seat)))
