"""What the family has chosen on the settings screen."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.language import Language

FORMAT = 1

Pace = Literal["calm", "normal", "quick"]
Coordinate = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Volume = Annotated[int, Meta(ge=0, le=100)]


class Settings(Struct, frozen=True):
    effects: Volume = 80
    music: Volume = 70
    speech: Volume = 90
    muted: bool = False
    language: Language | None = None
    """None follows the system."""
    pace: Pace = "normal"
    large_text: bool = False
    reduced_motion: bool = False
    fullscreen: bool = False
    own_components: tuple[str, ...] = ()
    """The games that are played with the family's copy of their components."""
    window: tuple[Coordinate, Coordinate, Coordinate, Coordinate, bool] | None = None
    """Left, top, width and height when it was last closed, and whether it was maximised."""
