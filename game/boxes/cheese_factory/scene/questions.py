"""The questions to the table: a fire and a bluff. They look the same whatever a hand holds."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.boxes.cheese_factory import actions as act
from game.boxes.cheese_factory import ids, words
from game.boxes.cheese_factory.ids import Card
from game.boxes.cheese_factory.scene import faces, layout
from game.boxes.cheese_factory.scene.faces import HIDDEN
from game.boxes.cheese_factory.state import Burning
from game.language import _
from game.pieces.panel import draw_panel
from game.pieces.players import draw_avatar
from game.pieces.question import Answer, rise
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN, ORANGE, SAND, SKY, STEEL
from game.stage.geometry import Area, row

if TYPE_CHECKING:
    from game.boxes.cheese_factory.scene.workshop import Workshop

BOARD = Area(130, 600, 1660, 336)
ARMING = 0.6
"""The next seat gets the same buttons, which a double tap must not press for it."""

_icon = partial(faces.icon, size=92)


def draw_question(canvas: Canvas, scene: "Workshop", seat: int) -> None:
    board = BOARD.moved(0, rise(scene.time - scene.asked_at))
    hand = scene.view_of(seat).hand
    if scene.secret_hands and not scene.peek.open:
        hand = (HIDDEN,) * len(hand)
    burning = isinstance(scene.view.phase, Burning)
    title, note, answers = _fire(scene, hand) if burning else _bluff(scene)
    draw_panel(canvas, board, STEEL)
    draw_avatar(canvas, scene.setup.seats[seat], (board.x + 90, board.y + 30), 170)
    x, y = board.centre[0], board.y + 230
    canvas.text(title.format(name=scene.name(seat)), (x, board.y + 50), 52, width=1240)
    canvas.text(note, (x, board.y + 106), 32, face="bold", width=1280)
    if scene.secret_hands:
        scene.peek.draw(canvas, Area.around((board.x + 100, y), *layout.PEEK[2:]))
    for number, card in enumerate(hand):
        at, angle = layout.fan(number, len(hand), Area.around((board.x + 500, y), 620, 160))
        canvas.picture(faces.tall(card), at, angle=angle)
    for left, answer in zip(row(board.x + 1232, 2, 404), answers, strict=True):
        area = Area.around((left, y), 388, 124)
        with canvas.untouchable(scene.time - scene.asked_at < ARMING * scene.stage.speed):
            answer.draw(canvas, area)


def _fire(scene: "Workshop", hand: Sequence[Card]) -> tuple[str, str, list[Answer]]:
    able = ids.TOKEN in hand or scene.secret_hands
    note = _("It takes one {token} from your hand.") if able else _("You would need a {token}.")
    put_out, let_burn = partial(scene.choose, act.PutOut()), partial(scene.choose, act.LetBurn())
    answers = [
        Answer("put-out", _("Put it out"), _icon(ids.TOKEN), put_out, SKY if able else SAND),
        Answer("let-burn", _("Let it burn"), _icon(ids.FIRE), let_burn, ORANGE),
    ]
    title = _("{name}, will you put the fire out?")
    return title, note.format(token=words.name(ids.TOKEN)), answers


def _bluff(scene: "Workshop") -> tuple[str, str, list[Answer]]:
    doubt, believe = partial(scene.choose, act.Doubt()), partial(scene.choose, act.Believe())
    answers = [
        Answer("doubt", _("I doubt it!"), _icon(ids.BLUFF), doubt, ORANGE),
        Answer("believe", _("I believe it"), _icon("goat_milk"), believe, GREEN),
    ]
    note = _("Catch a fib, and there is no cheese. Doubt the truth, and you lose your hand.")
    return _("{name}, is it really all milk?"), note, answers
