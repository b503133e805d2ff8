"""What the place where the program runs decides. The app asks, and does the rest."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any

from game.pieces.box import Box
from game.pieces.question import Answer
from game.screens.settings import apply_settings
from game.screens.shelf import Shelf
from game.stage.buttons import Handler
from game.stage.scene import Scene
from game.stage.stage import Stage
from game.storage.saves import PLACES
from game.storage.settings import Settings
from game.table.match import AnyMatch

if TYPE_CHECKING:
    from game.pieces.table_scene import TableScene


class Policy:
    """As made here, a family's at home: everything is allowed."""

    opens_files = True
    """Whether the settings lead to the components files and their folder."""

    places = PLACES
    """How many games of a box can wait."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    @property
    def allows_phones(self) -> bool:
        return True

    @property
    def today(self) -> date:
        return date.today()

    def apply(self, settings: Settings) -> None:
        apply_settings(self.stage, settings)

    def on_offer(self, boxes: Mapping[str, Box]) -> Sequence[Box]:
        return list(boxes.values())

    def shelf(
        self,
        boxes: Sequence[Box],
        saved: Collection[str],
        open_box: Callable[[Box], object],
        choices: Callable[[], Sequence[Answer]],
    ) -> Scene:
        return Shelf(self.stage, boxes, saved, open_box, choices)

    def shelf_choices(self, usual: Sequence[Answer]) -> Sequence[Answer]:
        return usual

    def pause_choices(self, usual: Sequence[Answer]) -> Sequence[Answer]:
        return usual

    def open_box(self, as_usual: Handler) -> None:
        as_usual()

    def admit(self, match: AnyMatch, lay_table: Handler, *, new_seats: bool) -> None:
        """Before any match goes on the table. It may refuse, or ask something first."""
        lay_table()

    def laid(self, match: AnyMatch, table: "TableScene[Any, Any, Any]") -> None:
        pass

    def ended(self, match: AnyMatch) -> None:
        pass
