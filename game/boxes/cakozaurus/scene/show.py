"""Everything that stands in the bakery, and how each event moves it."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat
from math import pi
from typing import TYPE_CHECKING

from game.boxes.cakozaurus import events as did
from game.boxes.cakozaurus.components import Components, Order
from game.boxes.cakozaurus.resolver import Poses
from game.boxes.cakozaurus.scene import dispenser, layout, monster, tally, words
from game.boxes.cakozaurus.scene.board import Board, draw_display_glow
from game.boxes.cakozaurus.scene.figure import Figure
from game.boxes.cakozaurus.scene.props import art, cake_picture, die_faces
from game.boxes.cakozaurus.state import View
from game.pieces.cards import Card
from game.pieces.dice import Die
from game.pieces.effects import cosmetic
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Point, offset
from game.stage.motion import (
    Frame,
    Script,
    Sprite,
    bounce,
    ease_in,
    glide,
    linear,
    overshoot,
    paced,
    shake,
    staggered,
    together,
    tween,
    wait,
)
from physics.cubes import Impact
from physics.dispenser import PourFrame
from physics.monster import BALLAST, MonsterFrame, at_rest

if TYPE_CHECKING:
    from game.boxes.cakozaurus.scene.bakery import Bakery

FLIGHT_FRAMES = 30
"""From a display to his mouth."""
DIE_SIZE = 88


class Show:
    def __init__(self, scene: "Bakery", components: Components) -> None:
        self._scene, self._components, self._kinds = scene, components, components.cubes
        self._ballast = BALLAST[scene.setup.level]
        self.board, self.figure = Board(self._kinds), Figure()
        self.dispenser = dispenser.Dispenser(self._kinds)
        self.monster = monster.Monster(self._kinds, at_rest(self._ballast, None, {}))
        self.die = Die(die_faces(components), layout.DIE, DIE_SIZE)
        self.pile = self.completed = 0
        self.caption = ""
        """What the prompt says while nobody is being asked."""
        self.rolled: int | None = None
        self.flying: list[Sprite] = []

    def match_up(self, view: View, poses: Poses) -> None:
        """Make everything agree with the match at once."""
        self.board.orders, self.board.displays = list(view.orders), list(view.displays)
        self.board.lay(poses.board)
        self.monster.frame = at_rest(self._ballast, poses.body, poses.belly)
        self.figure.stand_at(view.monster)
        self.dispenser.bag, self.dispenser.load = view.bag, [*view.funnel, *view.spilt]
        self.pile, self.completed = view.pile, view.completed
        if view.die is not None:
            self.die.showing = self._components.die.faces.index(view.die + 1)

    def event(self, event: did.Event) -> Script:
        self.caption = words.caption(event) or self.caption
        match event:
            case did.OrdersDealt(orders):
                self._sound("common/shuffle")
                yield from wait(0.4)
                yield from staggered(map(self._deal, range(len(orders)), orders), 0.16)
            case did.Scooped(cubes, spilt):
                yield from self._scoop([*cubes, *spilt], wobbles=bool(spilt))
            case did.CakeMoved(cube, source, target):
                yield from self.board.move(cube, source, target)
                self._sound(art("place"))
            case did.DisplayEmptied(_, cubes):
                yield from self._gather(cubes)
            case did.OrderCompleted():
                yield from self._complete(event)
            case did.DieRolled(display):
                yield from self._roll(display)
            case did.MonsterArrived(display):
                yield from self._arrive(display)
            case did.FoundNothing():
                self.figure.lick(True)
                self._sound(art("lick"))
                yield from wait(0.8)
            case did.Swallowed(_, rolls_again) if not self.monster.frame.fallen:
                yield from self._burp() if rolls_again else self._digest()
            case did.TurnBegan():
                self.rolled = None
                self._sound("common/turn")
            case did.GameEnded(ending):
                if ending == "toppled":
                    self._sound(art("dizzy"))
                yield from wait(1.4)

    def pour(self, frames: Iterator[PourFrame]) -> Script:
        load = self.dispenser.load
        yield from self.dispenser.raise_scoop()
        yield from self.dispenser.tip_scoop()

        def show(frame: PourFrame) -> None:
            self.dispenser.load = [c for c in load if c not in frame.tower and c not in frame.board]
            self.dispenser.tower, self.board.spout = frame.tower, frame.spout
            self.board.lay(frame.board)
            self.monster.looks_at = layout.TOWER if frame.tower else layout.HUB
            self._knock(frame.impacts)

        yield from paced(frames, show)
        self.dispenser.tower, self.board.spout = {}, 0
        self._scene.scripts.start(self.dispenser.put_scoop_away())

    def meal(self, frames: Iterator[MonsterFrame]) -> Script:
        """The physics runs a little ahead, so that each cube flies in just as it is swallowed."""
        self.figure.lick(True)
        self._sound(art("lick"))
        self.monster.looks_at = offset(self.monster.point(monster.MOUTH), -100, -200)
        coming = deque(repeat(self.monster.frame, FLIGHT_FRAMES))

        def show(ahead: MonsterFrame | None) -> None:
            if ahead:
                for cube in ahead.cubes.keys() - coming[-1].cubes.keys():
                    self._scene.scripts.start(self._feed(cube))
                coming.append(ahead)
            self._show_monster(coming.popleft())

        yield from self._rock(chain(frames, repeat(None, FLIGHT_FRAMES)), show)
        self.figure.lick(False)
        self.monster.looks_at = layout.HUB

    def landing(self, frames: Iterator[MonsterFrame]) -> Script:
        return self._rock(frames, self._show_monster)

    def draw(self, canvas: Canvas, bag_taken: float) -> None:
        """All but the monster and what is in the air."""
        if self.rolled is not None:
            draw_display_glow(canvas, self.rolled)
        self.dispenser.draw(canvas, bag_taken)
        self.board.draw_cubes(canvas)
        self.board.draw_tickets(canvas)
        self.figure.draw(canvas)
        tally.draw_order_pile(canvas, self.pile)
        self.die.draw(canvas)

    def draw_foreground(self, canvas: Canvas, seconds: float) -> None:
        # He falls in front of the board, which steps back to give him the stage.
        canvas.veil(min(0.4, max(0.0, round((self.monster.lean - 12) / 100, 1))))
        self.monster.draw(canvas, seconds)
        self.dispenser.draw_raised_scoop(canvas)
        for sprite in self.flying:
            sprite.draw(canvas)

    def _sound(self, name: str, volume: float = 1) -> None:
        self._scene.sound(name, volume)

    def _knock(self, impacts: Iterable[Impact]) -> None:
        for kind, strength in sorted(impacts, key=lambda impact: -impact.strength)[:2]:
            take = "" if kind == "thud" else f"-{cosmetic.randrange(3)}"
            self._sound(art(kind + take), math.sqrt(strength))

    def _rock(self, frames: Iterator[Frame], show: Callable[[Frame], None]) -> Script:
        yield from paced(frames, show)

    def _show_monster(self, frame: MonsterFrame) -> None:
        was_standing = self.monster.lean < monster.GOING
        self.monster.frame = frame
        self._knock(frame.impacts)
        if was_standing and self.monster.lean >= monster.GOING:
            self.caption = words.uh_oh()
            self._sound(art("uh-oh"))
        if frame.fallen and any(kind == "thud" and force > 0.4 for kind, force in frame.impacts):
            self.caption = words.toppled()
            ground = self.monster.point((-150, -330))[0], layout.MONSTER[1]
            self._scene.particles.burst("common/puff", ground, 7, speed=380, gravity=-60)

    def _airborne(self, sprite: Sprite, script: Script) -> Script:
        self.flying.append(sprite)
        yield from script
        self.flying.remove(sprite)

    def _throw(self, sprite: Sprite, to: Point, seconds: float, arc: float, scale: float) -> Script:
        return self._airborne(sprite, sprite.fly(to, seconds, arc, scale=scale))

    def _deal(self, display: int, order: Order) -> Script:
        card = Card(art("ticket-back"), layout.PILE, tally.PILE_SCALE)
        self.pile -= 1
        self._sound("common/card-slide", 0.7)

        def journey() -> Script:
            yield from card.fly(layout.TICKETS[display], 0.4, scale=1)
            self._sound("common/card-flip", 0.7)
            yield from card.flip(self.board.ticket(display, order), 0.3)

        yield from self._airborne(card, journey())
        self.board.orders[display] = order

    def _scoop(self, cubes: list[int], wobbles: bool) -> Script:
        self._sound(art("scoop"))
        self.dispenser.bag -= len(cubes)
        self.dispenser.load = cubes
        yield from self.dispenser.raise_scoop()
        if wobbles:
            self._sound(art("uh-oh"))
            scoop = self.dispenser.scoop
            yield from tween(0.52, lambda part: setattr(scoop, "angle", -16 * shake(3 * pi * part)))

    def _gather(self, cubes: Iterable[int]) -> Script:
        def into_scoop(number: int, cube: int) -> Script:
            (sprite,) = self.board.take([cube])
            spot = self.dispenser.heap_spot(number)
            yield from self._throw(sprite, spot, 0.45, 110, dispenser.CUBE_SCALE)
            self.dispenser.load.insert(0, cube)
            self._sound(art("cube-0"), 0.5)

        yield from self.dispenser.raise_scoop()
        self._sound("common/whoosh")
        flights = [into_scoop(number, cube) for number, cube in enumerate(reversed([*cubes]))]
        yield from staggered(flights, min(0.07, 0.9 / len(flights)))

    def _complete(self, event: did.OrderCompleted) -> Script:
        at = layout.TICKETS[event.display]
        box = Sprite(art("gift-open"), at, 0)
        self.flying.append(box)
        self._sound("common/pop")
        yield from glide(box, 0.25, overshoot, scale=1)
        self.board.orders[event.display] = None
        cakes = self.board.take(event.cubes)
        yield from staggered((self._throw(cake, at, 0.4, 110, 0.4) for cake in cakes), 0.09)
        box.picture = art("gift")
        self._sound(art("order"))
        self._scene.particles.burst("common/sparkle", at, 10, speed=330)
        yield from tween(0.35, lambda part: setattr(box, "scale", 1 + 0.25 * bounce(part)))
        self.flying.remove(box)
        leaving = [self._deliver(box), *map(self._return_to_bag, cakes)]
        if event.next_order:
            leaving.append(self._deal(event.display, event.next_order))
        yield from staggered(leaving, 0.08)

    def _deliver(self, box: Sprite) -> Script:
        yield from self._throw(box, tally.COUNTER, 0.55, 160, 0.36)
        awards = self._components.awards
        self.completed += 1
        if awards.earned(self.completed) != awards.earned(self.completed - 1):
            self._sound(art("medal"))
            self._scene.particles.burst("common/star", layout.MEDALS.centre, 12, speed=480)

    def _return_to_bag(self, cake: Sprite) -> Script:
        yield from self._throw(cake, offset(layout.BAG, 0, -150), 0.55, 150, 0.3)
        self.dispenser.bag += 1

    def _roll(self, display: int) -> Script:
        self.rolled = None
        self._sound("common/die-shake")
        face = self._components.die.faces.index(display + 1)
        yield from together(
            self.die.roll(face, layout.HUB, lambda force: self._sound("common/die-bounce", force)),
            glide(self.die, 0.4, size=124),
        )
        self.rolled = display
        yield from wait(0.5)
        self._scene.scripts.start(self._put_die_back())

    def _put_die_back(self) -> Script:
        path = Sprite("", self.die.at)

        def follow(part: float) -> None:
            self.die.at, self.die.size = path.at, 124 + (DIE_SIZE - 124) * part

        yield from together(path.fly(layout.DIE, 0.4), tween(0.4, follow))

    def _arrive(self, display: int) -> Script:
        if not self.figure.sprite.scale:
            self._sound("common/pop")
            yield from self.figure.appear_at(display)
            yield from wait(0.9)
        elif self.monster.lift:
            self.figure.stand_at(display)
            yield from glide(self.monster, 0.16, ease_in, lift=0, sway=0)
            self._sound(art("place"))
        else:
            yield from self.figure.walk_to(display, lambda: self._sound(art("step"), 0.7))

    def _feed(self, cube: int) -> Script:
        if cube in self.board.cubes:
            (sprite,) = self.board.take([cube])
        else:
            self.dispenser.load.remove(cube)
            picture = cake_picture(self._kinds[cube])
            sprite = Sprite(picture, self.dispenser.heap_spot(0), dispenser.CUBE_SCALE)
        mouth, seconds = self.monster.point(monster.MOUTH), FLIGHT_FRAMES / 60
        arc = min(260, (mouth[1] + sprite.at[1]) / 2 - 60)
        flight = sprite.fly(mouth, seconds, arc, linear, scale=monster.CUBE_SCALE)
        yield from self._airborne(sprite, flight)
        self._sound(art("gulp"), 0.6)

    def _digest(self) -> Script:
        if self.monster.mood >= 3:
            self._sound(art("rumble"))
        else:
            self.monster.expression = "happy"
        yield from wait(0.6)
        self.monster.expression = None

    def _burp(self) -> Script:
        self.monster.expression = "hot"
        yield from wait(0.25)
        self._sound(art("burp-fire"))
        yield from glide(self.monster, 0.2, overshoot, fire=1.4)
        for size in (1.2, 1.5, 1.2, 1.4, 0):
            yield from glide(self.monster, 0.15, fire=size)
        smoke = offset(self.monster.point(monster.MOUTH), -40, -110)
        self._scene.particles.burst("common/puff", smoke, 5, speed=90, gravity=-260, scale=0.8)
        self.monster.expression = None
