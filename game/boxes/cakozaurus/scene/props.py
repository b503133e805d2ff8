"""Pictures that several parts of the bakery share."""

from collections.abc import Sequence

from game.boxes.cakozaurus.components import Cake, Components, Order
from game.boxes.cakozaurus.orders import fill
from game.pieces.dice import Face
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.palette import RASPBERRY, WHITE
from game.stage.geometry import Area, Point, offset, row

CAKE_SIZE = 96
"""As drawn in the art."""
DISPLAY_COLOURS = ("#ff9ec7", "#ffd43b", "#8fdc6b", "#6fd3e8", "#b79cf5", "#ffab5e")
DISPLAY_TINTS = ("#ffd0e2", "#ffeb9e", "#cdf0b6", "#bdebf5", "#dbcefb", "#ffd6ae")


def art(name: str) -> str:
    return f"cakozaurus/{name}"


def cake_picture(cake: Cake) -> str:
    return art(f"cake-{cake}")


def die_faces(components: Components) -> list[Face]:
    return [Face(pips, DISPLAY_COLOURS[pips - 1]) for pips in components.die.faces]


def served(order: Order, cubes: Sequence[int], kinds: Sequence[Cake]) -> tuple[Cake | None, ...]:
    """For each cake on the order: itself, a joker, or nothing yet."""
    return tuple(None if cube is None else kinds[cube] for cube in fill(order, cubes, kinds).cubes)


def ticket(display: int, order: Order, have: tuple[Cake | None, ...]) -> Composite:
    """A cake that is there has a tick, or a joker's star; one that is missing has an empty ring."""

    def paint(canvas: Canvas) -> None:
        canvas.picture(art("ticket"), (0, 0))
        canvas.patch(Area(-95, -59, 190, 34), DISPLAY_TINTS[display], 9)
        canvas.slab(Area.around((0, -58), 24), RASPBERRY, 12, line=3, lip=4)
        canvas.picture(art(f"sign-{display}"), (-78, -52), 0.88)
        for x, cake, there in zip(row(0, len(order), 60), order, have, strict=True):
            canvas.picture(cake_picture(cake), (x, 10), 54 / CAKE_SIZE)
            corner = x + 14, 40
            if there == "joker":
                canvas.picture(cake_picture("joker"), corner, 0.36)
            elif there:
                canvas.picture("common/tick", corner, 0.95)
            else:
                canvas.slab(Area.around(corner, 24), WHITE, 12, line=2.5, lip=0)

    return Composite(("ticket", display, order, have), Area(-110, -82, 220, 162), paint)


def draw_count(canvas: Canvas, count: int, at: Point, size: float = 36) -> None:
    canvas.slab(
        Area.around(at, size * (1 if count < 10 else 1.25), size), WHITE, size, line=3, lip=0
    )
    canvas.text(str(count), offset(at, 0, -1), size * 0.78)
