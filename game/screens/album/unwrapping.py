"""What a game has just brought."""

from collections.abc import Sequence
from functools import partial

from game.language import _
from game.pieces.box import Box
from game.pieces.keepsakes import sticker_picture
from game.pieces.turns.animals import draw_animal, seat_colour
from game.screens.album.rewards import Gifts
from game.screens.album.stickers import MILESTONES
from game.screens.dialog import Overlay
from game.stage.buttons import button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, LILAC
from game.stage.geometry import Area, Point, offset, row
from game.stage.input.widget import Widget
from game.stage.motion import Script, overshoot, progress, wait
from game.stage.stage import Stage

FIRST_AFTER, BETWEEN = 0.3, 0.22
Thing = tuple[str, str]
"""A picture, and what is said of it."""


class Unwrapping(Overlay):
    art = ("album",)
    first_focus = ("done",)

    def __init__(self, stage: Stage, box: Box, gifts: Gifts) -> None:
        super().__init__(stage)
        texts = {each.id: _(each.text) for each in MILESTONES}
        texts |= {feat.id: _(feat.text) for feat in box.keepsakes().feats}
        self._gifts, self._note = gifts, _("Look what you have earned!")
        self._rows: list[Sequence[Thing]] = [
            [
                *((sticker_picture(id), texts[id]) for id in gift.stickers),
                *((f"common/hat-{hat}", _("A new hat!")) for hat in gift.hats),
            ]
            for gift in gifts.own
        ]
        if gifts.outfits:
            text = _("You will see this in your next game!")
            self._rows.append([(outfit.picture, text) for outfit in gifts.outfits])
        self.scripts.start(self._pops())

    def draw(self, canvas: Canvas) -> None:
        pitch = min(250, 730 / len(self._rows))
        area = Area.around((960, 566), 1560, pitch * len(self._rows) + 220)
        panel = self.panel(canvas, area, _("New for you"))
        for number, things in enumerate(self._rows):
            band = Area(panel.x + 40, panel.y + 76 + pitch * number, panel.width - 80, pitch - 10)
            head = band.x + 120, band.centre[1] + 0.07 * pitch
            if number < len(self._gifts.own):
                seat = self._gifts.own[number].person.seat
                canvas.patch(band, seat_colour(seat), 32, alpha=0.3)
                draw_animal(canvas, seat, head, 0.72 * pitch, "cheer", self.time + number)
            else:
                canvas.patch(band, LILAC, 32, alpha=0.5)
                canvas.picture("common/present", offset(head, 0, -0.07 * pitch), pitch / 210)
            size = min(pitch - 14, (band.width - 260) / len(things))
            for place, x in enumerate(row(band.centre[0] + 110, len(things), size)):
                self._draw_thing(canvas, number, place, (x, band.centre[1]), size)
        at = panel.x + 590, panel.bottom - 78
        canvas.text(self._note, at, 36, face="bold", width=1080, lines=2, height=110)
        canvas.narrate(self._note)
        area = Area(panel.right - 400, panel.bottom - 138, 360, 116)
        button(canvas, "done", _("Done"), area, self.back, icon="common/icon-tick", colour=GREEN)

    def _draw_thing(self, canvas: Canvas, number: int, place: int, at: Point, size: float) -> None:
        picture, text = self._rows[number][place]
        say = partial(setattr, self, "_note", text)
        canvas.offer(Widget(f"gift-{number}-{place}", text, Area.around(at, size), say))
        grown = overshoot(progress(self.time, FIRST_AFTER + BETWEEN * place, 0.35))
        canvas.picture("common/halo", at, grown * size / 210)
        down, across = (0.17 * size, 160) if picture.startswith("common/hat-") else (0, 210)
        canvas.picture(picture, offset(at, 0, down), grown * size / across, angle=40 * (1 - grown))

    def _pops(self) -> Script:
        yield from wait(FIRST_AFTER)
        for _place in range(max(map(len, self._rows))):
            self.sound("common/pop", 0.7)
            yield from wait(BETWEEN)
        self.sound("common/sparkle")
