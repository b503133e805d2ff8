"""Cake cubes in a pymunk space, and the knocks they make.

Units are millimetres, seconds and cube masses; y points up and angles run anticlockwise.
"""

from typing import Literal, NamedTuple, get_args

import pymunk

Pose = tuple[float, float, float]
Point = tuple[float, float]
ImpactKind = Literal["cube", "wall", "peg", "belly", "floor", "thud"]

FRAME_RATE = 60
STEPS_PER_FRAME = 4
STEP = 1 / (FRAME_RATE * STEPS_PER_FRAME)
TOP_SPEED = 750.0
CORNER = 0.14  # a cube's corner radius, as a share of its size

_KINDS: tuple[ImpactKind, ...] = get_args(ImpactKind)


class Impact(NamedTuple):
    kind: ImpactKind
    strength: float  # 0..1


def collision_type(kind: ImpactKind) -> int:
    """The `Shape.collision_type` of things that sound like `kind` when they are hit."""
    return _KINDS.index(kind) + 1


def add_cube(
    space: pymunk.Space, pose: Pose, size: float, friction: float = 0.3, elasticity: float = 0.4
) -> tuple[pymunk.Body, pymunk.Poly]:
    body = pymunk.Body(1, pymunk.moment_for_box(1, (size, size)))
    body.position, body.angle = pose[:2], pose[2]
    corner = size * CORNER
    core = size - 2 * corner
    shape = pymunk.Poly.create_box(body, (core, core), radius=corner)
    shape.friction, shape.elasticity = friction, elasticity
    shape.collision_type = collision_type("cube")
    space.add(body, shape)
    return body, shape


def add_wall(
    body: pymunk.Body,
    ends: tuple[Point, Point],
    radius: float,
    kind: ImpactKind = "wall",
    friction: float = 0.3,
    elasticity: float = 0.5,
) -> pymunk.Segment:
    """Fix a round-ended wall to a body that is already in a space."""
    assert body.space is not None
    wall = pymunk.Segment(body, *ends, radius)
    wall.friction, wall.elasticity = friction, elasticity
    wall.collision_type = collision_type(kind)
    body.space.add(wall)
    return wall


def pose_of(body: pymunk.Body) -> Pose:
    x, y = body.position
    return x, y, body.angle


def rein_in(body: pymunk.Body) -> float:
    """Slow a cube that the eye could not follow from frame to frame. Gives its speed."""
    velocity = body.velocity
    if (speed := velocity.length) <= TOP_SPEED:
        return speed
    body.velocity = velocity * (TOP_SPEED / speed)
    return TOP_SPEED


def step_frame(space: pymunk.Space) -> None:
    for _ in range(STEPS_PER_FRAME):
        space.step(STEP)


class Impacts:
    """Collects the first contacts in a space between shapes that have a `collision_type`.

    Of the two shapes, the kind listed later in `ImpactKind` names the impact. Its strength is the
    closing speed as a share of `loudest`; touches below a twentieth of that are silent.
    """

    def __init__(self, space: pymunk.Space, loudest: float) -> None:
        self._loudest = loudest
        self._heard: list[Impact] = []
        space.on_collision(begin=self._hear)

    def take(self) -> tuple[Impact, ...]:
        """The impacts since the last call."""
        heard, self._heard = self._heard, []
        return tuple(heard)

    def _hear(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        first, second = (shape.collision_type for shape in arbiter.shapes)
        contact = arbiter.contact_point_set
        if not (first and second and contact.points):
            return
        a, b = (body.velocity_at_world_point(contact.points[0].point_a) for body in arbiter.bodies)
        strength = (a - b).dot(contact.normal) / self._loudest
        if strength >= 0.05:
            self._heard.append(Impact(_KINDS[max(first, second) - 1], min(strength, 1.0)))
