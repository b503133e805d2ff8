"""Cakozaurus posing for a picture, away from the table and its physics."""

from game.boxes.cakozaurus.components import CAKES
from game.boxes.cakozaurus.scene.props import art, cake_picture
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.geometry import Area, Point, row

BELLY_ROWS = (3, 5, 6, 6, 6, 5, 5, 4)
"""Cubes side by side, from the bottom up."""


def draw_portrait(
    canvas: Canvas, feet: Point, scale: float, face: str, cakes: int, lean: float = 0
) -> None:
    """`face` is the end of a `monster-mood-` picture's name."""

    def paint(layer: Canvas) -> None:
        layer.picture(art("monster-body"), (0, 0))
        spots = [(x, -96 - 29 * up) for up, n in enumerate(BELLY_ROWS) for x in row(-42, n, 30)]
        for number, spot in enumerate(spots[:cakes]):
            cake = CAKES[number * number % 7 % len(CAKES) if number % 4 else 3]
            layer.picture(cake_picture(cake), spot, 0.29, number * 37 % 30 - 15)
        for part in ("glass", "glint", "lip", "arm-rest", "eyes", "pupils", f"mood-{face}"):
            layer.picture(art(f"monster-{part}"), (0, 0))

    portrait = Composite(("portrait", face, cakes), Area(-200, -664, 420, 674), paint)
    canvas.picture(portrait, feet, scale, lean)
