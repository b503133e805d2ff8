"""Dice that a hand shakes and flicks into a tray. The match alone decides what they show."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, pairwise

from game.pieces.dice.die import Die
from game.pieces.dice.rotation import Rotation
from game.pieces.effects import cosmetic
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Area, Point, offset, polar
from game.stage.input.widget import Widget
from game.stage.motion import Script, Scripts, comfort, linear, paced, smooth, tween
from physics.dice import FRAME_RATE, Frame, Handful

SHAKE_SECONDS = 0.4
FAINTEST = 0.12
"""Softer knocks make no sound."""
BLIND_FRAMES = 12
"""How far thrown dice fly before they must know their faces."""


def rounded(area: Area, radius: float) -> list[Point]:
    """A rim for a tray."""
    x, y, right, bottom = *(inner := area.grown(-radius))[:2], inner.right, inner.bottom
    corners = ((right, y), (x, y), (x, bottom), (right, bottom))
    return [
        polar(corner, radius, 90 * quarter + degrees)
        for quarter, corner in enumerate(corners)
        for degrees in (0, 30, 60, 90)
    ]


class DiceTray:
    """`rim` is a convex outline, at least two dice wide. The dice may wait outside it."""

    def __init__(
        self, rim: Sequence[Point], sound: Callable[[str, float], object], scripts: Scripts
    ) -> None:
        self.dice: list[Die] = []
        self._rim, self._sound, self._scripts = rim, sound, scripts
        self._hand: Point = (0, 0)
        self._held: Handful | None = None
        self._taken_from: list[Point] = []
        self._flying = False
        self._faces: Sequence[int] | None = None

    @property
    def moving(self) -> bool:
        return self._flying or self._held is not None

    def widget(self, id: str, label: str, area: Area, throw: Callable[[], object]) -> Widget:
        """A tap, a key and a flick all call `throw`, which must lead to a `roll`."""
        drop = partial(self._drop, throw)
        return Widget(
            id, label, area, throw, on_drag=self.hold, on_drop=drop, on_cancel=self.put_back
        )

    def hold(self, at: Point) -> None:
        self._hand = at
        if not self.moving:
            self._taken_from = [die.at for die in self.dice]
            self._held = Handful(self._rim, self._taken_from, self.dice[0].size)
            self._sound("common/die-shake", 0.7)
            self._scripts.start(self._carry(self._held))

    def put_back(self) -> None:
        """The hand was interrupted: no throw."""
        if self._held:
            self._held = None
            for die, at in zip(self.dice, self._taken_from, strict=True):
                self._scripts.start(die.hop_to(at, 0.25))

    def roll(self, faces: Sequence[int]) -> Script:
        """Ends with each die at rest on its face. Unless a hand threw them, they shake first."""
        if not self._flying:
            yield from self._shake()
        self._faces = faces
        while self._flying:
            yield

    def draw(self, canvas: Canvas) -> None:
        for die in sorted(self.dice, key=lambda die: die.at[1] + die.height):
            die.draw(canvas)

    def _drop(self, throw: Callable[[], object], at: Point) -> None:
        self._let_go(at)
        throw()

    def _shake(self) -> Script:
        xs, ys = zip(*(die.at for die in self.dice), strict=True)
        middle, reach = (sum(xs) / len(xs), sum(ys) / len(ys)), self.dice[0].size

        def wave(part: float) -> None:
            swing = 0 if comfort.reduced_motion else math.sin(2 * math.tau * part)
            self.hold(offset(middle, reach * swing, -0.4 * reach * abs(swing)))

        yield from tween(SHAKE_SECONDS, wave, linear)
        self._let_go(polar(middle, 3 * reach, cosmetic.choice((-25, 25, 155, 205))))

    def _carry(self, handful: Handful) -> Script:
        owed = 0.0
        while self._held is handful:
            while owed > 0:
                owed -= 1 / FRAME_RATE
                frame = handful.follow(self._hand)
                for die, spot in zip(self.dice, frame.dice, strict=True):
                    die.tumbling = die.lying.then(_rolled(die.at, spot.at, die.size))
                self._show(frame)
            owed += yield

    def _let_go(self, towards: Point) -> None:
        if handful := self._held:
            self._held, self._flying, self._faces = None, True, None
            self._scripts.start(self._fly(handful.throw(towards, cosmetic)))

    def _fly(self, frames: Sequence[Frame]) -> Script:
        """Each die rolls as its path has it, and early on is eased round to end on its face."""
        tumbles = [_tumble(die, [f.dice[n].at for f in frames]) for n, die in enumerate(self.dice)]
        amends = [Rotation() for _ in self.dice]
        easing = (len(frames) - BLIND_FRAMES) / 2

        def show(number: int) -> None:
            share = smooth(min(1, max(0, number - BLIND_FRAMES) / easing))
            for die, tumble, amend in zip(self.dice, tumbles, amends, strict=True):
                die.tumbling = amend.partly(share).then(tumble[number])
            self._show(frames[number])

        yield from paced(iter(range(BLIND_FRAMES)), show)
        while self._faces is None:
            yield
        for number, (die, face) in enumerate(zip(self.dice, self._faces, strict=True)):
            die.showing, die.heading = face, cosmetic.uniform(-16, 16)
            amends[number] = die.flat.then(tumbles[number][-1].undone())
        yield from paced(iter(range(BLIND_FRAMES, len(frames))), show)
        for die in self.dice:
            die.tumbling = None
        self._flying = False

    def _show(self, frame: Frame) -> None:
        for die, spot in zip(self.dice, frame.dice, strict=True):
            die.at, die.height = spot.at, 0 if comfort.reduced_motion else spot.height
        for name, strength in (("die-click", frame.click), ("die-bounce", frame.thud)):
            if strength > FAINTEST:
                self._sound(f"common/{name}", strength)


def _rolled(start: Point, end: Point, radius: float) -> Rotation:
    if comfort.reduced_motion:
        return Rotation()
    return Rotation.about((start[1] - end[1], end[0] - start[0], 0), math.dist(start, end) / radius)


def _tumble(die: Die, path: Sequence[Point]) -> list[Rotation]:
    """How it lies at each point of the path."""
    turns = (_rolled(start, end, 0.7 * die.size) for start, end in pairwise(path))
    return list(accumulate(turns, Rotation.then, initial=die.lying))
