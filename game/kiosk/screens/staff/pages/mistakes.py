"""What is wrong with the settings file, and a way to mend it with no editor."""

from game.kiosk.screens.invitation import quoted
from game.kiosk.screens.staff.page import Page
from game.kiosk.screens.venue import drawable
from game.language import N_, _
from game.stage.buttons import button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import PINK, SOFT_INK, YELLOW
from game.stage.geometry import Area

SHOWN = 4


class MistakesPage(Page):
    title = N_("Mistakes")
    advice = N_("These settings keep their last good values. All the others are in use.")

    def draw_page(self, canvas: Canvas, area: Area) -> None:
        config, x = self.access.config, area.centre[0]
        where = drawable(str(config.path))[-100:]
        canvas.text(where, (x, area.y + 24), 30, SOFT_INK, face="bold", width=area.width)
        for number, mistake in enumerate(config.mistakes[:SHOWN]):
            note = Area(area.x, area.y + 62 + 130 * number, area.width, 118)
            canvas.slab(note, PINK, 28, line=3, lip=0)
            canvas.picture("common/icon-warning", (note.x + 60, note.centre[1]))
            at, text = (note.x + 120, note.centre[1]), quoted(mistake[:320])
            canvas.text(text, at, 30, face="bold", align="left", width=1570, height=104, lines=3)
        if len(config.mistakes) > SHOWN:
            canvas.text(f"+{len(config.mistakes) - SHOWN}", (area.x + 60, area.bottom - 60), 48)
        place, label = Area.around((x, area.bottom - 56), 900, 112), _("Switch these lines off")
        button(canvas, "mend", label, place, self._mend, icon="common/icon-pencil", colour=YELLOW)

    def _mend(self) -> None:
        self.access.config.mend()
        self.access.take_up_changes()
        self.back()
