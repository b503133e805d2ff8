"""Cakozaurus posing for a picture, away from the table and its physics."""

from game.boxes.cakozaurus.components import CAKES
from game.boxes.cakozaurus.pictures import art, slice_of
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.geometry import Area, row

BELLY_ROWS = ((-44, 3), (-42, 4), (-42, 5), (-42, 5), (-44, 5), (-54, 4), (-60, 3), (-60, 3))
"""The middle of each row of cakes and how many lie in it, from the bottom up."""


def portrait(face: str, cakes: int) -> Composite:
    """It stands on its pivot. `face` is the end of a `monster-mood-` picture's name."""

    def paint(canvas: Canvas) -> None:
        canvas.picture(art("monster-body"), (0, 0))
        rows = enumerate(BELLY_ROWS)
        spots = [(x, -98 - 34 * up) for up, (middle, n) in rows for x in row(middle, n, 37)]
        for number, spot in enumerate(spots[:cakes]):
            cake = CAKES[number * number % 7 % len(CAKES) if number % 4 else 3]
            canvas.picture(slice_of(cake), spot, 0.38, number * 37 % 50 - 25)
        for part in ("glass", "glint", "lip", "arm-rest", "eyes", "pupils", f"mood-{face}"):
            canvas.picture(art(f"monster-{part}"), (0, 0))

    return Composite(("portrait", face, cakes), Area(-200, -664, 420, 674), paint)
