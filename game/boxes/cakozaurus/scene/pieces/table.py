"""Everything in the bakery, drawn from back to front."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from operator import itemgetter

from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.components import Components
from game.boxes.cakozaurus.pictures import art, block
from game.boxes.cakozaurus.resolver import Poses
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.pieces.board import Board, draw_signs, paint_board
from game.boxes.cakozaurus.scene.pieces.crowd import Crowd
from game.boxes.cakozaurus.scene.pieces.customer import DISPLAY_COLOURS, Customer
from game.boxes.cakozaurus.scene.pieces.dispenser import ABOVE_FUNNEL, Dispenser, in_bunch
from game.boxes.cakozaurus.scene.pieces.knick_knacks import KnickKnacks
from game.boxes.cakozaurus.scene.pieces.marks import IN_THE_AIR, Sound, Standing, draw_display_glow
from game.boxes.cakozaurus.scene.pieces.monster import Monster
from game.boxes.cakozaurus.scene.pieces.scoop import WAITING, Scoop
from game.boxes.cakozaurus.scene.pieces.tongue import Tongue
from game.boxes.cakozaurus.state import Phase, View
from game.boxes.cakozaurus.turn import WOBBLY_SCOOP
from game.language import _
from game.pieces.dice import Die, Face
from game.pieces.dice.tray import DiceTray
from game.pieces.effects import Particles, cosmetic
from game.pieces.keepsakes import Worn
from game.stage.drawing.camera import Camera
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import Area, Point, offset
from game.stage.input.widget import Widget
from game.stage.motion import Script, Scripts, bounce, glide, linear, overshoot, tween, wait
from game.table.seating import Setup
from physics.cubes import Impact
from physics.monster import BALLAST, at_rest

DIE_SIZE = 80
DIE_PACE = 1.6
"""It is rolled in every turn, and often twice."""
DIE_RIM = [layout.on_board(470, degrees) for degrees in range(200, 341, 14)]
"""The board in front of the tower."""


def resting_place(display: int | None) -> Point:
    """Where he waits after a visit to a display."""
    place = None if display is None else layout.PLACES[display]
    return place.monster if place and place.stays else layout.MAT


def _paint_room(backdrop: str, canvas: Canvas) -> None:
    canvas.backdrop(backdrop)
    paint_board(canvas)


class Table:
    def __init__(
        self, components: Components, setup: Setup, sound: Sound, outfit: Worn, seed: int
    ) -> None:
        self._backdrop = outfit.backdrop(art("bakery"))
        self.components, self.kinds, self.sound = components, components.cubes, sound
        wobbly = WOBBLY_SCOOP in setup.house_rules
        self.safe_cakes = components.wobbly_scoop.safe_cakes if wobbly else None
        """How many cakes never spill; None if none do."""
        self.time = 0.0
        self.scripts, self.particles, self.camera = Scripts(), Particles(), Camera()
        self.board, self.dispenser = Board(self.kinds), Dispenser(self.kinds)
        self.scoop = Scoop(self.kinds, self.knock)
        self.scoop.on_spill = self.spill
        self.crowd = Crowd(self.board, setup.level == "easy", outfit.guests, seed)
        self.monster = Monster(self.kinds, BALLAST[setup.level], outfit.hat)
        self.tongue = Tongue(self.monster)
        self.knick_knacks = KnickKnacks(sound, self.particles)
        faces = [Face(pips, DISPLAY_COLOURS[pips - 1]) for pips in components.die.faces]
        self.die = Die(faces, layout.DIE, DIE_SIZE)
        self._throws = Scripts()
        self.tray = DiceTray(DIE_RIM, sound, self._throws)
        self.tray.dice = [self.die]
        self.completed = 0
        self.rolled: int | None = None
        self.visited: int | None = None
        self.flying: list[Sprite] = []
        self._poked = -math.inf

    @property
    def stirring(self) -> bool:
        recently_poked = self.time - self._poked < 1.5
        return bool(self.scripts or self._throws) or self.knick_knacks.stirring or recently_poked

    def lay_out(self, view: View, poses: Poses, served_at: Sequence[int]) -> None:
        """As a game is found on opening it, even in the middle of a turn."""
        self.crowd.recall(served_at, view.orders)
        self.match_up(view, poses)
        eating = view.phase in (Phase.LANDING, Phase.MEAL) and view.monster is not None
        self.monster.stand_at(
            layout.PLACES[view.monster or 0].monster if eating else resting_place(view.monster)
        )
        self.crowd.threatened = view.die if eating or view.phase is Phase.CARRY else None
        self.scoop.spilt = {
            cube: Sprite(block(self.kinds[cube]), layout.spill_spot(number))
            for number, cube in enumerate(view.spilt)
        }
        if view.phase is Phase.POUR_AGAIN:
            for number, cube in enumerate(view.funnel):
                at = in_bunch(ABOVE_FUNNEL, number)
                self.dispenser.waiting[cube] = Sprite(block(self.kinds[cube]), at)
        elif view.funnel:
            self.scoop.at = self.scoop.goal = WAITING
            self.scoop.angle, self.scoop.scale = 0, 1
            self.scoop.fill(view.funnel, self.safe_cakes if view.phase is Phase.TIP else None)
        if view.die is not None:
            self.die.showing = self.components.die.faces.index(view.die + 1)

    def match_up(self, view: View, poses: Poses) -> None:
        """Make what lies still agree with the match."""
        self.board.displays = list(view.displays)
        self.board.lay(poses.board)
        self.crowd.match_up(view.orders, view.pile)
        del self.crowd.served[view.completed :]
        self.monster.show(at_rest(self.monster.ballast, poses.body, poses.belly))
        self.scoop.in_bag, self.completed, self.visited = view.bag, view.completed, view.monster

    def play(self, sound: str, volume: float = 1) -> None:
        """One of the bakery's own sounds."""
        self.sound(art(sound), volume)

    def knock(self, impacts: Iterable[Impact]) -> None:
        for kind, strength in sorted(impacts, key=lambda impact: -impact.strength)[:2]:
            take = "" if kind == "thud" else f"-{cosmetic.randrange(3)}"
            self.play(kind + take, math.sqrt(strength))

    def spill(self, cube: int) -> None:
        """A cake tumbles out of the scoop, and he has seen it."""
        spot, cake = layout.spill_spot(len(self.scoop.spilt)), self.scoop.let_out(cube)
        self.monster.looks_at = spot
        self.play("uh-oh", 0.7)
        self.scripts.start(cake.fly(spot, 0.5, 90, linear, angle=0, scale=1))

    def throw(self, sprite: Sprite, to: Point, seconds: float, arc: float, scale: float) -> Script:
        self.flying.append(sprite)
        yield from sprite.fly(to, seconds, arc, scale=scale)
        self.flying.remove(sprite)

    def object_to(self, at: Point, hot: bool = False) -> None:
        """A refusal that needs no reading: a cross, and a flame if a chilli is to blame."""
        self._poked = self.time
        if hot:
            self.scripts.start(self._flash(Sprite(art("fire"), offset(at, 0, -14)), 0.5))
        self.scripts.start(self._flash(Sprite(art("cross"), at), 0.8))

    def calm_down(self) -> None:
        """Drop whatever camera and crowd were in the middle of."""
        self.camera, self.crowd.all_feel, self.monster.expression = Camera(), None, None

    def greet(self, customer: Customer) -> None:
        self._poked = self.time
        self.play(f"hello-{len(customer.name) % 3}", 0.8)
        self.particles.burst(
            art("heart"), offset(customer.head, 0, -50), 3, speed=120, gravity=-200
        )
        if not customer.hop:
            self.scripts.start(self.crowd.jump(customer))

    def update(self, seconds: float) -> None:
        self.time += seconds
        self.scripts.advance(seconds)
        self._throws.advance(DIE_PACE * seconds)
        for piece in (self.particles, self.dispenser, self.scoop, self.crowd, self.monster):
            piece.update(seconds)
        self.knick_knacks.update(seconds)

    def draw(
        self, canvas: Canvas, draw_marks: Callable[[Canvas], object] = bool, greets: bool = True
    ) -> None:
        """`draw_marks` draws what lies under the pieces. `greets` is for the waiting customers."""
        canvas.still(self._backdrop, partial(_paint_room, self._backdrop))
        self.knick_knacks.draw(canvas)
        if self.rolled is not None:
            draw_display_glow(canvas, self.rolled)
        if self.visited is not None:
            at = layout.on_board(200, layout.heading(self.visited))
            canvas.picture(art("footprints"), at, 0.8, mirror=at[0] < layout.HUB[0])
        draw_marks(canvas)
        draw_signs(canvas)
        self._offer_jokes(canvas)
        for _depth, draw in sorted(self._standing(greets), key=itemgetter(0)):
            draw(canvas)
        self.particles.draw(canvas)

    def _standing(self, greets: bool) -> Iterator[Standing]:
        yield from self.board.standing()
        yield from self.dispenser.standing()
        yield from self.crowd.standing(self.greet, greets)
        yield from self.monster.standing()
        yield from self.tongue.standing()
        yield from self.scoop.standing(self.dispenser.over_the_rim())
        yield layout.DIE[1] + 40 if self.die.at == layout.DIE else IN_THE_AIR, self.tray.draw
        for sprite in self.flying:
            yield IN_THE_AIR, sprite.draw

    def _offer_jokes(self, canvas: Canvas) -> None:
        glass = Area.around(offset(layout.TOWER, 0, -200), 250, 240)
        canvas.offer(Widget("glass", "", glass, self._ring_glass, scenery=True))
        canvas.offer(
            Widget("tickle", _(words.MONSTER), self.monster.area, self._tickle, scenery=True)
        )

    def _flash(self, sprite: Sprite, scale: float) -> Script:
        sprite.scale = 0
        self.flying.append(sprite)
        yield from glide(sprite, 0.2, overshoot, scale=scale)
        yield from wait(0.6)
        yield from glide(sprite, 0.2, alpha=0)
        self.flying.remove(sprite)

    def _ring_glass(self) -> None:
        self._poked = self.time
        self.play(f"peg-{cosmetic.randrange(3)}")
        self.particles.burst("common/sparkle", offset(layout.TOWER, 0, -200), 5, scale=0.6)

    def _tickle(self) -> None:
        monster = self.monster
        if not (monster.expression or monster.carried or monster.lift or monster.frame.fallen):
            self.play("giggle")
            self.scripts.start(self._giggle())

    def _giggle(self) -> Script:
        monster, feet = self.monster, self.monster.feet

        def jiggle(part: float) -> None:
            if monster.feet == feet and not monster.carried:
                monster.lift = 9 * bounce(3 * part % 1)

        monster.expression = "happy"
        yield from tween(0.6, jiggle, linear)
        yield from wait(0.2)
        if monster.expression == "happy":
            monster.expression = None
