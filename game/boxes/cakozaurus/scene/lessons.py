"""What a first game of Cakozaurus explains, and when."""

from collections.abc import Iterator

from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.pieces.monster import BELLY, Monster
from game.boxes.cakozaurus.state import Phase, View
from game.language import _
from game.pieces.lessons import Lesson
from game.stage.geometry import Point, offset


def lesson(id: str, at: Point, passing: bool = False) -> Lesson:
    return Lesson(id, _(words.LESSONS[id]), at, passing)


def sights(view: View, monster: Monster) -> Iterator[Lesson]:
    """Things to notice at the start of a turn. Each control adds the lessons on using it."""
    if view.phase is not Phase.SCOOP:
        return
    if view.completed:
        yield lesson("medals", offset(layout.MEDALS.centre, 0, 24), passing=True)
    if view.belly:
        yield lesson("belly", monster.point(BELLY), passing=True)
