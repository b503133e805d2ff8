"""What lies open on the table. It is the same for every seat, and remembers nothing."""

from msgspec import Struct

from game.boxes.mummy.components import Card, Paper, TrayColour
from game.boxes.mummy.state import Phase, Place


class View(Struct, frozen=True):
    phase: Phase
    seat: int
    active_side: int
    face_down: tuple[Place, ...]
    face_up: tuple[tuple[Place, Card], ...]
    """In the order revealed."""
    marked: tuple[Place, ...]
    """Face-down robbers that the table has seen; empty without the house rule."""
    trays: dict[TrayColour, int]
    needs: dict[TrayColour, int]
    """How many rolls each tray lacks."""
    dice: tuple[int, ...]
    robbers_at: int
    mask_space: int
    most_steps: int = 2
    """That one die can show."""

    @property
    def choices(self) -> list[Place]:
        return [place for place in self.face_down if place.side == self.active_side]

    @property
    def haul(self) -> list[Paper]:
        """The paper revealed this turn and not yet placed."""
        if self.phase not in (Phase.REVEAL, Phase.PURPLE):
            return []
        return [card for _, card in self.face_up if isinstance(card, Paper)]
