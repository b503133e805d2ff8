"""The whole challenge on a card over the table, and the counting of its stars."""

from collections.abc import Sequence

from game.language import _
from game.pieces.effects import Particles
from game.pieces.goals.tiles import count_of, draw_star, draw_tile
from game.pieces.panel import draw_party_panel
from game.pieces.question import rise
from game.stage.buttons import repeat_button, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, MINT, WHITE
from game.stage.geometry import CENTRE, Area, Point, mix, offset, row
from game.stage.input.widget import Widget
from game.stage.motion import Script, comfort, ease_in, progress, wait
from game.stage.scene import Scene
from game.stage.stage import Stage
from game.table.challenge import Challenge
from game.table.goals import Standing, stars

PANEL = Area.around(offset(CENTRE, 0, 10), 1360, 820)
TILE = 380, 300
FIRST_STAR, STAR_EVERY, FALL, READING = 1, 0.6, 0.3, 3.2


class GoalCard(Scene):
    """With `seconds`, it puts itself away."""

    overlay = True
    first_focus = ("onward",)

    def __init__(
        self,
        stage: Stage,
        challenge: Challenge,
        standing: Sequence[Standing],
        seconds: float | None = None,
    ) -> None:
        super().__init__(stage)
        self._challenge, self._standing, self._seconds = challenge, standing, seconds
        self._line = _(challenge.line)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._seconds is not None and self.time > self._seconds:
            self.back()

    def back(self) -> None:
        if self.stage.scenes[-1] is self:
            self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        canvas.offer(Widget("put-away", "", canvas.window, self.back, backdrop=True))
        with canvas.shifted(0, rise(self.time)):
            draw_party_panel(canvas, PANEL)
            canvas.picture("common/ribbon", (CENTRE[0], PANEL.y + 10), 0.8)
            title = CENTRE[0], PANEL.y - 1
            canvas.text(_(self._challenge.title), title, 64, WHITE, width=608, outline=4)
            canvas.picture(self._challenge.picture, (PANEL.x + 250, PANEL.y + 232))
            words = PANEL.x + 860, PANEL.y + 226
            canvas.text(self._line, words, 56, width=820, height=260, lines=4)
            for number, part in enumerate(self._standing):
                draw_tile(canvas, part.goal, part.measure, self._tile(number), self._shown(number))
                self._draw_star(canvas, number)
                if part.value and count_of(part):
                    self._draw_count(canvas, number)
        canvas.narrate(self._line)
        repeat_button(canvas, (PANEL.x + 16, PANEL.y + 16))
        at, icon = (PANEL.right - 6, PANEL.bottom - 6), "common/icon-play"
        round_button(canvas, "onward", _("Go on"), at, self.back, icon=icon, colour=GREEN, size=150)

    def _tile(self, number: int) -> Area:
        x = row(CENTRE[0], len(self._standing), TILE[0] + 30)[number]
        return Area.around((x, PANEL.bottom - 54 - TILE[1] / 2), *TILE)

    def _star_place(self, number: int) -> Point:
        tile = self._tile(number)
        return tile.centre[0], tile.y

    def _shown(self, number: int) -> bool | None:
        return self._standing[number].verdict

    def _draw_count(self, canvas: Canvas, number: int) -> None:
        part, tile = self._standing[number], self._tile(number)
        pill = Area.around((tile.centre[0], tile.bottom + 6), 150, 52)
        canvas.slab(pill, MINT, 26, line=4, lip=0)
        canvas.text(count_of(part), pill.centre, 34, width=130)

    def _draw_star(self, canvas: Canvas, number: int) -> None:
        draw_star(canvas, self._star_place(number), 110, bool(self._shown(number)))


class StarCount(GoalCard):
    """The goals are judged one by one, and each star that was earned falls into its place."""

    def __init__(self, stage: Stage, challenge: Challenge, standing: Sequence[Standing]) -> None:
        super().__init__(stage, challenge, standing, self._moment(len(standing)) + READING)
        self._particles, self._earned = Particles(), stars(standing)
        self._line = _("How many stars?")
        self.scripts.start(self._count())

    def update(self, seconds: float) -> None:
        self._particles.update(seconds)
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._particles.draw(canvas)

    def _count(self) -> Script:
        yield from wait(FIRST_STAR)
        for number in range(len(self._standing)):
            if self._wins(number):
                self.sound("common/sparkle")
                self.sound("common/pop")
                self._particles.burst("common/star", self._star_place(number), 12, speed=520)
            yield from wait(STAR_EVERY)
        self._line = self._verdict()

    def _verdict(self) -> str:
        if not self._earned:
            return _("The stars begin with the first goal. Try again!")
        if self._earned == 1:
            return _("A star for you!")
        every = self._earned == len(self._standing)
        return _("Every star is yours!") if every else _("Stars for you!")

    def _wins(self, number: int) -> bool:
        return bool(self._earned and self._standing[number].verdict)

    def _moment(self, number: int) -> float:
        return FIRST_STAR + STAR_EVERY * number

    def _shown(self, number: int) -> bool | None:
        return self._wins(number) if self.time >= self._moment(number) else None

    def _draw_star(self, canvas: Canvas, number: int) -> None:
        at, fallen = (
            self._star_place(number),
            progress(self.time, self._moment(number) - FALL, FALL),
        )
        draw_star(canvas, at, 110, earned=False)
        if self._wins(number) and fallen:
            left = 0 if comfort.reduced_motion else 1 - ease_in(fallen)
            draw_star(canvas, offset(at, 0, -160 * left), mix(140, 300, left), True, 140 * left)
        elif fallen == 1:
            tile = self._tile(number)
            mark = "common/tick" if self._standing[number].verdict else "journey/missed"
            canvas.picture(mark, (tile.right - 36, tile.y + 36), 1.2)
