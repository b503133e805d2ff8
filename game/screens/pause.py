"""The pause screen."""

from game.language import _
from game.screens.dialog import Overlay
from game.stage.buttons import Handler, button
from game.stage.canvas import Canvas
from game.stage.geometry import Area
from game.stage.palette import GREEN, LILAC, MINT, PINK, YELLOW
from game.stage.stage import Stage


class Pause(Overlay):
    def __init__(
        self,
        stage: Stage,
        *,
        how_to_play: Handler,
        settings: Handler,
        restart: Handler,
        leave: Handler,
    ) -> None:
        super().__init__(stage)
        self._how_to_play, self._settings = how_to_play, settings
        self._restart, self._leave = restart, leave

    def draw(self, canvas: Canvas) -> None:
        panel = self.panel(canvas, Area(510, 150, 900, 820), _("Pause"))
        choices = (
            ("resume", _("Keep playing"), "play", GREEN, self.back),
            ("how-to-play", _("How to play"), "book", YELLOW, self._how_to_play),
            ("settings", _("Settings"), "settings", MINT, self._settings),
            ("start-again", _("Start again"), "again", PINK, self._restart),
            ("shelf", _("Back to the shelf"), "home", LILAC, self._leave),
        )
        for number, (id, label, icon, colour, on_tap) in enumerate(choices):
            area = Area.around((panel.centre[0], panel.y + 170 + 138 * number), 660, 116)
            button(canvas, id, label, area, on_tap, icon=f"common/icon-{icon}", colour=colour)
