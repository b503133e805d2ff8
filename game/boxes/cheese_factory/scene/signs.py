"""The rivals' boards along the top."""

from collections.abc import Callable, Sequence
from functools import partial

from game.boxes.cheese_factory.scene import faces, layout
from game.boxes.cheese_factory.scene.tableau import Tableau
from game.boxes.cheese_factory.state import Row
from game.pieces.players import draw_avatar, name_of
from game.stage.drawing.canvas import Canvas, Composite
from game.stage.drawing.palette import CREAM, STEEL, WHITE, YELLOW
from game.stage.geometry import Area, Point, offset, row
from game.stage.input.widget import Widget
from game.table.seating import Seat


def draw_signs(
    canvas: Canvas, tableau: Tableau, seats: Sequence[Seat], on_tap: Callable[[int], object]
) -> None:
    turn = tableau.now.turn
    for number in tableau.rivals:
        area, seat, id = tableau.sign(number), seats[number], f"rival-{number}"
        canvas.offer(Widget(id, name_of(seat), area, partial(on_tap, number)))
        playing = turn.number > 0 and turn.seat == number
        if playing:
            canvas.glow(area, 30)
        board = Area(0, 0, area.width, area.height)
        key = "sign", seat, name_of(seat), tableau.now.players[number], board
        paint = partial(_paint, tableau, number, seat, board)
        sunk = 3 if canvas.pressed == id else 0
        canvas.slab(area.moved(0, sunk), YELLOW if playing else CREAM, 30, lip=6)
        canvas.picture(Composite(key, board.grown(16), paint), (area.x, area.y + sunk))


def _paint(tableau: Tableau, number: int, seat: Seat, board: Area, canvas: Canvas) -> None:
    player = tableau.now.players[number]
    draw_avatar(canvas, seat, (62, 64), 104)
    canvas.text(name_of(seat), (118, 34), 32, align="left", width=196)
    at = layout.sign_hand(board)
    canvas.picture(faces.back(Row.CRAFT), at, 0.36, alpha=1 if player.hand else 0.35)
    _draw_number(canvas, len(player.hand), at)
    at = layout.sign_cheeses(board)
    best = max(player.cheeses, key=lambda cheese: cheese.points, default=None)
    faces.draw_icon(canvas, best.recipe if best else "blue", at, 58, 1 if best else 0.2)
    _draw_number(canvas, len(player.cheeses), at)
    if player.chef:
        faces.draw_icon(canvas, player.chef, (276, 88), 62, 0.25 if player.chef_used else 1)
    shelf = Area(318, 12, board.width - 404, 108)
    canvas.patch(shelf, "#dcebf5", 14)
    for x in row(shelf.centre[0], int(shelf.width // 28), 28):
        for y in row(shelf.centre[1] - 4, 3, 28):
            canvas.patch(Area.around((x, y), 6), "#b4cbdd", 3)
    canvas.slab(Area(shelf.x, shelf.bottom - 12, shelf.width, 12), STEEL, 6, line=3, lip=0)
    machines = tableau.machines(number)
    places = [layout.on_sign(board, n, len(machines)) for n in range(len(machines))]
    for (at, size), kind in zip(places, machines, strict=True):
        faces.draw_icon(canvas, kind.card, at, size)
    for (at, size), kind in zip(places, machines, strict=True):
        faces.draw_count(canvas, kind.copies, offset(at, size / 4, size / 4))
    faces.draw_coin(canvas, player.score, layout.sign_score(board), 76)


def _draw_number(canvas: Canvas, count: int, icon: Point) -> None:
    canvas.text(str(count), offset(icon, 16, 16), 30, WHITE, outline=4)
