"""One screen."""

from game.stage.audio.music import Answer
from game.stage.drawing.canvas import Canvas
from game.stage.input.intentions import Direction
from game.stage.input.listener import Turn
from game.stage.motion import Scripts
from game.stage.stage import Stage


class Scene:
    art: tuple[str, ...] = ()
    """The folders of assets/art that it draws from, apart from `common`."""
    overlay = False
    """Whether the scene below shows through, dimmed and still."""
    typing = False
    """Whether it wants `typed`, `erase` and `enter` just now."""
    digits = False
    """The same for digits alone, which need no text input from the system."""
    music: str | None = None
    """A loop of assets/music. That of the lowest scene on the stack is played."""
    big_moments: tuple[tuple[str, Answer], ...] = ()
    """The effects that the music answers, and in which mood."""
    first_focus: tuple[str, ...] = ()
    """Widgets that the keyboard's focus goes to by itself, the first on offer first."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.scripts = Scripts()
        self.time = 0.0
        self.aliases: dict[str, str] = {}
        """Words on screen that the voice says otherwise, such as a name that it cannot say."""

    @property
    def danger(self) -> float:
        """From 0 to 1; the music tightens with it."""
        return 0

    @property
    def dozing(self) -> bool:
        """Whether only idle motion is going on, for which a few frames a second will do."""
        return False

    @property
    def motionless(self) -> bool:
        """Whether only input can change it, so that the stage may sleep and tidy up."""
        return False

    @property
    def turn(self) -> Turn | None:
        """At a table: only the pad of the one who decides is let through."""
        return None

    def update(self, seconds: float) -> None:
        self.time += seconds
        self.scripts.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        """Draw everything and offer the widgets. Called every frame; it changes nothing."""
        raise NotImplementedError

    def back(self) -> None:
        """Escape was pressed."""

    def typed(self, text: str) -> None:
        """Text was entered."""

    def erase(self) -> None:
        """Backspace was pressed."""

    def enter(self) -> None:
        """Enter was pressed after typing."""
        self.back()

    def pad_pushed(self, pad: int, direction: Direction) -> bool:
        """True if the scene has a use of its own for it, and the ring is to stay."""
        return False

    def sound(self, name: str, volume: float = 1) -> None:
        self.stage.sound.play(name, volume)
        if mood := dict(self.big_moments).get(name):
            self.stage.sound.music.answer(mood)
