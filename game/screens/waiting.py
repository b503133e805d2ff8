"""The games that wait in one box, each shown by its players, its table and its day."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial

from game.language import _, ngettext
from game.pieces.box import Box
from game.pieces.keepsakes import Worn
from game.pieces.panel import draw_party_panel
from game.pieces.players import draw_avatar
from game.pieces.question import Answer, rise
from game.screens.answer_cards import draw_card, draw_day
from game.screens.demo import Bystander
from game.screens.dialog import Overlay
from game.stage.buttons import Handler, plate, repeat_button, round_button
from game.stage.drawing.canvas import Canvas, Picture
from game.stage.drawing.palette import GREEN, INK, PINK, SKY, YELLOW
from game.stage.geometry import CENTRE, Area, offset, row
from game.stage.input.widget import Widget
from game.stage.miniature import miniature
from game.stage.motion import pulse
from game.stage.stage import Stage
from game.storage.saves import Saves
from game.table.match import AnyMatch, Match
from game.table.rules import AnyGame
from game.table.seating import Seat
from game.table.snapshot import AnySnapshot
from game.today import day_of

CARD_WIDTH, CARD_HEIGHT, GAP, PHOTO = 512, 396, 28, (480, 270)


@dataclass(frozen=True)
class Waiting:
    place: Saves
    snapshot: AnySnapshot
    seats: tuple[Seat, ...]
    """With the names, animals and hats of today."""
    written: datetime

    def load(self, game: AnyGame) -> AnyMatch:
        return self.place.resume(game, self.snapshot)


def day_in_words(day: date, today: date) -> str:
    if (days := (today - day).days) < 2:
        return _("Yesterday") if days == 1 else _("Today")
    return ngettext("{count} day ago", "{count} days ago", days).format(count=days)


class WaitingGames(Overlay):
    first_focus = ("continue",)

    def __init__(
        self,
        stage: Stage,
        box: Box,
        games: Sequence[Waiting],
        text: str,
        today: date,
        outfit: Worn,
        *,
        resume: Callable[[Waiting], object],
        give_up: Callable[[Waiting], object],
        start_anew: Handler | None,
        bring_back: Handler | None,
    ) -> None:
        """Without `start_anew`, all places are taken."""
        super().__init__(stage)
        self._games, self._text, self._today = games, text, today
        self._resume, self._give_up, self._bring_back = resume, give_up, bring_back
        self._start_anew, self._needs_room = start_anew, False
        tables = [
            box.scene()(stage, Match(box.game(), waiting.snapshot), Bystander(outfit))
            for waiting in games
        ]
        self.art = tuple({folder for table in tables for folder in table.art})
        self._photos: list[Picture] = [
            miniature(stage.art, object(), table.pose, PHOTO) for table in tables
        ]

    def draw(self, canvas: Canvas) -> None:
        cards = len(self._games) + 1
        columns, rows = (cards, 1) if cards <= 3 else ((cards + 1) // 2, 2)
        size = columns * (CARD_WIDTH + GAP) + 52, rows * (CARD_HEIGHT + GAP) + 140
        panel = Area.around(offset(CENTRE, 0, 10), *size).moved(0, rise(self.time))
        draw_party_panel(canvas, panel)
        at = CENTRE[0], panel.y + 84
        canvas.text(self._text, at, 44, width=panel.width - 200, height=84, lines=2, pitch=1)
        canvas.narrate(self._text)
        for number in range(cards):
            down, across = divmod(number, columns)
            x = row(CENTRE[0], columns, CARD_WIDTH + GAP)[across]
            y = panel.y + 134 + (CARD_HEIGHT + GAP) * down
            area = Area(x - CARD_WIDTH / 2, y, CARD_WIDTH, CARD_HEIGHT)
            if number < len(self._games):
                self._draw_game(canvas, number, area)
            else:
                on_tap = self._start_anew or self._ask_for_room
                fresh = Answer("new-game", _("New game"), "common/fresh-game", on_tap, YELLOW)
                draw_card(canvas, fresh, area)
        if back := self._bring_back:
            at, icon = (panel.x + 10, panel.bottom - 10), "common/icon-out-of-bin"
            round_button(
                canvas, "bring-back", _("The game before"), at, back, icon=icon, colour=SKY
            )
        repeat_button(canvas, (panel.x + 16, panel.y + 16))
        self.close_button(canvas, panel)

    def _draw_game(self, canvas: Canvas, number: int, area: Area) -> None:
        waiting, suffix = self._games[number], f"-{number + 1}" if number else ""
        widget = Widget(f"continue{suffix}", _("Continue"), area, partial(self._resume, waiting))
        face = plate(canvas, widget, GREEN, 30)
        photo = Area.around((face.centre[0], face.y + 19 + PHOTO[1] / 2), *PHOTO)
        canvas.picture(self._photos[number], photo.centre)
        canvas.patch(photo.grown(3), INK, 10, line=5)
        pitch = min(96, 186 / max(1, len(waiting.seats) - 1))
        for place, seat in enumerate(waiting.seats):
            draw_avatar(canvas, seat, (face.x + 60 + pitch * place, face.bottom - 64), 92)
        canvas.text(
            day_in_words(waiting.written.date(), self._today),
            (face.right - 108, face.bottom - 54),
            32,
            width=186,
            height=76,
            lines=2,
            pitch=1,
        )
        canvas.picture("common/go-badge", (photo.right - 52, photo.bottom - 50), 0.9)
        if challenge := waiting.snapshot.setup.challenge:
            canvas.picture(challenge.picture, (photo.x + 70, photo.y + 70), 0.42)
        elif day := day_of(waiting.snapshot.seed):
            draw_day(canvas, day, (photo.x + 46, photo.y + 48))
        at = area.right - 26, area.y + 26
        if self._needs_room:
            canvas.glow(Area.around(at, 84), 42, 0.4 + 0.6 * pulse(self.time))
        round_button(
            canvas,
            f"bin{suffix}",
            _("Into the bin"),
            at,
            partial(self._give_up, waiting),
            icon="common/icon-bin",
            colour=PINK,
            size=84,
        )

    def _ask_for_room(self) -> None:
        self.sound("common/refuse")
        self._text, self._needs_room = _("The box is full. Put one game into the bin first."), True
