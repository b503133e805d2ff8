"""The bar that says who is deciding and what to do."""

import math
from dataclasses import dataclass
from typing import Literal

from game.pieces.players import draw_avatar
from game.stage.canvas import Canvas
from game.stage.geometry import Area, Point
from game.stage.motion import comfort, progress
from game.stage.palette import PAPER, PINK, YELLOW
from game.table.seating import Seat

BAR = Area(570, 970, 960, 92)
BUTTON = 76
Tone = Literal["plain", "hint", "refusal", "lesson"]
_COLOURS: dict[Tone, str] = {"plain": PAPER, "hint": YELLOW, "refusal": PINK, "lesson": "#c9f3ea"}


@dataclass(frozen=True)
class Remark:
    """Takes the prompt's place for a while."""

    text: str
    tone: Tone
    since: float

    def lasts_at(self, time: float) -> bool:
        return self.tone == "hint" or time - self.since < 4


def draw_prompt(
    canvas: Canvas, seat: Seat | None, text: str, tone: Tone, age: float, buttons: int
) -> None:
    """Leaves room at its right end for a number of `buttons`."""
    shaking = tone == "refusal" and not comfort.reduced_motion
    bar = BAR.moved(14 * shaking * (1 - progress(age, 0, 0.4)) * math.sin(age * 40), 0)
    canvas.slab(bar, _COLOURS[tone], 46, lip=6)
    left, right = bar.x + 96, bar.right - 16 - BUTTON * buttons
    # Long remarks take two small lines; a prompt should need only one.
    size, lines = (38, 1) if len(text) * 17 <= right - left else (30, 2)
    canvas.text(
        text, ((left + right) / 2, bar.centre[1] - 3), size, width=round(right - left), lines=lines
    )
    if seat:
        draw_avatar(canvas, seat, (BAR.x + 26, bar.centre[1] - 2), 116)


def button_place(number: int) -> Point:
    """Counted from the bar's right end."""
    return BAR.right - 45 - BUTTON * number, BAR.centre[1] - 1
