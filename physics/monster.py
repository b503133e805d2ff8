"""Cakozaurus: a hollow monster on a rocker foot, who topples under the weight of his meals.

Units are those of `physics.cubes`, with the floor at y = 0. He faces left, so leaning forward is
a positive angle. Every call builds a new space from poses: a loaded game plays on the same way.
"""

import math
import random
from collections import deque
from collections.abc import Generator, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import pymunk
from pymunk import Vec2d

from physics.cubes import (
    FRAME_RATE,
    Impact,
    Impacts,
    Point,
    Pose,
    add_cube,
    add_wall,
    collision_type,
    pose_of,
    step_frame,
)
from physics.monster_shape import (
    CUBE,
    GULLET,
    GUT_BACK,
    GUT_BOWL,
    GUT_FRONT,
    HEAD,
    MOUTH,
    PAUNCH,
    PIXELS_PER_MM,
    ROCKER_RADIUS,
    ROCKER_X,
    SOLE,
    TAIL,
    TIPTOE_LEAN,
    TOE_LEAN,
    TOES_AND_TAIL,
    escaped,
    on_sole,
)

__all__ = [
    "BALLAST",
    "CUBE",
    "MOUTH",
    "PIXELS_PER_MM",
    "MonsterFrame",
    "at_rest",
    "cube_size",
    "eat",
    "fullness",
    "repacked",
    "set_down",
]

# Weight in his tail, in cubes. Check a change with build/measure/monster.py.
BALLAST = {"easy": 2.38, "normal": 1.4, "hard": 0.45}

CHEWING = 0.08  # how much smaller cubes are for each unit of ballast
BELLY_ROOM = 27 * CUBE**2
MASS = 54.0  # without ballast
CENTRE = Vec2d(10.7, 138.0)  # high, so that he goes right over and the cubes slide out
GYRATION = 42.0  # radius
GRAVITY = 2400.0
ROLLING_DRAG = 10.0  # 1/s, while he is on his sole
SETTLING_DRAG = 52.0  # once he has rocked back
WALL = 5.0  # radius of the gut's walls: more than a cube travels in one step
LOUDEST = 800.0  # mm/s
THUD_GAIN = 3.0  # he is far heavier than a cube
SKIN_FRICTION = 14.0  # pymunk multiplies it by the slick floor's
SLICK_UNTIL = -400.0  # x at which the floor turns rough
STICKY = 0.92  # the share of its speed that a cube keeps there, each frame

TOTTER_LEAN = 0.16  # he is plainly up on his toes
GOING_LEAN = TIPTOE_LEAN + 0.05  # he will not come back
FALLEN_LEAN = 0.8
FLOORED_LEAN = 1.45
BRINK = 0.93  # from this danger on, a fall may start too slowly to notice at once
HELD_LEAN = 0.004  # rocking by less than this moves his head under a millimetre
BALANCED_LEAN = 0.02
TEETER_LEAN = 0.012
CALM_FRAMES = 8
BRINK_FRAMES = 30
TEETER_FRAMES = 120
SQUEEZE_FRAMES = 75
SPILL_FRAMES = 150

GULP_FRAMES = 8
QUICK_GULP_FRAMES = 5
SWALLOW_FRAMES = 8  # from the last cube to the gulp
HUGE_MEAL = 8
GULP_SPEED = 160.0  # mm/s, as are the speeds below
AIM_SPREAD = 9.0  # mm to either side of MOUTH
DROP_SPEED = 260.0
SWING_SPEED = 5.0
HEAVE = (0.21, 0.29)  # rad/s, least and most: a gulp heaves a full belly forward, and him with it
LANDING_SPIN = 0.66  # rad/s: the roughest landing does the same, since he is heavy in front
SQUEEZE = 1700.0  # mm/s²: lying on his belly, he presses the cubes out of his mouth

# The skin meets only the floor, and the gut only the cubes.
_FLOOR = pymunk.ShapeFilter(categories=0b0001)
_SKIN = pymunk.ShapeFilter(categories=0b0010, mask=0b0001)
_GUT = pymunk.ShapeFilter(categories=0b0100, mask=0b1000)
_CAKE = pymunk.ShapeFilter(categories=0b1000)


class MonsterFrame(NamedTuple):
    body: Pose
    cubes: dict[int, Pose]
    danger: float  # 0 when he is empty, 1 when his weight is over his toe
    fallen: bool
    impacts: tuple[Impact, ...]
    teeters: int = 0  # how often he has gone up on his toes and come back, in these frames


Frames = Generator[MonsterFrame, None, MonsterFrame]


def cube_size(ballast: float) -> float:
    """The more he can hold, the smaller he chews them, so that he is always full at the brink."""
    return CUBE * (1 - CHEWING * (ballast - BALLAST["normal"]))


def fullness(ballast: float, cubes: int) -> float:
    """The share of his belly that so many cubes take up."""
    return cubes * cube_size(ballast) ** 2 / BELLY_ROOM


def at_rest(ballast: float, body: Pose | None, cubes: Mapping[int, Pose]) -> MonsterFrame:
    """These poses as a frame, without stepping. With no `body`, he stands as he does empty."""
    if body is None:
        body = _standing(_resting_lean(_own_centre(ballast)))
    return _frame(ballast, body, dict(sorted(cubes.items())), ())


def eat(
    meal: Sequence[int], ballast: float, body: Pose, cubes: Mapping[int, Pose], seed: int
) -> Frames:
    """Feed him the cubes in order. Those missing from the last frame were not swallowed."""
    if len({*meal, *cubes}) < len(meal) + len(cubes):
        raise ValueError(f"he cannot swallow a cube twice: meal {meal}, belly {sorted(cubes)}")
    monster, rng = _Monster(ballast, body, cubes), random.Random(seed)
    gap = QUICK_GULP_FRAMES if len(meal) > HUGE_MEAL else GULP_FRAMES
    for cube in meal:
        if monster.body.angle > TOTTER_LEAN:
            break  # the mouth has swung away
        monster.swallow(cube, rng)
        for _ in range(gap):
            yield monster.advance()
    if meal:
        for _ in range(SWALLOW_FRAMES):
            yield monster.advance()
        filled = fullness(ballast, len(monster.cubes))
        monster.pitch(rng.uniform(*HEAVE) * min(filled, 1.3) ** 2)
    return (yield from _settle(monster))


def set_down(
    drop: float, swing: float, ballast: float, body: Pose, cubes: Mapping[int, Pose]
) -> Frames:
    """He meets the table falling at `drop` (0..1) and moving at `swing` (-1..1, - is forward)."""
    if not (0 <= drop <= 1 and -1 <= swing <= 1):
        raise ValueError(f"drop must be 0..1 and swing -1..1, not {drop} and {swing}")
    if drop == swing == 0:
        # Nothing disturbs him, while rebuilding a space does jog the cubes a little.
        frame = at_rest(ballast, body, cubes)
        yield frame
        return frame
    # He is put on his own spot each time, so that slips do not add up over a game.
    slip = body[0] - _standing(body[2])[0]
    moved = {cube: (x - slip, y, angle) for cube, (x, y, angle) in cubes.items()}
    monster = _Monster(ballast, (body[0] - slip, body[1], body[2]), moved)
    for part in (monster.body, *monster.cubes.values()):
        part.velocity = swing * SWING_SPEED, -drop * DROP_SPEED
    monster.pitch(LANDING_SPIN * math.hypot(drop, swing) / math.sqrt(2))
    return (yield from _settle(monster))


def repacked(ballast: float, cubes: Sequence[int]) -> MonsterFrame:
    """Him at rest with these cubes, for poses that were saved when cubes had another size."""
    body = at_rest(ballast, None, {}).body
    monster, rng = _Monster(ballast, body, {}, held=True), random.Random(0)
    for cube in cubes:
        monster.swallow(cube, rng)
        for _ in range(GULP_FRAMES):
            step_frame(monster.space)
    for sideways in (1, -1, 1, -1, 0, 0, 0, 0):  # a shake, or they would stand in a column
        monster.space.gravity = sideways * GRAVITY / 2, -GRAVITY
        for _ in range(GULP_FRAMES):
            step_frame(monster.space)
    return at_rest(ballast, body, monster.poses())


def add_lining(body: pymunk.Body, lining: Sequence[Point], friction: float) -> list[pymunk.Segment]:
    """Line part of his gut with walls that only cubes meet."""
    walls = []
    for a, b in pairwise(Vec2d(*point) for point in lining):
        outward = (a - b).perpendicular_normal() * WALL
        walls.append(add_wall(body, (a + outward, b + outward), WALL, "belly", friction, 0.4))
        walls[-1].filter = _GUT
    return walls


def _own_centre(ballast: float) -> Vec2d:
    return (CENTRE * MASS + Vec2d(*TAIL) * ballast) / (MASS + ballast)


def _resting_lean(centre: Vec2d) -> float:
    """The lean that brings a centre of mass straight below the centre of the rocker."""
    return math.atan2(ROCKER_X - centre.x, ROCKER_RADIUS - centre.y)


def _standing(lean: float) -> Pose:
    """His pose after rolling from upright to this lean without slipping."""
    x, y = Vec2d(ROCKER_X - ROCKER_RADIUS * lean, 0) - Vec2d(*on_sole(lean)).rotated(lean)
    return x, y, lean


def _danger(ballast: float, body: Pose, cubes: Mapping[int, Pose]) -> float:
    own, mass = _own_centre(ballast), MASS + ballast
    meals = Vec2d(
        sum(x - body[0] for x, _, _ in cubes.values()),
        sum(y - body[1] for _, y, _ in cubes.values()),
    ).rotated(-body[2])
    empty, now = _resting_lean(own), _resting_lean((own * mass + meals) / (mass + len(cubes)))
    return min(1.0, max(0.0, (now - empty) / (TOE_LEAN - empty)))


def _frame(
    ballast: float, body: Pose, cubes: dict[int, Pose], impacts: tuple[Impact, ...]
) -> MonsterFrame:
    fallen = body[2] > FALLEN_LEAN
    danger = 1.0 if body[2] > GOING_LEAN else _danger(ballast, body, cubes)
    return MonsterFrame(body, cubes, danger, fallen, impacts)


class _Monster:
    def __init__(
        self, ballast: float, body: Pose, cubes: Mapping[int, Pose], held: bool = False
    ) -> None:
        self.ballast, self.teeters = ballast, 0
        self._tottering = self._rocked_back = False
        self.space = pymunk.Space()
        self.space.gravity, self.space.iterations = (0, -GRAVITY), 12
        self.body = self._add_body(body)
        self._add_floor()
        add_lining(self.body, GUT_FRONT, friction=0.0)  # so that cubes slide out when he falls
        add_lining(self.body, GUT_BOWL, friction=0.8)
        self._palate = add_lining(self.body, GUT_BACK, friction=0.0)[-3:]
        self._drag = pymunk.DampedRotarySpring(self.space.static_body, self.body, 0, 0, 0)
        if held:
            self.body.body_type = pymunk.Body.KINEMATIC
        else:
            self.space.add(self._drag)
        self.cubes = {cube: self._add_cube(cubes[cube]) for cube in sorted(cubes)}
        self._impacts = Impacts(self.space, LOUDEST)

    def swallow(self, cube: int, rng: random.Random) -> None:
        aim = MOUTH[0] + rng.uniform(-AIM_SPREAD, AIM_SPREAD), MOUTH[1]
        x, y = self.body.local_to_world(aim)
        self.cubes[cube] = self._add_cube((x, y, rng.uniform(0, math.tau)))
        self.cubes[cube].velocity = Vec2d(0, -GULP_SPEED).rotated(self.body.angle)
        self.cubes[cube].angular_velocity = rng.uniform(-6, 6)

    def pitch(self, spin: float) -> None:
        """Set him rolling forward, with all that is in him."""
        ground = self.body.local_to_world(on_sole(min(self.body.angle, TIPTOE_LEAN)))
        for part in (self.body, *self.cubes.values()):
            arm = part.local_to_world(part.center_of_gravity) - ground
            part.velocity += arm.perpendicular() * spin
            part.angular_velocity += spin
        self._rocked_back = False

    def advance(self) -> MonsterFrame:
        lean = self.body.angle
        self._rocked_back |= self.body.angular_velocity < -0.05
        drag = SETTLING_DRAG if self._rocked_back else ROLLING_DRAG
        self._drag.damping = drag * self.body.moment if lean < TOE_LEAN else 0.0
        step_frame(self.space)
        if self._tottering and lean < TOE_LEAN:
            self.teeters += 1
        self._tottering = lean > (TOE_LEAN if self._tottering else TOTTER_LEAN)
        impacts = tuple(
            Impact(kind, min(1.0, strength * THUD_GAIN) if kind == "thud" else strength)
            for kind, strength in self._impacts.take()
        )
        frame = _frame(self.ballast, pose_of(self.body), self.poses(), impacts)
        return frame._replace(teeters=self.teeters)

    def gape(self) -> None:
        """He has fallen: his jaw drops, and nothing holds the cubes back."""
        self.space.remove(*self._palate)
        for body in self.cubes.values():
            for shape in body.shapes:
                shape.friction, shape.elasticity = 0.15, 0.7

    def squeeze(self) -> None:
        inside = self.cubes.keys() - escaped(pose_of(self.body), self.poses())
        mouth = self.body.local_to_world(GULLET)
        for cube in sorted(inside):
            body = self.cubes[cube]
            body.velocity += (mouth - body.position).normalized() * SQUEEZE / FRAME_RATE

    def balanced(self, frame: MonsterFrame) -> bool:
        """Whether his weight is over the ground that he stands on, unlike at the end of a swing."""
        empty = _resting_lean(_own_centre(self.ballast))
        return abs(frame.body[2] - empty - frame.danger * (TOE_LEAN - empty)) < BALANCED_LEAN

    def poses(self) -> dict[int, Pose]:
        return {cube: pose_of(body) for cube, body in self.cubes.items()}

    def cubes_slower_than(self, speed: float) -> bool:
        return all(cube.velocity.length < speed for cube in self.cubes.values())

    def _add_body(self, pose: Pose) -> pymunk.Body:
        mass = MASS + self.ballast
        body = pymunk.Body(mass, mass * GYRATION**2)
        body.center_of_gravity, body.angle = _own_centre(self.ballast), pose[2]
        body.position = pose[:2]  # last: the centre of gravity and the angle both shift it
        self.space.add(body)
        for outline in (SOLE + TOES_AND_TAIL, PAUNCH, HEAD):
            skin = pymunk.Poly(body, outline)
            skin.friction, skin.elasticity, skin.filter = SKIN_FRICTION, 0.5, _SKIN
            skin.collision_type = collision_type("thud")
            self.space.add(skin)
        return body

    def _add_floor(self) -> None:
        # Slick where he lands, so that the cubes get clear; rough beyond, to keep them in view.
        for start, end, friction in ((5000, SLICK_UNTIL, 0.12), (SLICK_UNTIL, -5000, 3.0)):
            ends = (start, -50), (end, -50)
            add_wall(self.space.static_body, ends, 50, "floor", friction).filter = _FLOOR

    def _add_cube(self, pose: Pose) -> pymunk.Body:
        body, shape = add_cube(self.space, pose, cube_size(self.ballast), friction=0.6)
        shape.filter = _CAKE
        return body


def _settle(monster: _Monster) -> Frames:
    for frame in _rock(monster):
        yield frame
    if frame.fallen:
        for frame in _spill(monster):
            yield frame
    return frame


def _rock(monster: _Monster) -> Iterator[MonsterFrame]:
    """Frames until he has fallen, or has held his lean for a while over quiet cubes."""
    leans: deque[float] = deque(maxlen=BRINK_FRAMES)
    calm = 0
    for count in range(10 * FRAME_RATE):
        yield (frame := monster.advance())
        if frame.fallen:
            return
        leans.append(frame.body[2])
        on_toes = frame.body[2] > TOTTER_LEAN
        if count > TEETER_FRAMES and max(leans) - min(leans) < TEETER_LEAN and not on_toes:
            return  # at the very end of his sole he can teeter for ever
        decided = frame.danger < 1 and frame.body[2] < TOE_LEAN and monster.balanced(frame)
        calm = calm + 1 if decided and monster.cubes_slower_than(20) else 0
        wait = BRINK_FRAMES if frame.danger > BRINK else CALM_FRAMES
        held = list(leans)[-wait:]
        if calm >= wait and max(held) - min(held) < HELD_LEAN:
            return


def _spill(monster: _Monster) -> Iterator[MonsterFrame]:
    monster.gape()
    calm = 0
    for count in range(SPILL_FRAMES):
        if count == SPILL_FRAMES - FRAME_RATE // 2:
            monster.space.damping = 1e-6  # stragglers glide to a stop, rather than freeze
        if monster.body.angle > FLOORED_LEAN and count < SQUEEZE_FRAMES:
            monster.squeeze()
        for cube in monster.cubes.values():
            if cube.position.x < SLICK_UNTIL:  # icing sticks
                cube.velocity = cube.velocity.x * STICKY, cube.velocity.y
        yield monster.advance()
        calm = calm + 1 if monster.cubes_slower_than(4) else 0
        if calm >= CALM_FRAMES:
            return
