"""Plays the frames of a meal or a landing, and makes the most of a teeter or a fall.

Nothing here decides anything: the camera and the music follow his lean, alike for both.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice

from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.scene.pieces.table import Table
from game.language import _
from game.stage.geometry import mix, offset
from game.stage.motion import Script
from physics.cubes import FRAME_RATE, Pose
from physics.monster import GOING_LEAN, TOTTER_LEAN, MonsterFrame
from physics.monster_shape import TOE_LEAN

AHEAD = 26
"""Frames that the physics runs ahead, which is how long a cake takes to reach his mouth."""
ZOOM = 1.4
BRISK, TEETERING, SLOW_MOTION = 3.5, 0.75, 0.3
"""Paces: while he only settles, while he is on his toes, and as he falls."""
SLOW_AFTER_THUD = 22


def _blend(a: MonsterFrame, b: MonsterFrame, part: float) -> MonsterFrame:
    def pose(start: Pose, end: Pose) -> Pose:
        return mix(start[0], end[0], part), mix(start[1], end[1], part), mix(start[2], end[2], part)

    cubes = {cube: pose(start, b.cubes[cube]) for cube, start in a.cubes.items()}
    return a._replace(body=pose(a.body, b.body), cubes=cubes)


class Suspense:
    def __init__(
        self,
        table: Table,
        hold_music: Callable[[float], object],
        announce: Callable[[str], object] = bool,
    ) -> None:
        self._table, self._hold_music, self._announce = table, hold_music, announce
        self.frames: list[MonsterFrame] = []
        """All of the latest meal or landing."""
        self._tense = self._falling = False
        self._thud: int | None = None

    def last_moments(self) -> list[MonsterFrame]:
        """From his last mouthful on."""
        return [f for f in self.frames if len(f.cubes) == len(self.frames[-1].cubes)]

    def play(
        self,
        coming: Iterable[MonsterFrame],
        feed: Callable[[Mapping[int, float]], object] | None = None,
    ) -> Script:
        """`feed` is told how far along each cake is that he is about to swallow."""
        source: Iterator[MonsterFrame] = iter(coming)
        first = self._table.monster.frame._replace(impacts=())
        frames = self.frames = [first] * (AHEAD if feed else 1)
        self._tense, self._falling, self._thud = False, False, None
        position, heard = 0.0, 0
        while True:
            frames += islice(source, max(0, int(position) + AHEAD + 2 - len(frames)))
            now = min(int(position), len(frames) - 1)
            for number in range(heard + 1, now + 1):
                self._follow(number)
            heard, ahead = now, frames[now : now + AHEAD + 1]
            self._table.monster.show(_blend(ahead[0], ahead[:2][-1], position % 1))
            due = ahead[-1].cubes.keys() - ahead[0].cubes.keys()
            if feed:
                arrivals = {c: sum(c not in frame.cubes for frame in ahead) for c in sorted(due)}
                feed({c: 1 - (n - position % 1) / AHEAD for c, n in arrivals.items()})
            if len(ahead) == 1:
                break
            position += FRAME_RATE * self._pace(now, ahead, bool(due)) * (yield)
        self._relax()

    def _pace(self, now: int, ahead: list[MonsterFrame], feeding: bool) -> float:
        if self._thud is not None:
            return min(1, SLOW_MOTION + max(0, now - self._thud - SLOW_AFTER_THUD) / 40)
        if self._falling:
            return SLOW_MOTION
        if self._tense:
            return TEETERING if ahead[0].body[2] < ahead[1].body[2] else 1
        dropping = self.frames[max(0, now - 16)].cubes.keys() != ahead[0].cubes.keys()
        return 1 if feeding or dropping or ahead[0].body[2] > TOE_LEAN else BRISK

    def _follow(self, number: int) -> None:
        table, frame = self._table, self.frames[number]
        table.knock(frame.impacts)
        lean, ahead = frame.body[2], self.frames[number : number + AHEAD]
        if not self._tense and lean > TOE_LEAN and any(f.body[2] > TOTTER_LEAN for f in ahead):
            self._tense_up()
        elif self._tense and lean < TOE_LEAN:
            self._relax()
        if self._tense:
            self._hold_music(0.6)
        if not self._falling and lean > GOING_LEAN:
            self._falling = True
            table.play("timber")
            ahead_of_him = offset(table.monster.feet, 330 * table.monster.facing, -200)
            table.scripts.start(table.camera.close_in(ahead_of_him, ZOOM, 1.2))
        if self._thud is None and frame.fallen and any(hit.kind == "thud" for hit in frame.impacts):
            self._thud = number
            self._hit_the_counter()

    def _tense_up(self) -> None:
        table, self._tense = self._table, True
        table.monster.expression, table.crowd.all_feel = "alarmed", "gasp"
        table.play("gasp")
        self._announce(_(words.WOBBLING))
        middle = offset(table.monster.area.centre, 140 * table.monster.facing, 0)
        table.scripts.start(table.camera.close_in(middle, ZOOM, 0.45))

    def _hit_the_counter(self) -> None:
        table = self._table
        self._announce(_(words.ENDINGS["toppled"]))
        table.crowd.all_feel = "wince"
        dust = table.monster.point((-150, -330))[0], table.monster.feet[1]
        table.particles.burst("common/puff", dust, 9, speed=420, gravity=-60, life=1.1)
        table.scripts.start(table.camera.shake(22, 0.6))
        table.scripts.start(table.camera.pull_back(1.4))

    def _relax(self) -> None:
        table, was_tense = self._table, self._tense
        self._tense, table.crowd.all_feel = False, None
        if was_tense:
            table.monster.expression = None
            table.scripts.start(table.camera.pull_back(0.5))
        if was_tense and not self._falling:
            self._hold_music(0)
            table.play("phew")
            self._announce(_(words.RECOVERED))
            for customer in table.crowd.waiting.values():
                table.scripts.start(table.crowd.jump(customer))
