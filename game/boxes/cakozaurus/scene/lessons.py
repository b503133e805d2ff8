"""What a first game of Cakozaurus explains, and when."""

from collections.abc import Iterator

from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.show import Show
from game.boxes.cakozaurus.state import Phase, View
from game.language import _
from game.pieces.lessons import Lesson
from game.stage.geometry import offset


def sights(view: View, show: Show) -> Iterator[Lesson]:
    """Things to notice at the start of a turn. Each control adds the lessons on using it."""
    if view.phase is not Phase.SCOOP:
        return
    if view.completed:
        text = _("The more orders you fill together, the finer your medal.")
        yield Lesson("medals", text, offset(layout.MEDALS.centre, 0, -30), passing=True)
    if view.belly:
        text = _("What he eats stays in his tummy, and the game ends when he topples.")
        yield Lesson("belly", text, show.monster.point((-40, -130)), passing=True)
