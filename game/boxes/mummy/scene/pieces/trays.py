"""A friend's tray: three rows of rolls, each of which turns over when it is full."""

from functools import partial

from game.boxes.mummy.components import TRAY_ROWS, TrayColour
from game.boxes.mummy.scene.layout import LARGEST
from game.pieces.cards import Card
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.palette import WHITE
from game.stage.geometry import Area, Point, offset, row
from game.stage.motion import Script, comfort, glide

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
        """A full row springs up, to be turned over."""
        self._filled.add(space)
        if self.is_full(number := space // self._width):
            self._lifted(number).lift = 0.9

    def row_at(self, number: int) -> Point:
        return self.at[0], row(self.at[1] - 2, TRAY_ROWS, _PITCH)[number]

    def space_at(self, space: int) -> Point:
        number, column = divmod(space, self._width)
        return offset(self.row_at(number), self._columns()[column], 0)

    def row_area(self, number: int) -> Area:
        return Area.around(self.row_at(number), _ROW.width, _ROW.height)

    def is_full(self, number: int) -> bool:
        return self._filled >= set(range(number * self._width, (number + 1) * self._width))

    def tilt(self, number: int, degrees: float) -> None:
        """A hand has the row by its edge."""
        self._lifted(number).turn = 0 if comfort.reduced_motion else degrees

    def turn_over(self, number: int) -> Script:
        plank = self._lifted(number)
        yield from glide(plank, 0.2, turn=88, lift=1)
        plank.picture, plank.turn = "mummy/row-wrapped", -88
        yield from glide(plank, 0.25, turn=0, lift=0)

    def _lifted(self, number: int) -> Card:
        def paint(canvas: Canvas) -> None:
            canvas.glow(_ROW.grown(-4), 12)
            canvas.slab(_ROW.grown(-2), WHITE, 12, lip=5)
            for x in self._columns():
                canvas.picture(f"mummy/roll-{self.colour}", (x, 0), ROLL_SCALE)

        rolls = Composite(("full row", self.colour, self._width), _ROW.grown(30), paint)
        return self._turned.setdefault(number, Card(rolls, self.row_at(number)))

    def draw(self, canvas: Canvas, promised: int = 0) -> None:
        """The next `promised` spaces show, faintly, the rolls that would go there."""
        rolls = frozenset(self._filled), frozenset(self._turned), promised
        key = "tray", self.colour, self.at, self._width, rolls
        paint = partial(self._paint, promised)
        canvas.picture(Composite(key, self.area.grown(34), paint), (0, 0))
        for turned in sorted(self._turned.values(), key=lambda plank: plank.lift):
            turned.draw(canvas)

    def _paint(self, promised: int, canvas: Canvas) -> None:
        canvas.picture(f"mummy/tray-{self.colour}", self.at)
        for space in range(TRAY_ROWS * self._width):
            at = self.space_at(space)
            if space // self._width in self._turned:
                continue
            if space in self._filled:
                canvas.picture(f"mummy/roll-{self.colour}", at, ROLL_SCALE)
            elif space < len(self._filled) + promised:
                roll = f"mummy/roll-{self.colour}"
                canvas.picture(roll, at, 0.8 * ROLL_SCALE, alpha=0.45)
            else:
                canvas.picture("mummy/space", at)

    def _columns(self) -> list[float]:
        return row(0, self._width, _PITCH - 2)
