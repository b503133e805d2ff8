"""The maze to the golden mask: its stones, traps and torches, and the robbers on their way."""

import math
from bisect import bisect_left
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from game.boxes.mummy.scene.layout import LABYRINTH, LARGEST, MASK, WAY, cell
from game.boxes.mummy.scene.pieces.flames import draw_flame
from game.boxes.mummy.scene.pieces.robbers import Mood, RobberFigure
from game.boxes.mummy.scene.pieces.short_cut import ShortCut
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.sprite import Sprite
from game.stage.geometry import Area, Point, between, mix, offset
from game.stage.motion import Script, flicker, linear, progress, tween

TrapKind = Literal["sign", "rope", "door", "web"]

NEAR = 5
"""The last spaces before the mask look dangerous, and frighten everyone."""
PAWN_SCALE = 0.35
_FLOOR_SCALE = 1 / LARGEST
_AHEAD = 22
"""How far the first robber walks before the pawn's place, and the second behind it."""
_DISTANCES = [0, *accumulate(math.dist(*pair) for pair in pairwise(WAY))]
_TRAPS: tuple[tuple[float, TrapKind], ...] = (
    (0.145, "rope"),
    (0.39, "door"),
    (0.465, "sign"),
    (0.60, "web"),
    (0.705, "sign"),
    (0.79, "rope"),
)
"""By their share of the way."""
_TORCHES = (
    (0.07, cell(1.45, -0.5)),
    (0.24, cell(5, -0.5)),
    (0.36, cell(5.5, 1.5)),
    (0.52, cell(2.4, 2.5)),
    (0.68, cell(0.5, 3.5)),
    (0.84, cell(2.5, 3.5)),
    (0.95, cell(4.1, 4.5)),
)


class Trap(NamedTuple):
    """A joke on the robbers. It costs them no step."""

    kind: TrapKind
    at: Point


@dataclass(eq=False)
class Torch:
    share: float
    at: Point
    burning: float = 1


def _along(distance: float) -> tuple[Point, int]:
    """A point of the way, and whether that leads right (1) or left (-1) there, or next."""
    end = min(max(1, bisect_left(_DISTANCES, distance)), len(WAY) - 1)
    part = (distance - _DISTANCES[end - 1]) / (_DISTANCES[end] - _DISTANCES[end - 1])
    at = between(WAY[end - 1], WAY[end], part)
    goal = WAY[end + 1] if WAY[end - 1][0] == WAY[end][0] else WAY[end]
    return at, 1 if goal[0] > WAY[end - 1][0] else -1


class Labyrinth:
    def __init__(self, mask_space: int, robbers_at: int) -> None:
        self.lanky = RobberFigure("lanky", WAY[0], PAWN_SCALE)
        self.stout = RobberFigure("stout", WAY[0], PAWN_SCALE)
        self.robbers = self.lanky, self.stout
        self.scuffling = False
        self.mask = Sprite("mummy/mask", MASK, 0.52)
        self.mask_winks = False
        self._mask_space = mask_space
        self._stones = {space: self.place_of(space) for space in range(1, mask_space)}
        spaces = ((round(share * mask_space), kind) for share, kind in _TRAPS)
        self.traps = {n: Trap(kind, self._stones[n]) for n, kind in spaces if n in self._stones}
        self.sprung = {space for space in self.traps if space <= robbers_at}
        self.torches = [Torch(share, at, share > robbers_at / mask_space) for share, at in _TORCHES]
        self.reached = self.heading_for = robbers_at
        self.short_cut: ShortCut | None = None
        self._space = 0.0
        self.stand_at(robbers_at)

    @property
    def share(self) -> float:
        """Of the way that the robbers have come."""
        return self._space / self._mask_space

    @property
    def robbers_are_near(self) -> bool:
        return self._space >= self._mask_space - NEAR

    @property
    def pawn(self) -> Point:
        return self.place_of(self._space)

    def place_of(self, space: float) -> Point:
        return _along(self._distance(space))[0]

    def dig(self, door: int, exit: int, shut: bool) -> None:
        self.short_cut = ShortCut(self.place_of(door), self.place_of(exit), shut)
        self.traps = {n: trap for n, trap in self.traps.items() if n not in (door, exit)}

    def feel(self, mood: Mood) -> None:
        self.lanky.mood = self.stout.mood = mood

    def stand_at(self, space: float, backwards: bool = False) -> None:
        self._space = space
        first, second = (_along(self._distance(space) + ahead) for ahead in (_AHEAD, -_AHEAD))
        # Up or down the screen they walk by opposite walls, or one would hide the other.
        aside = 0.45 * abs(first[0][1] - second[0][1])
        for robber, (at, facing), x in zip(
            self.robbers, (first, second), (aside, -aside), strict=True
        ):
            robber.at, robber.facing = offset(at, x, 10), -facing if backwards else facing
            robber.stride = 2 * space + (robber is self.stout)

    def walk_to(self, space: int, seconds: float) -> Script:
        start = self._space
        yield from tween(seconds, lambda part: self.stand_at(mix(start, space, part)), linear)
        self.reached = space

    def run_out(self) -> Script:
        start = self._space
        return tween(0.8 + 0.05 * start, lambda part: self.stand_at(start * (1 - part), True))

    def draw_floor(self, canvas: Canvas, seconds: float) -> None:
        canvas.picture("mummy/labyrinth", LABYRINTH.centre, _FLOOR_SCALE)
        for torch in self.torches:
            canvas.picture("mummy/torchlight", offset(torch.at, 0, 22), alpha=torch.burning)
        for space, at in self._stones.items():
            self._draw_space(canvas, space, at)
        for torch in self.torches:
            canvas.picture("mummy/sconce", torch.at, 0.8)
            if torch.burning:
                draw_flame(canvas, torch.at, 0.34 * torch.burning, seconds, self.robbers_are_near)
        if self.short_cut:
            self.short_cut.draw(canvas)

    def draw_figures(self, canvas: Canvas, seconds: float) -> None:
        if not self.stout.has_mask:
            self._draw_mask(canvas)
        lantern = offset(self.lanky.at, 32 * self.lanky.facing, -34)
        # The red glow sinks with a robber who falls, or it would hide the hole.
        size, alpha = self.lanky.scale / PAWN_SCALE, progress(self.stout.height, -40, 40)
        canvas.picture("mummy/menace", offset(self.pawn, 0, -36), size, alpha=alpha)
        canvas.picture("mummy/glow", lantern, 0.6 * self.lanky.scale)
        if self.scuffling:
            canvas.picture(f"mummy/scuffle-{flicker(seconds) % 2}", offset(self.pawn, 0, 14), 0.4)
            return
        for robber in sorted(self.robbers, key=lambda robber: round(robber.at[1])):
            robber.draw(canvas, seconds)

    def _distance(self, space: float) -> float:
        return space / self._mask_space * _DISTANCES[-1]

    def _draw_space(self, canvas: Canvas, space: int, at: Point) -> None:
        if self.reached < space <= self.heading_for:
            canvas.glow(Area.around(at, 30, 24), 12)
        trap = self.traps.get(space)
        if not trap or trap.kind != "door":
            near = "-near" if space >= self._mask_space - NEAR else ""
            look = "-trodden" if space <= self.reached else near
            canvas.picture(f"mummy/stone{look}", at, _FLOOR_SCALE)
        if trap:
            sprung = "-sprung" * (space in self.sprung)
            canvas.picture(f"mummy/trap-{trap.kind}{sprung}", at, _FLOOR_SCALE)

    def _draw_mask(self, canvas: Canvas) -> None:
        mask = self.mask
        canvas.picture("mummy/glow", MASK, 0.62, alpha=0.8)
        mask.draw(canvas)
        if self.mask_winks or self.share > 0.5 or self.robbers_are_near:
            face = (
                "winking" if self.mask_winks else "alarmed" if self.robbers_are_near else "uneasy"
            )
            canvas.picture(f"mummy/mask-{face}", mask.at, mask.scale, mask.angle)
