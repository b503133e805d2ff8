"""The rivals' boards along the top."""

from collections.abc import Callable, Sequence
from functools import partial

from game.boxes.cheese_factory.scene import faces, layout
from game.boxes.cheese_factory.scene.faces import art
from game.boxes.cheese_factory.scene.tableau import Tableau
from game.boxes.cheese_factory.state import Row
from game.pieces.players import draw_avatar, name_of
from game.stage.canvas import Canvas, Composite
from game.stage.geometry import Area, offset
from game.stage.palette import CREAM, WHITE, YELLOW
from game.stage.widget import Widget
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
        key = "sign", seat, name_of(seat), tableau.now.players[number], board, playing
        paint = partial(_paint, tableau, number, seat, board, playing)
        sunk = 3 if canvas.pressed == id else 0
        canvas.picture(Composite(key, board.grown(16), paint), (area.x, area.y + sunk))


def _paint(
    tableau: Tableau, number: int, seat: Seat, board: Area, playing: bool, canvas: Canvas
) -> None:
    player = tableau.now.players[number]
    canvas.slab(board, YELLOW if playing else CREAM, 30, lip=6)
    draw_avatar(canvas, seat, (62, 64), 104)
    canvas.text(name_of(seat), (124, 34), 32, align="left", width=166)
    at = layout.sign_hand(board)
    canvas.picture(faces.back(Row.CRAFT), at, 0.36, alpha=1 if player.hand else 0.35)
    canvas.text(str(len(player.hand)), at, 34, WHITE, outline=4)
    machines = tableau.machines(number)
    places = [layout.on_sign(board, n, len(machines), False) for n in range(len(machines))]
    for at, kind in zip(places, machines, strict=True):
        faces.draw_icon(canvas, kind.card, at, 60 if len(machines) < 9 else 48)
    for at, kind in zip(places, machines, strict=True):
        faces.draw_count(canvas, kind.copies, offset(at, 10, 20))
    for n, cheese in enumerate(player.cheeses):
        at = layout.on_sign(board, n, len(player.cheeses), True)
        faces.draw_icon(canvas, cheese.recipe, at, 54)
        if cheese.sealed:
            canvas.picture(art("wax-seal"), offset(at, -12, 14), 0.34)
    if player.chef:
        faces.draw_icon(
            canvas, player.chef, (board.right - 104, 36), 58, 0.3 if player.chef_used else 1
        )
    faces.draw_coin(canvas, player.score, layout.sign_score(board), 66)
