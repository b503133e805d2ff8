"""Puts the rules' questions to the physics: where do the cubes land, and does he stand?"""

from collections.abc import Generator

from msgspec import Struct
from msgspec.structs import replace

from game.boxes.cakozaurus.actions import ROUGHEST, Action, Landed, Settled
from game.boxes.cakozaurus.components import CAKES
from game.boxes.cakozaurus.rules import Cakozaurus
from game.boxes.cakozaurus.state import Phase, State
from game.boxes.cakozaurus.turn import mouthful
from physics import board, dispenser, monster
from physics.cubes import Pose

Frame = dispenser.PourFrame | monster.MonsterFrame


class Poses(Struct, frozen=True):
    board: dict[int, Pose]
    body: Pose
    belly: dict[int, Pose]


Run = Generator[Frame, None, tuple[Action, Poses]]


class CakeResolver:
    def __init__(self, rules: Cakozaurus) -> None:
        self._kinds = [CAKES.index(cake) for cake in rules.kinds]
        self._ballast = monster.BALLAST[rules.setup.level]

    def blank_poses(self) -> Poses:
        return Poses({}, monster.at_rest(self._ballast, None, {}).body, {})

    def run(self, state: State, poses: Poses, seed: int) -> Run:
        if state.phase is Phase.LANDING:
            drop, swing = (roughness / ROUGHEST for roughness in state.set_down)
            frames = monster.set_down(drop, swing, self._ballast, poses.body, poses.belly)
        elif state.phase in (Phase.MEAL, Phase.SPILL):
            frames = monster.eat(mouthful(state), self._ballast, poses.body, poses.belly, seed)
        else:
            lying = yield from dispenser.pour(state.funnel, poses.board, self._kinds, seed)
            displays = tuple(board.display_at(*lying[cube][:2]) for cube in state.funnel)
            return Landed(displays), replace(poses, board=lying)
        last = yield from frames
        swallowed = tuple(cube for cube in mouthful(state) if cube in last.cubes)
        return Settled(swallowed, last.fallen), replace(poses, body=last.body, belly=last.cubes)

    def arrange(self, state: State, poses: Poses) -> Poses:
        return replace(poses, board=board.arrange(poses.board, state.displays, self._kinds))
