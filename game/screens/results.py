"""How the game ended, and something that each player did."""

from collections.abc import Sequence
from functools import partial

from game.animals import ANIMALS, name_of
from game.language import _
from game.pieces.effects import draw_confetti
from game.pieces.finale import Extra, Finale
from game.pieces.question import Answer
from game.pieces.turns.animals import Animals, seat_colour
from game.screens.dialog import draw_ribbon
from game.stage.buttons import Handler, repeat_button, round_button
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, GREEN, LILAC, PAPER, SKY, WHITE, YELLOW
from game.stage.geometry import CENTRE, WIDTH, Area, offset, row
from game.stage.input.widget import Widget
from game.stage.motion import Script, overshoot, progress, shake, wait
from game.stage.scene import Scene
from game.stage.stage import Stage
from game.table.seating import Seat

BUTTONS_AFTER = 1.2
"""So that a tap meant for the game does not dismiss its result."""
MARGIN, CARDS, ROW, ROUND_PITCH = 40, 848, 1000, 138
GIFT = (1816.0, 108.0)
AGAIN = Area(WIDTH - MARGIN - 420, ROW - 60, 420, 120)


class Results(Scene):
    overlay = True

    def __init__(
        self,
        stage: Stage,
        finale: Finale,
        seats: Sequence[Seat],
        again: Handler,
        leave: Handler,
        unwrap: Handler | None = None,
        journey: Handler | None = None,
        mastered: bool = False,
    ) -> None:
        """After a challenge that has been `mastered`, the journey gets the large button."""
        super().__init__(stage)
        self._ways = [Answer("play-again", _("Play again"), "common/icon-again", again, GREEN)]
        if journey:
            way = Answer("journey", _("Journey"), "common/journey", journey, SKY)
            self._ways.insert(0 if mastered else 1, way)
        self.first_focus = (self._ways[0].id,)
        self._finale, self._leave = finale, leave
        self._unwrap, self._unwrapped = unwrap, False
        self._seats, self._animals = seats, Animals(seats)
        self.aliases = {seat.name: _(ANIMALS[seat.avatar]) for seat in seats if seat.name}
        self.sound(finale.sound)
        for seat in range(len(seats)):
            self.scripts.start(self._enter(seat))

    def update(self, seconds: float) -> None:
        self._animals.update(seconds)
        super().update(seconds)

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
        self._draw_players(canvas)
        if alpha := progress(self.time, 0.5, 0.3):
            story = self._story_area
            canvas.slab(story, CREAM, 40, alpha=alpha)
            middle, width = offset(story.centre, 0, -4), story.width - 70
            canvas.text(
                finale.text,
                middle,
                32,
                face="bold",
                width=width,
                height=102,
                lines=3,
                pitch=1.05,
                alpha=alpha,
            )
        if self.time > BUTTONS_AFTER:
            canvas.narrate(self._narration)
            repeat_button(canvas, (x + 560, 118))
            self._draw_corner(canvas)
            self._draw_buttons(
                canvas, 1160 - (1160 - ROW) * overshoot(progress(self.time, BUTTONS_AFTER, 0.3))
            )

    @property
    def _story_area(self) -> Area:
        """Between the buttons."""
        left = MARGIN + ROUND_PITCH * (1 + len(self._finale.extras))
        return Area(left, ROW - 63, AGAIN.x - 20 - left, 126)

    @property
    def _narration(self) -> str:
        deeds = zip(self._seats, self._finale.deeds, strict=False)
        praise = (f"{name_of(seat)}: {deed.text}." for seat, deed in deeds)
        return " ".join((self._finale.title, self._finale.text, *praise))

    def _draw_buttons(self, canvas: Canvas, y: float) -> None:
        rounds: list[tuple[str, str, str, str, Handler]] = [
            ("shelf", _("Back to the shelf"), "common/icon-home", LILAC, self._leave),
            *[
                (e.id, e.label, e.picture, YELLOW, partial(self._show, e))
                for e in self._finale.extras
            ],
        ]
        for number, (id, label, icon, colour, on_tap) in enumerate(rounds):
            at = MARGIN + 60 + ROUND_PITCH * number, y
            round_button(canvas, id, label, at, on_tap, icon=icon, colour=colour, size=120)
        self._ways[0].draw(canvas, AGAIN.moved(0, y - ROW))

    def _draw_corner(self, canvas: Canvas) -> None:
        for id, label, icon, on_tap, colour in self._ways[1:]:
            round_button(canvas, id, label, (1650, 108), on_tap, icon=icon, colour=colour, size=140)
        if self._unwrap:
            canvas.offer(
                Widget("gifts", _("New for you"), Area.around(GIFT, 170), self._open_gifts)
            )
            grown = overshoot(progress(self.time, BUTTONS_AFTER, 0.5))
            rattle = 0 if self._unwrapped else 7 * shake(14 * self.time) * (self.time % 2 < 0.7)
            canvas.picture("common/halo", GIFT, 0.95 * grown * (not self._unwrapped))
            canvas.picture("common/present", GIFT, grown, rattle)

    def _open_gifts(self) -> None:
        assert self._unwrap is not None
        self._unwrapped = True
        self._unwrap()

    def _draw_players(self, canvas: Canvas) -> None:
        count = len(self._seats)
        pitch = min(700, (WIDTH - 2 * MARGIN + 16) / count)
        for number, x in enumerate(row(CENTRE[0], count, pitch)):
            if shown := progress(self.time, self._entrance(number), 0.35):
                card = Area.around((x, CARDS), pitch - 16, 144)
                with canvas.shifted(0, 60 * (1 - overshoot(shown))):
                    self._draw_player(canvas, number, card, shown)
                cheer = partial(self._cheer, number)
                canvas.offer(Widget(f"cheer-{number}", _("Cheer"), card, cheer, scenery=True))

    def _draw_player(self, canvas: Canvas, number: int, card: Area, shown: float) -> None:
        seat, alpha = self._seats[number], min(1.0, 3 * shown)
        plate = Area(card.x + 50, card.y, card.width - 50, card.height)
        canvas.slab(plate, seat_colour(seat), 36, alpha=alpha)
        note = Area(plate.x + 10, plate.y + 50, plate.width - 20, plate.height - 62)
        canvas.patch(note, PAPER, 26, alpha=alpha)
        animal, emblem = (144, 124) if card.width > 500 else (120, 92)
        left = card.x + animal + 4
        room = card.right - 20 - left - emblem - 6
        deed = self._finale.deeds[number] if self._finale.deeds else None
        canvas.text(
            name_of(seat),
            (left + emblem + 6, card.y + 27),
            38,
            WHITE,
            align="left",
            width=room,
            height=50,
            outline=4,
            alpha=alpha,
        )
        if deed:
            canvas.text(
                deed.text,
                (left + emblem + 6, note.centre[1]),
                34 if card.width > 600 else 29,
                align="left",
                width=room,
                height=note.height,
                lines=3,
                pitch=0.95,
                alpha=alpha,
            )
            grown = overshoot(progress(self.time, self._entrance(number) + 0.3, 0.3))
            middle = left + emblem / 2, card.centre[1] - 4
            canvas.patch(Area.around(middle, emblem + 8, card.height - 26), PAPER, 26, alpha=alpha)
            canvas.picture(deed.picture, middle, emblem / 88 * deed.scale * grown)
        self._animals.draw(
            canvas,
            number,
            (card.x + animal / 2 - 4, card.y + 66),
            animal * overshoot(shown),
            self._finale.hat,
        )

    def _entrance(self, seat: int) -> float:
        return 0.7 + 0.35 * seat

    def _enter(self, seat: int) -> Script:
        yield from wait(self._entrance(seat))
        self._cheer(seat)

    def _cheer(self, seat: int) -> None:
        self.sound("common/pop", 0.6)
        self._animals.react(seat, "cheer")

    def _show(self, extra: Extra) -> None:
        self.stage.push(extra.scene())
