"""How the game ended."""

from functools import partial

from game.language import _
from game.pieces.box import Extra, Finale
from game.pieces.effects import draw_confetti
from game.screens.dialog import draw_ribbon
from game.stage.buttons import Handler, button, repeat_button, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, GREEN, LILAC
from game.stage.geometry import CENTRE, Area
from game.stage.motion import overshoot, progress
from game.stage.scene import Scene
from game.stage.stage import Stage

BUTTONS_AFTER = 1.2
"""So that a tap meant for the game does not dismiss its result."""


class Results(Scene):
    overlay = True
    first_focus = ("play-again",)

    def __init__(self, stage: Stage, finale: Finale, again: Handler, leave: Handler) -> None:
        super().__init__(stage)
        self._finale, self._again, self._leave = finale, again, leave
        self.sound(finale.sound)

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        if not self.time:
            return  # the fade hides this frame, which has the whole dimmed table to paint
        finale, x = self._finale, CENTRE[0]
        finale.illustration(canvas, self.time)
        if finale.confetti:
            draw_confetti(canvas, self.time)
        draw_ribbon(
            canvas, finale.title, (x, -100 + 230 * overshoot(progress(self.time, 0, 0.5))), 1
        )
        if alpha := progress(self.time, 0.5, 0.3):
            canvas.slab(Area.around((x, 855), 1400, 124), CREAM, 40, alpha=alpha)
            canvas.text(finale.text, (x, 851), 36, face="bold", width=1320, lines=2, alpha=alpha)
        if self.time > BUTTONS_AFTER:
            canvas.narrate(f"{finale.title} {finale.text}")
            repeat_button(canvas, (x + 700, 803))
            y = 1150 - 152 * overshoot(progress(self.time, BUTTONS_AFTER, 0.3))
            for id, label, icon, colour, side, on_tap in (
                ("shelf", _("Back to the shelf"), "home", LILAC, -1, self._leave),
                ("play-again", _("Play again"), "again", GREEN, 1, self._again),
            ):
                area = Area.around((x + 280 * side, y), 520, 116)
                button(canvas, id, label, area, on_tap, icon=f"common/icon-{icon}", colour=colour)
            for extra, left in zip(finale.extras, (x + 640, x - 640), strict=False):
                show = partial(self._show, extra)
                round_button(
                    canvas,
                    extra.id,
                    extra.label,
                    (left, y),
                    show,
                    icon=extra.picture,
                    size=116,
                    colour=CREAM,
                )

    def _show(self, extra: Extra) -> None:
        self.stage.push(extra.scene())
