"""How to play, in moving pictures."""

from game.boxes.cakozaurus.components import MEDALS, Cake, Order
from game.boxes.cakozaurus.scene.portrait import draw_portrait
from game.boxes.cakozaurus.scene.props import art, cake_picture, ticket
from game.language import N_
from game.pieces.box import Page
from game.pieces.effects import draw_hand
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Point, between, offset, polar, row
from game.stage.motion import bounce, comfort, hump, overshoot, progress, smooth

ORDER: Order = ("strawberry", "strawberry", "apple")


def _cake(canvas: Canvas, cake: Cake, at: Point, scale: float = 0.8, angle: float = 0) -> None:
    canvas.picture(cake_picture(cake), at, scale, angle)


def _hop(start: Point, end: Point, part: float, arc: float = 120) -> Point:
    return offset(between(start, end, smooth(part)), 0, -arc * hump(smooth(part)))


def _display(canvas: Canvas, number: int, at: Point) -> None:
    canvas.picture(art(f"wedge-{number}"), offset(at, 0, 20))
    canvas.picture(art(f"sign-{number}"), offset(at, 0, 128))


def _goal(canvas: Canvas, seconds: float) -> None:
    draw_portrait(canvas, (480, 235), 0.7, "0", 8)
    have = tuple(cake if seconds % 4 > 0.6 * n + 0.5 else None for n, cake in enumerate(ORDER))
    canvas.picture(ticket(0, ORDER, have), (-450, 0), 1.5)
    canvas.picture("common/arrow", (-200, 0))
    canvas.picture(art("gift"), (20, 0), 1.3 * overshoot(progress(seconds % 4, 2, 0.3)))


def _pour(canvas: Canvas, seconds: float) -> None:
    for part in ("big-bag-back", "big-bag-front"):
        canvas.picture(art(part), (-500, 170))
    canvas.picture(art("dispenser-back"), (-60, 195), 0.58)
    canvas.picture(art("board"), (400, 0), 0.6)
    canvas.picture(art("spout"), (400, 0), 0.6)
    cakes: tuple[Cake, ...] = ("banana", "blueberry", "strawberry")
    for number, cake in enumerate(cakes):
        age = seconds % 4 - 0.3 * number
        if 0 < age < 1.2:
            zigzag = 26 * bounce(age * 2.5 % 1) * (1 if int(age * 2.5 + number) % 2 else -1)
            spin = 0 if comfort.reduced_motion else round(age * 20) * 15
            _cake(canvas, cake, (-60 + zigzag, -170 + 300 * age), 0.34, spin)
        elif age > 0:
            reach = 50 + 110 * smooth(progress(age, 1.2, 0.5))
            _cake(canvas, cake, polar((400, 0), reach, 60 + 120 * number), 0.42)
    canvas.picture(art("dispenser-front"), (-60, 195), 0.58)
    canvas.picture(art("scoop"), (-50, -172), 0.6, 20)
    for x in (-270, 100):
        canvas.picture("common/arrow", (x, 20), 0.8)


def _move(canvas: Canvas, seconds: float) -> None:
    for number, x in enumerate(row(0, 3, 400)):
        _display(canvas, number, (x, 40))
    canvas.picture("common/arrow", (-200, 110), 0.8, 180)
    canvas.picture("common/arrow", (200, 110), 0.8)
    _cake(canvas, "chilli", (-50, 30))
    canvas.picture("common/icon-close", (-20, 62), 0.7)
    at = _hop((50, 30), (400, 30), progress(seconds % 3, 1, 0.8), 170)
    _cake(canvas, "apple", at)
    draw_hand(canvas, at, seconds)


def _empty(canvas: Canvas, seconds: float) -> None:
    _display(canvas, 0, (-380, 40))
    canvas.picture(art("icon-empty"), (0, 40), 2)
    canvas.picture(art("dispenser-back"), (380, 420), 0.9)
    cakes: tuple[Cake, ...] = ("chilli", "banana", "chilli")
    for number, (x, cake) in enumerate(zip(row(-380, 3, 80), cakes, strict=True)):
        age = seconds % 3.5 - 0.8 - 0.2 * number
        at = _hop((x, 30), (380, -120), progress(age, 0, 0.8), 130)
        _cake(
            canvas,
            cake,
            offset(at, 0, 460 * progress(age, 0.8, 0.7) ** 2),
            0.8 - 0.3 * progress(age, 0, 0.8),
        )
    canvas.picture(art("dispenser-front"), (380, 420), 0.9)


def _orders(canvas: Canvas, seconds: float) -> None:
    arrived = progress(seconds % 4, 0.8, 0.7)
    _display(canvas, 2, (-420, 40))
    _cake(canvas, "strawberry", (-500, 24))
    _cake(canvas, "apple", (-420, 36))
    _cake(canvas, "joker", _hop((-150, -330), (-340, 24), arrived, 0))
    have: tuple[Cake | None, ...] = ("strawberry", "joker" if arrived == 1 else None, "apple")
    canvas.picture(ticket(2, ORDER, have), (20, 30), 1.5)
    canvas.picture("common/arrow", (270, 30))
    canvas.picture(art("gift"), (480, 30), 1.3 * overshoot(progress(seconds % 4, 2, 0.3)))


def _monster(canvas: Canvas, seconds: float) -> None:
    age = seconds % 5
    canvas.picture(art("sign-1"), (-580, 40), 2.4)
    canvas.picture("common/arrow", (-440, 40), 0.8)
    _display(canvas, 1, (-190, 40))
    if 2.2 < age < 3.8:
        canvas.picture(art("fire"), (375, -100), 0.7, 30)
    draw_portrait(canvas, (420, 240), 0.68, "hot" if 2.2 < age < 3.8 else "0", 8 + 2 * (age > 2))
    cakes: tuple[Cake, ...] = ("blueberry", "chilli")
    for number, cake in enumerate(cakes):
        if (part := progress(age, 0.8 + 0.3 * number, 0.8)) < 1:
            _cake(
                canvas,
                cake,
                _hop((-240 + 100 * number, 30), (376, -95), part, 170),
                0.8 - 0.5 * part,
            )


def _end(canvas: Canvas, seconds: float) -> None:
    lean = round(80 * progress(seconds % 4.5, 1.2, 0.7) ** 2 / 4) * 4
    feet = -260, 220 - 90 * lean / 80
    draw_portrait(canvas, feet, 0.62, "dizzy" if lean > 60 else "4", 30, lean)
    for number, (x, medal) in enumerate(zip(row(300, 4, 190), MEDALS, strict=True)):
        canvas.picture(art(f"medal-{medal}"), (x, 50 - 40 * number), 0.42 + 0.05 * number)


PAGES = (
    Page(
        N_("You are the bakers"),
        N_(
            "You all play together. Fill as many cake orders as you can, "
            "while greedy Cakozaurus eats whatever he finds."
        ),
        _goal,
    ),
    Page(
        N_("Scoop and pour"),
        N_(
            "Start your turn by scooping cakes from the bag, as many as you like. "
            "They tumble through the tower and land in the six displays."
        ),
        _pour,
    ),
    Page(
        N_("Move one cake…"),
        N_("Next, move one cake to the display next door. Chillies are too hot to touch!"),
        _move,
    ),
    Page(
        N_("…or empty a display"),
        N_(
            "Instead of moving, you may pour a whole display through the tower again, chillies too."
        ),
        _empty,
    ),
    Page(
        N_("Fill the orders"),
        N_(
            "Once a display holds every cake on its ticket, the order is done and a new one "
            "comes. A joker with a star can stand in for any cake."
        ),
        _orders,
    ),
    Page(
        N_("Here he comes!"),
        N_(
            "Last, roll the die. Cakozaurus eats everything in the display that it shows. "
            "If he swallows a chilli, you must roll again."
        ),
        _monster,
    ),
    Page(
        N_("Until he topples"),
        N_(
            "The game ends when he falls over, the bag is empty or no order is left. "
            "The more orders you filled, the finer your medal."
        ),
        _end,
    ),
)
