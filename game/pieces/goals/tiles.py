"""A goal as a picture with its number, and the star that it brings."""

from collections.abc import Sequence

from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import PAPER, SAND, YELLOW
from game.stage.geometry import Area, Point, offset, row
from game.table.challenge import Goal
from game.table.goals import Measure, Standing

ART = "journey"
PICTURE_SIZE, ICON_SIZE, STAR_SIZE = 320, 128, 128
"""As they are drawn in their sheets."""


def draw_star(canvas: Canvas, at: Point, size: float, earned: bool, angle: float = 0) -> None:
    canvas.picture("journey/star" if earned else "journey/no-star", at, size / STAR_SIZE, angle)


def draw_stars(canvas: Canvas, at: Point, size: float, earned: Sequence[bool]) -> None:
    """In a shallow smile."""
    for x, has in zip(row(0, len(earned), 0.94 * size), earned, strict=True):
        draw_star(canvas, offset(at, x, -0.22 * abs(x)), size, has, x / size * 12)


def draw_goal(canvas: Canvas, goal: Goal, measure: Measure, at: Point, size: float) -> None:
    """The number stands at the picture's lower right. A bar over an arrow marks a limit."""
    if measure.kind == "yes":
        canvas.picture(measure.picture, at, size / ICON_SIZE)
        return
    canvas.picture(measure.picture, offset(at, -0.26 * size, 0), size / ICON_SIZE)
    number = offset(at, 0.6 * size, 0.24 * size)
    canvas.text(str(goal.number), number, 0.54 * size)
    if measure.kind == "at most":
        canvas.picture("journey/limit", offset(number, 0, -0.46 * size), size / ICON_SIZE)


def draw_tile(
    canvas: Canvas, goal: Goal, measure: Measure, area: Area, verdict: bool | None = None
) -> None:
    """The picture above its sentence."""
    colour = {None: PAPER, True: YELLOW, False: SAND}[verdict]
    canvas.slab(area, colour, 28, line=4, lip=6)
    x, size = area.centre[0], min(ICON_SIZE, area.height - 116)
    words = Area(area.x + 12, area.bottom - 104, area.width - 24, 92)
    draw_goal(canvas, goal, measure, (x, words.y - size / 2 + 2), size)
    text = measure.describe(goal.number)
    canvas.text(text, words.centre, 30, width=words.width, height=words.height, lines=3, pitch=1)


def count_of(part: Standing) -> str:
    if part.measure.kind == "yes" or not part.goal.number:
        return ""
    enough = part.goal.number if part.measure.kind == "at least" else 99
    return f"{max(0, min(part.value, enough))}/{part.goal.number}"
