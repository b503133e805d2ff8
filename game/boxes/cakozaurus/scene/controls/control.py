"""What is on offer while a seat decides. There is one kind of control for each question."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.actions import Action
from game.boxes.cakozaurus.choices import Choices, display_id, follow
from game.boxes.cakozaurus.scene import layout
from game.boxes.cakozaurus.scene.pieces.table import Table
from game.boxes.cakozaurus.state import View
from game.pieces.lessons import Lesson
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Area, Point
from game.stage.input.widget import Widget
from game.stage.motion import Script, pulse, wait


@dataclass(frozen=True)
class Player:
    """A control's line to whoever is asked."""

    choices: Callable[[], Choices]
    """None while no person is being asked."""
    choose: Callable[[Action], bool]
    say: Callable[[str], object]
    refuse: Callable[[str], object]
    hush: Callable[[], object]
    knows: Callable[[str], bool]
    """Whether she has had that lesson."""


class Control:
    first_focus: tuple[str, ...] = ()
    hears_customers = False
    """Whether a touch on a waiting customer is its to answer."""

    def __init__(self, table: Table, view: View, player: Player) -> None:
        self.table, self.view, self.player = table, view, player
        self.hand: Point | None = None
        """Where the pointing hand points."""
        self.since = table.time

    @property
    def glow(self) -> float:
        return 0.55 + 0.45 * pulse(self.table.time)

    @property
    def busy(self) -> bool:
        """Whether something is in the hand."""
        return False

    def take(self, *ids: str) -> bool:
        """Choose what these steps lead to, if that is on offer."""
        choice = follow(self.player.choices(), *ids)
        return bool(choice and choice.action and self.player.choose(choice.action))

    def prompt(self) -> str:
        raise NotImplementedError

    def hint(self) -> str:
        raise NotImplementedError

    def lessons(self) -> Iterator[Lesson]:
        raise NotImplementedError

    def nudge(self) -> Point:
        """The next thing to touch."""
        raise NotImplementedError

    def act_out(self, action: Action) -> Script:
        """Go through the motions of the computer's choice."""
        return wait(0.5)

    def update(self, seconds: float) -> None:
        pass

    def draw_marks(self, canvas: Canvas) -> None:
        """Glows, beneath the pieces."""

    def draw(self, canvas: Canvas) -> None:
        """Widgets on the table, and what lies over the pieces."""


def customer_widget(id: str, label: str, display: int, on_tap: Callable[[], object]) -> Widget:
    area = layout.ticket_area(display)
    return Widget(id, label, area, on_tap, shape=lambda at: layout.customer_under(at) == display)


def display_widget(display: int, on_tap: Callable[[], object]) -> Widget:
    area = Area.around(layout.middle_of(display), 170, 130)
    return Widget(
        display_id(display),
        words.display_name(display),
        area,
        on_tap,
        shape=lambda point: layout.display_under(point) == display,
    )
