"""The two endings."""

import math
from functools import partial

from game.boxes.mummy import words
from game.boxes.mummy.components import TRAY_ROWS, TRAYS
from game.boxes.mummy.scene.pieces.friends import Friend
from game.boxes.mummy.scene.pieces.robbers import draw_pair
from game.boxes.mummy.view import View
from game.pieces.finale import Finale
from game.stage.drawing.canvas import Canvas
from game.stage.geometry import Area, mix, offset
from game.stage.motion import bounce, comfort, ease_out, overshoot, progress, pulse

PICTURE = Area.around((960, 500), 1500, 560)
GROUND = 736


def saved(turns: int) -> Finale:
    return Finale(*words.saved(turns), _draw_saved, "mummy/won", confetti=True)


def stolen(view: View) -> Finale:
    rows = [TRAY_ROWS * view.trays[tray] // (view.trays[tray] + view.needs[tray]) for tray in TRAYS]
    draw = partial(_draw_stolen, rows)
    return Finale(*words.stolen(sum(view.needs.values())), draw, "mummy/lost", confetti=False)


def _draw_saved(canvas: Canvas, seconds: float) -> None:
    seconds *= not comfort.reduced_motion  # all of this picture's motion is for show
    canvas.picture("mummy/treasure-room", PICTURE.centre)
    mask = 1130, 440 - 10 * pulse(seconds, 2.4)
    canvas.picture("mummy/glow", (1130, 440), 1.4)
    canvas.picture("mummy/mask", mask)
    for number in range(3):
        age = (1.5 * seconds + number / 3) % 1
        canvas.picture("common/puff", (1400 - 90 * age, 680 - 30 * age), 0.6, alpha=1 - age)
    draw_pair(canvas, (1500, 700), 0.72, seconds, "scared", stride=7 * seconds)
    for number, (colour, x) in enumerate(zip(TRAYS, (375, 630, 880), strict=True)):
        height = 34 * bounce((seconds * 1.5 + number / 3) % 1)
        Friend(colour, (x, GROUND), 1.35, "happy", TRAY_ROWS, height).draw(canvas, seconds)
    for number in range(5):
        spot = offset((1130, 440), 170 * math.cos(number * 2.4), 150 * math.sin(number * 2.4))
        canvas.picture("common/sparkle", spot, pulse(seconds + number / 3))


def _draw_stolen(rows: list[int], canvas: Canvas, seconds: float) -> None:
    """The friends are put out for a moment, and then ready with fresh rolls."""
    canvas.picture("mummy/desert-night", PICTURE.centre)
    gone = ease_out(progress(seconds, 0, 6))
    robbers = mix(1330, 1540, gone), 640
    draw_pair(canvas, robbers, 0.62, seconds, "glee", 1, 12 * gone, has_mask=True)
    for number, (colour, wrapped) in enumerate(zip(TRAYS, rows, strict=True)):
        friend = Friend(colour, (400 + 300 * number, GROUND), 1.3, "worried", wrapped)
        cheered = seconds - 1.8 - 0.4 * number
        if cheered < 0:
            friend.watching = robbers
        else:
            friend.mood = "calm"
            friend.height = 26 * bounce(progress(cheered % 4, 0, 0.4))
        friend.draw(canvas, seconds)
        fresh_roll = offset(friend.at, 92, -84 - friend.height)
        canvas.picture(f"mummy/roll-{colour}", fresh_roll, overshoot(progress(cheered, 0, 0.3)))
