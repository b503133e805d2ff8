"""The cakes that a player has picked up from one display, and how they follow the hand."""

from game.boxes.cakozaurus.scene.pieces.board import Board
from game.boxes.cakozaurus.scene.pieces.dispenser import in_bunch
from game.boxes.cakozaurus.scene.pieces.jolts import towards
from game.stage.geometry import Point, offset
from game.stage.motion import comfort

RAISED, HELD_SCALE = 22, 1.25
STEEPEST = 25


class Handful:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.display: int | None = None
        self.cube: int | None = None
        self.pointer: Point | None = None
        self.gathered = False
        """Whether all of the display's cakes are in the hand."""
        self.moving = False
        self._done = False

    def pick(self, display: int | None, cube: int | None) -> None:
        """Whatever was being dragged goes back."""
        self.display, self.cube, self.pointer, self.gathered = display, cube, None, False

    def drag(self, at: Point, gathered: bool) -> None:
        self.pointer, self.gathered = at, gathered

    def let_go(self) -> None:
        """The choice is made, and its animation takes the cakes from where they are."""
        self._done = True

    def update(self, seconds: float) -> None:
        if self._done:
            return
        goals, self.moving = self._goals(), self.pointer is not None
        for cube in self._board.lifted | goals.keys():
            cake, goal = self._board.cakes[cube], goals.get(cube, self._board.home_of(cube))
            cake.at = towards(cake.at, goal, seconds, 34 if cube == self.cube else 17)
            cake.scale = HELD_SCALE if cube == self.cube and not self.gathered else 1
            trailing = 0 if comfort.reduced_motion else (cake.at[0] - goal[0]) / 2
            cake.angle = max(-STEEPEST, min(STEEPEST, trailing))
            self.moving |= cake.at != goal
            if cube in goals or cake.at != goal:
                self._board.lifted.add(cube)
            else:
                self._board.lifted.discard(cube)

    def _goals(self) -> dict[int, Point]:
        if self.pointer and self.gathered and self.display is not None:
            cubes = sorted(self._board.displays[self.display], key=lambda cube: cube != self.cube)
            return {cube: in_bunch(self.pointer, number) for number, cube in enumerate(cubes)}
        if self.cube is None:
            return {}
        return {self.cube: offset(self.pointer or self._board.home_of(self.cube), 0, -RAISED)}
