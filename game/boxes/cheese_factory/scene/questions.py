"""The questions to the table: a fire and a bluff. They look the same whatever a hand holds."""

from functools import partial
from typing import TYPE_CHECKING

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import ids
from game.boxes.cheese_factory.scene import faces, layout, words
from game.boxes.cheese_factory.scene.faces import HIDDEN
from game.boxes.cheese_factory.state import Burning
from game.language import _
from game.pieces.players import draw_avatar
from game.pieces.question import rise
from game.stage.buttons import button
from game.stage.canvas import Canvas
from game.stage.geometry import Area
from game.stage.palette import CREAM, GREEN, ORANGE, SAND, SKY

if TYPE_CHECKING:
    from game.boxes.cheese_factory.scene.workshop import Workshop

BOARD = Area(130, 606, 1660, 336)


def draw_question(canvas: Canvas, scene: "Workshop", seat: int) -> None:
    board = BOARD.moved(0, rise(scene.time - scene.asked_at))
    phase, name = scene.view.phase, scene.name(seat)
    hand = scene.view_of(seat).hand
    if scene.secret_hands and not scene.peek.open:
        hand = (HIDDEN,) * len(hand)
    answers: tuple[tuple[str, str, act.Action, str], ...]
    if isinstance(phase, Burning):
        title = _("{name}, will you put the fire out?")
        note = _("It takes one {token} from your hand.").format(token=words.name(ids.TOKEN))
        able = ids.TOKEN in hand or scene.secret_hands
        answers = (
            ("put-out", _("Put it out"), act.PutOut(), SKY if able else SAND),
            ("let-burn", _("Let it burn"), act.LetBurn(), ORANGE),
        )
    else:
        title = _("{name}, is it really all milk?")
        note = _("Catch a fib, and there is no cheese. Doubt the truth, and you lose your hand.")
        answers = (
            ("doubt", _("I doubt it!"), act.Doubt(), ORANGE),
            ("believe", _("I believe it"), act.Believe(), GREEN),
        )
    canvas.slab(board, CREAM, 44)
    draw_avatar(canvas, scene.setup.seats[seat], (board.x + 90, board.y + 30), 170)
    canvas.text(title.format(name=name), (board.centre[0], board.y + 50), 52, width=1240)
    canvas.text(note, (board.centre[0], board.y + 106), 32, face="bold", width=1280)
    y = board.y + 230
    if scene.secret_hands:
        scene.peek.draw(canvas, Area.around((board.x + 100, y), *layout.PEEK[2:]))
    for number, card in enumerate(hand):
        at, angle = layout.fan(number, len(hand), Area.around((board.x + 510, y), 640, 160))
        canvas.picture(faces.tall(card), at, angle=angle)
    for number, (id, label, action, colour) in enumerate(answers):
        area = Area.around((board.x + 1050 + 390 * number, y), 366, 124)
        button(canvas, id, label, area, partial(scene.choose, action), colour=colour)
