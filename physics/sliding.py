"""The board during a pour: cubes slide off the hub's cone and come to rest in the displays."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import pymunk
from pymunk import ShapeFilter, Vec2d

from physics import board
from physics.board import CUBE, DISPLAYS, HUB, REACH, RIM, WEDGE
from physics.cubes import (
    FRAME_RATE,
    STEP,
    STEPS_PER_FRAME,
    Impacts,
    Pose,
    add_cube,
    add_wall,
    pose_of,
    rein_in,
)

LAUNCH_RADIUS = 4.0  # all but on the middle of the spout
STUCK_AFTER = 3 * FRAME_RATE // 2
GLIDE_FRAMES = 20

_FRICTION = 1400.0  # deceleration on the doily
_SLOPE = 3000.0  # acceleration down the cone, and down its apron
_APRON = 78.0  # the slope ends here, so that cubes seldom stop on a display's sign
_WIGGLE = 1.1  # radians either side of straight downhill
_USUAL_DESCENT = 11  # frames
_BANK = 4200.0  # acceleration out of the strip that the tower hides
_LONGEST_HIDDEN = 40  # frames, after which the display is tidied
_RIM_PIECES = 36
_HUB_STEP = ShapeFilter(categories=0b10)  # keeps cubes that have left the cone from climbing back
_ON_CONE = ShapeFilter(categories=0b01, mask=0b01)
_OFF_CONE = ShapeFilter(categories=0b01)


@dataclass
class _Slider:
    body: pymunk.Body
    shape: pymunk.Poly
    friction: tuple[pymunk.Constraint, ...]


@dataclass
class _Glide:
    start: Pose
    end: Pose
    frames: int = 0

    def advance(self) -> Pose:
        self.frames += 1
        left = (1 - self.frames / GLIDE_FRAMES) ** 2
        (x0, y0, angle), (x1, y1, _) = self.start, self.end
        return x1 + (x0 - x1) * left, y1 + (y0 - y1) * left, math.remainder(angle, math.tau) * left


class SlidingBoard:
    """Only loose cubes have bodies: a stacked display takes each newcomer straight to its stack."""

    def __init__(self, poses: Mapping[int, Pose], kinds: Sequence[int]) -> None:
        self.displays: list[list[int]] = [[] for _ in range(DISPLAYS)]
        for cube in sorted(poses):
            self.displays[board.display_at(*poses[cube][:2])].append(cube)
        self.poses = board.arrange(poses, self.displays, kinds)
        self._kinds = kinds
        self._space = _build_space()
        self.impacts = Impacts(self._space, loudest=600)
        self._sliders: dict[int, _Slider] = {}
        self._glides: dict[int, _Glide] = {}
        self._on_cone: set[int] = set()
        self._on_slope: dict[int, int] = {}  # frames since each was launched
        self._hidden_for: Counter[int] = Counter()
        self._sliding = False
        self._stacked: set[int] = set()
        for display, cubes in enumerate(self.displays):
            if board.has_stack([self.poses[cube] for cube in cubes]):
                self._stacked.add(display)
            else:
                for cube in cubes:
                    self._add(cube, self.poses[cube])

    @property
    def at_rest(self) -> bool:
        return not (self._sliding or self._glides)

    def has_room(self, heading: float) -> bool:
        start = Vec2d.from_polar(LAUNCH_RADIUS, heading)
        return all(math.dist(start, self.poses[cube][:2]) > CUBE for cube in self._on_cone)

    def launch(self, cube: int, heading: float, speed: float, angle: float, spin: float) -> None:
        self.poses[cube] = *Vec2d.from_polar(LAUNCH_RADIUS, heading), angle
        slider = self._add(cube, self.poses[cube])
        slider.body.velocity = Vec2d.from_polar(speed, heading)
        slider.body.angular_velocity = spin
        slider.shape.filter = _ON_CONE
        self._on_cone.add(cube)
        self._on_slope[cube] = 0
        self._sliding = True

    def advance(self) -> list[int]:
        """Move on by a frame. Returns the cubes that stuck on the cone and were taken off."""
        for cube, glide in list(self._glides.items()):
            self.poses[cube] = glide.advance()
            if glide.frames == GLIDE_FRAMES:
                self.poses[cube] = self._glides.pop(cube).end
        if not self._sliding:
            return []
        self._slide()
        self._bring_into_sight()
        stuck = [cube for cube in list(self._on_slope) if not self._descend(cube)]
        for cube in stuck:
            self._remove(cube)
            del self.poses[cube]
        return stuck

    def _slide(self) -> None:
        forces = {cube: self._push(cube) for cube in self._on_slope}
        for cube in self._hidden():
            forces[cube] = Vec2d(math.copysign(_BANK, self.poses[cube][0]), _BANK / 4)
        pushes = [(self._sliders[cube].body, force) for cube, force in forces.items()]
        for _ in range(STEPS_PER_FRAME):
            for body, force in pushes:
                body.force = force
            self._space.step(STEP)
        for body, _ in pushes:
            rein_in(body)
        self._sliding = bool(self._on_cone)
        for cube, slider in self._sliders.items():
            before, self.poses[cube] = self.poses[cube], pose_of(slider.body)
            self._sliding = self._sliding or not _is_still(before, self.poses[cube])

    def _hidden(self) -> list[int]:
        landed = (cube for cube in self._sliders if cube not in self._on_cone)
        return [cube for cube in landed if board.is_hidden(*self.poses[cube][:2])]

    def _bring_into_sight(self) -> None:
        for cube in self._hidden():
            self._sliding = True
            self._hidden_for[cube] += 1
            if self._hidden_for[cube] > _LONGEST_HIDDEN:
                self._stack(board.display_at(*self.poses[cube][:2]))

    def _push(self, cube: int) -> Vec2d:
        """Nothing for a cube that shoots straight out; one that is held up is helped along."""
        late = self._on_slope[cube] - _USUAL_DESCENT
        if late < 0:
            return Vec2d.zero()
        x, y, _ = self.poses[cube]
        if cube not in self._on_cone:
            return Vec2d.from_polar(_SLOPE, math.atan2(y, x))
        # Shaking it ever harder rolls it off a divider's tip, or past the cubes in its way.
        heading = math.atan2(y, x) + _WIGGLE * math.sin(late / 3)
        return Vec2d.from_polar(_SLOPE * min(1 + late / 2, 4), heading)

    def _descend(self, cube: int) -> bool:
        """Follow a cube down the slope; False if it is stuck."""
        if cube not in self._on_slope:  # stacked earlier in this frame
            return True
        self._on_slope[cube] += 1
        distance = math.hypot(*self.poses[cube][:2])
        overdue = self._on_slope[cube] > STUCK_AFTER
        if cube not in self._on_cone:
            if distance > _APRON or overdue:
                del self._on_slope[cube]
        elif distance > HUB + REACH:
            self._land(cube)
        elif overdue:
            return False
        return True

    def _land(self, cube: int) -> None:
        self._on_cone.remove(cube)
        self._sliders[cube].shape.filter = _OFF_CONE
        display = board.display_at(*self.poses[cube][:2])
        self.displays[display].append(cube)
        if display in self._stacked or len(self.displays[display]) >= board.CROWDED:
            self._stack(display)

    def _stack(self, display: int) -> None:
        self._stacked.add(display)
        for cube in self.displays[display]:
            if cube in self._sliders:
                self._remove(cube)
                stack = board.stack_pose(display, self._kinds[cube])
                self._glides[cube] = _Glide(self.poses[cube], stack)

    def _add(self, cube: int, pose: Pose) -> _Slider:
        body, shape = add_cube(self._space, pose, CUBE, friction=0.15)
        # Seen from above there is no weight to rub with: two force-limited joints stand in.
        slide = pymunk.PivotJoint(self._space.static_body, body, (0, 0), (0, 0))
        twist = pymunk.GearJoint(self._space.static_body, body, 0, 1)
        slide.max_bias = twist.max_bias = 0
        slide.max_force, twist.max_force = _FRICTION, _FRICTION * CUBE / 6
        self._space.add(slide, twist)
        self._sliders[cube] = _Slider(body, shape, (slide, twist))
        return self._sliders[cube]

    def _remove(self, cube: int) -> None:
        slider = self._sliders.pop(cube)
        self._space.remove(*slider.friction, slider.shape, slider.body)
        self._on_cone.discard(cube)
        self._on_slope.pop(cube, None)


def _is_still(before: Pose, after: Pose) -> bool:
    return math.dist(before[:2], after[:2]) < 0.02 and abs(before[2] - after[2]) < 0.002


def _build_space() -> pymunk.Space:
    space = pymunk.Space()
    for display in range(DISPLAYS):
        ray = Vec2d.from_polar(1, board.heading_of(display) + WEDGE / 2)
        add_wall(space.static_body, (ray * HUB, ray * RIM), board.DIVIDER, friction=0.1)
    thickness = 8
    corners = [
        Vec2d.from_polar(RIM + thickness, piece * math.tau / _RIM_PIECES)
        for piece in range(_RIM_PIECES + 1)
    ]
    for ends in pairwise(corners):
        add_wall(space.static_body, ends, thickness, elasticity=0.9)
    step = pymunk.Circle(space.static_body, HUB)
    step.filter = _HUB_STEP
    space.add(step)
    return space
