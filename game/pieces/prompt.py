"""The bar that says who is deciding and what to do."""

import math
from dataclasses import dataclass
from typing import Literal

from game.pieces.players import draw_avatar
from game.stage.canvas import Canvas
from game.stage.geometry import Area
from game.stage.motion import progress
from game.stage.palette import PAPER, PINK, YELLOW
from game.table.seating import Seat

BAR = Area(570, 970, 960, 92)
Tone = Literal["plain", "hint", "refusal"]
_COLOURS: dict[Tone, str] = {"plain": PAPER, "hint": YELLOW, "refusal": PINK}


@dataclass(frozen=True)
class Remark:
    """Takes the prompt's place for a while."""

    text: str
    tone: Tone
    since: float

    def lasts_at(self, time: float) -> bool:
        return self.tone == "hint" or time - self.since < 4


def draw_prompt(
    canvas: Canvas, seat: Seat | None, text: str, tone: Tone = "plain", age: float = 0
) -> None:
    shake = 1 - progress(age, 0, 0.4) if tone == "refusal" else 0
    bar = BAR.moved(14 * shake * math.sin(age * 40), 0)
    canvas.slab(bar, _COLOURS[tone], 46, lip=6)
    x, y = bar.centre
    # Long remarks take two small lines; a prompt should need only one.
    size, lines = (38, 1) if len(text) <= 46 else (30, 2)
    canvas.text(text, (x + 36, y - 3), size, width=bar.width - 130, lines=lines)
    if seat:
        draw_avatar(canvas, seat, (BAR.x + 26, y - 2), 116)
