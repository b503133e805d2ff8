"""The goals in small: on the table all through a challenge, and beside its results."""

from collections.abc import Sequence

from game.language import _
from game.pieces.goals.tiles import ICON_SIZE, count_of, draw_star
from game.stage.buttons import Handler, plate
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import CREAM, INK, SOFT_INK, YELLOW
from game.stage.geometry import Area, offset, row
from game.stage.input.widget import Widget
from game.stage.motion import comfort, hump, overshoot, progress
from game.table.goals import Standing, stars

BESIDE_RESULTS = Area(30, 84, 400, 162)
POP_SECONDS = 0.5


class Plaque:
    def __init__(self, standing: Sequence[Standing]) -> None:
        self.standing = standing
        self._changed = [-POP_SECONDS] * len(standing)

    def follow(self, standing: Sequence[Standing], now: float) -> bool:
        """True if a goal has just been reached."""
        pairs = list(zip(self.standing, standing, strict=True))
        for number, (old, new) in enumerate(pairs):
            if (count_of(old), old.verdict) != (count_of(new), new.verdict):
                self._changed[number] = now
        self.standing = standing
        return any(new.verdict and not old.verdict for old, new in pairs)

    def draw(self, canvas: Canvas, area: Area, now: float, on_tap: Handler) -> None:
        face = plate(canvas, Widget("goals", _("Goals"), area, on_tap), CREAM, 24)
        room = Area(face.x + 5, face.y + 7, face.width - 10, face.height - 12)
        count = len(self.standing)
        across, down = (count, 1) if area.width > area.height else (1, count)
        width, height = room.width / across, room.height / down
        for number, part in enumerate(self.standing):
            pop = hump(progress(now, self._changed[number], POP_SECONDS))
            left, top = room.x + width * (number % across), room.y + height * (number % down)
            grown = 1 if comfort.reduced_motion else 1 + 0.4 * pop
            _draw_cell(canvas, part, Area(left, top, width, height), grown)


def draw_outcome(canvas: Canvas, standing: Sequence[Standing], age: float) -> None:
    area, any_stars = BESIDE_RESULTS, bool(stars(standing))
    with canvas.shifted(0, -260 * (1 - overshoot(progress(age, 0.2, 0.4)))):
        canvas.slab(area, CREAM, 34)
        for x, part in zip(row(area.centre[0], len(standing), 128), standing, strict=True):
            counted = part.measure.kind != "yes"
            canvas.picture(
                part.measure.picture, (x, area.y + 92 - 16 * counted), 0.72 - 0.16 * counted
            )
            if counted:
                canvas.text(str(part.goal.number), (x, area.bottom - 32), 34)
            draw_star(canvas, (x, area.y - 8), 96, any_stars and bool(part.verdict))


def _draw_cell(canvas: Canvas, part: Standing, cell: Area, grown: float) -> None:
    count, missed = count_of(part), part.verdict is False
    if part.verdict:
        canvas.patch(cell.grown(-1), YELLOW, 18)
    at, size = (offset(cell.centre, 6, -15), 48) if count else (offset(cell.centre, 4, 4), 64)
    canvas.picture(part.measure.picture, at, grown * size / ICON_SIZE, alpha=0.45 if missed else 1)
    if count:
        under = cell.centre[0], cell.bottom - 17
        canvas.text(count, under, 28, SOFT_INK if missed else INK)  # no room for larger text
    mark = offset(cell.centre, -30, -25)
    if missed:
        canvas.picture("journey/missed", mark, 0.7)
    else:
        draw_star(canvas, mark, 32 * grown, bool(part.verdict))
