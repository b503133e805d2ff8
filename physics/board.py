"""The round board seen from above: its six displays, and where cubes lie in them.

The tower stands on the hub and hides a strip behind it, where no cube may rest.
The origin is the hub. Display 0 is centred at 60° and the numbers run clockwise. A display's cubes
either all lie loose or all lie in stacks, one for each kind; a stack's cubes share one pose.
"""

import math
from collections.abc import Collection, Mapping, Sequence

from physics.cubes import CORNER, Point, Pose

DISPLAYS = 6
WEDGE = math.tau / DISPLAYS
CUBE = 21.0
HUB = 40.0
RIM = 150.0
DIVIDER = 2.5  # half its thickness
CROWDED = 8  # this many loose cubes begin to block a display's mouth
REACH = CUBE * (CORNER + (0.5 - CORNER) * math.sqrt(2))  # from a cube's centre to its corner
HIDDEN = HUB + REACH + 2  # behind the tower, a cube nearer than this to the y axis is out of sight
BEHIND = (0, 5)  # the displays that the tower partly hides

_STACKS_BEHIND = ((56, 124), (84, 104), (110, 80), (56, 92), (83, 70), (56, 60))
# Places are (distance from the hub, degrees off the display's middle).
_STACKS = ((131, 17), (131, 0), (131, -17), (100, 15), (100, -15), (72, 0))
_SPOTS = tuple(
    (distance, degrees)
    for distance in (104, 112, 120, 127, 135, 96, 88, 78, 68, 58)
    for degrees in sorted(range(-22, 23, 2), key=abs)
    if distance * math.sin(WEDGE / 2 - math.radians(abs(degrees))) > DIVIDER + REACH
)


def heading_of(display: int) -> float:
    """The direction from the hub to the middle of a display."""
    return WEDGE * (1 - display)


def display_at(x: float, y: float) -> int:
    return math.floor((math.pi / 2 - math.atan2(y, x)) / WEDGE) % DISPLAYS


def way_into(display: int, aside: float) -> float:
    """A heading from the hub that clears the dividers; `aside` runs from -1 to 1."""
    if display in BEHIND:
        outward = -1 if display == 0 else 1
        return heading_of(display) + math.radians(8 * outward + 3 * aside)
    return heading_of(display) + math.radians(12 * aside)


def is_hidden(x: float, y: float) -> bool:
    return abs(x) < HIDDEN and display_at(x, y) in BEHIND


def lies_in(pose: Pose, display: int) -> bool:
    x, y, _ = pose
    return HUB < math.hypot(x, y) < RIM and display_at(x, y) == display and not is_hidden(x, y)


def stack_pose(display: int, kind: int) -> Pose:
    if display in BEHIND:
        x, y = _STACKS_BEHIND[kind]
        return float(x if display == 0 else -x), float(y), 0.0
    return *_point(display, *_STACKS[kind]), 0.0


def has_stack(poses: Collection[Pose]) -> bool:
    return len(set(poses)) < len(poses)


def arrange(
    poses: Mapping[int, Pose], displays: Sequence[Sequence[int]], kinds: Sequence[int]
) -> dict[int, Pose]:
    """Poses for exactly the cubes in `displays`, in cube order.

    A cube that already lies in its display stays put and any other gets a free spot, unless the
    display is crowded or holds a stack: then every cube there goes to the stack of its kind.
    """
    arranged: dict[int, Pose] = {}
    for display, cubes in enumerate(displays):
        loose = _lay_loose(poses, display, cubes)
        arranged |= loose or {cube: stack_pose(display, kinds[cube]) for cube in cubes}
    return dict(sorted(arranged.items()))


def _lay_loose(
    poses: Mapping[int, Pose], display: int, cubes: Sequence[int]
) -> dict[int, Pose] | None:
    if len(cubes) >= CROWDED:
        return None
    laid = {cube: poses[cube] for cube in cubes if cube in poses and lies_in(poses[cube], display)}
    if has_stack(laid.values()):
        return None
    for cube in sorted(set(cubes) - laid.keys()):
        spot = _free_spot(display, laid.values())
        if spot is None:
            return None
        laid[cube] = *spot, 0.3 * math.sin(2.4 * cube + display)  # askew, as if put down by hand
    return laid


def _free_spot(display: int, taken: Collection[Pose]) -> Point | None:
    snug = [stack_pose(display, kind)[:2] for kind in (4, 3, 2, 1, 0, 5) if display in BEHIND]
    for spot in (*snug, *(_point(display, *place) for place in _SPOTS)):
        if not is_hidden(*spot) and all(math.dist(spot, p[:2]) > 2 * REACH for p in taken):
            return spot
    return None


def _point(display: int, distance: float, degrees: float) -> Point:
    heading = heading_of(display) + math.radians(degrees)
    return distance * math.cos(heading), distance * math.sin(heading)
