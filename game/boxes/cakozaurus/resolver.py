"""Puts the rules' questions to the physics: where do the cubes land, and does he stand?"""

from collections.abc import Generator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.boxes.cakozaurus.actions import FARTHEST, FASTEST, ROUGHEST, Action, Landed, Settled
from game.boxes.cakozaurus.components import CAKES, Cake
from game.boxes.cakozaurus.rules import Cakozaurus
from game.boxes.cakozaurus.state import Cubes, Phase, State
from game.boxes.cakozaurus.turn import mouthful
from game.table.seating import Level
from physics import board, dispenser, monster
from physics.cubes import Pose
from physics.scoop import Tipping

Frame = dispenser.PourFrame | monster.MonsterFrame


class Poses(Struct, frozen=True):
    board: dict[int, Pose]
    body: Pose
    belly: dict[int, Pose]
    chewed: float | None = None
    """The size of the cubes in his belly. Older saves lack it, and have smaller ones."""


Run = Generator[Frame, None, tuple[Action, Poses]]


def tipping_of(place: int, pace: int) -> Tipping:
    return Tipping(place / FARTHEST, pace / FASTEST)


def up_to_date(
    poses: Poses, displays: Sequence[Cubes], kinds: Sequence[Cake], level: Level
) -> Poses:
    """Poses that agree with the displays, and with today's tower and belly if they are older."""
    ballast, numbers = monster.BALLAST[level], [CAKES.index(cake) for cake in kinds]
    poses = replace(poses, board=board.arrange(poses.board, displays, numbers))
    if poses.chewed == (size := monster.cube_size(ballast)):
        return poses
    packed = monster.repacked(ballast, list(poses.belly))
    return replace(poses, body=packed.body, belly=packed.cubes, chewed=size)


class CakeResolver:
    def __init__(self, rules: Cakozaurus) -> None:
        self._rules = rules
        self._kinds = [CAKES.index(cake) for cake in rules.kinds]
        self._ballast = monster.BALLAST[rules.setup.level]

    def blank_poses(self) -> Poses:
        body = monster.at_rest(self._ballast, None, {}).body
        return Poses({}, body, {}, monster.cube_size(self._ballast))

    def run(self, state: State, poses: Poses, seed: int) -> Run:
        poses = self.arrange(state, poses)
        if state.phase is Phase.LANDING:
            drop, swing = (roughness / ROUGHEST for roughness in state.set_down)
            frames = monster.set_down(drop, swing, self._ballast, poses.body, poses.belly)
        elif state.phase in (Phase.MEAL, Phase.SPILL):
            frames = monster.eat(mouthful(state), self._ballast, poses.body, poses.belly, seed)
        else:
            tipping = tipping_of(*state.tip) if state.tip else Tipping()
            way = None if state.phase is Phase.POUR_AGAIN else tipping
            lying = yield from dispenser.pour(state.funnel, poses.board, self._kinds, seed, way)
            displays = tuple(board.display_at(*lying[cube][:2]) for cube in state.funnel)
            return Landed(displays), replace(poses, board=lying)
        last = yield from frames
        swallowed = tuple(cube for cube in mouthful(state) if cube in last.cubes)
        settled = Settled(swallowed, last.fallen, last.teeters)
        return settled, replace(poses, body=last.body, belly=last.cubes)

    def arrange(self, state: State, poses: Poses) -> Poses:
        return up_to_date(poses, state.displays, self._rules.kinds, self._rules.setup.level)
