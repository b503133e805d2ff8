"""A seat's little factory, empty: a sign in the seat's colour, a wall, a belt and a shelf."""

from game.boxes.cheese_factory.pictures import MACHINE_BLUE, art
from game.boxes.cheese_factory.scene.layout import Spread, Zones
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.palette import INK, PAPER, WOOD
from game.stage.geometry import Area, row

SIGN, BRICK = 78, (62, 28)
RADIUS = 24


def factory(board: Area, zones: Zones, spread: Spread, colour: str) -> Composite:
    def paint(canvas: Canvas) -> None:
        canvas.slab(board, PAPER, RADIUS, line=4, lip=4)
        inside = Area(board.x + 4, board.y + 4, board.width - 8, board.height - 12)
        canvas.patch(inside, colour, RADIUS - 4, alpha=0.12)
        wall = Area(inside.x + 6, board.y + SIGN, inside.width - 12, board.height - SIGN - 16)
        _lay_bricks(canvas, wall, colour)
        with canvas.clipped(board._replace(height=SIGN)):
            canvas.patch(inside, colour, RADIUS - 4, alpha=0.4)
        canvas.patch(Area(inside.x, board.y + SIGN - 2, inside.width, 3), INK, 0, alpha=0.3)
        if spread != "cheeses":
            _draw_line(canvas, zones.machines)
        if spread != "machines":
            _draw_shelf(canvas, zones.cheeses, zones.cheeses.bottom + 24 < board.bottom)

    return Composite(("factory", board, zones, spread, colour), board.grown(20), paint)


def _lay_bricks(canvas: Canvas, wall: Area, colour: str) -> None:
    width, height = BRICK
    with canvas.clipped(wall):
        for course in range(int(wall.height // height) + 1):
            for number in range(-1, int(wall.width // width) + 1):
                x, y = wall.x + width * (number + course % 2 / 2), wall.y + 4 + height * course
                shade = 0.2 if (number + 2 * course) % 5 == 0 else 0.1
                canvas.patch(Area(x, y, width - 5, height - 5), colour, 6, alpha=shade)


def _draw_line(canvas: Canvas, zone: Area) -> None:
    """The machines stand before a steel plate, on a belt."""
    canvas.patch(zone.grown(2), MACHINE_BLUE, 18)
    canvas.patch(zone.grown(2), "#9db4d6", 18, line=2)
    belt = Area(zone.x - 2, zone.bottom - 12, zone.width + 4, 16)
    canvas.patch(belt, "#55648f", 8)
    for x in row(belt.centre[0], 13, (belt.width - 18) / 12):
        canvas.picture(art("roller"), (x, belt.centre[1]), 0.7)


def _draw_shelf(canvas: Canvas, zone: Area, on_brackets: bool) -> None:
    plank = Area(zone.x, zone.bottom - 11, zone.width, 14)
    for x in (plank.x + 30, plank.centre[0] - 7, plank.right - 44) if on_brackets else ():
        canvas.slab(Area(x, plank.y + 6, 14, 24), "#a9733f", 5, line=3, lip=0)
    canvas.slab(plank, WOOD, 6, line=3, lip=0)
