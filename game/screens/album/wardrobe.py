"""The dressing-up chest: what each box's room and figures wear."""

from collections.abc import Sequence
from functools import partial

from game.language import N_, _
from game.pieces.box import Box
from game.pieces.keepsakes import Outfit
from game.screens.album.hat_rack import draw_peg
from game.screens.album.stickers import LOCKED, earned_in, outfits_of, replaced_by
from game.screens.dialog import Overlay
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import LILAC, WHITE
from game.stage.geometry import Area, row
from game.stage.input.widget import Widget
from game.stage.stage import Stage
from game.storage.family import Family
from game.storage.stored import Stored

ACROSS = 6
EARNED = "album/sticker-and-star"


def _count(box: Box) -> int:
    return len(box.keepsakes().outfits)


def _in_rows(boxes: Sequence[Box]) -> list[list[Box]]:
    rows: list[list[Box]] = [[]]
    for box in boxes:
        if rows[-1] and sum(map(_count, (*rows[-1], box))) > ACROSS:
            rows.append([])
        rows[-1].append(box)
    return rows


class Wardrobe(Overlay):
    art = ("album",)

    def __init__(self, stage: Stage, boxes: Sequence[Box], family: Stored[Family]) -> None:
        super().__init__(stage)
        self._boxes = [box for box in boxes if box.keepsakes().outfits]
        self._family = family
        self._note = N_("Tap something to put it on, or to take it off.")

    def draw(self, canvas: Canvas) -> None:
        panel = self.panel(canvas, Area(110, 110, 1700, 910), _("Dressing up"))
        rows = _in_rows(self._boxes)
        height = 740 / max(2, len(rows))
        for down, boxes in enumerate(rows):
            y = panel.y + 76 + height * down
            room = (panel.width - 60) / sum(map(_count, boxes))
            x = panel.x + 30
            for box in boxes:
                self._draw_box(canvas, box, Area(x, y, room * _count(box), height).grown(-8))
                x += room * _count(box)
        canvas.text(
            _(self._note), (panel.centre[0], panel.bottom - 56), 32, face="bold", width=1560
        )
        canvas.narrate(_(self._note))

    def _draw_box(self, canvas: Canvas, box: Box, area: Area) -> None:
        family, outfits = self._family.now, box.keepsakes().outfits
        canvas.patch(area, LILAC, 32, alpha=0.45)
        title = canvas.text(
            _(box.title),
            (area.centre[0] - 50, area.y + 42),
            36,
            width=area.width - 190,
            height=66,
            lines=2,
            pitch=1,
        )
        canvas.picture(EARNED, (title.right + 62, area.y + 42), 0.66)
        count = str(earned_in(box, family))
        canvas.text(count, (title.right + 118, area.y + 42), 38, WHITE, outline=4)
        own, side = outfits_of(box, family), min(250, area.height - 100)
        for outfit, x in zip(outfits, row(area.centre[0], len(outfits), 266), strict=True):
            worn = outfit in own and outfit.id in family.outfits.get(box.id, ())
            on_tap = partial(self._toggle, box, outfit, worn) if outfit in own else self._refuse
            place = Area.around((x, area.centre[1] + 34), 250, side)
            widget = Widget(f"outfit-{outfit.id}", _("Dressing up"), place, on_tap)
            needs = 0 if outfit in own else outfit.needs
            draw_peg(canvas, widget, outfit.picture, side / 225, 0, worn, needs, EARNED)

    def _toggle(self, box: Box, outfit: Outfit, worn: bool) -> None:
        on, off = ([], [outfit.id]) if worn else ([outfit.id], replaced_by(outfit, box))
        self._family.update(lambda family: family.wearing(box.id, on, off))
        self.sound("common/pop")

    def _refuse(self) -> None:
        self.sound("common/refuse")
        self._note = LOCKED
