"""The robbers' way through the labyrinth, with all that goes wrong on it, and its two ends."""

import math

from game.boxes.mummy.scene import layout
from game.boxes.mummy.scene.acts.effects import Effects
from game.boxes.mummy.scene.pieces.friends import Friend
from game.boxes.mummy.scene.pieces.labyrinth import Torch
from game.boxes.mummy.scene.pieces.props import Props
from game.boxes.mummy.scene.pieces.robbers import RobberFigure
from game.pieces.effects import cosmetic
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import CENTRE, HEIGHT, Point, between, mix, offset
from game.stage.motion import (
    Script,
    after,
    bounce,
    ease_in,
    ease_out,
    glide,
    hump,
    linear,
    overshoot,
    shake,
    together,
    tween,
    wait,
)

STEP_SECONDS = 0.45
CLOSE = 1.5


class Sneaking:
    def __init__(self, props: Props, effects: Effects) -> None:
        self._props, self._effects = props, effects
        self._labyrinth = props.labyrinth
        self._lanky, self._stout = props.labyrinth.robbers

    def doze(self) -> Script:
        self._props.feel("happy")
        self._labyrinth.feel("asleep")
        self._effects.sound("mummy/snore")
        x, y = self._labyrinth.pawn
        # On the top passage it hangs lower, or it would seem to be a friend's.
        dream = Sprite("mummy/dream", (x + 84, max(350, y - 100)), 0.3)
        drift = dream.fly(offset(dream.at, 14, -24), 0.9, 0, overshoot, scale=1)
        yield from self._props.while_flying(dream, together(drift, wait(1.2)))

    def walk(self, end: int) -> Script:
        labyrinth = self._labyrinth
        was_near = labyrinth.robbers_are_near
        labyrinth.heading_for = end
        self._props.feel("worried")
        yield from wait(0.35)
        for space in range(labyrinth.reached + 1, end + 1):
            self._props.watch(labyrinth.place_of(space))
            yield from labyrinth.walk_to(space, STEP_SECONDS)
            self._effects.sound(f"mummy/step-{space % 2}")
            for torch in labyrinth.torches:
                if torch.burning == 1 and torch.share <= labyrinth.share:
                    self._effects.meanwhile.start(self._snuff(torch))
            if space in labyrinth.traps:
                yield from self._spring(space)
        if labyrinth.robbers_are_near:
            yield from self._tremble(0.4 if was_near else 1)
        yield from wait(0.2)

    def take_short_cut(self, end: int) -> Script:
        labyrinth, robbers = self._labyrinth, self._labyrinth.robbers
        labyrinth.feel("glee")
        self._effects.sound("mummy/robber")
        yield from wait(0.5)
        self._effects.sound("mummy/tumble")
        yield from together(*(glide(robber, 0.35, ease_in, height=-130) for robber in robbers))
        start = labyrinth.pawn
        labyrinth.reached = labyrinth.heading_for = end
        labyrinth.stand_at(end)
        self._props.watch(labyrinth.pawn)
        for step in range(1, 6):
            self._effects.puff(between(start, labyrinth.pawn, step / 5), 2, 0.25)
            yield from wait(0.16)
        self._effects.sound("mummy/boing")
        yield from together(*(glide(robber, 0.4, overshoot, height=0) for robber in robbers))
        yield from wait(0.4)
        labyrinth.feel("sly")

    def squabble(self) -> Script:
        """Each knows the way better."""
        lanky, stout, labyrinth = self._lanky, self._stout, self._labyrinth
        side = lanky.facing
        lanky.facing, stout.facing = -side, side
        labyrinth.feel("cross")
        self._effects.sound("mummy/not-mine")
        yield from together(
            _step(lanky, offset(labyrinth.pawn, 44 * side, 10)),
            _step(stout, offset(labyrinth.pawn, -44 * side, 10)),
        )

        def push(part: float) -> None:
            swing = 16 * shake(2 * math.tau * part)
            lanky.lean, stout.lean = swing, -swing

        yield from tween(0.7, push, linear)
        labyrinth.scuffling = True
        self._effects.sound("mummy/scuffle")
        yield from wait(0.8)
        labyrinth.scuffling = False
        self._effects.puff(labyrinth.pawn, 4, 0.3)
        labyrinth.stand_at(labyrinth.reached)
        yield from together(self._reel(lanky), self._reel(stout))

    def scare(self, mummy: Friend) -> Script:
        """A finished mummy leaves the niche, and a die runs for the box."""
        props, labyrinth, camera = self._props, self._labyrinth, self._effects.camera
        (x, y), dice = labyrinth.pawn, props.dice.dice
        side = 1 if x < CENTRE[0] else -1
        spot = x + 250 * side, min(790, y + 190)
        props.in_front, mummy.mood, mummy.watching = mummy, "calm", labyrinth.pawn
        leap = _leap(mummy, spot, 1.3)
        yield from together(
            leap, camera.close_in(_framed((x + 120 * side, y), 1.3), 1.3), wait(0.8)
        )
        mummy.mood = "fierce"
        self._effects.sound("mummy/boo")
        labyrinth.feel("scared")
        for robber in labyrinth.robbers:
            robber.facing = side
        starts = (self._jump(robber) for robber in labyrinth.robbers)
        yield from together(mummy.hop(3), camera.shake(), *starts)
        self._effects.sound("mummy/flee")
        yield from together(dice[-1].hop_to(layout.BOX_MOUTH, 0.9, 30), camera.pull_back())
        dice.pop()
        self._effects.sound("mummy/box")
        self._effects.puff(layout.BOX_MOUTH)
        if (way := labyrinth.short_cut) and not way.shut:
            yield from glide(way, 0.35, ease_in, shut=1)
            self._effects.sound("mummy/box")
            self._effects.sparkle(way.door)
        mummy.mood = "happy"
        self._effects.react("cheer")
        yield from _leap(mummy, layout.NICHES[mummy.colour], layout.NICHE_SCALE)
        props.in_front = None
        labyrinth.stand_at(labyrinth.reached)
        props.settle()

    def flee(self) -> Script:
        self._props.feel("happy")
        self._labyrinth.feel("scared")
        self._effects.sound("mummy/flee")
        hops = (friend.hop(5) for friend in self._props.friends.values())
        relit = (glide(torch, 0.8, burning=1) for torch in self._labyrinth.torches)
        yield from together(self._leave(), *hops, *relit)

    def steal(self) -> Script:
        stout, camera = self._stout, self._effects.camera
        self._labyrinth.feel("glee")
        self._effects.sound("mummy/robber")
        yield from camera.close_in(layout.MASK, CLOSE)
        yield from self._labyrinth.mask.fly(stout.loot_at, 0.7, 110, scale=0.9 * stout.scale)
        stout.has_mask = True
        yield from wait(0.4)
        yield from together(self._leave(), camera.pull_back())

    def _leave(self) -> Script:
        yield from self._labyrinth.run_out()
        yield from together(
            *(glide(robber, 0.25, scale=0.01) for robber in self._labyrinth.robbers)
        )

    def _snuff(self, torch: Torch) -> Script:
        self._effects.sound("mummy/snuff")
        self._effects.puff(offset(torch.at, 0, -14), 3, 0.25)
        return glide(torch, 0.3, burning=0)

    def _tremble(self, strength: float) -> Script:
        """Sand runs from the ceiling."""
        self._effects.sound("mummy/rumble", strength)
        for _ in range(round(8 * strength)):
            at = cosmetic.uniform(680, 1240), 300
            self._effects.particles.burst("mummy/sand", at, 6, speed=70, gravity=900, life=1)
        return self._effects.camera.shake(10 * strength, 0.6)

    def _spring(self, space: int) -> Script:
        trap, camera = self._labyrinth.traps[space], self._effects.camera
        self._effects.meanwhile.start(camera.close_in(_framed(trap.at, CLOSE), CLOSE, 0.35))
        self._labyrinth.sprung.add(space)
        match trap.kind:
            case "sign":
                yield from self.squabble()
            case "rope":
                yield from self._trip()
            case "door":
                yield from self._fall_in(trap.at)
            case "web":
                yield from self._meet_the_spider()
        self._props.feel("happy")
        self._effects.sound("mummy/giggle")
        yield from camera.pull_back(0.35)

    def _trip(self) -> Script:
        """The first goes down, and the second over him."""

        def fall(robber: RobberFigure, degrees: float) -> Script:
            robber.mood = "scared"
            yield from glide(robber, 0.15, ease_out, lean=-20, height=12)
            yield from glide(robber, 0.18, ease_in, lean=degrees, height=4)
            self._effects.puff(robber.at, 3, 0.25)
            robber.mood = "dizzy"
            yield from wait(0.5)
            yield from self._reel(robber)

        self._effects.sound("mummy/tumble")
        yield from together(fall(self._lanky, 84), after(0.22, fall(self._stout, 62)))

    def _fall_in(self, hole: Point) -> Script:
        stout, stood = self._stout, self._stout.at
        self._labyrinth.feel("scared")
        lanky, led = self._lanky, self._lanky.at
        aside = offset(hole, 74 * lanky.facing, 14)
        yield from together(_step(stout, offset(hole, 0, 14)), _step(lanky, aside))
        lanky.facing *= -1
        yield from glide(stout, 0.25, ease_out, height=26)
        self._effects.sound("mummy/tumble")
        yield from glide(stout, 0.3, ease_in, height=-130)
        self._effects.puff(hole, 2, 0.25)
        lanky.mood = "glee"
        yield from wait(0.5)
        self._effects.sound("mummy/boing")
        yield from glide(stout, 0.3, ease_out, height=60)
        stout.at = stood
        yield from glide(stout, 0.2, ease_in, height=0)
        lanky.mood, lanky.facing = "sly", -lanky.facing
        yield from together(self._reel(stout), _step(lanky, led))

    def _meet_the_spider(self) -> Script:
        lanky, stout = self._lanky, self._stout
        spider = Sprite("mummy/spider", offset(lanky.at, 56 * lanky.facing, -150), 0.55, alpha=0)
        top = spider.at

        def visit() -> Script:
            yield from spider.fly(offset(top, 0, 84), 0.45, 0, overshoot, alpha=1)
            self._effects.sound("mummy/flee")
            self._labyrinth.feel("scared")
            yield from together(self._jump(lanky), after(0.1, self._jump(stout)), wait(0.8))
            yield from spider.fly(top, 0.3, 0, alpha=0)

        self._effects.sound("mummy/boing")
        yield from self._props.while_flying(spider, visit())
        self._labyrinth.feel("sly")

    def _jump(self, robber: RobberFigure) -> Script:
        def step(part: float) -> None:
            robber.height, robber.lean = 44 * bounce(part), -26 * hump(part)

        return tween(0.55, step, linear)

    def _reel(self, robber: RobberFigure) -> Script:
        robber.mood = "dizzy"
        self._effects.stars(offset(robber.head, 0, -34), 130, 0.25)
        yield from glide(robber, 0.45, overshoot, lean=0, height=0)
        yield from wait(0.25)
        robber.mood = "sly"


def _framed(at: Point, zoom: float) -> Point:
    """Where to aim the camera so that the friends are seen whole, or not at all."""
    half = HEIGHT / 2 / zoom
    return at[0], half if at[1] < layout.LABYRINTH.centre[1] else HEIGHT - half


def _step(robber: RobberFigure, to: Point) -> Script:
    start = robber.at
    return tween(0.25, lambda part: setattr(robber, "at", between(start, to, part)))


def _leap(friend: Friend, to: Point, scale: float) -> Script:
    start, first_scale = friend.at, friend.scale

    def step(part: float) -> None:
        friend.at, friend.height = between(start, to, part), 110 * hump(part)
        friend.scale = mix(first_scale, scale, part)

    return tween(0.5, step)
