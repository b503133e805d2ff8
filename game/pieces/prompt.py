"""The bar that says who is deciding and what to do."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.stage.drawing.canvas import Canvas, Picture
from game.stage.drawing.palette import PAPER, PINK, YELLOW
from game.stage.drawing.text import count_lines
from game.stage.geometry import Area, Point
from game.stage.motion import progress, shake

BAR = Area(570, 970, 960, 92)
SPEAKER, SPEAKER_SIZE = (BAR.x + 26, BAR.centre[1] - 2), 116
BUTTON, LINE = 76, 32
ICON_PITCH, ICON_SCALE = 72, 0.76
Icon = tuple[Picture, float]
"""With the scale that makes it about 90 pixels across."""
Tone = Literal["plain", "hint", "refusal", "lesson"]
_COLOURS: dict[Tone, str] = {"plain": PAPER, "hint": YELLOW, "refusal": PINK, "lesson": "#c9f3ea"}


class Remark(NamedTuple):
    """Takes the prompt's place for a while."""

    text: str
    tone: Tone
    since: float

    def lasts_at(self, time: float) -> bool:
        return self.tone == "hint" or time - self.since < 4


def draw_prompt(
    canvas: Canvas, text: str, tone: Tone, age: float, buttons: int, icons: Sequence[Icon] = ()
) -> None:
    """Leaves room at its right end for a number of `buttons`, and grows for a long text."""
    indent = 96 + (ICON_PITCH * len(icons) + 12 if icons else 0)
    width = BAR.width - 16 - indent - BUTTON * buttons
    size, lines = (38, 1) if count_lines(text, 34, width) == 1 else (30, 2)
    more = max(0, count_lines(text, 28, width) - 2)
    # A third line takes the room below and the margins, so that the table stays in sight.
    up, down, margin = (LINE * (more - 1) + 4, 12, 12) if more else (0, 0, 22)
    jolt = 14 * (tone == "refusal") * (1 - progress(age, 0, 0.4)) * shake(age * 40)
    bar = Area(BAR.x + jolt, BAR.y - up, BAR.width, BAR.height + up + down)
    canvas.slab(bar, _COLOURS[tone], 46, lip=6)
    for number, (picture, scale) in enumerate(icons):
        at = bar.x + 96 + ICON_PITCH * (number + 0.5), bar.centre[1] - 3
        canvas.picture(picture, at, scale * ICON_SCALE)
    middle, lines = (bar.x + indent + width / 2, bar.centre[1] - 3), lines + more
    height, pitch = bar.height - margin, 1 if more else 1.1
    canvas.text(text, middle, size, width=width, height=height, lines=lines, pitch=pitch)


def button_place(number: int) -> Point:
    """Counted from the bar's right end."""
    return BAR.right - 45 - BUTTON * number, BAR.centre[1] - 1
