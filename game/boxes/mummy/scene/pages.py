"""How to play, in moving pictures that need no reading."""

from game.boxes.mummy.components import TRAY_ROWS, TRAYS
from game.boxes.mummy.scene.friends import LARGEST, Friend
from game.boxes.mummy.scene.grids import BACK
from game.boxes.mummy.scene.pit import faces_for
from game.boxes.mummy.scene.robbers import Robbers
from game.boxes.mummy.scene.trays import ROLL_SCALE, Tray
from game.language import N_
from game.pieces.box import Page
from game.pieces.dice import Die
from game.pieces.effects import draw_hand
from game.stage.drawing.canvas import Canvas
from game.stage.drawing.palette import GREEN
from game.stage.geometry import Area, Point, between, mix, offset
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
    robbers = Robbers((mix(570, 480, walked), 190), 0.65, "scared" if done else "sly", facing)
    robbers.stride = 6 * walked
    robbers.draw(canvas, seconds)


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
    now = seconds % 7
    tray = Tray("green", (230, 20), 3)
    flights = [progress(now, 1.5 + 0.3 * space, 0.6) for space in range(3)]
    wrapped = progress(now, 3.2, 1.2)
    tray.show(3 if wrapped else 0)
    for space, part in enumerate(flights):
        if part == 1:
            tray.fill(space)
    tray.draw(canvas)
    Friend("green", (520, 200), 1.4, "happy" if wrapped else "calm", wrapped).draw(canvas, seconds)
    for face, x in (("green-2", -560), ("purple-1", -390)):
        canvas.picture(f"mummy/card-{face}", (x, 20), alpha=1 - progress(now, 1.5, 0.6))
    canvas.slab(Area.around((-160, 20), 140), GREEN, 70)
    canvas.picture("mummy/keep", (-160, 16))
    if now < 1.5:
        draw_hand(canvas, (-140, 50), seconds)
    rolls = zip(flights, ("green", "green", "purple"), (-560, -560, -390), strict=True)
    for space, (part, colour, x) in enumerate(rolls):
        if 0 < part < 1:
            at = _arc((x, 20), tray.space_at(space), part)
            canvas.picture(f"mummy/roll-{colour}", at, mix(1, ROLL_SCALE, part))


def _robber(canvas: Canvas, seconds: float) -> None:
    now = seconds % 8
    for x, colour in ((-425, LIT), (425, UNLIT)):
        canvas.slab(Area.around((x, 4), 530, 200), colour, 26)
    canvas.picture("common/arrow", (0, -60), 1.2)
    Robbers((0, 220), 0.7, "glee" if now > 1.4 else "sly").draw(canvas, seconds)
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
    for number, face in enumerate((5, 0, 4)):
        height = 120 * bounce(progress(now, 1 + 0.1 * number, 0.5))
        showing = face if now > 1.25 + 0.1 * number else 0
        Die(_FACES, (-610 + 130 * number, 80), 104, showing, height).draw(canvas)
    if now < 1:
        draw_hand(canvas, (-480, 100), seconds)
    walked = sum(smooth(progress(now, 2.2 + 0.7 * step, 0.6)) for step in range(3))
    for space in range(5):
        stone = "stone-trodden" if space <= walked else "stone"
        canvas.picture(f"mummy/{stone}", (-110 + 125 * space, 150), 1.6)
    canvas.picture("mummy/mask", (570, 60), 0.9)
    Robbers((-110 + 125 * walked, 150), 0.62, stride=walked).draw(canvas, seconds)


def _scare(canvas: Canvas, seconds: float) -> None:
    now = seconds % 6
    wrapped = 2 + progress(now, 0.5, 1.2)
    done = wrapped == TRAY_ROWS
    Friend("blue", (-440, 210), LARGEST, "fierce" if done else "calm", wrapped).draw(
        canvas, seconds
    )
    Robbers((-40, 200), 0.7, "scared" if done else "sly", -1).draw(canvas, seconds)
    canvas.picture("mummy/box", (600, 200))
    for x in (200, 320):
        Die(_FACES, (x, 150), 88, 4).draw(canvas)
    if (gone := progress(now, 2.6, 0.9)) < 1:
        Die(_FACES, _arc((440, 150), (600, 130), gone), mix(88, 40, gone), 4).draw(canvas)


PAGES = (
    Page(
        N_("Save the golden mask"),
        N_(
            "Robbers are creeping into the tomb! Dress all three friends as mummies "
            "before they reach the mask, and you all win."
        ),
        _goal,
    ),
    Page(
        N_("Look for paper"),
        N_("On your turn, tap cards in the light, one by one, for as long as you dare."),
        _reveal,
    ),
    Page(
        N_("Keep your rolls"),
        N_(
            "Tap the basket to stop. Each roll goes to the friend of its colour, and purple "
            "to anyone you like. A full row wraps a part of that friend."
        ),
        _keep,
    ),
    Page(
        N_("Oh no, a robber!"),
        N_(
            "He takes all the cards you turned to the other side. Remember where they lie: "
            "when this side is empty, you play over there."
        ),
        _robber,
    ),
    Page(
        N_("Throw the dice"),
        N_(
            "Every turn ends with the dice. "
            "The robbers sneak one step for each spot, and a moon is no step at all."
        ),
        _dice,
    ),
    Page(
        N_("Boo!"),
        N_("Each finished mummy scares one die away for good."),
        _scare,
    ),
)
