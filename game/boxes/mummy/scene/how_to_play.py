"""How to play, in moving pictures that need no reading."""

import math

from game.boxes.mummy import words
from game.boxes.mummy.components import TRAY_ROWS, TRAYS, Paper
from game.boxes.mummy.scene.layout import LARGEST, RUG
from game.boxes.mummy.scene.pieces.basket import HEAPED_SCALE, Basket, draw_rug, rolls_of
from game.boxes.mummy.scene.pieces.dice import faces_for
from game.boxes.mummy.scene.pieces.friends import Friend
from game.boxes.mummy.scene.pieces.grids import BACK
from game.boxes.mummy.scene.pieces.robbers import Mood, draw_pair
from game.boxes.mummy.scene.pieces.trays import ROLL_SCALE, Tray
from game.boxes.mummy.state import Place
from game.pieces.box import Page
from game.pieces.dice import Die
from game.pieces.dice.rotation import Rotation
from game.pieces.effects import draw_hand
from game.stage.drawing.canvas import Canvas, Picture
from game.stage.drawing.palette import GREEN, INK
from game.stage.geometry import Area, Point, between, mix, offset, row
from game.stage.motion import bounce, hump, progress, smooth

LIT, UNLIT = "#f7dd9a", "#b9835c"
_FACES = faces_for((0, 0, 0, 0, 1, 2))


def _turning(canvas: Canvas, at: Point, face: str, part: float) -> None:
    picture, turn = (BACK, 180 * part) if part < 0.5 else (f"mummy/card-{face}", 180 * part - 180)
    canvas.picture(picture, offset(at, 0, -20 * hump(part)), turn=turn)


def _arc(start: Point, end: Point, part: float) -> Point:
    return offset(between(start, end, smooth(part)), 0, -110 * hump(part))


def _goal(canvas: Canvas, seconds: float) -> None:
    now = seconds % 8
    wrapped = TRAY_ROWS * progress(now, 1, 3.3)
    done = wrapped == TRAY_ROWS
    canvas.picture("mummy/glow", (-560, 20))
    canvas.picture("mummy/mask", (-560, 20))
    for number, colour in enumerate(TRAYS):
        at = -280 + 250 * number, 190
        Friend(colour, at, 1.15, "fierce" if done else "calm", wrapped).draw(canvas, seconds)
    walked = progress(now, 0, 4.3) - progress(now, 5.5, 2.5)
    facing = 1 if now > 5.5 else -1
    mood: Mood = "scared" if done else "sly"
    draw_pair(canvas, (mix(570, 480, walked), 190), 0.65, seconds, mood, facing, 6 * walked)


def _reveal(canvas: Canvas, seconds: float) -> None:
    now = seconds % 6
    turned = {1: ("green-1", 0.9), 7: ("blue-2", 2.4), 3: ("yellow-1", 3.9)}
    places = [(-340 + 170 * (n % 5), -110 + 170 * (n // 5)) for n in range(10)]
    for number, at in enumerate(places):
        face, when = turned.get(number, ("", 99))
        _turning(canvas, at, face, progress(now, when, 0.4))
    for number, (_, when) in turned.items():
        if when - 0.9 < now < when:
            draw_hand(canvas, places[number], seconds)


def _keep(canvas: Canvas, seconds: float) -> None:
    now, basket = seconds % 7, Basket((130, 90))
    cards = Paper("green", 2), Paper("blue"), Paper("yellow")
    stopped = now > 5
    canvas.slab(Area.around((130, 86), 210, 170), GREEN, 36)
    flying: list[tuple[Picture, Point]] = []
    for number, card in enumerate(cards):
        at, began = (-570 + 170 * number, 60), 0.3 + 1.1 * number
        _turning(canvas, at, f"{card.colour}-{card.rolls}", progress(now, began, 0.4))
        if (part := progress(now, began + 0.4, 0.6)) == 1:
            basket.heap(Place(0, number), card)
        elif part:
            flying.append((rolls_of(card), _arc(at, basket.spot(number), part)))
    basket.draw(canvas, ticked=bool(basket.rolls))
    for picture, in_the_air in flying:
        canvas.picture(picture, in_the_air, HEAPED_SCALE)
    friend = Friend("yellow", (480, 200), 1.4, watching=basket.at)
    if len(basket.rolls) == len(cards):
        friend.mood, friend.puffed = "happy" if stopped else "breathless", 0.8
    friend.draw(canvas, seconds)
    if 3.8 < now < 5.2:
        draw_hand(canvas, (160, 130), seconds)


def _sort(canvas: Canvas, seconds: float) -> None:
    now, tray = seconds % 8, Tray("green", (190, 30), 3)
    carried, wrapped = progress(now, 0.8, 1.4), progress(now, 4.2, 1.2)
    tray.show(3 if wrapped else 2)
    if carried == 1:
        tray.fill(2)
    tray.draw(canvas)
    Friend("green", (500, 200), 1.4, "happy" if wrapped else "calm", wrapped).draw(canvas, seconds)
    draw_rug(canvas, Area.around((-380, 88), RUG.width, RUG.height))
    for colour, x in (("blue", -530), ("yellow", -400)):
        canvas.picture(f"mummy/roll-{colour}", (x, 84), 1.1)
    if carried < 1:
        at = _arc((-270, 84), tray.space_at(2), carried)
        canvas.picture("mummy/roll-green", at, mix(1.1, ROLL_SCALE, carried))
        draw_hand(canvas, offset(at, 10, 20), 0)
    elif not wrapped:
        canvas.picture("mummy/turn-arrow", offset(tray.row_at(0), 116, 0), angle=-50)
        draw_hand(canvas, tray.row_at(0), seconds)


def _robber(canvas: Canvas, seconds: float) -> None:
    now = seconds % 8
    for x, colour in ((-425, LIT), (425, UNLIT)):
        canvas.slab(Area.around((x, 4), 530, 200), colour, 26)
        for left in row(x, 3, 165):
            canvas.patch(Area.around((left, 0), 140), INK, 18, line=4, alpha=0.3)
            canvas.picture(BACK, (left, 0), 0.88, alpha=0.16)
    canvas.picture("common/arrow", (0, -60), 1.2)
    draw_pair(canvas, (0, 220), 0.7, seconds, "glee" if now > 1.4 else "sly")
    for number, face in enumerate(("blue-1", "yellow-2", "robber")):
        start, end = (-590 + 165 * number, 0), (260 + 165 * number, 0)
        shown = progress(now, 1, 0.4) if face == "robber" else 1
        at = _arc(start, end, progress(now, 2.2 + 0.4 * number, 0.8))
        _turning(canvas, at, face, shown - progress(now, 6, 0.4))
    if now < 1:
        draw_hand(canvas, (-260, 0), seconds)
    elif 4 < now < 6:
        canvas.picture("common/icon-eye", (425, -156), 1.4)


def _dice(canvas: Canvas, seconds: float) -> None:
    now = seconds % 6
    canvas.picture("mummy/dice-tray", (-460, 90), 1.25)
    for number, face in enumerate((5, 0, 4)):
        thrown = progress(now, 1 + 0.1 * number, 0.7)
        die = Die(_FACES, (-580 + 120 * number, 84), 84, face, 150 * bounce(thrown))
        die.tumbling = die.flat.then(Rotation.about((1, 0, 0), 3 * math.pi * (1 - thrown)))
        die.draw(canvas)
    if now < 1:
        draw_hand(canvas, (-480, 100), seconds)
    walked = sum(smooth(progress(now, 2.2 + 0.7 * step, 0.6)) for step in range(3))
    for space in range(5):
        stone = "stone-trodden" if space <= walked else "stone"
        canvas.picture(f"mummy/{stone}", (-110 + 125 * space, 150), 1.6)
    canvas.picture("mummy/mask", (570, 60), 0.9)
    draw_pair(canvas, (-110 + 125 * walked, 150), 0.62, seconds, stride=2 * walked)


def _scare(canvas: Canvas, seconds: float) -> None:
    now = seconds % 6
    wrapped = 2 + progress(now, 0.5, 1.2)
    done = wrapped == TRAY_ROWS
    Friend("blue", (-440, 210), LARGEST, "fierce" if done else "calm", wrapped).draw(
        canvas, seconds
    )
    draw_pair(canvas, (-40, 200), 0.7, seconds, "scared" if done else "sly", -1)
    canvas.picture("mummy/box", (600, 200))
    for x in (200, 320):
        Die(_FACES, (x, 150), 88, 4).draw(canvas)
    if (gone := progress(now, 2.6, 0.9)) < 1:
        Die(_FACES, _arc((440, 150), (600, 130), gone), mix(88, 40, gone), 4).draw(canvas)


_PICTURES = {
    "goal": _goal,
    "reveal": _reveal,
    "keep": _keep,
    "sort": _sort,
    "robber": _robber,
    "dice": _dice,
    "scare": _scare,
}
PAGES = tuple(Page(*words.PAGES[name], picture) for name, picture in _PICTURES.items())
