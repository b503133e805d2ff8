"""How to play, in moving pictures."""

import math

from game.boxes.cakozaurus import words
from game.boxes.cakozaurus.components import MEDALS, Cake, Order
from game.boxes.cakozaurus.pictures import art, block, sign
from game.boxes.cakozaurus.scene.pieces.customer import Customer, Mood, Served, ticket
from game.boxes.cakozaurus.scene.pieces.portrait import portrait
from game.pieces.box import Page
from game.pieces.effects import draw_hand
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import WHITE
from game.stage.geometry import Area, Point, between, mix, offset, polar, row
from game.stage.motion import bounce, hump, progress, shake, smooth

ORDER: Order = ("strawberry", "strawberry", "apple")
FLOOR = 215
TOY, TOY_SCALE = (200.0, 62.0), 0.52
"""The hub of the small board."""


def _hop(start: Point, end: Point, part: float, arc: float = 120) -> Point:
    return offset(between(start, end, smooth(part)), 0, -arc * hump(smooth(part)))


def _display(canvas: Canvas, number: int, at: Point) -> None:
    canvas.picture(art(f"wedge-{number}"), offset(at, 0, 20))
    canvas.picture(sign(number), offset(at, 0, 128))


def _customer(canvas: Canvas, name: str, x: float, have: Served | None, seconds: float) -> None:
    """With no `have`, the order has been served."""
    customer = Customer(name, (x, FLOOR), 1.6)
    mood: Mood = "joy" if have is None else "calm" if None in have else "hope"
    if have is None:
        customer.holds, customer.holds_scale, customer.grip = art("gift"), 0.72, 50
        customer.hop = 24 * bounce(seconds * 2.5 % 1)
    else:
        customer.holds = ticket(0, ORDER, have)
    customer.draw(canvas, seconds, mood, (0, 0))


def _on_toy(right: float, down: float) -> Point:
    return offset(TOY, TOY_SCALE * right, TOY_SCALE * down)


def _toy(canvas: Canvas, cakes: list[tuple[Cake, Point]]) -> None:
    canvas.picture(art("board"), TOY, TOY_SCALE)
    canvas.picture(art("dispenser-back"), _on_toy(0, -12), TOY_SCALE)
    for cake, at in cakes:
        canvas.picture(block(cake), at, 0.66)
    canvas.picture(art("dispenser-front"), _on_toy(0, -12), TOY_SCALE)


def _through_tower(age: float, goal: Point) -> Point:
    """From the funnel, which it leaves at the age of 0, to its place in a display."""
    fall = progress(age, 0, 1)
    zigzag = 50 * math.sin(3 * math.pi * fall)
    return between(_on_toy(zigzag, mix(-440, -12, fall)), goal, smooth(progress(age, 1, 0.4)))


def _goal(canvas: Canvas, seconds: float) -> None:
    canvas.picture(portrait("0", 8), (480, 235), 0.7)
    age = seconds % 4.5
    have = tuple(cake if age > 0.6 * n + 0.5 else None for n, cake in enumerate(ORDER))
    _customer(canvas, "pig", -470, have, seconds)
    canvas.picture("common/arrow", (-220, 60))
    _customer(canvas, "pig", 0, None, seconds)


def _pour(canvas: Canvas, seconds: float) -> None:
    age, bag = seconds % 5.5, (-470, FLOOR)
    dug, carried = hump(progress(age, 0, 1)), progress(age, 1, 1)
    at = _hop((-460, 10 + 50 * dug), _on_toy(-60, -500), carried, 50)
    angle = -80 * (1 - smooth(progress(age, 0.9, 0.4))) - 60 * smooth(progress(age, 2.1, 0.4))
    goals = _on_toy(330, 10), _on_toy(-150, 170), _on_toy(-340, -20)
    kinds: tuple[Cake, ...] = ("banana", "blueberry", "strawberry")
    cakes = []
    for number, (cake, goal) in enumerate(zip(kinds, goals, strict=True)):
        start, left = offset(at, 34 - 36 * number, 12), age - 2.3 - 0.2 * number
        if age > 1.2:
            cakes.append(
                (cake, between(start, _through_tower(left, goal), progress(left, -0.2, 0.2)))
            )
    canvas.picture(art("bag-back"), bag, 0.7)
    canvas.picture(art("scoop-back"), at, TOY_SCALE, angle)
    _toy(canvas, cakes)
    canvas.picture(art("scoop-front"), at, TOY_SCALE, angle)
    canvas.picture(art("bag-front"), bag, 0.7)
    if age < 2.1:
        draw_hand(canvas, offset(at, -70 * carried, -90 * (1 - carried)), seconds)


def _move(canvas: Canvas, seconds: float) -> None:
    for number, x in enumerate(row(0, 3, 400)):
        _display(canvas, number, (x, 40))
    canvas.picture("common/arrow", (-200, 110), 0.8, 180)
    canvas.picture("common/arrow", (200, 110), 0.8)
    canvas.picture(block("chilli"), (-50, 30), 1.2)
    canvas.picture(art("cross"), (-22, 62), 0.5)
    at = _hop((50, 30), (400, 30), progress(seconds % 3, 1, 0.8), 170)
    canvas.picture(block("apple"), at, 1.2)
    draw_hand(canvas, at, seconds)


def _empty(canvas: Canvas, seconds: float) -> None:
    """Pale cakes and a trail of arrows tell the whole of it at any moment."""
    age, funnel = seconds % 4.5, _on_toy(0, -490)
    kinds: tuple[Cake, ...] = ("chilli", "banana", "apple")
    goals = _on_toy(330, 10), _on_toy(150, 170), _on_toy(-150, 170)
    _display(canvas, 2, (-440, 50))
    for at, angle in (((-350, -90), 50), ((-200, -170), 15), ((-30, -190), 0)):
        canvas.picture("common/arrow", at, 0.8, angle)
    cakes: list[tuple[Cake, Point]] = []
    for number, kind in enumerate(kinds):
        start = -520 + 80 * number, 44
        canvas.picture(block(kind), start, 1.1, alpha=0.45 if age > 0.6 else 1)
        held = _hop(start, offset(funnel, 38 * number - 38, 0), progress(age, 0.6, 1.2), 90)
        left = age - 2.2 - 0.2 * number
        falling = _through_tower(left, goals[number])
        if age > 0.6:
            cakes.append((kind, between(held, falling, progress(left, -0.2, 0.2))))
    _toy(canvas, cakes)
    if age < 2:
        draw_hand(canvas, cakes[1][1] if cakes else (-440, 60), seconds)


def _orders(canvas: Canvas, seconds: float) -> None:
    arrived = progress(seconds % 4, 0.8, 0.7)
    _display(canvas, 0, (-460, 40))
    canvas.picture(block("strawberry"), (-545, 24), 1.2)
    canvas.picture(block("apple"), (-460, 36), 1.2)
    canvas.picture(block("joker"), _hop((-190, -330), (-375, 24), arrived, 0), 1.2)
    have: Served = ("strawberry", "joker" if arrived == 1 else None, "apple")
    _customer(canvas, "elephant", -30, have, seconds)
    canvas.picture("common/arrow", (250, 60))
    _customer(canvas, "elephant", 490, None, seconds)


def _monster(canvas: Canvas, seconds: float) -> None:
    age = seconds % 5
    canvas.picture(sign(1), (-580, 40), 2.4)
    canvas.picture("common/arrow", (-440, 40), 0.8)
    _display(canvas, 1, (-190, 40))
    if 2.2 < age < 3.8:
        canvas.picture(art("fire"), (375, -100), 0.7, 30)
    canvas.picture(portrait("hot" if 2.2 < age < 3.8 else "0", 8 + 2 * (age > 2)), (420, 240), 0.68)
    cakes: tuple[Cake, ...] = ("blueberry", "chilli")
    for number, cake in enumerate(cakes):
        if (part := progress(age, 0.8 + 0.3 * number, 0.8)) < 1:
            at = _hop((-240 + 100 * number, 30), (376, -95), part, 170)
            canvas.picture(block(cake), at, 1.2 - 0.8 * part)


def _dangling(canvas: Canvas, x: float, sway: float, lift: float, face: str) -> Point:
    """Gives where he is held."""
    scruff = x, FLOOR - 230 - lift
    canvas.picture(portrait(face, 20), polar(scruff, 220, sway - 90), 0.55, sway)
    return offset(scruff, 60, 0)


def _carry(canvas: Canvas, seconds: float) -> None:
    """The wrong way and the right way, side by side."""
    canvas.picture(art("cushion-rough"), (-380, FLOOR - 6), 0.9)
    draw_hand(canvas, _dangling(canvas, -380, 16 + 12 * shake(5 * seconds), 50, "4"), seconds)
    canvas.picture(art("cross"), (-590, 60), 1)
    canvas.picture("common/icon-clock", (0, -30), 1.2)
    canvas.picture("common/arrow", (0, 70))
    canvas.picture(art("cushion-calm"), (360, FLOOR - 6), 0.9)
    lift = 50 * (1 - smooth(progress(seconds % 3, 0.6, 1)))
    draw_hand(canvas, _dangling(canvas, 360, 0, lift, "happy"), seconds)
    canvas.picture(art("well-done"), (590, 60))


def _end(canvas: Canvas, seconds: float) -> None:
    """His fall only ends the game. It is the boxes that the medals stand on."""
    lean = mix(25, 84, progress(seconds % 4.5, 0.3, 0.6) ** 2)
    canvas.picture(portrait("dizzy" if lean > 60 else "4", 30), (-330, 215 - lean), 0.5, lean)
    canvas.patch(Area(-254, -170, 8, 370), WHITE, 4)
    _customer(canvas, "pig", -100, None, seconds)
    for number, (x, medal) in enumerate(zip(row(350, 4, 160), MEDALS, strict=True)):
        for box in range(number + 1):
            canvas.picture(art("gift"), (x, FLOOR - 36 - 62 * box), 0.55)
        canvas.picture(art(f"medal-{medal}"), (x, FLOOR - 164 - 62 * number), 0.4)


_PICTURES = {
    "goal": _goal,
    "pour": _pour,
    "move": _move,
    "empty": _empty,
    "orders": _orders,
    "monster": _monster,
    "carry": _carry,
    "end": _end,
}
PAGES = tuple(Page(*words.PAGES[name], picture) for name, picture in _PICTURES.items())
