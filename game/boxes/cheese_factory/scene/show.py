"""Acts out events, one after another."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.boxes.cheese_factory import events as ev
from game.boxes.cheese_factory import ids
from game.boxes.cheese_factory.scene import faces, layout
from game.boxes.cheese_factory.scene.dramas import Blaze, Bluffing, Cooking, Drama
from game.boxes.cheese_factory.scene.faces import HIDDEN, LARGE, art
from game.boxes.cheese_factory.scene.flights import LAID, Flights, Move
from game.boxes.cheese_factory.scene.panels import BUBBLE, SHOUTING_CHEF
from game.boxes.cheese_factory.scene.spotlight import Spotlight
from game.boxes.cheese_factory.state import Burning, Cheese, Doubting
from game.boxes.cheese_factory.view import View
from game.boxes.cheese_factory.words import caption
from game.language import _
from game.stage.geometry import Point, offset, row
from game.stage.motion import Script, ease_in, glide, staggered, together, wait

if TYPE_CHECKING:
    from game.boxes.cheese_factory.scene.workshop import Workshop


class Show:
    def __init__(self, scene: "Workshop") -> None:
        self.scene, self.tableau = scene, scene.tableau
        self.spotlight = Spotlight()
        self.flights = Flights(self.tableau, self.spotlight, scene.sound)
        self.caption = _("Setting up the workshop…")
        self.rolled = 0.0
        """How far the belts have carried their cards."""
        self._drama: Drama | None = None

    def match_up(self, view: View) -> None:
        self.tableau.lay_out(view)
        self.spotlight.clear()
        self._drama = None
        if isinstance(view.phase, Burning):
            self._drama = Blaze(self, view.phase.fire)
        elif isinstance(view.phase, Doubting):
            self._drama = Bluffing(self, view.turn.seat)

    def play(self, events: Sequence[ev.Event]) -> Script:
        for moving, group in groupby(events, lambda e: isinstance(e, Move | ev.BeltsRolled)):
            if moving:
                yield from self._travel(list(group))
            else:
                for event in group:
                    yield from self._event(event)

    def rewind(self, events: Sequence[ev.Event]) -> Script:
        """Send the cards back the way they came."""
        moves = [move for move in reversed(events) if isinstance(move, ev.Moved)]
        return self._travel([ev.Moved(move.card, move.to, move.source) for move in moves])

    def announce(self, text: str, seconds: float) -> Script:
        ribbon = self.spotlight.add(faces.banner(text), (960, 680))
        yield from self.spotlight.pop_up(ribbon)
        yield from wait(seconds)
        yield from self.spotlight.fade([ribbon])

    def _travel(self, events: list[ev.Event]) -> Script:
        fly = self._drama.move if self._drama else self.flights.fly
        if ev.BeltsRolled() in events:
            middle = events.index(ev.BeltsRolled())
            dropping = [fly(move) for move in events[:middle] if isinstance(move, Move)]
            yield from together(*dropping, self._roll())
            events = events[middle + 1 :]
        moves = [move for move in events if isinstance(move, Move)]
        yield from staggered(map(fly, moves), 0.09 if len(moves) > 6 else 0.2)

    def _event(self, event: ev.Event) -> Script:
        scene, tableau, drama = self.scene, self.tableau, self._drama
        said = caption(event, scene.name)
        if said and not isinstance(event, ev.BluffSettled):
            self.caption = said
        match event:
            case ev.ChefDealt():
                tableau.change(event.seat, chef=event.chef)
                scene.sound("common/pop")
                yield from wait(0.15)
            case ev.TurnStarted():
                yield from self._begin_turn(event)
            case ev.ActionsSpent():
                tableau.now.turn = replace(tableau.now.turn, actions=event.left)
                scene.sound("cheese-factory/lamp")
            case ev.Reshuffled():
                yield from self._reshuffle(event)
            case ev.Bought():
                scene.sound("cheese-factory/buy")
            case ev.Salvaged():
                scene.sound("cheese-factory/time-machine")
                yield from self._hold_up(ids.TIME_MACHINE, ev.Factory(event.seat))
            case ev.ConveyorRan():
                machine = tableau.where(ids.CONVEYOR, ev.Factory(event.seat))
                scene.particles.burst("common/sparkle", machine)
                yield from wait(0.3)
            case ev.Foamed():
                yield from self._foam(event)
            case ev.Crafted():
                self._drama = cooking = Cooking(self, event)
                yield from cooking.begin()
            case ev.Scored():
                yield from self._score(event)
            case ev.FireStarted():
                self._drama = blaze = Blaze(self, event.fire)
                yield from blaze.begin()
            case ev.FirePutOut() if isinstance(drama, Blaze):
                yield from drama.put_out(event.seat)
            case ev.Burnt() if isinstance(drama, Blaze):
                yield from drama.burn()
            case ev.Bluffed():
                self._drama = bluffing = Bluffing(self, event.seat)
                yield from bluffing.begin()
            case ev.BluffSettled() if isinstance(drama, Bluffing):
                yield from drama.turn_up(event.cards, event.doubter is not None)
                self.caption = said or ""
                yield from drama.verdict(event.honest, event.doubter is not None)
            case ev.LetItBurn() | ev.Believed() | ev.MustDiscard():
                yield from wait(0.6)
            case ev.Shouted():
                yield from self._shout(event)
            case ev.Sealed():
                yield from self._seal(event)
            case ev.Traded():
                scene.sound("cheese-factory/trade")
            case ev.Yoinked():
                yield from self._yoink(event)
            case ev.LastRound() | ev.Tied():
                scene.sound("cheese-factory/last-round")
                tied = isinstance(event, ev.Tied)
                yield from self.announce(_("One more round!") if tied else _("Last round!"), 1.4)

    def _begin_turn(self, event: ev.TurnStarted) -> Script:
        now = self.tableau.now
        self.scene.sound("common/turn")
        for lit in range(event.actions + 1):
            now.turn = replace(now.turn, seat=event.seat, number=event.round, actions=lit)
            yield from wait(0.1)

    def _roll(self) -> Script:
        self.scene.sound("cheese-factory/belt")
        yield from glide(self, 0.66, rolled=layout.PLACE_PITCH)
        now, self.rolled = self.tableau.now, 0
        now.rows = [replace(piles, places=(None, *piles.places[:-1])) for piles in now.rows]

    def _reshuffle(self, event: ev.Reshuffled) -> Script:
        rows, belt = self.tableau.now.rows, event.row

        def fly_home() -> Script:
            card = self.spotlight.add(faces.back(belt), layout.discards(belt))
            yield from card.fly(layout.deck(belt), 0.5, 70)
            self.spotlight.remove(card)
            rows[belt] = replace(rows[belt], deck=(HIDDEN,) * event.size)

        self.scene.sound("common/shuffle")
        rows[belt] = replace(rows[belt], discards=())
        yield from staggered((fly_home() for _card in range(min(6, event.size))), 0.08)

    def _hold_up(self, card: ids.Card, spot: ev.Spot) -> Script:
        """Let everyone see which card is at work."""
        start = self.tableau.where(card, spot)
        prop = self.spotlight.add(faces.tall(card, LARGE), start, 0.2)
        yield from self.flights.carry(prop, layout.SPOTLIGHT, 0.8)
        yield from wait(0.4)
        yield from self.spotlight.fade([prop])

    def _foam(self, event: ev.Foamed) -> Script:
        def blob(number: int) -> Script:
            at = 240 + 68 * number, layout.belt_y(event.row) + (34 if number % 2 else -30)
            prop = self.spotlight.add(art("foam"), at)
            yield from self.spotlight.pop_up(prop, 1.2)
            yield from wait(0.9)
            self.scene.particles.burst(art("foam"), at, 2, speed=140, gravity=-200, scale=0.4)
            yield from self.spotlight.fade([prop])

        yield from self._hold_up(ids.FOAM, ev.Hand(event.seat))
        self.scene.sound("cheese-factory/foam")
        self.scene.scripts.start(staggered(map(blob, range(16)), 0.04))
        yield from wait(0.8)

    def _score(self, event: ev.Scored) -> Script:
        if isinstance(self._drama, Cooking):
            yield from self._drama.serve()
            self._drama = None
        if event.change > 0:
            self.scene.sound("cheese-factory/points")
            self.scene.particles.burst("common/sparkle", self._score_of(event.seat))
        yield from wait(0.25)

    def _score_of(self, seat: int) -> Point:
        if seat == self.tableau.home:
            return layout.SCORE
        return layout.sign_score(self.tableau.sign(seat))

    def _shout(self, event: ev.Shouted) -> Script:
        spotlight = self.spotlight
        spotlight.dimmed = True
        chef = spotlight.add(faces.chef_at_counter(event.chef, "-shout"), SHOUTING_CHEF)
        bubble = spotlight.add(faces.bubble(event.chef), BUBBLE, 0)
        yield from chef.fly(SHOUTING_CHEF, 0.3, 22)
        self.scene.sound(f"cheese-factory/shout-{event.chef}")
        yield from together(spotlight.pop_up(bubble), chef.fly(SHOUTING_CHEF, 0.3, 50))
        yield from wait(1.1)
        self.tableau.change(event.seat, chef_used=True)
        yield from spotlight.fade([chef, bubble])
        spotlight.dimmed = False

    def _seal(self, event: ev.Sealed) -> Script:
        tableau, spotlight = self.tableau, self.spotlight
        shelf = tableau.where(event.cheese, ev.Shelf(event.seat))
        cheese = spotlight.add(faces.tall(event.cheese, LARGE), shelf, 0.2)
        yield from self.flights.carry(cheese, layout.SPOTLIGHT, 1)
        self.scene.sound("cheese-factory/seal")
        seal = spotlight.add(art("wax-seal"), offset(layout.SPOTLIGHT, 100, 20), 4)
        yield from glide(seal, 0.28, ease_in, scale=1.6)
        self.scene.particles.burst("common/sparkle", seal.at, speed=380)
        cheeses, points = (
            list(tableau.now.players[event.seat].cheeses),
            tableau.cards.points[event.cheese],
        )
        bonus = tableau.cards.box.chef.safety_first.bonus_points
        cheeses[cheeses.index(Cheese(event.cheese, points))] = Cheese(
            event.cheese, points + bonus, True
        )
        yield from wait(0.6)
        yield from together(
            self.flights.carry(cheese, shelf, 0.2), self.flights.carry(seal, shelf, 0.4)
        )
        spotlight.remove(cheese, seal)
        tableau.change(event.seat, cheeses=tuple(cheeses))

    def _yoink(self, event: ev.Yoinked) -> Script:
        spotlight = self.spotlight
        spotlight.dimmed = True
        named = [
            spotlight.add(faces.tall(card, LAID), (x, 460))
            for x, card in zip(row(960, len(event.named), 240), event.named, strict=True)
        ]
        yield from together(*map(spotlight.pop_up, named))
        for prop, card in zip(named, event.named, strict=True):
            yield from wait(0.5)
            hit = card in event.taken
            self.scene.sound("cheese-factory/yoink" if hit else "common/refuse")
            spotlight.add("common/tick" if hit else art("cross"), offset(prop.at, 80, -96), 1.6)
        yield from wait(0.8)
        yield from spotlight.fade(spotlight.props)
        spotlight.dimmed = False
