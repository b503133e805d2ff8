"""What is on offer while a seat decides. There is one kind of control for each question."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.boxes.cakozaurus.actions import Action
from game.boxes.cakozaurus.scene import layout
from game.language import _
from game.pieces.lessons import Lesson
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Area, Point
from game.stage.input.widget import Widget
from game.stage.motion import Script, pulse, wait

if TYPE_CHECKING:
    from game.boxes.cakozaurus.scene.bakery import Bakery


class Control:
    first_focus: tuple[str, ...] = ()

    def __init__(self, scene: "Bakery") -> None:
        self.scene, self.show, self.view = scene, scene.show, scene.view
        self.hand: Point | None = None
        """Where the pointing hand points."""

    @property
    def glow(self) -> float:
        return 0.55 + 0.45 * pulse(self.scene.time)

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

    def draw_panel(self, canvas: Canvas) -> None:
        """What slides in from the left."""

    def draw_question(self, canvas: Canvas) -> None:
        """What lies over everything."""


def display_widget(
    display: int, on_tap: Callable[[int], object], **gestures: Callable[[Point], object]
) -> Widget:
    return Widget(
        f"display-{display}",
        _("Display {number}").format(number=display + 1),
        Area.around(layout.middle_of(display), 170),
        partial(on_tap, display),
        shape=lambda point: layout.display_under(point) == display,
        on_press=gestures.get("on_press"),
        on_drag=gestures.get("on_drag"),
        on_drop=gestures.get("on_drop"),
    )
