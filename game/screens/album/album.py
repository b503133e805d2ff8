"""One person's sticker album, with her hats."""

from collections.abc import Sequence
from functools import partial

from game.animals import name_of
from game.language import N_, _
from game.pieces.box import Box
from game.pieces.keepsakes import Feat
from game.pieces.turns.animals import draw_animal
from game.screens.album.hat_rack import draw_hat_rack
from game.screens.album.stickers import MILESTONES, Milestone, stars_of
from game.screens.dialog import Overlay
from game.stage.buttons import repeat_button, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, LILAC, PAPER, WHITE
from game.stage.geometry import Area, Point, offset, row
from game.stage.input.widget import Widget
from game.stage.motion import hump, progress
from game.stage.stage import Stage
from game.storage import family as families
from game.storage.family import Family
from game.storage.people import Person
from game.storage.stored import Stored
from game.table.seating import Hat

BOOK = Area(380, 30, 1490, 770)
GROUPS = 4
"""On two open pages."""
PITCH = 216, 148


class Album(Overlay):
    art = ("album",)

    def __init__(self, stage: Stage, boxes: Sequence[Box], family: Stored[Family], id: int) -> None:
        super().__init__(stage)
        self._family, self._id = family, id
        self._groups: list[tuple[str, Sequence[Feat | Milestone]]] = [
            (N_("Games and stars"), MILESTONES),
            *((box.title, feats) for box in boxes if (feats := box.keepsakes().feats)),
        ]
        self._first = 0
        self._note = N_("Tap a sticker to hear how it is earned.")
        self._touched, self._touched_at = "", -9.0

    def draw(self, canvas: Canvas) -> None:
        person = self._family.now.member(self._id)
        assert person is not None
        self._draw_owner(canvas, person)
        canvas.picture("album/book", BOOK.centre)
        for number, (title, stickers) in enumerate(self._groups[self._first :][:GROUPS]):
            across, down = divmod(number, 2)
            x, y = BOOK.centre[0] + (360 if across else -360), BOOK.y + 68 + 356 * down
            canvas.text(_(title), (x, y), 32, width=640)
            for place, sticker in enumerate(stickers):
                at = row(x, 3, PITCH[0])[place % 3], y + 98 + PITCH[1] * (place // 3)
                self._draw_sticker(canvas, sticker, at, sticker.id in person.stickers)
        note = Area(BOOK.x, BOOK.bottom + 12, BOOK.width, 84)
        canvas.slab(note, CREAM, 42)
        canvas.text(_(self._note), offset(note.centre, -30, -3), 34, face="bold", width=1340)
        canvas.narrate(_(self._note))
        repeat_button(canvas, (note.right - 44, note.centre[1] - 2), 76)
        draw_hat_rack(canvas, person, Area(BOOK.x, 912, BOOK.width, 150), self._wear, self._say)
        if len(self._groups) > GROUPS:
            at, icon = (BOOK.right - 16, BOOK.bottom - 70), "common/icon-next"
            round_button(canvas, "next-page", _("Next"), at, self._turn, icon=icon, colour=PAPER)
        self.close_button(canvas, BOOK.moved(0, 20))

    def _draw_owner(self, canvas: Canvas, person: Person) -> None:
        at, glad = (196.0, 330.0), self._touched == "hat" and self.time - self._touched_at < 1.2
        canvas.slab(Area(22, 96, 348, 760), LILAC, 48)
        canvas.picture("common/halo", at, 1.45)
        draw_animal(canvas, person.seat, at, 270, "cheer" if glad else "calm", self.time)
        canvas.slab(Area.around((at[0], 530), 324, 84), CREAM, 30)
        canvas.text(name_of(person.seat), (at[0], 527), 42, width=300)
        for y, icon, scale, count in (
            (660, "common/icon-sticker", 1.1, len(person.stickers)),
            (770, "common/level-easy", 1.25, stars_of(person)),
        ):
            canvas.picture(icon, (at[0] - 54, y), scale)
            canvas.text(str(count), (at[0] + 6, y), 64, WHITE, align="left", outline=5)

    def _draw_sticker(
        self, canvas: Canvas, sticker: Feat | Milestone, at: Point, has: bool
    ) -> None:
        area, touched = Area.around(at, *PITCH).grown(-2), self._touched == sticker.id
        canvas.offer(Widget(sticker.id, _(sticker.text), area, partial(self._touch, sticker, has)))
        scale = 0.76 + 0.14 * touched * hump(progress(self.time, self._touched_at, 0.4))
        if touched:
            canvas.picture("common/halo", at, 0.85)
        if has:
            canvas.picture(sticker.picture, at, scale, angle=sum(map(ord, sticker.id)) % 17 - 8)
        else:
            canvas.picture("album/empty-place", at)
            canvas.picture(sticker.picture, at, 0.7 * scale, alpha=0.22)

    def _touch(self, sticker: Feat | Milestone, has: bool) -> None:
        self._touched, self._touched_at, self._note = sticker.id, self.time, sticker.text
        if has:
            self.sound("common/sparkle", 0.6)

    def _say(self, note: str) -> None:
        self._note = note

    def _wear(self, hat: Hat | None) -> None:
        families.change(self._family, self._id, hat=hat)
        self._touched, self._touched_at = "hat", self.time

    def _turn(self) -> None:
        self._first = self._first + GROUPS if self._first + GROUPS < len(self._groups) else 0
