"""How a game's scene wants its ending shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.pieces.deeds import Deed
from game.stage.drawing.canvas import Illustration
from game.stage.scene import Scene


@dataclass(frozen=True)
class Extra:
    """A further button on the results screen."""

    id: str
    label: str
    picture: str
    """About 80 pixels across. It must say it alone."""
    scene: Callable[[], Scene]
    """Pushed over the results; it pops itself."""


@dataclass(frozen=True)
class Finale:
    """What the results screen shows."""

    title: str
    text: str
    illustration: Illustration
    """Draws on the stage; the title covers y 40 to 210, the players and buttons y 770 onward."""
    sound: str
    confetti: bool
    extras: Sequence[Extra] = ()
    """Two at most."""
    deeds: Sequence[Deed] = ()
    """By seat. The table fills in these and the hat, from its hooks."""
    hat: str | None = None
