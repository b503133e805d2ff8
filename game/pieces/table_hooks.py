"""What each game's scene fills in."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic

from game.pieces.deeds import Deed
from game.pieces.finale import Finale
from game.pieces.lessons import Lesson
from game.pieces.players import seat_in_row
from game.pieces.prompt import Icon
from game.pieces.table_buttons import HINT_BUTTON
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Area, Point
from game.stage.motion import Script, instant, wait
from game.stage.scene import Scene
from game.table.rules import Action, Decider, Event, Result, View
from game.table.seating import Setup


class TableHooks(Scene, Generic[Action, Event, View]):
    turn_token = "common/icon-dice"
    """The picture that travels to the player whose turn begins, about 120 pixels across."""
    passing_spot: Point = (660, 760)
    """Where the animal leaps to catch it. Its name reaches 700 pixels to the right."""
    goals_area = Area(1820, 32, 84, 252)
    """For a challenge's goals: upright or across, and 84 pixels the other way."""
    hat: str | None = None
    """Worn by the animals then, and on the results."""
    setup: Setup
    decider: Decider
    """Who decides, or decided what is being animated."""
    view: View
    """What the screen shows: during `animate`, still the view from before the events."""

    def viewer(self) -> int | None:
        """Whose view and events the scene gets; None for what the whole table may know."""
        return None

    def restore(self) -> None:
        """Lay everything out from `self.view`: on opening, and after an undo."""

    def animate(self, events: Sequence[Event], after: View) -> Script:
        """Show the way from `self.view` to `after`. The match has moved on already."""
        raise NotImplementedError

    def animate_undo(self, after: View) -> Script:
        return instant()

    def show_physics(self, frames: Iterator[Any]) -> Script:
        """Show the resolver's frames, all of them."""
        raise NotImplementedError

    def before_decision(self) -> Script:
        """Runs before any seat or the table decides: the place for a curtain."""
        return instant()

    def show_choice(self, action: Action) -> Script:
        """Let the table follow what the computer is about to do."""
        return wait(0.5)

    def prompt(self) -> str:
        raise NotImplementedError

    def pictures_for(self, text: str) -> Sequence[Icon]:
        """Up to three that say a prompt, lesson, hint or refusal without its words."""
        return ()

    def speaker(self) -> int | None:
        """The seat shown beside the prompt."""
        return self.decider if isinstance(self.decider, int) else None

    def whose_turn(self) -> int | None:
        """By `self.view`; None until someone starts. When this changes, the token is passed."""
        return self.speaker()

    def seat_place(self, seat: int) -> Point:
        """Where that player's animal sits, and the token comes from."""
        return seat_in_row(seat, len(self.setup.seats))

    def hint(self) -> str:
        """Mark a good choice on the table and give the reason."""
        raise NotImplementedError

    def lessons(self) -> Iterable[Lesson]:
        """What could be explained to the person being asked, the most pressing first."""
        return ()

    def nudge(self) -> Point | None:
        """Where the hand points when a player hesitates; None if the scene shows its own."""
        return HINT_BUTTON

    def private(self) -> bool:
        """Whether the prompt is for the deciding player's eyes alone, and so not read out."""
        return False

    def explain(self, refusal: Any) -> str:
        raise NotImplementedError

    def finale(self, result: Result) -> Finale:
        raise NotImplementedError

    def deeds(self, seat: int) -> Iterable[Deed]:
        """True things that this player did, the proudest first. The results show one of them."""
        return ()

    def draw_table(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_above(self, canvas: Canvas) -> None:
        """Drawn over the prompt and the buttons: questions, and the pointing hand."""
