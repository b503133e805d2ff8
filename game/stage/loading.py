"""The moving picture shown while art is being made. It needs only the program's icon."""

from functools import partial
from importlib.resources import files

import pygame

from game.language import _
from game.stage.drawing.canvas import Bitmap, Canvas
from game.stage.drawing.display_list import blittable
from game.stage.drawing.palette import GREEN, INK, LILAC, PINK, RASPBERRY, SKY, WHITE, WOOD, YELLOW
from game.stage.geometry import CENTRE, Area, offset, row
from game.stage.motion import hump
from game.stage.window import TITLE

COLOURS = (YELLOW, PINK, SKY, GREEN, LILAC)
WALL, STRIPE = "#b4ebdf", "#c6f1e7"
TABLE = 760


def draw_loading(canvas: Canvas, seconds: float) -> None:
    canvas.still("loading", _paint_room)
    for number, x in enumerate(row(CENTRE[0], len(COLOURS), 130)):
        hop = max(0.0, hump((seconds * 1.6 - number * 0.16) % 1.8))
        at = x, TABLE - 46 - 90 * hop
        canvas.slab(Area.around(at, 100), COLOURS[number], 24, lip=12)
        for side in (-18, 18):
            canvas.patch(Area.around(offset(at, side, -14), 12, 18), INK, 6)
        with canvas.clipped(Area.around(offset(at, 0, 22), 60, 32)):  # a smile is half a circle
            canvas.patch(Area.around(offset(at, 0, 6), 40 if hop else 28), INK, 20)
    canvas.text(_("Setting the table…"), (CENTRE[0], TABLE + 150), 60)


def _paint_room(canvas: Canvas) -> None:
    window = canvas.window.grown(40)
    canvas.veil(1, WALL)
    for x in row(CENTRE[0], int(window.width // 160) + 2, 160):
        canvas.patch(Area(x - 40, window.y, 80, window.height), STRIPE, 0)
    canvas.slab(Area(window.x, TABLE, window.width, window.bottom - TABLE), WOOD, 0)
    canvas.slab(Area.around((CENTRE[0], 460), 760, 150), RASPBERRY, 50)
    canvas.text(TITLE, (CENTRE[0], 454), 104, WHITE, outline=5)
    canvas.picture(Bitmap("icon", partial(_icon, 280)), (CENTRE[0], 240))


def _icon(size: float, scale: float) -> pygame.Surface:
    with (files("assets") / "icon.png").open("rb") as file:
        icon = pygame.image.load(file, "png")
    return pygame.transform.smoothscale(blittable(icon), [round(size * scale)] * 2)
