"""What a first game explains, each thing when it first matters."""

from collections.abc import Iterator

from game.boxes.mummy import words
from game.boxes.mummy.components import Paper
from game.boxes.mummy.scene import layout
from game.boxes.mummy.scene.controls.cues import BASKET_HANDLE, row_handle
from game.boxes.mummy.scene.controls.sorter import Sorter
from game.boxes.mummy.state import Phase
from game.boxes.mummy.view import View
from game.language import _
from game.pieces.lessons import Lesson
from game.stage.geometry import Point


def _lesson(name: str, at: Point, passing: bool = False) -> Lesson:
    return Lesson(name, _(words.LESSONS[name]), at, passing)


def while_sorting(sorter: Sorter) -> Iterator[Lesson]:
    if place := sorter.in_hand:
        name = "purple" if sorter.colour_in_hand == "purple" else "sort"
        yield _lesson(name, layout.TRAY_PLACES[sorter.sorting.best_tray(place)])
    for at in sorter.rows.values():
        yield _lesson("row", row_handle(at))


def otherwise(view: View) -> Iterator[Lesson]:
    if view.phase is Phase.THROW:
        if view.face_up:
            yield _lesson("robber", layout.centre_of(view.face_up[-1][0]), passing=True)
        yield _lesson("throw", layout.DICE.centre)
    elif view.haul:
        for place, card in view.face_up:
            if isinstance(card, Paper) and card.rolls > 1:
                yield _lesson("double", layout.centre_of(place), passing=True)
        yield _lesson("keep", BASKET_HANDLE)
    else:
        yield _lesson("goal", layout.TRAY_PLACES["yellow"], passing=True)
        yield _lesson("reveal", layout.centre_of(view.choices[len(view.choices) // 2]))
