"""Lets a family copy a game's components file, to make it match the box that they own."""

from collections.abc import Sequence
from functools import partial

from game.language import _
from game.pieces.box import Box
from game.screens.dialog import Overlay
from game.screens.file_manager import FileManager
from game.stage.buttons import button, choice_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import INK, MINT, PAPER, PINK, YELLOW
from game.stage.geometry import CENTRE, Area
from game.stage.stage import Stage
from game.storage import components
from game.storage.household import Household


class OwnBox(Overlay):
    art = ("shelf",)

    def __init__(self, stage: Stage, boxes: Sequence[Box], home: Household) -> None:
        super().__init__(stage)
        self._boxes, self._home = boxes, home
        self._folder = home.own_components("any").parent.resolve()
        self._copied = {box.id for box in boxes if components.is_there(home.own_components(box.id))}
        self._fault = ""
        self._file_manager = FileManager()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._file_manager.has_failed():
            self._complain(_("Please open it yourself: {folder}").format(folder=self._folder))

    def draw(self, canvas: Canvas) -> None:
        panel = self.panel(canvas, Area(160, 110, 1600, 900), _("Your own box"))
        text = _(
            "Some of our cards, dice and tracks differ from those in a real box. Make a copy of a "
            "game’s list, change it in any text editor, and new games will follow it."
        )
        canvas.text(text, (CENTRE[0], panel.y + 160), 32, face="bold", width=1460, lines=3)
        pitch = min(128, 424 / len(self._boxes))
        for number, box in enumerate(self._boxes):
            area = Area(panel.x + 60, panel.y + 244 + pitch * number, 1480, min(104, pitch - 14))
            self._draw_game(canvas, box, area)
        if self._fault or self._copied:
            note = Area(panel.x + 60, panel.bottom - 232, 1040, 180)
            canvas.patch(note, PINK if self._fault else PAPER, 24)
            words = self._fault or str(self._folder)
            canvas.text(words, note.centre, 28, face="bold", width=note.width - 40, lines=4)
        if self._copied:
            area = Area(panel.right - 470, panel.bottom - 198, 410, 112)
            button(
                canvas, "open-folder", _("Open the folder"), area, self._open_folder, colour=YELLOW
            )

    def _draw_game(self, canvas: Canvas, box: Box, row: Area) -> None:
        scale = row.height / 104
        lid = Area.around((row.x + 50, row.centre[1]), 98 * scale, 118 * scale)
        canvas.slab(lid, INK, 8, line=3, lip=0)
        canvas.picture(f"shelf/lid-{box.id}", lid.centre, 0.205 * scale)
        canvas.text(
            _(box.title), (row.x + 124, row.centre[1]), 42, align="left", width=550, lines=2
        )
        left, right = (row._replace(x=row.right - x, width=380) for x in (780, 380))
        own = box.id in self._home.settings.now.own_components
        choose = partial(self._use, box, False)
        choice_button(canvas, f"{box.id}-standard", _("Standard"), left, choose, not own)
        if box.id in self._copied:
            choose = partial(self._use, box, True)
            choice_button(canvas, f"{box.id}-own", _("Our copy"), right, choose, own)
        else:
            copy = partial(self._copy, box)
            button(canvas, f"{box.id}-copy", _("Make a copy"), right, copy, colour=MINT)

    def _copy(self, box: Box) -> None:
        try:
            components.copy_built_in(
                box.id, self._home.own_components(box.id), self._home.files.cache
            )
        except OSError as error:
            self._complain(_("The copy could not be made: {cause}").format(cause=error))
        else:
            self._copied.add(box.id)
            self._use(box, True)

    def _use(self, box: Box, own: bool) -> None:
        self._fault = ""
        try:
            if own:
                components.load(box.game(), self._home.own_components(box.id))
        except components.BadComponents as error:
            self._complain(str(error).partition("\n")[0])
        else:
            others = tuple(id for id in self._home.settings.now.own_components if id != box.id)
            self._home.settings.change(own_components=(*others, box.id) if own else others)

    def _complain(self, fault: str) -> None:
        self.sound("common/refuse")
        self._fault = fault

    def _open_folder(self) -> None:
        self._file_manager.show(self._folder)
