"""What lies above all scenes."""

from pygame import Event

from game.stage.drawing.canvas import Canvas, Shot
from game.stage.input.intentions import Intention


class Overseer:
    """Hears input first and draws last. As made here, it does nothing."""

    art: tuple[str, ...] = ()
    """Folders of assets/art that stay loaded, whatever the scene."""

    def intercepts(self, event: Event, intention: Intention | None) -> bool:
        """True keeps it from the stage and the scene, even if it is a request to quit."""
        return False

    def notice_remote(self) -> None:
        """Somebody at the table has used a phone."""

    def update(self, seconds: float) -> None:
        """Unlike a scene, it is given all the time that has passed, also after a stall."""

    def shot(self, gliding: bool) -> Shot:
        """How the top scene is seen. A zoom below 1 leaves a margin for `draw` to fill."""
        return Shot()

    def draw(self, canvas: Canvas) -> None:
        pass
