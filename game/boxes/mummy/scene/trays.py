"""A friend's tray: three rows of rolls, each of which turns over when it is full."""

from functools import partial

from game.boxes.mummy.components import TRAY_ROWS, Colour, TrayColour
from game.boxes.mummy.scene.friends import LARGEST
from game.pieces.cards import Card
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.geometry import Area, Point, offset, row
from game.stage.motion import Script

SIZE = 240
ROLL_SCALE = 0.94 / LARGEST
_PITCH = 68
_ROW = Area.around((0, 0), 216, 76)


class Tray:
    def __init__(self, colour: TrayColour, at: Point, rolls_per_row: int) -> None:
        self.colour, self.at = colour, at
        self.area = Area.around(at, SIZE)
        self._width = rolls_per_row
        self._filled: set[int] = set()
        self._turned: dict[int, Card] = {}

    def show(self, filled: int) -> None:
        self._filled = set(range(filled))
        rows = range(filled // self._width)
        self._turned = {n: Card("mummy/row-wrapped", self.row_at(n)) for n in rows}

    def fill(self, space: int) -> None:
        self._filled.add(space)

    def row_at(self, number: int) -> Point:
        return self.at[0], row(self.at[1] - 2, TRAY_ROWS, _PITCH)[number]

    def space_at(self, space: int) -> Point:
        number, column = divmod(space, self._width)
        return offset(self.row_at(number), self._columns()[column], 0)

    def turn_over(self, number: int) -> Script:
        def paint(canvas: Canvas) -> None:
            for x in self._columns():
                canvas.picture(f"mummy/roll-{self.colour}", (x, 0), ROLL_SCALE)

        rolls = Composite(("full row", self.colour, self._width), _ROW, paint)
        self._turned[number] = Card(rolls, self.row_at(number))
        return self._turned[number].flip("mummy/row-wrapped", 0.45)

    def draw(
        self, canvas: Canvas, promised: int = 0, promised_colour: Colour | None = None
    ) -> None:
        """The next `promised` spaces show, faintly, the rolls that would go there."""
        rolls = frozenset(self._filled), frozenset(self._turned), promised, promised_colour
        key = "tray", self.colour, self.at, self._width, rolls
        paint = partial(self._paint, promised, promised_colour)
        canvas.picture(Composite(key, self.area.grown(34), paint), (0, 0))
        for turned in self._turned.values():
            turned.draw(canvas)

    def _paint(self, promised: int, promised_colour: Colour | None, canvas: Canvas) -> None:
        canvas.picture(f"mummy/tray-{self.colour}", self.at)
        for space in range(TRAY_ROWS * self._width):
            at = self.space_at(space)
            if space // self._width in self._turned:
                continue
            if space in self._filled:
                canvas.picture(f"mummy/roll-{self.colour}", at, ROLL_SCALE)
            elif space < len(self._filled) + promised:
                roll = f"mummy/roll-{promised_colour or self.colour}"
                canvas.picture(roll, at, 0.8 * ROLL_SCALE, alpha=0.7 if promised_colour else 0.45)
            else:
                canvas.picture("mummy/space", at)

    def _columns(self) -> list[float]:
        return row(0, self._width, _PITCH - 2)
